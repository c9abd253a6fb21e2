"""The report for a rating officer: what it carries, what it keeps, and who sees its ids."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from gacrux.trf2json import trf2json

from tests.events import Day, division
from tests.over_http import Cup, upload
from tests.reading_pages import form_in, text_of
from tests.web.test_who_may_write import TABLES

DATA = Path(__file__).parent.parent / "data"
FILES = {path.stem: path.read_text() for path in sorted((DATA / "trf").glob("*.trf"))}
SPARE_COLUMN = "         -"
ABSENT = "       -", "0000 - Z"  # as one of the files writes it, and as the format does
DETAILS = {
    "starts_on": "2027-05-01",
    "ends_on": "2027-05-02",
    "city": "Seoul",
    "federation": "KOR",
    "arbiter": "Arbiter, A",
    "time_control": "15+10",
    "round_dates": ["2027-05-01", "2027-05-02"],
}
PLAYERS = [
    {
        "name": f"Player, {letter}",
        "rating": 2000 - n,
        "fide_id": f"1329876{n}",
        "born": f"2011-03-2{n}",
        "federation": "kor",
        "sex": "여",
        "title": "wfm",
    }
    for n, letter in enumerate("ABCD")
]


def opened(text):
    response = upload("imports", text.encode(), "a.trf")
    assert response.status_code == 201, response.content
    return Cup(response.json())


def exported(t, key=None):
    """Every export of these tests is also read by gacrux."""
    text, parser = t.call("get", "/export.trf", key=key).text, trf2json()
    parser.parse_file(text, 0)
    assert parser.chessjson["status"] == {"code": 0, "error": []}
    assert len(parser.get_tournament(1)["competitors"]) == len(t.state()["entrants"])
    return text


def standings(t):
    return [(row["entrant"], row["rank"], row["points"]) for row in t.state()["standings"]]


def play_rounds(t, count):
    for _ in range(count):
        t.call("post", "/advance")
        t.play_all()


@pytest.mark.parametrize("name", FILES)
def test_a_file_survives_the_round_trip(db, name):
    t = opened(FILES[name])
    text = exported(t)
    changed = {"172 FIDON": "172 FRA FIDON", "XXR 2": "142 2"}
    # These files give places that their points or their tie-breaks contradict.
    swaps = {"extra-column": ("1234", "2143"), "round-robin": ("34", "43")}
    places = str.maketrans(*swaps.get(name, ("", "")))
    lines = {
        line[:85]
        + line[85:89].translate(places)
        + line[89:].removesuffix(SPARE_COLUMN).replace(*ABSENT)
        for line in (changed.get(line, line) for line in FILES[name].splitlines())
    }
    assert lines - set(text.splitlines()) == set()
    again = opened(text)
    assert (exported(again), standings(again)) == (text, standings(t))
    exported(t, key="")


@pytest.mark.parametrize("path", sorted((DATA / "swiss").glob("*.trf")), ids=lambda path: path.stem)
def test_gacrux_reads_the_export_of_every_generated_event(db, path):
    t = opened(path.read_text())
    assert standings(opened(exported(t))) == standings(t)


@pytest.mark.parametrize("name", ["finished", "extra-column"])
def test_a_finished_event_has_the_rounds_that_it_had(db, name):
    t = opened(FILES[name])
    assert t.state()["options"]["rounds"] == 2
    assert t.call("post", "/advance").status_code != 200


def odd(name):
    return opened((DATA / "trf" / "odd" / f"{name}.trf").read_text(encoding="utf-8"))


def test_a_date_is_settled_by_its_neighbour(db):
    details = odd("day-first-dates").state()["details"]
    assert (details["starts_on"], details["ends_on"]) == ("2026-02-27", "2026-03-06")


def test_a_last_day_that_reads_two_ways_stays_until_the_organiser_gives_one(db):
    t = odd("last-day-replaced")
    assert re.findall("(?m)^052 [^\r]*", exported(t)) == ["052 09/05/2026"]
    t.call("patch", "", {"details": {"ends_on": "2026-05-09"}})
    assert re.findall("(?m)^052 [^\r]*", exported(t)) == ["052 2026/05/09"]


def test_a_report_is_decoded_alike_whatever_the_pages_language(db, client):
    text = FILES["finished"] + "\n022 Нижний Новгород, шахматный клуб имени Чигорина\n"
    text = "\n".join(line for line in text.splitlines() if line[:3] != "022" or "клуб" in line)
    answer = client.post(
        "/api/v1/imports?filename=a.trf",
        text.encode("cp1251", errors="replace"),
        "application/octet-stream",
        headers={"Accept-Language": "ko"},
    )
    assert answer.json()["details"]["city"].startswith("Нижний Новгород")


def test_a_no_break_space_is_a_space(db):
    assert standings(odd("no-break-space")) == standings(odd("day-first-dates"))


def test_a_round_robin_stays_one(db):
    t = opened(FILES["round-robin"])
    assert t.state()["format"] == "round_robin"
    assert not {"DUTCH", "BH", "Swiss"} & set(re.findall(r"[A-Za-z]+", exported(t)))


def test_another_pairing_system_is_named_and_no_longer_claimed_after_a_round_here(db):
    t = opened("192 FIDE_DUBOV\n142 3\n" + FILES["finished"])
    assert "was paired by FIDE_DUBOV" in text_of(t.browser().get(t.url))
    assert "192 FIDE_DUBOV" in exported(t)
    play_rounds(t, 1)
    assert "192 CUSTOM_SWISS" in exported(t)


def test_points_that_an_arbiter_took_count_and_are_written_again(db):
    line = "299          -1.0         1"
    t = opened(FILES["finished"].replace(" 2.0    1 ", " 1.0    1 ") + line)
    assert {id: points for id, _, points in standings(t)}[1] == 2 - 1
    assert line in exported(t).splitlines()


def test_a_withdrawn_player_is_not_paired_again_after_the_round_trip(cup):
    t = cup([{"name": f"김선수{n}", "club": "한빛"} for n in range(6)], "swiss", rounds=3)
    play_rounds(t, 1)
    t.call("patch", "/entrants/6", {"withdrawn": True})
    again = opened(exported(t))
    assert again.state()["entrants"] == t.state()["entrants"]
    again.call("post", "/advance")
    waiting = [match["sides"] for match in again.state()["matches"] if match["status"] == "ready"]
    assert len(waiting) == 2
    assert not any(6 in sides for sides in waiting)


def test_a_settled_tie_and_a_voided_player_survive(cup):
    t = cup(4, "round_robin", sport="chess")
    for number in range(1, 7):
        t.put(number, tie=True)
    t.call("patch", "/entrants/4", {"withdrawn": True, "void": True, "confirm": True})
    assert t.call("post", "/rulings", {"order": [3, 1, 2]}).status_code == 200
    assert standings(opened(exported(t)))[:3] == [(3, 1, 1), (1, 2, 1), (2, 3, 1)]


@pytest.fixture
def rated(cup):
    t = cup(PLAYERS, "swiss", rounds=2)
    t.call("patch", "", {"details": DETAILS})
    play_rounds(t, 2)
    return t


def test_the_details_stand_in_the_formats_own_columns(rated):
    lines = exported(rated).splitlines()
    heading = ["022 Seoul", "032 KOR", "042 2027/05/01", "052 2027/05/02", "102 Arbiter, A"]
    assert {*heading, "122 15+10", "132" + " " * 88 + "27/05/01  27/05/02"} <= set(lines)
    first = next(line for line in lines if line.startswith("001"))
    fields = first[9], first[10:13], first[53:56], first[57:68], first[69:79]
    assert fields == ("w", "WFM", "KOR", "   13298760", "2011/03/20")
    assert "has all that a rating officer asks for" in text_of(
        rated.browser().get(rated.url + "report/")
    )


def test_the_page_says_what_is_missing_until_its_forms_are_filled_in(cup):
    t = cup(["Kim, Minsu", "이서연"], "swiss", rounds=1)
    organiser = t.browser()

    def missing():
        return text_of(organiser.get(t.url + "report/"))

    def save(form, field, typed):
        hidden = form_in(organiser.get(f"{t.url}report/{form}/"), field)
        return organiser.post(f"{t.url}report/{form}/save", hidden | typed)

    assert "Not filled in: City, Federation, Date, Last day, Arbiter, Time control" in missing()
    assert "FIDE id is missing for 2 players: Kim, Minsu; 이서연" in missing()
    assert "These are not: 이서연" in missing()
    save("details", "city", {"city": "Seoul", "federation": "kor", "starts_on": "2027-05-01"})
    assert "Not filled in: Arbiter, Time control" in missing()
    assert "이서연: “x1” is not a FIDE id" in text_of(
        save("players", "born-1", {"fide_id-2": "x1"})
    )
    save("players", "born-1", {"fide_id-1": "７７", "fide_id-2": "77", "born-2": "2012년 4월 3일"})
    assert "These share a FIDE id" in missing()
    assert "2012/04/03" in exported(t)


@pytest.mark.parametrize(
    "header",
    [
        "Name,FIDE ID,Fed,Title,Sex,Birth date,Rating",
        "이름,FIDE ID,국가,타이틀,성별,생년월일,레이팅",
    ],
)
def test_a_list_gives_each_players_particulars(db, header):
    rows = f"{header}\nAnn Lee,13298760.0,KOR,WFM,F,2011-03-20,1900\nBen Cho,,,,M,2012,1500\n"
    ann, ben = upload("entrant-lists", rows.encode(), "a.csv").json()["entrants"]
    names = "name", "rating", "fide_id", "federation", "title", "sex", "born"
    assert [ann.get(n) for n in names] == [
        "Ann Lee",
        1900,
        "13298760",
        "KOR",
        "WFM",
        "w",
        "2011/03/20",
    ]
    assert [ben.get(n) for n in names] == ["Ben Cho", 1500, None, None, None, "m", "2012/00/00"]


@pytest.mark.parametrize(
    "line", ["Ana Kim, 13298760, 2011-04-23", "Ana Kim 13298760", "김하늘 (2011. 4. 23)"]
)
def test_a_list_without_a_header_makes_no_id_or_birth_date_public(db, line):
    read = upload("entrant-lists", f"Ben Cho\n{line}\nCy Park".encode(), "a.txt").json()
    assert read["entrants"][1]["name"] in ("Ana Kim", "김하늘")
    assert not re.search(r"\d", str(read["entrants"]))


def test_a_birth_date_after_the_tournament_is_pointed_out(rated):
    rated.call("patch", "/entrants/2", {"born": "2031-04-03"})
    page = text_of(rated.browser().get(rated.url + "report/"))
    assert "not before the tournament: Player, B" in page


def readable(response):
    if not response.content.startswith(b"PK"):
        return response.content.decode(errors="replace")
    book = zipfile.ZipFile(io.BytesIO(response.content))
    return "".join(book.read(name).decode() for name in book.namelist())


@pytest.mark.parametrize("role", ["public", "scorer"])
@pytest.mark.parametrize("is_imported", [pytest.param(False, marks=pytest.mark.exhaustive), True])
def test_ids_and_birth_dates_reach_only_the_organiser(rated, role, is_imported):
    event = Day.create(division("Open", PLAYERS, "swiss"))
    t = rated
    if is_imported:
        national = "FRA    1" + " " * 40 + "2050 IDF    13298760 2011/03/20"
        t = opened(f"{exported(rated)}{national}\n112 Deputy, B (13298769)\n### born 2011/03/20\n")
    t.call("patch", "/entrants/2", {"fide_id": "13298768"})
    secret = re.compile(r"1329876|2011[-/]03")
    assert secret.search(exported(t))
    documents = [
        "boards",
        "names",
        "cross-table",
        "standings",
        "slips",
        "prizes",
        "people",
        "draws",
    ]
    for place, kind in ((t, "t"), (event.cup(0), "t"), (event, "e")):
        browser = event.browser(role) if place is not t else t.browser(role)
        paths = [path for path, methods in TABLES[kind].items() if "GET" in methods]
        paths += ["find/?name=Player", *(f"print.html?document={name}" for name in documents)]
        pages = {path: readable(browser.get(place.url + path)) for path in paths}
        assert [path for path, page in pages.items() if secret.search(page)] == []
        assert sum("Player, A" in page for page in pages.values()) > 5
        key = place.scorer_key if role == "scorer" else ""
        for path in ("", "/prizes", "/export.trf", "/export.csv", "/export.xlsx", "/export.json"):
            assert not secret.search(readable(place.call("get", path, key=key))), path
