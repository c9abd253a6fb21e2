"""What is in view on the first screen, and how few taps it takes."""

import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable

NAMES = {
    "en": "Ana Silva (Hill)\nBen Carter (Dale)\nCleo Marsh (Hill)\nDev Patel\nEva Novak (Dale)\n"
    "Finn Walsh\nGus Berg\nHana Kim",
    "ko": "김하늘 (한빛)\n이도윤 (강남)\n박서아 (한빛)\n최지호\n강여름 (강남)\n"
    "조은결\n윤서준\n한지민",
}
# Its top and its foot are on the screen, and nothing lies over them.
IS_SEEN = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isOnTopAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return isOnTopAt(top + 6) && isOnTopAt(bottom - 6);
}"""
LINES_SHOWN = """(area) => {
  const style = getComputedStyle(area);
  const padding = parseFloat(style.paddingTop) + parseFloat(style.paddingBottom);
  return Math.floor((area.clientHeight - padding) / parseFloat(style.lineHeight));
}"""


def with_eight_names(server, visitor, width, language):
    """The tournament at the top leaves the least room."""
    server.api("POST", "/tournaments", {"name": "Cup", "entrants": [{"name": "A"}, {"name": "B"}]})
    page = visitor(server.url, locale=language)
    page.set_viewport_size({"width": width, "height": 720})
    page.locator("#names").fill(NAMES[language])
    expect(page.locator("#draw b")).to_have_count(8)
    return page


def assert_the_essentials_are_seen(page):
    assert page.evaluate("scrollY") == 0
    selectors = ".latest-own .all, #names, #formats, .placings > label, [name=third_place]"
    selectors += ", #title, #picture-draft, #print-draft, #create"
    for control in page.locator(selectors).all():
        assert control.evaluate(IS_SEEN), control.evaluate("(element) => element.outerHTML")
    assert (
        len({label.bounding_box()["y"] for label in page.locator(".placings > label").all()}) == 1
    )


@pytest.mark.parametrize("language", NAMES)
def test_a_phone_and_a_laptop_need_no_scrolling(server, visitor, language):
    page = with_eight_names(server, visitor, 390, language)
    assert_the_essentials_are_seen(page)
    assert page.locator("#names").evaluate(LINES_SHOWN) >= 8
    first_name = page.locator("#draw b").first.bounding_box()
    assert first_name["y"] + first_name["height"] < page.locator("#ways-out").bounding_box()["y"]
    assert not re.search(r"no fit|slots|0 byes|\(팀\)|xlsx", page.locator("main").inner_text())

    page.set_viewport_size({"width": 1280, "height": 720})
    page.locator("[name=third_place]").check()
    expect(page.locator("#summary")).to_contain_text("8")
    assert_the_essentials_are_seen(page)
    assert page.locator("#names").evaluate(LINES_SHOWN) >= 12
    expect(page.locator("#draw .bracket")).to_be_in_viewport(ratio=0.999)


@pytest.mark.exhaustive
@pytest.mark.usefixtures("pango")
def test_a_pasted_list_is_one_tap_from_its_pdf(server, visitor):
    page = visitor(server.url, "phone", "ko", has_touch=True, is_mobile=True)
    page.locator("#names").tap()
    page.keyboard.insert_text(NAMES["ko"])
    expect(page.locator("#names")).not_to_be_focused()
    assert page.locator("#print-draft").evaluate(IS_SEEN)
    fetched = []

    def keep(route):
        fetched.append(route.fetch().body())
        route.fulfill(body="printed")

    page.context.route(re.compile(r"\.pdf"), keep)
    with page.context.expect_page() as opened:
        page.locator("#print-draft").tap()
    expect(opened.value.locator("body")).to_have_text("printed")
    assert "한지민" in pdfplumber.open(io.BytesIO(fetched[0])).pages[0].extract_text()


@pytest.mark.exhaustive
@pytest.mark.parametrize("width", [320, 390, 1280])
def test_the_chooser_works_by_keyboard(server, visitor, width):
    page = with_eight_names(server, visitor, width, "en")
    assert_usable(page)
    page.locator("#formats > summary").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#summary")).to_contain_text("28 matches")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#summary")).to_contain_text("2 groups")
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(page.locator("#offers")).to_be_hidden()
    expect(page.locator("#formats > summary")).to_be_focused()
    expect(page.locator("#formats > summary")).to_contain_text("Groups, then a knockout")


@pytest.mark.exhaustive
def test_no_part_of_the_look_lies_under_a_phones_bar(server, visitor):
    page = visitor(server.url, "phone")
    page.locator("#names").fill(NAMES["en"])
    page.get_by_text("Look", exact=True).click()
    page.get_by_role("radio", name="Lines", exact=True).check()
    expect(page.locator("#draw .bracket.lines")).to_be_visible()
