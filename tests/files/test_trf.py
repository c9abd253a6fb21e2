from pathlib import Path

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

from benchmarks.replay import before_round, differences
from tests.playing import begin, play_out
from tournaments.engine.language.errors import Refused
from tournaments.engine.stages.swiss.pieces import arrangements_of, paired_rounds
from tournaments.engine.stages.swiss.tiebreaks import CODES
from tournaments.files.trf.reading import read_trf
from tournaments.files.trf.writing import write_trf

FILES = sorted((Path(__file__).parent.parent / "data" / "swiss").glob("*.trf"))
FIVE = FILES[0].read_text()
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def games(state):
    return paired_rounds(state.record), state.record.results, state.record.options


@each_file
def test_replaying_gives_the_known_pairings_and_standings(path):
    assert list(differences(path)) == []


def assert_stands_as_in_gacrux(state):
    parser = trf2json()
    parser.parse_file(write_trf(state, with_private=False), 0)
    codes = ["PTS", *(code.replace("-", "/") for code in state.record.options.tiebreaks)]
    division, asked = parser.get_tournament(1), {"tiebreak": codes, "check": False, "swiss": True}
    rounds = len(paired_rounds(state.record))
    theirs = tiebreak(division, rounds, asked).compute_tiebreaks(division, asked)["competitors"]
    assert {row.entrant: [row.rank, *row.figures.values()] for row in state.standings} == {
        row["cid"]: [row["rank"], *(float(value or 0) for value in row["tiebreakScore"])]
        for row in theirs
    }


@each_file
@pytest.mark.parametrize(
    "points",
    [
        "",
        "162  W 3.0    D 1.0    L 0.0    A 0.0    P 3.0\n",
        "162  W 1.0    D 0.5    L 0.0    P 0.5\n",
    ],
)
def test_every_tie_break_equals_gacruxs_in_mid_event(path, points):
    text = "\n".join(line[:119] for line in path.read_text().splitlines())  # three rounds
    assert_stands_as_in_gacrux(read_trf(f"202 {','.join(CODES)}\n{points}{text}"))


@each_file
def test_the_direct_encounter_as_first_tie_break_equals_gacruxs(path):
    assert_stands_as_in_gacrux(read_trf(f"202 DE,BH/M1,ARO\n{path.read_text()}"))


@pytest.mark.parametrize(("white", "black"), ["00", "=0", "0="])
def test_a_game_that_the_arbiter_penalised_counts_as_played(white, black):
    text = FIVE.replace("3 w 1", f"3 w {white}").replace("1 b 0", f"1 b {black}")
    state = read_trf(f"202 BH,SB,BPG\n{text}")
    points = {row.entrant: row.points for row in state.standings}
    assert (points[1], points[3]) == (1 + (white == "=") / 2, 1.5 + (black == "=") / 2)
    written = write_trf(state, with_private=False)
    assert (f"3 w {white}" in written, f"1 b {black}" in written) == (True, True)
    assert_stands_as_in_gacrux(state)


@each_file
def test_written_games_and_points_match_the_original(path):
    def players(text):
        return [line[:84] + line[89:] for line in text.splitlines() if line.startswith("001")]

    assert players(write_trf(read_trf(path.read_text()), with_private=True)) == players(
        path.read_text()
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r"),
        ("\n", "  \r\n\r\n"),
        ("062 5", "062\n1234567890123456789012345678901234567890\nDDD SSSS sTTT NNNN"),
        ("042 2026/10/01", "042 May 29, 2020"),
        ("142 3\n152 W", "XXR 3\nXXC white1"),
        ("142 3\n152 W\n", ""),
        ("0000 - U", "       U"),
        ("0000 - U", "   0 - u"),
        ("0000 - U", "0000 - +"),
        ("3 w 1", "3 W 1"),
        ("Rusane, Lea" + " " * 22, "김하늘" + " " * 24),
    ],
)
def test_what_real_files_do(old, new):
    assert games(read_trf(FIVE.replace(old, new))) == games(read_trf(FIVE))


def test_older_extensions_and_a_missing_number_of_rounds():
    text = before_round(FIVE, 2).replace("142 3", "XXS WW=3 BW=3 WD=1 BD=1\nXXZ 2")
    record = read_trf(text).record
    assert (record.options.rounds, record.options.points) == (3, (3, 1, 0))
    assert arrangements_of(record).requests == {2: {2: "zero"}}


@pytest.mark.parametrize("line", ["162  W 1.0    D 0.5    L 0.0    Z 0.0    P 0.5", "XXS PAB=0.5"])
def test_a_half_point_for_the_bye(line):
    state = read_trf(write_trf(read_trf(f"{line}\n{FIVE}"), with_private=False))
    points = {row.entrant: row.points for row in state.standings}
    assert points == {1: 2, 2: 2.5, 3: 1, 4: 1.5, 5: 0.5}


def test_a_forfeit_may_have_no_colours():
    state = read_trf(FIVE.replace("2 w -", "2 - -").replace("1 b +", "1 - +"))
    assert state.match("swiss-3-1").result.absent == (1,)


def test_private_details_and_unrated_games_survive_for_the_organiser_only():
    line = "001    1 w GM Belfelvo, Ada                     2561 NOR     1503014 1987/00/00"
    text = (
        FIVE.replace(FIVE.splitlines()[8][: len(line)], line)
        .replace("3 w 1", "3 w W")
        .replace("1 b 0", "1 b L")
    )
    whole, public = (write_trf(read_trf(text), with_private=flag) for flag in (True, False))
    assert line in whole
    assert "3 w W" in whole
    assert "1503014" not in public
    assert "1987" not in public


def test_rules_and_byes_ahead_survive():
    rules = ["250       1.0   1   2    1    2", "260   1   3    1    4"]
    text = "\n".join([before_round(FIVE, 2), *rules, "240 H 002  0003"])
    written = write_trf(read_trf(text), with_private=False)
    assert set(rules) <= set(written.splitlines())
    assert arrangements_of(read_trf(written).record).requests == {2: {3: "half"}}


@pytest.mark.parametrize(("players", "cycles"), [(5, 1), (6, 2)])
def test_a_chess_round_robin_comes_back_as_one(players, cycles):
    state = play_out(begin(players, "round_robin", rules="chess", cycles=cycles))
    assert read_trf(write_trf(state, with_private=False)).record.results == state.record.results


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("3 w 1", "9 w 1", "Line 9: There is no player with start rank 9"),
        ("3 w 1", "4 w 1", "Line 9: In round 1, player 4 does not name"),
        ("1 b 0", "1 b =", "Line 9: .* do not belong together"),
        ("3 w 1", "3 b 1", "Line 9: .* same colour"),
        ("3 w 1", "3 w ?", "Line 9: Round 1 reads"),
        ("2561", "25x1", "Line 9: “25x1”"),
        ("001    2", "001    1", "Line 10: .* used twice"),
        ("062 5", "013 Riverside    1    2", "at least 2 entrants"),
        ("092 Individual:", "092 Team", "no line 310 or 013 lists its teams"),
        ("062 5", "162  W 1.0    P 0.7", "Line 4: .* a bye scores as"),
        ("001 ", "002 ", "neither"),
    ],
)
def test_a_broken_file_names_its_line_and_cause(old, new, cause):
    with pytest.raises(Refused, match=cause):
        read_trf(FIVE.replace(old, new))
