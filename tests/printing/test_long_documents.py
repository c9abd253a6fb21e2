import re

import pytest

from tests.reading_pages import text_of
from tournaments.printing.layout.booklet import Booklet


@pytest.fixture
def slips(cup):
    """1,023 slips, six to a sheet: 171 sheets."""
    return cup(1024).url + "print.{}?document=slips"


@pytest.fixture
def painted(monkeypatch):
    numbers, paint = [], Booklet.sheet
    monkeypatch.setattr(Booklet, "sheet", lambda self, n: numbers.append(n) or paint(self, n))
    return numbers


@pytest.mark.parametrize("kind", ["pdf", "html"])
def test_one_that_is_too_long_is_refused_before_any_sheet_is_drawn(client, slips, painted, kind):
    refused = client.get(slips.format(kind))
    assert (refused.status_code, painted) == (422, [])
    assert "171 sheets, and the limit is 50" in text_of(refused)
    assert re.findall(r'name="sheets"\s+value="(.*?)"', refused.text) == [
        "1-50",
        "51-100",
        "101-150",
        "151-171",
    ]
    assert 'name="document" value="slips"' in refused.text


def test_other_documents_have_a_limit_of_a_hundred(cup, client):
    refused = client.get(cup(1024, "double_elimination").url + "print.html?document=poster")
    assert 'value="1-100"' in refused.text


def test_a_range_draws_only_its_own_sheets_and_keeps_their_numbers(client, slips, painted):
    shown = text_of(client.get(slips.format("html") + "&sheets=170-999"))
    assert painted == [170, 171]
    assert all(text in shown for text in ("Match 1015 ", "Match 1023 ", "Page 171 of 171"))
    assert "Match 1014 " not in shown


def test_a_range_that_is_too_long_is_offered_in_parts_too(client, slips):
    refused = client.get(slips.format("html") + "&sheets=11-70")
    assert re.findall(r'name="sheets"\s+value="(.*?)"', refused.text) == ["11-60", "61-70"]


def test_the_preview_draws_only_the_first_sheets_and_says_so(client, slips, painted):
    shown = text_of(client.get(slips.format("html") + "&preview=on"))
    assert painted == [1, 2, 3, 4, 5, 6, 7, 8]
    assert "171 sheets. The first 8 are shown here. It prints in parts of 50." in shown


def test_a_refusal_can_be_shown_in_the_previews_frame(client, slips):
    refused = client.get(slips.format("html") + "&preview=on&sheets=200")
    assert "This document ends with sheet 171." in text_of(refused)
    assert refused["X-Frame-Options"] == "SAMEORIGIN"


def test_a_draft_is_offered_in_parts_with_its_list(db, client):
    names = "\n".join(f"Player {chr(65 + n % 26)}{n}" for n in range(700))
    refused = client.post("/draft.pdf", {"names": names, "document": "slips"})
    assert refused.status_code == 422
    assert all(text in refused.text for text in ('method="post"', "Player X699", "101-117"))


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [("All", [1, 2, 3]), (" 전체", [1, 2, 3]), ("2", [2]), ("2-", [2, 3]), ("１ ～ ２", [1, 2])],
)
def test_sheets_as_people_type_them(cup, client, painted, typed, numbers):
    client.get(cup(16).url + "print.html", {"document": "slips", "sheets": typed})
    assert painted == numbers


def test_the_refusal_is_in_the_readers_language(client, slips):
    refused = client.get(slips.format("pdf"), headers={"Accept-Language": "ko"})
    assert "모두 171쪽인데 한 번에 50쪽까지" in text_of(refused)
