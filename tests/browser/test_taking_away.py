"""Picture and the files to edit, as people take them away."""

import re

import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable
from tests.pictures import opened
from tests.reading_files import texts_in
from tournaments.engine.settings.look import Look
from tournaments.printing.layout.palette import Medium
from tournaments.printing.layout.themes import palette_of

A_SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (window.isTapStale) throw new DOMException("", "NotAllowedError");
  const { width, height } = await createImageBitmap(file);
  window.shared = { name: file.name, type: file.type, width, height };
};
"""
NO_SHARE_SHEET = "delete Navigator.prototype.share; delete Navigator.prototype.canShare"


def saved_by(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def lose_the_network(page, pattern):
    # A proxy's answer counts as none, and unlike a dropped request it logs no error.
    page.route(re.compile(pattern), lambda route: route.fulfill(body="Sign in to this Wi-Fi"))


@pytest.mark.usefixtures("pango")
def test_a_drafts_picture_is_shown_in_three_shapes_and_saved(server, visitor):
    page = visitor(server.url, "phone")
    page.evaluate(NO_SHARE_SHEET)
    page.fill("[name=names]", "Ann\nBo\nCy\nDee")
    dialog = page.get_by_role("dialog", name="Picture")
    lose_the_network(page, "/picture/")
    page.get_by_role("button", name="Picture").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Cannot reach the server")
    page.unroute_all()
    dialog.get_by_role("button", name="Try again").click()
    dialog.get_by_role("button", name="Slide").click()
    expect(dialog.get_by_role("button", name="Slide")).to_have_attribute("aria-current", "true")
    expect(dialog.get_by_role("button", name="Share")).to_be_hidden()
    save = dialog.get_by_role("button", name="Save")
    expect(save).to_be_in_viewport()
    width, height = opened(saved_by(page, save)).size
    assert width * 9 == height * 16
    assert_usable(page)


@pytest.mark.exhaustive
@pytest.mark.usefixtures("pango")
def test_one_tap_opens_the_share_sheet_and_a_stale_tap_leaves_a_button(server, visitor):
    page = visitor(f"{server.url}/t/{server.create(8)['id']}/", "phone")
    page.evaluate(A_SHARE_SHEET + "null")
    dialog, picture = (page.get_by_role(role, name="Picture") for role in ("dialog", "link"))
    picture.click()
    expect(page.locator(".picture")).to_be_attached()
    expect(dialog).to_be_hidden()
    shared = page.evaluate("window.shared")
    assert (shared["type"], shared["name"][-4:]) == ("image/png", ".png")
    assert shared["width"] > 500

    page.evaluate("window.isTapStale = true; window.shared = null")
    picture.click()
    expect(dialog.get_by_role("button", name="Share")).to_be_visible()
    page.evaluate("window.isTapStale = false")
    dialog.get_by_role("button", name="Share").click()
    expect(dialog).to_be_hidden()
    assert page.evaluate("window.shared") == shared


@pytest.mark.exhaustive
@pytest.mark.usefixtures("pango")
def test_the_picture_needs_no_script(server, visitor):
    page = visitor(f"{server.url}/t/{server.create(8)['id']}/", java_script_enabled=False)
    page.get_by_role("link", name="Picture").click()
    page.get_by_role("link", name="Post").click()
    width, height = opened(saved_by(page, page.get_by_role("link", name="Save"))).size
    assert width * 5 == height * 4


@pytest.mark.exhaustive
def test_a_blank_bracket_is_previewed_and_saved_as_a_workbook(server, visitor):
    page = visitor(server.url)
    page.get_by_role("link", name="Blank bracket").click()
    page.get_by_label("Title").fill("Sports Day")
    page.get_by_label("Number of entrants").fill("5")
    page.get_by_role("radio", name="Pyramid").check()
    expect(page.frame_locator("#print-preview").locator(".sheet")).to_contain_text("Sports Day")
    page.get_by_text("Look", exact=True).click()
    page.get_by_role("button", name="Purple").click()
    title = page.frame_locator("#print-preview").get_by_text("5 entrants")
    purple = palette_of(Look(colour="#7a3fc4"), Medium.PAPER).accent
    expect(title).to_have_attribute("fill", purple)
    assert_usable(page)
    excel = page.get_by_role("button", name="Excel")
    lose_the_network(page, r"\.xlsx")
    excel.click()
    expect(page.get_by_role("alert")).to_contain_text("Cannot reach the server")
    page.unroute_all()
    assert {"Sports Day", "Champion"} <= set(texts_in(saved_by(page, excel), "xlsx"))
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_poster_finds_its_own_style_until_one_is_picked(server, visitor):
    page = visitor(f"{server.url}/t/{server.create(8)['id']}/print/")
    own = page.get_by_role("radio", name="fewest sheets")
    page.select_option("[name=document]", "poster")
    expect(own).to_be_checked()
    page.select_option("[name=document]", "bracket")
    expect(page.get_by_role("radio", name="Left to right")).to_be_checked()
    page.get_by_role("radio", name="Pyramid").check()
    page.select_option("[name=document]", "poster")
    expect(page.get_by_role("radio", name="Pyramid")).to_be_checked()
