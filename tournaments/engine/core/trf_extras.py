"""What an imported chess report said beyond its games, kept to be written out again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from tournaments.engine.core.fide_details import FideDetails
from tournaments.engine.core.record import DrawPiece, Record


@dataclass(frozen=True)
class TrfExtras(DrawPiece):
    kind = "dossier"
    KEY: ClassVar[str] = "dossier"

    # The code and the text of each line. Where one names players, it does so by their ids.
    headers: tuple[tuple[str, str], ...] = ()
    # Only in tournaments that were stored before entrants had particulars of their own.
    players: Mapping[int, FideDetails] = field(default_factory=dict)
    unrated: tuple[tuple[int, int], ...] = ()  # a round and a player
    unknown_tiebreaks: tuple[str, ...] = ()
    awarded: Mapping[int, float] = field(default_factory=dict)  # points beyond those of the games
    guessed_rounds: int | None = None
    places: Mapping[int, int] = field(default_factory=dict)  # if Daejin cannot work them out
    # Digests of the tournament as it was opened, which show what still is as the file had it.
    pairings: str = ""
    table: str = ""

    @property
    def is_sound(self) -> bool:
        return all(abs(points) < 1000 for points in self.awarded.values()) and all(
            0 < place < 10_000 for place in self.places.values()
        )


def trf_extras_of(record: Record) -> TrfExtras:
    return record.piece(TrfExtras.KEY, TrfExtras) or TrfExtras()
