"""Arranging a bracket by hand."""

from typing import Annotated

from ninja import Router
from pydantic import StrictBool, StrictInt

from tournaments.api.answers import StateOut, state_out
from tournaments.api.body import Body, Revision, at_most
from tournaments.api.keys import ORGANISER, KeyedRequest
from tournaments.engine import limits
from tournaments.services.core.consent import Consent
from tournaments.services.play import arranging

router = Router()


class SlotsIn(Body):
    slots: Annotated[list[StrictInt | None], at_most(1 << limits.BRACKET_ROUNDS)]
    confirm: StrictBool = False
    revision: Revision | None = None


@router.put("/tournaments/{id}/slots", response=StateOut, auth=ORGANISER)
def set_slots(request: KeyedRequest, id: str, body: SlotsIn) -> StateOut:
    consent = Consent(body.confirm, body.revision)
    return state_out(arranging.set_slots(request.auth, body.slots, consent).snapshot, request.auth)
