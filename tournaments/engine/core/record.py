"""What has been decided in a tournament. Everything else is derived from this."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import ClassVar, Self, TypeVar

from tournaments.engine.core.fide_details import NO_FIDE_DETAILS, FideDetails
from tournaments.engine.core.graph import Qualifier, Side, Vacancy
from tournaments.engine.core.partnerships import entrants_in
from tournaments.engine.core.people import Person, club_key, in_clubs, parts_of
from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.go_grades import is_go_grade
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import PAIR
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.stages import StageSettings

Pair = tuple[int, int]
Score = tuple[int | float, int | float]  # ints, but for the halves of a team match
Lineup = Mapping[int, tuple[str, ...]]  # by team: the names of those who play one rubber
Rating = int | float  # a whole one is an int, so that it is written without decimals


@dataclass(frozen=True)
class Adjustment:
    points: float  # negative for a deduction
    reason: str
    stage: str = ""  # what starts the keys of the matches in whose table it counts


@dataclass(frozen=True)
class Entrant:
    name: str
    club: str = ""
    rating: Rating | None = None
    label: str = ""  # the first of its labels
    id: int = 0
    seed: int = 0
    withdrawn: bool = False
    more_labels: tuple[str, ...] = ()
    members: tuple[Person, ...] = ()  # its people, if they were given one by one
    fide_details: FideDetails = NO_FIDE_DETAILS
    flag: str = ""  # an ISO 3166 code
    badge: str = ""  # the name of an uploaded picture
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.label, *self.more_labels)))

    def with_labels(self, labels: Sequence[str]) -> Self:
        first, *more = labels or [""]
        return replace(self, label=first, more_labels=tuple(more))

    def without_labels_in(self, division: str) -> Self:
        """In 남복 A조, the label A조 says nothing. A go grade stays, for the pairing."""
        words = set(division.split())
        return self.with_labels(
            [each for each in self.labels if is_go_grade(each) or not set(each.split()) <= words]
        )

    @property
    def people(self) -> tuple[Person, ...]:
        """Without `members`, a name written "Kim / Lee" is two people."""
        return self.members or in_clubs(parts_of(self.name), self.club)

    @property
    def affiliation(self) -> str:
        return " · ".join(filter(None, (*self.labels, self.club)))

    @cached_property
    def club_keys(self) -> frozenset[str]:
        """The clubs that the draw keeps it apart from."""
        clubs = [person.club for person in self.people if person.club] or [self.club]
        return frozenset(club_key(club) for club in clubs if club)

    @cached_property
    def club_key(self) -> str:
        """One of its clubs, for the steps of a draw that spread one club for each entrant."""
        return min(self.club_keys, default="")


class _WithPartnerships(dict[int, Entrant]):
    """It lists only entrants, but can be asked for any side."""

    def __missing__(self, side: int) -> Entrant:
        if len(partners := entrants_in(side)) < 2:
            raise KeyError(side)
        return Entrant(PAIR.join(self[partner].name for partner in partners), id=side)


@dataclass(frozen=True)
class Result:
    """How a match ended, or how it stands. It holds `sides`, so that nobody else can inherit it."""

    sides: Pair
    winner: int | None = None  # None: a tie, both absent, or a penalty
    score: Score | None = None  # with `sets`, the sets won
    sets: tuple[Pair, ...] = ()
    penalties: Pair | None = None
    absent: tuple[int, ...] = ()
    retired: int | None = None
    by_withdrawal: bool = False
    penalised: tuple[int, ...] = ()  # in a chess game that nobody won, whoever scores as for a loss
    in_play: bool = False  # a series whose score so far wins it for nobody

    @property
    def is_tie(self) -> bool:
        return self.winner is None and not (self.absent or self.penalised or self.in_play)

    @property
    def gave_up(self) -> tuple[int, ...]:
        """Whoever was absent or retired."""
        return (self.retired,) if self.retired else self.absent

    def outcome(self, side: int) -> int:
        """1 won, 0 tied, −1 lost."""
        if self.winner is not None:
            return 1 if side == self.winner else -1
        return -1 if side in (*self.absent, *self.penalised) else 0

    def board_points(self, side: int) -> float:
        """1 won, ½ tied, 0 lost."""
        return (self.outcome(side) + 1) / 2


@dataclass(frozen=True)
class PlayerReport:
    """What one side says that the result is."""

    by: int  # the entrant whose link sent it
    result: Result


@dataclass(frozen=True)
class Booking:
    """A call to play."""

    court: int  # its id
    at: datetime
    sides: tuple[int, int] | None = None  # it lapses if others come to play the match


Official = str | int  # a name from the list, or an entrant of the match's division


@dataclass(frozen=True)
class Pin:
    """What the organiser has fixed about one match."""

    court: int | None = None  # its id
    at: datetime | None = None
    is_postponed: bool = False  # with no date
    official: Official | None = None

    @property
    def place(self) -> tuple[int | None, datetime | None, bool]:
        return self.court, self.at, self.is_postponed


@dataclass(frozen=True)
class DrawPiece:
    """Something that was drawn, paired or ruled. Each format brings the kinds that it needs."""

    kind: ClassVar[str]  # the name that it is stored under, which can never change
    rests_on_results: ClassVar[bool] = False  # if so, no earlier result can be undone under it
    follows_results: ClassVar[bool] = False  # a result can change it, so a scorer's undo may too

    def recast(self, who: Callable[[int], int]) -> Self:
        """With each entrant's place in the draw given to `who(entrant)`."""
        return self

    def succeeded(self, successors: Mapping[int, int]) -> Self:
        """After a correction has given these entrants' seats in its stage to others."""
        return self.recast(lambda entrant: successors.get(entrant, entrant))


Kind = TypeVar("Kind", bound=DrawPiece)

NO_ONE = 0  # holds a qualifier's slot for which everyone had withdrawn


@dataclass(frozen=True)
class Settings:
    name: str
    format: str
    options: Options = field(default_factory=Options)
    time_zone: str = "UTC"
    details: Details = field(default_factory=Details)
    stages: tuple[StageSettings, ...] = ()  # unless its format says what they are


@dataclass(frozen=True)
class Record:
    settings: Settings
    entrants: Mapping[int, Entrant]
    draw: Mapping[str, DrawPiece] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)  # by match key
    results: Mapping[str, Result] = field(default_factory=dict)  # by match key
    ended: Mapping[str, datetime] = field(default_factory=dict)  # when each result came in
    qualifiers: Mapping[str, int] = field(default_factory=dict)  # who was confirmed into each place
    pins: Mapping[str, Pin] = field(default_factory=dict)  # by match key
    calls: Mapping[str, Booking] = field(default_factory=dict)  # by match key
    lineups: Mapping[str, Lineup] = field(default_factory=dict)  # by rubber key
    # By match key: at most one from each side, until both agree or a scorer decides.
    reports: Mapping[str, tuple[PlayerReport, ...]] = field(default_factory=dict)

    @property
    def options(self) -> Options:
        return self.settings.options

    @property
    def key_prefix(self) -> str:
        """What starts the keys of the matches that are drawn into it."""
        return ""

    def whole(self) -> "Record":
        """The division's record, even if this is one stage's view of it."""
        return self

    def piece(self, key: str, kind: type[Kind]) -> Kind | None:
        piece = self.draw.get(key)
        return piece if isinstance(piece, kind) else None

    def drawn(self, key: str, kind: type[Kind]) -> Kind:
        """A piece that the format's draw always makes."""
        piece = self.draw[key]
        assert isinstance(piece, kind)
        return piece

    def holder_of(self, place: Qualifier) -> Side:
        holder = self.qualifiers.get(place.key, Vacancy.UNKNOWN)
        return Vacancy.NOBODY if holder == NO_ONE else holder

    @cached_property
    def shown(self) -> Mapping[int, Entrant]:
        """The entrants as people read them: namesakes carry their club, or else their seed."""
        names = Counter(entrant.name for entrant in self.entrants.values())
        alike = Counter((entrant.name, entrant.club) for entrant in self.entrants.values())

        def told_apart(entrant: Entrant) -> Entrant:
            if names[entrant.name] == 1 or not entrant.name:
                return entrant
            if entrant.club and alike[entrant.name, entrant.club] == 1:
                return replace(entrant, name=f"{entrant.name} ({entrant.club})", club="")
            return replace(entrant, name=f"{entrant.name} (#{entrant.seed})")

        return _WithPartnerships({entrant.id: told_apart(entrant) for entrant in self.by_seed()})

    def by_seed(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=lambda entrant: entrant.seed)

    def entrant(self, entrant_id: int) -> Entrant:
        if entrant_id not in self.entrants:
            raise NotFound("This tournament has no entrant {id}.", id=entrant_id)
        return self.entrants[entrant_id]

    def names(self, entrants: Iterable[int]) -> Phrase:
        return Joined.few([self.shown[entrant].name for entrant in entrants], 4)

    def have_played(self) -> set[int]:
        sides = {side for result in self.results.values() for side in result.sides}
        return {entrant for side in sides for entrant in entrants_in(side)}

    def with_entrant(self, entrant: Entrant) -> Self:
        return replace(self, entrants={**self.entrants, entrant.id: entrant})

    def with_piece(self, key: str, piece: DrawPiece) -> Self:
        return self.with_pieces({key: piece})

    def with_pieces(self, pieces: Mapping[str, DrawPiece]) -> Self:
        return replace(self, draw={**self.draw, **pieces})

    def with_options(self, options: Options) -> Self:
        return replace(self, settings=replace(self.settings, options=options))

    def with_result(self, key: str, result: Result) -> Self:
        return replace(self, results={**self.results, key: result})

    def with_reports(self, key: str, reports: Sequence[PlayerReport]) -> Self:
        others = {other: each for other, each in self.reports.items() if other != key}
        return replace(self, reports={**others, key: tuple(reports)} if reports else others)

    def without_result(self, key: str) -> Self:
        return replace(self, results={k: v for k, v in self.results.items() if k != key})
