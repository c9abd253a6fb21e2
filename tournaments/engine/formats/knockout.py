"""Single elimination: lose once and you are out, or go on to play for the lower places."""

from collections.abc import Iterable, Sequence

from tournaments.engine.core.graph import Node, Section, Source
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of, with_kept_keys
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, PLACING, TEAMS, Options
from tournaments.engine.stages.knockout.all_places import all_places_nodes
from tournaments.engine.stages.knockout.consolation import ConsoledElimination, with_consolation
from tournaments.engine.stages.knockout.nodes import (
    CHAMPIONS_TREE,
    irregular_titles,
    knockout_nodes,
)
from tournaments.engine.stages.knockout.pieces import Bracket
from tournaments.engine.stages.knockout.shapes import matches_by_round
from tournaments.engine.stages.knockout.stage import Elimination


class Knockout(SeededBracket):
    key = "knockout"
    title = Phrase("Knockout")
    description = Phrase("Lose once and you are out. The quickest way to a winner.")
    picture = "M1 2h15v7H1M1 15h15v7H1M16 5.5h16v13H16M32 12h15"
    options = (*PLACING, "third_place", "consolation", *KNOCKOUT_MATCH, *TEAMS)
    in_a_sentence = Phrase("a knockout")

    def nodes(
        self, record: Record, outline: Outline, group: str | None, slots: Sequence[Source]
    ) -> Iterable[Node]:
        options, bracket = record.options, record.piece(Bracket.KEY, Bracket)
        titles = None
        if bracket and bracket.is_by_hand:
            titles = irregular_titles(matches_by_round(bracket.slots))
        if options.consolation == "all_places":
            return with_kept_keys(all_places_nodes(slots, titles), record)
        section = outline.settings.section or Section.MAIN
        main = list(
            knockout_nodes(
                slots, CHAMPIONS_TREE, section, third_place=options.third_place, titles=titles
            )
        )
        is_consoled = options.consolation == "first_match"
        return with_kept_keys(with_consolation(main) if is_consoled else main, record)

    def fewest(self, options: Options) -> int | None:
        return 1 if options.consolation == "none" else None

    def stage_type(self, options: Options) -> type[Elimination]:
        return ConsoledElimination if options.consolation == "first_match" else Elimination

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
