"""The European Go Federation's table of results."""

import pytest

from tests.chains import stage
from tests.over_http import Cup, post_json

pytestmark = pytest.mark.django_db
PLAYERS = [
    {"name": "Mara Voss", "grade": "2d", "club": "Hill Club", "flag": "DE"},
    {"name": "Reed, Tom", "grade": "1d", "club": "Dale", "flag": "GB-SCT"},
    {"name": "김철수", "grade": "1급", "club": "한빛기원", "flag": "KR"},
    {"name": "Otter", "grade": "7k"},
    {"name": "Ida Lund", "grade": "12k"},
]


def mcmahon(entrants=PLAYERS, rounds=3):
    return Cup.create(entrants, "swiss", sport="go", system="mcmahon", rounds=rounds)


def pair(t, number, boards, bye=None):
    response = t.call("put", f"/rounds/{number}", {"boards": boards, "bye": bye, "confirm": True})
    assert response.status_code == 200, response.text


def enter(t, number, **result):
    assert t.put(number, **result).status_code == 200


def text_of(t):
    response = t.call("get", "/export.h9", key="")
    assert response.status_code == 200, response.text
    return response.text


def table(t):
    """As the rating program reads it."""
    lines = (line.partition(";")[0].split() for line in text_of(t).splitlines())
    return [" ".join(fields) for fields in lines if fields]


def test_wins_jigo_handicaps_byes_forfeits_and_missed_rounds():
    t = mcmahon(rounds=2)
    pair(t, 1, [[1, 2], [3, 4]], bye=5)  # 1k gives 7k six stones, less one
    enter(t, 1, tie=True)
    enter(t, 2, winner=4)
    pair(t, 2, [[3, 1], [4, 5]])  # 24 against 19
    enter(t, 3, absent=[3])
    enter(t, 4, winner=4)
    assert table(t) == [
        "1 Voss Mara 2d DE Hill 2=/w0 0+",
        "2 Reed Tom 1d UK Dale 1=/b0 0=",
        "3 Kim Cheolsu 1k KR Hanb 4-/w5 0-",
        "4 Otter x 7k XX xxxx 3+/b5 5+/w4",
        "5 Lund Ida 12k XX xxxx 0+ 4-/b4",
    ]
    assert "; Place 3 is 김철수\n" in text_of(t)
    assert "not over" not in text_of(t)


def test_level_players_have_places_of_their_own_in_a_round_that_is_not_over(cup):
    t = cup(["A a", "B b", "C c", "D d"], "swiss", sport="go", rounds=2)
    pair(t, 1, [[1, 2], [3, 4]])
    enter(t, 2, winner=4)
    rows = {row[2]: row for row in map(str.split, table(t))}
    assert sorted(row[0] for row in rows.values()) == ["1", "2", "3", "4"]
    assert [rows[name][6:] for name in "ABCD"] == [
        *(["0-"], ["0-"], ["1-/w0"], [f"{rows['C'][0]}+/b0"])
    ]
    assert {row[3] for row in rows.values()} == {"30k"}
    assert "; Round 1 is not over." in text_of(t)
    assert "; Place 4 has no grade" in text_of(t)


def test_a_loss_for_both_is_no_game():
    t = mcmahon(PLAYERS[:2], rounds=1)
    pair(t, 1, [[1, 2]])
    enter(t, 1, penalised=[1, 2])
    assert [row.split()[6:] for row in table(t)] == [["0-"], ["0-"]]


def test_a_name_is_two_words_in_latin_letters():
    names = {
        "Anna Maria O’Neill-Voss": "O'Neill-Voss Anna_Maria",
        "van der Berg, Jan": "van_der_Berg Jan",
        "WANG Xiao Ming": "WANG Xiao_Ming",
        "Łukasz Müßig": "Mussig Lukasz",
        "Semi;colon\nLine|2": "Line_2 Semi_colon",
        "이창호": "Lee Changho",
        "남궁 민": "Namgung Min",
        "山田 太郎": "山田 太郎",
        "???": "x x",
    }
    t = mcmahon([{"name": name, "grade": "프로 3단", "club": "; -"} for name in names], rounds=1)
    rows = [row.split(" ", 1)[1] for row in table(t)]
    assert rows == [f"{name} 3p XX xxxx" for name in names.values()]


def test_the_headers():
    t = mcmahon()
    details = {"starts_on": "2027-05-01", "ends_on": "2027-05-02", "city": "Hilltown"}
    t.call("patch", "", {"name": "Spring [Open]; A", "details": details})
    assert text_of(t).splitlines()[1:5] == [
        "; EV[Spring (Open), A]",
        "; PC[,Hilltown]",
        "; DT[2027-05-01,2027-05-02]",
        "; HA[h9]",
    ]


def test_a_top_cut_is_left_out():
    stages = [stage("swiss", sport="go", system="mcmahon", rounds=1), stage("knockout", [1, 2])]
    body = {"entrants": PLAYERS[:4], "stages": stages}
    t = Cup(post_json("/tournaments", body).json())
    pair(t, 1, [[1, 2], [3, 4]])
    t.play_all()
    before = table(t)
    t.call("post", "/advance", {"confirm": True})
    [final] = [match for match in t.state()["matches"] if match["status"] == "ready"]
    enter(t, final["number"], winner=final["sides"][1])
    assert table(t) == before
    assert before[0] == "1 Voss Mara 2d DE Hill 2+/w0"


@pytest.mark.parametrize(
    ("entrants", "format", "options"),
    [
        (4, "swiss", {"sport": "chess"}),
        (4, "round_robin", {"sport": "go"}),
        (4, "swiss", {"sport": "go", "rubbers": ["singles"] * 3}),
        (["A / B", "C / D", "E / F", "G / H"], "swiss", {"sport": "go"}),
    ],
)
def test_others_have_none(cup, entrants, format, options):
    t = cup(entrants, format, **options)
    response = t.call("get", "/export.h9")
    assert (response.status_code, "can be written as h9" in response.text) == (422, True)
    assert "export.h9" not in t.browser().get(f"{t.url}manage/").text


def test_it_is_linked_from_manage_and_from_the_finished_board():
    t = mcmahon(PLAYERS[:2], rounds=1)
    browser, link = t.browser(), f"{t.url}export.h9"
    assert link in browser.get(f"{t.url}manage/").text
    pair(t, 1, [[1, 2]])
    assert link not in browser.get(t.url).text
    t.play_all()
    assert link in browser.get(t.url).text
    assert 'filename="Spring Cup.h9"' in browser.get(link)["Content-Disposition"]
