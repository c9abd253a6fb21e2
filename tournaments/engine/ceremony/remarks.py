"""What an organiser should know of a draw before accepting it."""

from collections import Counter
from collections.abc import Iterator

from tournaments.engine.core import match_length
from tournaments.engine.core.handicaps import without_a_grade
from tournaments.engine.core.state import State
from tournaments.engine.formats.setup import is_by_hand, was_drawn
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.settings.sports import MCMAHON
from tournaments.engine.stages.knockout.stage import Elimination


def draw_remarks(state: State) -> Iterator[Phrase]:
    if terms := match_length.summary(state.record.options):
        yield terms
    if ungraded := without_a_grade(state):
        yield Phrase(
            "No handicap for those without a grade among their labels: {names}",
            names=state.record.names(ungraded),
        )
    if byes := _byes_by_lot(state):
        yield Counted("{count} bye is drawn by lot.", "{count} byes are drawn by lot.", byes)
    if not is_by_hand(state.record) and _cannot_part_clubs(state):
        yield Phrase(
            "Club-mates are not kept apart, because this placing draws nobody by lot. "
            "To part them, choose “Top seeds fixed” or “All drawn”."
        )
    # An entrant's id is their place in the list.
    if all(entrant.seed == entrant.id for entrant in state.entrants.values()):
        return
    if state.stages[0].record.options.system == MCMAHON:
        yield Phrase("A McMahon ranks by grade, and then by rating.")
    else:
        yield Phrase("This format ranks by rating. The list’s order only parts equal ratings.")


def _byes_by_lot(state: State) -> int:
    bracket = state.stage(Elimination)
    if not (bracket and was_drawn(state.record)):
        return 0
    holders = [state.entrants[bye.entrant] for bye in bracket.byes()]
    return sum(not state.record.options.is_seeded(holder.seed) for holder in holders)


def _cannot_part_clubs(state: State) -> bool:
    wants_to = "clubs_apart" in state.format.options and state.record.options.clubs_apart
    sizes = Counter(club for entrant in state.entrants.values() for club in entrant.club_keys)
    return wants_to and max(sizes.values(), default=0) > 1 and not was_drawn(state.record)
