"""Choosing badges and sponsors' logos, and the pictures themselves."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.engine.core.badges import pictures_shown
from tournaments.engine.core.people import club_key
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.text import alphabetical
from tournaments.engine.settings.flags import FLAGS
from tournaments.files.backup import stored
from tournaments.files.pictures.flags import flag_picture
from tournaments.files.pictures.logo import Logo
from tournaments.models import Division, Place, Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.headings import badges as service
from tournaments.services.headings import heading
from tournaments.services.storage import finding, logos, store
from tournaments.web.badges.forms import BadgeForm, SponsorForm
from tournaments.web.forms.actions import action
from tournaments.web.forms.base import cleaned
from tournaments.web.frame.page import page, role_required

_A_MONTH = 30 * 24 * 60 * 60


@require_safe
@role_required(Role.ORGANISER)
def badges(request: HttpRequest, actor: Actor) -> HttpResponse:
    place, details = actor.place, heading.details_of(actor.place)
    entrants = _entrants(actor) if isinstance(actor.place, Division) else []
    urls = logos.badge_urls(place, entrants, details)
    club_urls = {key: logos.url(place, name) for key, name in details.club_badges.items()}
    own_sponsors = stored.DETAILS.load(place.details).sponsors
    context = {
        "clubs": [(club, club_urls.get(key)) for key, club in _clubs(actor).items()],
        "entrants": [(entrant, urls.get(entrant.id)) for entrant in entrants],
        "own_sponsors": [(name, logos.url(place, name)) for name in own_sponsors],
        "form": SponsorForm() if len(own_sponsors) < limits.SPONSORS else None,
        "most_sponsors": limits.SPONSORS,
    }
    return page(request, actor, "badges/badges.html", context)


@require_safe
@role_required(Role.ORGANISER)
def badge(request: HttpRequest, actor: Actor, entrant_id: int) -> HttpResponse:
    entrant = store.load(actor.division).state.record.entrant(entrant_id)
    return _badge_page(request, actor, entrant.name, entrant.badge or entrant.flag)


@action(Role.ORGANISER)
def save_badge(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    return service.set_badge(actor, entrant_id, _choice(request))


@require_safe
@role_required(Role.ORGANISER)
def clubs_badge(request: HttpRequest, actor: Actor) -> HttpResponse:
    club = _club_in(request, actor)
    own = stored.DETAILS.load(actor.place.details).club_badges.get(club_key(club), "")
    return _badge_page(request, actor, club, own, urlencode({"club": club}))


@action(Role.ORGANISER)
def save_clubs_badge(request: HttpRequest, actor: Actor) -> Outcome:
    return service.set_clubs_badge(actor, _club_in(request, actor), _choice(request))


@action(Role.ORGANISER)
def add_sponsor(request: HttpRequest, actor: Actor) -> Outcome:
    spend(request, Allowance.BADGE)
    return service.add_sponsor(actor, cleaned(SponsorForm(request.POST, request.FILES))["file"])


@action(Role.ORGANISER)
def remove_sponsor(request: HttpRequest, actor: Actor) -> Outcome:
    return service.remove_sponsor(actor, request.POST.get("name", ""))


@require_safe
def picture(request: HttpRequest, public_id: str, name: str) -> HttpResponse:
    """One that was taken off is kept for Undo, and shown to nobody."""
    place: Place
    if request.path_info.startswith("/e/"):
        place, entrants = finding.find_event(public_id), []
    else:
        place = division = finding.find_division(public_id)
        entrants = list(store.load(division).state.entrants.values())
    is_shown = name in pictures_shown(entrants, heading.details_of(place))
    if not (is_shown and (found := logos.named(place, [name]))):
        raise NotFound("There is no logo here.")
    return _png(found[name])


@require_safe
def flag(request: HttpRequest, code: str) -> HttpResponse:
    if code not in FLAGS:
        raise NotFound("There is nothing at this address.")
    return _png(flag_picture(code))


def _png(logo: Logo) -> HttpResponse:
    response = HttpResponse(logo.png, "image/png", headers={"X-Robots-Tag": "noindex"})
    patch_cache_control(response, private=True, max_age=_A_MONTH)
    return response


def _badge_page(
    request: HttpRequest, actor: Actor, whose: str, badge: str, query: str = ""
) -> HttpResponse:
    context = {
        "whose": whose,
        "badge_url": logos.url(actor.place, badge) if badge else "",
        "form": BadgeForm(initial={"flag": badge, "shown": badge}),
        "save_url": f"{request.path}save?{query}".removesuffix("?"),
    }
    return page(request, actor, "badges/badge.html", context)


def _choice(request: HttpRequest) -> service.Choice:
    spend(request, Allowance.BADGE)
    fields = cleaned(BadgeForm(request.POST, request.FILES))
    if "remove" in request.POST:
        return service.Choice(flag="", in_place_of=fields["shown"])
    # With a picture on show, "No flag" is only how the form opened.
    keeps_picture = fields["shown"] not in ("", *FLAGS) and not fields["flag"]
    return service.Choice(fields["file"], fields["flag"], fields["shown"], keeps_picture)


def _entrants(actor: Actor) -> list[Entrant]:
    if isinstance(actor.place, Division):
        return store.load(actor.division).state.record.by_seed()
    return [entry.entrant for entry in store.record_of(actor.event).entries.values()]


def _clubs(actor: Actor) -> dict[str, str]:
    """By key, each as it was first spelled."""
    clubs: dict[str, str] = {}
    for entrant in _entrants(actor):
        for club in [person.club for person in entrant.people if person.club] or [entrant.club]:
            clubs.setdefault(club_key(club), club)
    return {key: clubs[key] for key in sorted(clubs, key=alphabetical) if key}


def _club_in(request: HttpRequest, actor: Actor) -> str:
    if club := _clubs(actor).get(club_key(request.GET.get("club", ""))):
        return club
    raise NotFound("Nobody here is of that club.")
