from urllib.request import urlopen

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable


def test_from_the_last_final_to_the_certificates_and_a_correction(server, visitor, pango):
    cup = server.create(2)
    page = visitor(cup["organiser_url"], "phone", "ko")
    home = page.url
    page.goto(home + "prizes/")
    expect(page.locator("#prizes")).to_contain_text("아직 확정된 순위가 없습니다")
    server.record(cup, cup["matches"][0], {"winner": 1})
    expect(page.locator(".places li").first).to_contain_text(
        "우승 선수 Player 1", use_inner_text=True
    )
    assert_usable(page)

    page.get_by_role("link", name="상장", exact=True).click()
    page.get_by_role("link", name="문구와 양식").click()
    page.fill("[name=citation]", "{이룸} 장하다")
    assert_usable(page)
    page.get_by_role("button", name="저장").click()
    expect(page.locator("#dialog-alert")).to_contain_text("{이룸} 항목은 쓸 수 없습니다")
    page.fill("[name=citation]", "{이름} 장하다")
    page.get_by_role("button", name="저장").click()
    expect(page.frame_locator("#print-preview").locator("main")).to_contain_text("Player 2 장하다")
    with page.expect_download() as download:
        page.get_by_role("button", name="PDF 받기").click()
    assert download.value.suggested_filename == "Spring Cup 상장.pdf"
    assert len(pdfplumber.open(download.value.path()).pages) == 2
    # A chat app fetches the address again by itself.
    with urlopen(download.value.url) as again:
        assert again.read() == download.value.path().read_bytes()
    with page.expect_download():
        page.get_by_role("link", name="PDF 저장").click()

    page.goto(home)
    page.locator("button.side", has_text="Player 2").click()
    page.get_by_role("button", name="내 입력으로 바꾸기").click()
    expect(page.locator("#notice")).to_contain_text("인쇄한 상장 2장이 지금 결과와 다릅니다")
    page.goto(home + "certificates/")
    assert_usable(page)
    page.get_by_role("button", name="회수했습니다").click()
    expect(page.locator("#wrong")).to_have_count(0)


@pytest.mark.exhaustive
def test_next_weeks_form_and_the_chess_report_are_usable(server, visitor):
    page = visitor(server.create(4, "swiss")["organiser_url"], "phone")
    home = page.url
    page.goto(home + "report/")
    assert_usable(page)
    page.locator('[href*="players/"]').click()
    page.fill("[name=born-1]", "2012-04-03")
    assert_usable(page)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".particulars")).to_contain_text("2012/04/03")

    page.goto(home + "manage/next/")
    page.get_by_label("Player 2").uncheck()
    page.get_by_label("Keep a season table").check()
    assert_usable(page)
    page.get_by_role("button", name="Make the draw").click()
    expect(page.locator("h1")).to_have_text("Spring Cup #2")
    expect(page.locator("#progress")).to_contain_text("3 entrants")
