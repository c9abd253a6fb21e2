"""A host's passphrase is asked for over the page, and then the press goes through."""

import pytest
from playwright.sync_api import expect

from scripts.server import Server
from tests.in_browser import assert_usable

PASSPHRASE = "우리 동호회"


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hosted"), DAEJIN_PASSPHRASE=PASSPHRASE) as running:
        yield running


def give(page, passphrase=PASSPHRASE):
    page.get_by_role("textbox", name="Passphrase").fill(passphrase)
    page.keyboard.press("Enter")


def test_create_asks_once_and_keeps_the_list(hosted, visitor):
    page = visitor(hosted.url, "phone")
    page.locator("[name=names]").fill("Otter\nHeron\nBadger")
    expect(page.locator("#summary")).to_be_visible()
    page.locator("#create").click()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.locator("#create").click()
    give(page, "우리")
    expect(page.get_by_role("dialog")).to_contain_text("That is not")
    assert_usable(page)
    give(page)
    page.wait_for_url("**/t/*/")
    expect(page.locator("main")).to_contain_text("Badger")

    page.goto(hosted.url)
    page.locator("[name=names]").fill("Wren\nVole")
    page.locator("#create").click()
    page.wait_for_url("**/t/*/")


@pytest.mark.exhaustive
def test_an_import_keeps_its_file(server, hosted, visitor):
    cup = server.create(4)
    backup = server.get(f"/api/v1/tournaments/{cup['id']}/export.json", cup["organiser_key"])
    page = visitor(hosted.url)
    page.get_by_text("Open a saved tournament").click()
    file = {"name": "cup.json", "mimeType": "application/json", "buffer": backup}
    page.locator("#import [type=file]").set_input_files(file)
    page.locator("#import button").click()
    give(page)
    page.wait_for_url("**/t/*/")


@pytest.mark.exhaustive
def test_an_announcement_keeps_its_fields(hosted, visitor):
    page = visitor(hosted.url + "/events/announce/")
    page.locator("[name=title]").fill("Autumn Open")
    page.locator("[name=divisions]").fill("Singles")
    page.get_by_role("button", name="Create the event").click()
    give(page)
    page.wait_for_url("**/e/**")
    expect(page.locator("body")).to_contain_text("Autumn Open")
