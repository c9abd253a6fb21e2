from playwright.sync_api import expect

from tests.in_browser import assert_usable
from tests.pictures import png


def test_the_preview_follows_the_choices_and_the_heading(server, visitor):
    page = visitor(server.create(40)["organiser_url"])
    page.goto(page.url + "print/")
    preview = page.frame_locator("#print-preview")
    expect(preview.locator("#remark")).to_have_text("2 sheets.")
    expect(preview.locator(".sheet").first).to_contain_class("a4-portrait")
    page.get_by_role("radio", name="Pyramid").check()
    expect(preview.locator(".sheet").first).to_contain_class("a4-landscape")
    expect(page.get_by_label("Size of the poster")).to_be_hidden()
    assert_usable(page)

    page.get_by_role("link", name="Logo").click()
    for name, data in (("notes.png", b"not a picture"), ("logo.png", png())):
        page.set_input_files("[type=file]", {"name": name, "mimeType": "image/png", "buffer": data})
        page.get_by_role("button", name="Use this logo").click()
        if name == "notes.png":
            expect(page.locator("#dialog-alert")).to_contain_text("not a picture")
    expect(preview.locator("img")).to_have_count(2)
    expect(page.get_by_role("radio", name="Pyramid")).to_be_checked()

    page.select_option("[name=document]", "standings")
    expect(page.get_by_role("radio", name="Pyramid")).to_be_hidden()


def test_a_spectators_page_takes_up_a_new_heading(server, visitor):
    cup = server.create(4)
    page = visitor(f"{server.url}/t/{cup['id']}/", "phone")
    details = {"details": {"venue": "Riverside Hall", "notice": "Lunch is at one.\nBring shoes."}}
    server.api("PATCH", f"/tournaments/{cup['id']}", details, cup["organiser_key"])
    expect(page.locator("#masthead")).to_contain_text("Lunch is at one.")
    assert_usable(page)


def test_the_makers_draft_has_the_same_print_page(server, visitor):
    page = visitor(server.url)
    page.fill("[name=names]", "Ann\nBo\nCy")
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Styles and paper").click()
    preview = opened.value.frame_locator("#print-preview")
    expect(preview.locator(".sheet")).to_contain_text("Ann")
    opened.value.select_option("[name=document]", "slips")
    expect(preview.locator(".sheet")).to_contain_text("Signature")
    assert_usable(opened.value)
