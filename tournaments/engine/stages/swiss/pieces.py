"""What a Swiss stores: its rounds, and what the arbiter has arranged for those to come."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import ClassVar, Literal, Self

from tournaments.engine.core.record import DrawPiece, Record

ByeKind = Literal["pairing", "full", "half", "zero"]


@dataclass(frozen=True)
class SwissRound(DrawPiece):
    """Whoever has neither a board nor a bye was not in the tournament for this round."""

    kind = "swiss_round"
    rests_on_results = True

    boards: tuple[tuple[int, int], ...] = ()  # White first
    byes: Mapping[int, ByeKind] = field(default_factory=dict)
    is_published: bool = False
    paired_from: str = ""  # in a draft, the digest of the results as they then were
    paired_among: tuple[int, ...] = ()  # in a draft, those who were then present
    stones: Mapping[int, int] = field(default_factory=dict)  # the handicaps, by who has Black

    @property
    def placed(self) -> list[int]:
        return [player for board in self.boards for player in board] + list(self.byes)

    @property
    def pairing_byes(self) -> list[int]:
        """Those who got their bye from the pairing, and did not ask for it."""
        return [player for player, kind in self.byes.items() if kind == "pairing"]

    def recast(self, who: Callable[[int], int]) -> Self:
        boards = tuple((who(white), who(black)) for white, black in self.boards)
        byes = {who(player): kind for player, kind in self.byes.items()}
        stones = {who(black): count for black, count in self.stones.items()}
        return replace(self, boards=boards, byes=byes, stones=stones)


def round_key(number: int) -> str:
    return f"round-{number}"


@dataclass(frozen=True)
class Prohibition:
    """No two of these may meet."""

    entrants: tuple[int, ...]
    first_round: int = 1
    last_round: int = 999


@dataclass(frozen=True)
class Acceleration:
    """Extra points, for pairing only, for everyone ranked from one entrant to another."""

    points: float
    first_round: int
    last_round: int
    first_entrant: int
    last_entrant: int


@dataclass(frozen=True)
class Arrangements(DrawPiece):
    kind = "arrangements"
    KEY: ClassVar[str] = "arrangements"

    requests: Mapping[int, Mapping[int, ByeKind]] = field(default_factory=dict)  # by round
    prohibitions: tuple[Prohibition, ...] = ()
    accelerations: tuple[Acceleration, ...] = ()

    def succeeded(self, successors: Mapping[int, int]) -> Self:
        """What was arranged for a leaver goes with them."""
        requests = {
            round: {player: kind for player, kind in asked.items() if player not in successors}
            for round, asked in self.requests.items()
        }
        prohibitions = tuple(
            replace(rule, entrants=tuple(e for e in rule.entrants if e not in successors))
            for rule in self.prohibitions
        )
        accelerations = tuple(
            replace(
                step,
                first_entrant=successors.get(step.first_entrant, step.first_entrant),
                last_entrant=successors.get(step.last_entrant, step.last_entrant),
            )
            for step in self.accelerations
        )
        return replace(
            self, requests=requests, prohibitions=prohibitions, accelerations=accelerations
        )


@dataclass(frozen=True)
class RoundClock(DrawPiece):
    """Of the latest round, once it has been started."""

    kind = "round_clock"
    KEY: ClassVar[str] = "clock"

    seconds_used: int = 0  # before it was last started, so that the round's length can change
    started_at: datetime | None = None  # None while it is paused


def paired_rounds(record: Record) -> list[SwissRound]:
    """In order. Only the last can still be a draft."""
    keys = [round_key(number) for number in range(1, len(record.draw) + 1)]
    return [round for key in keys if (round := record.piece(key, SwissRound))]


def published_rounds(record: Record) -> list[SwissRound]:
    return [round for round in paired_rounds(record) if round.is_published]


def arrangements_of(record: Record) -> Arrangements:
    return record.piece(Arrangements.KEY, Arrangements) or Arrangements()
