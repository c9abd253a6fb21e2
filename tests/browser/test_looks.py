import re

import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable, expect_played
from tests.sweeps import sweep
from tournaments.engine.settings.look import THEMES

NIGHT = "rgb(6, 18, 43)"
# Whatever can be read in a bracket, and is covered by or covers something else.
COLLISIONS = """[...document.querySelectorAll('.bracket')].flatMap((bracket) => {
    const readable = '.side, .round > span, .caption, .onward, .badge > span';
    const parts = [...bracket.querySelectorAll(readable)]
        .map((part) => [part.textContent, part.getBoundingClientRect()]);
    return parts.flatMap(([text, a], index) => parts.slice(0, index)
        .filter(([, b]) => a.left < b.right - 1 && b.left < a.right - 1
            && a.top < b.bottom - 1 && b.top < a.bottom - 1)
        .map(([other]) => [text, other]));
})"""
PLACES = """[...document.querySelectorAll('[role=group] > :is(.side, .badge)')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [x + scrollX, y + scrollY, width, height].map(Math.round);
})"""


def restyle(server, cup, **look):
    server.api("PATCH", f"/tournaments/{cup['id']}", {"look": look}, cup["organiser_key"])


def test_a_look_is_picked_and_an_open_page_follows(server, visitor):
    cup = server.create(4)
    page, public = visitor(cup["organiser_url"], "phone"), visitor(f"{server.url}/t/{cup['id']}/")
    page.get_by_role("link", name="Look").click()
    page.get_by_label("Floodlit").check()
    page.get_by_role("button", name="Orange").click()
    sample = page.locator("[data-theme=floodlit] .sketch-champion")
    expect(sample).to_have_css("background-color", "rgb(240, 124, 0)")
    page.get_by_label("Lines", exact=True).check()
    assert_usable(page)
    page.get_by_role("button", name="Save").click()
    for each in (page, public):
        expect(each.locator("body")).to_have_css("background-color", NIGHT)
        expect(each.locator(".bracket.lines")).to_be_visible()


@pytest.mark.parametrize("bracket", sweep(["cards", "lines"], quick=["cards"]))
@pytest.mark.parametrize("theme", sweep(THEMES, quick=["fete"]))
def test_on_a_phone_nothing_is_covered_and_a_tap_moves_nothing(server, visitor, theme, bracket):
    cup = server.create(6, "double_elimination")
    restyle(server, cup, theme=theme, bracket=bracket)
    page = visitor(cup["scorer_url"], "phone")
    assert page.evaluate(COLLISIONS) == []
    before = page.evaluate(PLACES)
    assert min(min(width, height) for *_, width, height in before) >= 44
    page.locator(".ready > button.side").first.click()
    expect_played(page, "1 of 10")
    assert page.evaluate(PLACES) == before
    assert page.evaluate(COLLISIONS) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_is_usable_in_a_hard_colour(server, visitor, theme, scheme):
    cup = server.create(6, "groups_knockout")
    server.record(cup, cup["matches"][0], {"score": [2, 1]})
    restyle(server, cup, theme=theme, colour="#ffff00" if scheme == "light" else "#000080")
    assert_usable(visitor(cup["organiser_url"], "phone", color_scheme=scheme))


@pytest.mark.exhaustive
def test_the_makers_look_shows_at_once_and_is_created(server, visitor):
    page = visitor(server.url, "phone")
    page.locator("#names").fill("Otter\nHeron\nFox\nWren")
    page.locator("#look-tool summary").click()
    page.get_by_label("Floodlit").check()
    page.get_by_role("button", name="Orange").click()
    expect(page.locator("#preview")).to_have_css("background-color", NIGHT)
    expect(page.locator("#preview .side b").first).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.locator("#create").click()
    expect(page.locator("#look")).to_have_attribute("href", re.compile("floodlit.*f07c00"))
