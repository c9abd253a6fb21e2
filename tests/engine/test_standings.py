import json
from pathlib import Path

import pytest

from tests.playing import begin, report
from tournaments.engine.entrants.withdrawals import withdraw
from tournaments.engine.formats import state_of
from tournaments.engine.language.errors import Refused

GROUPS = Path(__file__).parent.parent / "data" / "groups"


def enter(state, first, second, *sets, as_sets=False):
    ids = {entrant.name: entrant.id for entrant in state.entrants.values()}
    match = next(m for m in state.matches.values() if set(m.sides) == {ids[first], ids[second]})
    sets = tuple(tuple(s) if match.sides[0] == ids[first] else tuple(s[::-1]) for s in sets)
    if not sets:
        return report(state, match.number, winner=ids[first])
    return report(state, match.number, **({"sets": sets} if as_sets else {"score": sets[0]}))


def table(results, as_sets=False, **options):
    """ "AB 3-0" is a score, "AB 11-5 11-7" is sets, and "AB" alone is a win for A."""
    lines = [line.split() for line in results.split(",")]
    state = begin(sorted({team for line in lines for team in line[0]}), "round_robin", **options)
    for teams, *scores in lines:
        state = enter(state, *teams, *([*map(int, s.split("-"))] for s in scores), as_sets=as_sets)
    return state


def order(state):
    return " ".join(f"{row.rank}{state.entrants[row.entrant].name}" for row in state.standings)


def real_group(name):
    group = json.loads((GROUPS / name).read_text())
    state = begin(group["teams"], "round_robin", rules=group["rules"])
    for first, second, *score in group["matches"]:
        state = enter(state, first, second, score)
    return group, state


@pytest.mark.parametrize("name", sorted(path.name for path in GROUPS.iterdir()))
def test_real_groups(name):
    group, state = real_group(name)
    level = group.get("level", [])
    expected = {
        team: group["order"].index(level[0] if team in level else team) + 1
        for team in group["teams"]
    }
    assert {state.entrants[row.entrant].name: row.rank for row in state.standings} == expected


def test_a_tie_break_is_explained():
    _, state = real_group("euro-2004-C.json")
    assert (
        str(state.standings[1].reason)
        == "ahead of Italy on goals scored between the three (2 against 1)"
    )


def test_a_circle_of_three():
    assert order(table("AB 3-0, BC 1-0, CA 1-0")) == "1A 2C 3B"
    assert order(table("AB 1-0, BC 1-0, CA 1-0")) == "1A 1B 1C"


def test_head_to_head_against_goal_difference():
    results = "AB 1-0, CA 1-0, AD 1-0, BC 5-0, BD 5-0, DC 1-0"
    assert order(table(results)) == "1A 2B 3D 4C"
    assert order(table(results, rules="goal_difference")) == "1B 2A 3D 4C"


def test_head_to_head_is_repeated_for_those_still_level():
    # Between the three, A and B scored 3 and C scored 1. A beat B, though B is better overall.
    assert order(table("AB 3-2, BC 1-0, CA 1-0, AD 1-0, BD 9-0, CD 1-0")) == "1A 2B 3C 4D"


def test_it_is_repeated_only_after_all_three():
    # A and B are on +1, and A beat B. But B scored more between the three, which comes first.
    assert order(table("AB 2-0, BC 3-0, CA 1-0")) == "1B 2A 3C"


def test_table_tennis_starts_again_when_someone_is_separated():
    # Games: A and B 4:3, C 2:4. B has the better points, but once C is gone their match decides.
    results = "AB 11-9 11-9 0-11 11-9, BC 11-0 11-0 11-0, CA 11-0 0-11 11-0"
    assert order(table(results, as_sets=True, rules="table_tennis")) == "1A 2B 3C"


def test_table_tennis_gives_a_loser_a_point_and_an_absentee_none():
    state = report(
        report(begin(3, "round_robin", rules="table_tennis"), 1, absent=(3,)), 2, winner=2
    )
    assert [(row.entrant, row.points) for row in state.standings] == [(2, 4), (1, 1), (3, 0)]
    with pytest.raises(Refused, match="cannot end level"):
        report(state, 3, tie=True)


def test_badminton_looks_at_all_games_and_then_at_the_last_twos_match():
    # Overall games: C +3, A and B +2.
    results = "AB 2-1, BC 2-1, CA 2-1, AD 2-0, BD 2-0, CD 3-0"
    state = table(results, rules="badminton")
    assert order(state) == "1C 2A 3B 4D"
    assert str(state.standings[1].reason) == "ahead of B on their match"


def test_chess_goes_to_sonneborn_berger():
    # A and B have 2½ and drew. Both beat E (1½); A also beat C (2), and B beat D (1½).
    results = "AB 0-0, AC 1-0, DA 1-0, AE 1-0, CB 1-0, BD 9-0, BE 9-0, CD 0-0, CE 0-0, ED 1-0"
    state = table(results, rules="chess")
    assert [row.points for row in state.standings] == [2.5, 2.5, 2, 1.5, 1.5]
    assert [row.tiebreaks["SB"] for row in state.standings[:2]] == [4.75, 4.25]
    assert order(state).startswith("1A 2B")


def test_the_organisers_own_points_and_tie_breaks():
    assert order(table("AB 3-0, BC 1-0, CA 1-0", tiebreaks=())) == "1A 1B 1C"
    state = table("AB 1-0, BC 6-4, CA 1-0", points=(2, 1, 0), tiebreaks=("scored",))
    assert (order(state), state.standings[0].points) == ("1B 2C 3A", 2)


def test_a_tie_break_asks_for_the_scores_that_it_needs():
    state = table("AB 9-0, BC, CA")
    assert order(state) == "1A 1B 1C"
    assert "needs the scores of matches 1, 3" in str(state.standings[0].reason)


def test_a_withdrawal_forfeits_the_rest_or_voids_everything():
    state = table("AB 1-0, CD 1-0")
    forfeited, voided = (
        state_of(withdraw(state, state.entrants[1], void=v)) for v in (False, True)
    )
    assert [(r.entrant, r.points) for r in forfeited.standings] == [(3, 6), (4, 3), (1, 3), (2, 0)]
    assert [(r.entrant, r.points) for r in voided.standings] == [(3, 3), (2, 0), (4, 0), (1, 0)]


def test_a_ratio_is_explained_by_its_figures():
    # Each won one match 3:0. A won 33:15 and lost 27:33; B lost 15:33 and won 33:21.
    results = "AB 11-5 11-5 11-5, BC 11-7 11-7 11-7, CA 11-9 11-9 11-9"
    reasons = [str(row.reason) for row in table(results, True, rules="table_tennis").standings]
    assert reasons[0].endswith("the ratio of points between the three (60:48 against 54:60)")
    assert reasons[2] == "behind C on the ratio of points between the three (48:54 against 54:60)"


def test_a_difference_is_explained_with_its_sign():
    assert str(table("AB 3-0, BC 1-0, CA 1-0").standings[0].reason).endswith("(+2 against 0)")
