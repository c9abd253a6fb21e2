"""The maker as people use it: real lists, second thoughts and a network that fails."""

import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.in_browser import assert_usable, get_the_pdf
from tests.sweeps import sweep

CHAT = """[총무] [오후 3:12] 🏓 토요 탁구 참가 명단
1. 김하늘 (한빛클럽) 010-0000-0001
2. 이도윤
3. 박서아[강남탁구]
4. 최지호
6. 강여름(한빛클럽)(3부)
7. 조은결
참가하실 분 이어서 적어주세요~"""
SWAPPED_COLUMNS = "Hill\tAna\t1500\nDale\tBen\t1900\nLake\tCho\t1700"


def expect_rows(page, *names):
    expect(page.locator("#rows .entered b")).to_have_text(list(names))


def created_names(server, page):
    page.locator("#create").click()
    page.wait_for_url("**/t/*/")
    state = server.api("GET", "/tournaments/" + page.url.split("/")[-2])
    return [entrant["name"] for entrant in state["entrants"]]


@pytest.mark.usefixtures("pango")
def test_from_a_korean_chat_to_the_printed_bracket_on_a_phone(server, visitor):
    page = visitor(server.url, "phone", "ko", has_touch=True)
    page.locator("#names").fill(CHAT)
    expect(page.locator("#counted")).to_contain_text("6명, 소속 2곳, 2줄 제외")
    expect(page.locator(".painted s")).to_have_count(2)
    expect(page.locator("#title")).to_have_attribute("placeholder", "토요 탁구")
    page.locator("#title").tap()
    expect(page.locator("#maker [name=title]")).to_have_value("토요 탁구")
    page.get_by_label("전체 추첨").check()
    page.locator("#views [value=rows]").tap()
    expect_rows(page, "김하늘", "이도윤", "박서아", "최지호", "강여름", "조은결")
    assert_usable(page)
    page.get_by_role("button", name="대회 만들기").tap()
    page.wait_for_url("**/t/*/")

    state = server.api("GET", "/tournaments/" + page.url.split("/")[-2])
    assert (state["slots"].index(1) < 4) != (state["slots"].index(5) < 4), "club-mates' halves"
    page.get_by_role("link", name="인쇄").tap()
    pdf = get_the_pdf(page, "PDF")
    text = "".join(sheet.extract_text() for sheet in pdfplumber.open(io.BytesIO(pdf)).pages)
    assert all(
        word in text for word in ("토요 탁구", "김하늘", "조은결", "한빛클럽", "강남탁구", "3부")
    )
    assert not any(word in text for word in ("010", "총무", "적어주세요"))


def test_rows_are_edited_removed_and_reordered(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill("1. Ana\n2. Ben\n3. Cho\n4. Dev\nEva")
    page.get_by_label("Rows").check()
    page.get_by_role("button", name="Put back: Eva").click()
    expect_rows(page, "Ana", "Ben", "Cho", "Dev", "Eva")
    page.get_by_role("button", name="Remove: Ben").dblclick(delay=400)
    expect_rows(page, "Ana", "Cho", "Dev", "Eva")

    page.get_by_role("button", name="Move: Eva", exact=True).press("ArrowUp")
    expect(page.locator("#preview b")).to_have_text(["Ana", "Dev", "Cho", "Eva"])
    page.keyboard.press("ArrowUp")
    expect(page.locator("#preview b")).to_have_text(["Ana", "Dev", "Eva", "Cho"])
    grip = page.get_by_role("button", name="Move: Ana", exact=True)
    grip.drag_to(page.get_by_role("button", name="Move: Cho", exact=True))
    expect(page.locator("#preview b")).to_have_text(["Eva", "Dev", "Cho", "Ana"])

    page.locator("#rows .words", has_text="Dev").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Devi")
    dialog.get_by_label("Seed").fill("1")
    assert_usable(page)
    dialog.get_by_role("button", name="Save").click()
    expect(page.locator("#preview b").first).to_have_text("Devi")
    page.get_by_role("button", name="Remove: Ana").click()
    page.get_by_role("button", name="Undo").click()
    assert created_names(server, page) == ["Devi", "Eva", "Cho", "Ana"]


@pytest.mark.parametrize("mishap", sweep(["reload", "language", "back", "new tab"], quick=["back"]))
def test_the_draft_survives(server, visitor, mishap):
    page = visitor(server.url)
    page.locator("#maker [name=title]").fill("Cup")
    page.locator("#names").fill(SWAPPED_COLUMNS + "\nWood\tDev\t1000")
    page.locator("#column-2").select_option(label="Name")
    page.locator("#by-rating").check()
    page.get_by_label("Rows").check()
    page.get_by_role("button", name="Remove: Dev").click()
    expect_rows(page, "Ben", "Cho", "Ana")
    if mishap == "reload":
        page.reload()
    elif mishap == "language":
        page.get_by_role("button", name="한국어").click()
        expect(page.locator("#counted")).to_contain_text("3명")
    elif mishap == "back":
        created_names(server, page)
        page.go_back()
    else:
        page = page.context.new_page()
        page.goto(server.url)
    expect_rows(page, "Ben", "Cho", "Ana")
    expect(page.locator("#maker [name=title]")).to_have_value("Cup")
    assert created_names(server, page) == ["Ben", "Cho", "Ana"]
    page.goto(server.url)
    expect(page.locator("#names")).to_have_value("")


@pytest.mark.parametrize("failure", sweep(["offline", "proxy"], quick=["proxy"]))
def test_creating_with_no_server_loses_nothing(server, visitor, failure):
    page = visitor(server.url)
    if failure == "offline":
        page.route(server.url + "/", lambda route: route.abort())
    else:
        page.route(server.url + "/", lambda route: route.fulfill(status=503, body="Bad gateway"))
    page.locator("#names").fill("Ana\nBen")
    page.locator("#create").click()
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("Bad gateway")
    page.unroute(server.url + "/")
    expect(page.locator("#counted")).to_contain_text("2 names")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#unanswered")).to_contain_text("Press the button again")
    assert created_names(server, page) == ["Ana", "Ben"]
    page.errors.clear()


@pytest.mark.exhaustive
def test_a_failed_upload_says_so_after_the_server_is_back(server, visitor):
    page = visitor(server.url)
    page.route(server.url + "/", lambda route: route.fulfill(status=503))
    page.get_by_label("Upload a list").set_input_files("tests/data/entrants/plain.csv")
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("#unanswered")).to_be_visible()
    page.unroute(server.url + "/")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#unanswered")).to_contain_text("The file was not read")
    page.errors.clear()


def test_the_rows_stay_where_they_were_scrolled_to(server, visitor):
    page = visitor(server.url, "phone")
    page.locator("#names").fill("\n".join(f"Player {n}" for n in range(30)))
    page.get_by_label("Rows").check()
    remove = page.get_by_role("button", name="Remove: Player 21")
    remove.scroll_into_view_if_needed()
    before = remove.bounding_box()["y"]
    remove.click()
    put_back = page.get_by_role("button", name="Put back: Player 21")
    assert abs(put_back.bounding_box()["y"] - before) < 3


def test_another_list_starts_without_the_last_ones_corrections(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill("Ana (Hill)\nBen (Dale)")
    page.get_by_text("details").click()
    page.locator(".piece", has_text="Hill").click()
    page.locator(".unfolded").get_by_role("button", name="Name", exact=True).click()
    expect(page.locator("#preview b")).to_have_text(["Ana (Hill)", "Ben (Dale)"])
    page.locator("#names").fill("Cho (Hill)\nDev (Dale)")
    expect(page.locator("#preview b")).to_have_text(["Cho", "Dev"])


@pytest.mark.parametrize("meanwhile", sweep(["", "x", "Zoe\nYan"], quick=[""]))
def test_a_list_that_is_pasted_again_keeps_its_corrections(server, visitor, meanwhile):
    page = visitor(server.url)
    page.locator("#names").fill("Ana\nBen\nCho")
    page.get_by_label("Rows").check()
    page.get_by_role("button", name="Remove: Ben").click()
    page.get_by_label("Text", exact=True).check()
    page.locator("#names").fill(meanwhile)
    page.locator("#names").fill("Ana\nBen\nCho\nDev")
    expect(page.locator("#counted")).to_contain_text("3 names, 1 line left out")
    assert created_names(server, page) == ["Ana", "Cho", "Dev"]


@pytest.mark.exhaustive
def test_creating_in_one_tab_keeps_anothers_draft(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill("Ana\nBen")
    other = page.context.new_page()
    other.goto(server.url)
    other.locator("#names").fill("Cho\nDev")
    other.close()
    page.reload()
    assert created_names(server, page) == ["Ana", "Ben"]
    third = page.context.new_page()
    third.goto(server.url)
    expect(third.locator("#names")).to_have_value("Cho\nDev")


def test_a_late_answer_does_not_take_back_a_choice(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill(SWAPPED_COLUMNS)
    expect(page.locator("#column-1")).to_be_visible()
    held = []
    page.route(server.url + "/", lambda route: held.append(route), times=1)
    with page.expect_request(server.url + "/"):
        page.locator("#column-1").select_option(label="Label")
    page.locator("#column-2").select_option(label="Name")
    held[0].continue_()
    expect(page.locator("#preview b")).to_have_text(["Ben", "Cho", "Ana"])


@pytest.mark.exhaustive
def test_an_upload_asks_before_it_replaces_names(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill("Ana\nBen")
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_label("Upload a list").set_input_files("tests/data/entrants/sign-up.csv")
    page.locator("#maker [name=title]").fill("Cup")
    expect(page.locator("#preview h2")).to_have_text("Cup")
    expect(page.locator("#names")).to_have_value("Ana\nBen")
    page.once("dialog", lambda question: question.accept())
    page.get_by_label("Upload a list").set_input_files("tests/data/entrants/sign-up.csv")
    page.locator("#division").select_option("여복 C조")
    expect(page.locator("#preview h2")).to_have_text("Cup 여복 C조")
    assert_usable(page)


def test_an_emptied_draw_code_stays_empty_and_takes_capitals(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill("Ana\nBen\nCho")
    page.get_by_label("All drawn").check()
    page.get_by_label("Draw code").fill("")
    page.locator("#maker [name=title]").fill("Cup")
    expect(page.locator("#preview h2")).to_have_text("Cup")
    page.get_by_label("Draw code").press_sequentially("ad")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("bc")
    expect(page.get_by_label("Draw code")).to_have_value("ABCD")


@pytest.mark.exhaustive
def test_an_error_stands_beside_its_field_in_view(server, visitor):
    page = visitor(server.url, "phone")
    page.locator("#names").fill("\n".join(f"P{n}" for n in range(11)))
    page.get_by_label("Top seeds fixed").check()
    page.locator("[name=fixed_seeds]").fill("40")
    page.locator("#create").click()
    expect(page.locator(".lots + #error")).to_contain_text("40 fixed seeds")
    expect(page.locator("#error")).to_be_in_viewport()
    assert_usable(page)
    page.locator("[name=fixed_seeds]").fill("4")
    expect(page.locator("#error")).to_have_count(0)


def test_print_opens_the_draft_in_another_tab(server, visitor):
    page = visitor(server.url)
    page.locator("#names").fill("Ana\nBen")
    page.context.route(re.compile(r"\.pdf"), lambda route: route.fulfill(body="printed"))
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Print", exact=True).click()
    expect(opened.value.locator("body")).to_have_text("printed")
    expect(page.locator("#names")).to_have_value("Ana\nBen")
