"""The rules that a pairing made or changed by hand would break."""

from collections.abc import Iterator

from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.swiss.cards import cards, colours
from tournaments.engine.stages.swiss.pieces import SwissRound
from tournaments.engine.stages.swiss.rounds import next_number, prohibitions


def objections(state: State, draft: SwissRound) -> Iterator[Phrase]:
    record, played, number = state.record, cards(state), next_number(state.record)
    apart = [
        set(p.entrants) for p in prohibitions(record) if p.first_round <= number <= p.last_round
    ]
    for board in draft.boards:
        first, second = (record.shown[player].name for player in board)
        if any(entry.was_played and entry.opponent == board[1] for entry in played[board[0]]):
            yield Phrase(
                "{first} and {second} have already played each other.", first=first, second=second
            )
        if any(set(board) <= entrants for entrants in apart):
            yield Phrase("{first} and {second} must not meet.", first=first, second=second)
        for player, name, colour in zip(board, (first, second), "wb", strict=True):
            had = colours(played[player]) + colour if record.options.colours else ""
            if had.endswith(colour * 3):
                yield Phrase("{name} would have the same colour three times running.", name=name)
            if 2 * had.count(colour) - len(had) > 2:
                yield Phrase(
                    "{name} would have three more games with one colour than the other.", name=name
                )
    given = draft.pairing_byes
    if len(given) > 1:
        yield Phrase("More than one player has the bye.")
    for player in given:
        if any(entry.mark in "U+F" for entry in played[player]):
            yield Phrase(
                "{name} has already had a point without playing.", name=record.shown[player].name
            )
