"""A workbook is read as it is shown."""

import io
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from tests.files.test_reading_rules import brief
from tournaments.files.lists.corrections import Corrections, Use
from tournaments.files.lists.entrant_list import read
from tournaments.files.workbook.__main__ import answer_for

LISTS = Path(__file__).parent.parent / "data" / "entrants"
BOYS = [["Name", "Club"], ["Ben", "Hill"], ["Tom", "Dale"]]
GIRLS = [["Name", "Club", "Notes"], ["Ana", "Hill", "late"], ["Ida", "Moor"]]
NOTES = [["Send this form back by Friday"]]


def text_of(**sheets):
    file = io.BytesIO()
    with Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return answer_for(file.getvalue())["text"]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_merged_hidden_struck_and_formatted_cells(kind):
    text = answer_for((LISTS / f"as-shown.{kind}").read_bytes())["text"]
    listed = read(text)
    assert brief(listed) == [
        "Ana|Hill|3.33|3-1",
        "Ben|Hill|4.5|3-2",
        "007|Dale|2|4-1",
        "Fay|1.25|4-2",
    ]
    reasons = [(line.number, str(line.reason), line.is_doubtful) for line in listed.skipped]
    assert reasons == [(4, "hidden in the sheet", True), (5, "struck through", True)]
    put_back = Corrections({line.key: Use.ENTERED for line in listed.skipped})
    assert brief(read(text, put_back))[2:4] == ["Cho|Moor|5|3-1", "Dev|Moor|6|3-2"]


def test_sheets_with_the_same_columns_are_divisions():
    listed = read(text_of(Boys=BOYS, Empty=[], Girls=GIRLS))
    assert brief(listed) == ["Ben|Hill@Boys", "Tom|Dale@Boys", "Ana|Hill@Girls", "Ida|Moor@Girls"]
    assert listed.is_sure


@pytest.mark.parametrize(
    ("other", "doubt"),
    [
        (NOTES, "“Other” was not read"),
        (BOYS, "“Other” was not read"),
        ([["Item", "Cost"], ["Balls", 12]], "“Other” was not read"),
        ([[f"Line {n}"] for n in range(2100)], "“Other” is too large to read"),
    ],
    ids=["notes", "the same people", "other columns", "too large"],
)
def test_a_sheet_that_is_not_read_is_asked_about(other, doubt):
    listed = read(text_of(Boys=BOYS, Other=other))
    assert brief(listed) == ["Ben|Hill", "Tom|Dale"]
    assert [doubt in str(each) for each in listed.questions] == [True]


def test_a_sheet_of_reserves_is_no_division():
    listed = read(text_of(Boys=BOYS, Reserves=GIRLS))
    assert (brief(listed), listed.is_sure) == (["Ben|Hill", "Tom|Dale"], False)


def test_the_organiser_chooses_the_sheets():
    text = text_of(Notes=NOTES, Boys=BOYS, Girls=GIRLS)
    notes, boys, _ = (sheet.key for sheet in read(text).sheets)
    listed = read(text, Corrections(sheets={notes: False, boys: False}))
    assert (brief(listed), listed.is_sure) == (["Ana|Hill", "Ida|Moor"], True)
