"""The one check that keeps phone numbers and e-mail addresses out of what becomes public.

Those that are stored already pass, so that their tournament can still be played and corrected.
"""

from collections.abc import Iterable, Iterator

from tournaments.engine.core.record import Entrant, Lineup
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.errors import Refused
from tournaments.files.lists.private import contacts_in


def refuse_contacts(texts: Iterable[str], stored: Iterable[str] = ()) -> None:
    """`stored` is read only if there is a contact to look for."""
    found = {contact: text for text in texts for contact in contacts_in(text)}
    if not found:
        return
    known = {contact for text in stored for contact in contacts_in(text)}
    for contact, text in found.items():
        if contact not in known:
            raise Refused(
                "Leave out phone numbers and e-mail addresses: “{text}”. "
                "Names, clubs, labels and rosters become public.",
                text=text,
            )


def refuse_new_contacts(patch: Patch, stored: Iterable[str] = ()) -> None:
    entrants = [*patch.entrants.values(), *(e.entrant for e in patch.entries.values() if e)]
    people = [text for each in patch.people.values() if each for text in (each.name, each.club)]
    refuse_contacts([*public_texts(entrants, patch.lineups.values()), *people], stored)


def public_texts(
    entrants: Iterable[Entrant | None], lineups: Iterable[Lineup | None] = ()
) -> Iterator[str]:
    """None is what a patch holds for one that it removes."""
    for entrant in filter(None, entrants):
        yield from (entrant.name, entrant.club, *entrant.labels)
        for member in entrant.members:
            yield from (member.name, member.club)
    for lineup in filter(None, lineups):
        for names in lineup.values():
            yield from names
