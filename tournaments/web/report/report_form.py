"""The fields of the report's two forms: the tournament's details, and the players'."""

from collections.abc import Mapping, Sequence
from typing import Any

from tournaments.engine import limits
from tournaments.engine.core import fide_details
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings import details
from tournaments.files.trf.heading import unpacked
from tournaments.web.forms.fields import optional_day
from tournaments.web.forms.merging import Field, text_field

_DATES = ("starts_on", "ends_on")
_TEXTS = ("city", "federation", "arbiter", "time_control")


def texts_of(state: State) -> dict[str, str]:
    own = unpacked(state.record).settings.details
    return {name: str(getattr(own, name) or "") for name in (*_DATES, *_TEXTS)}


def round_dates_of(state: State) -> dict[int, str]:
    """By round."""
    given = dict(enumerate(unpacked(state.record).settings.details.round_dates, 1))
    count = min(state.cost().rounds, limits.ROUND_DATES)
    return {number: str(given.get(number) or "") for number in range(1, count + 1)}


def detail_fields(state: State) -> list[Field]:
    return [
        *(text_field(name, details.LABELS[name], text) for name, text in texts_of(state).items()),
        *(
            text_field(f"round-{number}", Phrase("Round {number}", number=number), text)
            for number, text in round_dates_of(state).items()
        ),
    ]


def read_details(form: Mapping[str, Any]) -> dict[str, Any]:
    typed = {name: form.get(name, "") for name in _TEXTS}
    if len(typed["federation"].strip()) == 3:
        typed["federation"] = typed["federation"].upper()
    rounds = range(1, limits.ROUND_DATES + 1)
    return {
        **typed,
        **{name: optional_day(form, name) for name in _DATES},
        "round_dates": tuple(optional_day(form, f"round-{number}") for number in rounds),
    }


def player_fields(players: Sequence[Entrant]) -> list[Field]:
    return [
        text_field(f"{name}-{e.id}", Joined([e.name, label], " · "), getattr(e.fide_details, name))
        for e in players
        for name, label in fide_details.LABELS.items()
    ]


def read_players(form: Mapping[str, Any], players: Sequence[Entrant]) -> dict[int, dict[str, str]]:
    return {
        e.id: {name: form.get(f"{name}-{e.id}", "") for name in fide_details.LABELS}
        for e in players
    }
