"""The organiser's decisions on who goes through: confirming, and replacing a withdrawal."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.core.graph import GroupPlace, Section, Source, Wildcard
from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.stages.groups import exchanges, finals, placement, playoff_seeds
from tournaments.engine.stages.groups.pieces import QualifierSlots, group_key
from tournaments.engine.stages.groups.qualifying import QualifyingGroups


def qualifying_groups(state: State) -> QualifyingGroups:
    groups = state.stage(QualifyingGroups)
    if groups is None:
        raise Conflict("This format goes on by itself, and has no next stage to start.")
    return groups


def why_not_confirm(groups: QualifyingGroups, name: str | None) -> Phrase | None:
    """Of one group or, without a name, of all."""
    wanted = [name] if name else groups.names
    for obstacle in filter(None, map(groups.obstacle, wanted)):
        return obstacle
    if _completes(groups, wanted) and (tie := groups.tie_across_groups()):
        return Phrase(
            "{names} are level for the last place in the knockout. Settle that first.",
            names=groups.record.names(tie),
        )
    if all(groups.groups[each].is_confirmed for each in wanted):
        return Phrase("The qualifiers are already placed.")
    return None


def _completes(groups: QualifyingGroups, wanted: Sequence[str]) -> bool:
    return all(name in wanted or groups.groups[name].is_confirmed for name in groups.names)


def confirm(groups: QualifyingGroups, name: str | None) -> Record:
    """Store who holds each place of one group or, without a name, of all."""
    if name is not None and name not in groups.names:
        raise NotFound("This tournament has no group “{name}”.", name=clean(name)[:20])
    if reason := why_not_confirm(groups, name):
        raise Conflict("{reason}", reason=reason)
    record, wanted = groups.record, [name] if name else groups.names
    qualifiers = dict(record.qualifiers)
    for each in wanted:
        group = groups.groups[each]
        if not group.is_confirmed:
            confirmed = replace(group, is_confirmed=True, passed_over=groups.passed_over(each))
            record = record.with_piece(group_key(each), confirmed)
            qualifiers |= places_by_table(groups, each)
    if _completes(groups, wanted) and (best := groups.best_next_placed()) is not None:
        bracket = exchanges.made(
            record.drawn(finals.MAIN, QualifierSlots), winners_to_exchange(groups, best)
        )
        record = record.with_piece(finals.MAIN, bracket)
        qualifiers |= wildcards_by_table(groups, best, bracket.sources)
    record = replace(record, qualifiers=qualifiers)
    if _completes(groups, wanted) and finals.awaits_seeding(groups.record):
        return record.with_piece(finals.MAIN, playoff_seeds.seeded(groups, record))
    return record


def places_by_table(groups: QualifyingGroups, name: str) -> dict[str, int]:
    places = {}
    for place, entrant in enumerate(groups.order(name), 1):
        is_left_empty = place < groups.next_place and entrant in groups.passed_over(name)
        places[GroupPlace(name, place).key] = NO_ONE if is_left_empty else entrant
    return places


def wildcards_by_table(
    groups: QualifyingGroups, best: Sequence[int], main: Sequence[Source]
) -> dict[str, int]:
    """The best of the next-placed go to the main bracket, and the others to the lower one."""
    others = [entrant for entrant in groups.next_placed if entrant not in best]
    in_the_lower = _away_from_group_mates(groups, others, finals.lower_slots(groups.record))
    if finals.is_by_rank(groups.record.options):
        wildcards = [source.key for source in main if isinstance(source, Wildcard)]
        return (
            dict.fromkeys(wildcards, NO_ONE)
            | dict(zip(wildcards, best, strict=False))
            | in_the_lower
        )
    return _away_from_group_mates(groups, best, main) | in_the_lower


def _away_from_group_mates(
    groups: QualifyingGroups, entrants: Sequence[int], bracket: Sequence[Source]
) -> dict[str, int]:
    wildcards = {slot: s.key for slot, s in enumerate(bracket) if isinstance(s, Wildcard)}
    of_group = {name: e for e, name in groups.next_placed.items() if e in entrants}
    # Withdrawals can leave too few for the slots. The last slots then stay empty.
    slots = list(wildcards)[: len(of_group)]
    names = placement.apart(list(of_group), slots, dict(enumerate(bracket)))
    filled = {wildcards[slot]: of_group[name] for slot, name in zip(slots, names, strict=True)}
    return dict.fromkeys(wildcards.values(), NO_ONE) | filled


def winners_to_exchange(groups: QualifyingGroups, best: Sequence[int]) -> Sequence[tuple[str, str]]:
    if groups.next_place != 2 or finals.is_by_rank(groups.record.options):
        return ()
    record = groups.record
    begun = {
        entrant
        for key, result in record.results.items()
        if key.startswith(Section.MAIN)
        for entrant in result.sides
    }
    settled = [name for name in groups.names if begun.intersection(groups.groups[name].members)]
    seconds = [groups.next_placed[entrant] for entrant in best]
    return exchanges.needed(finals.main_slots(record), seconds, settled)
