"""One thing to print: a document, its paper and what the head and foot say."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from tournaments.engine import wording
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.options import Options
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant, Settings
from tournaments.engine.setup import check_entrant_count, start, was_drawn
from tournaments.engine.state import State
from tournaments.layout.booklet import PAPERS, Booklet, Masthead, Notes
from tournaments.layout.sheet import Sheet
from tournaments.printing import font
from tournaments.printing.catalogue import documents_for
from tournaments.printing.html import sheets_as_html
from tournaments.runtime.language import say
from tournaments.services.halls import Hall, hall_of
from tournaments.services.store import Snapshot


@dataclass(frozen=True)
class Choices:
    document: str = ""  # the default one
    paper: str = "a4"
    without_results: bool = False
    two_sided: bool = False

    @classmethod
    def from_query(cls, query: Mapping[str, Any]) -> Self:
        paper = query.get("paper", "").lower() or "a4"
        if paper not in PAPERS:
            raise Refused("Choose one of these papers: {known}.", known=", ".join(PAPERS))
        return cls(
            query.get("document", ""), paper, bool(query.get("blank")), bool(query.get("two_sided"))
        )


@dataclass(frozen=True)
class Job:
    state: State
    choices: Choices
    masthead: Masthead
    hall: Hall | None = None
    notes: Notes = field(default_factory=Notes)

    def sheets(self) -> list[Sheet]:
        offered = documents_for(self.state, self.hall)
        key = self.choices.document or next(iter(offered))
        if key not in offered:
            raise Refused(
                "This tournament prints these documents: {known}.", known=", ".join(offered)
            )
        booklet = Booklet(
            PAPERS[self.choices.paper],
            font.typeface(),
            say,
            self.masthead,
            replace(self.notes, two_sided=self.choices.two_sided),
        )
        offered[key].fill(booklet, self.state)
        return booklet.finish()

    def html(self, **extra: object) -> str:
        return sheets_as_html(self.sheets(), self.choices.paper, self.masthead.title, **extra)


def tournament_job(snapshot: Snapshot, choices: Choices, address: str | None) -> Job:
    tournament, state = snapshot.tournament, snapshot.state
    hall = hall_of(snapshot)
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
    masthead = Masthead(say(title), say(Joined(notes, " · ")), address)
    return Job(
        state,
        choices,
        masthead,
        hall,
        Notes(short_name=tournament.short_name, whens=hall.whens(tournament, state.matches)),
    )


def draft_job(state: State, choices: Choices) -> Job:
    """A draw that is still in the maker, and has no address or history yet."""
    code = Phrase("Draw code {code}", code=state.record.options.draw_code)
    note = say(code) if was_drawn(state.record) else ""
    return Job(state, choices, Masthead(state.record.settings.name, note))


def blank_job(title: str, entrants: int, options: Options, choices: Choices) -> Job:
    """A bracket to fill in by pen."""
    check_entrant_count(entrants)
    state = start(Settings(title, "knockout", options), [Entrant("-")] * entrants)
    return Job(_with_entrants(state, name=""), choices, Masthead(state.record.settings.name))


def _with_entrants(state: State, **changes: Any) -> State:
    """The tournament before any result, with every entrant changed alike."""
    entrants = {key: replace(entrant, **changes) for key, entrant in state.entrants.items()}
    return state_of(replace(state.record, entrants=entrants, results={}, qualifiers={}))
