"""Changing a bracket or groups by hand."""

from collections.abc import Sequence

from tournaments.engine import wording
from tournaments.engine.arranging import moves, reshaping
from tournaments.engine.core.state import State
from tournaments.engine.formats.round_names import number_to_store
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Joined
from tournaments.engine.stages.groups.pieces import group_of
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent, WouldClear
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.headings import heading
from tournaments.services.storage import store


def set_slots(actor: Actor, slots: Sequence[int | None], consent: Consent = NOT_GIVEN) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        return Edit(reshaping.with_slots(now.state, slots), Action.ARRANGED)

    return write(actor, decide, consent)


def make_move(
    actor: Actor, move: moves.Move, first_id: int, second_id: int, consent: Consent = NOT_GIVEN
) -> Outcome:
    """No consent lets it clear a result or disturb a match on court. It covers planned times."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        return move_made(now.state, move, first_id, second_id)

    try:
        return write(actor, decide, Consent(on_page=True, retimes=consent.retimes))
    except WouldClear as question:
        _refuse_what_is_in_play(question)
        raise


def move_made(state: State, move: moves.Move, first_id: int, second_id: int) -> Edit:
    first, second = map(state.record.entrant, (first_id, second_id))
    record = moves.made(state, move, first, second)
    details = {"first": state.shown[first_id].name, "second": state.shown[second_id].name}
    if move is moves.Move.SWAP:
        return Edit(record, Action.SWAPPED, details)
    if joined := group_of(record, first_id):
        return Edit(record, Action.MOVED, {"name": details["first"], "group": joined[0]})
    return Edit(record, Action.PUT_BESIDE, details)


def _refuse_what_is_in_play(question: WouldClear) -> None:
    if question.on_court:
        change = question.on_court[0]
        raise Conflict(
            "Match {number} ({meeting}) is on court, and this move would change it.",
            number=change.number,
            meeting=change.meeting,
        )
    if question.matches and question.snapshot:
        state = question.snapshot.state
        meetings = [wording.meeting(state, match) for match in question.matches]
        raise Conflict(
            "This move would change matches that have a result: {meetings}.",
            meetings=Joined.few(meetings, 4),
        )


def rename_round(actor: Actor, key: str, name: str) -> Outcome:
    """A blank gives it its usual name again."""
    number = number_to_store(store.load_latest(actor.division).state, key)
    return heading.change_heading(actor, None, {"round_names": {number: name}})
