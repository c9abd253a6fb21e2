"""An event as another program sees it."""

import re
from html import unescape
from pathlib import Path

from django.test import Client

from tests.over_http import Cup, Keyed, listed, post_json
from tournaments.models import Event

SHEET = Path(__file__).parent / "data" / "entrants" / "sign-up.csv"
PLAN = {"courts": 3, "match_minutes": 20, "starts_at": "2026-05-02T00:00+00:00"}


def division(name, entrants=(), format="knockout", **more):
    entrants = listed(entrants if isinstance(entrants, int) else list(entrants))
    return {"name": name, "format": format, "entrants": entrants, **more}


def pair(first, second):
    """Each is a name, or a name and a club."""
    people = [(each, "") if isinstance(each, str) else each for each in (first, second)]
    return {"people": [{"name": name, "club": club} for name, club in people]}


class Day(Keyed):
    def __init__(self, created):
        self.created, self.id = created, created["id"]
        self.key, self.scorer_key = created["organiser_key"], created["scorer_key"]
        self.url = f"/e/{self.id}/"
        self.api = f"/api/v1/events/{self.id}"

    @classmethod
    def create(cls, *divisions, **more):
        response = post_json("/events", {"name": "Club Day", "divisions": divisions, **more})
        assert response.status_code == 201, response.content
        return cls(response.json())

    @classmethod
    def at(cls, url):
        """One that was made on a page."""
        event = Event.objects.get(public_id=url.split("/")[2])
        keys = {"organiser_key": event.organiser_key, "scorer_key": event.scorer_key}
        return cls({"id": event.public_id, **keys})

    def facts(self):
        return {**self.state(), "revision": None}

    def division_id(self, index):
        return self.call("get", "").json()["divisions"][index]["id"]

    def cup(self, index):
        """A division, with the event's keys."""
        keys = {"organiser_key": self.key, "scorer_key": self.scorer_key}
        links = {"organiser_url": f"{self.url}open?key={self.key}"}
        return Cup({"id": self.division_id(index), **keys, **links})

    def people(self, name):
        return [person for person in self.state()["people"] if person["name"] == name]

    def person(self, name):
        (person,) = self.people(name)
        return person["id"]

    def scheduled(self, **changes):
        response = self.call("put", "/schedule", {**PLAN, **changes})
        assert response.status_code == 200, response.content
        return self

    def to_court(self, index, number, court, key=None, **more):
        cup = self.cup(index)
        body = {"division": cup.id, "match": cup.match(number)["id"], "court": court, **more}
        return self.call("post", "/calls", body, key)

    def browser(self, role="organiser"):
        client, keys = Client(), {"organiser": self.key, "scorer": self.scorer_key}
        if role != "public":
            assert client.get(f"{self.url}open?key={keys[role]}").status_code == 302
        return client

    def sign_up_key(self):
        """Opens sign-up, and reads its link from the organiser's page."""
        organiser = self.browser()
        organiser.post(self.url + "sign-up/switch", {"sign_up": "open"})
        page = unescape(organiser.get(self.url + "entries/").text)
        return re.search(r"sign-up/\?key=(\w+)", page)[1]
