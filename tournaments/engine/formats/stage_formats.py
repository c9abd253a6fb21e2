"""The ways to play one stage."""

from tournaments.engine.core.format import StageFormat
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.knockout import Knockout
from tournaments.engine.formats.playoffs import Page, Stepladder
from tournaments.engine.formats.rotating_doubles import RotatingDoubles
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.formats.two_sides import TwoSides

STAGE_FORMATS: dict[str, StageFormat] = {
    format.key: format
    for format in [
        Knockout(),
        Page(),
        Stepladder(),
        DoubleElimination(),
        RoundRobin(),
        Swiss(),
        TwoSides(),
        RotatingDoubles(),
    ]
}
