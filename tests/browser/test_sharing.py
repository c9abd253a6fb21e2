import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from tests.pictures import opened


def test_the_switch_survives_a_double_tap_and_an_open_page_follows(server, visitor):
    cup = server.create(4)
    page = visitor(cup["organiser_url"])
    page.goto(f"{server.url}/t/{cup['id']}/share/")
    left_open = page.context.new_page()
    left_open.goto(page.url)
    switch = page.get_by_role("switch", name="Let phones in")
    expect(switch).not_to_be_checked()
    switch.dblclick()
    expect(switch).to_be_checked(timeout=30_000)
    expect(left_open.get_by_role("switch")).to_be_checked(timeout=30_000)
    left_open.get_by_role("switch").click()
    expect(switch).not_to_be_checked(timeout=30_000)


def test_a_clubs_site_shows_results_as_they_come(server, visitor, tmp_path):
    cup = server.create(4)
    code = visitor(f"{server.url}/t/{cup['id']}/share/").locator("#embed-code").input_value()
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{code}')
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        frame = visitor(f"http://localhost:{site.server_port}/").frame_locator("iframe")
        expect(frame.get_by_text("0 of 3 played")).to_be_visible()
        server.record(cup, cup["matches"][0], {"score": [21, 17]})
        expect(frame.get_by_text("1 of 3 played")).to_be_visible(timeout=15_000)


@pytest.mark.exhaustive
def test_a_stream_gets_no_background(server, visitor):
    address = f"{server.url}/t/{server.create(4)['id']}/embed/"

    def opacity(query):
        picture = opened(visitor(address + query).screenshot(omit_background=True))
        return picture.convert("RGBA").getpixel((2, 2))[3]

    assert [opacity(""), opacity("?transparent=on")] == [255, 0]
