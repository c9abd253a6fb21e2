"""A whole event on paper: several booklets that are printed as one document."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import get_language

from tournaments.engine import limits, wording
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.models import Event, Place
from tournaments.printing.documents import people, prizes, timetables
from tournaments.printing.jobs.bundle import Bundle
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.job import last_change, masthead_of, tournament_job
from tournaments.printing.jobs.ranges import chosen_of, refuse_too_many
from tournaments.printing.layout.booklet import PAPERS, Booklet, Notes
from tournaments.printing.layout.sheet import Sheet
from tournaments.printing.pdf import font
from tournaments.runtime.language import say
from tournaments.services.storage import seasons
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot

_NIGHTS_ON_PAPER = 6


class PackDocument(NamedTuple):
    title: Phrase
    pieces: tuple[str, ...]
    has_styles: bool = False
    most_sheets: int = limits.PACK_SHEETS


def has_too_many_slips(hall: Hall) -> bool:
    """They would be most of the pack, and of the wait for it."""
    unplayed = sum(not m.is_over for each in hall.snapshots for m in each.state.matches.values())
    return unplayed > limits.SLIPS_IN_A_PACK


def documents_for(hall: Hall) -> dict[str, PackDocument]:
    """The first is the default."""
    has_times = hall.timetable is not None and any(times.starts for times in hall.timetable.times)
    has_slips = any(not m.is_over for each in hall.snapshots for m in each.state.matches.values())
    for_the_wall = ("by-time", "draws", "by-entrant") if has_times else ("draws", "people")
    with_slips = has_slips and not has_too_many_slips(hall)
    everything = (*for_the_wall, "slips") if with_slips else for_the_wall
    documents = {
        "pack": PackDocument(Phrase("Everything"), everything, has_styles=True),
        "draws": PackDocument(Phrase("The draws"), ("draws",), has_styles=True),
        "people": PackDocument(Phrase("Check-in list"), ("people",)),
    }
    if has_times:
        documents |= {
            key: PackDocument(title, (key,))
            for key, (title, _) in timetables.kinds_for(hall.required_timetable()).items()
        }
    if has_slips:
        documents["slips"] = PackDocument(
            Phrase("Score slips"), ("slips",), most_sheets=2 * limits.SLIP_SHEETS
        )
    if hall.snapshots:
        documents["standings"] = PackDocument(Phrase("Standings"), ("standings",))
        documents["prizes"] = PackDocument(Phrase("Prizes"), ("prizes",))
    if hall.event.is_a_season:
        return {"season": PackDocument(Phrase("Season table"), ("season",)), **documents}
    return documents


@dataclass(frozen=True)
class Pack(Bundle):
    event: Event
    hall: Hall
    choices: Choices
    site: str | None  # where phones reach this server, for the QR codes

    @cached_property
    def document(self) -> PackDocument:
        offered = documents_for(self.hall)
        key = self.choices.document or next(iter(offered))
        if key not in offered:
            raise Refused("This event prints these documents: {known}.", known=", ".join(offered))
        return offered[key]

    @property
    def title(self) -> str:
        return say(wording.event_title(self.event.name))

    @property
    def most_sheets(self) -> int:
        return self.document.most_sheets

    @property
    def identity(self) -> tuple[Hashable, Hashable]:
        return (self.event.pk, self.choices, self.site, get_language()), self.event.edition

    @cached_property
    def _promised(self) -> list[tuple[Booklet, int]]:
        """Every sheet, as its booklet and its number there."""
        pieces = [piece for name in self.document.pieces for piece in self._pieces(name)]
        pieces = pieces or [
            self._of_the_event(lambda booklet: people.check_in_list(booklet, self.hall.event))
        ]
        return [(piece, number + 1) for piece in pieces for number in range(piece.count)]

    def _pieces(self, name: str) -> Iterator[Booklet]:
        hall = self.hall
        if name in timetables.KINDS and (table := hall.timetable):
            _, fill = timetables.KINDS[name]
            yield self._of_the_event(lambda booklet: fill(booklet, table, hall.zone, hall.clock))
        elif name == "people":
            yield self._of_the_event(lambda booklet: people.check_in_list(booklet, hall.event))
        elif name == "prizes":
            yield self._of_the_event(lambda booklet: prizes.prize_sheets(booklet, hall.prizes))
        elif name == "season":
            ranked = seasons.read(self.event).described(_NIGHTS_ON_PAPER)
            yield self._of_the_event(lambda booklet: prizes.season_sheets(booklet, ranked))
        elif name == "draws":
            yield from map(self._draw_or_entries, hall.event.in_order)
        else:
            for snapshot in hall.snapshots:
                if name != "slips" or not all(m.is_over for m in snapshot.state.matches.values()):
                    # An order sheet has the boxes of all its rubbers' slips.
                    has_orders = name == "slips" and snapshot.state.record.options.rubbers
                    yield self._of_a_division(snapshot, "orders" if has_orders else name)

    def _draw_or_entries(self, key: str) -> Booklet:
        if snapshot := self.hall.snapshot_of(key):
            return self._of_a_division(snapshot, "")
        return self._of_the_event(lambda booklet: people.entry_list(booklet, self.hall.event, key))

    def _of_a_division(self, snapshot: Snapshot, document: str) -> Booklet:
        choices = replace(self.choices, document=document, sheets=None)
        job = tournament_job(snapshot, choices, self._address(snapshot.division), self.hall)
        return job.booklet

    def _of_the_event(self, fill: Callable[[Booklet], None]) -> Booklet:
        event = self.event
        masthead = masthead_of(
            event,
            self.title,
            [last_change(event, self.hall)],
            self._address(event),
        )
        notes = Notes(own_official=self.choices.official)
        booklet = Booklet(PAPERS[self.choices.paper], font.typeface(), say, masthead, notes)
        fill(booklet)
        return booklet

    def _address(self, place: Place) -> str | None:
        return self.site + place.get_absolute_url() if self.site else None

    @property
    def numbers(self) -> range:
        return chosen_of(len(self._promised), self.choices.sheets)

    def sheets(self, at_most: int | None = None) -> Iterator[Sheet]:
        numbers = self.numbers[:at_most]
        refuse_too_many(numbers, self.most_sheets)
        return map(self._sheet, numbers)

    def _sheet(self, number: int) -> Sheet:
        booklet, own_number = self._promised[number - 1]
        return booklet.sheet(own_number, page=(number, len(self._promised)))
