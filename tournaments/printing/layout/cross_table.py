"""Which matches go in each cell of a group's cross-table, and what a result reads as there."""

from collections import defaultdict

from tournaments.engine import wording
from tournaments.engine.core.graph import Side
from tournaments.engine.core.matches import Match
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.groups.counted import counted_retirement
from tournaments.engine.stages.groups.stage import Groups


def cells(groups: Groups) -> dict[tuple[Side, Side], list[Match]]:
    """By row and column."""
    found = defaultdict(list)
    for match in groups.matches.values():
        found[match.sides].append(match)
        if groups.shows_each_match_twice:
            found[match.sides[1], match.sides[0]].append(match)
    return found


def score(groups: Groups, match: Match, entrant: int) -> Phrase:
    """From this entrant's view. A retirement has the score that the table counts."""
    assert match.result
    if counted := counted_retirement(groups.record, match):
        return Joined([wording.cell_score(match, counted, entrant), Phrase("ret.")], " ")
    return wording.cell_score(match, match.result, entrant)
