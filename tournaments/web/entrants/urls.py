from django.urls import path

from tournaments.web.entrants import changes, views

division = [
    path("find/", views.find, name="find"),
    path("entrants/", views.entrant_list, name="entrants"),
    path("entrants/new/", changes.late_entry_form, name="late_entry"),
    path("entrants/add", changes.add, name="add_entrant"),
    path("entrants/<int:entrant_id>/", views.entrant_page, name="entrant"),
    path("entrants/<int:entrant_id>/edit/", changes.edit_form, name="edit_entrant"),
    path("entrants/<int:entrant_id>/save", changes.edit, name="save_entrant"),
    path("entrants/<int:entrant_id>/withdraw", changes.withdraw, name="withdraw"),
]
