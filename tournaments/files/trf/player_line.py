"""Writing line 001: one player, and their games."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.cards import BYE_MARKS, Card, Entry, Mark
from tournaments.engine.stages.swiss.pieces import arrangements_of
from tournaments.files.trf.lines import Cell

NAME_WIDTH = 33


@dataclass(frozen=True)
class PlayerLine:
    player: Entrant
    points: float
    place: int
    cells: Sequence[Cell]

    @property
    def rating(self) -> int | None:
        """The file has four digits for it, and no decimals."""
        whole = round(self.player.rating or 0)
        return whole if 0 < whole < 10_000 else None

    @property
    def public(self) -> Self:
        player = replace(self.player, fide_details=self.player.fide_details.public)
        return replace(self, player=player)

    def __str__(self) -> str:
        p, name = self.player.fide_details, self.player.name[:NAME_WIDTH].ljust(NAME_WIDTH)
        return (
            f"001 {self.player.seed:4} {p.sex:1.1}{p.title:>3.3} {name} {self.rating or '':>4} "
            f"{p.federation:3.3} {p.fide_id:>11.11} {p.born:10.10} "
            f"{f'{self.points:4.1f}':4.4} {self.place:4}"
        ) + "".join(f"  {_written(cell)}" for cell in self.cells)


def _written(cell: Cell) -> str:
    if cell.opponent:
        return f"{cell.opponent:4} {cell.colour} {cell.result}"
    return " " * 8 if cell.result == Mark.PENDING else f"0000 - {cell.result}"


def cells_of(state: State, card: Card) -> list[Cell]:
    return [
        Cell(state.entrants[entry.opponent].seed if entry.opponent else 0, entry.colour, entry.mark)
        for entry in card
    ]


def with_byes_ahead(record: Record, played: Mapping[int, Card], last_round: int) -> dict[int, Card]:
    def ahead(entrant: Entrant) -> Iterator[Entry]:
        for number in range(rounds.next_number(record), last_round + 1):
            kind = (
                "zero"
                if entrant.withdrawn
                else arrangements_of(record).requests.get(number, {}).get(entrant.id)
            )
            yield Entry(BYE_MARKS[kind] if kind else Mark.PENDING)

    return {id: [*card, *ahead(record.entrants[id])] for id, card in played.items()}
