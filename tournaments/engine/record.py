"""What has been decided in a tournament. Everything else is derived from this."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal, Self

from tournaments.engine.courts.timing import Timing
from tournaments.engine.errors import NotFound
from tournaments.engine.options import Options
from tournaments.engine.people import Person, club_key, in_clubs, parts_of
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.swiss.stages import Arrangements, Dossier, SwissRound, round_key

Pair = tuple[int, int]
Rating = int | float  # a whole one is an int, so that it is written without decimals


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

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.label, *self.more_labels)))

    def with_labels(self, labels: Sequence[str]) -> Self:
        first, *more = labels or [""]
        return replace(self, label=first, more_labels=tuple(more))

    @property
    def people(self) -> tuple[Person, ...]:
        """Without `members`, a name written "Kim / Lee" is two people."""
        return self.members or in_clubs(parts_of(self.name), self.club)

    @property
    def affiliation(self) -> str:
        return " · ".join(filter(None, (*self.labels, self.club)))

    @cached_property
    def club_keys(self) -> frozenset[str]:
        """The clubs that the draw keeps it apart from.

        Only `members` give several. Splitting `club` would change the draw that a code gives.
        """
        clubs = [member.club for member in self.members if member.club] or [self.club]
        return frozenset(club_key(club) for club in clubs if club)

    @cached_property
    def club_key(self) -> str:
        """One of its clubs, for the steps of a draw that spread one club for each entrant."""
        return min(self.club_keys, default="")


@dataclass(frozen=True)
class Result:
    """How a match ended. It holds `sides`, so that nobody else can inherit it."""

    sides: Pair
    winner: int | None = None  # None: a tie, both absent, or a penalty
    score: Pair | None = None  # with `sets`, the sets won
    sets: tuple[Pair, ...] = ()
    penalties: Pair | None = None
    absent: tuple[int, ...] = ()
    retired: int | None = None
    by_withdrawal: bool = False
    penalised: tuple[int, ...] = ()  # in a chess game that nobody won, whoever scores as for a loss

    @property
    def is_tie(self) -> bool:
        return self.winner is None and not (self.absent or self.penalised)

    def outcome(self, side: int) -> int:
        """1 won, 0 tied, −1 lost."""
        if self.winner is not None:
            return 1 if side == self.winner else -1
        return -1 if side in (*self.absent, *self.penalised) else 0


@dataclass(frozen=True)
class Bracket:
    """A bracket as drawn, from top to bottom. None is a bye."""

    slots: tuple[int | None, ...]
    kind: Literal["bracket"] = "bracket"

    def recast(self, who: Callable[[int], int]) -> Self:
        return replace(self, slots=tuple(slot and who(slot) for slot in self.slots))


@dataclass(frozen=True)
class Group:
    """A round robin. A member's position decides their place in the order of play."""

    members: tuple[int, ...]
    late: int = 0  # how many, at the end, joined after the order of play was fixed
    voided: tuple[int, ...] = ()  # those who withdrew and whose results do not count
    is_confirmed: bool = False  # its qualifiers are in the knockout
    kind: Literal["group"] = "group"

    def recast(self, who: Callable[[int], int]) -> Self:
        return replace(self, members=tuple(map(who, self.members)))


def group_name(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    return (group_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def group_key(name: str | None) -> str:
    """The one group of a plain round robin has no name."""
    return f"group-{name or ''}"


@dataclass(frozen=True)
class Ruling:
    """The organiser's order for entrants whom no tie-break separates."""

    order: tuple[int, ...]
    note: str = ""
    by_lots: bool = False

    @property
    def grounds(self) -> Phrase:
        how = Phrase("lots") if self.by_lots else Phrase("the organiser’s decision")
        return Joined([how, f"({self.note})"], " ") if self.note else how


@dataclass(frozen=True)
class Rulings:
    KEY: ClassVar[str] = "rulings"

    made: tuple[Ruling, ...]
    kind: Literal["rulings"] = "rulings"

    def recast(self, who: Callable[[int], int]) -> Self:
        return self


@dataclass(frozen=True)
class Exchanges:
    """Pairs of groups whose winners took each other's place in the knockout."""

    KEY: ClassVar[str] = "exchanges"

    pairs: tuple[tuple[str, str], ...]
    kind: Literal["exchanges"] = "exchanges"

    def recast(self, who: Callable[[int], int]) -> Self:
        return self


Stage = Bracket | Group | Rulings | Exchanges | SwissRound | Arrangements | Dossier


@dataclass(frozen=True)
class Settings:
    name: str
    format: str
    options: Options = field(default_factory=Options)
    time_zone: str = "UTC"


@dataclass(frozen=True)
class Record:
    settings: Settings
    entrants: Mapping[int, Entrant]
    stages: Mapping[str, Stage] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)  # by match key
    results: Mapping[str, Result] = field(default_factory=dict)  # by match key
    timing: Timing = field(default_factory=Timing)

    @property
    def options(self) -> Options:
        return self.settings.options

    @cached_property
    def groups(self) -> dict[str | None, Group]:
        keys = sorted(self.stages, key=lambda key: (len(key), key))
        found = ((key.removeprefix(group_key(None)), self.stages[key]) for key in keys)
        return {name or None: stage for name, stage in found if isinstance(stage, Group)}

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        stage = self.stages.get(Rulings.KEY)
        return stage.made if isinstance(stage, Rulings) else ()

    @property
    def exchanges(self) -> tuple[tuple[str, str], ...]:
        stage = self.stages.get(Exchanges.KEY)
        return stage.pairs if isinstance(stage, Exchanges) else ()

    @cached_property
    def swiss_rounds(self) -> list[SwissRound]:
        """In order. Only the last can still be a draft."""
        stages = (self.stages.get(round_key(number + 1)) for number in range(len(self.stages)))
        return [stage for stage in stages if isinstance(stage, SwissRound)]

    @property
    def published_rounds(self) -> list[SwissRound]:
        return [round for round in self.swiss_rounds if round.is_published]

    @property
    def arrangements(self) -> Arrangements:
        stage = self.stages.get(Arrangements.KEY)
        return stage if isinstance(stage, Arrangements) else Arrangements()

    @property
    def dossier(self) -> Dossier:
        stage = self.stages.get(Dossier.KEY)
        return stage if isinstance(stage, Dossier) else Dossier()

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

        return {entrant.id: told_apart(entrant) for entrant in self.by_seed()}

    def by_seed(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=lambda entrant: entrant.seed)

    def entrant(self, entrant_id: int) -> Entrant:
        if entrant_id not in self.entrants:
            raise NotFound("This tournament has no entrant {id}.", id=entrant_id)
        return self.entrants[entrant_id]

    def names(self, entrants: Iterable[int]) -> Phrase:
        return Joined.few([self.shown[entrant].name for entrant in entrants], 4)

    def have_played(self) -> set[int]:
        return {side for result in self.results.values() for side in result.sides}

    def with_entrant(self, entrant: Entrant) -> Self:
        return replace(self, entrants={**self.entrants, entrant.id: entrant})

    def with_stage(self, key: str, stage: Stage) -> Self:
        return replace(self, stages={**self.stages, key: stage})

    def with_options(self, options: Options) -> Self:
        return replace(self, settings=replace(self.settings, options=options))

    def with_result(self, key: str, result: Result) -> Self:
        return replace(self, results={**self.results, key: result})

    def without_result(self, key: str) -> Self:
        return replace(self, results={k: v for k, v in self.results.items() if k != key})
