"""Adding, changing and removing the stages of a tournament that is drawn."""

from collections.abc import Callable, Sequence

from tournaments.engine.formats import restaging, stage_list, state_of
from tournaments.engine.history.integrity import has_only_possible_results
from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.settings.stages import StageSettings
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write


def add_stage(actor: Actor, stage: StageSettings, consent: Consent = NOT_GIVEN) -> Outcome:
    def added(stages: list[StageSettings]) -> tuple[list[StageSettings], int]:
        return [*stages, stage], len(stages) + 1

    return _write(actor, Action.STAGE_ADDED, added, consent)


def change_stage(
    actor: Actor, number: int, stage: StageSettings, consent: Consent = NOT_GIVEN
) -> Outcome:
    def changed(stages: list[StageSettings]) -> tuple[list[StageSettings], int]:
        return restaging.with_changed(stages, existing(number, stages), stage), number

    return _write(actor, Action.STAGE_CHANGED, changed, consent)


def remove_stage(actor: Actor, number: int, consent: Consent = NOT_GIVEN) -> Outcome:
    def removed(stages: list[StageSettings]) -> tuple[list[StageSettings], int]:
        return restaging.without_stage(stages, existing(number, stages)), number

    return _write(actor, Action.STAGE_REMOVED, removed, consent)


def existing(number: int, stages: Sequence[StageSettings]) -> int:
    if not 1 <= number <= len(stages):
        raise NotFound("This tournament has no stage {number}.", number=number)
    return number


def _write(
    actor: Actor,
    action: Action,
    change: Callable[[list[StageSettings]], tuple[list[StageSettings], int]],
    consent: Consent,
) -> Outcome:
    """`change` gives the new stages, and the number of the one that it is about."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        stages, number = change(stage_list(now.state.record))
        record = restaging.restaged(now.state, stages)
        if not has_only_possible_results(state_of(record)):
            raise Conflict("Some results already entered are not possible under those rules.")
        return Edit(record, action, {"stage": number})

    return write(actor, decide, consent)
