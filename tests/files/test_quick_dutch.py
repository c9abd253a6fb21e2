"""Our changes to gacrux's pairing, against gacrux as it comes."""

import json
import subprocess
import sys
from importlib.util import find_spec
from inspect import isfunction
from itertools import combinations, islice, product
from random import Random

import networkx
import pytest
from gacrux.pairingdutch import pairing_dutch
from gacrux.trf2json import trf2json

from benchmarks.plain_gacrux import plain_gacrux
from benchmarks.positions import Field, positions
from scripts.environment import ROOT
from tests.sweeps import sweep
from tournaments.files.trf.dutch import pair
from tournaments.files.trf.quick_dutch import matcher, weights
from tournaments.files.trf.quick_dutch.crosstable import Crosstable
from tournaments.files.trf.quick_dutch.engine import Engine
from tournaments.files.trf.quick_dutch.parser import Parser

# gacrux has a path of its own for score groups of 20 or more, and small fields run out of pairings.
SIZES = [(4, 9), (10, 24), (25, 50), (51, 80)]
ROUNDS_IN_A_BATCH = 13
needs_py4swiss = pytest.mark.skipif(not find_spec("py4swiss"), reason="py4swiss has no wheel here")


def random_field(random, size):
    players = random.randint(*size)
    return Field(
        players,
        rounds=random.randint(4, 9),
        draws=random.choice((0, 0.2, 0.5)),
        forfeits=random.choice((0, 0.05, 0.2)),
        byes=random.choice((0, 0.03, 0.15)),
        late=random.choice((0, 0.1)),
        withdrawals=random.choice((0, 0.03)),
        is_accelerated=random.random() < 0.3,
        clubs=random.choice((0, 0, 1, 4)),
        club_size=random.randint(2, players // 2),
    )


def batch(seed):
    def endless(random):
        while True:
            yield from positions(random_field(random, SIZES[seed % len(SIZES)]), random, pair)

    return list(islice(endless(Random(seed)), ROUNDS_IN_A_BATCH))


@pytest.fixture(scope="module")
def varied():
    return [*batch(0), *batch(4), *batch(1), *batch(3)[:3]]


@pytest.mark.parametrize("seed", sweep(range(44), quick=range(4)))
def test_random_rounds_are_paired_as_by_plain_gacrux(seed):
    for trf, round in batch(seed):
        assert pair(trf, round) == plain_gacrux(trf, round), f"round {round} of\n{trf}"


@pytest.mark.exhaustive
def test_a_slow_position_is_paired_as_by_plain_gacrux():
    trf = (ROOT / "benchmarks" / "slow_positions" / "pair_round2_p300.trf").read_text()
    assert pair(trf, 2) == plain_gacrux(trf, 2)


@pytest.mark.parametrize("seed", sweep(range(12), quick=[0]))
def test_large_score_groups_get_gacruxs_first_order_or_none(seed, monkeypatch):
    """Where this search fails the matcher takes over, which would hide a mistake in it."""
    ours, searches = Engine.simple_permute, []

    def compared(engine, level, nodes, edges, upper, lower, colours, orders_all):
        asked = level, nodes, edges, upper, lower
        with monkeypatch.context() as plain:
            plain.setattr(Engine, "canbecompleted", pairing_dutch.canbecompleted)
            theirs = pairing_dutch.simple_permute(engine, *asked, colours.copy(), orders_all)
        searches.append(ours(engine, *asked, colours, orders_all))
        assert searches[-1] == theirs
        return theirs

    monkeypatch.setattr(Engine, "simple_permute", compared)
    list(islice(positions(Field(101 + seed, 9, byes=0.1), Random(seed), pair), 3))
    assert any(searches)


def test_gacrux_agrees_on_who_may_be_left_over_for_the_bye(monkeypatch):
    search, answers = Engine.simple_permute, set()

    def with_each_left_over(engine, level, nodes, edges, upper, lower, colours, orders_all):
        if orders_all and level == engine.pablevel and len(lower) > len(upper):
            # Few in the lowest group have floated, so each is tried with every history.
            for last, floats in product(lower, (0, 1, 2, 4, 8)):
                asked = level, nodes, edges, upper, lower, sorted(lower, key=last.__eq__)
                with monkeypatch.context() as history:
                    history.setitem(engine.competitors[last], "flt", floats)
                    answers.add(answer := engine.canbecompleted(*asked))
                    assert answer == bool(pairing_dutch.canbecompleted(engine, *asked))
        return search(engine, level, nodes, edges, upper, lower, colours, orders_all)

    monkeypatch.setattr(Engine, "simple_permute", with_each_left_over)
    for seed in range(6):
        field = Field(141, 3, draws=0, late=0.15, is_accelerated=seed % 2 == 1)
        list(islice(positions(field, Random(seed), pair), 3))
    assert answers == {True, False}


def test_each_weight_is_gacruxs_but_for_a_constant(varied, monkeypatch):
    modes = set()

    def compared(ours, mode, update):
        def weighted(table, edges, *rest):
            found = list(ours(table, edges, *rest))
            update(table, edges, *rest)
            theirs = [table.update_weight(mode, 0, edge) for edge in edges]
            assert len({edge[2] - weight for edge, weight in zip(found, theirs, strict=True)}) <= 1
            modes.add(mode)
            return found

        monkeypatch.setattr(weights, ours.__name__, weighted)

    compared(
        weights.for_moved_down, "HE", lambda t, *a: t.update_hetrogenious(t.scorelevel, [], *a)
    )
    compared(weights.for_residents, "HO", lambda t, *a: t.update_homogenious(t.scorelevel, *a))
    for position in varied:
        pair(*position)
    assert modes == {"HE", "HO"}


def test_the_random_rounds_have_every_complication(varied):
    text = "".join(trf for trf, _ in varied)
    for mark in (" w +", " w -", " w =", "- U", "- H", "- F", "- Z", "\n250 ", "\n260 "):
        assert mark in text
    pairings = [pair(*position) for position in varied]
    assert None in pairings
    assert {any(0 in each for each in pairs) for pairs in pairings if pairs} == {True, False}


def test_edges_and_what_is_counted_from_them_are_gacruxs_own(varied):
    """A mistake here would change the pairs only now and then."""

    def found(parser, engine_class, trf, round):
        parser.parse_file(trf, 0)
        engine = engine_class(parser.get_tournament(1), round, {"experimental": [], "verbose": 0})
        engine.checkonly, engine.crosstable = False, engine.get_crosstable([], False, 0)
        engine.competitors, table = engine.crosstable.init_engine(
            engine.tournament, round, 1, "w", "cid"
        )
        engine.levels = len(engine.crosstable.levels())
        nodes, edges = engine.list_nodes(engine.competitors), engine.list_edges(table)
        middle = len(edges) // 2
        listed = [[dict(edge) for edge in part] for part in (edges, edges[middle:])]
        engine.hamilton = engine.compute_hamilton(nodes, edges)
        _, bye_level, _, left = engine.find_pab(nodes, edges)
        games = engine.tournament["gameList"]
        return games, listed, engine.hamilton, bye_level, engine.get_edgeid(left)

    for position in varied:
        assert found(Parser(), Engine, *position) == found(trf2json(), pairing_dutch, *position)


@needs_py4swiss
def test_gacrux_reaches_the_compiled_matcher_and_never_its_own(varied, monkeypatch):
    sizes, compiled = [], matcher.ComputerDutchOptimality

    def noted(size, highest):
        sizes.append(size)
        return compiled(size, highest)

    monkeypatch.setattr(matcher, "ComputerDutchOptimality", noted)
    for name in ("Graph", "min_weight_matching", "max_weight_matching"):
        monkeypatch.setattr(networkx, name, lambda *_, **__: pytest.fail("networkx was used"))
    for position in varied:
        pair(*position)
    assert len(sizes) > len(varied)


@pytest.mark.parametrize("ours", [Parser, Crosstable, Engine])
def test_gacrux_still_calls_each_method_that_we_replace(ours, varied, monkeypatch):
    methods = {name for name, value in vars(ours).items() if isfunction(value)}
    replacing = {name for name in methods if not name.startswith("_")} - {"legal_edges"}
    called = set()

    def noting(name, method):
        def noted(*arguments, **named):
            called.add(name)
            return method(*arguments, **named)

        return noted

    for name in replacing:
        assert hasattr(ours.__base__, name)
        monkeypatch.setattr(ours, name, noting(name, getattr(ours, name)))
    for position in varied:
        pair(*position)
    assert called == replacing


@needs_py4swiss
@pytest.mark.parametrize("bits", [0, 2, 31, 58, 60, 64, 128, 2000])
def test_the_matching_is_as_large_and_as_light_as_networkxs(bits):
    random = Random(bits)
    for _ in range(40):
        nodes, density = random.sample(range(100), random.randint(0, 16)), random.random()
        weight_of = {
            edge: random.getrandbits(bits) - 1
            for edge in combinations(sorted(nodes), 2)
            if random.random() < density
        }
        edges = [(*edge, weight) for edge, weight in weight_of.items()]
        graph = networkx.Graph()
        graph.add_weighted_edges_from(edges)
        theirs = [(min(edge), max(edge)) for edge in networkx.min_weight_matching(graph)]
        ours = matcher.lightest_matching(edges)
        assert len({node for edge in ours for node in edge}) == 2 * len(theirs) == 2 * len(ours)
        assert sum(map(weight_of.get, ours)) == sum(map(weight_of.get, theirs))


def test_without_py4swiss_the_child_gives_the_same_pairs():
    *_, (trf, round) = positions(Field(31, 5), Random(0), pair)
    code = (
        "import runpy, sys; sys.modules['py4swiss'] = None; "
        "runpy.run_module('tournaments.files.trf.dutch', run_name='__main__')"
    )
    command = [sys.executable, "-c", code, str(round)]
    answer = subprocess.check_output(command, input=trf, text=True, cwd=ROOT)
    assert list(map(tuple, json.loads(answer))) == plain_gacrux(trf, round)
