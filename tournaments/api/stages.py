"""The routes that change a tournament's stages."""

from ninja import Router, Status

from tournaments.api import answers
from tournaments.api.answers import StateOut
from tournaments.api.format_requests import StageChangeIn
from tournaments.api.keys import ORGANISER, KeyedRequest
from tournaments.services.core.consent import Consent
from tournaments.services.core.edits import locked
from tournaments.services.play import stages

router = Router()


@router.post("/tournaments/{id}/stages", response={201: StateOut}, auth=ORGANISER)
def add_stage(request: KeyedRequest, id: str, body: StageChangeIn) -> Status[StateOut]:
    with locked(request.auth.place) as now:
        stage = body.among(len(now.state.stages) + 1, now.state.record.options)
        outcome = stages.add_stage(request.auth, stage, Consent(body.confirm, body.revision))
    return Status(201, answers.state_out(outcome.snapshot, request.auth))


@router.put("/tournaments/{id}/stages/{number}", response=StateOut, auth=ORGANISER)
def change_stage(request: KeyedRequest, id: str, number: int, body: StageChangeIn) -> StateOut:
    with locked(request.auth.place) as now:
        stage, consent = (
            body.among(number, now.state.record.options),
            Consent(body.confirm, body.revision),
        )
        outcome = stages.change_stage(request.auth, number, stage, consent)
    return answers.state_out(outcome.snapshot, request.auth)


@router.delete("/tournaments/{id}/stages/{number}", response=StateOut, auth=ORGANISER)
def remove_stage(
    request: KeyedRequest, id: str, number: int, confirm: bool = False, revision: int | None = None
) -> StateOut:
    outcome = stages.remove_stage(request.auth, number, Consent(confirm, revision))
    return answers.state_out(outcome.snapshot, request.auth)
