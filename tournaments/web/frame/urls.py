from django.urls import path

from tournaments.web.frame import health, held_files

site = [
    path("files/<str:name>", held_files.fetch, name="held_file"),
    path("healthz", health.health, name="health"),
]
