from django.urls import path

from tournaments.web.groups import changes

division = [
    path("entrants/<int:entrant_id>/next/", changes.replacement_form, name="replacement"),
    path("entrants/<int:entrant_id>/replace", changes.put_the_next_in, name="replace"),
    path("qualifiers/", changes.qualifiers_form, name="qualifiers"),
    path("qualifiers/confirm", changes.confirm, name="confirm_qualifiers"),
    path("tie/", changes.tie_form, name="tie"),
    path("tie/settle", changes.settle, name="settle"),
]
