from django.urls import path

from tournaments.web.manage import second_division, views

both = [
    path("export.<slug:kind>", views.export, name="export"),
]
division = [
    path("manage/", views.manage, name="manage"),
    path("manage/save", views.save_settings, name="save_settings"),
    path("manage/draw/", views.redraw_form, name="redraw_form"),
    path("manage/redraw", views.redraw, name="redraw"),
    path("manage/division/", second_division.form, name="second_division"),
    path("manage/division/add", second_division.add, name="add_second_division"),
    path("manage/duplicate", views.duplicate, name="duplicate"),
]
site = [
    path("import", views.import_file, name="import"),
]
