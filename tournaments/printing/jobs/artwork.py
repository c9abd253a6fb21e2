"""The stored logos, badges and flags that a document shows."""

from collections.abc import Iterable, Sequence

from tournaments.engine.core.badges import badge_of
from tournaments.engine.core.state import State
from tournaments.engine.settings.details import Details
from tournaments.models import Place
from tournaments.printing.layout.sheet import Artwork
from tournaments.services.headings import heading
from tournaments.services.storage import logos


def logo_of(place: Place) -> Artwork | None:
    """A division without a logo has its event's."""
    holder = heading.logo_holder(place)
    logo = heading.logo_of(holder)
    return Artwork(holder.logo_digest, logo.shape, holder.logo_url, logo.png) if logo else None


def sponsors_of(place: Place, names: Sequence[str]) -> tuple[Artwork, ...]:
    found = _named(place, names)
    return tuple(found[name] for name in names if name in found)


def badges_of(place: Place | None, state: State, details: Details) -> dict[int, Artwork]:
    """By entrant id. A draft has no place."""
    names = {key: badge_of(entrant, details) for key, entrant in state.entrants.items()}
    found = _named(place, names.values())
    return {key: found[name] for key, name in names.items() if name in found}


def _named(place: Place | None, names: Iterable[str]) -> dict[str, Artwork]:
    return {
        name: Artwork(name, logo.shape, logos.url(place, name), logo.png)
        for name, logo in logos.named(place, names).items()
    }
