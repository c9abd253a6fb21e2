"""Making the list of stages that a division stores."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from tournaments.engine.core.record import Settings
from tournaments.engine.formats.chains.checks import checked_stages, needs_seats
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.settings.options import Options, options_for
from tournaments.engine.settings.stages import CHAIN, LIST, SHARED, StageSettings, with_shared


def stage_of(format: str, options: Options, **own: Any) -> StageSettings:
    """With those of these options that the format takes. Rules can stand for a sport."""
    names = (*STAGE_FORMATS[format].options, *SHARED, "rules")
    return StageSettings(format, Options(**{name: getattr(options, name) for name in names} | own))


def for_sport(stages: Iterable[StageSettings], sport: str) -> tuple[StageSettings, ...]:
    """Stages of another sport take this one's rules and lengths."""

    def changed(stage: StageSettings) -> StageSettings:
        options = options_for(stage.options, sport)
        own = {name: getattr(options, name) for name in STAGE_FORMATS[stage.format].stage_options}
        return replace(stage, options=stage_of(stage.format, options, **own).options)

    return tuple(map(changed, stages))


def with_stages(settings: Settings, stages: Sequence[StageSettings], entrants: int) -> Settings:
    """Each gets a key if it has none. One stage that needs nothing more is a plain format."""
    shared = with_shared(Options(), settings.options)
    checked = checked_stages([_to_the_end(stage, entrants).sharing(shared) for stage in stages])
    first = checked[0]
    if len(checked) == 1 and first == stage_of(first.format, first.options):
        return replace(settings, format=first.format, options=first.options, stages=())
    taken = {stage.key for stage in checked}
    free = (key for n in range(1, 100) if (key := f"s{n}") not in taken)
    keyed = [
        replace(stage, key=(stage.key or next(free)) if needs_seats(stage) else "")
        for stage in checked
    ]
    own = tuple(stage.sharing(Options()) for stage in keyed)
    return replace(settings, format=CHAIN, options=shared, stages=own)


def _to_the_end(stage: StageSettings, entrants: int) -> StageSettings:
    """Ranks that reach the end of the list also take whoever enters late."""
    feeds = tuple(
        replace(feed, last=None) if feed.stage == LIST and feed.last == entrants else feed
        for feed in stage.feeds
    )
    return replace(stage, feeds=feeds)
