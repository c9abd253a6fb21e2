"""The stylesheets and the script that a snapshot carries, from those of the live pages."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import tinycss2
from django.contrib.staticfiles import finders

_STYLESHEETS = (
    "base controls bracket lists groups tournament event timetable prizes season looks offline"
)
_SCRIPTS = "searchable.js", "offline/search.js"  # each after those that it imports
_AROUND_RULES = "media", "supports", "container"
_IMPORT = re.compile(r"^import .*\n", re.MULTILINE)
_PICTURE = re.compile(r'url\("\.\./([\w-]+\.svg)"\)')


@dataclass(frozen=True)
class Styles:
    css: str
    ids: frozenset[str]  # that its rules name


@cache
def styles() -> Styles:
    """A rule for `#board` also takes the class `id-board`, and keeps its specificity."""
    ids: set[str] = set()

    def selector(tokens: Iterable[Any]) -> Iterator[str]:
        for token in tokens:
            if token.type == "hash":
                ids.add(token.value)
                yield f":is(#{token.value},.id-{token.value})"
            elif token.type == "function":
                yield f"{token.name}({''.join(selector(token.arguments))})"
            else:
                yield token.serialize()

    def rules(source: object) -> Iterator[str]:
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            if rule.type == "at-rule" and rule.at_keyword not in _AROUND_RULES:
                yield rule.serialize()
            elif rule.type == "at-rule":
                inner = "".join(rules(rule.content))
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}\n"
            else:
                block = re.sub(r"\s*\n\s*", " ", tinycss2.serialize(rule.content)).strip()
                yield f"{''.join(selector(rule.prelude))}{{{block}}}\n"

    css = "".join(rules("".join(_read(f"css/{name}.css") for name in _STYLESHEETS.split())))
    return Styles(_PICTURE.sub(_inlined, css), frozenset(ids))


@cache
def script() -> str:
    return "".join(_IMPORT.sub("", _read(f"js/{name}")) for name in _SCRIPTS)


def _inlined(picture: re.Match[str]) -> str:
    return f'url("data:image/svg+xml;base64,{b64encode(_read(picture[1]).encode()).decode()}")'


def _read(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")
