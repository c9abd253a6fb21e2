"""What a correction in a confirmed group does to the qualifiers: as little as it can."""

from collections.abc import Sequence
from itertools import combinations, groupby

from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.qualifying import playoff_seeds
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.confirming import places_by_table, wildcards_to_fill
from tournaments.engine.qualifying.qualifying import Qualifying
from tournaments.engine.qualifying.seating import Seating
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.standings.rulings import rulings_of


def requalified(before: Qualifying, after: Qualifying) -> Record:
    """The record with its qualifiers brought in line with the groups that this change altered.

    While a group is unfinished or has a tie that counts, its qualifiers stand.
    """
    altered = _altered(before, after)
    if not altered:
        return after.record
    seating = Seating(after, after.record)
    _follow_the_members(seating, after)
    for name in altered:
        if not after.obstacle(name) and _levels(before, name) != _levels(after, name):
            _follow_the_group(seating, before, after, name)
    for comparison in after.comparisons if after.are_all_confirmed else ():
        _follow_the_comparison(seating, Comparison(before, comparison.place), comparison)
    return _seeded_again(before, after, seating.record())


def in_doubt(of: Qualifying) -> list[int]:
    """The qualifiers whose slots hang on a tie, or on a match that has lost its result."""
    if not of.through:
        return []
    doubtful = {entrant for tie in of.ties_across_groups() for entrant in tie}
    for name, group in of.groups.items():
        if group.is_confirmed and of.stage.has_ended(name):
            doubtful.update(entrant for tie in of.deciding_ties(name) for entrant in tie)
        elif group.is_confirmed:
            doubtful.update(group.members)
    unknown = [comparison.place for comparison in of.comparisons if comparison.table is None]
    doubtful.update(entrant for entrant, seat in of.through.items() if seat.place in unknown)
    return sorted(doubtful & of.through.keys())


def left_in_doubt(before: Qualifying, after: Qualifying) -> list[int]:
    """Those in doubt after a change, if it has altered a confirmed group."""
    return in_doubt(after) if _altered(before, after) else []


def _seeded_again(before: Qualifying, after: Qualifying, record: Record) -> Record:
    """A play-off's seeds follow the tables, if this change has put them in another order."""

    def is_settled(of: Qualifying) -> bool:
        return of.are_all_confirmed and not any(map(of.obstacle, of.groups))

    for taker in playoff_seeds.seeded_by_results(after):
        if not (before.are_all_confirmed and is_settled(after)):
            break
        seats = playoff_seeds.seeded(after, taker, record)
        old = before.stages[taker.number - 1]
        if not is_settled(before) or playoff_seeds.seeded(before, old, before.record) != seats:
            record = record.with_piece(playoff_seeds.seats_key(taker), seats)
    return record


def _altered(before: Qualifying, after: Qualifying) -> list[str | None]:
    """The groups that were confirmed and still are, and whose results or rules have changed."""
    if after.stage.is_unchanged_from(before.stage):
        return []

    def basis(stage: Stage, name: str | None) -> object:
        matches = stage.counted[name] if isinstance(stage, Groups) else stage.matches_by_group[name]
        results = [each.result for match in matches for each in (match, *match.rubbers)]
        group, record = stage.groups[name], stage.record
        adjustments = [record.entrants[member].adjustments for member in group.members]
        return results, adjustments, group.members, group.voided, record.options, rulings_of(record)

    was_confirmed = {name for name, group in before.groups.items() if group.is_confirmed}
    return [
        name
        for name, group in after.groups.items()
        if group.is_confirmed and name in was_confirmed
        if basis(before.stage, name) != basis(after.stage, name)
    ]


def _levels(of: Qualifying, name: str | None) -> list[set[int]]:
    """An unfinished group ranks nobody yet."""
    if not of.stage.has_ended(name):
        return [set(of.groups[name].members)]
    return [set(level) for level in of.levels(name)]


def _follow_the_members(seating: Seating, of: Qualifying) -> None:
    """Whoever has taken another's seat in a confirmed group holds their place in it too."""
    leavers: list[int] = []
    newcomers: list[int] = []
    for name, group in of.groups.items():
        places = [of.place(name, n + 1).key for n in range(of.stage.sizes[name])]
        held = [seating.holders.get(place, NO_ONE) for place in places]
        gone = [holder for holder in held if holder not in (NO_ONE, *group.members)]
        come = [member for member in group.members if member not in (*held, *group.passed_over)]
        leavers += gone
        newcomers += [*come, *[NO_ONE] * len(gone)][: len(gone)]
    seating.reorder(leavers, newcomers)


def _follow_the_group(
    seating: Seating, before: Qualifying, after: Qualifying, name: str | None
) -> None:
    wanted = places_by_table(after, name)
    seating.fill_gaps(wanted)
    was, now = _ranks(_levels(before, name)), _ranks(_levels(after, name))
    for _, zone in groupby(enumerate(wanted, 1), key=lambda each: after.ways[each[0]]):
        places = [place for _, place in zone]
        stayers = seating.admit(places, [wanted[place] for place in places])
        # After an earlier replacement the slots need not be in rank order. That is left alone.
        if any(
            now[b] < now[a] and was.get(b, 0) >= was.get(a, 0) for a, b in combinations(stayers, 2)
        ):
            seating.reorder(stayers, sorted(stayers, key=now.__getitem__))


def _ranks(levels: Sequence[set[int]]) -> dict[int, int]:
    return {entrant: rank for rank, level in enumerate(levels) for entrant in level}


def _follow_the_comparison(seating: Seating, before: Comparison, after: Comparison) -> None:
    if after.shared_out is None:
        return
    seating.fill_wildcards(after.place, wildcards_to_fill(after, seating.record()))
    settled: set[int] = set()
    for share, wanted in after.shared_out.items():
        wildcards = after.wildcards(share)
        were = (before.shared_out or {}).get(share)
        if were is None or set(were) != set(wanted):
            if were is not None:
                # A replacement can leave the slots at odds with the table. This is not the cause.
                holders = [e for e, seat in before.of.seated.items() if seat in wildcards]
                wanted = [e for e in wanted if e in holders or e not in were]
                wanted += [e for e in holders if e not in were and e in after.placed]
            seating.admit_wildcards(wildcards, [e for e in wanted if e not in settled])
        settled.update(seating.holders[wildcard.key] for wildcard in wildcards)
