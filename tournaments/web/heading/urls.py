from django.urls import path

from tournaments.web.heading import views

both = [
    path("heading/", views.heading_form, name="heading"),
    path("heading/save", views.save_heading, name="save_heading"),
    path("logo/", views.logo_form, name="logo_form"),
    path("logo/save", views.save_logo, name="save_logo"),
    path("logo/remove", views.remove_logo, name="remove_logo"),
    path("logo.png", views.logo, name="logo"),
]
