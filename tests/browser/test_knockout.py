import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable, expect_played, get_the_pdf, leave, tap
from tests.sweeps import sweep


@pytest.mark.usefixtures("pango")
@pytest.mark.parametrize("size", sweep(["desktop", "phone"], quick=["phone"]))
def test_from_a_pasted_list_to_paper_and_back_after_a_restart(server, visitor, size):
    page = visitor(server.url, size)
    page.get_by_label("Title").fill("봄 Cup")
    page.locator("#names").fill("김민수\nBen\nCho\nDev\nEva\n<script>")
    expect(page.locator("#summary")).to_contain_text("2 byes, 5 matches")
    page.get_by_role("button", name="This is right").click()
    page.get_by_label("All drawn").check()
    code = page.get_by_label("Draw code").input_value()
    page.get_by_role("button", name="Draw again").click()
    expect(page.get_by_label("Draw code")).not_to_have_value(code)
    page.get_by_label("All seeded").check()
    page.get_by_label("Third-place match").check()
    expect(page.locator("#summary")).to_contain_text("6 matches")
    assert_usable(page)
    page.get_by_role("button", name="Create tournament").click()

    for number, name in enumerate(["Dev", "Cho", "김민수", "Ben", "Cho", "김민수"], 1):
        tap(page, number, name)
        expect_played(page, f"{number} of 6")
    expect(page.locator(".podium .place-1")).to_contain_text("김민수")
    assert page.locator(".bracket path.won").get_attribute("d")
    assert page.evaluate("document.activeElement.id") == "tap-main-3-1-1"
    assert_usable(page)

    tap(page, 1, "Eva")
    expect(page.get_by_role("dialog")).to_contain_text("This clears 3 results")
    assert_usable(page)
    page.get_by_role("button", name="Change and clear").click()
    expect_played(page, "3 of 6")
    page.get_by_role("button", name="Undo").click()
    expect_played(page, "6 of 6")

    address = page.url
    page.locator("#tools").get_by_role("link", name="Print").click()
    page.wait_for_load_state("networkidle")
    assert_usable(page)
    text = pdfplumber.open(io.BytesIO(get_the_pdf(page))).pages[0].extract_text()
    assert all(name in text for name in ("봄 Cup", "김민수", "<script>"))

    leave(page)  # or its polls would log errors while the server is down
    server.kill()
    server.start()
    page.goto(address)
    expect(page.locator("button.side").first).to_be_visible()
    public = visitor(address, size, color_scheme="dark")
    expect_played(public, "6 of 6")
    expect(public.locator("button.side")).to_have_count(0)
    assert_usable(public)


def test_everything_works_without_javascript(server, visitor):
    page = visitor(server.url, java_script_enabled=False)
    page.get_by_role("button", name="Example").click()
    page.get_by_role("button", name="Create tournament").click()
    tap(page, 1, "Wolf")
    expect_played(page, "1 of 11")
    page.get_by_role("button", name="Undo").click()
    expect_played(page, "0 of 11")


def test_the_first_tap_does_not_move_the_bracket(server, visitor):
    page = visitor(server.create(6)["organiser_url"], "phone")
    top = "document.querySelector('.bracket').getBoundingClientRect().top + scrollY"
    before = page.evaluate(top)
    tap(page, 1, "Player 4")
    expect_played(page, "1 of 5")
    assert page.evaluate(top) == before
