from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from tournaments.models import Tournament


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """One query, so that a lost database shows."""
    Tournament.objects.exists()
    return HttpResponse("ok", content_type="text/plain")
