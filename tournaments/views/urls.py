from django.urls import include, path, re_path
from django.views.generic import RedirectView

from tournaments.views.board import pages as board
from tournaments.views.ceremony import pages as ceremony
from tournaments.views.entrants import changes as entrant_changes
from tournaments.views.entrants import pages as entrants
from tournaments.views.events import pages as events
from tournaments.views.frame import health
from tournaments.views.groups import changes as group_changes
from tournaments.views.hall import pages as hall
from tournaments.views.heading import pages as heading
from tournaments.views.history import pages as history
from tournaments.views.links import grants
from tournaments.views.links import pages as sharing
from tournaments.views.maker import pages as maker
from tournaments.views.manage import pages as manage
from tournaments.views.matches import changes as results
from tournaments.views.matches import pages as matches
from tournaments.views.matches import result_form as match_form
from tournaments.views.printing import pages as printing
from tournaments.views.standings import pages as standings
from tournaments.views.swiss import changes as arbiter
from tournaments.views.timetable import changes as timetable_changes
from tournaments.views.timetable import pages as timetable

tournament = [
    path("", board.board, name="board"),
    path("open", grants.open_link, name="open"),
    path("matches/", matches.matches, name="matches"),
    path("matches/<slug:key>/", match_form.match_page, name="match"),
    path("matches/<slug:key>/result", match_form.save, name="save_result"),
    path("standings/", standings.standings, name="standings"),
    path("tap", results.tap, name="tap"),
    path("undo", results.undo_change, name="undo"),
    path("discard", results.discard, name="discard"),
    path("own/", results.own_news, name="own_news"),
    path("acknowledge", results.acknowledge, name="acknowledge"),
    path("history/", history.history, name="history"),
    path("hall/", hall.hall, name="hall"),
    path("find/", entrants.find, name="find"),
    path("entrants/", entrants.entrant_list, name="entrants"),
    path("entrants/new/", entrant_changes.late_entry_form, name="late_entry"),
    path("entrants/add", entrant_changes.add, name="add_entrant"),
    path("entrants/<int:entrant_id>/", entrants.entrant_page, name="entrant"),
    path("entrants/<int:entrant_id>/edit/", entrant_changes.edit_form, name="edit_entrant"),
    path("entrants/<int:entrant_id>/save", entrant_changes.edit, name="save_entrant"),
    path("entrants/<int:entrant_id>/withdraw", entrant_changes.withdraw, name="withdraw"),
    path("entrants/<int:entrant_id>/swap", entrant_changes.swap, name="swap"),
    path("entrants/<int:entrant_id>/move", group_changes.move, name="move"),
    path("entrants/<int:entrant_id>/next/", group_changes.replacement_form, name="replacement"),
    path("entrants/<int:entrant_id>/replace", group_changes.put_the_next_in, name="replace"),
    path("qualifiers/", group_changes.qualifiers_form, name="qualifiers"),
    path("qualifiers/confirm", group_changes.confirm, name="confirm_qualifiers"),
    path("tie/", group_changes.tie_form, name="tie"),
    path("tie/settle", group_changes.settle, name="settle"),
    path("round/", arbiter.next_round, name="next_round"),
    path("round/pair", arbiter.pair, name="pair"),
    path("round/boards", arbiter.edit_boards, name="edit_boards"),
    path("round/publish", arbiter.publish, name="publish"),
    path("round/unpair", arbiter.unpair, name="unpair"),
    path("round/apart", arbiter.keep_apart, name="keep_apart"),
    path("timetable/", timetable.timetable, name="timetable"),
    path("timetable/plan/", timetable_changes.plan_form, name="plan"),
    path("timetable/save", timetable_changes.save_plan, name="save_plan"),
    path("matches/<slug:key>/time/", timetable_changes.pin_form, name="pin"),
    path("matches/<slug:key>/pin", timetable_changes.save_pin, name="save_pin"),
    path("desk/", timetable.court_desk, name="desk"),
    path("call", timetable_changes.call, name="call"),
    path("share/", sharing.share, name="share"),
    re_path(r"^share/(?P<role>organiser|scorer)/$", sharing.replace_link, name="replace_link"),
    path("manage/", manage.manage, name="manage"),
    path("manage/save", manage.save_settings, name="save_settings"),
    path("manage/draw/", manage.redraw_form, name="redraw_form"),
    path("manage/redraw", manage.redraw, name="redraw"),
    path("manage/ceremony/", ceremony.for_a_redraw, name="redraw_ceremony"),
    path("manage/ladder.pdf", ceremony.ladder_of_a_redraw, name="redraw_ladder"),
    path("heading/", heading.heading_form, name="heading"),
    path("heading/save", heading.save_heading, name="save_heading"),
    path("logo/", heading.logo_form, name="logo_form"),
    path("logo/save", heading.save_logo, name="save_logo"),
    path("logo/remove", heading.remove_logo, name="remove_logo"),
    path("logo.png", heading.logo, name="logo"),
    path("manage/duplicate", manage.duplicate, name="duplicate"),
    path("manage/delete/", manage.delete, name="delete"),
    path("export.<slug:kind>", manage.export, name="export"),
    path("print/", printing.print_page, name="print"),
    path("print/glyphs", printing.missing_glyphs, name="missing_glyphs"),
    re_path(r"^print\.(?P<kind>pdf|png|html)$", printing.document, name="document"),
]

event = [
    path("", events.overview, name="event"),
    path("hall/", events.overview, {"is_hall_screen": True}, name="event_hall"),
    path("open", events.open_link),
    path("manage/", events.arrange, name="event_arrange"),
    re_path(r"^share/(?P<role>organiser|scorer)/$", events.replace_link, name="event_replace_link"),
    path("dissolve", events.dissolve, name="event_dissolve"),
]

urlpatterns = [
    path("events/new/", events.arrange, name="new_event"),
    path("e/<slug:public_id>/", include(event)),
    path("", maker.maker, name="maker"),
    re_path(r"^blank\.(?P<kind>pdf|png|html)$", printing.blank_bracket, name="blank"),
    re_path(r"^draft\.(?P<kind>pdf|png|html)$", printing.draft, name="draft_document"),
    path("draft/print/", printing.print_page_of_a_draft, name="draft_print_page"),
    path("draft/ceremony/", ceremony.for_the_maker, name="draft_ceremony"),
    path("print-font.otf", printing.print_font),
    path("favicon.ico", RedirectView.as_view(url="/static/icon.svg")),
    path("import", manage.import_file, name="import"),
    path("healthz", health.health),
    path("t/<slug:public_id>/", include(tournament)),
]
