"""Adding, changing and removing stages while a division is in play."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from tournaments.engine.core.graph import GroupPlace, Wildcard
from tournaments.engine.core.groups import Group, group_key
from tournaments.engine.core.record import Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.stage_record import stored_key
from tournaments.engine.core.state import State
from tournaments.engine.formats import format_named, setup, stage_list, state_of
from tournaments.engine.formats.chains.chain import Chain
from tournaments.engine.formats.chains.checks import needs_seats
from tournaments.engine.formats.chains.drawing import drawn, has_its_places, piece_keys
from tournaments.engine.formats.chains.outlines import blueprints_of, takers_of
from tournaments.engine.formats.chains.stage_lists import with_stages
from tournaments.engine.formats.round_names import names_by_key, round_keys
from tournaments.engine.language.errors import Conflict
from tournaments.engine.qualifying.chain_state import qualifying_from, qualifying_in
from tournaments.engine.qualifying.confirming import compared_and_seeded
from tournaments.engine.qualifying.qualifying import Qualifying
from tournaments.engine.qualifying.seating import Seating
from tournaments.engine.settings.options import OPTIONS
from tournaments.engine.settings.stages import Feed, StageSettings
from tournaments.engine.stages.groups.stage import Groups


def restaged(state: State, stages: Sequence[StageSettings]) -> Record:
    """With these stages, where each that it has already keeps its key.

    A stage is drawn again only if it must be, and never once it has begun.
    """
    old = {stage.outline.settings.key: stage for stage in state.stages}
    was = {stage.key: stage for stage in stage_list(state.record)}
    if list(stages) == list(was.values()):
        return state.record
    record = _with_settings(state.record, stages)
    new = stage_list(record)
    kept = {
        stage.key
        for stage in new
        if stage.key in was and _draw_of(stage, new) == _draw_of(was[stage.key], list(was.values()))
    }
    for key in old.keys() - kept:
        record = _without(record, state, old[key])
    record = _drawn_again(record, state, kept)
    format_named(record.settings.format).check(record)
    setup.check_rubber_count(record)
    return _with_round_names(_with_qualifiers(record, state), state)


def _with_settings(record: Record, stages: Sequence[StageSettings]) -> Record:
    """The brackets of "groups, then a knockout" keep their keys only while its groups stay."""
    if stages and (stages[0].format != "round_robin" or needs_seats(stages[0])):
        stages = [replace(stage, section="") for stage in stages]
    return replace(record, settings=with_stages(record.settings, stages, len(record.entrants)))


def _draw_of(stage: StageSettings, stages: Sequence[StageSettings]) -> object:
    """All that its draw rests on, but for the sizes of the stages before it."""
    fixed = [getattr(stage.options, n) for n, option in OPTIONS.items() if not option.is_adjustable]
    keys = ["list", *(each.key for each in stages)]
    feeds = [(keys[feed.stage : feed.stage + 1], feed.first, feed.last) for feed in stage.feeds]
    return stage.format, stage.section, fixed, feeds


def _without(record: Record, state: State, stage: Stage) -> Record:
    """Without a stage's draw, nor anything else that is its own."""
    if stage.has_begun:
        raise Conflict(
            "{stage} has begun, so it cannot be drawn again or removed.",
            stage=stage.outline.title or stage.outline.format.title,
        )
    of = qualifying_from(state, stage)
    places = {*(Seating(of, record).holders if of else ())}
    places |= {seat.key for seat in stage.outline.qualifiers if isinstance(seat, Wildcard)}
    return replace(
        record,
        draw=_but(record.draw, piece_keys(stage.outline, stage.record)),
        qualifiers=_but(record.qualifiers, places),
        numbers=_but(record.numbers, stage.with_rubbers),
        results=_but(record.results, stage.with_rubbers),
        pins=_but(record.pins, stage.with_rubbers),
        calls=_but(record.calls, stage.with_rubbers),
        lineups=_but(record.lineups, stage.with_rubbers),
        reports=_but(record.reports, stage.with_rubbers),
    )


Value = TypeVar("Value")


def _but(by_key: Mapping[str, Value], keys: Container[str]) -> dict[str, Value]:
    return {key: value for key, value in by_key.items() if key not in keys}


def _drawn_again(record: Record, state: State, kept: Container[str]) -> Record:
    """The stages that are not kept, and any whose places those change."""
    format, stages = format_named(record.settings.format), stage_list(record)
    if not isinstance(format, Chain):
        return record if "" in kept else format.draw(record, list(record.entrants))
    old = {stage.outline.settings.key: stage for stage in state.stages}
    for number, stage in enumerate(stages, 1):
        if stage.key in kept:
            if has_its_places(number, list(islice(blueprints_of(record, stages), number))):
                continue
            record = _without(record, state, old[stage.key])
        record = drawn(record, stages, [number])
        stages = stage_list(record)
    return drawn(record, stages, [])


def _with_qualifiers(record: Record, before: State) -> Record:
    """A new stage takes those who are confirmed, as far as their places still say who goes on."""
    state = state_of(record)
    was = {of.stage.outline.settings.key: of for of in qualifying_in(before)}
    for stage in state.stages:
        of, old = qualifying_from(state, stage), was.get(stage.outline.settings.key)
        if of and old and _has_more_to_play(of, old):
            if begun := [taker for taker in of.takers if taker.has_begun]:
                raise Conflict(
                    "That would give {stage} more matches, but {later} has begun.",
                    stage=stage.outline.title,
                    later=begun[0].outline.title,
                )
            record = replace(
                record, qualifiers=_but(record.qualifiers, Seating(of, record).holders)
            )
            record = _unconfirmed(record, stage)
        elif of:
            record = _without_the_level(of, old, record)
            record = compared_and_seeded(of, record) if of.are_all_confirmed else record
        else:
            record = _unconfirmed(record, stage)
    return record


def _has_more_to_play(of: Qualifying, old: Qualifying) -> bool:
    return any(
        group.is_confirmed and old.stage.has_ended(name) and not of.stage.has_ended(name)
        for name, group in of.groups.items()
    )


def _without_the_level(of: Qualifying, old: Qualifying | None, record: Record) -> Record:
    """Places that were drawn by lot, and now count, wait until their tie is settled."""
    counted = old.deciding() if old else []
    ended = filter(of.stage.has_ended, of.groups)
    ties = [tie for name in ended for tie in of.deciding_ties(name) if tie not in counted]
    playing = {entrant for entrant, seat in of.seated.items() if of.seats[seat].has_begun}
    level = {entrant for tie in ties for entrant in tie} - playing
    places = [key for key, holder in Seating(of, record).holders.items() if holder in level]
    return replace(record, qualifiers=_but(record.qualifiers, places))


def _unconfirmed(record: Record, stage: Stage) -> Record:
    settings = stage.outline.settings
    for name, group in stage.groups.items():
        if not group.is_confirmed:
            continue
        places = {GroupPlace(name or "", n + 1, settings.key).key for n in range(stage.sizes[name])}
        record = replace(record, qualifiers=_but(record.qualifiers, places))
        if isinstance(stage, Groups):
            record = stage.with_group(record, name, Group((), group.voided))
        else:
            record = replace(
                record, draw=_but(record.draw, [stored_key(settings, group_key(name))])
            )
    return record


def _with_round_names(record: Record, before: State) -> Record:
    """Each name stays with its round, though the rounds are counted differently now."""
    if not before.record.settings.details.round_names:
        return record
    keys, settings = round_keys(state_of(record)), record.settings
    names = {keys.index(k) + 1: name for k, name in names_by_key(before).items() if k in keys}
    return replace(
        record, settings=replace(settings, details=replace(settings.details, round_names=names))
    )


def without_stage(stages: Sequence[StageSettings], number: int) -> list[StageSettings]:
    if takers := [later for later, _ in takers_of(number, stages)]:
        raise Conflict(
            "Stage {number} takes from this one. Change or remove that first.", number=takers[0]
        )

    def renumbered(feed: Feed) -> Feed:
        return replace(feed, stage=feed.stage - 1) if feed.stage > number else feed

    others = [*stages[: number - 1], *stages[number:]]
    return [replace(stage, feeds=tuple(map(renumbered, stage.feeds))) for stage in others]


def with_changed(
    stages: Sequence[StageSettings], number: int, wanted: StageSettings
) -> list[StageSettings]:
    """It keeps its keys if it is drawn the same way. A blank keeps what its draw had chosen."""
    old = stages[number - 1]
    if old.format == wanted.format:
        chosen = ("rounds", "first_colour")
        blanks = {n: getattr(old.options, n) for n in chosen if not getattr(wanted.options, n)}
        wanted = replace(wanted, options=replace(wanted.options, **blanks))
    if [replace(feed, compares_last=False) for feed in old.feeds] == list(wanted.feeds):
        wanted = replace(wanted, feeds=old.feeds)
    wanted = wanted.sharing(old.options)
    is_same = _draw_of(replace(wanted, section=old.section), stages) == _draw_of(old, stages)
    section = old.section if is_same and wanted.options.consolation == "none" else ""
    changed = replace(wanted, key=old.key, section=section)
    return [*stages[: number - 1], changed, *stages[number:]]
