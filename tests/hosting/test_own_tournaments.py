"""Whose tournaments the first screen lists."""

import re
import socket

import pytest
from django.test import Client

from scripts.server import Server
from tests.events import division
from tests.reading_pages import text_of
from tournaments.models import Division, Event
from tournaments.services.storage.public_ids import UNFINISHED
from tournaments.web.http import this_computer

pytestmark = pytest.mark.django_db
THE_LAPTOP = {"HTTP_HOST": "localhost:8000"}


@pytest.fixture(autouse=True)
def _served_here(monkeypatch, settings, tmp_path):
    monkeypatch.setenv("DAEJIN_LISTENER", "127.0.0.1:8000")
    settings.DATA_DIR = tmp_path


def links_in(page):
    return re.findall(r'href="(/[te]/[^"]+)"', page.text)


def test_the_serving_computer_opens_each_as_its_organiser(cup, day):
    t, event = cup(4), day(division("A", 4))
    Division.objects.create(
        public_id=f"{UNFINISHED}x",
        name="Half stored",
        event=Event.objects.create(public_id=f"{UNFINISHED}y", is_lone=True),
    )
    browser = Client(**THE_LAPTOP)
    links = links_in(browser.get("/"))
    assert [link.split("open")[0] for link in links] == [event.url, t.url]
    for link, url in zip(links, (event.url, t.url), strict=True):
        browser.get(link)
        assert browser.get(url + "manage/").status_code == 200
    assert links_in(browser.get("/")) == [event.url, t.url]


@pytest.mark.parametrize("path", ["/", "/tournaments/"])
def test_nobody_else_sees_them(cup, settings, path):
    cup(4)
    assert links_in(Client(**THE_LAPTOP).get(path))
    for name in ("X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via"):
        assert not links_in(Client(**THE_LAPTOP).get(path, headers={name: "a"}))
    assert not links_in(Client(REMOTE_ADDR="192.0.2.4", **THE_LAPTOP).get(path))
    assert not links_in(Client(HTTP_HOST="another-site.example").get(path))
    Client(**THE_LAPTOP).post("/leave/")
    assert not links_in(Client(**THE_LAPTOP).get(path))
    this_computer.left.erase()
    settings.PUBLIC_URL = "http://cups.example"
    assert not links_in(Client(**THE_LAPTOP).get(path))


@pytest.mark.exhaustive
def test_a_proxy_that_adds_no_header_is_known_by_its_old_http(tmp_path):
    def home(version):
        with socket.create_connection(("127.0.0.1", server.port)) as line:
            line.sendall(f"GET / HTTP/{version}\r\nHost: localhost\r\n".encode())
            line.sendall(b"Connection: close\r\n\r\n")
            return line.makefile("rb").read().decode()

    with Server(tmp_path) as server:
        key = server.create(4)["organiser_key"]
        assert [key in home(version) for version in ("1.1", "1.0")] == [True, False]


def test_many_are_paged_and_found_by_title(django_assert_max_num_queries):
    events = Event.objects.bulk_create(Event(is_lone=True) for _ in range(120))
    nights = (
        Division(name=f"Night {n}.", format="knockout", event=event, is_drawn=True)
        for n, event in enumerate(events)
    )
    Division.objects.bulk_create(nights)
    browser = Client(**THE_LAPTOP)
    with django_assert_max_num_queries(8):
        home = browser.get("/")
    assert "Your tournaments 120 Night 119." in text_of(home)
    assert len(links_in(home)) < 10
    pages = [links_in(browser.get("/tournaments/", {"page": n})) for n in (1, 2, 3)]
    assert len({link for page in pages for link in page}) == 120
    assert len(links_in(browser.get("/tournaments/", {"q": "night 7."}))) == 1
