"""The registry of formats."""

from tournaments.engine.core.format import Format
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.derive import derive
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.groups_knockout import GroupsKnockout
from tournaments.engine.formats.knockout import Knockout
from tournaments.engine.formats.playoffs import Page, Stepladder
from tournaments.engine.formats.rotating_doubles import RotatingDoubles
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.formats.two_sides import TwoSides
from tournaments.engine.language.errors import Refused

FORMATS: dict[str, Format] = {
    format.key: format
    for format in [
        Knockout(),
        Page(),
        Stepladder(),
        DoubleElimination(),
        RoundRobin(),
        GroupsKnockout(),
        Swiss(),
        TwoSides(),
        RotatingDoubles(),
    ]
}


def format_named(key: str) -> Format:
    if key not in FORMATS:
        raise Refused(
            "There is no format “{key}”. Choose from: {known}.",
            key=key[:40],
            known=", ".join(FORMATS),
        )
    return FORMATS[key]


def state_of(record: Record) -> State:
    return derive(format_named(record.settings.format), record)
