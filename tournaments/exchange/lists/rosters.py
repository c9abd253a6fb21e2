"""In a list of teams: a team's name with its players beside it, or one player a line."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.people import Person, club_key
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant
from tournaments.exchange.lists import prose
from tournaments.exchange.lists.contacts import without_contacts
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.rows import Row
from tournaments.exchange.lists.worksheet import Question, Worksheet

_BETWEEN_PLAYERS = re.compile(r"[,，、/·]")
_AFTER_THE_TEAM = re.compile(r"[:：]| [-–] ")
_IN_BRACKETS = re.compile(r"(?P<team>[^(]+)\((?P<players>.+)\)")
_KOREAN_NAMES = re.compile(r"[가-힣]{3}( [가-힣]{3})+")


def players_in(text: str) -> list[str]:
    if _KOREAN_NAMES.fullmatch(text.strip()):
        return text.split()
    return [name for part in _BETWEEN_PLAYERS.split(text) if (name := part.strip())]


def has_a_roster(text: str) -> bool:
    """As "Hill: Kim, Lee" and "Hill (Kim, Lee)" have, and "Cup: 12/25, 7 pm" has not."""
    _, *after = _AFTER_THE_TEAM.split(text, maxsplit=1)
    found = _IN_BRACKETS.fullmatch(text)
    players = found["players"] if found else "".join(after)
    return len(players_in(players)) > 1 and not prose.is_prose(players)


def read_rosters(sheet: Worksheet, rows: Sequence[Row]) -> None:
    if not sheet.corrections.is_of_teams:
        return
    listed = [(row, row.entrant) for row in rows if row.entrant and not row.line.reason]
    teams = [(row, team) for row, entrant in listed if (team := _in_one_line(row, entrant))]
    if teams and sheet.decide(_question(teams[0][1]), True):
        for row, team in teams:
            row.entrant = team
    if teams:
        return
    by_club: dict[tuple[str, str], list[tuple[Row, Entrant]]] = defaultdict(list)
    for row, entrant in listed:
        by_club[row.division, club_key(entrant.club)].append((row, entrant))
    # "Hill A" and "Hill B" are a club's teams, and not its players.
    are_players = all(e.club and club_key(e.club) not in club_key(e.name) for _, e in listed)
    if not (are_players and len(by_club) > 1 and min(map(len, by_club.values())) > 1):
        return
    squads = [
        (own, _team(own[0][1], own[0][1].club, [entrant.name for _, entrant in own]))
        for own in by_club.values()
    ]
    if sheet.decide(_question(squads[0][1]), True, is_unsure=True):
        for ((first, _), *others), team in squads:
            first.entrant = team
            for row, _ in others:
                sheet.leave_out(row.line, Phrase("on the roster of {team}", team=team.name))


def _in_one_line(row: Row, entrant: Entrant) -> Entrant | None:
    """As in "Hill: Kim, Lee", "Hill (Kim, Lee)", or a table with a column for the team."""
    for cell in (entrant.name, entrant.club):
        name, *after = (part.strip() for part in _AFTER_THE_TEAM.split(cell, maxsplit=1))
        if not (name and after):
            continue
        if "\t" in row.line.typed:
            return _team(entrant, name, players_in(after[0]), entrant.club)
        # The commas between its players may have been taken for columns.
        rest = without_contacts(row.line.typed).partition(name)[2]
        if len(players := players_in(_AFTER_THE_TEAM.sub("", rest, count=1))) > 1:
            return _team(Entrant(name), name, players)
    if (found := _IN_BRACKETS.fullmatch(entrant.name)) and len(players_in(found["players"])) > 1:
        return _team(entrant, found["team"].strip(), players_in(found["players"]), entrant.club)
    # A team's name may hold a separator too, as "Hill/Dale" does.
    in_name, in_club = players_in(entrant.name), players_in(entrant.club)
    if in_club and len(in_name) > len(in_club):
        return _team(entrant, entrant.club, in_name)
    if in_name and len(in_club) > len(in_name):
        return _team(entrant, entrant.name, in_club)
    return None


def _team(entrant: Entrant, name: str, players: Sequence[str], club: str = "") -> Entrant:
    members = tuple(Person(player, club) for player in players)
    return replace(entrant, name=name, club=club, members=members)


def _question(example: Entrant) -> Question:
    players = Joined.few([member.name for member in example.members], 4)
    return Question(
        guess=Guess.ROSTERS,
        if_yes=Phrase(
            "Rosters were read, as in {team}: {players}.", team=example.name, players=players
        ),
        say_no=Phrase("They are not rosters"),
        if_no=Phrase("No rosters were read."),
        say_yes=Phrase("Read rosters"),
    )
