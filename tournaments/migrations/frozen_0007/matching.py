"""Deciding which names in the lists of an event are one person."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tournaments.migrations.frozen_0007.record import Entry, EventRecord, Person, Record, parts_of


@dataclass(frozen=True)
class _Mention:
    entry_id: int
    entry: Entry
    index: int  # among the entry's people
    person: Person

    @property
    def has_sure_club(self) -> bool:
        """The one club of "Kim / Park" may be only Kim's, or only Park's."""
        entrant = self.entry.entrant
        has_fewer_clubs = len(parts_of(entrant.club)) < len(parts_of(entrant.name))
        return bool(self.person.club) and (bool(entrant.members) or not has_fewer_clubs)


@dataclass(eq=False)
class _Someone:
    person: Person
    mentions: list[_Mention]

    @property
    def has_sure_club(self) -> bool:
        return any(mention.has_sure_club for mention in self.mentions)


def in_step(event: EventRecord, lists: Mapping[str, Record]) -> EventRecord:
    """Gives an event that has no entries one for each entrant, and their people."""
    in_order = (
        Entry(division, entrant)
        for division, record in lists.items()
        for entrant in sorted(record.entrants.values(), key=lambda entrant: entrant.seed)
    )
    entries = dict(enumerate(in_order, 1))
    mentions = [
        _Mention(id, entry, index, person)
        for id, entry in entries.items()
        for index, person in enumerate(entry.entrant.people)
    ]
    meant = _matched(mentions)

    # People get their ids in the order of the lists, whichever was matched first.
    ids: dict[_Someone, int] = {}
    for mention in mentions:
        id = ids.setdefault(meant[mention], len(ids) + 1)
        entry = entries[mention.entry_id]
        entries[mention.entry_id] = replace(entry, people=(*entry.people, id))
    people = {ids[someone]: someone.person for someone in meant.values()}
    return replace(event, people=people, entries=entries)


def _matched(mentions: list[_Mention]) -> dict[_Mention, _Someone]:
    meant = {}
    by_name: defaultdict[str, list[_Someone]] = defaultdict(list)
    # Sure clubs go first, so that the order of the lists makes no difference to the guesses.
    for mention in sorted(mentions, key=lambda each: not each.has_sure_club):
        namesakes = by_name[_key(mention.person.name)]
        someone = _likeliest(mention, namesakes)
        if someone is None:
            someone = _Someone(mention.person, [])
            namesakes.append(someone)
        if not someone.person.club or (mention.has_sure_club and not someone.has_sure_club):
            someone.person = replace(someone.person, club=mention.person.club)
        someone.mentions.append(mention)
        meant[mention] = someone
    return meant


def _likeliest(mention: _Mention, namesakes: list[_Someone]) -> _Someone | None:
    possible = [
        someone
        for someone in namesakes
        if not any(_are_two_people(mention, other) for other in someone.mentions)
    ]
    for someone in possible:
        if _key(someone.person.club) == _key(mention.person.club):
            return someone
    if mention.has_sure_club:
        possible = [someone for someone in possible if not someone.has_sure_club]
    return possible[0] if len(possible) == 1 else None


def _are_two_people(one: _Mention, other: _Mention) -> bool:
    """Nobody partners themselves, or enters a division twice, except with two partners."""
    if one.entry_id == other.entry_id:
        return True
    if one.entry.division != other.entry.division:
        return False
    names, other_names = (
        {_key(person.name) for person in each.entry.entrant.people} for each in (one, other)
    )
    return len(names) == 1 or len(other_names) == 1 or names == other_names


def _key(text: str) -> str:
    return text.casefold().replace(" ", "")
