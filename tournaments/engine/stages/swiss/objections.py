"""The rules that a pairing made or changed by hand would break."""

from collections.abc import Iterator

from tournaments.engine.core.handicaps import in_stones
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.sports import DUTCH
from tournaments.engine.stages.swiss.cards import Card, cards, colours
from tournaments.engine.stages.swiss.pieces import SwissRound
from tournaments.engine.stages.swiss.rounds import handicaps, kept_apart


def objections(state: State, draft: SwissRound) -> Iterator[Phrase]:
    record, played, apart = state.record, cards(state), kept_apart(state.record)
    is_dutch = record.options.system == DUTCH
    forgone = handicaps(state, [(black, white) for white, black in draft.boards])
    for white, black in draft.boards:
        first, second = record.shown[white].name, record.shown[black].name
        # For FIDE, a forfeit is no meeting.
        if any(e.opponent == black and (e.was_played or not is_dutch) for e in played[white]):
            yield Phrase(
                "{first} and {second} have already played each other.", first=first, second=second
            )
        if black in apart[white]:
            yield Phrase("{first} and {second} are to be kept apart.", first=first, second=second)
        if white in forgone:
            yield Phrase(
                "{name} has White, and so no handicap. With Black it would be: {stones}.",
                name=first,
                stones=in_stones(forgone[white]),
            )
        if is_dutch and record.options.colours and not record.options.rubbers:
            yield from _against_the_colour(first, played[white], "w")
            yield from _against_the_colour(second, played[black], "b")
    given = draft.pairing_byes
    if len(given) > 1:
        yield Phrase("More than one player has the bye.")
    for player in given:
        if any(entry.mark in ("U+F" if is_dutch else "UF") for entry in played[player]):
            yield Phrase(
                "{name} has already had a point without playing.", name=record.shown[player].name
            )


def _against_the_colour(name: str, card: Card, colour: str) -> Iterator[Phrase]:
    had = colours(card) + colour
    if had.endswith(colour * 3):
        yield Phrase("{name} would have the same colour three times running.", name=name)
    if 2 * had.count(colour) - len(had) > 2:
        yield Phrase(
            "{name} would have three more games with one colour than the other.", name=name
        )
