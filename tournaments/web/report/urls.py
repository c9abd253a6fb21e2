from django.urls import path

from tournaments.web.report import views

division = [
    path("report/", views.report, name="report"),
    path("report/details/", views.details_form, name="report_details"),
    path("report/details/save", views.save_details, name="save_report_details"),
    path("report/players/", views.players_form, name="report_players"),
    path("report/players/save", views.save_players, name="save_report_players"),
]
