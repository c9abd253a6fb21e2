"""After any actions, results name only those who played, and undo restores the start."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import begin
from tournaments.engine.errors import Refused
from tournaments.engine.integrity import verified
from tournaments.engine.record import Entrant
from tournaments.engine.results import Report
from tournaments.models import Role
from tournaments.services import creating, entrants, groups, results, store, undo
from tournaments.services import settings as setting_services
from tournaments.services.access import Actor
from tournaments.services.consent import Consent

YES = Consent(given=True)
FORMATS = [
    ("knockout", {"third_place": True}),
    ("double_elimination", {}),
    ("round_robin", {}),
    ("groups_knockout", {"groups": 2, "qualifiers": 1, "lower_bracket": True}),
]


def act(actor, state, random):
    someone, other = random.choices(list(state.entrants), k=2)
    match = random.choice(
        [m for m in state.matches.values() if m.is_playable] or [*state.matches.values()]
    )

    def result(**report):
        return lambda: results.enter_result(actor, match.key, Report(**report), consent=YES)

    def change(**changes):
        return lambda: entrants.change_entrant(actor, someone, changes, YES)

    options = replace(state.record.options, fixed_seeds=0, draw_code=str(someone))
    actions = [
        *[result(score=(random.randint(0, 3), random.randint(0, 3)))] * 10,
        result(absent=match.sides),
        lambda: results.remove_result(actor, match.key, consent=YES),
        *[lambda: groups.confirm_qualifiers(actor, random.choice("AB"))] * 3,
        change(withdrawn=True),
        change(withdrawn=False),
        change(name=f"Renamed {other}"),
        lambda: entrants.add_entrant(actor, Entrant("Late")),
        lambda: entrants.swap_entrants(actor, someone, other),
        lambda: setting_services.redraw(actor, state.format.key, options, YES),
        lambda: undo.undo(
            actor, random.randint(1, store.find(actor.tournament.public_id).revision)
        ),
    ]
    with suppress(Refused):
        random.choice(actions)()


@pytest.mark.django_db
@pytest.mark.parametrize(("format", "options"), FORMATS)
@settings(max_examples=20)
@given(count=st.integers(4, 9), seed=st.integers(0, 10**6))
def test_undoing_everything_restores_the_start(format, options, count, seed):
    start, random = creating.create(begin(count, format, **options)), Random(seed)
    actor, state = Actor(start.tournament, Role.ORGANISER), start.state
    for _ in range(35):
        act(actor, state, random)
        state = verified(store.load(actor.tournament).state.record)
        rows = actor.tournament.matches.exclude(result=None).values_list("key", "result")
        for key, result in rows:
            named = {result["winner"], result["retired"], *result["absent"], *result["sides"]}
            assert named - {None} == set(state.matches[key].sides)
    while undo.standing_changes(actor.tournament).exists():
        undo.undo(actor)
    assert store.load(actor.tournament).state.record == start.state.record
