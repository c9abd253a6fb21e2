"""A snapshot as a whole file. Its pages are bound once for each change, whoever asks."""

from base64 import b64encode
from collections.abc import Callable
from datetime import datetime
from hashlib import sha256

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from tournaments.engine import limits
from tournaments.engine.language import dates
from tournaments.engine.language.errors import TooLarge
from tournaments.engine.language.phrases import Joined
from tournaments.models import Event, Place
from tournaments.runtime.cache import Cache
from tournaments.services.storage import halls
from tournaments.web.frame.page import title_of
from tournaments.web.offline import assets
from tournaments.web.offline.binding import Bound, bound
from tournaments.web.offline.contents import contents_of

MOST_MATCHES = 8_000  # in an event's. More would take too long to make, and to open on a phone

# In characters.
cache = Cache[Bound](48 * limits.MEGABYTE, lambda made: sum(map(len, vars(made).values())))


def document(place: Place, taken_at: datetime, before_the_work: Callable[[], None]) -> str:
    """`before_the_work` is called unless the pages are at hand, and may refuse."""

    def bind(_previous: Bound | None) -> Bound:
        before_the_work()
        if isinstance(place, Event) and not place.is_a_season:
            _check_size(place)
        return bound(place, contents_of(place))

    # Estimates follow the clock. Nothing else does.
    minute = halls.next_minute() if place.event.plan else None
    edition = place.edition, place.event.edition, minute
    made = cache.fetch((place.get_absolute_url(), get_language()), edition, bind)
    script = assets.script()
    context = {
        **vars(made),
        "title": title_of(place),
        "taken_at": taken_at.isoformat(timespec="minutes"),
        "when": Joined([dates.days(taken_at.date()), f"{taken_at:%H:%M %Z}"], ", "),
        "script": SafeString(script),
        "script_digest": b64encode(sha256(script.encode()).digest()).decode(),
    }
    return render_to_string("offline/document.html", context)


def _check_size(event: Event) -> None:
    drawn = halls.event_hall(event).snapshots
    if sum(len(snapshot.state.with_rubbers) for snapshot in drawn) > MOST_MATCHES:
        raise TooLarge(
            "This event is too large for one file. Take a snapshot of each division instead."
        )
