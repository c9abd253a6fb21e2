import unicodedata

import pytest

from tournaments.engine.language.errors import Refused
from tournaments.files.lists.entrant_list import read_text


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
        ("1. Ana\n2) Ben\nCho\n- Dev", ["Ana", "Ben", "Cho", "Dev"]),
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
        ("Spring Cup\nName\nAna\nBen", ["Ana", "Ben"]),
        ("봄 탁구대회 참가자 명단\n2026. 3. 1.\n성명\n가\n나", ["가", "나"]),
        ("학교\n한빛중\n새솔중", ["한빛중", "새솔중"]),
        ("School\tCoach\nHill\tAna", ["Hill"]),
        ("Last name\tFirst name\tParent name\nVoss\tMara\tEva Voss", ["Mara Voss"]),
        ("Parent’s name\tChild name\tSchool\nEva\tAna\tHill", ["Ana|Hill"]),
        ("보호자 성명\t학생 성명\t학교\n가\t나\t한빛", ["나|한빛"]),
        ("지도교사 성명\t선수 성명\n가\t나", ["나"]),
        ("Team name\tCaptain name\nRovers\tAna", ["Rovers"]),
        ("Name\tFirst name\nVoss\tMara\nTom Reed\tTom", ["Mara Voss", "Tom Reed"]),
        ("•\tAna\n\uf0b7\tBen\n-\tCho", ["Ana", "Ben", "Cho"]),
        ("1번\t가\n#2\t나\n대기\t다", ["가", "나"]),
        ("봄 대회\t\t\n1\t가\t한빛\n2\t나\t새솔", ["가|한빛", "나|새솔"]),
        ("Nº\tJugador\n1\tAna\n2\tBen", ["Ana", "Ben"]),
        ("번호\t신청자\t연락처\n1\t가\t010-0000-0000", ["가"]),
        ("Ana\t010-0000-0000\tHill\nBen\tben@example.org\tDale", ["Ana|Hill", "Ben|Dale"]),
        ("1. Ana\tHill\n2. Ben\tDale", ["Ana|Hill", "Ben|Dale"]),
        ("1.가\n2.나\n3.\n4.\n5.", ["가", "나"]),
        ("1번\n2번\n3번", ["1번", "2번", "3번"]),
        ("참가자 명단\n1\t가\t한빛\n2\t나\t새솔", ["가|한빛", "나|새솔"]),
        ("Players\nAna\tHill\nBen\tDale", ["Ana|Hill", "Ben|Dale"]),
        ("7\n10\n23", ["7", "10", "23"]),
        ("번호\t이름\n1\t가\n2\t나\n합계\t2명", ["가", "나"]),
        ("가\n나\n총 2명", ["가", "나"]),
        ("이름\t소속\n가\t한빛\n나\t〃\n다\t〃", ["가|한빛", "나|한빛", "다|한빛"]),
        ("Carlsen, Magnus; Hou, Yifan", ["Carlsen, Magnus", "Hou, Yifan"]),
        ("Ana (Leeds, UK), Ben (York, UK)", ["Ana|Leeds, UK", "Ben|York, UK"]),
    ],
)
def test_lists_as_people_paste_them(text, expected):
    assert read(text) == expected


def test_namesakes_are_kept_and_pointed_out():
    listed = read_text("Kim\nLee\nKim")
    assert len(listed.entrants) == 3
    assert "Kim" in str(listed.warnings[0])


def test_a_rating_that_is_no_number_is_pointed_out():
    assert "Line 3: “good”" in str(
        read_text("name\trating\nAna\t1500\nBen\tgood\nCho\t1400").warnings[0]
    )


def test_an_error_names_its_line():
    with pytest.raises(Refused, match=r"Line 3: .* 500 characters"):
        read_text("Ana\n\n" + "x" * 500)


def test_a_second_block_of_names_is_pointed_out():
    listed = read_text("번호\t이름\t번호\t이름\n1\t가\t3\t다\n2\t나\t4\t라")
    assert "“이름” was taken for: More names" in str(listed.warnings[0])
