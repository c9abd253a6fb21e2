"""Single elimination: lose once and you are out, or go on to play for the lower places."""

from tournaments.engine.core.record import Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, PLACING, TEAMS
from tournaments.engine.stages.knockout.all_places import all_places_nodes
from tournaments.engine.stages.knockout.consolation import ConsoledElimination, with_consolation
from tournaments.engine.stages.knockout.match_keys import with_keys
from tournaments.engine.stages.knockout.nodes import (
    CHAMPIONS_TREE,
    irregular_titles,
    knockout_nodes,
)
from tournaments.engine.stages.knockout.shapes import matches_by_round
from tournaments.engine.stages.knockout.stage import Elimination


class Knockout(SeededBracket):
    key = "knockout"
    title = Phrase("Knockout")
    description = Phrase("Lose once and you are out. The quickest way to a winner.")
    picture = "M1 2h15v7H1M1 15h15v7H1M16 5.5h16v13H16M32 12h15"
    options = (*PLACING, "third_place", "consolation", *KNOCKOUT_MATCH, *TEAMS)

    def stages(self, record: Record) -> list[Stage]:
        bracket, options = bracket_of(record), record.options
        sources, keys = bracket.sources, bracket.keys
        titles = irregular_titles(matches_by_round(bracket.slots)) if bracket.is_by_hand else None
        if options.consolation == "all_places":
            nodes = with_keys(all_places_nodes(sources, titles), keys)
            return [Elimination(record, nodes, sources, fewest=None)]
        main = list(
            knockout_nodes(sources, CHAMPIONS_TREE, third_place=options.third_place, titles=titles)
        )
        if options.consolation == "first_match":
            nodes = with_keys(with_consolation(main), keys)
            return [ConsoledElimination(record, nodes, sources, fewest=None)]
        return [Elimination(record, with_keys(main, keys), sources)]

    def warning(self, state: State) -> Phrase | None:
        if state.record.options.consolation == "first_match" and state.cost().fewest < 2:
            return Phrase("Too few can go into the consolation, so not everyone plays twice.")
        return None

    def advice(self, state: State) -> Phrase | None:
        if more := sum(match.may_be_spared for match in state.matches.values()):
            return Counted(
                "The consolation has {count} more match if someone with a bye loses their first.",
                "The consolation has up to {count} more matches if those with a bye lose their "
                "first.",
                more,
            )
        bracket = bracket_of(state.record)
        if bracket.is_by_hand or state.record.options.consolation != "none":
            return None
        if 3 * bracket.slots.count(None) <= len(bracket.slots):
            return None
        return Phrase(
            "Over a third of the lines are byes. "
            "Groups or double elimination would give everyone more to play."
        )
