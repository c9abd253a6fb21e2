"""After any changes in an event, each undo restores exactly what was there before."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from random import Random

import pytest

from tests.over_http import forget_everything
from tests.playing import begin
from tests.sweeps import sweep
from tournaments.engine.core.matches import Status
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.results import Report
from tournaments.engine.event.integrity import check_event
from tournaments.engine.event.namesakes import doubts
from tournaments.engine.event.record import EventDivision, EventSettings
from tournaments.engine.language.errors import Refused
from tournaments.engine.scheduling.timing import Plan
from tournaments.models import Event, Role
from tournaments.services import prizes
from tournaments.services.backups import backing_up, importing
from tournaments.services.core import creating, undo
from tournaments.services.core.access import Actor
from tournaments.services.core.consent import Consent
from tournaments.services.entries import entrants, entries, people
from tournaments.services.events import divisions, founding
from tournaments.services.headings import heading
from tournaments.services.play import courts, results, settings, timetable
from tournaments.services.storage import halls

YES = Consent(given=True)
NINE = datetime(2026, 5, 2, 9, tzinfo=UTC)
MANY_RUNS, STEPS = 30, 70
# So few that namesakes keep meeting.
NAMES, CLUBS = ["Fox", "Wren", "Heron", "Lynx", "Otter", "Hare"], ["Hill", "Dale", ""]


def someone(random):
    names = random.sample(NAMES, random.choice([1, 1, 1, 2]))
    return Entrant(" / ".join(names), random.choice(CLUBS))


def actions(at_event, hall, random):
    event = hall.event

    def one_of(items):
        if not items:
            raise Refused("There is none.")
        return random.choice(list(items))

    def in_a_division(act):
        own = one_of(hall.snapshots)
        return act(at_event.in_division(own.division), own.state)

    def change_entrant(**changes):
        return in_a_division(
            lambda actor, state: entrants.change_entrant(
                actor, one_of(state.entrants), changes, YES
            )
        )

    def ready(state):
        return one_of([m.key for m in state.matches.values() if m.status is Status.READY])

    def undrawn():
        return one_of([key for key in event.divisions if key not in event.drawn])

    def waiting():
        return one_of([id for id, entry in event.entries.items() if not entry.is_drawn])

    def namesakes():
        by_name = one_of(NAMES)
        return [id for id, person in event.people.items() if person.name == by_name]

    def redraw(actor, state):
        return settings.redraw(actor, "knockout", replace(state.record.options, draw_code="X"), YES)

    def retitle(actor, _state):
        return heading.change_heading(actor, f"Cup {random.random()}", {})

    new, row = someone(random), at_event.event
    return {
        "play": lambda: in_a_division(
            lambda actor, state: results.enter_result(actor, ready(state), Report(score=(2, 1)))
        ),
        "call": lambda: in_a_division(
            lambda actor, state: courts.call(actor, ready(state), random.randint(1, 3))
        ),
        "rename": lambda: change_entrant(name=new.name),
        "change a club": lambda: change_entrant(club=new.club),
        "withdraw": lambda: change_entrant(withdrawn=True),
        "enter late": lambda: in_a_division(lambda actor, _: entrants.add_entrant(actor, new, YES)),
        "redraw": lambda: in_a_division(redraw),
        "retitle a division": lambda: in_a_division(retitle),
        "check in": lambda: people.check_in(at_event, one_of(event.people), is_present=True),
        "one person": lambda: people.settle(at_event, namesakes(), YES, are_the_same=True),
        "two people": lambda: people.settle(
            at_event, one_of([*doubts(event), [one_of(event.people)]]), YES, are_the_same=False
        ),
        "enter": lambda: entries.add(at_event, undrawn(), new),
        "sign up": lambda: entries.sign_up(row, row.sign_up_key, undrawn(), new),
        "accept": lambda: entries.accept(at_event, [waiting()]),
        "change an entry": lambda: entries.change(
            at_event, waiting(), undrawn(), {"name": new.name}
        ),
        "remove an entry": lambda: entries.remove(at_event, waiting()),
        "add to the draw": lambda: entries.add_to_the_draw(at_event, waiting(), YES),
        "add a division": lambda: divisions.add(at_event, EventDivision(f"D{random.random()}", "")),
        "merge divisions": lambda: divisions.remove(at_event, undrawn(), into=undrawn()),
        "remove a division": lambda: divisions.remove(at_event, undrawn()),
        "draw": lambda: divisions.draw(at_event, undrawn(), only_present=random.random() < 0.3),
        "plan": lambda: timetable.set_plan(
            at_event, Plan(("",) * 3, random.randint(10, 30), 0, NINE)
        ),
        "heading": lambda: heading.change_heading(at_event, None, {"venue": new.name}),
        "prizes": lambda: prizes.change_rules(at_event, {"places": random.randint(1, 4)}, {}),
    }


def as_stored(event):
    """What a load finds must be what the write path remembered, and must obey the rules."""
    remembered = facts(halls.event_hall(Event.objects.get(pk=event.pk)))
    forget_everything()
    hall = halls.event_hall(Event.objects.get(pk=event.pk))
    assert facts(hall) == remembered
    check_event(hall.event, remembered[1])
    return hall


def facts(hall):
    """Ids that were once given out are never given again, so those counters only rise."""
    draws = {own.division.public_id: own.state.record for own in hall.snapshots}
    return replace(hall.event, last_person=0, last_entry=0), draws


def an_event(random):
    listed = [
        (EventDivision(name, "", format=format), [Entrant(n, random.choice(CLUBS)) for n in NAMES])
        for name, format in [("A", "knockout"), ("B", "round_robin"), ("C", "knockout")]
    ]
    record = founding.drafted(EventSettings("Club Day", is_sign_up_open=True), listed)
    at_event = Actor(founding.create(record, draws=False), Role.ORGANISER)
    for key in list(record.in_order)[:2]:
        divisions.draw(at_event, key, only_present=False)
    return at_event


@pytest.mark.django_db
@pytest.mark.parametrize("runs", sweep([2, MANY_RUNS], quick=[2]))
def test_each_undo_restores_what_was_there_before(runs, clock):
    succeeded, undone = Counter(), 0
    for seed in range(runs):
        random = Random(seed)
        at_event = an_event(random)
        hall, earlier = as_stored(at_event.event), []
        for _ in range(STEPS):
            clock(random.randint(0, 600))  # the order of changes does not rest on it
            if earlier and random.random() < 0.25:
                undo.undo(at_event, consent=YES)
                hall, undone = as_stored(at_event.event), undone + 1
                assert facts(hall) == earlier.pop()
                continue
            name, act = random.choice(list(actions(at_event, hall, random).items()))
            try:
                has_changed = act().change is not None
            except Refused:
                continue
            if has_changed:
                succeeded[name] += 1
                earlier.append(facts(hall))
                hall = as_stored(at_event.event)

        # Its backup can be undone in the same steps.
        backup = backing_up.back_up(at_event)
        at_event.event.delete()
        restored = Actor(
            importing.import_file(BytesIO(backup).read, "b.json").place, Role.ORGANISER
        )
        assert facts(as_stored(restored.event)) == facts(hall)
        for then in reversed(earlier):
            undo.undo(restored, consent=YES)
            assert facts(as_stored(restored.event)) == then
    assert undone > runs * STEPS / 10
    if runs == MANY_RUNS:
        assert succeeded.keys() == actions(at_event, hall, random).keys()


@pytest.mark.django_db
def test_a_second_division_is_undone_whole():
    first = Actor(creating.create(begin(4, "knockout")).division, Role.ORGANISER)
    heading.change_heading(first, None, {"venue": "Hall"})
    timetable.set_plan(first, Plan(("",), 20, 0, NINE))
    before = facts(as_stored(first.event))
    divisions.add_a_second(first, "Club Day", "Singles", EventDivision("Doubles", ""))
    assert len(as_stored(first.event).event.people) == 4
    undo.undo(replace(first, event_role=Role.ORGANISER))
    assert facts(as_stored(first.event)) == before
