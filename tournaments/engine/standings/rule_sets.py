"""The rule sets: points, tie-breaks, and when the tie-breaks start again."""

from dataclasses import dataclass, replace

from tournaments.engine.core.match_length import deciding_points, highest_score
from tournaments.engine.core.record import Pair
from tournaments.engine.settings.declarations import Points
from tournaments.engine.settings.options import Options
from tournaments.engine.standings.ranking import Repeat


@dataclass(frozen=True)
class RuleSet:
    points: Points
    tiebreaks: tuple[str, ...]
    repeat: Repeat = Repeat.NEVER
    is_in_sets: bool = False  # then there are no ties
    has_overtime: bool = False  # nor then
    has_colours: bool = False
    # For those of different groups, who have not met. Without any, the usual ones of its kind.
    across_groups: tuple[str, ...] = ()
    # What becomes of a match that was not played out. `awards.py` says how these are used.
    unfinished: str = "award"
    forfeit_score: Pair | None = None
    default_score: Pair | None = None  # if set, a retirement is a loss like any other
    best_of: int | None = None
    game_points: int | None = None
    deciding_points: int | None = None  # of the last set, where it is shorter
    highest_score: int | None = None
    voids_early_leavers: bool = False  # those who withdraw having played under half their games
    rubbers: int = 0  # in each match, if they are team matches
    has_drawn_rubbers: bool = False  # in a sport of sets, where each is one set that time can end
    by_average: bool = False  # not everyone has as many matches

    @property
    def allows_ties(self) -> bool:
        can_be_level = self.rubbers > 0 and (self.rubbers % 2 == 0 or self.has_drawn_rubbers)
        return not (self.is_in_sets or self.has_overtime) or can_be_level


_BETWEEN_THEM = ("points_between", "difference_between", "scored_between")
_OVERALL_SCORE = ("score_difference", "points_scored")
_OVERALL_SETS = ("set_points", "set_ratio", "point_ratio")
_OVERALL_LEGS = ("leg_difference", "legs_won")

RULE_SETS = {
    "head_to_head": RuleSet(
        (3, 1, 0),
        (*_BETWEEN_THEM, "difference", "scored"),
        Repeat.AFTER_ALL_BETWEEN_THEM,
        forfeit_score=(3, 0),
    ),
    "goal_difference": RuleSet(
        (3, 1, 0),
        ("difference", "scored", *_BETWEEN_THEM),
        forfeit_score=(3, 0),
    ),
    "table_tennis": RuleSet(
        (2, 1, 1),
        ("points_between", "game_ratio_between", "point_ratio_between"),
        Repeat.ON_EVERY_SPLIT,
        is_in_sets=True,
        best_of=5,
        game_points=11,
    ),
    "badminton": RuleSet(
        (1, 0, 0),
        ("game_difference", "point_difference"),
        Repeat.THEIR_MATCH_FOR_ANY_TWO,
        is_in_sets=True,
        unfinished="void",  # BWF General Competition Regulations, 16.2
        best_of=3,
        game_points=21,
    ),
    "tennis": RuleSet(
        (1, 0, 0),
        ("set_difference", "set_game_difference"),
        Repeat.THEIR_MATCH_FOR_ANY_TWO,
        is_in_sets=True,
        best_of=3,
        game_points=6,
    ),
    # USA Pickleball's rulebook, section 12.
    "pickleball": RuleSet(
        (1, 0, 0),
        ("points_between", "point_difference", "point_difference_between"),
        is_in_sets=True,
        across_groups=("point_difference",),
        best_of=3,
        game_points=11,
    ),
    # FIBA's Official Basketball Rules, appendix D.
    "basketball": RuleSet(
        (2, 1, 1),
        ("points_between", "score_difference_between", "points_scored_between", *_OVERALL_SCORE),
        Repeat.ON_EVERY_SPLIT,
        has_overtime=True,
        across_groups=_OVERALL_SCORE,
        forfeit_score=(20, 0),
        default_score=(2, 0),
    ),
    # FIVB's pool ranking criteria, which put the number of wins first.
    "volleyball": RuleSet(
        (1, 0, 0),
        (*_OVERALL_SETS, "points_between", *(f"{key}_between" for key in _OVERALL_SETS)),
        is_in_sets=True,
        across_groups=_OVERALL_SETS,
        best_of=5,
        game_points=25,
    ),
    "darts": RuleSet(
        (2, 0, 0),
        (*_OVERALL_LEGS, "points_between"),
        is_in_sets=True,
        across_groups=_OVERALL_LEGS,
        best_of=5,
    ),
    "billiards": RuleSet(
        (2, 1, 0), ("points_between", *_OVERALL_SCORE), across_groups=_OVERALL_SCORE
    ),
    "esports": RuleSet(
        (1, 0, 0),
        ("game_difference", "games_won"),
        Repeat.THEIR_MATCH_FOR_ANY_TWO,
        is_in_sets=True,
    ),
    "cards": RuleSet(
        (3, 1, 0),
        ("points_between", "game_difference", "games_won"),
        across_groups=("game_difference", "games_won"),
        best_of=3,
    ),
    "chess": RuleSet(
        (1, 0.5, 0),
        ("points_between", "sonneborn_berger", "wins"),
        has_colours=True,
        voids_early_leavers=True,  # FIDE General Regulations for Competitions, 6.6
    ),
}


def _for_teams(rules: RuleSet, rubbers: int, best_of: int | None) -> RuleSet:
    """Rubbers, then games, then points, each compared as the sport compares them."""
    if rules.repeat is Repeat.ON_EVERY_SPLIT and rules.is_in_sets:
        first, *ratios = rules.tiebreaks
        tiebreaks = (first, "rubber_ratio_between", *ratios)
    elif rules.is_in_sets or rules.has_colours or rules.across_groups:
        tiebreaks = ("rubber_difference", *rules.tiebreaks)
    else:
        tiebreaks = ("rubber_difference", "game_difference", "point_difference")
    teams = replace(
        rules, tiebreaks=tiebreaks, rubbers=rubbers, forfeit_score=None, default_score=None
    )
    if not rules.allows_ties and teams.allows_ties:
        # These sports' own points make a tie worth no more than a loss.
        return replace(teams, points=(2, 1, 0))
    if rules.is_in_sets and best_of == 1:
        win, _, loss = rules.points
        return replace(teams, points=(win, (win + loss) / 2, loss), has_drawn_rubbers=True)
    return teams


def rules_of(options: Options) -> RuleSet:
    """The named rule set, with whatever the organiser has chosen in its place."""
    rules = RULE_SETS[options.rules]
    if options.rubbers:
        rules = _for_teams(rules, len(options.rubbers), options.best_of)
    # A series is won by its games, so football's 3–0 could be a score that it cannot have.
    is_series = (options.best_of or 1) > 1
    return replace(
        rules,
        points=options.points or rules.points,
        tiebreaks=rules.tiebreaks if options.tiebreaks is None else options.tiebreaks,
        unfinished=options.unfinished or rules.unfinished,
        forfeit_score=options.forfeit_score or (None if is_series else rules.forfeit_score),
        default_score=None if is_series else rules.default_score,
        best_of=options.best_of or rules.best_of,
        deciding_points=deciding_points(options, options.best_of or rules.best_of),
        game_points=options.game_points or rules.game_points,
        highest_score=highest_score(options),
        voids_early_leavers=rules.voids_early_leavers and not options.unfinished,
    )
