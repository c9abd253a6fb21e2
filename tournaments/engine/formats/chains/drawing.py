"""Drawing the stages of a chain, and keeping their seats in step with the stages before them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from tournaments.engine import limits
from tournaments.engine.core.format import Tiers
from tournaments.engine.core.graph import Qualifier
from tournaments.engine.core.groups import Seats, group_name, in_group
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Record
from tournaments.engine.core.stage_record import stored_key
from tournaments.engine.formats.chains.checks import about_stage, check_size, check_takers
from tournaments.engine.formats.chains.outlines import Blueprint, blueprints_of, takers_of
from tournaments.engine.formats.chains.seeding import seats_for
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.qualifying.shares import tiers_from
from tournaments.engine.settings.stages import LIST, StageSettings

Stages = Sequence[StageSettings]


def stages_in(record: Record) -> list[StageSettings]:
    """Those that it stores, each with the division's options."""
    return [stage.sharing(record.options) for stage in record.settings.stages]


def blueprint_at(record: Record, stages: Stages, number: int) -> Blueprint:
    return next(islice(blueprints_of(record, stages), number - 1, None))


def drawn(
    record: Record, stages: Stages, numbers: Collection[int], lines: Sequence[int | None] = ()
) -> Record:
    """With the stages of these numbers drawn. They have no pieces yet, and those before do."""
    check_takers(LIST, len(record.entrants), stages)
    for number, stage in enumerate(stages[: max(numbers, default=None)], 1):
        if number in numbers:
            with about_stage(number, stages):
                if stage.key:
                    record = _with_seats(record, stages, number)
                else:
                    check_size(stage, len(record.entrants))
                    view = blueprint_at(record, stages, 1).record
                    record = STAGE_FORMATS[stage.format].draw(view, lines or list(view.entrants))
                    record = record.whole()
            stages = stages_in(record) or stages
        check_takers(number, sum(blueprint_at(record, stages, number).sizes.values()), stages)
    return record


def _with_seats(record: Record, stages: Stages, number: int) -> Record:
    stage, blueprints = stages[number - 1], list(blueprints_of(record, stages))
    tiers = tiers_for(number, blueprints, _from_the_list(number, blueprints, record))
    size, count = sum(map(len, tiers)), stage.options.groups or 1
    check_size(stage, size)
    format, view = STAGE_FORMATS[stage.format], blueprints[number - 1].record
    even = [len(range(start, size, count)) for start in range(count)]
    format.check_seats(view, even)
    taken = {name for blueprint in blueprints for name in blueprint.sizes if name}
    first_group = next(
        n
        for n in range(limits.ENTRANTS * limits.STAGES)
        if taken.isdisjoint(map(group_name, range(n, n + count)))
    )
    for name, seats in seats_for(stage, tiers, record, first_group).items():
        record = record.with_piece(stored_key(stage, in_group(Seats.KEY, name)), seats)
    blueprint = blueprint_at(record, stages, number)
    return format.draw_for_seats(blueprint.record, blueprint.outline).whole()


def _from_the_list(number: int, blueprints: Sequence[Blueprint], record: Record) -> list[int]:
    """By seed. Moves by hand may have put others in the stages that are drawn already."""
    seated = {
        seat for blueprint in blueprints for own in blueprint.outline.seats.values() for seat in own
    }
    free = (entrant.id for entrant in record.by_seed() if entrant.id not in seated)
    stages = [blueprint.outline.settings for blueprint in blueprints]
    for taker, feed in takers_of(LIST, stages):
        if not blueprints[taker - 1].outline.slots:
            own = list(islice(free, len(feed.ranks(len(record.entrants)))))
            if taker == number:
                return own
    return []


def tiers_for(number: int, blueprints: Sequence[Blueprint], from_the_list: Sequence[int]) -> Tiers:
    stage = blueprints[number - 1].outline.settings
    tiers: list[tuple[Qualifier | int, ...]] = []
    for feed in stage.feeds:
        if feed.stage == LIST:
            tiers += [(entrant,) for entrant in from_the_list]
        else:
            _, source, sizes = blueprints[feed.stage - 1]
            tiers += tiers_from(source.settings, sizes, source.shares, stage, number)
    return tiers


def has_its_places(number: int, blueprints: Sequence[Blueprint]) -> bool:
    """Whether its seats are for the places that the earlier stages now send to it."""
    wanted = [seat for tier in tiers_for(number, blueprints, []) for seat in tier]
    return Counter(wanted) == Counter(blueprints[number - 1].outline.qualifiers)


def without_draw(record: Record, blueprint: Blueprint) -> Record:
    own = piece_keys(blueprint.outline, blueprint.record)
    return replace(record, draw={key: p for key, p in record.draw.items() if key not in own})


def piece_keys(outline: Outline, own: Record) -> set[str]:
    """The keys under which the division stores one stage's pieces."""
    seats = [in_group(Seats.KEY, name) for name in outline.slots]
    return {stored_key(outline.settings, key) for key in (*own.draw, *seats)}
