from django.urls import path, re_path

from tournaments.web.links import grants, phones, views

both = [
    path("share/", views.share, name="share"),
    path("share/phones", phones.switch, name="switch_phones"),
    path("share/phones/", phones.watch, name="watch_phones"),
    re_path(
        r"^share/(?P<role>organiser|scorer)/$",
        views.replace_link,
        name="replace_link",
    ),
    path("open", grants.open_link, name="open"),
]
