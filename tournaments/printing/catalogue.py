"""The documents that can be printed, and which of them suit a tournament."""

from collections.abc import Callable
from dataclasses import dataclass

from tournaments.engine.phrases import Phrase
from tournaments.engine.state import State
from tournaments.layout.booklet import Booklet
from tournaments.layout.documents import bracket, groups, standings, swiss


@dataclass(frozen=True)
class Document:
    title: Phrase
    fill: Callable[[Booklet, State], None]
    suits: Callable[[State], object]


def _has_bracket(state: State) -> object:
    return state.format.trees(state)


def _has_groups(state: State) -> object:
    return state.record.groups


def _has_rounds(state: State) -> object:
    return state.record.published_rounds


# The first that suits a tournament is its default.
DOCUMENTS = {
    "everything": Document(
        Phrase("Group sheets and knockout"),
        groups.groups_and_bracket,
        lambda state: _has_groups(state) and _has_bracket(state),
    ),
    "groups": Document(Phrase("Grid and order of play"), groups.group_sheets, _has_groups),
    "bracket": Document(Phrase("Bracket with match list"), bracket.bracket_with_list, _has_bracket),
    "bracket-only": Document(Phrase("Bracket alone"), bracket.bracket_alone, _has_bracket),
    "boards": Document(Phrase("Pairings by board"), swiss.pairings_by_board, _has_rounds),
    "names": Document(Phrase("Pairings by name"), swiss.pairings_by_name, _has_rounds),
    "cross-table": Document(Phrase("Cross-table"), swiss.cross_table, _has_rounds),
    "standings": Document(Phrase("Standings"), standings.standings, lambda state: True),
}


def documents_for(state: State) -> dict[str, Document]:
    return {key: document for key, document in DOCUMENTS.items() if document.suits(state)}
