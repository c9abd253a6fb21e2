"""Changing a tournament's settings, and drawing it again."""

from dataclasses import replace

from tournaments.engine.ceremony.showing import draw_digest
from tournaments.engine.core.match_length import with_game_points
from tournaments.engine.core.record import Record, Settings
from tournaments.engine.formats import setup, state_of
from tournaments.engine.formats.chains.drawing import stages_in
from tournaments.engine.formats.chains.stage_lists import for_sport
from tournaments.engine.history.integrity import has_only_possible_results
from tournaments.engine.language.errors import Conflict
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.stages import CHAIN
from tournaments.files.trf.heading import unpacked
from tournaments.files.trf.teams.squads import with_details_from
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import Consent
from tournaments.services.core.edits import Details, Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.storage.store import Snapshot


def change_settings(actor: Actor, wanted: Settings, consent: Consent) -> Outcome:
    """Take the title, the time zone and the options that need no redraw."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record, format = now.state.record, now.state.format
        adjusted = {name: getattr(wanted.options, name) for name in format.adjustable}
        # A blank number keeps what the draw chose.
        if adjusted.get("rounds", 0) is None:
            del adjusted["rounds"]
        settings = replace(
            record.settings,
            name=wanted.name,
            time_zone=wanted.time_zone,
            options=with_game_points(replace(record.options, **adjusted), record.options),
            stages=for_sport(stages_in(record), wanted.options.sport),
        )
        changed = replace(record, settings=setup.checked_settings(settings))
        format.check(changed)
        if not has_only_possible_results(state_of(changed)):
            raise Conflict("Some results already entered are not possible under those rules.")
        return Edit(changed, Action.SETTINGS_CHANGED)

    return write(actor, decide, consent)


def redraw(
    actor: Actor, format: str, options: Options, consent: Consent, witnessed: str = ""
) -> Outcome:
    """`witnessed` is the digest of the draw that a room has watched being made."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record = as_wanted(now.state.record, format, options)
        if witnessed and draw_digest(setup.redraw(record)) != witnessed:
            raise Conflict(
                "The entrants or the options have changed since the ceremony, so its code now "
                "gives another draw. Nothing was changed. Hold the ceremony again."
            )
        return redrawn(now.snapshot, record, Action.REDRAWN, {})

    return write(actor, decide, consent)


def as_wanted(record: Record, format: str, options: Options) -> Record:
    """It keeps its own stages unless another format is chosen, and who may report."""
    options = with_game_points(options, record.options)
    options = replace(options, players_report=record.options.players_report)
    stages = for_sport(stages_in(record), options.sport) if format == CHAIN else ()
    settings = replace(record.settings, format=format, options=options, stages=stages)
    return replace(record, settings=settings)


def redrawn(snapshot: Snapshot, record: Record, action: Action, details: Details) -> Edit:
    """Even a match that comes out the same loses its result."""
    entered = [match for match in snapshot.state.in_number_order if match.entered]
    drawn = with_details_from(record, setup.redraw(unpacked(record)))
    return Edit(drawn, action, details, clears=entered)
