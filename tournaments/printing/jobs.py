"""One thing to print: a document, its paper and what the head and foot say."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tournaments.engine import limits, wording
from tournaments.engine.details import facts
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.options import Options
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant, Settings
from tournaments.engine.setup import check_entrant_count, start, was_drawn
from tournaments.engine.state import State
from tournaments.exchange.logo import Logo
from tournaments.layout.booklet import PAPERS, Booklet, Notes
from tournaments.layout.masthead import Masthead
from tournaments.layout.sheet import Sheet
from tournaments.printing import font
from tournaments.printing.catalogue import Document, documents_for
from tournaments.printing.choices import Choices
from tournaments.printing.html import order_for, sheets_as_html
from tournaments.printing.order import Order
from tournaments.runtime.language import say
from tournaments.services import heading
from tournaments.services.halls import Hall, hall_of
from tournaments.services.store import Snapshot


class TooLong(Refused):
    code = "too_long"
    ranges: list[range]  # of sheets, which together are the document


@dataclass(frozen=True)
class Job:
    state: State
    choices: Choices
    masthead: Masthead
    hall: Hall | None = None
    notes: Notes = field(default_factory=Notes)
    logo: Logo | None = None
    is_for_a_chat: bool = False

    @cached_property
    def document(self) -> Document:
        offered = documents_for(self.state, self.hall)
        key = self.choices.document or next(iter(offered))
        if key not in offered:
            raise Refused(
                "This tournament prints these documents: {known}.", known=", ".join(offered)
            )
        return offered[key]

    @property
    def is_one_picture(self) -> bool:
        is_small_enough = len(self.state.entrants) <= limits.IN_ONE_PICTURE
        return self.is_for_a_chat and self.document.for_a_chat is not None and is_small_enough

    @cached_property
    def booklet(self) -> Booklet:
        choices = self.choices
        notes = replace(
            self.notes,
            style=choices.style,
            is_boxed=choices.is_boxed,
            poster_size=choices.poster_size,
        )
        booklet = Booklet(PAPERS[choices.paper], font.typeface(), say, self.masthead, notes)
        fill = (self.is_one_picture and self.document.for_a_chat) or self.document.fill
        fill(booklet, self.state)
        return booklet

    @property
    def numbers(self) -> range:
        """Of the sheets that were asked for."""
        count, chosen = self.booklet.count, self.choices.sheets
        if chosen is None or self.is_one_picture:
            return range(1, count + 1)
        if chosen.start > count:
            raise Refused("This document ends with sheet {count}.", count=count)
        return range(chosen.start, min(chosen.stop, count + 1))

    def sheets(self, at_most: int | None = None) -> list[Sheet]:
        numbers, most = self.numbers[:at_most], self.document.most_sheets
        if len(numbers) > most:
            refusal = TooLong(
                "This would be {count} sheets, and the limit is {limit} at a time. "
                "Print it in parts, beginning with sheets {first}-{last}.",
                count=len(numbers),
                limit=most,
                first=numbers[0],
                last=numbers[most - 1],
            )
            refusal.ranges = [
                numbers[start : start + most] for start in range(0, len(numbers), most)
            ]
            raise refusal
        return [self.booklet.sheet(number) for number in numbers]

    def html(self, logo_url: str = "", at_most: int | None = None, **extra: object) -> str:
        paper, title = self.choices.paper, self.masthead.title
        return sheets_as_html(self.sheets(at_most), paper, title, logo_url, **extra)

    def order(self) -> Order:
        sheets = self.sheets(limits.SHEETS_A_PICTURE if self.is_for_a_chat else None)
        paper = None if self.is_one_picture else self.choices.paper
        return order_for(sheets, paper, self.masthead.title, self.logo.png if self.logo else None)


def tournament_job(snapshot: Snapshot, choices: Choices, address: str | None) -> Job:
    tournament, state = snapshot.tournament, snapshot.state
    hall, logo = hall_of(snapshot), heading.logo_of(tournament)
    changed = tournament.changed_at.astimezone(hall.zone)
    notes = [Phrase("Last change {time}", time=changed.strftime("%Y-%m-%d %H:%M %Z"))]
    if was_drawn(state.record):
        notes.append(Phrase("Draw code {code}", code=state.record.options.draw_code))
    if choices.without_results:
        state = _with_entrants(state, withdrawn=False)
    title = Joined(
        filter(None, [tournament.event and tournament.event.name, wording.title(tournament.name)]),
        " · ",
    )
    if tournament.event and choices.document in ("by-court", "by-entrant"):
        title = Joined([wording.title(tournament.event.name)])
    masthead = Masthead(
        say(title),
        say(Joined(notes, " · ")),
        address,
        facts=say(Joined(heading.facts_of(tournament), " · ")),
        notice=state.record.settings.details.notice,
        logo_shape=logo.shape if logo else None,
    )
    whens = hall.whens(tournament, state.matches)
    return Job(
        state, choices, masthead, hall, Notes(short_name=tournament.short_name, whens=whens), logo
    )


def draft_job(state: State, choices: Choices) -> Job:
    """A draw that is not stored, and has no address or history yet."""
    settings = state.record.settings
    code = Phrase("Draw code {code}", code=settings.options.draw_code)
    masthead = Masthead(
        settings.name,
        say(code) if was_drawn(state.record) else "",
        facts=say(Joined(facts(settings.details), " · ")),
        notice=settings.details.notice,
    )
    return Job(state, choices, masthead)


def blank_job(title: str, entrants: int, options: Options, choices: Choices) -> Job:
    """A bracket to fill in by pen."""
    check_entrant_count(entrants)
    state = start(Settings(title, "knockout", options), [Entrant("-")] * entrants)
    return Job(_with_entrants(state, name=""), choices, Masthead(state.record.settings.name))


def _with_entrants(state: State, **changes: Any) -> State:
    """The tournament before any result, with every entrant changed alike."""
    entrants = {key: replace(entrant, **changes) for key, entrant in state.entrants.items()}
    return state_of(replace(state.record, entrants=entrants, results={}, qualifiers={}))
