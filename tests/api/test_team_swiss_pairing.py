"""Pairing teams by FIDE's C.04.6, whose articles the tests name."""

import pytest

from tests.over_http import Cup
from tests.team_swiss import at_random, entered, next_pairs, published, started
from tournaments.engine.entrants.withdrawals import withdraw
from tournaments.engine.formats import state_of
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.pieces import Arrangements, Prohibition
from tournaments.files.trf import fide_teams
from tournaments.files.trf.reading import read_trf
from tournaments.files.trf.writing import write_trf


def after(state, *results):
    """One round, as (first, second, report), with None as the report of the bye."""
    state = published(state, [result[:2] for result in results])
    reports = {result[:2]: result[2] for result in results}
    for match in [match for match in state.matches.values() if not match.is_over]:
        state = entered(state, match.key, **reports[match.sides])
    return state


def met(pairs):
    return {frozenset(pair) for pair in pairs}


@pytest.mark.parametrize(
    ("colour", "pairs"),
    [("white", [(1, 4), (3, 6), (5, 2), (7, 0)]), ("black", [(2, 5), (4, 1), (6, 3), (7, 0)])],
)
def test_round_one(colour, pairs):
    """3.4.4 gives the bye to the last team, and 4.3.1 the first colour to odd numbers."""
    assert next_pairs(started([0] * 7, first_colour=colour)) == pairs


@pytest.mark.parametrize(
    ("scores", "pair"), [([(4, 0), (2.5, 1.5)], (2, 1)), ([(2.5, 1.5), (4, 0)], (1, 2))]
)
def test_board_points_say_whose_colour_alternates(scores, pair):
    """4.2.2 and 4.3.8: both had White, and the one with more board points now gets Black."""
    state = after(started([0] * 4), (1, 3, {"score": scores[0]}), (2, 4, {"score": scores[1]}))
    assert pair in next_pairs(state)


def test_another_sports_scores_count_too():
    state = started([0] * 4, boards=3, sport="other")
    state = after(state, (1, 3, {"score": (120, 0)}), (2, 4, {"score": (1200, 0)}))
    assert (1, 2) in next_pairs(state)


@pytest.mark.parametrize("result", [{"absent": (2,)}, {"winner": 4}])
def test_a_win_by_forfeit_rules_out_the_bye(result):
    """2.1.2. Team 5 has had the bye, and the others without points are away."""
    state = after(started([0] * 5), (1, 3, {"winner": 1}), (4, 2, result), (5, 0, None))
    state = state_of(rounds.set_attendance(state.record, {2: "zero", 3: "zero"}))
    assert ((1 if "absent" in result else 4), 0) in next_pairs(state)


def test_an_arbiters_half_point_is_no_win():
    """3.4.2 and 3.4.4: of five teams on 1 point, the last has the bye."""
    ties = (2, 3, {"tie": True}), (4, 5, {"tie": True})
    state = after(started([0] * 6), (6, 1, {"penalised": (1,)}), *ties)
    state = state_of(rounds.set_attendance(state.record, {1: "zero"}))
    assert (6, 0) in next_pairs(state)


def test_those_who_are_away_are_left_out():
    state = started([0] * 6)
    state = state_of(withdraw(state, state.entrants[2]))
    state = state_of(rounds.set_attendance(state.record, {5: "half"}))
    assert met(next_pairs(state)) == met([(1, 4), (3, 6)])


def test_teams_are_kept_apart_until_no_pairing_is_left():
    def apart(*teams):
        arranged = Arrangements(prohibitions=(Prohibition(teams),))
        return next_pairs(state_of(started([0] * 4).record.with_piece(Arrangements.KEY, arranged)))

    assert met(apart(1, 3)) == met([(1, 4), (2, 3)])
    assert apart(1, 2, 3) is None


def test_baku_pairs_each_half_within_itself():
    assert met(next_pairs(started([0] * 8, baku=True))) == met([(1, 3), (2, 4), (5, 7), (6, 8)])


def test_an_imported_swiss_keeps_its_rules_for_colours():
    """Under type B one White is a preference for Black (1.7.2), so 1 avoids 3 if it can."""
    wins = [(1, 5, 1), (6, 2, 2), (3, 7, 3), (8, 4, 4)]
    state = after(started([0] * 8), *((a, b, {"winner": winner}) for a, b, winner in wins))
    text = write_trf(state, with_private=True)
    assert met([(1, 3)]) < met(next_pairs(read_trf(text)))
    assert met([(1, 4)]) < met(next_pairs(read_trf(text.replace("TYPEA", "TYPEB"))))


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(3, 60))]
)
def test_gacrux_pairs_the_whole_report_alike(seed):
    for number, state in enumerate(list(at_random(seed))[:5], 1):
        assert next_pairs(state) == fide_teams.pair(write_trf(state, with_private=True), number)


def test_two_rounds_over_the_api(db):
    t = Cup.create(5, "swiss", sport="chess", rubbers=["singles"] * 2, first_colour="white")
    assert t.call("post", "/advance").status_code == 200
    assert [match["sides"] for match in t.state()["matches"]] == [[1, 3], [4, 2]]
    t.put(1, score=[1.5, 0.5])
    t.put(2, score=[0, 2])
    expected = fide_teams.pair(t.call("get", "/export.trf").text, 2)
    assert t.call("post", "/advance").status_code == 200
    paired = {tuple(match["sides"]) for match in t.state()["matches"][2:]}
    assert paired == {pair for pair in expected if all(pair)}
    assert (2, 1) in paired
