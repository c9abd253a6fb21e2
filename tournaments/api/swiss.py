"""The rounds of a Swiss."""

from typing import Annotated, Literal

from ninja import Router
from pydantic import StrictBool, StrictInt

from tournaments.api import answers
from tournaments.api.answers import StateOut
from tournaments.api.body import Body, Revision, at_most
from tournaments.api.keys import ORGANISER, KeyedRequest
from tournaments.engine import limits
from tournaments.engine.stages.swiss.clock import Move
from tournaments.services.core.consent import Consent
from tournaments.services.play import swiss

router = Router()


class RoundIn(Body):
    boards: Annotated[list[tuple[StrictInt, StrictInt]], at_most(limits.ENTRANTS // 2)]
    bye: StrictInt | None = None
    confirm: StrictBool = False
    revision: Revision | None = None


class AttendanceIn(Body):
    byes: Annotated[dict[int, Literal["zero", "half", "full"]], at_most(limits.ENTRANTS)]


class ClockIn(Body):
    action: Move


@router.put("/tournaments/{id}/rounds/{number}", response=StateOut, auth=ORGANISER)
def publish_round(request: KeyedRequest, id: str, number: int, body: RoundIn) -> StateOut:
    """Publish the next round as given, with White first. Whoever is not named is absent."""
    consent = Consent(body.confirm, body.revision)
    outcome = swiss.publish_as_given(request.auth, number, body.boards, body.bye, consent)
    return answers.state_out(outcome.snapshot, request.auth)


@router.post("/tournaments/{id}/clock", response=StateOut, auth=ORGANISER)
def move_clock(request: KeyedRequest, id: str, body: ClockIn) -> StateOut:
    """Start, pause or reset the clock of the round in play."""
    return answers.state_out(swiss.move_clock(request.auth, body.action).snapshot, request.auth)


@router.put("/tournaments/{id}/attendance", response=StateOut, auth=ORGANISER)
def set_attendance(request: KeyedRequest, id: str, body: AttendanceIn) -> StateOut:
    """The byes asked for in the next Swiss round. Everyone else is present."""
    return answers.state_out(swiss.set_attendance(request.auth, body.byes).snapshot, request.auth)
