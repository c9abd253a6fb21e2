"""Moving matches on the grid, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable

SATURDAYS = [
    {"from": f"2100-05-{day:02}T10:00Z", "until": f"2100-05-{day:02}T13:00Z"}
    for day in (1, 8, 15, 22)
]
PLAN = {"courts": 3, "match_minutes": 60, "periods": SATURDAYS, "officials": ["Heron", "Ibis"]}


@pytest.fixture
def league(server):
    cup = server.create(4, "round_robin")
    server.api("PUT", f"/tournaments/{cup['id']}/schedule", PLAN, cup["organiser_key"])
    return cup


def on_the_grid(server, visitor, cup, *how, **options):
    page = visitor(cup["organiser_url"], *how, **options)
    page.goto(f"{server.url}/t/{cup['id']}/timetable/grid/")
    return page


def cell(page, court, time, day=1):
    return page.locator(f'[data-cell="{court} 2100-05-{day:02}T{time}"]')


def test_a_drag_shows_the_clash_before_the_drop_and_then_asks(server, visitor, league):
    page = on_the_grid(server, visitor, league)
    assert_usable(page)
    cell(page, 1, "10:00").locator("a").hover()
    page.mouse.down()
    cell(page, 2, "10:00").hover()
    expect(page.locator("#moving")).to_contain_text("Match 2 has that court.")
    page.mouse.up()
    expect(page.locator("#retimed")).to_contain_text("10:00 · Court 2 → Sat 1 May 10:00 · Court 1")
    page.get_by_role("button", name="Make the change").click()
    expect(cell(page, 2, "10:00").locator("strong")).to_have_text("1")
    expect(cell(page, 1, "10:00").locator("strong")).to_have_text("2")


def test_two_taps_carry_a_match_to_another_day_on_a_phone(server, visitor, league):
    page = on_the_grid(server, visitor, league, "phone", "ko", has_touch=True)
    cell(page, 1, "10:00").locator("a").tap()
    page.get_by_role("link", name="다음 경기일").tap()
    expect(cell(page, 1, "10:00", day=8)).to_contain_class("is-taken")
    assert_usable(page)
    cell(page, 1, "12:00", day=8).tap()
    expect(cell(page, 1, "12:00", day=8).locator("strong")).to_have_text("1")
    expect(page.locator("#moving")).to_be_hidden()


@pytest.mark.exhaustive
def test_the_keyboard_postpones_a_match_and_gives_it_a_time_again(server, visitor, league):
    page = on_the_grid(server, visitor, league)
    cell(page, 1, "10:00").locator("a").press("Enter")
    page.get_by_role("link", name="Another day, or postpone").press("Enter")
    page.get_by_role("button", name="Postpone with no date").press("Enter")
    expect(cell(page, 1, "10:00")).to_be_empty()
    page.get_by_role("link", name="Give it a time").press("Enter")
    cell(page, 3, "11:00").press("Enter")
    expect(cell(page, 3, "11:00").locator("strong")).to_have_text("1")
