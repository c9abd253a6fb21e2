from django.urls import include, path, re_path
from django.views.generic import RedirectView

from tournaments.views import (
    board,
    grants,
    health,
    maker,
    matches,
    printing,
    results,
    sharing,
    standings,
)

tournament = [
    path("", board.board, name="board"),
    path("open", grants.open_link, name="open"),
    path("matches/", matches.matches, name="matches"),
    path("standings/", standings.standings, name="standings"),
    path("tap", results.tap, name="tap"),
    path("undo", results.undo_change, name="undo"),
    path("share/", sharing.share, name="share"),
    path("print/", printing.print_page, name="print"),
    path("print/glyphs", printing.missing_glyphs, name="missing_glyphs"),
    re_path(r"^print\.(?P<kind>pdf|html)$", printing.document, name="document"),
]

urlpatterns = [
    path("", maker.maker, name="maker"),
    re_path(r"^blank\.(?P<kind>pdf|html)$", printing.blank_bracket, name="blank"),
    path("print-font.otf", printing.print_font),
    path("favicon.ico", RedirectView.as_view(url="/static/icon.svg")),
    path("healthz", health.health),
    path("t/<slug:public_id>/", include(tournament)),
]
