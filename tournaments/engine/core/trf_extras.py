"""What an imported chess report said beyond its games, kept to be written out again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from tournaments.engine.core.fide_details import NO_FIDE_DETAILS, FideDetails
from tournaments.engine.core.record import DrawPiece, Record


@dataclass(frozen=True)
class TeamPlayer:
    """What a report says of one of a team's players. A roster holds only their name."""

    rank: int  # the start rank
    team: int  # 0 for a player whom the file puts in no team
    name: str
    rating: int | None = None
    fide_details: FideDetails = NO_FIDE_DETAILS
    place: int | None = None


@dataclass(frozen=True)
class TrfExtras(DrawPiece):
    kind = "dossier"
    KEY: ClassVar[str] = "dossier"

    # The code and the text of each line. Where one names players, it does so by their ids.
    headers: tuple[tuple[str, str], ...] = ()
    # Only in tournaments that were stored before entrants had particulars of their own.
    players: Mapping[int, FideDetails] = field(default_factory=dict)
    unrated: tuple[tuple[int, int], ...] = ()  # a round and a player: in a team, their start rank
    unknown_tiebreaks: tuple[str, ...] = ()
    awarded: Mapping[int, float] = field(default_factory=dict)  # points beyond those of the games
    guessed_rounds: int | None = None
    places: Mapping[int, int] = field(default_factory=dict)  # if Daejin cannot work them out
    # Digests of the tournament as it was opened, which show what still is as the file had it.
    pairings: str = ""
    table: str = ""
    team_players: tuple[TeamPlayer, ...] = ()
    nicknames: Mapping[int, str] = field(default_factory=dict)  # by team
    # Games whose colours did not alternate down the boards: the round, White's rank and Black's.
    other_colours: tuple[tuple[int, int, int], ...] = ()
    other_totals: tuple[int, ...] = ()  # teams whose points in the file are not those here
    guessed_bye: str = ""  # what the pairing's bye was taken to score as

    @property
    def is_sound(self) -> bool:
        ranks = [player.rank for player in self.team_players]
        figures = [n for player in self.team_players for n in (player.rating, player.place) if n]
        return (
            all(abs(points) < 1000 for points in self.awarded.values())
            and all(0 < number < 10_000 for number in (*self.places.values(), *ranks, *figures))
            and len(set(ranks)) == len(ranks)
        )


def trf_extras_of(record: Record) -> TrfExtras:
    return record.piece(TrfExtras.KEY, TrfExtras) or TrfExtras()
