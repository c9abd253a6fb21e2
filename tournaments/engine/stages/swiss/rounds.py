"""The arbiter's round: who is there, the draft pairing, publishing it and taking it back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from math import ceil

from tournaments.engine.core.record import Pair, Record
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.swiss.cards import cards, colours, points_of, score
from tournaments.engine.stages.swiss.pieces import (
    Acceleration,
    Arrangements,
    ByeKind,
    Prohibition,
    SwissRound,
    arrangements_of,
    paired_rounds,
    published_rounds,
    round_key,
)


def next_number(record: Record) -> int:
    """The round to be paired, or the one in draft."""
    return len(published_rounds(record)) + 1


def draft_of(record: Record) -> SwissRound | None:
    return next((round for round in paired_rounds(record) if not round.is_published), None)


def requested_byes(record: Record) -> dict[int, ByeKind]:
    asked = arrangements_of(record).requests.get(next_number(record), {})
    return {e: kind for e, kind in asked.items() if not record.entrants[e].withdrawn}


def present(record: Record) -> list[int]:
    away = requested_byes(record)
    return [e.id for e in record.by_seed() if not e.withdrawn and e.id not in away]


def unpaired(record: Record, draft: SwissRound) -> list[int]:
    placed = set(draft.placed)
    return [player for player in present(record) if player not in placed]


def prohibitions(record: Record) -> list[Prohibition]:
    clubs = defaultdict(list)
    if record.options.no_club_pairs:
        for entrant in record.by_seed():
            for club in sorted(entrant.club_keys):
                clubs[club].append(entrant.id)
    mates = [Prohibition(tuple(members)) for members in clubs.values() if len(members) > 1]
    return [*arrangements_of(record).prohibitions, *mates]


def accelerations(record: Record) -> Sequence[Acceleration]:
    """Baku's top group is fixed by round 1, so from then on it is stored."""
    if not record.options.baku or (paired_rounds(record) and arrangements_of(record).accelerations):
        return arrangements_of(record).accelerations
    ranked = record.by_seed()
    first, last = ranked[0].id, ranked[2 * ceil(len(ranked) / 4) - 1].id
    accelerated = ceil((record.options.rounds or 0) / 2)
    full, win = ceil(accelerated / 2), (record.options.points or (1,))[0]
    steps = [
        Acceleration(win, 1, full, first, last),
        Acceleration(win / 2, full + 1, accelerated, first, last),
    ]
    return [step for step in steps if step.first_round <= step.last_round]


def check_can_pair(state: State) -> None:
    record = state.record
    if missing := [match for match in state.in_number_order if not match.result]:
        round = missing[0].round.number
        raise Conflict(
            "Round {round} still lacks results on these boards: {boards}.",
            round=round,
            boards=Joined.few([m.label for m in missing if m.round.number == round], 40),
        )
    if next_number(record) > (record.options.rounds or 0):
        raise Conflict(
            "The last round has been paired. To play another, raise the rounds under Manage."
        )
    if len(present(record)) < 2:
        raise Conflict("A round needs at least 2 players who are present.")


def set_attendance(record: Record, byes: Mapping[int, ByeKind]) -> Record:
    if draft_of(record):
        raise Conflict("This round is already paired. Discard its pairing first.")
    for entrant in byes:
        record.entrant(entrant)
    requests = {**arrangements_of(record).requests, next_number(record): dict(byes)}
    requests = {round: asked for round, asked in requests.items() if asked}
    return record.with_piece(Arrangements.KEY, replace(arrangements_of(record), requests=requests))


def outdated(state: State) -> list[Phrase]:
    """What has happened since the draft was paired that it takes no account of."""
    draft = draft_of(state.record)
    if draft is None:
        return []
    reasons = []
    if draft.paired_from not in ("", _digest_of_results(state)):
        reasons.append(Phrase("A result was corrected after this round was paired."))
    if gone := [player for player in draft.placed if state.entrants[player].withdrawn]:
        names = state.record.names(gone)
        reasons.append(Phrase("Withdrawn after this round was paired: {names}.", names=names))
    known = set(draft.paired_among or state.entrants)
    if come := [player for player in unpaired(state.record, draft) if player not in known]:
        names = state.record.names(come)
        reasons.append(Phrase("Arrived after this round was paired: {names}.", names=names))
    return reasons


def _digest_of_results(state: State) -> str:
    """Of all that a pairing rests on. Adding a score to a win does not change it."""
    results = [match.result for match in state.in_number_order if match.result]
    facts = [(result.winner, result.absent, result.penalised) for result in results]
    return sha256(repr(facts).encode()).hexdigest()[:16]


def with_draft(
    state: State, boards: Sequence[Pair], byes: Sequence[int], *, edits: SwissRound | None = None
) -> Record:
    """Moving two players by hand does not bring the rest of a draft up to date."""
    record = state.record
    if record.options.baku:
        fixed = replace(arrangements_of(record), accelerations=tuple(accelerations(record)))
        record = record.with_piece(Arrangements.KEY, fixed)
    given: dict[int, ByeKind] = dict.fromkeys(byes, "pairing")
    draft = SwissRound(
        board_order(state, boards),
        {**requested_byes(record), **given},
        paired_from=edits.paired_from if edits else _digest_of_results(state),
        paired_among=edits.paired_among if edits else tuple(present(record)),
    )
    return record.with_piece(round_key(next_number(record)), draft)


def board_order(state: State, boards: Sequence[Pair]) -> tuple[Pair, ...]:
    """By the higher score in the pair, then the sum, then the rank of its higher player."""
    record, points, number = state.record, points_of(state), next_number(state.record)
    scores = {player: score(card, points) for player, card in cards(state).items()}
    for step in accelerations(record):
        if step.first_round <= number <= step.last_round:
            first, last = (record.entrants[e].seed for e in (step.first_entrant, step.last_entrant))
            for entrant in record.by_seed()[first - 1 : last]:
                scores[entrant.id] += step.points

    def precedence(board: Pair) -> tuple[float, float, int]:
        higher = min(board, key=lambda player: (-scores[player], record.entrants[player].seed))
        return -scores[higher], -scores[board[0]] - scores[board[1]], record.entrants[higher].seed

    return tuple(sorted(boards, key=precedence))


def pair_by_hand(state: State, white: int, black: int | None) -> Record:
    """Seat two players, or with no Black give the bye. Their former opponents are left free."""
    draft, chosen = _draft_with(state.record, white, black), {white, black}
    boards = [board for board in draft.boards if not chosen & set(board)]
    byes = [player for player in draft.pairing_byes if player not in chosen]
    if black is None:
        return with_draft(state, boards, [*byes, white], edits=draft)
    return with_draft(state, [*boards, (white, black)], byes, edits=draft)


def swap_seats(state: State, first: int, second: int) -> Record:
    """On one board, this turns the colours round."""
    other = {first: second, second: first}
    draft = _draft_with(state.record, first, second).recast(
        lambda player: other.get(player, player)
    )
    return with_draft(state, draft.boards, draft.pairing_byes, edits=draft)


def _draft_with(record: Record, first: int, second: int | None) -> SwissRound:
    if first == second:
        raise Refused("Choose two different entrants.")
    for player in (first, second):
        if player is not None and player not in present(record):
            raise Conflict("{name} is not playing in this round.", name=record.entrant(player).name)
    return _existing_draft(record)


def _existing_draft(record: Record) -> SwissRound:
    if (draft := draft_of(record)) is None:
        raise Conflict("There is no pairing waiting to be published.")
    return draft


def publish(record: Record) -> Record:
    draft = _existing_draft(record)
    if left := unpaired(record, draft):
        names = Joined.few([record.shown[player].name for player in left], 10)
        raise Conflict("These players have neither a board nor a bye: {names}.", names=names)
    if not draft.boards:
        raise Conflict("A round needs at least 2 players who are present.")
    published = replace(draft, is_published=True, paired_from="", paired_among=())
    return record.with_piece(round_key(next_number(record)), published)


def unpair(record: Record, number: int) -> Record:
    if number != len(paired_rounds(record)) or not number:
        raise Conflict("Only the latest round can be unpaired.")
    pieces = {key: piece for key, piece in record.draw.items() if key != round_key(number)}
    if number == 1 and record.options.baku:
        pieces[Arrangements.KEY] = replace(arrangements_of(record), accelerations=())
    return replace(record, draw=pieces)


def welcome(state: State, late: int, *, half_points: bool, meets_bye: bool) -> Record:
    """Fill in the rounds that a late entrant missed. No other board is touched."""
    record, published = state.record, published_rounds(state.record)
    for number, round in enumerate(published, 1):
        round = replace(round, byes={**round.byes, late: "half" if half_points else "zero"})
        if meets_bye and number == len(published):
            round = _seat_with_bye_holder(state, round, late)
        record = record.with_piece(round_key(number), round)
    return record


def _seat_with_bye_holder(state: State, round: SwissRound, late: int) -> SwissRound:
    if not round.pairing_byes:
        raise Conflict("Nobody has the bye in this round.")
    holder = round.pairing_byes[0]
    had = colours(cards(state)[holder])
    is_due_white = (had.count("w"), had.endswith("w")) < (had.count("b"), True)
    byes = {e: kind for e, kind in round.byes.items() if e not in (holder, late)}
    return replace(
        round, boards=(*round.boards, (holder, late) if is_due_white else (late, holder)), byes=byes
    )
