"""From a division's entries to its tournament."""

from dataclasses import replace

from tournaments.engine.core.record import Settings
from tournaments.engine.core.state import State
from tournaments.engine.event.divisions import undrawn
from tournaments.engine.event.entrants import with_their_settings
from tournaments.engine.event.record import Entry, EventDivision, EventRecord
from tournaments.engine.formats import format_named
from tournaments.engine.formats.setup import start
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.options import Options

_MOST_IN_ONE_GROUP = 5
_MOST_IN_GROUPS = 32
_MOST_WITHOUT_A_SWISS = 8


def suited_format(entries: int, sport: str) -> str:
    """Everyone gets several matches, unless the field is too large for one day of that."""
    if sport in ("chess", "go", "cards"):
        return "round_robin" if entries <= _MOST_WITHOUT_A_SWISS else "swiss"
    if entries <= _MOST_IN_ONE_GROUP:
        return "round_robin"
    return "groups_knockout" if entries <= _MOST_IN_GROUPS else "knockout"


def format_for(division: EventDivision, entries: int) -> str:
    return division.format or suited_format(entries, division.options.sport)


def to_be_drawn(record: EventRecord, key: str, *, only_present: bool) -> dict[int, Entry]:
    accepted = record.accepted_in(key).items()
    return {id: entry for id, entry in accepted if record.is_present(entry) or not only_present}


def drawn(
    record: EventRecord,
    key: str,
    draw_code: str,
    *,
    only_present: bool = False,
    details: Details | None = None,
) -> tuple[EventRecord, State]:
    """`draw_code` is for a division that has none of its own."""
    division, entries = undrawn(record, key), to_be_drawn(record, key, only_present=only_present)
    if len(entries) < 2:
        raise Refused(
            "{division} needs at least 2 entries for its draw, and has {count}.",
            division=division.title,
            count=len(entries),
        )
    format = format_named(format_for(division, len(entries)))
    options = Options(**{name: getattr(division.options, name) for name in format.options})
    options = replace(options, draw_code=options.draw_code or draw_code)
    if options.fixed_seeds:
        options = replace(options, fixed_seeds=min(options.fixed_seeds, len(entries)))
    settings = Settings(
        division.name,
        format.key,
        options,
        record.settings.time_zone,
        details or Details(),
        division.stages,
    )
    try:
        # An uploaded badge was kept by an earlier draw's tournament, and went with it.
        state = start(settings, [replace(entry.entrant, badge="") for entry in entries.values()])
    except Refused as error:
        raise Refused(
            "{division}: {problem}", division=division.title, problem=error.phrase
        ) from error
    in_the_draw = {
        id: replace(entry, entrant=replace(entrant, seed=0))
        for (id, entry), entrant in zip(entries.items(), state.record.by_seed(), strict=True)
    }
    record = record.with_division(key, replace(division, is_drawn=True)).with_entries(in_the_draw)
    return with_their_settings(record, {key: state.record}), state
