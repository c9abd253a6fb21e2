"""What else a new name for an entrant does in a season."""

from dataclasses import replace

from tournaments.engine.core.record import Record
from tournaments.engine.event import members
from tournaments.services.core.edits import Edit, Locked
from tournaments.services.database import player_keys


def in_every_night(now: Locked, edit: Edit, entrant: int) -> Edit:
    assert isinstance(edit.record, Record)
    record, night = edit.record, now.place.public_id
    season = members.with_corrections(now.event, night, record.entrant(entrant))
    if season == now.event:
        return edit
    renamed = members.renamed_in_draws(now.event, season, season.entries)
    if members.corrections_in(now.event, night, record.entrant(entrant)):
        # Unlike a substitute's, a corrected name also stands in the rubbers that were played.
        lineups = members.with_names_from(now.state.record, renamed[night]).lineups
        record = replace(record, lineups=lineups)
    details = {**edit.details, "other_nights": len(renamed.keys() - {night})}
    return replace(edit, record=record, event=season, details=details)


def for_a_substitute(now: Locked, edit: Edit, entrant: int) -> Edit:
    """They take over neither the link nor the reports of whoever they replace."""
    assert isinstance(edit.record, Record)
    record = edit.record
    if record.entrant(entrant).name == now.state.entrants[entrant].name:
        return edit
    for key, reports in record.reports.items():
        record = record.with_reports(key, [each for each in reports if each.by != entrant])
    if entrant in player_keys.issued(now.snapshot.division):
        player_keys.replace(now.snapshot.division, entrant)
    return replace(edit, record=record)
