"""Go grades in lists, and the lists that only look as if they had some."""

import pytest

from tests.files.test_pointing import after
from tournaments.engine.language.go_grades import read_grade, written_grade
from tournaments.files.lists.corrections import Guess, Purpose
from tournaments.files.lists.entrant_list import read, read_text
from tournaments.files.lists.go_pieces import graded_pieces_of


def brief(listed):
    return [
        "|".join([e.name, e.club, ",".join(e.labels), str(e.rating or ""), e.flag]).rstrip("|")
        for e in listed.entrants
    ]


@pytest.mark.parametrize(
    ("plain", "spellings"),
    [
        ("3k", ["3K", "3 kyu", "3-kyu", "3rd Kyu", "3. Kyu", "3k?", "３급", "3級", "三级"]),
        ("1d", ["초단", "아마 초단", "初段", "shodan", "1 Dan", "１Ｄ"]),
        ("5d", ["아마 5단", "아마추어5단", "五段", "业余5段"]),
        # By the EGF's ratings, 1p is 2700, 3p 2760 and 9p 2940, and 7d is 2700.
        ("7d", ["1p", "프로 초단", "1 dan pro"]),
        ("8d", ["3p"]),
        ("9d", ["9P", "프로 9단"]),
    ],
)
def test_spellings_of_a_grade(plain, spellings):
    assert {text: written_grade(read_grade(text)) for text in spellings} == dict.fromkeys(
        spellings, plain
    )


@pytest.mark.parametrize("text", ["", "3", "0k", "31k", "10d", "10p", "A급", "3부", "초급", "3kg"])
def test_what_is_no_grade(text):
    assert read_grade(text) is None


TYPED = {
    "김철수 3단": "김철수||3단",
    "김철수(3급)": "김철수||3급",
    "김철수 아마 5단": "김철수||아마 5단",
    "김철수초단": "김철수||초단",
    "김철수 프로 초단": "김철수||프로 초단",
    "김철수 ３급": "김철수||３급",
    "[5급] 김철수": "김철수||5급",
    "김철수(한빛기원, 아마 3단)": "김철수|한빛기원|아마 3단",
    "田中健二五段": "田中健二||五段",
    "Otter 3k": "Otter||3k",
    "Otter, 2 dan, Hill Club": "Otter|Hill Club|2 dan",
    "Otter [12 kyu]": "Otter||12 kyu",
    "3d Otter": "Otter||3d",
    "Otter 3-kyu": "Otter||3-kyu",
    "Otter 1p": "Otter||1p",
    "Otter: 3k, Hill Club": "Otter|Hill Club|3k",
    "Otter (4k, Hill Club)": "Otter|Hill Club|4k",
    "Otter (Hill Club) 4k": "Otter|Hill Club|4k",
    "Voss, Mara 3k": "Voss, Mara||3k",
    "Otter (?)": "Otter",
    "Dan Voss": "Dan Voss",
}


@pytest.mark.parametrize(("line", "expected"), TYPED.items())
def test_a_typed_line(line, expected):
    listed = read_text(f"Lynx 8k (Dale)\n{line}\nHeron 2d (Dale)\nStoat 7k (Moor)")
    assert (brief(listed)[1], listed.is_sure) == (expected, True)


@pytest.mark.parametrize("line", TYPED)
def test_no_letter_of_a_line_is_lost_from_its_pieces(line):
    typed = "".join(piece.typed for piece in graded_pieces_of(line, is_typed=True))
    assert sorted(filter(str.isalnum, typed)) == sorted(filter(str.isalnum, line))


@pytest.mark.parametrize(
    "text",
    [
        "Mara Voss, 3k, Hill\nTom Reed, 2d, Dale\nIda Lund, Hill",
        "Mara Voss, Hill, 3k\nTom Reed, Dale, 2d\nIda Lund, Hill",
        "Mara Voss / 3k / Hill\nTom Reed / 2d / Dale\nIda Lund / ? / Hill",
        "1. Mara Voss 3k Hill\n2. Tom Reed 2d Dale\n3. Ida Lund Hill",
        "Name\tClub\nMara Voss 3k\tHill\nTom Reed (2d)\tDale\nIda Lund\tHill",
        *(
            f"Name,{header},Club\nMara Voss,3k,Hill\nTom Reed,2d,Dale\nIda Lund,-,Hill"
            for header in ("Grade", "Rank", "Strength", "Rating", "기력", "급수", "단/급", "Stärke")
        ),
    ],
)
def test_a_list_with_clubs_in_which_one_has_no_grade(text):
    listed = read_text(text)
    assert brief(listed) == ["Mara Voss|Hill|3k", "Tom Reed|Dale|2d", "Ida Lund|Hill"]
    assert listed.is_sure


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 dan Otter\n2 kyu Lynx", ["Otter||1 dan", "Lynx||2 kyu"]),
        ("Otter 3k, Lynx 2d, Heron 8k", ["Otter||3k", "Lynx||2d", "Heron||8k"]),
        ("Otter, 2 dan, Hill Club", ["Otter|Hill Club|2 dan"]),
        ("3K\tOtter\n2D\tLynx", ["Otter||3K", "Lynx||2D"]),
        ("이름,기력\n김철수,초단\n이영희,", ["김철수||초단", "이영희"]),
        ("Name\tClass\tRank\nOtter\t3D\t9k\nLynx\t2B\t5k", ["Otter||9k,3D", "Lynx||5k,2B"]),
        (
            "김철수 3단 한빛\n이영희 5급 새솔\n박민수 한빛",
            ["김철수|한빛|3단", "이영희|새솔|5급", "박민수|한빛"],
        ),
    ],
)
def test_other_layouts(text, expected):
    listed = read_text(text)
    assert (brief(listed), listed.is_sure) == (expected, True)


@pytest.mark.parametrize(
    "text",
    [
        "   PIN      Name            Club     Grade P&D    GoR    NT appearance\n"
        " 10000001  van_Voss Mara    UK  Hill    3k   2k   1890     4  T250301A\n"
        " 10000002  Reed Tom         XX  xxx     2d   --   2210    31  T250412B",
        "\tPin/Lic/Id\tName\tCo\tClub\tGr\tRt\tMM\tParticipation\n"
        "1\t10000001\tvan_Voss Mara\tUK\tHill\t3k\t1890\t27\t+++\n"
        "2\t--------\tReed Tom\t\t\t2d\t2210\t31\t++-",
        "van Voss|Mara|3k|Hill|UK|1890|f\nReed|Tom|2d|||2210|p",
    ],
    ids=["database", "page", "import"],
)
def test_the_lists_of_go_programs(text):
    listed = read_text(text)
    assert brief(listed) == ["van Voss, Mara|Hill|3k|1890|GB", "Reed, Tom||2d|2210"]
    assert listed.is_sure


def test_a_table_of_results():
    listed = read_text(
        "; EV[Spring Open]\n"
        "   1 Voss Mara    2D FR 35Re   31  61    2=/w0    0=\n"
        "     Reed Tom     2D XX xxxx   31  61    1=/b0    0=\n"
    )
    assert (brief(listed), listed.is_sure) == (["Voss, Mara|35Re|2D||FR", "Reed, Tom||2D"], True)


def test_opengothas_spreadsheet():
    listed = read_text("\nName;FirstName;Rank;Country;Club;\nVoss;Mara;2D;FR;35Re;\nReed;Tom;9K;;;")
    assert (brief(listed), listed.is_sure) == (["Mara Voss|35Re|2D||FR", "Tom Reed||9K"], True)


@pytest.mark.parametrize(
    ("text", "divisions"),
    [
        ("이름,부문,급수\n김철수,일반부,3단\n이영희,일반부,2급\n박민수,일반부,5급", ["일반부"]),
        ("[3단]\n김철수\n[2급]\n이영희\n최지우\n[5급]\n박민수", [""]),
        ("이름,종목,급수\n김철수,남단,1급\n이영희,남단,2급", ["남단 1급", "남단 2급"]),
    ],
)
def test_grades_part_racket_players_but_not_go_players(text, divisions):
    listed = read_text(text)
    assert list(listed.divisions) == divisions
    assert all(read_grade(entrant.label) for entrant in listed.entrants)


@pytest.mark.parametrize(
    "names",
    [
        ["Rovers", "3D Printers", "4K Ultras", "City"],
        ["3D Printers", "Class 3D", "Rovers"],
        ["Class 3D", "Class 4D", "Class 5D"],
        ["1A", "2B", "3D"],
        ["Ana 3d", "Ben 4d", "Cho 2b"],
        ["독수리", "3단 고음", "1급 비밀", "호랑이"],
    ],
)
def test_names_that_hold_no_grade(names):
    listed = read_text("\n".join(names))
    assert (brief(listed), listed.is_sure, listed.is_of_go) == (names, True, False)


def test_dan_is_a_name_too():
    assert brief(read_text("1 Dan Voss\n2 Dan Reed")) == ["Dan Voss", "Dan Reed"]


@pytest.mark.parametrize(("first", "second"), [("5K", "10K"), ("3D", "4D")])
def test_what_could_be_a_race_or_a_class_is_asked_about(first, second):
    text = f"Ana {first}\nBen {second}"
    assert (brief(read_text(text)), read_text(text).is_sure) == (text.splitlines(), False)
    graded = [f"Ana||{first}", f"Ben||{second}"]
    for listed in (
        after(text, (Guess.GO_GRADES, True)),
        read(text, purpose=Purpose(is_for_go=True)),
    ):
        assert (brief(listed), listed.is_sure) == (graded, True)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Otter 3k\nLynx 35k\nHeron 2d", "“35k” is not a grade"),
        ("Name,Rank\nOtter,3k\nLynx,strong\nHeron,2d", "“strong” is not a grade"),
        ("Hill Congress\nMara Voss 3k\nTom Reed 2d\nIda Lund 8k", "unlike the others"),
        ("김철수 3단\n이영희 5\n박민수 2급", "“이영희 5” may not be a name"),
        ("Name,Rank,GoR\nOtter,3k,1.8E+03\nLynx,2d,2.2E+03", "“1.8E+03” is not a number"),
        ("Otter 3k Lynx 2d\nHeron 8k", "more than one grade"),
        ("이름,기력\n김철수,3\n이영희,5", "“기력” was not read"),
        ("Name,Class,Rank\nOtter,2B,9k\nLynx,3D,\nHeron,1A,8k", "“3D” would count as a grade"),
        ("Voss, Mara, 3k\nReed, Tom, 2d", "“Mara” was taken for: Name"),
    ],
)
def test_doubts(text, doubt):
    assert doubt in " ".join(map(str, read_text(text).questions))
