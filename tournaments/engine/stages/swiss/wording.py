"""A Swiss in words, the same on screen and on paper."""

from collections.abc import Mapping

from tournaments.engine.core.halves import with_half
from tournaments.engine.core.handicaps import in_stones
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.language.go_grades import grade_label
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import alphabetical
from tournaments.engine.settings.options import is_go
from tournaments.engine.stages.swiss.cards import Entry, Mark, cards, points_of
from tournaments.engine.stages.swiss.stopping import stopped

_MARKS = {
    Mark.WIN: Phrase("Won"),
    Mark.TIE: Phrase("Tied"),
    Mark.LOSS: Phrase("Lost"),
    Mark.FORFEIT_WIN: Phrase("Won by forfeit"),
    Mark.FORFEIT_LOSS: Phrase("Lost by forfeit"),
    Mark.PAIRING_BYE: Phrase("bye"),
    Mark.FULL_BYE: Phrase("Full-point bye"),
    Mark.HALF_BYE: Phrase("Half-point bye"),
    Mark.ZERO_BYE: Phrase("Not playing"),
    Mark.PENDING: Joined([]),
}
_WHERE_A_WIN_IS_NOT_ONE = {
    Mark.FULL_BYE: Phrase("Away, scored as a win"),
    Mark.HALF_BYE: Phrase("Away, scored as a tie"),
}
_SHORT = {
    Mark.TIE: "½",
    Mark.FORFEIT_LOSS: "−",
    Mark.PAIRING_BYE: "+",
    Mark.FULL_BYE: "+",
    Mark.HALF_BYE: "½",
    Mark.ZERO_BYE: "−",
}


def mark_name(state: State, mark: Mark) -> Phrase:
    if mark in _WHERE_A_WIN_IS_NOT_ONE and points_of(state).win != 1:
        return _WHERE_A_WIN_IS_NOT_ONE[mark]
    return _MARKS[mark]


def side_titles(state: State) -> tuple[Phrase, Phrase]:
    options = state.record.options
    if options.colours and not options.rubbers:
        return Phrase("White"), Phrase("Black")
    return Phrase("Name"), Phrase("Opponent")


def colour(state: State, entry: Entry) -> Phrase:
    """With any handicap. A team's is that of its first board."""
    if not (entry.opponent and state.record.options.colours):
        return Joined([])
    own = Phrase("White") if entry.colour == "w" else Phrase("Black")
    return Joined([own, in_stones(entry.stones)], " · ") if entry.stones else own


def how_it_ended(state: State, entry: Entry) -> Phrase:
    """With the score that the tie-breaks count, which for a bye or a bare win is a clean one."""
    said = [_MARKS[entry.mark]] if entry.opponent else []
    options = state.record.options
    if (options.rubbers or (options.best_of or 1) > 1) and (entry.made or entry.conceded):
        said.append(Joined([with_half(entry.made), with_half(entry.conceded)], "–"))
    return Joined(said, " ")


def with_grade(state: State, entrant: Entrant) -> str:
    """In go, a name is hardly ever posted without it."""
    grade = grade_label(entrant.labels) if is_go(state.record.options) else ""
    return f"{entrant.name} {grade}".rstrip()


def opponent(state: State, entry: Entry) -> Phrase:
    if not entry.opponent:
        return mark_name(state, entry.mark)
    return Joined([with_grade(state, state.shown[entry.opponent])])


def cross_table_cells(state: State) -> dict[int, list[str]]:
    """By player, a cell for each round. Those who have stopped miss no more rounds."""
    row_of, done = {row.entrant: n for n, row in enumerate(state.standings, 1)}, stopped(state)
    return {
        player: [
            "" if player in done and entry.mark is Mark.ZERO_BYE else _cell(state, entry, row_of)
            for entry in card
        ]
        for player, card in cards(state).items()
    }


def _cell(state: State, entry: Entry, row_of: Mapping[int, int]) -> str:
    """Such as "12w1": the opponent's row, the colour, the result."""
    mark = _SHORT.get(entry.mark, entry.mark.strip())
    if not entry.opponent:
        return mark
    return f"{row_of[entry.opponent]}{entry.colour if state.record.options.colours else ':'}{mark}"


def cross_table_key(state: State) -> Phrase:
    how = Phrase("3:1 is a game against No. 3, which was won.")
    if state.record.options.colours:
        how = Phrase("3w1 is a game against No. 3, with White (b is Black), which was won.")
    marks = Phrase("½ is a tie and 0 a loss. + and − are a win and a loss without playing.")
    return Joined([how, marks], " ")


def by_name(state: State) -> list[tuple[Entrant, Entry]]:
    """The current round, for finding oneself on the wall."""
    current = {player: card[-1] for player, card in cards(state).items() if card}
    done = {player for player in stopped(state) if current[player].mark is Mark.ZERO_BYE}
    entrants = [
        e
        for e in (state.shown[each.id] for each in state.record.by_seed())
        if e.id in current and (current[e.id].opponent or not (e.withdrawn or e.id in done))
    ]
    return [(e, current[e.id]) for e in sorted(entrants, key=lambda e: alphabetical(e.name))]
