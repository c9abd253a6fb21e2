"""What was arranged on the maker's preview. A hidden field holds it, with the list as it then was.

It holds the outcome and not the moves, so that editing the list afterwards moves nobody else.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter, ValidationError

from tournaments.engine.arranging.edited_list import Listed, listed_in, new_ids, with_draw_kept
from tournaments.engine.arranging.moves import can_be_arranged, has_groups
from tournaments.engine.core.state import State
from tournaments.engine.formats import setup, state_of
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of
from tournaments.engine.language.errors import Refused
from tournaments.engine.stages.groups.pieces import members_of


@dataclass(frozen=True)
class Arrangement:
    entrants: Listed
    placing: str
    draw: list[list[int | None]]  # the slots, or each group. Empty if nobody was moved
    round_names: dict[int, str] = field(default_factory=dict)


_JSON = TypeAdapter(Arrangement)


def can_be_arranged_as_a_draft(state: State) -> bool:
    """The field holds groups or one bracket. Other draws are arranged once they are created."""
    return has_groups(state) or (can_be_arranged(state) and state.stages[0].outline.title is None)


def with_arrangement(state: State, stored: str) -> State:
    """The draft as drawn, with as much of the arrangement as still applies to it."""
    if not (arrangement := _read(state, stored)):
        return state
    ids = new_ids(arrangement.entrants, listed_in(state))
    if not ids:
        return state
    record = state.record
    if arrangement.draw and arrangement.placing == _placing(state):
        with suppress(Refused):
            record = with_draw_kept(state, arrangement.draw, ids)
    with suppress(Refused):
        details = replace(record.settings.details, round_names=arrangement.round_names)
        settings = setup.checked_settings(replace(record.settings, details=details))
        record = replace(record, settings=settings)
    return state_of(record)


def is_set_aside(state: State, stored: str) -> bool:
    """Whether names were moved on another draw than this one."""
    arrangement = _read(state, stored)
    return bool(arrangement and arrangement.draw and arrangement.placing != _placing(state))


def arrangement_of(state: State, drawn: State) -> str:
    """The field's value that makes `state` from the draft as it was drawn."""
    draw = [] if _draw(state) == _draw(drawn) else _draw(state)
    names = dict(state.record.settings.details.round_names)
    if not (draw or names):
        return ""
    return _JSON.dump_json(Arrangement(listed_in(state), _placing(drawn), draw, names)).decode()


def _read(state: State, stored: str) -> Arrangement | None:
    if not (stored and can_be_arranged_as_a_draft(state)):
        return None
    try:
        return _JSON.validate_json(stored)
    except ValidationError:
        return None


def _draw(state: State) -> list[list[int | None]]:
    if has_groups(state):
        return [list(members) for members in members_of(state.record).values()]
    return [list(bracket_of(state.record).slots)]


def _placing(state: State) -> str:
    """Whoever changes one of these asks for another draw, and so sets the arrangement aside."""
    options = state.record.options
    kind = "bracket" if isinstance(state.format, SeededBracket) else state.format.key
    chosen: list[object] = [kind, options.as_listed, options.seed_two_at_bottom]
    if options.fixed_seeds is not None:
        chosen += [options.fixed_seeds, options.clubs_apart, options.draw_code]
    return " ".join(map(str, chosen))
