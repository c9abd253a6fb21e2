"""A division's record as one of its stages sees it, so that a format never knows of the others."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from tournaments.engine.core.graph import Section
from tournaments.engine.core.groups import Seats
from tournaments.engine.core.record import DrawPiece, Entrant, Record, Settings
from tournaments.engine.language.errors import Conflict
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.stages import StageSettings, with_shared

_DROPS = "drops"


@dataclass(frozen=True, kw_only=True)
class StageRecord(Record):
    """It has the stage's options, entrants and draw pieces, and the whole division's results."""

    division: Record
    stage: StageSettings
    number: int
    other_pieces: Mapping[str, DrawPiece]  # by their stored keys

    @property
    def shown(self) -> Mapping[int, Entrant]:
        return self.division.shown

    @property
    def key_prefix(self) -> str:
        return self.stage.prefix

    def entrant(self, entrant_id: int) -> Entrant:
        if entrant_id not in self.entrants:
            name = self.division.entrant(entrant_id).name
            raise Conflict("{name} is not in this stage.", name=name)
        return self.entrants[entrant_id]

    def whole(self) -> Record:
        own = {stored_key(self.stage, key): piece for key, piece in self.draw.items()}
        return replace(
            with_play_of(self.division, self),
            settings=self._settings(),
            entrants=self.division.entrants if self.stage.key else self.entrants,
            draw={**self.other_pieces, **own},
        )

    def _settings(self) -> Settings:
        """A draw can settle an option, such as the number of rounds."""
        settings = self.division.settings
        if self.options == self.stage.options:
            return settings
        stages = list(settings.stages)
        stages[self.number - 1] = replace(self.stage, options=with_shared(self.options, Options()))
        shared = with_shared(settings.options, self.options)
        return replace(settings, options=shared, stages=tuple(stages))


Viewed = TypeVar("Viewed", bound=Record)


def with_play_of(record: Viewed, other: Record) -> Viewed:
    return replace(
        record,
        numbers=other.numbers,
        results=other.results,
        ended=other.ended,
        qualifiers=other.qualifiers,
        pins=other.pins,
        calls=other.calls,
        lineups=other.lineups,
        reports=other.reports,
    )


def stored_key(stage: StageSettings, key: str) -> str:
    """Of one of a stage's draw pieces."""
    if stage.section and key in (Seats.KEY, _DROPS):
        return stage.section if key == Seats.KEY else key
    return f"{stage.key}-{key}" if stage.key else key


def own_key(stage: StageSettings, stored: str) -> str | None:
    """The other way round, for a stage that has a key. None if the piece is another's."""
    if stored == stage.section:
        return Seats.KEY
    if stored == _DROPS and stage.section == Section.MAIN:
        return stored
    start = f"{stage.key}-"
    return stored.removeprefix(start) if stored.startswith(start) else None
