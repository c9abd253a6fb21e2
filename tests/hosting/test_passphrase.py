"""With DAEJIN_PASSPHRASE, only those who know it can create or import."""

import html
import re
import unicodedata
from base64 import b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.over_http import everything_stored, listed, post_json
from tournaments.models import Division, Event, RateCounter

PASSPHRASE = "우리 동호회: 2027"
A_SCRIPT = {"HX-Request": "true"}
CREATE = {"do": "create", "names": "수달\nHeron\nBadger", "format": "knockout", "title": "봄 <컵>"}
CUP = {"entrants": listed(2)}


@pytest.fixture
def close(db, settings):
    def ask_for(passphrase=PASSPHRASE):
        settings.PASSPHRASE = passphrase

    return ask_for


def basic(passphrase):
    return {"Authorization": "Basic " + b64encode(f":{passphrase}".encode()).decode()}


def give(browser, passphrase=PASSPHRASE):
    return browser.post("/passphrase/", {"passphrase": passphrase}, headers=A_SCRIPT)


def creates(browser):
    before = Division.objects.count()
    browser.post("/", CREATE, headers=A_SCRIPT)
    return Division.objects.count() > before


def send_on(browser, page, **typed):
    """The page's own form, as a browser without JavaScript sends it."""
    form = page.text.split("<main")[1]
    hidden = re.findall(r'type="hidden"\s+name="(.*?)"\s+value="(.*?)"', form, re.S)
    fields = {name: html.unescape(value) for name, value in hidden}
    return browser.post(re.search(r'action="(.*?)"', form)[1], fields | typed)


@pytest.mark.parametrize(
    "path", ["/", "/import", "/events/create", "/events/announce/", "/events/new/"]
)
def test_every_page_that_creates_asks_first(close, client, path):
    close()
    before = everything_stored()
    asked = client.post(path, CREATE, headers=A_SCRIPT | {"Idempotency-Key": "a"})
    assert asked["Daejin-Answer"] == "passphrase"
    assert client.post(path, CREATE).status_code == 403
    assert everything_stored() == before
    give(client)
    again = client.post(path, CREATE, headers=A_SCRIPT | {"Idempotency-Key": "a"})
    assert again["Daejin-Answer"] != "passphrase"


@pytest.mark.parametrize("route", ["/tournaments", "/events", "/imports"])
def test_every_route_that_creates_needs_it(close, cup, route):
    key = cup(2).key
    close()
    for headers in ({}, {"Authorization": f"Bearer {key}"}, {"Authorization": "Basic é="}):
        missing = post_json(route, CUP, **headers)
        assert (missing.status_code, missing.json()["error"]) == (401, "unauthorised")
        assert missing["WWW-Authenticate"].startswith("Basic")
    assert post_json(route, CUP, **basic("우리")).status_code == 403
    assert Event.objects.count() == 1
    assert post_json(route, CUP, **basic(PASSPHRASE)).status_code in (201, 422)


def test_korean_is_right_however_the_keyboard_spells_it(close):
    close()
    in_letters = unicodedata.normalize("NFD", PASSPHRASE) + " "
    assert post_json("/tournaments", CUP, **basic(in_letters)).status_code == 201


def test_a_browser_is_asked_once_until_it_changes_or_the_browser_leaves(close, client):
    close()
    assert give(client, "")["Daejin-Answer"] == give(client, "우리")["Daejin-Answer"] == "refused"
    assert not creates(client)
    give(client)
    assert [creates(client), creates(client), creates(Client())] == [True, True, False]
    close("another")
    assert not creates(client)
    give(client, "another")
    assert creates(client)
    client.post("/leave/")
    assert not creates(client)


def test_only_wrong_guesses_count_and_past_the_limit_the_right_one_fails(close, client, settings):
    close()
    settings.RATE_LIMITS = True
    assert {give(client)["Daejin-Answer"] for _ in range(21)} == {"saved"}
    for n in range(10):
        give(client, f"guess {n}")
        wrong = post_json("/tournaments", CUP, **basic("guess"), **{"Idempotency-Key": str(n)})
        assert wrong.status_code == 403
    assert post_json("/tournaments", CUP, **basic(PASSPHRASE)).status_code == 429
    assert "limit of 20" in give(Client()).text
    assert creates(client)
    RateCounter.objects.all().delete()
    assert post_json("/tournaments", CUP, **basic(PASSPHRASE)).status_code == 201


def test_without_javascript_nothing_typed_is_lost(close):
    close()
    browser = Client(enforce_csrf_checks=True)
    token = browser.get("/").cookies["csrftoken"].value
    asked = browser.post("/", CREATE | {"csrfmiddlewaretoken": token})
    wrong = send_on(browser, asked, passphrase="a slip")
    right = send_on(browser, wrong, passphrase=PASSPHRASE)
    assert ("a slip" in wrong.text, "동호회" in right.text) == (False, False)
    assert "수달" in browser.get(send_on(browser, right).url).text
    assert Division.objects.get().name == "봄 <컵>"


def test_without_javascript_the_file_is_asked_for_again(close, cup, client):
    backup = cup(2).call("get", "/export.json").content
    close()
    asked = client.post("/import", {"file": SimpleUploadedFile("a.json", backup)})
    right = send_on(client, asked, passphrase=PASSPHRASE)
    assert 'type="file"' in right.text
    send_on(client, right, file=SimpleUploadedFile("a.json", backup))
    assert Division.objects.count() == 2


def test_it_sends_nothing_on_to_another_site(close, client):
    close()
    answer = client.post("/passphrase/?next=//elsewhere.example/", {"passphrase": PASSPHRASE})
    assert answer.status_code == 404


def test_drafts_and_links_need_none(close, cup, client):
    t = cup(4)
    close()
    draft = CREATE | {"do": "preview"}
    for path in ("/", "/draft.html"):
        assert "Heron" in client.post(path, draft).text
    assert t.win(1).status_code == 200
    t.browser().post(t.url + "manage/duplicate")
    assert Division.objects.count() == 2


def test_nothing_shows_when_none_is_set(db, client):
    assert "passphrase" not in client.get("/").text.lower()
    assert give(client).status_code == 404
    assert creates(client)
