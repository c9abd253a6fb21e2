"""The registry of formats."""

from tournaments.engine.core.format import Format
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.chains.chain import Chain
from tournaments.engine.formats.chains.groups_knockout import GroupsKnockout
from tournaments.engine.formats.chains.presets import CHAIN_PRESETS
from tournaments.engine.formats.chains.stage_lists import stage_of
from tournaments.engine.formats.derive import derive
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.stages import CHAIN, StageSettings

FORMATS: dict[str, Format] = {
    **STAGE_FORMATS,
    **{format.key: format for format in [GroupsKnockout(), *CHAIN_PRESETS, Chain()]},
}


def to_choose_from(current: str = "") -> list[Format]:
    """Only a division that has its own stages can keep them."""
    return [format for key, format in FORMATS.items() if key != CHAIN or key == current]


def format_named(key: str) -> Format:
    if key not in FORMATS:
        raise Refused(
            "There is no format “{key}”. Choose from: {known}.",
            key=key[:40],
            known=", ".join(FORMATS),
        )
    return FORMATS[key]


def state_of(record: Record) -> State:
    return derive(format_named(record.settings.format), record)


def stage_list(record: Record) -> list[StageSettings]:
    """Those that it stores, or that its format gives or proposes."""
    format = format_named(record.settings.format)
    if isinstance(format, Chain):
        return list(format.stage_list(record))
    return [stage_of(format.key, record.options)]
