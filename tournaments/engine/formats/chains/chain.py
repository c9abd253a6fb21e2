"""The format of a division that has a list of stages. It leaves each to that stage's format."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from tournaments.engine.core.format import Format
from tournaments.engine.core.groups import Group
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.formats.chains import late_entry, soundness
from tournaments.engine.formats.chains.checks import about_stage, check_drawn
from tournaments.engine.formats.chains.drawing import (
    Stages,
    blueprint_at,
    drawn,
    stages_in,
    without_draw,
)
from tournaments.engine.formats.chains.outlines import blueprints_of
from tournaments.engine.formats.chains.titles import chain_title
from tournaments.engine.formats.derive import derive
from tournaments.engine.language.checks import check_match_count
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.qualifying import corrections
from tournaments.engine.qualifying.chain_state import ChainState, qualifying_from, qualifying_in
from tournaments.engine.settings.stages import CHAIN, SHARED
from tournaments.engine.standings.rulings import Rulings


class Chain(Format):
    key = CHAIN
    title = Phrase("Several stages")
    description = Phrase("The stages that it has now.")
    picture = "M1 4h11v16H1zM19 7h11v10H19zM37 9.5h10v5H37zM12 12h7M30 12h7"
    board_title = Phrase("Draw")
    options: ClassVar[tuple[str, ...]] = SHARED
    state_type = ChainState

    def stage_list(self, record: Record) -> Stages:
        return stages_in(record)

    def title_with(self, stages: Stages) -> Phrase:
        return chain_title(stages) if stages else self.title

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        stages = self.stage_list(record)
        return drawn(record, stages, range(1, len(stages) + 1), lines)

    def stages(self, record: Record) -> list[Stage]:
        return [blueprint.built() for blueprint in blueprints_of(record, self.stage_list(record))]

    def is_sound(self, record: Record) -> bool:
        try:
            return soundness.is_sound(record, self.stage_list(record))
        except Refused:
            return False

    def check(self, record: Record) -> None:
        stages, count = self.stage_list(record), 0
        for blueprint in blueprints_of(record, stages):
            with about_stage(blueprint.outline.number, stages):
                count += check_drawn(blueprint)
        check_match_count(count)

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        first = state.stages[0]
        records = iter([state.record.with_entrant(entrant)])
        if not first.outline.settings.key:
            is_open = not all(group.is_confirmed for group in first.groups.values())
            own = first.outline.format.openings(state.alone(first), entrant) if is_open else ()
            records = (record.whole() for record in own)
        elif any(group.is_confirmed for stage in state.stages for group in stage.groups.values()):
            return
        for record in records:
            yield from late_entry.with_room(record, self.stage_list(record), entrant.id)

    def consequences(self, before: State, after: State) -> Record | None:
        """Stage by stage, since a move into one can clear the results that sent others on."""
        if _shape(before) != _shape(after):
            before = after  # its stages are others now, so only their own consequences follow
        state = after
        for number, old in enumerate(before.stages, 1):
            for follow in (_succession, _own_consequences, _requalified):
                record = follow(before, old, state, state.stages[number - 1])
                if record is not None and record != state.record:
                    state = derive(self, record, before)
        return None if state is after else state.record

    def effects(self, before: State, after: State) -> dict[str, object]:
        if _shape(before) != _shape(after):
            return {}
        effects: dict[str, object] = {}
        for was, now in zip(before.stages, after.stages, strict=True):
            effects |= now.outline.format.effects(before.alone(was), after.alone(now))
        doubtful = dict.fromkeys(
            after.shown[entrant].name
            for old, new in zip(qualifying_in(before), qualifying_in(after), strict=True)
            for entrant in corrections.left_in_doubt(old, new)
        )
        return effects | {"in_doubt": list(doubtful)} if doubtful else effects

    def restarted(self, record: Record) -> Record:
        """Seats that the list was drawn into stay. Any others are laid out again."""
        stages, record = self.stage_list(record), super().restarted(record)
        again = []
        for number, stage in reversed(list(enumerate(stages, 1))):
            blueprint = blueprint_at(record, stages, number)
            if not stage.takes_from_the_list:
                record = without_draw(record, blueprint)
                again.append(number)
                continue
            own = {key: piece for key, piece in blueprint.record.draw.items() if key != Rulings.KEY}
            own = {key: p for key, p in own.items() if not isinstance(p, Group) or p.members}
            view, format = replace(blueprint.record, draw=own), blueprint.outline.format
            if stage.key:
                record = format.draw_for_seats(replace(view, draw={}), blueprint.outline).whole()
            else:
                record = format.restarted(view).whole()
        return drawn(record, stages, again)

    def shape(self, state: State) -> list[Phrase]:
        return [Counted("{count} stage", "{count} stages", len(state.stages))]

    def warning(self, state: State) -> Phrase | None:
        warnings = (stage.outline.format.warning(state.alone(stage)) for stage in state.stages)
        return next(filter(None, warnings), None)


def _shape(state: State) -> object:
    return [
        (s.outline.settings.key, s.outline.format, s.outline.settings.feeds) for s in state.stages
    ]


def _own_consequences(before: State, old: Stage, after: State, new: Stage) -> Record | None:
    if all(group.is_confirmed for group in new.groups.values()):
        return None
    followed = new.outline.format.consequences(before.alone(old), after.alone(new))
    return followed and followed.whole()


def _succession(before: State, old: Stage, after: State, new: Stage) -> Record | None:
    """A stage's pieces follow a seat that changes hands."""
    if not new.outline.settings.key:
        return None
    leavers = [entrant for entrant in old.entrants if entrant not in new.entrants]
    newcomers = [entrant for entrant in new.entrants if entrant not in old.entrants]
    if not (successors := dict(zip(leavers, newcomers, strict=False))):
        return None
    pieces = {key: piece.succeeded(successors) for key, piece in new.record.draw.items()}
    return replace(new.record, draw=pieces).whole()


def _requalified(before: State, old: Stage, after: State, new: Stage) -> Record | None:
    was, now = qualifying_from(before, old), qualifying_from(after, new)
    return corrections.requalified(was, now) if was and now else None
