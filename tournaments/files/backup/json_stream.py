"""Reading JSON as it arrives, within limits. Parsed whole, it can take 25 times its size."""

import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import ijson
from pydantic import ValidationError

from tournaments.engine import limits
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean

Event = tuple[str, Any]  # as ijson gives them: ("start_map", None), ("number", 3)
Layout: TypeAlias = "Mapping[str, Layout] | Each"  # for an object, the layouts of its fields

_STARTS, _ENDS = ("start_map", "start_array"), ("end_map", "end_array")
_TEXTS = ("string", "map_key")
_DEEPEST = 32
_CHARACTERS_IN_A_VALUE = 64  # a longer text counts as several, as it does in memory


@dataclass(frozen=True)
class Each:
    """A list or a mapping. With `convert`, each item is converted as soon as it has been read."""

    most: int = limits.BACKUP_ITEMS
    convert: Callable[[Any], Any] | None = None
    inside: "Layout | None" = None
    into: Callable[[], Any] = list  # what a list's items are appended to


_ANY = Each()


class NotJson(Exception):
    """It is cut short, or is something else."""


class TextTooLong(Exception):
    pass


class Misshapen(Exception):
    def __init__(self, problem: Phrase | str, path: Iterable[object]) -> None:
        self.problem = problem
        self.where = ".".join(clean(str(part)[:40]) for part in path)

    @classmethod
    def of(cls, error: ValidationError, path: Iterable[object] = ()) -> "Misshapen":
        first = error.errors(include_url=False, include_input=False)[0]
        return cls(first["msg"], [*path, *first["loc"]])


def events_in(chunks: Iterable[str]) -> Iterator[Event]:
    found = ijson.sendable_list()
    parser, unfinished = ijson.basic_parse_coro(found, use_float=True), 0
    try:
        for chunk in filter(None, chunks):
            parser.send(chunk.encode())
            unfinished = 0 if found else unfinished + len(chunk)
            if unfinished > limits.BACKUP_TEXT_BYTES:
                raise TextTooLong
            yield from found
            found.clear()
        parser.close()
    except (ijson.JSONError, UnicodeDecodeError):
        raise NotJson from None
    yield from found


def top_fields(events: Iterable[Event]) -> Iterator[Event]:
    """The name of each field of the outermost object, with its value unless that is nested."""
    depth, name = 0, None
    for event, value in events:
        if name is not None:
            yield name, value
        name = value if depth == 1 and event == "map_key" else None
        if event in _STARTS:
            depth += 1
        elif event in _ENDS:
            depth -= 1


@dataclass(slots=True)
class _Open:
    """A list or an object that has begun, and has not ended yet."""

    items: Any
    each: Each
    fields: "Mapping[str, Layout] | None"
    held_before: int
    key: Any = 0  # of the item that is being read. In a list, its index


def read_json(events: Iterable[Event], layout: Layout) -> Any:
    """One loop, because a call for each value would be most of the work."""
    inner = _Open([], Each(inside=layout), None, 0)
    around = [inner]
    held = 0  # the values that have been read, and not converted
    for event, value in events:
        held_before = held
        if event in _TEXTS:
            held += len(value) // _CHARACTERS_IN_A_VALUE
            if not value.isascii() or "\0" in value:
                value = _checked_text(value, around)
        if event == "map_key":
            inner.key = sys.intern(value)
            if value in inner.items:
                raise Misshapen(Phrase("It is given twice."), _path(around))
            continue
        if event in _STARTS:
            inner = _begun(event, around, held)
            around.append(inner)
            continue
        if event in _ENDS:
            ended = around.pop()
            value, held_before, inner = ended.items, ended.held_before, around[-1]
        held += 1
        if held > limits.BACKUP_VALUES:
            raise Misshapen(too_many(limits.BACKUP_VALUES), _path(around)[:2])
        if len(inner.items) >= inner.each.most:
            raise Misshapen(too_many(inner.each.most), _path(around)[:-1])
        if inner.each.convert:
            value, held = _converted(inner.each.convert, value, around), held_before
        if isinstance(inner.items, dict):
            inner.items[inner.key] = value
        else:
            inner.items.append(value)
            inner.key += 1
    return inner.items[0]


def _path(around: list[_Open]) -> list[object]:
    return [each.key for each in around[1:]]


def _begun(event: str, around: list[_Open], held: int) -> _Open:
    if len(around) > _DEEPEST:
        problem = Phrase("The limit is {limit} lists inside one another.", limit=_DEEPEST)
        raise Misshapen(problem, _path(around)[:4])
    outer = around[-1]
    layout = outer.fields.get(outer.key) if outer.fields else outer.each.inside
    each, fields = (layout, None) if isinstance(layout, Each) else (_ANY, layout)
    return _Open({} if event == "start_map" else each.into(), each, fields, held)


def _converted(convert: Callable[[Any], Any], value: Any, around: list[_Open]) -> Any:
    try:
        return convert(value)
    except ValidationError as error:
        raise Misshapen.of(error, _path(around)) from None


def _checked_text(text: str, around: list[_Open]) -> str:
    if "\0" in text:  # PostgreSQL refuses one
        raise Misshapen(Phrase("It holds a NUL character."), _path(around))
    return unicodedata.normalize("NFC", text)  # macOS can save Hangul decomposed


def too_many(limit: int) -> Phrase:
    return Phrase("The limit is {limit:,} items.", limit=limit)
