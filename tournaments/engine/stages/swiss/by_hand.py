"""A round that the organiser pairs, or changes, by hand."""

from collections import Counter
from collections.abc import Sequence

from tournaments.engine.core.record import Pair, Record
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.stages.swiss.pieces import ByeKind, SwissRound, published_rounds
from tournaments.engine.stages.swiss.rounds import (
    check_a_round_is_due,
    existing_draft,
    handicaps,
    next_number,
    present,
    requested_byes,
    still_playing,
    with_baku_fixed,
    with_draft,
    with_published,
)


def pair_by_hand(state: State, white: int, black: int | None) -> Record:
    """Seat two players, or with no Black give the bye. Their former opponents are left free."""
    draft, chosen = _draft_with(state, white, black), {white, black}
    boards = [board for board in draft.boards if not chosen & set(board)]
    byes = [player for player in draft.pairing_byes if player not in chosen]
    if black is None:
        return with_draft(state, boards, [*byes, white], edits=draft)
    return with_draft(state, [*boards, (white, black)], byes, edits=draft)


def swap_seats(state: State, first: int, second: int) -> Record:
    """On one board, this turns the colours round."""
    other = {first: second, second: first}
    draft = _draft_with(state, first, second).recast(lambda player: other.get(player, player))
    return with_draft(state, draft.boards, draft.pairing_byes, edits=draft)


def _draft_with(state: State, first: int, second: int | None) -> SwissRound:
    if first == second:
        raise Refused("Choose two different entrants.")
    _check_playing(
        state, [player for player in (first, second) if player is not None], present(state)
    )
    return existing_draft(state.record)


def _check_playing(state: State, named: Sequence[int], playing: Sequence[int]) -> None:
    for player in sorted(set(named) - set(playing)):
        name = state.record.entrant(player).name
        raise Conflict("{name} is not playing in this round.", name=name)


def publish_as_given(state: State, number: int, boards: Sequence[Pair], bye: int | None) -> Record:
    """In the order given. Whoever is not named is absent, with any bye that they asked for."""
    record, byes = state.record, [] if bye is None else [bye]
    published = published_rounds(record)
    latest = [(len(published), round.boards, round.pairing_byes) for round in published[-1:]]
    if (number, tuple(boards), byes) in latest:
        return record
    if number != next_number(record):
        raise Conflict("The next round is round {round}.", round=next_number(record))
    check_a_round_is_due(state)
    named = Counter([*(player for board in boards for player in board), *byes])
    for player, count in named.items():
        if player not in record.entrants:
            raise Refused("This tournament has no entrant {id}.", id=player)
        if count > 1:
            raise Refused("{name} is named twice.", name=record.shown[player].name)
    if not boards:
        raise Refused("A round needs at least 2 players who are present.")
    playing, asked = still_playing(state), requested_byes(state)
    _check_playing(state, list(named), playing)
    absent: dict[int, ByeKind] = {p: asked.get(p, "zero") for p in playing if p not in named}
    given: dict[int, ByeKind] = dict.fromkeys(byes, "pairing")
    round = SwissRound(tuple(boards), absent | given, stones=handicaps(state, boards))
    return with_published(with_baku_fixed(record), round)
