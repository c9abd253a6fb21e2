"""The organiser's choices. Each format names the ones that it takes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from tournaments.engine.language.errors import about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.declarations import (
    BracketOptions,
    GroupOptions,
    LeagueOptions,
    MatchOptions,
    PlacingOptions,
    RotationOptions,
    SwissOptions,
    TableOptions,
    TeamOptions,
)
from tournaments.engine.settings.option_kinds import (
    Option,
)
from tournaments.engine.settings.sports import DUTCH, MCMAHON, SPORTS


def round_name(round: int) -> Phrase:
    """The round from which `best_of_from` holds."""
    named = {
        -1: Phrase("In the final"),
        -2: Phrase("From the semi-finals"),
        -3: Phrase("From the quarter-finals"),
        1: Phrase("In the whole knockout"),
    }
    if round in named:
        return named[round]
    if round < 0:
        return Phrase("From the round of {field}", field=2**-round)
    return Phrase("From round {number}", number=round)


@dataclass(frozen=True, kw_only=True)
class Options(
    PlacingOptions,
    RotationOptions,
    TableOptions,
    SwissOptions,
    LeagueOptions,
    MatchOptions,
    TeamOptions,
    GroupOptions,
    BracketOptions,
):
    """All of them, as they are stored. Forms show those of the last base first."""


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}


def names_in(*kinds: type, but: Collection[str] = ()) -> tuple[str, ...]:
    return tuple(each.name for kind in kinds for each in fields(kind) if each.name not in but)


PLACING = names_in(PlacingOptions)
TEAMS = names_in(TeamOptions)
KNOCKOUT_MATCH = names_in(MatchOptions)
MATCH = names_in(MatchOptions, but=["best_of_from"])
LEAGUE = names_in(LeagueOptions, TableOptions, but=["carry_over"])


def is_go(options: Options) -> bool:
    """Whether a label such as 3k is a grade."""
    return options.sport == "go" or options.system == MCMAHON


def with_preset(given: Mapping[str, Any], taken: Collection[str]) -> dict[str, Any]:
    """The sport's own choices, for the options that were not given."""
    sport = SPORTS.get(given.get("sport", ""))
    preset = sport.preset if sport else {}
    chosen = {name: value for name, value in preset.items() if name in taken} | dict(given)
    if "bye_counts_as" in taken:
        chosen.setdefault("bye_counts_as", usual_bye(chosen))
    return chosen


def usual_bye(chosen: Mapping[str, Any]) -> str:
    """FIDE gives a team's bye the points of a tie."""
    is_by_fide = chosen.get("system", DUTCH) == DUTCH
    return "tie" if is_by_fide and chosen.get("rubbers") else Options.bye_counts_as


def check_options(
    options: Options, taken: Collection[str], known_tiebreaks: Collection[str]
) -> None:
    for name in taken:
        with about(name):
            OPTIONS[name].check(name, getattr(options, name), known_tiebreaks)


def options_for(options: Options, sport: str) -> Options:
    """Another sport takes back the preset of the one before."""
    if sport == options.sport:
        return options
    usual = {name: getattr(Options, name) for name in SPORTS[options.sport].preset}
    return replace(options, **usual | with_preset({"sport": sport}, SPORTS[sport].preset))
