"""What a Swiss stores: its rounds, and what the arbiter has arranged for those to come."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

ByeKind = Literal["pairing", "full", "half", "zero"]


@dataclass(frozen=True)
class SwissRound:
    """Whoever has neither a board nor a bye was not in the tournament for this round."""

    boards: tuple[tuple[int, int], ...] = ()  # White first
    byes: Mapping[int, ByeKind] = field(default_factory=dict)
    is_published: bool = False
    kind: Literal["swiss_round"] = "swiss_round"

    @property
    def placed(self) -> list[int]:
        return [player for board in self.boards for player in board] + list(self.byes)

    def recast(self, who: Callable[[int], int]) -> Self:
        boards = tuple((who(white), who(black)) for white, black in self.boards)
        return replace(self, boards=boards, byes={who(e): kind for e, kind in self.byes.items()})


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
class Arrangements:
    KEY: ClassVar[str] = "arrangements"

    requests: Mapping[int, Mapping[int, ByeKind]] = field(default_factory=dict)  # by round
    prohibitions: tuple[Prohibition, ...] = ()
    accelerations: tuple[Acceleration, ...] = ()
    kind: Literal["arrangements"] = "arrangements"

    def recast(self, who: Callable[[int], int]) -> Self:
        return self


@dataclass(frozen=True)
class Particulars:
    sex: str = ""
    title: str = ""
    federation: str = ""
    fide_id: str = ""
    born: str = ""


@dataclass(frozen=True)
class Dossier:
    """What an imported report said beyond the games, kept to be written out again."""

    KEY: ClassVar[str] = "dossier"

    headers: tuple[tuple[str, str], ...] = ()
    players: Mapping[int, Particulars] = field(default_factory=dict)
    unrated: tuple[tuple[int, int], ...] = ()  # a round and a player
    unknown_tiebreaks: tuple[str, ...] = ()
    kind: Literal["dossier"] = "dossier"

    def recast(self, who: Callable[[int], int]) -> Self:
        return self
