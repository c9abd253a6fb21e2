"""Refusing a list of stages that cannot work, in words that say what to change."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

from tournaments.engine import limits
from tournaments.engine.core.graph import Section
from tournaments.engine.formats.chains.outlines import Blueprint, takers_of
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.checks import check_choice, check_range
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import within
from tournaments.engine.language.titles import ordinal
from tournaments.engine.settings.options import OPTIONS, Options, check_options
from tournaments.engine.settings.stages import LIST, SHARED, Feed, StageSettings
from tournaments.engine.stages.knockout.stopping import lowest_places, without_byes

_KEY = re.compile(r"(s[0-9]{1,2})?")


@contextmanager
def about_stage(number: int, stages: Sequence[StageSettings]) -> Iterator[None]:
    """A refusal names the stage, unless the organiser never saw a list of them."""
    try:
        yield
    except Refused as error:
        if len(stages) == 1 or any(stage.section for stage in stages):
            raise
        raise Refused("Stage {number}: {problem}", number=number, problem=error.phrase) from None


def checked_stages(stages: Sequence[StageSettings]) -> tuple[StageSettings, ...]:
    """All that can be said without knowing how many enter."""
    check_range(Phrase("The number of stages"), len(stages), 1, limits.STAGES)
    checked = []
    for number, stage in enumerate(stages, 1):
        with about_stage(number, stages):
            check_choice("format", stage.format, STAGE_FORMATS)
            _check_options(stage)
            _check_feeds(number, stage, stages)
            name = within(stage.name, limits.STAGE_NAME_LENGTH, Phrase("The name"))
        checked.append(replace(stage, name=name))
    _check_one_at_a_time(stages)
    return tuple(checked)


def _check_options(stage: StageSettings) -> None:
    format, options = STAGE_FORMATS[stage.format], stage.options
    taken = (*format.options, *format.stage_options)
    check_options(options, (*taken, "rules"), format.tiebreaks)
    for name in OPTIONS.keys() - {*taken, *SHARED, "rules"}:
        if getattr(options, name) != getattr(Options, name):
            raise Refused(
                "The format {format} has no option {option}.", format=format.key, option=name
            )
    if options.rubbers and "rubbers" not in taken:
        raise Refused("{format} has no team matches. Choose another format.", format=format.title)
    if options.groups is not None:
        check_range(Phrase("The number of groups"), options.groups, 1, limits.ENTRANTS // 2)


def _check_feeds(number: int, stage: StageSettings, stages: Sequence[StageSettings]) -> None:
    format, sources = STAGE_FORMATS[stage.format], [feed.stage for feed in stage.feeds]
    if not sources or not all(LIST <= source < number for source in sources):
        raise Refused("A stage takes from the list or from stages before it.")
    if len(set(sources)) < len(sources):
        raise Refused("Take one range of ranks from each earlier stage.")
    for feed in stage.feeds:
        check_range(Phrase("The first rank"), feed.first, 1, limits.ENTRANTS)
        if feed.last is not None and 0 < feed.last < feed.first:
            raise Refused(
                "Write the better rank first: {first}–{last}.", first=feed.last, last=feed.first
            )
        if feed.last is not None:
            check_range(Phrase("The last rank"), feed.last, feed.first, limits.ENTRANTS)
    if format.in_a_sentence is None and stage.feeds != (Feed(LIST),):
        raise Refused(
            "{format} takes the whole list, so it can only be the first stage.", format=format.title
        )
    earlier = [stages[source - 1].format for source in sources if source]
    if stage.options.carry_over and set(earlier) != {"round_robin"}:
        raise Refused("Results are carried over only from a round robin.")
    is_a_source = bool(takers_of(number, stages))
    if stage.options.consolation == "first_match" and (is_a_source or stage.options.groups):
        raise Refused("Only a last stage without groups can have a consolation. Turn it off.")


def _check_one_at_a_time(stages: Sequence[StageSettings]) -> None:
    before: dict[int, set[int]] = {LIST: set()}
    for number, stage in enumerate(stages, 1):
        before[number] = {n for feed in stage.feeds for n in (feed.stage, *before[feed.stage])}
        format = STAGE_FORMATS[stage.format]
        alike = {n for n in range(1, number) if stages[n - 1].format == stage.format}
        if format.is_one_at_a_time and not alike <= before[number]:
            raise Refused(
                "Two stages cannot play {format} at once. Make them two divisions.",
                format=format.in_a_sentence,
            )


def have_sound_keys(stages: Sequence[StageSettings]) -> bool:
    """Asked of records from outside."""
    keys, sections = [s.key for s in stages], [s.section for s in stages if s.section]
    return (
        all(map(_KEY.fullmatch, keys))
        and len(set(keys)) == len(keys)
        and all(bool(stage.key) == needs_seats(stage) for stage in stages)
        and sections in ([], [Section.MAIN], [Section.LOWER], [Section.MAIN, Section.LOWER])
        and all(_can_have_its_section(stage, stages[0]) for stage in stages if stage.section)
    )


def _can_have_its_section(stage: StageSettings, first: StageSettings) -> bool:
    return (
        (first.format, first.key) == ("round_robin", "")
        and [feed.stage for feed in stage.feeds] == [1]
        and STAGE_FORMATS[stage.format].is_a_bracket
        and (stage.section == Section.MAIN or stage.format == "knockout")
        and (stage.options.groups, stage.options.consolation) == (None, "none")
    )


def needs_seats(stage: StageSettings) -> bool:
    return stage.feeds != (Feed(LIST),) or STAGE_FORMATS[stage.format].needs_seats(stage.options)


def check_takers(number: int, size: int, stages: Sequence[StageSettings]) -> None:
    """Of the list, or of a stage that has so many entrants."""
    source = Phrase("stage {number}", number=number) if number else Phrase("the list")
    taken_to, earlier = 0, 0
    for taker, feed in takers_of(number, stages):
        ranks = feed.ranks(size)
        if not ranks or ranks[-1] > size:
            raise Refused(
                "Stage {number} takes rank {rank} of {source}, which has only {size}. "
                "Take fewer, or add entrants.",
                number=taker,
                rank=feed.last or feed.first,
                source=source,
                size=size,
            )
        if feed.first <= taken_to:
            raise Refused(
                "Stages {first} and {second} both take rank {rank} of {source}. "
                "Give each its own ranks.",
                first=min(earlier, taker),
                second=max(earlier, taker),
                rank=feed.first,
                source=source,
            )
        if number == LIST and feed.first > taken_to + 1:
            break
        taken_to, earlier = ranks[-1], taker
    if number == LIST and taken_to < size:
        raise Refused(
            "Number {seed} of the list plays in no stage. Widen a stage’s ranks.", seed=taken_to + 1
        )


def check_size(stage: StageSettings, size: int) -> None:
    if size < 2:
        raise Refused("A stage needs at least 2 entrants. Take more ranks.")
    with about("groups"):
        if size < 2 * (stage.options.groups or 1):
            raise Refused(
                "Every group needs at least 2 entrants, "
                "so {entrants} entrants make 1 to {most} groups.",
                entrants=size,
                most=size // 2,
            )


def check_drawn(blueprint: Blueprint) -> int:
    """Of one that is drawn. Gives the most matches that it can have."""
    format, outline = blueprint.outline.format, blueprint.outline
    if outline.settings.key:
        format.check_seats(blueprint.record, list(blueprint.sizes.values()))
    else:
        format.check(blueprint.record)
    if format.is_a_bracket and outline.shares:
        _check_cuts(blueprint)
    stage = blueprint.built()
    if outline.came_from and {node.round.group for node in stage.nodes()} != {*blueprint.sizes}:
        raise Refused("They have all met, so no match is left. Do not carry the results over.")
    return stage.match_count()


def _check_cuts(blueprint: Blueprint) -> None:
    """Those who go out of a bracket in one round are level, so they must all go the same way."""
    whole = blueprint._replace(outline=replace(blueprint.outline, shares=())).built()
    shares = blueprint.outline.shares
    cuts = {a.place for a, b in pairwise(shares) if a.to != b.to}
    cuts |= {share.place - 1 for share in shares if share.is_compared}
    for name, size in blueprint.sizes.items():
        nodes = [node for node in whole.nodes() if node.round.group == name]
        ends = sorted(set(lowest_places(without_byes(nodes)).values()))
        for cut in sorted(cuts):
            if 0 < cut < size and cut not in ends:
                raise Refused(
                    "This bracket does not tell {upper} from {lower}. "
                    "From each bracket, a later stage’s ranks can end at {ends}.",
                    upper=ordinal(cut),
                    lower=ordinal(cut + 1),
                    ends=Joined.few(ends, 12),
                )
