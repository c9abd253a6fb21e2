"""Repeats, namesakes and one's own partner, and what the sender's page says of them."""

import re
import unicodedata
from html import unescape

import pytest
from django.test import Client

from tests.events import division, pair
from tests.over_http import everything_stored
from tests.reading_pages import text_of
from tournaments.models import Entry

SINGLES, DOUBLES, OTHER = range(3)
WAITS, OWN_PARTNER = "waits for the organiser", "nobody can be their own partner"


class Office:
    """An event that takes sign-ups, whose entries are numbered from 1 as they arrive."""

    def __init__(self, day):
        self.day, self.key, self.organiser = day, day.sign_up_key(), day.browser()

    def send(self, name, club="", index=SINGLES, phone=None, **more):
        form = {"key": self.key, "division": self.day.division_id(index), **more}
        form |= {"name": name, "club": club}
        return (phone or Client()).post(self.day.url + "sign-up/", form)

    def send_pair(self, name, partner, club="", **more):
        return self.send(name, club, DOUBLES, partner=partner, **more)

    def do(self, path, **form):
        response = self.organiser.post(self.day.url + path, form)
        assert response.status_code == 302, text_of(response)

    def accept_all(self):
        page = self.organiser.get(self.day.url + "entries/").text
        ids = re.search(r'id="accept-all"[^>]*value="([\d ]+)"', page)[1]
        self.do("entries/accept", entries=ids)
        return ids

    def draw(self, **more):
        self.do("draw/make", division=self.day.division_id(SINGLES), **more)

    def entries(self):
        return text_of(self.organiser.get(self.day.url + "entries/"))


def says(sent):
    return text_of(Client().get(sent.url))


@pytest.fixture
def office(day):
    listed = division("Singles", capacity=2), division("Doubles", capacity=2), division("Other")
    return Office(day(*listed, draw=False))


@pytest.mark.parametrize(
    ("first", "again"),
    [
        (("Sea Otter", "Hill"), ("Sea Otter", "Hill")),
        (("Sea Otter", "Hill"), ("seaotter", " HILL")),
        (("Otter", "Hill"), ("\uff2ftter", "\uff28ill")),
        (("수달", ""), (unicodedata.normalize("NFD", "수 달"), "")),
        (("Otter", "Hill"), ("Otter", "")),
        (("Otter", ""), ("Otter", "Hill")),
    ],
)
def test_a_repeat_takes_no_place_and_follows_the_first_into_the_draw(office, first, again):
    office.send(*first)
    repeat = office.send(*again)
    assert "full" not in text_of(Client().get(f"{office.day.url}sign-up/?key={office.key}"))
    assert WAITS in says(office.send("Lynx"))
    assert "number 1 on" in says(office.send("Wren"))
    assert WAITS in says(repeat)
    assert office.accept_all() == "1 3"
    assert "You are entered." in says(repeat)
    office.draw()
    assert "You are in the draw." in says(repeat)
    office.do("entries/2/remove")
    assert "You are in the draw." in says(repeat)


def test_a_repeat_on_the_waiting_list_has_the_number_of_the_first(office):
    *_, repeat, last = (office.send(n) for n in ("Fox", "Lynx", "Wren", "Hare", "Wren", "Mole"))
    assert "number 1 on" in says(repeat)
    assert "number 3 on" in says(last)


def test_a_repeat_shows_nothing_of_a_sign_up_that_is_private(office):
    office.send("OTTER", "Hidden")
    repeat, fresh = office.send("Otter"), office.send("Heron")
    assert says(repeat) == says(fresh).replace("Heron", "Otter")
    office.do("entries/2/remove")
    office.do("entries/3/remove")
    assert says(repeat) == says(fresh).replace("Heron", "Otter")


def test_someone_whom_the_organiser_entered_is_told_so(office):
    office.do(f"divisions/{office.day.division_id(SINGLES)}/enter", name="Otter", club="Hill")
    assert "is entered in Singles already" in text_of(office.send("otter", "hill"))
    assert "You are entered. Singles · Otter · Hill" in says(office.send("Otter"))
    assert WAITS in says(office.send("Lynx"))


def test_namesakes_of_two_clubs_both_enter(office):
    for club in ("", "Hill", "Dale"):
        office.send("Otter", club)
    assert office.accept_all() == "1 3"


def test_the_organiser_can_accept_a_namesake_of_one_club(office):
    _, second = office.send("Otter", "Hill"), office.send("Otter", "Hill")
    office.accept_all()
    assert "If the entry above is a namesake’s, you are not entered" in says(second)
    assert "Accept as another person" in office.entries()
    office.do("entries/accept", entries="2")
    assert len(office.day.people("Otter")) == 2
    assert "namesake" not in says(second)


def test_a_pair_holds_one_place_from_either_side_and_with_another_partner(office):
    office.send_pair("Fox", "Lynx", "Hill")
    turned = office.send_pair("lynx", "Fox", "Dale")
    other = office.send_pair("Fox", "Otter", "Hill")
    assert WAITS in says(office.send_pair("Fox", "Wren", "Moor"))
    assert "Lynx" not in says(other)
    assert "One of them is also in: Fox / Lynx" in office.entries()
    assert office.accept_all() == "1 4"
    assert "You are entered." in says(turned)
    assert "One of you is entered already, as Fox / Lynx" in says(other)
    office.do("entries/2/remove")
    office.do("entries/1/remove")
    assert office.accept_all() == "3"


def test_a_repeat_moves_with_the_first_and_stands_once_that_is_removed(office):
    first, repeat = office.send("Otter"), office.send("Otter")
    office.do("entries/1/save", name="Otter", division=office.day.division_id(OTHER))
    assert "Accept 1 sign-up" in office.entries()
    office.do("entries/1/remove")
    assert "has removed this entry" in says(first)
    assert office.accept_all() == "2"
    assert "You are entered. Other" in says(repeat)


@pytest.mark.parametrize(
    ("name", "index"), [("Otter", SINGLES), ("Sea Otter", SINGLES), ("Otter", OTHER)]
)
def test_the_same_phone_is_led_to_its_first_sign_up(office, name, index):
    phone = Client()
    office.send("Otter", phone=phone)
    office.do("entries/1/save", name=name, division=office.day.division_id(index))
    question = office.send("otter", phone=phone)
    assert "You have sent this sign-up already" in text_of(question)
    assert Entry.objects.count() == 1
    address = unescape(re.search(r'href="([^"]*/sent/[^"]*)"', question.text)[1])
    assert f"· {name}" in text_of(phone.get(address))
    assert office.send("Otter", phone=phone, again="1").status_code == 302
    office.do("entries/2/remove")
    office.do("entries/1/remove")
    assert WAITS in says(office.send("Otter", phone=phone))


def test_only_those_in_the_draw_are_told_that_they_are(office):
    fox, lynx, absent, late, repeat = map(office.send, ("Fox", "Lynx", "Wren", "Hare", "Wren"))
    office.do("entries/accept", entries="1 2 3")
    for name in ("Fox", "Lynx"):
        office.do("check-in", tap=f"{office.day.person(name)} here")
    office.draw(who="present")
    assert "You are in the draw." in says(fox)
    assert "The draw was made without this sign-up" in says(late)
    office.do("entries/accept", entries="4")
    for outside in (absent, late, repeat):
        assert "is not in the draw" in says(outside)
        assert "You are entered" not in says(outside)
    cup = office.day.cup(SINGLES)
    assert cup.call("patch", "/entrants/2", {"withdrawn": True}).status_code == 200
    assert "You have been withdrawn" in says(lynx)


def test_adding_someone_to_the_draw_takes_their_entry_and_not_its_repeat(day):
    office = Office(day(division("Singles", ["Fox", "Lynx", "Hare"]), draw=False))
    first, _ = office.send("Wren"), office.send("Wren")
    office.accept_all()
    for name in ("Fox", "Lynx", "Hare"):
        office.do("check-in", tap=f"{office.day.person(name)} here")
    office.draw(who="present")
    office.do("entries/4/admit")
    assert "You are in the draw." in says(first)
    assert len(office.day.people("Wren")) == 1


def test_a_deleted_division_is_named_as_the_reason_and_an_old_address_still_opens(office):
    sent = office.send("Otter")
    old = sent.url.partition("&sent=")[0]
    assert WAITS in text_of(Client().get(old))
    assert Client().get(sent.url + "x").status_code == 404
    office.do(f"divisions/{office.day.division_id(SINGLES)}/remove")
    assert "Its division has been deleted" in says(sent)
    assert "removed this entry or its division" in text_of(Client().get(old))


@pytest.mark.parametrize(
    ("name", "club", "partner", "partner_club"),
    [
        ("Otter", "", "Otter", ""),
        ("Sea Otter", "Hill", "seaotter", "hill"),
        ("Otter", "Hill", "\uff2ftter", ""),
        ("Otter / Lynx", "", "Lynx", ""),
    ],
)
def test_nobody_signs_up_as_their_own_partner(office, name, club, partner, partner_club):
    before = everything_stored()
    assert OWN_PARTNER in text_of(office.send_pair(name, partner, club, partner_club=partner_club))
    assert everything_stored() == before


def test_namesakes_of_two_clubs_can_be_partners(office):
    office.send_pair("Otter", "Otter", "Hill", partner_club="Dale")
    office.accept_all()
    assert [person["club"] for person in office.day.people("Otter")] == ["Hill", "Dale"]


def test_the_organiser_and_the_api_cannot_make_anyone_their_own_partner(day):
    made = day(division("A", ["Fox / Lynx"]), division("B", 3), draw=False)
    organiser, first, twice = made.browser(), made.division_id(0), {"name": "Otter / otter"}
    organiser.post(made.url + "draw/make", {"division": made.division_id(1)})
    for answer in (
        organiser.post(f"{made.url}divisions/{first}/enter", twice),
        organiser.post(made.url + "entries/1/save", {**twice, "division": first}),
        made.call("post", "/entries", {**pair("Otter", "Otter"), "division": first}),
        made.cup(1).call("post", "/entrants", twice),
        made.cup(1).call("patch", "/entrants/1", twice),
    ):
        assert OWN_PARTNER in answer.text


def test_an_own_partner_that_an_earlier_release_stored_can_be_corrected(office, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("tournaments.engine.event.entries.refuse_own_partner", lambda _: None)
        sent = office.send_pair("Otter", "Otter")
    office.send_pair("Fox", "Lynx")
    assert "The same person twice" in office.entries()
    assert office.accept_all() == "2"
    office.do("entries/1/save", name="Otter / Wren", division=office.day.division_id(DOUBLES))
    assert office.accept_all() == "1"
    assert "You are entered. Doubles · Otter / Wren" in says(sent)
