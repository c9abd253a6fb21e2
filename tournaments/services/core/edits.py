"""What a service is given, what it hands to `write`, and what it gets back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.db import transaction

from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.event.record import EventRecord
from tournaments.engine.qualifying.moves import Move
from tournaments.engine.scheduling.times import FormerTimes
from tournaments.models import Change, Division, Event, Place
from tournaments.services.core.actions import Action
from tournaments.services.storage import finding, halls, store
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot

Details = Mapping[str, object]


@dataclass(frozen=True)
class Locked:
    """An event or a division while nobody else can change it. Only what is asked for is loaded."""

    place: Place

    @classmethod
    def at(cls, place: Place) -> "Locked":
        """Inside a transaction, and until that ends."""
        return cls(finding.lock(place))

    @property
    def is_a_division(self) -> bool:
        return isinstance(self.place, Division)

    @cached_property
    def snapshot(self) -> Snapshot:
        assert isinstance(self.place, Division)
        return replace(store.load(self.place), division=self.place)

    @property
    def state(self) -> State:
        return self.snapshot.state

    @cached_property
    def event(self) -> EventRecord:
        return store.record_of(self.place.event)

    @property
    def own_record(self) -> Record | EventRecord:
        """For what both have, such as a heading."""
        return self.state.record if self.is_a_division else self.event

    @cached_property
    def hall(self) -> Hall:
        return halls.event_hall(self.place.event)


@contextmanager
def locked(place: Place) -> Iterator[Locked]:
    """For a view that compares a form with what is stored. Nobody else writes until it ends."""
    with transaction.atomic():
        yield Locked.at(place)


@dataclass(frozen=True)
class Edit:
    """What a service wants a record to become, and how the history should put it."""

    record: Record | EventRecord
    action: Action
    details: Details = field(default_factory=dict)
    can_be_undone: bool = True
    undoes: Change | None = None
    plans_afresh: bool = False  # every match that has not begun
    restores: FormerTimes = field(default_factory=dict)

    # Beside a division's record.
    event: EventRecord | None = None
    may_clear: Collection[str] = ()  # keys of the matches whose results it may clear unasked
    clears: Sequence[Match] = ()  # those whose results it removes, which must be asked about
    replaces: Match | None = None  # one that someone else has changed, and that must be shown first

    # Beside an event's.
    draws: Mapping[str, State] = field(default_factory=dict)  # new ones, by division
    joining: Sequence[Hall] = ()  # of the lone tournaments that come in
    leaves_times: bool = False  # nothing is planned again


@dataclass(frozen=True)
class Outcome:
    place: Place
    change: Change | None = None  # None: it was already so
    changed: Sequence[Match] = ()  # those whose sides or result now differ
    is_results_only: bool = False
    moves: Sequence[Move] = ()

    @property
    def event(self) -> Event:
        return self.place.event

    @property
    def snapshot(self) -> Snapshot:
        assert isinstance(self.place, Division)
        return store.load(self.place)
