import json
from base64 import b64encode
from importlib.resources import files

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.events import division
from tests.over_http import Cup, listed, post_json, upload
from tests.pictures import opened, png
from tests.sweeps import sweep
from tournaments.engine import limits
from tournaments.engine.settings.flags import FLAGS

ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
RED, BLUE = (255, 0, 0), (0, 0, 255)
OF_TWO_CLUBS = [
    {"name": "Otter", "club": "Hill"},
    {"name": "Heron", "club": "hill", "flag": "JP"},
    {"name": "Fox", "club": "Dale"},
    {"name": "Wren / Lark", "club": "Hill / Vale"},
]


def put_badge(t, entrant, data):
    headers = {"Authorization": f"Bearer {t.key}"}
    return Client().put(f"{t.api}/entrants/{entrant}/badge", data, "image/png", headers=headers)


def file(colour):
    return SimpleUploadedFile("a.png", png(colour))


def colour_at(url):
    return url and opened(Client().get(url).content).convert("RGB").getpixel((9, 9))


def badges(t):
    return [entrant["badge_url"] for entrant in t.state()["entrants"]]


def reopened(t):
    answer = upload("imports", t.call("get", "/export.json").content, "a.json")
    assert answer.status_code == 201, answer.content
    return Cup(answer.json())


@pytest.mark.parametrize(
    ("typed", "name", "flag"),
    [
        ("🇰🇷 김하늘", "김하늘", "KR"),
        ("🇯🇵Otter", "Otter", "JP"),
        (f"{ENGLAND} England", "England", "GB-ENG"),
        ("🇰🇷 Wren / 🇰🇷 Lark", "Wren / Lark", "KR"),
        ("🇰🇷 Wren / 🇯🇵 Lark", "🇰🇷 Wren / 🇯🇵 Lark", None),
        ("🇰🇷", "🇰🇷", None),
        ("🇿🇿 Nowhere", "🇿🇿 Nowhere", None),
    ],
)
def test_an_emoji_before_a_name_becomes_its_flag(cup, typed, name, flag):
    drawn, late, renamed = cup([typed, "Fox"]), cup(3), cup(2)
    late.call("post", "/entrants", {"name": typed})
    renamed.call("patch", "/entrants/1", {"name": typed})
    for t, index in ((drawn, 0), (late, 3), (renamed, 0)):
        entrant = t.state()["entrants"][index]
        assert (entrant["name"], entrant["flag"]) == (name, flag)


def test_a_list_that_was_read_gives_its_flags_to_a_tournament_and_an_event(db, day):
    read = upload("entrant-lists", "1. 🇰🇷 Otter\n2. 🇫🇷 Fox".encode(), "a.txt").json()["entrants"]
    event = day({"name": "Open", "entrants": read})
    for t in (Cup.create(read), event.cup(0)):
        shown = [(entrant["name"], entrant["flag"]) for entrant in t.state()["entrants"]]
        assert shown == [("Otter", "KR"), ("Fox", "FR")]


def test_a_backup_from_before_flags_keeps_an_emoji_in_its_name(cup):
    backup = cup(2).call("get", "/export.json").json() | {"format_version": 2}
    backup["divisions"][0]["record"]["entrants"]["1"]["name"] = "🇰🇷 Otter"
    answer = upload("imports", json.dumps(backup), "a.json")
    assert answer.json()["entrants"][0]["name"] == "🇰🇷 Otter"


def test_a_flag_is_set_by_either_iso_code_and_removed_by_null(cup):
    t = cup(2)
    for given, flag in (("kr", "KR"), ("DEU", "DE"), ("gb-sct", "GB-SCT"), (None, None)):
        assert t.call("patch", "/entrants/1", {"flag": given}).json()["entrants"][0]["flag"] == flag


def test_an_unknown_flag_is_refused_by_name(cup):
    t = cup(2)
    for answer in (
        t.call("patch", "/entrants/1", {"flag": "ZZ"}),
        post_json("/tournaments", {"entrants": [{"name": "A", "flag": "ZZ"}, *listed(1)]}),
    ):
        assert (answer.status_code, "“ZZ”" in answer.json()["message"]) == (422, True)
    assert t.state()["revision"] == 1


def test_the_flags_are_those_of_iso_3166():
    table = files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8")
    codes = {line[:2] for line in table.splitlines() if not line.startswith("#")}
    assert FLAGS - {"XK", "GB-ENG", "GB-SCT", "GB-WLS"} == codes


@pytest.mark.parametrize("flag", sweep(sorted(FLAGS), quick=["KR", "NP", "GB-WLS"]))
def test_every_flag_has_a_picture(client, flag):
    assert opened(client.get(f"/flags/{flag}.png").content).height >= 50


def test_a_badge_is_served_until_it_is_removed_and_again_after_undo(cup):
    t = cup([{"name": "Otter", "flag": "JP"}, "Fox"])
    url = put_badge(t, 1, png("red", (900, 600))).json()["entrants"][0]["badge_url"]
    assert (colour_at(url), opened(Client().get(url).content).size) == (RED, (160, 107))
    t.call("delete", "/entrants/1/badge")
    assert (badges(t), Client().get(url).status_code) == (["/flags/JP.png", None], 404)
    t.undo()
    assert colour_at(badges(t)[0]) == RED


@pytest.mark.parametrize(
    ("data", "reason"), [(b"<svg/>", "not a picture"), (png("white"), "all white"), (b"", "not a")]
)
def test_a_bad_picture_is_refused_with_the_reason_and_changes_nothing(cup, data, reason):
    t = cup(2)
    put_badge(t, 1, png("red"))
    before, refused = t.state(), put_badge(t, 1, data)
    assert (refused.status_code, reason in refused.json()["message"]) == (422, True)
    assert t.state() == before


def test_a_clubs_badge_is_for_those_of_that_club_alone_who_have_none(cup):
    t = cup(OF_TWO_CLUBS)
    t.browser().post(t.url + "badges/club/save?club=Hill", {"file": file("blue")})
    otter, *others = badges(t)
    assert (colour_at(otter), others) == (BLUE, ["/flags/JP.png", None, None])


def test_an_open_form_does_not_replace_a_badge_that_it_has_not_shown(cup):
    t = cup(2)
    put_badge(t, 1, png("red"))
    answer = t.browser().post(t.url + "entrants/1/badge/save", {"flag": "KR", "shown": ""})
    assert (answer.status_code, colour_at(badges(t)[0])) == (409, RED)


def test_saving_the_form_as_it_opened_keeps_the_picture(cup):
    t = cup(2)
    put_badge(t, 1, png("red"))
    shown = t.browser().get(t.url + "entrants/1/badge/").context["form"]["shown"].value()
    t.browser().post(t.url + "entrants/1/badge/save", {"flag": "", "shown": shown})
    assert colour_at(badges(t)[0]) == RED


def test_six_sponsors_stand_on_the_public_page_and_a_seventh_is_refused(cup, client):
    t, colours = cup(2), [(40 * n, 0, 0) for n in range(7)]
    browser = t.browser()
    answers = [browser.post(t.url + "sponsors/add", {"file": file(c)}) for c in colours]
    assert [answer.status_code for answer in answers] == [302] * 6 + [422]
    urls = t.state()["sponsor_urls"]
    assert [colour_at(url) for url in urls] == colours[:6]
    assert all(url in client.get(t.url).text for url in urls)


def test_the_same_picture_stays_a_sponsors_when_it_leaves_the_heading(cup):
    t = cup(2)
    for path in ("sponsors/add", "logo/save"):
        t.browser().post(t.url + path, {"file": file("red")})
    copy = reopened(t)
    for each in (t, copy):
        each.call("delete", "/logo")
        assert colour_at(each.state()["sponsor_urls"][0]) == RED


def test_pictures_and_the_look_travel_in_a_backup_and_a_copy(cup):
    t = cup(OF_TWO_CLUBS)
    browser, look = t.browser(), {"theme": "gala", "colour": "#aa0033", "bracket": "lines"}
    t.call("patch", "", {"look": look})
    put_badge(t, 3, png("red"))
    browser.post(t.url + "badges/club/save?club=Hill", {"file": file("blue")})
    browser.post(t.url + "sponsors/add", {"file": file("lime")})
    copied = browser.post(t.url + "manage/duplicate", {}).url.split("/")[2]
    for id in (reopened(t).id, copied):
        state = Client().get(f"/api/v1/tournaments/{id}").json()
        otter, heron, fox, _ = (entrant["badge_url"] for entrant in state["entrants"])
        assert (colour_at(otter), heron, colour_at(fox)) == (BLUE, "/flags/JP.png", RED)
        assert (colour_at(state["sponsor_urls"][0]), state["look"]) == ((0, 255, 0), look)


def test_a_backup_can_undo_the_removal_of_a_badge(cup):
    t = cup(2)
    put_badge(t, 1, png("red"))
    t.call("delete", "/entrants/1/badge")
    copy = reopened(t)
    copy.undo()
    assert colour_at(badges(copy)[0]) == RED


def test_a_backups_pictures_and_their_names_are_checked(cup):
    backup = cup(2).call("get", "/export.json").json()
    not_a_picture = backup | {"logos": {"0" * 16: b64encode(b"<svg/>").decode()}}
    backup["divisions"][0]["record"]["entrants"]["1"]["badge"] = "../../x"
    for damaged in (not_a_picture, backup):
        assert upload("imports", json.dumps(damaged), "a.json").status_code == 422


def test_an_events_look_badges_and_sponsors_are_its_divisions_too(day):
    event = day(division("Open", OF_TWO_CLUBS))
    event.call("patch", "", {"look": {"theme": "fete"}})
    event.browser().post(event.url + "badges/club/save?club=Dale", {"file": file("red")})
    event.browser().post(event.url + "sponsors/add", {"file": file("blue")})
    copy = upload("imports", event.call("get", "/export.json").content, "a.json").json()
    for id in (event.division_id(0), copy["divisions"][0]["id"]):
        state = Client().get(f"/api/v1/tournaments/{id}").json()
        assert colour_at(state["entrants"][2]["badge_url"]) == RED
        assert (colour_at(state["sponsor_urls"][0]), state["look"]["theme"]) == (BLUE, "fete")


def test_pictures_past_their_limit_in_all_are_refused(cup, monkeypatch):
    t = cup(2)
    monkeypatch.setattr(limits, "ALL_LOGOS_BYTES", len(png()) * 3 // 2)
    answers = [put_badge(t, 1, png("red")), put_badge(t, 2, png("blue"))]
    assert [answer.status_code for answer in answers] == [200, 413]


def test_a_look_changes_in_part_and_undo_takes_it_back(cup):
    t = cup(2)
    t.call("patch", "", {"look": {"theme": "floodlit", "colour": "#AA0033"}})
    t.call("patch", "", {"look": {"bracket": "lines"}})
    assert t.state()["look"] == {"theme": "floodlit", "colour": "#aa0033", "bracket": "lines"}
    t.undo()
    assert t.state()["look"] == {"theme": "floodlit", "colour": "#aa0033", "bracket": "cards"}


@pytest.mark.parametrize(
    ("look", "cause"),
    [
        ({"theme": "neon"}, "themes"),
        ({"colour": "red"}, "colour"),
        ({"colour": "#123456;x"}, "colour"),
        ({"colour": "#123456\n"}, "colour"),
        ({"bracket": "boxes"}, "cards"),
        ({"color": "#123456"}, "color"),
    ],
)
def test_a_bad_look_is_refused_with_the_cause_and_changes_nothing(cup, look, cause):
    t = cup(2)
    before, refused = t.state(), t.call("patch", "", {"name": "Other", "look": look})
    assert (refused.status_code, cause in refused.json()["message"]) == (422, True)
    assert t.state() == before


def test_an_address_in_the_notice_is_a_link_and_the_rest_stays_text(cup, client):
    t = cup(2)
    t.call("patch", "", {"details": {"notice": "<b>Rules</b>: https://example.org/a?b=1"}})
    page = client.get(t.url).text
    assert '&lt;b&gt;Rules&lt;/b&gt;: <a href="https://example.org/a?b=1"' in page
