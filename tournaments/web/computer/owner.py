"""The link that Daejin opens when it starts, by which a browser shows that it is the owner's."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.web.http import this_computer


def link_path() -> str:
    return f"{reverse('open_as_owner')}?key={this_computer.owners_key()}"


@require_safe
@never_cache
def open_link(request: HttpRequest) -> HttpResponse:
    """With any other key it is just a way to the home page."""
    response, key = redirect("maker"), this_computer.owners_key()
    if constant_time_compare(request.GET.get("key", ""), key):
        response.set_cookie(
            this_computer.OWNERS_COOKIE,
            key,
            max_age=settings.SESSION_COOKIE_AGE,
            httponly=True,
            samesite="Lax",
        )
    return response
