"""Take the guide's pictures again from the demo: `python -m scripts.pictures`."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from playwright.sync_api import Page, sync_playwright

from scripts.browser import find_chromium
from scripts.server import Server

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def take(page: Page, server: Server, language: str) -> None:
    def shoot(name: str) -> None:
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_timeout(700)
        page.screenshot(path=PICTURES / f"{name}-{language}.png")

    page.goto(server.url)
    page.click("#example")
    page.check("[name=third_place]")
    page.fill("[name=title]", page.get_attribute("[name=title]", "placeholder") or "")
    shoot("maker")
    page.click("#create")
    for tap in range(9):
        page.locator(".ready > button.side").nth(tap % 3 // 2).click()
        page.wait_for_timeout(300)
    page.mouse.move(0, 0)
    page.reload()
    shoot("bracket")
    pdf = page.request.get(page.url + "print.pdf", headers={"Accept-Language": language})
    sheet = pypdfium2.PdfDocument(pdf.body())[0]
    sheet.render(scale=1.5).to_pil().save(PICTURES / f"sheet-{language}.png")

    listing = server.manage("demo", "--language", language, "--port", str(server.port)).stdout
    _, school, futsal, *_ = re.findall(r"http\S+", listing)
    page.goto(futsal)
    shoot("groups")
    page.goto(school)
    page.goto(page.url + "desk/")
    for _ in range(3):
        page.click("#live .primary")
        page.wait_for_timeout(500)
    shoot("desk")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for language in ("en", "ko"):
            with (
                tempfile.TemporaryDirectory() as data,
                Server(Path(data), DAEJIN_LAN_URL="http://hall.example") as server,
            ):
                page = browser.new_page(locale=language, viewport={"width": 1200, "height": 960})
                take(page, server, language)
