"""From a division's record and its list of stages to what each stage is given."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tournaments.engine.core.graph import GroupPlace, Section, Source
from tournaments.engine.core.groups import Group, Seats, group_key, in_order_of_name
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import DrawPiece, Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.stage_record import StageRecord, own_key, stored_key, with_play_of
from tournaments.engine.formats.chains.titles import is_named_in_rounds, titles_of
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.qualifying.shares import Takers, shares_of
from tournaments.engine.settings.stages import LIST, StageSettings
from tournaments.engine.stages.groups.pieces import members_of


class Blueprint(NamedTuple):
    """A stage before it is built."""

    record: StageRecord
    outline: Outline
    sizes: Mapping[str | None, int]  # of its groups

    def built(self) -> Stage:
        return self.outline.format.stage(self.record, self.outline)


def blueprints_of(record: Record, stages: Sequence[StageSettings]) -> Iterator[Blueprint]:
    """Each needs only its own draw and those before it."""
    pieces, titles, for_the_title = (
        _by_stage(record, stages),
        titles_of(stages),
        _title_path(stages),
    )
    blueprints: list[Blueprint] = []
    for number, settings in enumerate(stages, 1):
        own = pieces[number - 1]
        seats = _seats_among(own)
        outline = Outline(
            STAGE_FORMATS[settings.format],
            settings,
            number,
            titles[number - 1],
            is_named_in_rounds(settings, stages, is_the_last=number == for_the_title[-1]),
            number in for_the_title,
            {name: each.sources for name, each in seats.items()},
        )
        draw = {key: piece for key, piece in own.items() if not isinstance(piece, Seats)}
        stored = {stored_key(settings, key) for key in draw}
        view = StageRecord(
            replace(record.settings, options=settings.options),
            record.entrants,
            draw,
            division=record,
            stage=settings,
            number=number,
            other_pieces={key: piece for key, piece in record.draw.items() if key not in stored},
        )
        view = with_play_of(view, record)
        sizes = _sizes(view, outline)
        outline = replace(
            outline,
            is_waiting=_is_waiting(outline, record, blueprints),
            came_from=_came_from(outline, record, blueprints),
            shares=shares_of(tuple(sizes.values()), takers_of(number, stages)) if sizes else (),
        )
        if settings.key:
            view = replace(view, entrants=_entrants(outline, record))
        blueprints.append(Blueprint(view, outline, sizes))
        yield blueprints[-1]


def takers_of(number: int, stages: Sequence[StageSettings]) -> Takers:
    """From the one that takes the best ranks."""
    feeds = [(n, feed) for n, stage in enumerate(stages, 1) for feed in stage.feeds]
    own = [(taker, feed) for taker, feed in feeds if feed.stage == number]
    return tuple(sorted(own, key=lambda each: each[1].first))


def _title_path(stages: Sequence[StageSettings]) -> list[int]:
    """The numbers of the stages from which one can become the champion."""
    last = LIST
    while takers := takers_of(last, stages):
        last = takers[0][0]
    path = [last]
    for number in range(last - 1, 0, -1):
        if any(taker in path for taker, _ in takers_of(number, stages)):
            path.insert(0, number)
    return path


def _by_stage(record: Record, stages: Sequence[StageSettings]) -> list[dict[str, DrawPiece]]:
    """Each stage's pieces, by its own keys for them. The first has those that are no other's."""
    pieces: list[dict[str, DrawPiece]] = [{} for _ in stages]
    keyed = [(index, stage) for index, stage in enumerate(stages) if stage.key]
    for key, piece in record.draw.items():
        owners = ((index, own) for index, stage in keyed if (own := own_key(stage, key)))
        index, own = next(owners, (0, key))
        pieces[index][own] = piece
    return pieces


def _seats_among(pieces: Mapping[str, DrawPiece]) -> dict[str | None, Seats]:
    seats = {k.partition("-")[2] or None: p for k, p in pieces.items() if isinstance(p, Seats)}
    return {name: seats[name] for name in sorted(seats, key=in_order_of_name)}


def _sizes(view: Record, outline: Outline) -> dict[str | None, int]:
    if outline.settings.key:
        return {name: len(seats) for name, seats in outline.seats.items()}
    groups = {name: len(members) for name, members in members_of(view).items() if members}
    return groups or {None: len(view.entrants)}


def _is_waiting(outline: Outline, record: Record, earlier: Sequence[Blueprint]) -> bool:
    """A bracket takes each qualifier as they come, unless they must be compared for their seeds."""
    if not outline.format.is_a_bracket:
        return any(place.key not in record.qualifiers for place in outline.qualifiers)
    if not outline.format.is_by_rank:
        return False
    sources = [earlier[feed.stage - 1] for feed in outline.settings.feeds if feed.stage]
    groups = [
        source.record.piece(group_key(name), Group)
        for source in sources
        if len(source.sizes) > 1
        for name in source.sizes
    ]
    if all(group and group.is_confirmed for group in groups):
        return False
    # One that has a result keeps its order.
    start = outline.settings.prefix or (f"{Section.MAIN}-", "step-")
    return not any(key.startswith(start) for key in record.results)


def _came_from(outline: Outline, record: Record, earlier: Sequence[Blueprint]) -> dict[Source, str]:
    if not outline.settings.options.carry_over:
        return {}
    came_from: dict[Source, str] = {}
    sizes = {blueprint.outline.settings.key: blueprint.sizes for blueprint in earlier}
    for seat in outline.qualifiers:
        for name in sizes[seat.stage]:
            place = GroupPlace(name or "", seat.place, seat.stage)
            holder = record.holder_of(seat)
            if seat == place or (isinstance(holder, int) and holder == record.holder_of(place)):
                came_from[seat] = f"{seat.stage}-{name}"
    return came_from


def _entrants(outline: Outline, record: Record) -> dict[int, Entrant]:
    """Those who have a seat. Where the order of the seats is the seeding, they take its seeds."""
    seats = (seat for own in outline.seats.values() for seat in own)
    holders = [outline.holder(seat, record) for seat in seats]
    entrants = [record.entrants[holder] for holder in holders if isinstance(holder, int)]
    if outline.format.is_by_rank:
        return {e.id: replace(e, seed=seed) for seed, e in enumerate(entrants, 1)}
    return {entrant.id: entrant for entrant in entrants}
