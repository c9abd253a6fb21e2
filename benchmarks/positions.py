"""Swiss tournaments with seeded random results, as the TRF that each round is paired from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

Pairing = Callable[[str, int], list[tuple[int, int]] | None]

_POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5, "0": 0, "-": 0, "Z": 0}


@dataclass(frozen=True)
class Field:
    """The fractions are chances: for each game, for each player and round, or for each player."""

    players: int
    rounds: int
    draws: float = 0.2
    forfeits: float = 0.02
    byes: float = 0.02
    late: float = 0.01
    withdrawals: float = 0.005
    is_accelerated: bool = False
    clubs: int = 0  # whose members may not meet
    club_size: int = 2


def positions(field: Field, random: Random, pair: Pairing) -> Iterator[tuple[str, int]]:
    """Each with its round's number. They stop after one that has no legal pairing."""
    everyone = range(1, field.players + 1)
    rules = list(_rules(field, random))
    cards: dict[int, list[str]] = {player: [] for player in everyone}
    arrives = {p: random.randint(2, 3) if random.random() < field.late else 1 for p in everyone}
    gone = set()
    for round in range(1, field.rounds + 1):
        for player, card in cards.items():
            if round > 1 and random.random() < field.withdrawals:
                gone.add(player)
            if player in gone or round < arrives[player]:
                card.append("0000 - Z")
            elif random.random() < field.byes:
                card.append(f"0000 - {random.choice('HHFZ')}")
        if sum(len(card) < round for card in cards.values()) < 2:
            return
        trf = "\n".join([*rules, *(_line(player, card) for player, card in cards.items()), ""])
        yield trf, round
        if not (pairs := pair(trf, round)):
            return
        for white, black in pairs:
            if not black:
                cards[white].append("0000 - U")
                continue
            whites, blacks = _result(field, random, is_white_stronger=white < black)
            cards[white].append(f"{black:4} w {whites}")
            cards[black].append(f"{white:4} b {blacks}")


def _rules(field: Field, random: Random) -> Iterator[str]:
    yield from ("012 x", "042 2026/03/01", "192 FIDE_DUTCH", f"142 {field.rounds}")
    yield f"152 {random.choice('WB')}"
    if field.is_accelerated:
        for points, first, last in ((1, 1, 2), (0.5, 3, 3)):
            yield f"250      {points:4.1f} {first:3} {last:3} {1:4} {field.players // 2:4}"
    for _ in range(field.clubs):
        members = sorted(random.sample(range(1, field.players + 1), field.club_size))
        last = random.choice((field.rounds, random.randint(1, field.rounds)))
        yield f"260 {random.randint(1, min(2, last)):3} {last:3} " + " ".join(
            f"{member:4}" for member in members
        )


def _line(player: int, card: list[str]) -> str:
    points = sum(_POINTS[cell[-1]] for cell in card)
    start = f"001 {player:4}      {'x':33} {2600 - player:4}"
    return f"{start:80}{points:4.1f} {player:4}" + "".join(f"  {cell}" for cell in card)


def _result(field: Field, random: Random, *, is_white_stronger: bool) -> tuple[str, str]:
    if random.random() < field.forfeits:
        return random.choice((("+", "-"), ("-", "+"), ("-", "-")))
    if random.random() < field.draws:
        return "=", "="
    return ("1", "0") if (random.random() < 0.75) == is_white_stronger else ("0", "1")
