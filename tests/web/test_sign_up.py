"""The sign-up link, and entries before the draw."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client

from tests.events import Day, division
from tests.over_http import everything_stored
from tests.reading_pages import form_in, text_of
from tournaments.services.core.rate_limits import Allowance


@pytest.fixture
def announced(day):
    made = day(division("Singles", capacity=2), division("Mixed doubles"), draw=False)
    made.link = made.sign_up_key()
    return made


def sign_up(day, name, index=0, client=None, **more):
    form = {"key": day.link, "division": day.division_id(index), "name": name, **more}
    return (client or Client()).post(day.url + "sign-up/", form, follow=True)


def names(day):
    return [person["name"] for person in day.state()["people"]]


def test_an_announced_event_is_open_for_sign_ups(db, client):
    form = {
        "title": "Club Day",
        "divisions": "1. 남자 단식\n2. 혼합 복식\n",
        "time_zone": "Asia/Seoul",
    }
    address = client.post("/events/announce/", form).url
    state = Day.at(address).state()
    assert [(each["name"], each["short_name"]) for each in state["divisions"]] == [
        ("남자 단식", "남단"),
        ("혼합 복식", "혼복"),
    ]
    assert "Taking sign-ups" in text_of(client.get(address))


def test_nothing_of_a_sign_up_shows_until_it_is_accepted(announced, client):
    own = sign_up(announced, "Secret", 1, club="Hidden", partner="Unseen")
    assert "waits for the organiser" in text_of(own)
    pages = [
        "",
        "entries/",
        "people/",
        "find/?name=s",
        "hall/",
        "print.html",
        f"sign-up/?key={announced.link}",
    ]

    def seen_by_the_public():
        book = ZipFile(BytesIO(client.get(announced.url + "export.xlsx").content))
        shown = [client.get(announced.url + page).text for page in pages]
        shown += [announced.call("get", "").text, book.read("xl/sharedStrings.xml").decode()]
        return {word for word in ("Secret", "Hidden", "Unseen") if word in "".join(shown)}

    assert seen_by_the_public() == set()
    assert client.get(announced.url + "sign-up/sent/?entry=1").status_code == 404
    assert text_of(sign_up(announced, "Secret", 1, club="Hidden", partner="Unseen")) == text_of(own)
    announced.browser().post(announced.url + "entries/accept", {"entries": "1"})
    assert seen_by_the_public() == {"Secret", "Hidden", "Unseen"}
    assert "You are entered." in text_of(client.get(own.redirect_chain[-1][0]))


def test_past_the_capacity_there_is_a_waiting_list_that_moves_up(announced, client):
    answers = [sign_up(announced, name) for name in ("Kim", "Kim", "Lee", "Cho", "Fox")]
    assert "number 1 on the waiting list" in text_of(answers[3])
    assert "number 2 on the waiting list" in text_of(answers[4])
    organiser = announced.browser()
    page = organiser.get(announced.url + "entries/")
    assert "Kim Takes no place. It repeats: Kim" in text_of(page)
    assert 'value="1 3"' in page.text
    organiser.post(announced.url + "entries/accept", {"entries": "1 3"})
    organiser.post(announced.url + "entries/4/remove")
    assert names(announced) == ["Kim", "Lee"]
    assert "number 1 on the waiting list" in text_of(client.get(answers[4].redirect_chain[-1][0]))


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "Bye"}, "needs a name"),
        ({"name": "x" * 101}, "the limit is 100"),
        ({"name": "Kim 010-0000-0001"}, "Leave out phone numbers"),
        ({"name": "Kim", "club": "kim@example.org"}, "Leave out phone numbers"),
        ({"name": "Kim", "partner": "Lee"}, "not for pairs"),
        ({"name": "Kim", "index": 1}, "Give your partner’s name"),
        ({"name": "Kim", "division": "other"}, "no such division"),
        ({"name": "Kim", "key": "wrong"}, "was replaced"),
        ({"name": "Entered"}, "is entered in Singles already"),
    ],
)
def test_a_refusal_says_why_and_stores_nothing(announced, settings, fields, says):
    announced.call("post", "/entries", {"division": announced.division_id(0), "name": "Entered"})
    settings.RATE_LIMITS, before = True, everything_stored()
    response = sign_up(announced, token="t", **fields)
    assert response.status_code >= 400
    assert says in text_of(response)
    assert everything_stored() == before


@pytest.mark.parametrize(
    ("path", "form", "status"),
    [("sign-up/switch", {"sign_up": "closed"}, 409), ("sign-up/replace", {}, 403)],
)
def test_a_form_left_open_is_refused_once_the_link_is_closed_or_replaced(
    announced, path, form, status
):
    announced.browser().post(announced.url + path, form)
    before = everything_stored()
    assert sign_up(announced, "Kim").status_code == status
    assert everything_stored() == before


def test_one_phone_is_limited_and_the_hall_at_its_address_is_not(announced, settings):
    settings.RATE_LIMITS = True

    def phone():
        client = Client()
        client.get(f"{announced.url}sign-up/?key={announced.link}")
        return client

    greedy, most = phone(), Allowance.SIGN_UP_FROM_A_BROWSER.value
    assert {sign_up(announced, f"P{n}", client=greedy).status_code for n in range(most)} == {200}
    before = everything_stored()
    assert sign_up(announced, "One more", client=greedy).status_code == 429
    assert everything_stored() == before
    assert {sign_up(announced, f"Q{n}", client=phone()).status_code for n in range(70)} == {200}


def test_a_name_stays_text(announced):
    sign_up(announced, "<b>Kim</b>", club='"><i>')
    organiser = announced.browser()
    organiser.post(announced.url + "entries/accept", {"entries": "1"})
    for page in ("entries/", "people/", "people/1/", "history/", "find/?name=kim", "print.html"):
        shown = organiser.get(announced.url + page).text
        assert "&lt;b&gt;Kim" in shown, page
        assert "<b>Kim" not in shown, page
        assert '"><i>' not in shown, page


def test_entries_are_added_edited_moved_merged_and_removed_with_undo(day):
    made = day(division("A", ["Kim", "Lee"]), division("B", ["Cho"]), draw=False)
    organiser, (first, second) = made.browser(), map(made.division_id, (0, 1))
    steps = [
        (f"divisions/{second}/enter", {"name": "Han"}, [2, 2]),
        ("entries/1/save", {"name": "Gim", "division": second}, [1, 3]),
        ("entries/3/remove", {}, [1, 2]),
        (f"divisions/{second}/remove", {"into": first}, [3]),
        ("divisions/add", {"name": "C"}, [3, 0]),
    ]
    before = []
    for path, form, sizes in steps:
        before.append(made.facts())
        assert organiser.post(made.url + path, form).status_code == 302
        assert [each["entries"] for each in made.state()["divisions"]] == sizes
    assert names(made) == ["Gim", "Lee", "Han"]
    for expected in reversed(before):
        made.call("post", "/undo")
        assert made.facts() == expected


def test_an_entrys_form_left_open_keeps_anothers_change(day):
    made = day(division("A", ["Kim", "Lee"]), draw=False)
    organiser, own = made.browser(), {"name": "Kim", "division": made.division_id(0)}
    hidden = form_in(organiser.get(made.url + "entries/1/"), "shown")
    made.browser().post(made.url + "entries/1/save", {**own, "club": "Hill"})
    organiser.post(made.url + "entries/1/save", {**hidden, **own, "name": "Gim"})
    assert made.people("Gim")[0]["club"] == "Hill"


def test_two_desks_checking_one_person_in_do_not_cancel_each_other(day):
    made = day(division("A", 2), draw=False)
    for scorer in (made.browser("scorer"), made.browser("scorer")):
        scorer.post(made.url + "check-in", {"tap": "1 here"})
    assert "1 of 2 are here" in text_of(scorer.get(made.url + "people/"))
    public = made.browser("public").get(made.url + "people/")
    assert "2 people" in text_of(public)
    assert 'class="here"' not in public.text


def test_a_pair_that_signs_up_from_each_side_is_not_accepted_twice(announced):
    sign_up(announced, "Kim", 1, club="Hill", partner="Lee")
    sign_up(announced, "Lee", 1, club="Hill", partner="Kim")
    organiser = announced.browser()
    page = text_of(organiser.get(announced.url + "entries/"))
    assert "Accept 1 sign-up" in page
    assert "Lee / Kim Hill Takes no place. It repeats: Kim / Lee" in page
    assert "twice" in organiser.post(announced.url + "entries/accept", {"entries": "1 2"}).text


def test_an_entry_of_the_wrong_size_is_pointed_out_before_the_draw(day):
    made = day(division("Singles", ["Kim", "Lee", "Cho / Han"]), draw=False)
    for page in ("entries/", "draw/"):
        assert "A pair, in a division that is not" in text_of(made.browser().get(made.url + page))
