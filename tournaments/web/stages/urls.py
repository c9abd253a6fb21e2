from django.urls import path

from tournaments.web.stages import draft, views

division = [
    path("stages/new/", views.stage_form, name="new_stage"),
    path("stages/add", views.add, name="add_stage"),
    path("stages/<int:number>/", views.stage_form, name="stage"),
    path("stages/<int:number>/save", views.change, name="change_stage"),
    path("stages/<int:number>/remove", views.remove, name="remove_stage"),
]

site = [
    path("draft/stage/", draft.stage_form, name="draft_stage"),
    path("draft/stage/save", draft.save, name="save_draft_stage"),
]
