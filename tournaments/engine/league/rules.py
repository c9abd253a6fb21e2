"""The rule sets: points, tie-breaks, and when the tie-breaks start again."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from tournaments.engine.options import Options, Points


class Repeat(Enum):
    NEVER = auto()
    AFTER_ALL_BETWEEN_THEM = auto()  # then again for those still level
    ON_EVERY_SPLIT = auto()
    THEIR_MATCH_FOR_ANY_TWO = auto()


@dataclass(frozen=True)
class RuleSet:
    points: Points
    tiebreaks: tuple[str, ...]
    repeat: Repeat = Repeat.NEVER
    is_in_sets: bool = False  # then there are no ties, and an absentee scores nothing
    has_colours: bool = False


_BETWEEN_THEM = ("points_between", "difference_between", "scored_between")

RULE_SETS = {
    "head_to_head": RuleSet(
        (3, 1, 0),
        (*_BETWEEN_THEM, "difference", "scored"),
        Repeat.AFTER_ALL_BETWEEN_THEM,
    ),
    "goal_difference": RuleSet(
        (3, 1, 0),
        ("difference", "scored", *_BETWEEN_THEM),
    ),
    "table_tennis": RuleSet(
        (2, 1, 1),
        ("points_between", "game_ratio_between", "point_ratio_between"),
        Repeat.ON_EVERY_SPLIT,
        is_in_sets=True,
    ),
    "badminton": RuleSet(
        (1, 0, 0),
        ("game_difference", "point_difference"),
        Repeat.THEIR_MATCH_FOR_ANY_TWO,
        is_in_sets=True,
    ),
    "chess": RuleSet(
        (1, 0.5, 0),
        ("points_between", "sonneborn_berger", "wins"),
        has_colours=True,
    ),
}


def rules_of(options: Options) -> RuleSet:
    """The named rule set, with the organiser's own points and order of tie-breaks."""
    rules = RULE_SETS[options.rules]
    tiebreaks = rules.tiebreaks if options.tiebreaks is None else options.tiebreaks
    return replace(rules, points=options.points or rules.points, tiebreaks=tiebreaks)
