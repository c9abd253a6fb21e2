"""A reading is sure only if nothing about it is odd."""

import pytest

from tournaments.files.lists.corrections import Corrections, Use
from tournaments.files.lists.entrant_list import read

KOREAN = "김하늘\n이도윤\n박서아\n최지호\n정시온"
ENGLISH = "Mara Voss\nTom Reed\nIda Lund\nBen Okoro"


def doubts(text, **more):
    return " ".join(map(str, read(text, **more).questions))


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Name\tClub\nAna\tHill\n42\tDale\nCho\tHill", "“42” may not be a name"),
        ("Ana\nB\nCho", "“B” may not be a name"),
        ("Ana\nBen\nAna\nBen", "repeats"),
        ("Name\tAna\tBen\nClub\tHill\tDale", "“Club” may not be a name"),
        (f"{ENGLISH}\n김하늘", "“김하늘” is unlike the others"),
        (f"{ENGLISH}\nCourt 3", "“Court 3” is unlike the others"),
        (f"Mara Voss\n\n{ENGLISH}", "“Mara Voss” is unlike the others"),
        ("1. Ana\n2. Ben\n3. Cho\n2. Dev\n3. Eva", "Line 4: The numbers start again"),
        ("3. 13(토) 친선전\n1. 김하늘\n2. 이도윤\n3. 박서아", "Line 1 was left out"),
        ("1. Ana\n2. Ben 3. Cho\n4. Dev", "holds the next number"),
        ("Venue: Hall\nFee: 5\nTime: 7\n1. Ana\n2. Ben", "More lines were left out than kept"),
        ("Name\tRating\nAna\tstrong\nBen\tweak", "“Rating” was not read"),
        ("Player\tName\n5120\tAna\n861\tBen", "“Player” was not read"),
        ("김하늘(한빛)\n이도윤(무릎 부상)\n박서아(한빛)", "“무릎 부상” was left out"),
        ("Ana (Hill)\nBen (driver)\nCho (Hill)", "“driver” was left out"),
        ("Name\tClub\n예) 홍길동\t한빛\nAna\tHill\nBen\tDale", "Line 2 was left out: an example"),
        ("Name\tClub\nAna\tHill\nB\ufffdn\tDale", "Line 3: It has a damaged character"),
        ("Name\tXyzzy\nPetr\tVydra\nJan\tRys\nOlga\tSova", "“Xyzzy” was not read"),
        ("이름\t뒤풀이 참석\n김하늘\tO\n이도윤\tX\n박서아\tO", "“뒤풀이 참석” was not read"),
        ("Name\tPlaying\nAna\tyes\nBen\tnot this week\nCho\tyes", "neither yes nor no"),
        ("Name\tRanking\nAna\t850\nBen\t1200\nCho\t640", "“Ranking” was not read"),
        ("Name\tClub\n\tHill\n\tDale", "“Club” was taken for: Name"),
        ("Player 1\tPlayer 2\nAna\tBen\nCho\t~Dev~", "Line 3 was left out: struck through"),
        ("[가] [3:12] 김하늘\n[이도윤] [3:13] 저요\n[이도윤] [3:14] 취소", "may be dropping out"),
        (
            "[가] [3:12] 김하늘\n[나] [3:13] 저희 둘 다 가요\n[다] [3:14] 박서아",
            "Line 2 was left out",
        ),
        ("1. 김하늘\n2. 이도윤(못 가요)\n3. 박서아", "Line 2 was left out: marked as not playing"),
        ("1. Ana\n2. Ben cancelled\n3. Cho", "Line 2 was left out: marked as not playing"),
        ("1. 김하늘\n2. 이도윤\n최지우 참석합니다", "Line 3 was left out"),
        ("1. 김하늘\n2. 이도윤, 박서아\n3. 최지우\n4. 정민준", "“박서아” was taken for: Partner"),
        ("1. Ana\n2. Ben\n3. Cho\n* bring own bat", "“bring own bat” has no number"),
        ("1. 김하늘\n2. 이도윤3.박서아\n4. 최지우", "holds the next number"),
        ("No\tName\n1\tAna\n2\tBen\n3\tCho\n1\tDev", "Line 5: The numbers start again"),
        ("Ana\tnew\nBen\t1500\nCho\t1600", "Line 1 was left out: the header"),
        ("Ana Lee\nBen Ray\nReserves\nCho Fox", "“Reserves” may not be a name"),
        ("Name\tClub\nAna\tHill\nPlayer 1\tPlayer 2\nCho\tDev", "“Player 1” may not be a name"),
        ("한빛/김하늘\n새솔/이도윤\n한빛/박서아", "“김하늘” was taken for: Partner"),
        ("조\t이름\n1\t가\n\t나\n2\t다\n\t라\n3\t마\n\t바", "“조” was not read"),
        ("Name\tRating\tUSCF\nAna\t1500\t1400\nBen\t1300\t1600", "“USCF” was not read"),
    ],
)
def test_what_is_odd_is_asked_about(text, doubt):
    assert doubt in doubts(text)


@pytest.mark.parametrize(
    "title",
    [
        *("3월 월례회", "Saturday ping pong", "봄맞이 친선전", "동호회 랭킹전", "Office Pong 2027"),
        *(
            "Lunchtime table football",
            "🏓 Pong",
            "*** Darts ***",
            "Table Tennis",
            "Friday Darts",
            "Vereinsmeisterschaft im Herbst",
        ),
    ],
)
@pytest.mark.parametrize("names", [KOREAN, ENGLISH])
def test_a_title_is_never_seed_one_without_a_word(title, names):
    listed = read(f"{title}\n{names}")
    assert listed.entrants[0].name != title or listed.doubts[0].about.number == 1
    assert [entrant.name for entrant in listed.entrants][-4:] == names.splitlines()[-4:]


@pytest.mark.parametrize(
    "text",
    [
        KOREAN,
        ENGLISH,
        f"남궁민수\n{KOREAN}\n김솔",
        f"Anne-Marie O'Neill\n{ENGLISH}\nLuis de la Cruz Jr.\nJo Ann Lee",
        "\n".join(f"Player {n}" for n in range(1, 13)),
        "한우리 FC\n한마음 FC\n신바람 축구단",
        "Spring Cup\n1. Ana (Hill)\n2. Ben\n3. Cho (Dale)\nSee you there!",
        "Timestamp\tFull name\tSchool\n1/5/2027 9:00\tAna\tHill\n1/5/2027 9:10\tBen\tDale",
        "\n".join(["Name\tClub", *(f"Player {n}\tClub {n % 3}" for n in range(8))]),
        "Nachname;Vorname;Verein\nVoss;Mara;Hill\nReed;Tom;Dale",
        "Name\tAttending\nAna\tyes\nBen\tno\nCho\tyes",
    ],
)
def test_a_clean_list_is_not_asked_about(text):
    assert doubts(text) == ""


def test_a_guessed_encoding_is_asked_about_only_where_it_shows():
    assert "“Zoë” is garbled" in doubts("Ana\nZoë", encoding="Windows-1252")
    assert doubts("Name\tNotes\nAna\tcafé\nBen\t", encoding="Windows-1252") == ""


def test_pointing_at_a_doubt_settles_it():
    text = f"Office Pong 2027\n{ENGLISH}"
    key = read(text).rows[0].line.key
    assert all(read(text, Corrections({key: use})).is_sure for use in (Use.ENTERED, Use.LEFT_OUT))
