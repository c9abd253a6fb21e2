from django.urls import path

from tournaments.web.offline import views

both = [path("snapshot.html", views.snapshot, name="snapshot")]
