"""The browser that Daejin opened when it started."""

from django.test import Client, override_settings

from scripts.organiser import Organiser
from tournaments.web.computer import owner


def owners_client(**request):
    browser = Client(**request)
    browser.get(owner.link_path())
    return browser


def owner_of(server):
    with override_settings(SECRET_KEY=(server.data / "secret-key").read_text()):
        link = owner.link_path()
    organiser = Organiser(server)
    organiser.get(link)
    return organiser
