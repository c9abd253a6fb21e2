from django.urls import path

from tournaments.web.seasons import career, changes, next_night, views

both = [
    path("manage/next/", next_night.form, name="next_night"),
    path("manage/next/newcomers", next_night.newcomers, name="newcomers"),
    path("manage/next/start", next_night.start, name="start_next_night"),
]
event = [
    path("nights/", views.nights, name="nights"),
    path("members/", views.members, name="members"),
    path("members/new/", changes.member_form, name="new_member"),
    path("members/add", changes.add, name="add_member"),
    path("people/<int:id>/results/", career.all_results, name="results"),
    path("people/<int:id>/edit/", changes.member_form, name="edit_member"),
    path("people/<int:id>/save", changes.save, name="save_member"),
    path("people/<int:id>/remove", changes.remove, name="remove_member"),
]
