"""A chat app fetches a download a second time: by GET, with no cookie and no language."""

from urllib.parse import unquote, urlsplit

import pytest
from django.test import Client

from tests.events import division
from tests.reading_pages import text_of
from tournaments.models import Certificate
from tournaments.printing.pdf import rendering
from tournaments.web.frame import held_files

ANDROID = "Mozilla/5.0 (Linux; Android 14; SM-S918N{}) AppleWebKit/537.36 (KHTML, like Gecko) {}"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 {}"
WEBVIEW = ANDROID.format("; wv", "Version/4.0 Chrome/126.0.0.0 Mobile Safari/537.36")
IN_AN_APP = {"User-Agent": WEBVIEW, "Accept-Language": "ko"}
BY_A_SCRIPT = {"HX-Request": "true"}
CERTIFICATES = "print.pdf?document=certificates"


@pytest.fixture(autouse=True)
def _words_for_pdfs(monkeypatch):
    """A file holds the words of its sheets, which is all that these tests need."""

    def render(order, kind):
        return rendering.Pdf(repr(order.texts).encode(), "")

    monkeypatch.setattr(rendering, "_render", render)
    monkeypatch.setattr(rendering, "sheets_an_order", lambda: 10)


def fetched_by_the_app(address):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DAEJIN_LISTENER", "0.0.0.0:8001")  # as a phone on the hall's Wi-Fi
        return Client(REMOTE_ADDR="192.0.2.4").get(address, headers={"User-Agent": WEBVIEW})


@pytest.fixture
def final(cup):
    t = cup(["Ann", "Bo"])
    t.call("patch", "", {"name": "봄 대회 #1? 100%"})
    t.play_all()
    return t


@pytest.mark.parametrize(
    "path", ["export.json", "export.csv", "print.pdf", "print.png", CERTIFICATES]
)
def test_the_app_gets_what_a_browser_would(final, path):
    browser = final.browser()
    sent_on = browser.get(final.url + path, headers=IN_AN_APP)
    assert sent_on.status_code == 303
    usual = browser.get(final.url + path, headers={"Accept-Language": "ko"})
    for _ in range(2):
        saved = fetched_by_the_app(sent_on.url)
        assert (saved.status_code, saved.content) == (200, usual.content)
    for header in ("Content-Type", "Content-Disposition"):
        assert saved[header] == usual[header]
    assert unquote(urlsplit(sent_on.url).path).startswith("/files/봄 대회 #1  100%")
    assert "no-store" in saved["Cache-Control"]


def test_the_makers_draft_survives_being_asked_for_without_its_form(db, client, clock):
    form = {"names": "Ann\nBo\nCy", "format": "knockout"}
    address = client.post("/draft.pdf", form, headers=IN_AN_APP).url
    assert ("Ann" in fetched_by_the_app(address).text, "Ann" in address) == (True, False)
    assert 'target="_blank"' not in client.post("/draft/print/", form, headers=IN_AN_APP).text
    assert 'target="_blank"' in client.post("/draft/print/", form).text
    clock(10)
    late = fetched_by_the_app(address)
    assert (late.status_code, "ask for it again" in text_of(late)) == (404, True)


@pytest.mark.parametrize(
    ("agent", "status"),
    [
        (WEBVIEW + " KAKAOTALK/10.8.3 (INAPP)", 303),
        (ANDROID.format("", "Chrome/122.0.0.0 Mobile Safari/537.36 NAVER(inapp; search)"), 303),
        (IPHONE.format("Mobile/15E148 Safari/604.1 KAKAOTALK/10.8.3"), 303),
        (IPHONE.format("Mobile/15E148 Safari Line/14.9.0"), 303),
        (IPHONE.format("Version/17.5 Mobile/15E148 Safari/604.1"), 200),
        (ANDROID.format("", "SamsungBrowser/25.0 Chrome/121.0.0.0 Mobile Safari/537.36"), 200),
        ("curl/8.5.0", 200),
    ],
)
def test_only_apps_are_sent_on(db, client, agent, status):
    assert client.get("/blank.pdf?entrants=2", headers={"User-Agent": agent}).status_code == status


def test_certificates_count_as_printed_only_once_their_file_is_fetched(final):
    made = final.browser().get(final.url + CERTIFICATES, headers=BY_A_SCRIPT)
    assert "Daejin-Answer" in made
    address = made["HX-Redirect"]
    Client().head(address)
    assert Certificate.objects.count() == 0
    saved = fetched_by_the_app(address)
    assert saved["Content-Disposition"].startswith("attachment")
    assert sorted(Certificate.objects.values_list("serial", flat=True)) == ["1", "2"]


def test_an_app_is_not_offered_a_print_page_that_would_use_up_numbers(final):
    def is_offered(agent):
        page = final.browser().get(final.url + "certificates/", headers={"User-Agent": agent})
        return "Print from the browser" in page.text

    assert (is_offered(WEBVIEW), is_offered("Firefox")) == (False, True)


def test_a_held_file_is_refused_if_its_numbers_were_taken_meanwhile(day):
    event = day(division("One", ["Ann", "Ben"]), division("Two", ["Cho", "Dan"]))
    one, two = event.cup(0), event.cup(1)
    for t in (one, two):
        t.play_all()
    address = one.browser().get(one.url + CERTIFICATES, headers=IN_AN_APP).url
    two.browser().get(two.url + CERTIFICATES)
    assert [fetched_by_the_app(address).status_code for _ in range(2)] == [409, 409]
    assert Certificate.objects.count() == 2


def test_a_pack_is_not_made_again_after_a_result(day, client):
    event = day(division("One", ["Ann", "Ben"]))
    address = client.get(event.url + "print.pdf", headers=BY_A_SCRIPT)["HX-Redirect"]
    before = client.get(event.url + "print.pdf").content
    event.cup(0).play_all()
    assert client.get(address).content == before != client.get(event.url + "print.pdf").content


@pytest.mark.parametrize("why", ["its time is up", "another server has it", "the key is wrong"])
def test_a_file_that_is_not_held_is_asked_for_anew_with_the_askers_role(final, clock, why):
    browser = final.browser()
    address = browser.get(final.url + "export.json", headers=IN_AN_APP).url
    if why == "its time is up":
        clock(10)
    elif why == "another server has it":
        held_files.held.clear()
    else:
        address = address.replace("key=", "key=x")
    assert Client().get(address, follow=True).status_code == 403
    again = browser.get(address, headers=IN_AN_APP, follow=True)
    assert (len(again.redirect_chain), "divisions" in again.json()) == (1, True)


@pytest.mark.parametrize("other", ["", "//elsewhere.example/", "https://elsewhere.example/"])
def test_it_never_sends_anyone_to_another_site(client, other):
    assert client.get("/files/a.pdf", {"or": other}).status_code == 404
