from django.urls import path

from tournaments.web.looks import views

both = [
    path("look/", views.look, name="look"),
    path("look/save", views.save_look, name="save_look"),
]


site = [
    path("looks/samples.css", views.samples_stylesheet, name="look_samples"),
    path("looks/<slug:theme>.css", views.page_stylesheet, name="look_stylesheet"),
]
