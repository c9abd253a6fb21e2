"""A court is known by its name, wherever it stands in the list."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined
from tournaments.engine.language.text import clean
from tournaments.engine.scheduling.timing import Plan

_ONE_NUMBER = re.compile(r"\D*?([0-9]{1,4})\D*")


def courts_named(courts: Sequence[str], wanted: Iterable[str | int]) -> tuple[int, ...]:
    """The numbers of some of these courts, each given by its name or its number."""

    def number_of(court: str | int) -> int:
        if isinstance(court, int):
            return court
        if clean(court) in courts and clean(court):
            return courts.index(clean(court)) + 1
        # "2" and "Court 2" are one court, also once court 1 has closed.
        figure = _figure_in(clean(court))
        alike = [n for n, name in enumerate(courts, 1) if _figure_in(name or str(n)) == figure]
        if figure and len(alike) == 1 and (court.isdecimal() or not courts[alike[0] - 1]):
            return alike[0]
        if court.isdecimal() and len(court) < 5 and not any(map(_figure_in, courts)):
            return int(court)
        raise Refused("There is no court “{name}”.", name=clean(court)[:20])

    return tuple(dict.fromkeys(map(number_of, wanted)))


def _figure_in(name: str) -> int | None:
    found = _ONE_NUMBER.fullmatch(name)
    return int(found[1]) if found else None


def following_on(old: Plan | None, new: Plan) -> Plan:
    """`new`, in which each court has the id that it had, and those that have gone are closed."""
    if old is None:
        return new
    was = _recognised(old, new.courts)
    closed = [number for number in range(1, len(old.ids) + 1) if number not in was.values()]
    spare = iter(range(max(old.ids) + 1, max(old.ids) + 1 + len(new.courts)))
    ids = [old.id_of(was[n]) if n in was else next(spare) for n in range(1, len(new.courts) + 1)]
    ids += map(old.id_of, closed)
    # A closed court without a name is called by its id, since it has lost its place in the list.
    names = [old.name_of(n) or ("" if old.figure_of(n) == old.id_of(n) else str(n)) for n in closed]
    is_plain = ids == list(range(1, len(ids) + 1))
    return replace(new, court_ids=() if is_plain else tuple(ids), closed_courts=tuple(names))


def with_the_limits_of(old: Plan, new: Plan) -> Plan:
    """And its absences. A limit loses those of its courts that close, but not the last."""
    now = {was: number for number, was in _recognised(old, list(map(clean, new.courts))).items()}
    limits = []
    for limit in old.limits:
        courts = tuple(now[court] for court in limit.courts if court in now)
        if limit.courts and not courts:
            raise Refused(
                "A limit keeps some matches to {courts}, which this would close. "
                "Change that limit first.",
                courts=Joined.few(list(map(old.court_name, limit.courts)), 8),
            )
        limits.append(replace(limit, courts=courts))
    return replace(new, limits=tuple(limits), absences=old.absences)


def _recognised(old: Plan, courts: Sequence[str]) -> dict[int, int]:
    """By a court's new number, its old one."""
    before = {n: old.name_of(n) or str(old.figure_of(n)) for n in range(1, len(old.ids) + 1)}
    now = {number: name or str(number) for number, name in enumerate(courts, 1)}
    was = {}
    for known_by in (str.casefold, _figure_in):
        unclaimed = {known_by(name): number for number, name in reversed(before.items())}
        for number, name in list(now.items()):
            if known_by(name) and (found := unclaimed.pop(known_by(name), None)):
                was[number] = found
                del now[number], before[found]
    # A new name in the place of one that has gone renames it, unless both are numbered.
    for number, name in now.items():
        is_replaced = number in before and number <= len(old.courts)
        if is_replaced and not (_figure_in(name) and _figure_in(before[number])):
            was[number] = number
    return was
