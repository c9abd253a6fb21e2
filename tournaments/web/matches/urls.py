from django.urls import path

from tournaments.web.matches import changes, result_form, team_match, views

division = [
    path("matches/", views.matches, name="matches"),
    path("matches/<slug:key>/", result_form.match_page, name="match"),
    path("matches/<slug:key>/result", result_form.save, name="save_result"),
    path("matches/<slug:key>/rubbers/", team_match.team_match, name="team_match"),
    path("matches/<slug:key>/lineup/", team_match.lineup_form, name="lineup"),
    path("matches/<slug:key>/lineup/save", team_match.save_lineup, name="save_lineup"),
    path("tap", changes.tap, name="tap"),
]
