from playwright.sync_api import expect

from tests.in_browser import assert_usable, expect_played


def test_twenty_two_teams_in_six_groups_to_a_champion(server, visitor):
    page = visitor(server.url, "phone")
    page.locator("#names").fill("\n".join(f"Team {n}" for n in range(1, 23)))
    expect(page.locator("#cost-round_robin")).to_contain_text("231 matches")
    page.get_by_label("Groups, then a knockout").check()
    page.locator("[name=groups]").fill("6")
    page.get_by_label("Plus best next-placed").fill("4")
    expect(page.locator("#verdict")).to_contain_text("6 groups, 16 go through, 45 matches")
    assert_usable(page)
    page.get_by_role("button", name="Create tournament").click()

    for played in range(1, 31):
        page.locator("a.cell.ready").first.click()
        seeds = [int(radio.get_attribute("value").split()[1]) for radio in _open(page).all()]
        page.locator("[name=score0]").fill(str(seeds[1] if seeds[0] < seeds[1] else 0))
        page.locator("[name=score1]").fill(str(0 if seeds[0] < seeds[1] else seeds[0]))
        page.keyboard.press("Enter")
        expect_played(page, f"{played} of 45")
    assert_usable(page)
    page.get_by_role("link", name="Confirm all qualifiers").click()
    page.get_by_role("button", name="Put them in the knockout").click()
    for played in range(31, 46):
        page.locator(".ready > button.side").first.click()
        expect_played(page, f"{played} of 45")
    expect(page.locator(".podium .place-1")).to_contain_text("Team 1")


def _open(page):
    expect(page.get_by_role("dialog")).to_be_visible()
    return page.locator(".score-side [type=radio]")
