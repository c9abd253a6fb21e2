"""The organiser's word on ties that no tie-break separates."""

from dataclasses import dataclass
from typing import ClassVar

from tournaments.engine.core.record import DrawPiece, Record
from tournaments.engine.language.phrases import Joined, Phrase


@dataclass(frozen=True)
class Ruling:
    order: tuple[int, ...]
    note: str = ""
    by_lots: bool = False

    @property
    def grounds(self) -> Phrase:
        how = Phrase("lots") if self.by_lots else Phrase("the organiser’s decision")
        return Joined([how, f"({self.note})"], " ") if self.note else how


@dataclass(frozen=True)
class Rulings(DrawPiece):
    kind = "rulings"
    KEY: ClassVar[str] = "rulings"

    made: tuple[Ruling, ...]


def rulings_of(record: Record) -> tuple[Ruling, ...]:
    piece = record.piece(Rulings.KEY, Rulings)
    return piece.made if piece else ()


def with_ruling(record: Record, ruling: Ruling) -> Record:
    return record.with_piece(Rulings.KEY, Rulings((*rulings_of(record), ruling)))
