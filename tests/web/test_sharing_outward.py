"""The board in another site's frame, and a link pasted in a chat."""

import re
from html import unescape

import pytest
from django.urls import reverse

from tests.events import division
from tournaments.web import urls

NAMES = ["Falcon", "Otter", "Lynx", "Heron"]


def previewed(response):
    tags = re.findall(r'<meta property="og:(\w+)"\s+content="([^"]*)"', response.text)
    return {name: unescape(content) for name, content in tags}


@pytest.mark.parametrize("format", ["knockout", "round_robin", "rotating_doubles", "swiss"])
def test_even_an_organiser_can_only_look_at_the_embed(cup, client, format):
    t = cup(NAMES, format)
    own = t.browser().get(t.url + "embed/")
    assert all(name in own.text for name in NAMES)
    assert not re.search("<(button|form|nav)", own.text)
    assert own.text == client.get(t.url + "embed/").text
    assert not own.cookies


def test_only_the_embed_may_be_framed_by_another_site(cup):
    t = cup(4)
    arguments = {
        "key": "main-1-1",
        "entrant_id": 1,
        "role": "scorer",
        "kind": "html",
        "name": "a",
        "number": 1,
        "day": "2026-05-02",
        "official": "a",
    }
    browser, open_to_frames = t.browser(), []
    for route in urls.division:
        own = {name: arguments[name] for name in route.pattern.regex.groupindex}
        page = browser.get(reverse(route.name, kwargs={"public_id": t.id, **own}))
        is_kept_out = (
            "X-Frame-Options" in page,
            "frame-ancestors" in page["Content-Security-Policy"],
        )
        if is_kept_out != (True, True):
            open_to_frames.append((route.name, *is_kept_out))
    assert open_to_frames == [("embed", False, False)]


def test_the_code_to_paste_keeps_a_title_as_text(cup, client):
    t = cup(4)
    t.call("patch", "", {"name": '"><b>Cup'})
    code = client.get(t.url + "share/").context["embedding"]["code"]
    assert f'src="http://testserver{t.url}embed/" title="&quot;&gt;&lt;b&gt;Cup"' in code


def test_a_link_shows_the_title_and_date_and_no_entrant(cup, client):
    t = cup(NAMES)
    assert previewed(client.get(t.url))["description"] == "The draw and live results"
    t.call("patch", "", {"details": {"starts_on": "2026-05-02", "venue": 'Hall "B"'}})
    t.play_all()
    pages = ["", "standings/", "entrants/1/", "matches/main-1-1/", "hall/", "embed/"]
    for address in (*(t.url + page for page in pages), t.created["scorer_url"]):
        response = client.get(address, follow=True)
        preview = previewed(response)
        assert preview["title"] == "Spring Cup"
        assert preview["description"] == 'Sat 2 May 2026 · Hall "B"'
        assert not any(name in response.text.partition("</head>")[0] for name in NAMES)


def test_a_korean_event_is_previewed_in_korean_whoever_asks(day, client):
    event = day(division("남복", NAMES), name="봄 대회", details={"starts_on": "2026-05-02"})
    for page in ("", "people/1/"):
        preview = previewed(client.get(event.url + page, headers={"Accept-Language": "en"}))
        assert (preview["title"], preview["description"]) == ("봄 대회", "2026년 5월 2일(토)")
    assert previewed(client.get(event.cup(0).url))["title"] == "봄 대회 · 남복"
