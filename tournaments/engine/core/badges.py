"""The small picture before a name. A picture's name is a flag's code or an upload's digest."""

from collections.abc import Iterable
from dataclasses import replace

from tournaments.engine.core.record import Entrant
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.flags import split_flag


def badge_of(entrant: Entrant, details: Details) -> str:
    """Its own picture, or else its flag, or else its club's. Blank if it has none."""
    if own := entrant.badge or entrant.flag:
        return own
    is_of_one_club = details.club_badges and len(entrant.club_keys) == 1
    return details.club_badges.get(entrant.club_key, "") if is_of_one_club else ""


def pictures_shown(entrants: Iterable[Entrant], details: Details) -> set[str]:
    badges = {entrant.badge for entrant in entrants if entrant.badge}
    return {*badges, *details.club_badges.values(), *details.sponsors}


def with_typed_flag(entrant: Entrant) -> Entrant:
    """For a name that has just been typed. A stored name stays as it is."""
    flag, name = split_flag(entrant.name)
    if not flag:
        return entrant
    members = tuple(replace(member, name=split_flag(member.name)[1]) for member in entrant.members)
    return replace(entrant, name=name, members=members, flag=entrant.flag or flag)
