"""Checks that every page must pass in a real browser."""

import re
from contextlib import suppress

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

expect.set_options(timeout=20_000)

# A link that is pressed before the scripts have run opens as an ordinary page, not in a dialog.
_NO_TAPS_WHILE_LOADING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { pointer-events: none }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
}"""


def new_browser(chromium, **options):
    context = chromium.new_context(**options)
    # With scripts off it would still begin, and its listener would never end it.
    if options.get("java_script_enabled", True):
        context.add_init_script(_NO_TAPS_WHILE_LOADING)
    return context


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "scrolls sideways"
    # Text that is still fading in has too little contrast.
    page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    found = Axe().run(page, options={"resultTypes": ["violations"], "iframes": False})
    assert found.violations_count == 0, found.generate_report()


def leave(page):
    """The page's own navigation can interrupt this one."""
    for _ in range(5):
        with suppress(Error):
            page.goto("about:blank")
            break
        page.wait_for_timeout(200)


def close(context):
    """Closing a page that is just loading another hangs for good, so each is left first."""
    for page in context.pages:
        leave(page)
    context.close()


def choose_format(page, title):
    page.locator("#formats > summary").click()
    page.get_by_role("radio", name=title, exact=True).check()
    expect(page.locator("#offers")).to_be_hidden()


def tap(page, number, name):
    match = page.get_by_role("group", name=f"Match {number}", exact=True)
    match.get_by_role("button", name=name).click()


def expect_played(page, count):
    expect(page.locator("#progress")).to_contain_text(f"{count} played")


def get_the_pdf(page, button="Get the PDF"):
    """Keeps it from Chromium's viewer, which loads in its own time and can hang a closing page."""
    page.route(re.compile(r"\.pdf"), lambda route: route.fulfill(status=204))
    with page.expect_response(re.compile(r"\.pdf")) as asked:
        page.get_by_role("button", name=button).click()
    return page.request.get(asked.value.url).body()
