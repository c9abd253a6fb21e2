"""Any tree can be arranged, and then plays like any other."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.playing import begin, changed, numbered, play_out, ready, report, slots
from tests.sweeps import sweep
from tournaments.engine.arranging.moves import Move, made
from tournaments.engine.arranging.reshaping import with_slots
from tournaments.engine.ceremony.ladder import ladder_of
from tournaments.engine.core.graph import LoserOf, WinnerOf
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import cleared
from tournaments.engine.entrants import editing, withdrawals
from tournaments.engine.formats import setup, state_of
from tournaments.engine.history.integrity import verified
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.stages.knockout.shapes import shape_of
from tournaments.files.backup import stored

WORKED = [1, None, None, None, 2, 3, 4, 5]
KINDS = [
    ("knockout", {}),
    ("knockout", {"third_place": True}),
    ("knockout", {"consolation": "first_match"}),
    ("knockout", {"consolation": "all_places"}),
    ("double_elimination", {}),
]


def arranged(state, wanted):
    return changed(state, with_slots(state, wanted))


def moved(state, move, first, second):
    return changed(state, made(state, move, state.entrants[first], state.entrants[second]))


def places(state):
    return {row.entrant: row.rank for row in state.standings}


def titles(state):
    return [str(round.title) for round in dict.fromkeys(m.round for m in state.matches.values())]


def random_tree(lots, ids, rounds):
    """Nested pairs, with at most so many rounds."""
    if len(ids) == 1:
        return ids[0]
    room = 2 ** (rounds - 1)
    least, most = max(1, len(ids) - room), min(len(ids) - 1, room)
    cut = lots.choice([least, most, lots.randint(least, most), lots.randint(least, most)])
    return random_tree(lots, ids[:cut], rounds - 1), random_tree(lots, ids[cut:], rounds - 1)


def depths(tree, depth=0):
    if isinstance(tree, int):
        return {tree: depth}
    return depths(tree[0], depth + 1) | depths(tree[1], depth + 1)


def written(lots, tree, rounds):
    """As slots, with each spare round's byes put anywhere."""
    half = [None] * (2**rounds // 2)
    spare = rounds - max(depths(tree).values())
    if spare and (isinstance(tree, int) or lots.random() < 0.5):
        own = written(lots, tree, rounds - 1)
        return lots.choice([own + half, half + own])
    if isinstance(tree, int):
        return [tree]
    return written(lots, tree[0], rounds - 1) + written(lots, tree[1], rounds - 1)


def places_by_the_rule(tree):
    """The lower id always wins, and those who go out equally far from the final share a place."""
    out = {}

    def winner(branch, distance):
        if isinstance(branch, int):
            return branch
        won, lost = sorted(winner(side, distance + 1) for side in branch)
        out[lost] = distance
        return won

    out[winner(tree, 1)] = 0
    return {id: 1 + sum(other < own for other in out.values()) for id, own in out.items()}


def random_bracket(seed, format, options):
    lots = random.Random(seed)
    count = lots.randint(2, 24)
    ids, rounds = lots.sample(range(1, count + 1), count), lots.choice([5, 5, 6, 7, 12])
    tree = random_tree(lots, ids, rounds)
    return tree, arranged(begin(count, format, **options), written(lots, tree, rounds))


def assert_it_can_be_stored(state):
    assert verified(stored.RECORD.load(stored.RECORD.dump(state.record))).record == state.record


def test_five_entrants_of_whom_one_waits_in_the_final():
    state = arranged(begin(5), WORKED)
    assert slots(state) == WORKED
    assert titles(state) == ["Round 1", "Semi-final", "Final"]
    state = play_out(state)
    assert [match.sides for match in state.in_number_order] == [(2, 3), (4, 5), (2, 4), (1, 2)]
    assert places(state) == {1: 1, 2: 2, 4: 3, 3: 4, 5: 4}


def test_a_round_is_named_after_its_field_when_the_next_is_full():
    state = moved(begin(17), Move.SWAP, 1, 2)
    assert titles(state) == ["Round of 32", "Round of 16", "Quarter-finals", "Semi-finals", "Final"]


@pytest.mark.parametrize("seed", sweep(range(200), quick=range(3)))
@pytest.mark.parametrize(("format", "options"), KINDS)
def test_a_random_tree_is_played_to_its_places(format, options, seed):
    tree, state = random_bracket(seed, format, options)
    count = len(state.entrants)
    assert shape_of(slots(state)) == tree
    assert [match.number for match in state.matches.values()] == [*range(1, len(state.matches) + 1)]
    state = play_out(state)
    assert state.is_finished
    assert_it_can_be_stored(state)
    ranks, played = places(state), [match for match in state.matches.values() if match.result]
    assert ranks[1] == 1
    for rank in ranks.values():
        assert rank == 1 + sum(other < rank for other in ranks.values())
    if format == "double_elimination":
        assert Counter(match.loser for match in played) == dict.fromkeys(range(2, count + 1), 2)
    elif options.get("consolation") == "all_places":
        assert sorted(ranks.values()) == list(range(1, count + 1))
    elif not options:
        assert len(played) == count - 1
        assert ranks == places_by_the_rule(tree)


@pytest.mark.parametrize("seed", sweep(range(100), quick=range(2)))
@pytest.mark.parametrize(("format", "options"), KINDS)
def test_random_moves_during_play_leave_every_result_with_its_match(format, options, seed):
    lots, state = random.Random(seed), begin(11 + seed % 9, format, **options)
    for _ in range(24):
        waiting = sorted(state.entrants.keys() - state.record.have_played())
        if len(waiting) < 2:
            break
        if lots.random() < 0.3:
            match = lots.choice(ready(state))
            state = report(state, match.number, winner=lots.choice(match.sides))
            continue
        after = moved(state, lots.choice(list(Move)), *lots.sample(waiting, 2))
        if lost := cleared(state, after):
            # Only a match between losers can hang on the shape of the rest. The service refuses.
            assert all(match.round.section != "main" for match in lost)
            assert options.get("consolation") == "all_places" or format == "double_elimination"
            continue
        assert after.record.results == state.record.results
        assert all(
            after.record.numbers[key] == state.record.numbers[key] for key in state.record.results
        )
        for match in after.matches.values():
            feeders = [each.match for each in match.sources if isinstance(each, WinnerOf | LoserOf)]
            to_play = [after.matches[key] for key in feeders if key not in after.record.results]
            assert all(feeder.number < match.number for feeder in to_play)
        assert_it_can_be_stored(after)
        state = after
    assert play_out(state, lots.choice).is_finished


@pytest.mark.parametrize("seed", sweep(range(60), quick=[1]))
@pytest.mark.parametrize(("format", "options"), KINDS)
def test_a_random_tree_takes_a_late_entrant_a_withdrawal_and_a_redraw(format, options, seed):
    tree, state = random_bracket(seed, format, options)
    late = editing.newcomer(state.record, Entrant("Late"))
    if None in slots(state):
        state = changed(state, editing.admit(state, late))
        ranks = places(play_out(state))
        assert (
            options or format != "knockout" or ranks == places_by_the_rule(shape_of(slots(state)))
        )
    state = changed(state, withdrawals.withdraw(state, replace(state.entrants[2], withdrawn=True)))
    state = play_out(state)
    assert state.is_finished
    assert_it_can_be_stored(state)
    if len(depths(tree)) > 2:
        assert not setup.is_by_hand(state_of(setup.redraw(state.record)).record)


def test_a_name_beside_another_plays_them_first_and_whoever_was_left_goes_on():
    state = moved(begin(4, as_listed=True), Move.BESIDE, 1, 3)
    assert shape_of(slots(state)) == (2, ((1, 3), 4))
    assert shape_of(slots(moved(state, Move.BESIDE, 1, 2))) == ((2, 1), (3, 4))


def test_a_move_during_play_renumbers_only_what_it_puts_out_of_order():
    state = begin(12, third_place=True)
    for number in range(1, 7):
        state = report(state, number, winner=min(numbered(state, number).sides))
    after = moved(state, Move.BESIDE, 2, 3)
    # The new match and the two that follow it share out 7, 8 and 10.
    assert numbered(after, 7).sides == (2, 3)
    assert WinnerOf(numbered(after, 7).key) in numbered(after, 8).sources
    assert WinnerOf(numbered(after, 8).key) in numbered(after, 10).sources
    for number in (1, 2, 3, 4, 5, 6, 9, 11, 12):
        assert numbered(after, number).key == numbered(state, number).key


def test_a_deeper_double_elimination_keeps_its_losers_results():
    state = begin(16, "double_elimination", as_listed=True)
    for _ in range(3):
        for match in ready(state):
            if max(match.sides) <= 12:
                state = report(state, match.number, winner=min(match.sides))
    assert any(key.startswith("losers-2") for key in state.record.results)
    deeper = moved(state, Move.BESIDE, 13, 15)
    assert len(slots(deeper)) == 32
    assert deeper.record.results == state.record.results
    assert moved(deeper, Move.BESIDE, 13, 14).record.results == state.record.results


def test_a_thirteenth_round_is_refused():
    state = begin(14, as_listed=True)
    ladder = [None] * 4096
    for entrant in range(1, 13):
        ladder[4096 - 2 ** (13 - entrant)] = entrant
    ladder[4095], ladder[1024] = 13, 14
    with pytest.raises(Refused, match="12 rounds, and this one would have 13"):
        moved(arranged(state, ladder), Move.BESIDE, 14, 13)


def test_a_play_off_only_swaps():
    state = begin(4, "stepladder")
    assert slots(moved(state, Move.SWAP, 1, 4)) == [4, 2, 3, 1]
    with pytest.raises(Conflict, match="only swap"):
        moved(state, Move.BESIDE, 1, 4)


@pytest.mark.parametrize("format", ["knockout", "groups_knockout"])
def test_a_changed_draw_gives_up_its_code_and_its_ladder(format):
    state = begin(8, format, fixed_seeds=0, draw_code="ABCD")
    assert str(setup.draw_note(state.record)) == "Draw code ABCD"
    assert ladder_of(state)
    state = moved(state, Move.SWAP, 1, 2)
    assert str(setup.draw_note(state.record)) == "Changed by hand"
    assert ladder_of(state) is None
