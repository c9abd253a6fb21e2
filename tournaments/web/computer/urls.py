from django.urls import path

from tournaments.web.computer import backups, deleted, leaving, passphrase

both = [
    path("manage/delete/", deleted.delete, name="delete"),
]
site = [
    path("deleted/", deleted.deleted, name="deleted"),
    path("leave/", leaving.leave, name="leave"),
    path("passphrase/", passphrase.give, name="passphrase"),
    path("backups/", backups.backups, name="backups"),
    path("backups/gone-back/<slug:ticket>/", backups.gone_back, name="gone_back"),
    path("backups/<str:name>/", backups.go_back, name="go_back"),
]
