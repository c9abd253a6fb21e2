"""With phones let in, a link opens its tournament, and nothing else of the computer."""

import pytest
from django.test import Client

from tests.events import division
from tests.over_http import everything_stored, listed
from tests.reading_pages import text_of

A_PHONE = {"REMOTE_ADDR": "192.0.2.4", "HTTP_HOST": "192.0.2.1:8000"}
THE_LAPTOP = {"HTTP_HOST": "127.0.0.1:8000"}
CUP = {"name": "Mine", "format": "knockout", "entrants": listed(4)}


@pytest.fixture(autouse=True)
def _phones_are_in(db, monkeypatch, settings, tmp_path):
    monkeypatch.setenv("DAEJIN_LISTENER", "0.0.0.0:8000")
    settings.DATA_DIR = tmp_path


@pytest.fixture
def made_here(monkeypatch):
    """Creates something before the phones come."""

    def make(create, *arguments):
        with monkeypatch.context() as closed:
            closed.setenv("DAEJIN_LISTENER", "127.0.0.1:8000")
            return create(*arguments)

    return make


def create(client):
    return client.post("/api/v1/tournaments", CUP, "application/json").status_code


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/import", "/events/new/", "/events/announce/", "/events/create", "/draft/event/"),
        *("/draft.pdf", "/blank.pdf", "/draft/ceremony/", "/backups/", "/backups/a.sqlite3/"),
        *("/api/v1/tournaments", "/api/v1/events", "/api/v1/imports", "/api/v1/entrant-lists"),
    ],
)
def test_a_phone_is_refused_before_its_body_is_read(path):
    class Unread:
        def read(self, *size):
            raise AssertionError("The body was read")

        readline = read

    before = everything_stored()
    body = {"wsgi.input": Unread(), "CONTENT_LENGTH": "1000", "HTTP_IDEMPOTENCY_KEY": "1"}
    refused = Client(**A_PHONE).generic("POST", path, **body)
    assert refused.status_code == 403
    assert "only at the computer that runs Daejin" in refused.text
    assert everything_stored() == before


def test_a_phone_does_what_its_link_allows(cup, day, made_here):
    t, event, phone = made_here(cup, 4), made_here(day, division("A", 4)), Client(**A_PHONE)
    assert "scan its QR code" in text_of(phone.get("/"))
    phone.get(f"{t.url}open?key={t.scorer_key}")
    phone.post(t.url + "tap", {"tap": "main-1-1 1 0"})
    assert t.match(1)["status"] == "done"
    assert t.win(2, key=t.scorer_key).status_code == 200
    assert [phone.get(path).status_code for path in (event.url, event.api, t.api)] == [200] * 3
    home = text_of(phone.get("/"))
    assert ("Spring Cup" in home, "Create tournament" in home, "Backups" in home) == (1, 0, 0)


def test_the_computer_itself_creates_but_not_through_the_phones_server(monkeypatch):
    assert create(Client(**THE_LAPTOP)) == 201
    assert create(Client(REMOTE_ADDR="192.0.2.4", **THE_LAPTOP)) == 403
    assert create(Client(HTTP_X_FORWARDED_FOR="192.0.2.4", **THE_LAPTOP)) == 403
    assert Client(HTTP_HOST="another-site.example").get("/backups/").status_code == 403
    monkeypatch.setenv("DAEJIN_IS_FOR_PHONES", "1")
    assert create(Client(**THE_LAPTOP)) == 403


def test_on_one_networks_address_the_computer_creates_there(monkeypatch):
    monkeypatch.setenv("DAEJIN_LISTENER", "192.0.2.1:8000")
    assert create(Client(REMOTE_ADDR="192.0.2.1", HTTP_HOST="192.0.2.1:8000")) == 201
    assert create(Client(**A_PHONE)) == 403


def test_a_hosted_site_lets_anyone_create_and_nobody_see_its_backups(settings):
    settings.PUBLIC_URL = "http://cups.example"
    assert create(Client(**A_PHONE)) == 201
    assert Client(**THE_LAPTOP).get("/backups/").status_code == 403


def test_leaving_forgets_the_links_and_hides_what_the_computer_shows(cup, made_here):
    t, other, browser = made_here(cup, 4), made_here(cup, 4), Client(**THE_LAPTOP)
    browser.get(f"{t.url}open?key={t.key}")
    other.browser().post(other.url + "manage/delete/", {"sure": "1"})
    cookie = browser.cookies["daejin_session"].value

    def sees():
        pages = [browser.get(path).status_code for path in (t.url + "manage/", "/backups/")]
        return [*pages, "Spring Cup" in browser.get("/deleted/").text]

    assert sees() == [200, 200, True]
    assert "Spring Cup" in browser.get("/leave/").text
    browser.post("/leave/")
    assert sees() == [403, 403, False]
    browser.cookies["daejin_session"] = cookie
    assert sees() == [403, 403, False]
