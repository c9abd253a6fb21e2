import pytest
from playwright.sync_api import sync_playwright

from scripts.browser import find_quickest_chromium
from scripts.server import Server
from tests.conftest import lacking
from tests.in_browser import close, new_browser

SIZES = {"desktop": {"width": 1280, "height": 860}, "phone": {"width": 375, "height": 740}}


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


# Not for the whole session: Django refuses database calls while Playwright's loop runs.
@pytest.fixture(scope="package")
def chromium():
    if not (path := find_quickest_chromium()):
        lacking("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visitor(chromium):
    """Opens an address in a browser of its own. Any console error fails the test."""
    contexts, errors = [], []

    def visit(url, size="desktop", locale="en", **options):
        contexts.append(new_browser(chromium, viewport=SIZES[size], locale=locale, **options))
        page = contexts[-1].new_page()
        page.errors = errors
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(url)
        return page

    yield visit
    logged = list(errors)
    for context in contexts:
        close(context)
    assert logged == []
