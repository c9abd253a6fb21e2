"""What a correction in a confirmed group does to the qualifiers: as little as it can."""

from collections.abc import Sequence
from itertools import combinations

from tournaments.engine.core.graph import Wildcard
from tournaments.engine.core.record import Record
from tournaments.engine.stages.groups import finals
from tournaments.engine.stages.groups.confirming import places_by_table, wildcards_by_table
from tournaments.engine.stages.groups.playoff_seeds import seeded
from tournaments.engine.stages.groups.qualifying import QualifyingGroups
from tournaments.engine.stages.groups.seating import Seating
from tournaments.engine.standings.rulings import rulings_of


def requalified(before: QualifyingGroups, after: QualifyingGroups) -> Record | None:
    """The record with its qualifiers brought in line with the tables that this change altered.

    While a group is unfinished or has a tie that counts, its qualifiers stand.
    """
    altered = [name for name in after.names if _is_altered(before, after, name)]
    if not altered:
        return None
    seating = Seating(after.record)
    for name in altered:
        if not after.obstacle(name) and _levels(before, name) != _levels(after, name):
            _follow_the_group(seating, before, after, name)
    best = after.best_next_placed() if after.are_all_confirmed else None
    if best is not None:
        _follow_the_next_placed(seating, before, after, best)
    record = _seeded_again(before, after, seating.record())
    return record if record != after.record else None


def in_doubt(groups: QualifyingGroups) -> list[int]:
    """The qualifiers whose slots hang on a tie, or on a group match that has lost its result."""
    doubtful: set[int] = set()
    for name in groups.names:
        if not groups.groups[name].is_confirmed:
            continue
        if not groups.tables[name].is_finished:
            doubtful.update(groups.groups[name].members)
        else:
            doubtful.update(entrant for tie in groups.deciding_ties(name) for entrant in tie)
    doubtful.update(groups.tie_across_groups() or ())
    if groups.across_groups is None:
        doubtful.update(e for e, place in groups.through.items() if isinstance(place, Wildcard))
    return sorted(doubtful & groups.through.keys())


def left_in_doubt(before: QualifyingGroups, after: QualifyingGroups) -> list[int]:
    """Those in doubt after a change, if it has altered a confirmed group."""
    is_altered = any(_is_altered(before, after, name) for name in after.names)
    return in_doubt(after) if is_altered else []


def _seeded_again(before: QualifyingGroups, after: QualifyingGroups, record: Record) -> Record:
    """A play-off's seeds follow the tables, if this change has put them in another order."""

    def is_settled(groups: QualifyingGroups) -> bool:
        return groups.are_all_confirmed and not any(map(groups.obstacle, groups.names))

    if not (finals.compares_groups(record) and before.are_all_confirmed and is_settled(after)):
        return record
    slots = seeded(after, record)
    if is_settled(before) and seeded(before, before.record) == slots:
        return record
    return record.with_piece(finals.MAIN, slots)


def _is_altered(before: QualifyingGroups, after: QualifyingGroups, name: str) -> bool:
    """Whether it was confirmed and still is, and anything that ranks it has changed."""
    old, new = before.groups.get(name), after.groups[name]
    if old is None or not (old.is_confirmed and new.is_confirmed):
        return False

    def basis(groups: QualifyingGroups) -> object:
        matches = groups.matches_by_group[name]
        results = [each.result for match in matches for each in (match, *match.rubbers)]
        return results, groups.groups[name].voided, groups.rules, rulings_of(groups.record)

    return basis(before) != basis(after)


def _levels(groups: QualifyingGroups, name: str) -> list[set[int]]:
    """An unfinished group ranks nobody yet."""
    if not groups.tables[name].is_finished:
        return [set(groups.groups[name].members)]
    return [set(level) for level in groups.levels(name)]


def _follow_the_group(
    seating: Seating, before: QualifyingGroups, after: QualifyingGroups, name: str
) -> None:
    wanted = places_by_table(after, name)
    seating.fill_gaps(wanted)
    was, now = _ranks(_levels(before, name)), _ranks(_levels(after, name))
    for places in _zones(after, list(wanted)):
        stayers = seating.admit(places, [wanted[place] for place in places])
        # After an earlier replacement the slots need not be in rank order. That is left alone.
        if any(now[b] < now[a] and was[b] >= was[a] for a, b in combinations(stayers, 2)):
            seating.reorder(stayers, sorted(stayers, key=now.__getitem__))


def _ranks(levels: Sequence[set[int]]) -> dict[int, int]:
    return {entrant: rank for rank, level in enumerate(levels) for entrant in level}


def _zones(groups: QualifyingGroups, places: list[str]) -> list[list[str]]:
    """A group's places by what they lead to: the knockout, a chance of it, and the rest."""
    through, left = places[: groups.next_place - 1], places[groups.next_place - 1 :]
    return [through, left[:1], left[1:]] if groups.best else [through, left]


def _follow_the_next_placed(
    seating: Seating, before: QualifyingGroups, after: QualifyingGroups, best: list[int]
) -> None:
    were_best = before.best_next_placed()
    if were_best is not None and set(were_best) == set(best):
        return
    wanted = wildcards_by_table(after, best, finals.main_slots(after.record))
    if not wanted.keys() <= seating.holders.keys():
        seating.holders |= wanted
        return
    if were_best is not None:
        # A replacement can leave the slots at odds with the table. This change is not the cause.
        holders = [e for e, place in before.through.items() if isinstance(place, Wildcard)]
        best = [e for e in best if e in holders or e not in were_best]
        best += [e for e in holders if e not in were_best and e in after.next_placed]
    seating.admit_wildcards(best)
