"""What people have typed that can end up on paper."""

import re
from collections.abc import Iterator

from tournaments.engine.core.record import Settings
from tournaments.engine.core.state import State
from tournaments.engine.event.record import EventSettings
from tournaments.printing.pdf import font

_SURELY_IN_THE_FONT = re.compile("[ -~가-힣]")


def texts_of(state: State) -> Iterator[str]:
    yield from _of_the_heading(state.record.settings)
    for entrant in state.record.by_seed():
        yield from (entrant.name, entrant.club, *entrant.labels)
        yield from (text for member in entrant.members for text in (member.name, member.club))
    for about in (match.rubber for match in state.on_courts.values() if match.rubber):
        yield from (name for names in about.players for name in names)


def texts_of_an_event(settings: EventSettings) -> Iterator[str]:
    yield from _of_the_heading(settings)
    style = settings.prizes.certificates
    yield from (style.title, style.issuer, style.serial_prefix, *style.citation.splitlines())


def _of_the_heading(settings: Settings | EventSettings) -> Iterator[str]:
    details = settings.details
    yield from (settings.name, details.venue, details.host, *details.notice.splitlines())


def needs_other_fonts(state: State) -> bool:
    """Quick enough for every keystroke in the maker, since most lists need no look at the font."""
    others = set(_SURELY_IN_THE_FONT.sub("", "".join(texts_of(state))))
    return bool(others) and not others <= font.advances().keys()
