from django.urls import path

from tournaments.web.prizes import certificates, changes, views

both = [
    path("prizes/rules/", changes.edit_rules, name="prize_rules"),
    path("prizes/rules/save", changes.save_rules, name="save_prize_rules"),
    path("certificates/", certificates.choose, name="certificates"),
    path("certificates/wording/", changes.edit_wording, name="wording"),
    path("certificates/wording/save", changes.save_wording, name="save_wording"),
    path("certificates/take-back", certificates.take_back, name="take_back"),
]
division = [
    path("prizes/", views.prizes, name="prizes"),
]
event = [
    path("prizes/", views.events_prizes, name="prizes"),
]
