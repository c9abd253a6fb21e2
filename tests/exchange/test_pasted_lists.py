import unicodedata

import pytest

from tournaments.engine.errors import Refused
from tournaments.exchange.entrant_list import read_text


def read(text):
    return [
        "|".join(filter(None, (e.name, e.club, e.rating and str(e.rating), e.label)))
        for e in read_text(text).entrants
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\ufeff Ana \r\n\r\n\u00a0Ben\u200b\rCho\n", ["Ana", "Ben", "Cho"]),
        (unicodedata.normalize("NFD", "김하늘\nZoë"), ["김하늘", "Zoë"]),
        ("Carlsen, Magnus\nHou, Yifan", ["Carlsen, Magnus", "Hou, Yifan"]),
        ("Ana, Ben,Cho,\n", ["Ana", "Ben", "Cho"]),
        ("1. Ana\n2) Ben\n- Cho\nDev", ["Ana", "Ben", "Cho", "Dev"]),
        ("1 Ana\n2 Ben", ["Ana", "Ben"]),
        ("1. FC Köln\nMainz\nBochum", ["1. FC Köln", "Mainz", "Bochum"]),
        ("1. FC Köln\n1. FSV Mainz\nBochum", ["1. FC Köln", "1. FSV Mainz", "Bochum"]),
        ("1. 1. FC Köln\n2. 1860 München", ["1. FC Köln", "1860 München"]),
        ("Ana (Hill)\nBen(Dale)\nCho", ["Ana|Hill", "Ben|Dale", "Cho"]),
        ("Rovers (B)\nUnited\nCity", ["Rovers (B)", "United", "City"]),
        ("1\tAna\tHill\n2\tBen\t", ["Ana|Hill", "Ben"]),
        ("Ana\t1,820\nBen\t1700.0", ["Ana|1820", "Ben|1700"]),
        ("\tAna\nBen", ["Ana", "Ben"]),
        ('"Ace" Kim\tHill\n"Ben\tDale', ['"Ace" Kim|Hill', '"Ben|Dale']),
        ("Players\n\nELO\tTeam\tPlayer\n1500\tHill\tAna", ["Ana|Hill|1500"]),
        ("팀명\t시드\n나\t2\n다\t\n가\t1", ["가", "나", "다"]),
        (
            "번호\t성명\t소속\t부수\n2\t가\t한빛\t5부\n1\t나\t새솔\t6부",
            ["가|한빛|5부", "나|새솔|6부"],
        ),
        ("Last name\tFirst name\nVoss\tMara", ["Mara Voss"]),
        ("성\t이름\n김\t하늘", ["김하늘"]),
        ("학교\t시드\n새솔중\t2\n한빛중\t1", ["한빛중", "새솔중"]),
        ("No.\tFencer\tClub\n1\tAna\tHill", ["Ana|Hill"]),
        ("```\nAna\n-----\nBen\nTotal: 2\n```", ["Ana", "Ben"]),
        ("타임스탬프\t이름을 입력하세요\t소속 학교\n3. 1 오후\t가\t한빛", ["가|한빛"]),
        ("Name of your school\tFull name\nHill\tAna", ["Ana|Hill"]),
        ("선수1\t선수2\t소속\n김\t이\t서울", ["김 / 이|서울"]),
        ("Player 1\tClub 1\nPlayer 2\tClub 2", ["Player 1|Club 1", "Player 2|Club 2"]),
        ("Name\nAna\nBen", ["Ana", "Ben"]),
        ("Ana\nTeam\nBen", ["Ana", "Team", "Ben"]),
    ],
)
def test_lists_as_people_paste_them(text, expected):
    assert read(text) == expected


def test_namesakes_are_kept_and_pointed_out():
    listed = read_text("Kim\nLee\nKim")
    assert len(listed.entrants) == 3
    assert "Kim" in str(listed.warnings[0])


def test_a_rating_that_is_no_number_is_pointed_out():
    assert "Line 2: “unrated”" in str(read_text("name\trating\nAna\tunrated").warnings[0])


def test_an_error_names_its_line():
    with pytest.raises(Refused, match=r"Line 3: .* 500 characters"):
        read_text("Ana\n\n" + "x" * 500)
