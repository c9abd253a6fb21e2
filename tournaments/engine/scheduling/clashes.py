"""Limits that cannot all hold, in words that name them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.division_rules import Away
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.match_limits import Limit, combined
from tournaments.engine.scheduling.slots import Slot
from tournaments.engine.scheduling.timetable import Timetable


def scope_in_words(limit: Limit, division: str) -> Phrase:
    """`division` is the name of the limit's own, if it has one."""
    parts: list[object] = [division] if division else []
    if limit.stage:
        parts.append(Phrase("Stage {number}", number=limit.stage))
    if limit.round == -1:
        parts.append(Phrase("Last round"))
    elif limit.round and limit.round < 0:
        parts.append(Phrase("Round {number} from the end", number=-limit.round))
    elif limit.round:
        parts.append(Phrase("Round {number}", number=limit.round))
    return Joined(parts, " · ") if parts else Phrase("Every match")


def limit_in_words(table: Timetable, limit: Limit, division: str | None = None) -> Phrase:
    if division is None:
        names = (each.short_name for each in table.divisions if each.key == limit.division)
        division = next(names, "")
    terms: list[Phrase] = list(map(table.plan.court_name, limit.courts))
    if minutes := limit.match_minutes:
        terms.append(Counted("{count} minute a match", "{count} minutes a match", minutes))
    if limit.not_before:
        terms.append(Phrase("not before {time}", time=table.clock(limit.not_before)))
    return Joined([scope_in_words(limit, division), Joined(terms)], ": ")


def absence_in_words(
    table: Timetable, name: str, start: datetime | None, end: datetime | None
) -> Phrase:
    if start and end:
        times = {"start": table.clock(start), "end": table.clock(end)}
        return Phrase("{name} is unavailable from {start} to {end}", name=name, **times)
    if start:
        return Phrase("{name} is unavailable from {start}", name=name, start=table.clock(start))
    if end:
        return Phrase("{name} is unavailable until {end}", name=name, end=table.clock(end))
    return Phrase("{name} is unavailable", name=name)


def away_in_words(table: Timetable, division: ScheduledDivision, away: Away) -> Phrase:
    name = away.person or division.state.shown[away.entrant].name
    return absence_in_words(table, name, away.absence.starts_at, away.absence.ends_at)


def _quoted(phrases: Iterable[Phrase]) -> Phrase:
    different = {str(phrase): Phrase("“{change}”", change=phrase) for phrase in phrases}
    return Joined.few(list(different.values()), 6)


def among_limits(table: Timetable, known: Sequence[Limit]) -> Iterator[Phrase]:
    """Also any limit that is not among the `known`, and names a round that there is not."""
    for division, own in zip(table.divisions, table.jobs.by_division, strict=True):
        limits, in_use = own.setting.rules.limits, set()
        for place in own.rounds.all if limits else ():
            applying = own.rounds.limits_on(place, limits)
            in_use.update(applying)
            if clashing := combined(applying).clashing:
                named = _quoted(limit_in_words(table, limit) for limit in clashing)
                yield Phrase("These limits cannot all hold: {limits}.", limits=named)
        for limit in table.plan.limits:
            is_its_own = limit.division == division.key or not division.short_name
            if is_its_own and limit not in in_use and limit not in known:
                named = _quoted([limit_in_words(table, limit)])
                yield Phrase("No match comes under the limit {limit}.", limit=named)


def _limits_on(table: Timetable, id: MatchId) -> list[Limit]:
    own = table.jobs.by_division[id[0]]
    place = own.rounds.place_of(table.match(id).round)
    return own.rounds.limits_on(place, own.setting.rules.limits)


def absences_in(table: Timetable, id: MatchId) -> list[Away]:
    return table.jobs.by_division[id[0]].absences_in(table.match(id))


def against(table: Timetable, id: MatchId, slot: Slot) -> list[Phrase]:
    """The limits that do not allow a match this slot."""
    job, said = table.jobs.of(id), []
    is_off_its_courts = job.courts and slot.court not in job.courts
    for limit in _limits_on(table, id):
        is_early = limit.not_before and table.plan.moment_of(slot.start) < limit.not_before
        if is_early or (is_off_its_courts and limit.courts and slot.court not in limit.courts):
            said.append(limit_in_words(table, limit))
    return said + [
        away_in_words(table, table.divisions[id[0]], away)
        for away in absences_in(table, id)
        if away.span[0] < slot.end and slot.start < away.span[1]
    ]


def with_limits(table: Timetable, id: MatchId, slot: Slot) -> Phrase | None:
    if not (limits := against(table, id, slot)):
        return None
    assert slot.court
    return Phrase(
        "Match {number} on {court} at {time} goes against {limits}.",
        number=table.number(id),
        court=table.plan.court_name(slot.court),
        time=table.clock(table.plan.moment_of(slot.start)),
        limits=_quoted(limits),
    )


def with_fixed(
    table: Timetable, id: MatchId, slot: Slot, fixed: Mapping[int, Slot]
) -> Phrase | None:
    """`fixed` are the slots of the matches that cannot give way, by their jobs."""
    jobs, rest, number = table.jobs, table.terms.rest, table.number(id)
    for index, taken in fixed.items():
        gap = max(slot.start - taken.end, taken.start - slot.end)
        if gap < 0 and taken.court == slot.court:
            other = table.number(jobs.ids[index])
            return Phrase(
                "Match {number} would share its court with match {other}.",
                number=number,
                other=other,
            )
        if gap < rest and jobs.of(id).needs & jobs.all[index].occupies:
            other = table.number(jobs.ids[index])
            return Phrase(
                "Match {number} is too close to match {other}, which has one of its players.",
                number=number,
                other=other,
            )
    return None


def too_early(table: Timetable, id: MatchId, feeders: Iterable[MatchId]) -> Phrase:
    said = Phrase(
        "Match {number} would start before the matches that feed it "
        "have ended and their players have rested.",
        number=table.number(id),
    )
    if not (limits := _bearing_on(table, feeders)):
        return said
    return Joined([said, Phrase("They are held to {limits}.", limits=_quoted(limits))], " ")


def no_room(table: Timetable, id: MatchId, feeders: Iterable[MatchId]) -> Phrase:
    limits = _bearing_on(table, [id, *feeders]) or _bearing_on(table, table.jobs.ids.values())
    return Phrase(
        "Match {number} finds no time under these limits: {limits}.",
        number=table.number(id),
        limits=_quoted(limits),
    )


def _bearing_on(table: Timetable, matches: Iterable[MatchId]) -> list[Phrase]:
    said = []
    for id in matches:
        said += [limit_in_words(table, limit) for limit in _limits_on(table, id)]
        said += [away_in_words(table, table.divisions[id[0]], a) for a in absences_in(table, id)]
    return said
