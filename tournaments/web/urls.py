from django.urls import URLPattern, include, path, re_path
from django.views.generic import RedirectView

from tournaments.web.arranging import urls as arranging
from tournaments.web.badges import urls as badges
from tournaments.web.board import pages as board
from tournaments.web.board import pairing_again
from tournaments.web.ceremony import pages as ceremony
from tournaments.web.computer import backups, deleted, leaving
from tournaments.web.entrants import changes as entrant_changes
from tournaments.web.entrants import pages as entrants
from tournaments.web.events import (
    announcing,
    divisions,
    entries,
    from_a_sheet,
    overview,
    people,
    person,
    sign_up,
)
from tournaments.web.events import manage as event_manage
from tournaments.web.events import printing as event_printing
from tournaments.web.frame import health, held_files
from tournaments.web.groups import changes as group_changes
from tournaments.web.guide import urls as guide
from tournaments.web.hall import pages as hall
from tournaments.web.heading import pages as heading
from tournaments.web.history import changes as undoing
from tournaments.web.history import pages as history
from tournaments.web.links import grants, phones
from tournaments.web.links import pages as sharing
from tournaments.web.looks import urls as looks
from tournaments.web.maker import urls as maker
from tournaments.web.manage import next_night, second_division
from tournaments.web.manage import pages as manage
from tournaments.web.matches import changes as results
from tournaments.web.matches import pages as matches
from tournaments.web.matches import result_form as match_form
from tournaments.web.matches import team_match
from tournaments.web.printing import glyphs
from tournaments.web.printing import urls as printing_urls
from tournaments.web.printing import views as printing
from tournaments.web.prizes import certificates
from tournaments.web.prizes import changes as prize_changes
from tournaments.web.prizes import pages as prizes
from tournaments.web.report import pages as report
from tournaments.web.standings import pages as standings
from tournaments.web.swiss import changes as arbiter
from tournaments.web.timetable import changes as timetable_changes
from tournaments.web.timetable import pages as timetable


def _both_have(prefix: str) -> list[URLPattern]:
    """The routes of a tournament that an event has too."""
    return [
        path("undo", undoing.undo_change, name=f"{prefix}undo"),
        path("discard", undoing.discard, name=f"{prefix}discard"),
        path("own/", undoing.own_news, name=f"{prefix}own_news"),
        path("acknowledge", undoing.acknowledge, name=f"{prefix}acknowledge"),
        path("history/", history.history, name=f"{prefix}history"),
        path("timetable/plan/", timetable_changes.plan_form, name=f"{prefix}plan"),
        path("timetable/save", timetable_changes.save_plan, name=f"{prefix}save_plan"),
        path("share/", sharing.share, name=f"{prefix}share"),
        path("share/phones", phones.switch, name=f"{prefix}switch_phones"),
        path("share/phones/", phones.watch, name=f"{prefix}watch_phones"),
        re_path(
            r"^share/(?P<role>organiser|scorer)/$",
            sharing.replace_link,
            name=f"{prefix}replace_link",
        ),
        path("heading/", heading.heading_form, name=f"{prefix}heading"),
        path("heading/save", heading.save_heading, name=f"{prefix}save_heading"),
        path("logo/", heading.logo_form, name=f"{prefix}logo_form"),
        path("logo/save", heading.save_logo, name=f"{prefix}save_logo"),
        path("logo/remove", heading.remove_logo, name=f"{prefix}remove_logo"),
        path("prizes/rules/", prize_changes.edit_rules, name=f"{prefix}prize_rules"),
        path("prizes/rules/save", prize_changes.save_rules, name=f"{prefix}save_prize_rules"),
        path("certificates/", certificates.choose, name=f"{prefix}certificates"),
        path("certificates/wording/", prize_changes.edit_wording, name=f"{prefix}wording"),
        path("certificates/wording/save", prize_changes.save_wording, name=f"{prefix}save_wording"),
        path("certificates/take-back", certificates.take_back, name=f"{prefix}take_back"),
        path("print/glyphs", glyphs.missing_glyphs, name=f"{prefix}missing_glyphs"),
        path("print/progress", printing.progress, name=f"{prefix}print_progress"),
        path("manage/delete/", deleted.delete, name=f"{prefix}delete"),
        path("export.<slug:kind>", manage.export, name=f"{prefix}export"),
    ]


division = [
    *_both_have(""),
    path("", board.board, name="board"),
    path("open", grants.open_link, name="open"),
    *arranging.division,
    *badges.division,
    *looks.division,
    *printing_urls.division,
    path("matches/", matches.matches, name="matches"),
    path("matches/<slug:key>/", match_form.match_page, name="match"),
    path("matches/<slug:key>/result", match_form.save, name="save_result"),
    path("matches/<slug:key>/rubbers/", team_match.team_match, name="team_match"),
    path("matches/<slug:key>/lineup/", team_match.lineup_form, name="lineup"),
    path("matches/<slug:key>/lineup/save", team_match.save_lineup, name="save_lineup"),
    path("standings/", standings.standings, name="standings"),
    path("prizes/", prizes.prizes, name="prizes"),
    path("tap", results.tap, name="tap"),
    path("embed/", board.embed, name="embed"),
    path("hall/", hall.hall, name="hall"),
    path("find/", entrants.find, name="find"),
    path("entrants/", entrants.entrant_list, name="entrants"),
    path("entrants/new/", entrant_changes.late_entry_form, name="late_entry"),
    path("entrants/add", entrant_changes.add, name="add_entrant"),
    path("entrants/<int:entrant_id>/", entrants.entrant_page, name="entrant"),
    path("entrants/<int:entrant_id>/edit/", entrant_changes.edit_form, name="edit_entrant"),
    path("entrants/<int:entrant_id>/save", entrant_changes.edit, name="save_entrant"),
    path("entrants/<int:entrant_id>/withdraw", entrant_changes.withdraw, name="withdraw"),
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
    path("round/again/", pairing_again.pair_again_form, name="pair_again_form"),
    path("round/again", pairing_again.pair_again, name="pair_again"),
    path("round/unpair", arbiter.unpair, name="unpair"),
    path("round/apart", arbiter.keep_apart, name="keep_apart"),
    path("timetable/", timetable.timetable, name="timetable"),
    path("matches/<slug:key>/time/", timetable_changes.pin_form, name="pin"),
    path("matches/<slug:key>/pin", timetable_changes.save_pin, name="save_pin"),
    path("matches/<slug:key>/call/", timetable_changes.call_form, name="call_form"),
    path("desk/", timetable.court_desk, name="desk"),
    path("call", timetable_changes.call, name="call"),
    path("manage/", manage.manage, name="manage"),
    path("manage/save", manage.save_settings, name="save_settings"),
    path("manage/draw/", manage.redraw_form, name="redraw_form"),
    path("manage/redraw", manage.redraw, name="redraw"),
    path("manage/ceremony/", ceremony.for_a_redraw, name="redraw_ceremony"),
    path("manage/ladder.pdf", ceremony.ladder_of_a_redraw, name="redraw_ladder"),
    path("logo.png", heading.logo, name="logo"),
    path("report/", report.report, name="report"),
    path("report/details/", report.details_form, name="report_details"),
    path("report/details/save", report.save_details, name="save_report_details"),
    path("report/players/", report.players_form, name="report_players"),
    path("report/players/save", report.save_players, name="save_report_players"),
    path("manage/next/", next_night.form, name="next_night"),
    path("manage/next/newcomers", next_night.newcomers, name="newcomers"),
    path("manage/next/start", next_night.start, name="start_next_night"),
    path("manage/division/", second_division.form, name="second_division"),
    path("manage/division/add", second_division.add, name="add_second_division"),
    path("manage/duplicate", manage.duplicate, name="duplicate"),
]

event = [
    # Routes are tried in order, and a hall full of phones polls this one.
    path("people/<int:id>/", person.person_page, name="event_person"),
    *_both_have("event_"),
    path("", overview.overview, name="event"),
    path("open", grants.open_events_link),
    *badges.event,
    *looks.event,
    path("hall/", hall.events_hall, name="event_hall"),
    path("desk/", timetable.events_desk, name="event_desk"),
    path("timetable/", timetable.events_timetable, name="event_timetable"),
    path("find/", person.find, name="event_find"),
    path("people/", people.people_list, name="event_people"),
    path("people/<int:id>/who/", people.who_is_who, name="event_who_is_who"),
    path("people/settle", people.settle, name="event_settle"),
    path("check-in", people.check_in, name="event_tap"),
    path("entries/", entries.entry_list, name="event_entries"),
    path("entries/accept", entries.accept, name="event_accept"),
    path("entries/<int:id>/", entries.entry_form, name="event_entry"),
    path("entries/<int:id>/save", entries.save, name="event_save_entry"),
    path("entries/<int:id>/remove", entries.remove, name="event_remove_entry"),
    path("entries/<int:id>/admit", entries.add_to_the_draw, name="event_admit"),
    path("divisions/new/", divisions.division_form, name="event_new_division"),
    path("divisions/add", divisions.add, name="event_add_division"),
    path("divisions/<slug:key>/", divisions.division_form, name="event_division"),
    path("divisions/<slug:key>/save", divisions.save, name="event_save_division"),
    path("divisions/<slug:key>/remove", divisions.remove, name="event_remove_division"),
    path("divisions/<slug:key>/entry/", entries.new_entry_form, name="event_new_entry"),
    path("divisions/<slug:key>/enter", entries.add, name="event_add_entry"),
    path("draw/", divisions.draw_form, name="event_draw_form"),
    path("draw/make", divisions.draw, name="event_draw"),
    path("sign-up/", sign_up.sign_up, name="event_sign_up"),
    path("sign-up/sent/", sign_up.signed_up, name="event_signed_up"),
    path("sign-up/switch", entries.open_or_close, name="event_switch_sign_up"),
    path("sign-up/replace", entries.replace_sign_up_link, name="event_replace_sign_up"),
    path("manage/", event_manage.manage, name="event_arrange"),
    path("dissolve", event_manage.dissolve, name="event_dissolve"),
    path("logo.png", heading.logo),
    path("print/", event_printing.print_page, name="event_print"),
    path("prizes/", prizes.events_prizes, name="event_prizes"),
    re_path(r"^print\.(?P<kind>pdf|html)$", event_printing.document, name="event_document"),
]

urlpatterns = [
    path("events/new/", event_manage.join, name="new_event"),
    path("events/announce/", announcing.announce, name="announce"),
    path("events/create", from_a_sheet.create, name="create_event"),
    path("draft/event/", from_a_sheet.review, name="draft_event"),
    path("e/<slug:public_id>/", include(event)),
    path("draft/ceremony/", ceremony.for_the_maker, name="draft_ceremony"),
    path("files/<str:name>", held_files.fetch, name="held_file"),
    path("favicon.ico", RedirectView.as_view(url="/static/icon.svg"), name="icon"),
    path("import", manage.import_file, name="import"),
    path("healthz", health.health, name="health"),
    path("deleted/", deleted.deleted, name="deleted"),
    path("leave/", leaving.leave, name="leave"),
    path("backups/", backups.backups, name="backups"),
    path("backups/gone-back/<slug:ticket>/", backups.gone_back, name="gone_back"),
    path("backups/<str:name>/", backups.go_back, name="go_back"),
    path("t/<slug:public_id>/", include(division)),
    *maker.site,
    *arranging.site,
    *badges.site,
    *looks.site,
    *printing_urls.site,
    *guide.site,
]
