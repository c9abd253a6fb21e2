"""A tournament's pages on a phone."""

import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable, expect_played
from tests.sweeps import sweep

PLAN = {"courts": 2, "match_minutes": 20, "starts_at": "2026-05-02T09:00Z"}
NAMES = {
    "pairs": [
        "김하늘 / 이도윤",
        "Ana Berg / Ben Reed",
        "남궁여름 / 황보가온",
        "MAXIMILIAN WEBB / Émilie Roux",
    ],
    "long": [
        "Alexandra Montgomery-Whitfield / Christopher Featherstonehaugh",
        "서울특별시 강남구 생활체육 배드민턴 연합 동호회 A팀",
        "The Royal Borough of Riverside and Hilltop Combined Schools Second Eleven",
        "Ana",
    ],
}
# Each name's own box must lie inside its place in the bracket, and hide nothing.
NAMES_THAT_DO_NOT_FIT = """[...document.querySelectorAll('.side b')].filter((name) => {
    const own = name.getBoundingClientRect(), room = name.closest('.side').getBoundingClientRect();
    return own.top < room.top - 1 || own.right > room.right + 1
        || name.parentElement.scrollHeight > name.parentElement.clientHeight + 4;
}).map((name) => name.textContent)"""
SPLIT_WORDS = """() => {
    const texts = document.createTreeWalker(document.querySelector("#live"), NodeFilter.SHOW_TEXT);
    const [range, split] = [new Range(), []];
    while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/[a-z]+/gi)) {
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) split.push(word[0]);
    }
    return split;
}"""


@pytest.mark.parametrize("locale", sweep(["en", "ko"], quick=["ko"]))
@pytest.mark.parametrize("format", sweep(["knockout", "round_robin"], quick=["knockout"]))
def test_whole_tabs_in_one_row_and_the_draw_in_the_top_third(server, visitor, locale, format):
    cup = server.create(6, format)
    server.api("PUT", f"/tournaments/{cup['id']}/schedule", PLAN, cup["organiser_key"])
    page = visitor(cup["organiser_url"], "phone", locale)
    tabs = page.locator(".tabs > a, .tabs summary").all()
    assert len(tabs) >= 5
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
    assert not any(tab.evaluate("tab => tab.scrollWidth > tab.clientWidth") for tab in tabs)
    expect(page.locator(".tabs > [href$='/share/']")).to_be_visible()
    assert page.locator(".bracket, .cross").bounding_box()["y"] < page.viewport_size["height"] / 3
    assert len({tool.bounding_box()["y"] for tool in page.locator("#tools .tool").all()}) == 1
    tabs[-1].click()
    expect(page.locator(".tabs a:visible")).to_have_count(11)
    assert_usable(page)
    page.locator(".menu a").last.click()
    page.wait_for_url("**/manage/")
    expect(page.locator(".tabs > [aria-current]")).to_be_visible()
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator(".tabs > a")).to_have_count(11)
    expect(page.locator("#more")).to_be_hidden()


def test_no_word_of_a_name_is_split_in_a_group_or_a_list(server, visitor):
    names = ["Kilmarnock Academicals", "Alexandra Montgomery", "Wolverhampton", "Ana"]
    body = {"format": "round_robin", "entrants": [{"name": name} for name in names]}
    page = visitor(server.api("POST", "/tournaments", body)["scorer_url"], "phone")
    assert page.evaluate(SPLIT_WORDS) == []
    page.goto(page.url + "matches/")
    assert page.evaluate(SPLIT_WORDS) == []


def test_the_tap_that_closes_the_menu_enters_no_result(server, visitor):
    page = visitor(server.create(4)["organiser_url"], "phone")
    page.get_by_text("More", exact=True).click()
    page.locator("#tap-main-1-1-4").click()
    expect(page.locator(".menu")).to_be_hidden()
    page.locator("#tap-main-1-2-2").click()
    expect(page.locator("#tap-main-1-2-2")).to_have_attribute("aria-pressed", "true")
    expect_played(page, "1 of 3")


def test_the_undo_bar_takes_the_hints_place_and_covers_no_control(server, visitor):
    page = visitor(server.create(16)["scorer_url"], "phone")
    board, dock = page.url, page.locator(".dock")
    before = dock.bounding_box()
    page.locator(".ready > button.side").first.click()
    expect_played(page, "1 of 15")
    assert dock.bounding_box() == before
    for path in ("", "matches/", "history/"):
        page.goto(board + path)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        main = page.locator("main").bounding_box()
        assert main["y"] + main["height"] <= dock.bounding_box()["y"] + 1


@pytest.mark.parametrize("names", sweep(NAMES, quick=["long"]))
def test_names_are_whole_in_the_preview_and_to_the_final(server, visitor, names):
    page = visitor(server.url, "phone")
    page.locator("#names").fill("\n".join(f"{name} (Riverside)" for name in NAMES[names]))
    expect(page.locator("#preview .side b")).to_have_count(4)
    if page.locator("[data-unsure]").count():
        page.get_by_role("button", name="This is right").click()
    assert page.evaluate(NAMES_THAT_DO_NOT_FIT) == []
    page.locator("#create").click()
    for played in range(1, 4):
        page.locator(".ready > button.side").first.click()
        expect_played(page, f"{played} of 3")
    assert page.evaluate(NAMES_THAT_DO_NOT_FIT) == []


def test_the_hint_goes_when_nothing_is_left_to_tap(server, visitor):
    cup = server.create(2)
    page = visitor(cup["scorer_url"], "phone")
    expect(page.locator("#how-to-score")).to_be_visible()
    path = f"/tournaments/{cup['id']}/matches/main-1-1/result"
    server.api("PUT", path, {"winner": 1}, cup["organiser_key"])
    expect_played(page, "1 of 1")
    expect(page.locator("#how-to-score")).to_be_hidden()


def test_an_unplayed_cell_is_marked_as_a_match_number(server, visitor):
    page = visitor(server.create(3, "round_robin")["scorer_url"], "phone")
    expect(page.get_by_role("link", name="Match 1").first).to_have_text("#1")
