"""Saving only what was changed in a form, however long it has stood open.

A form sends back what it was shown. A field that was left alone takes the value that is stored
now. One that someone else has changed too is asked about.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from django.http import QueryDict
from pydantic import TypeAdapter, ValidationError

from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Joined, Phrase

Texts = Mapping[str, Sequence[str]]  # by the name of the input
ON_OR_OFF = {"on": Phrase("On"), "": Phrase("Off")}
_SHOWN = TypeAdapter(dict[str, list[str]])


@dataclass(frozen=True)
class Stored:
    """One thing that a form sets, with the texts that would leave it as it is."""

    label: Phrase
    texts: Texts
    titles: Mapping[str, Phrase] = field(default_factory=dict)  # for texts that are only codes

    def in_words(self, texts: Texts) -> Phrase:
        typed = [text for name in self.texts for text in texts[name] if text]
        if not typed:
            return self.titles.get("") or Phrase("blank")
        return Joined(self.titles.get(text, text) for text in typed)


class ChangedByBoth(Conflict):
    clashes: Sequence[tuple[Phrase, Phrase, Phrase]]  # the label, their value and the typed one
    digest: str


def shown(fields: Sequence[Stored]) -> str:
    """For the form's hidden field of that name."""
    texts = {name: list(texts) for each in fields for name, texts in each.texts.items()}
    return json.dumps(texts, ensure_ascii=False, separators=(",", ":"))


def merged(form: QueryDict, fields: Sequence[Stored]) -> QueryDict:
    if "shown" not in form:
        return form
    all_shown, all_typed = _read_shown(form), dict(form.lists())
    kept, clashing = [], []
    for each in fields:
        then, typed, now = (_part(each, texts) for texts in (all_shown, all_typed, each.texts))
        if typed == then:
            kept.append(each)
        elif now not in (then, typed):
            clashing.append(each)
    if clashing and _choice(form, clashing) == "theirs":
        kept += clashing
    result = form.copy()
    for each in kept:
        for name, texts in each.texts.items():
            result.pop(name, None)
            if texts:
                result.setlist(name, list(texts))
    return result


def _read_shown(form: QueryDict) -> Texts:
    try:
        return _SHOWN.validate_json(form.get("shown", ""))
    except ValidationError:
        raise Refused("The server could not read this request.") from None


def _part(of: Stored, texts: Texts) -> dict[str, list[str]]:
    """Without the blanks at the end, since an empty input and a missing one mean the same."""
    # A browser sends the line ends of a text area as CR LF.
    part = {
        name: [text.strip().replace("\r\n", "\n") for text in texts.get(name, ())]
        for name in of.texts
    }
    for own in part.values():
        while own and not own[-1]:
            own.pop()
    return part


def _choice(form: QueryDict, clashing: Sequence[Stored]) -> str:
    """An answer holds only for the values that its question showed."""
    digest = sha256(shown(clashing).encode()).hexdigest()[:16]
    choice, _, asked_about = form.get("keep", "").partition(" ")
    if asked_about == digest:
        return choice
    question = ChangedByBoth("Someone else has changed this meanwhile")
    typed = dict(form.lists())
    question.clashes = [
        (each.label, each.in_words(each.texts), each.in_words(_part(each, typed)))
        for each in clashing
    ]
    question.digest = digest
    raise question
