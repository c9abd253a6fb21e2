"""After any actions, results name only those who played, and undo restores the start."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from random import Random

import pytest

from tests.over_http import forget_everything
from tests.playing import begin
from tests.sweeps import sample, sweep
from tournaments.engine.arranging.moves import Move
from tournaments.engine.core.matches import Status
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.results import Report
from tournaments.engine.formats.seeded_bracket import bracket_of
from tournaments.engine.history.integrity import verified
from tournaments.engine.language.errors import Refused
from tournaments.engine.qualifying.replacing import all_replaceable
from tournaments.engine.scheduling.timing import Plan
from tournaments.engine.settings.rubber_orders import PLAYERS
from tournaments.engine.stages.swiss.pieces import paired_rounds
from tournaments.engine.stages.swiss.rounds import still_playing
from tournaments.models import Role
from tournaments.services.backups import backing_up, importing
from tournaments.services.core import creating, undo
from tournaments.services.core.access import Actor
from tournaments.services.core.consent import Consent
from tournaments.services.core.history import standing
from tournaments.services.entries import entrants
from tournaments.services.play import (
    arranging,
    courts,
    groups,
    lineups,
    results,
    settings,
    swiss,
    timetable,
)
from tournaments.services.storage import store

YES = Consent(given=True)
NINE = datetime(2026, 5, 2, 9, tzinfo=UTC)
MANY_RUNS, STEPS = 8, 60

# Each action that must go through at least once in a format's many runs, and how often it is tried.
ALWAYS = {
    "play": 16,
    "correct": 6,
    "both absent": 1,
    "remove": 1,
    "withdraw": 2,
    "come back": 2,
    "rename": 1,
    "enter late": 1,
    "redraw": 0.5,
    "plan": 1,
    "call": 2,
    "undo": 4,
}
GROUPS = {**ALWAYS, "confirm": 12, "settle": 6, "put the next in": 6, "withdraw a qualifier": 2}
TEAMS = {**ALWAYS, "play": 30, "line up": 3}
BY_HAND = {**ALWAYS, "beside": 12, "exchange two slots": 4}
FORMATS = [
    ("knockout", {"third_place": True}, {**ALWAYS, "swap": 8}),
    ("double_elimination", {}, {**ALWAYS, "swap": 8}),
    ("round_robin", {}, {**ALWAYS, "swap": 8}),
    ("double_elimination", {"reset": False}, BY_HAND),
    ("knockout", {"consolation": "first_match", "third_place": True}, BY_HAND),
    ("groups_knockout", {"groups": 2, "qualifiers": 1, "lower_bracket": True}, GROUPS),
    ("groups_knockout", {"groups": 3, "qualifiers": 1, "best_of_next_place": 1}, GROUPS),
    ("double_elimination", {"best_of": 5}, {**ALWAYS, "play": 30}),
    ("groups_knockout", {"groups": 2, "rules": "badminton"}, {**ALWAYS, "play": 30, "confirm": 8}),
    ("knockout", {"consolation": "first_match"}, ALWAYS),
    ("stepladder", {}, ALWAYS),
    ("groups_knockout", {"groups": 2, "finals": "page"}, {**ALWAYS, "play": 30, "confirm": 8}),
    ("knockout", {"rubbers": ("doubles",) * 3, "best_of": 5}, TEAMS),
    ("round_robin", {"rubbers": ("singles",) * 2, "play_all": True}, TEAMS),
    ("rotating_doubles", {"games": 3}, ALWAYS),
    ("rotating_doubles", {"pairing": "by_standings"}, ALWAYS),
    ("swiss", {"rounds": 3}, {**ALWAYS, "pair": 8, "unpair": 1}),
    ("swiss", {"system": "by_record", "stop_at": (2, 2)}, {**ALWAYS, "pair": 8, "unpair": 1}),
    ("swiss", {"sport": "go", "rubbers": ("singles",) * 2}, {**TEAMS, "pair": 12, "unpair": 1}),
]


def pair_at_random(actor, state, random):
    """By hand, because the pairing engine takes half a second to start."""
    swiss.start_by_hand(actor)
    present = sorted(still_playing(state))
    random.shuffle(present)
    if len(present) % 2:
        swiss.pair_by_hand(actor, present.pop(), None)
    for white, black in zip(present[::2], present[1::2], strict=True):
        swiss.pair_by_hand(actor, white, black)
    return swiss.publish_round(actor)


def actions(actor, snapshot, random):
    state = snapshot.state
    someone, other = random.sample(list(state.entrants), 2)

    def one_of(items):
        if not items:
            raise Refused("There is none.")
        return random.choice(items)

    def match_that_is(status):
        return one_of([match for match in state.with_rubbers.values() if match.status is status])

    def score(status):
        report = Report(score=(random.randint(0, 3), random.randint(0, 3)))
        return results.enter_result(actor, match_that_is(status).key, report, consent=YES)

    def both_absent():
        match = match_that_is(Status.READY)
        return results.enter_result(actor, match.key, Report(absent=match.sides), consent=YES)

    def change(entrant, **changes):
        return entrants.change_entrant(actor, entrant, changes, YES)

    def settle():
        level = one_of(state.open_ties())
        return groups.settle_tie(actor, random.sample(level, len(level)), consent=YES)

    def line_up():
        match = one_of([match for match in state.matches.values() if match.entrants])
        lineup = [random.sample("abcdefghijkl", PLAYERS[kind]) for kind in options.rubbers]
        return lineups.set_lineups(actor, match.key, {match.entrants[0]: lineup})

    def exchange_two_slots():
        wanted = list(bracket_of(state.record).slots)
        first, second = random.sample(range(len(wanted)), 2)
        wanted[first], wanted[second] = wanted[second], wanted[first]
        return arranging.set_slots(actor, wanted, YES)

    withdrawn = [entrant.id for entrant in state.entrants.values() if entrant.withdrawn]
    through = [row.entrant for row in state.standings if row.is_through]
    options = replace(state.record.options, fixed_seeds=0, draw_code=str(someone))
    return {
        "play": lambda: score(Status.READY),
        "correct": lambda: score(Status.DONE),
        "line up": line_up,
        "both absent": both_absent,
        "remove": lambda: results.remove_result(actor, match_that_is(Status.DONE).key, consent=YES),
        "withdraw": lambda: change(someone, withdrawn=True),
        "come back": lambda: change(one_of(withdrawn), withdrawn=False),
        "rename": lambda: change(someone, name=f"Renamed {other}"),
        "enter late": lambda: entrants.add_entrant(actor, Entrant("Late")),
        "swap": lambda: entrants.swap_entrants(actor, someone, other),
        "beside": lambda: arranging.make_move(actor, Move.BESIDE, someone, other),
        "exchange two slots": exchange_two_slots,
        "redraw": lambda: settings.redraw(actor, state.format.key, options, YES),
        "plan": lambda: timetable.set_plan(
            actor, Plan(("", ""), random.randint(10, 30), 0, NINE), YES
        ),
        "call": lambda: courts.call(actor, match_that_is(Status.READY).key, random.randint(1, 2)),
        "undo": lambda: undo.undo(actor, snapshot.division.revision - random.randrange(6)),
        "confirm": lambda: groups.confirm_qualifiers(actor, random.choice(["A", "B", None])),
        "settle": settle,
        "withdraw a qualifier": lambda: change(one_of(through), withdrawn=True),
        "put the next in": lambda: groups.put_the_next_in(
            actor, one_of(all_replaceable(state)), None, YES
        ),
        "pair": lambda: pair_at_random(actor, state, random),
        "unpair": lambda: swiss.unpair_round(actor, len(paired_rounds(state.record)), YES),
    }


def as_stored(actor):
    """What the write path remembered must be what a load finds, and must obey the rules."""
    remembered = store.load_latest(actor.division)
    forget_everything()
    snapshot = store.load_latest(actor.division)
    assert snapshot.state.record == remembered.state.record
    state = verified(snapshot.state.record)
    assert not state.stray_results
    for key, result in state.record.results.items():
        named = {result.winner, result.retired, *result.absent, *result.sides}
        assert named - {None} == set(state.match(key).sides)
    return snapshot


@pytest.mark.django_db
@pytest.mark.parametrize(("format", "options", "weights"), sample(FORMATS, one_in=3))
@pytest.mark.parametrize("runs", sweep([1, MANY_RUNS], quick=[1]))
def test_undoing_everything_in_a_restored_copy_gives_the_start(format, options, weights, runs):
    succeeded = Counter()
    for seed in range(runs):
        random = Random(seed)
        start = snapshot = creating.create(begin(random.randint(6, 8), format, **options))
        actor = Actor(start.division, Role.ORGANISER)
        for name in random.choices(list(weights), list(weights.values()), k=STEPS):
            try:
                outcome = actions(actor, snapshot, random)[name]()
            except Refused:
                outcome = None
            if outcome and outcome.change:
                succeeded[name] += 1
            snapshot = as_stored(actor)
        copy = store.load(
            importing.import_file(BytesIO(backing_up.back_up(actor)).read, "b.json").place
        )
        assert copy.state.record == snapshot.state.record
        restorer = Actor(copy.division, Role.ORGANISER)
        while standing(copy.division.history).exists():
            undo.undo(restorer, consent=YES)
        assert as_stored(restorer).state.record == start.state.record
    assert succeeded.total() > runs * STEPS / 4
    if runs == MANY_RUNS:
        assert succeeded.keys() == weights.keys()
