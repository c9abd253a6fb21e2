"""Which addresses are open. It answers before a request's body is read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils.deprecation import MiddlewareMixin

from tournaments.runtime.child_process import Unavailable
from tournaments.runtime.storage_faults import Fault, was_damaged_at_the_start
from tournaments.services.core.access import Forbidden
from tournaments.web.frame.problems import is_htmx, problem
from tournaments.web.http import this_computer

# An address with one of these in it is a tournament's or an event's, and its links guard it.
PLACES = {"public_id", "id", "event"}
_FOR_EVERY_PAGE = {"set_language", "icon", "guide", "guide_page", "guide_picture"}
_FOR_GUESTS = {
    *_FOR_EVERY_PAGE,
    "print_font",
    "flag",
    "look_stylesheet",
    "look_samples",
    "held_file",
    "health",
    "leave",
    "deleted",
    "api:openapi-json",
}
_WITHOUT_A_DATABASE = {*_FOR_EVERY_PAGE, "backups", "go_back", "gone_back"}


class DoorsMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if was_damaged_at_the_start():
            return _while_damaged(request)
        if this_computer.is_a_guest(request) and not _is_open_to_guests(request):
            return problem(
                request,
                Forbidden(
                    "Tournaments are made and opened only at the computer that runs Daejin, in "
                    "the page that it opens when it starts. Ask the organiser for a link."
                ),
            )
        return None


def _route_of(request: HttpRequest) -> ResolverMatch | None:
    try:
        return resolve(request.path_info)
    except Resolver404:
        return None


def _is_open_to_guests(request: HttpRequest) -> bool:
    route = _route_of(request)
    if route is None or route.view_name in _FOR_GUESTS or PLACES & route.kwargs.keys():
        return True
    return route.view_name == "maker" and request.method in ("GET", "HEAD")


def _while_damaged(request: HttpRequest) -> HttpResponse | None:
    route = _route_of(request)
    name = route.view_name if route else ""
    if name in _WITHOUT_A_DATABASE:
        return None
    is_opened_here = this_computer.listener_at_hand(request) and not is_htmx(request)
    if name == "maker" and is_opened_here:
        return redirect("backups")
    return problem(request, Unavailable(Fault.DAMAGED.value.text))
