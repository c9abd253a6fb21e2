import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable


def saved(server, visitor, cup, folder):
    page = visitor(f"{server.url}/t/{cup['id']}/share/", "phone")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a snapshot").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file.as_uri()


def test_a_snapshot_is_read_and_searched_with_no_network(server, visitor, tmp_path):
    cup = server.create(4)
    server.record(cup, cup["matches"][0], {"score": [21, 17]})
    address = saved(server, visitor, cup, tmp_path)

    page = visitor(address, "phone", offline=True)
    expect(page.get_by_text("1 of 3 played")).to_be_visible()
    page.get_by_role("searchbox").fill("서")  # on the way to 선
    expect(page.locator(".hits a")).to_have_count(4)
    assert_usable(page)
    page.get_by_role("searchbox").fill("club2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="선수 Player 2")).to_be_visible()
    expect(page.get_by_text("1 of 3 played")).to_be_hidden()
    expect(page.locator(".hits")).to_be_hidden()

    preview = visitor(address, "phone", offline=True, java_script_enabled=False)
    expect(preview.get_by_role("searchbox")).to_be_hidden()
    expect(preview.locator("#page-matches")).to_be_visible()
    preview.get_by_role("link", name="Entrants").click()
    preview.get_by_role("link", name="선수 Player 3").click()
    expect(preview.get_by_role("heading", name="선수 Player 3")).to_be_in_viewport()
    expect(preview.locator("#page-matches")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_large_one_shows_a_persons_matches_among_the_hits(server, visitor, tmp_path):
    page = visitor(saved(server, visitor, server.create(1024), tmp_path), offline=True)
    page.get_by_role("searchbox").fill("Player 1024")
    expect(page.locator(".hits .fixture")).to_contain_text(["선수 Player 1024"])
