"""Teams that are listed one player a line."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.core.people import Person, club_key, clubs_of, names_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import PAIR
from tournaments.files.lists.corrections import Guess
from tournaments.files.lists.worksheet import Row, Worksheet

ON_A_ROSTER = Phrase("on the roster of a team above")


def gather_rosters(sheet: Worksheet, rows: Sequence[Row]) -> None:
    """The lines of one team become its first line."""
    listed = [(row, row.entrant) for row in rows if row.entrant and not row.line.reason]
    doubt = Phrase("Each line was read as a player, with their team.")
    if (
        sheet.purpose.is_of_teams
        and _are_players(listed)
        and sheet.decide(Guess.ROSTERS, True, doubt)
    ):
        listed = [(row, Entrant(each.club, members=(Person(each.name),))) for row, each in listed]
    firsts: dict[tuple[str, str], Row] = {}
    for row, team in (
        (row, each) for row, each in listed if each.members and PAIR not in each.name
    ):
        first = firsts.setdefault((row.division, club_key(team.name)), row)
        if first is row or first.entrant is None:
            row.entrant = team
        else:
            first.entrant = replace(first.entrant, members=first.entrant.members + team.members)
            sheet.leave_out(row.line, ON_A_ROSTER)
    for row in firsts.values():  # a pair that has only a number is known by its two names
        if (pair := row.entrant) and len(pair.members) == 2 and pair.name.rstrip("조").isdigit():
            row.entrant = replace(pair, name=names_of(pair.members), club=clubs_of(pair.members))


def _are_players(listed: list[tuple[Row, Entrant]]) -> bool:
    """A name that holds its club's, as "Hill A" does, is a team's and not a player's."""
    clubs = Counter((row.division, club_key(entrant.club)) for row, entrant in listed)
    are_teams = any(e.members or club_key(e.club) in club_key(e.name) for _, e in listed)
    return not are_teams and len(clubs) > 1 and min(clubs.values()) > 1
