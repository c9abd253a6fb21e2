"""The lines that list a report's teams: 310, or else the older 013."""

import re
from collections.abc import Container
from dataclasses import dataclass

from tournaments.engine.formats.setup import check_entrant_count
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean
from tournaments.files.trf.lines import Report, at_line, decimal_in, number_in

NAME_WIDTH = 32

_RANKS = re.compile(r"(?=.{3}\d) *\d+(?: (?=.{3}\d(?: |$)) *\d+)*")
# Of line 310, from the nickname to the team's rank.
_FIGURES = re.compile(r"(?: .{5} [ \d]{6} [ \d.-]{6} [ \d.]{6} [ \d]{3}  )?")
_ENDS_IN_A_RANK = re.compile(r"\S {2,}\d+ *$")


@dataclass(frozen=True)
class Team:
    line: int
    name: str
    players: tuple[int, ...]  # start ranks, in board order
    nickname: str = ""
    strength: int | None = None
    totals: tuple[float, float] | None = None  # match points and board points
    place: int | None = None


def teams_in(report: Report) -> dict[int, Team]:
    """By number. Lines 013 have none, and are numbered in their order."""
    teams: dict[int, Team] = {}
    listed: set[int] = set()
    for number, line in report.lines("310") or report.lines("013"):
        with at_line(number):
            is_newer = line.startswith("310")
            key = number_in(line[4:7]) if is_newer else len(teams) + 1
            if not key or key in teams:
                raise Refused("The team number {number} is missing or used twice.", number=key)
            teams[key] = _newer(number, line) if is_newer else _older(number, line)
            for rank in teams[key].players:
                report.id_of(rank)
                if rank in listed:
                    raise Refused("Player {rank} is listed twice in the teams.", rank=rank)
                listed.add(rank)
    if not teams:
        raise Refused("This is a team tournament, but no line 310 or 013 lists its teams.")
    check_entrant_count(len(teams))
    return teams


def team_number(text: str, teams: Container[int]) -> int:
    if (number := number_in(text)) not in teams:
        raise Refused("There is no team with the number {number}.", number=number)
    return number


def ranks_in(text: str) -> tuple[int, ...]:
    return tuple(map(number_in, text.split()))


def _older(number: int, line: str) -> Team:
    line = _aligned(line, name_ends=36, players_start=36)
    return Team(number, clean(line[4:36]), tuple(filter(None, ranks_in(line[36:]))))


def _newer(number: int, line: str) -> Team:
    line = _aligned(line, name_ends=40, players_start=73)
    totals = decimal_in(line[54:60]), decimal_in(line[61:67])
    return Team(
        number,
        clean(line[8:40]),
        tuple(filter(None, ranks_in(line[72:]))),
        clean(line[41:46]),
        number_in(line[47:53]) or None,
        totals if line[54:60].strip() and line[61:67].strip() else None,
        number_in(line[68:71]) or None,
    )


def _aligned(line: str, name_ends: int, players_start: int) -> str:
    """Some programs pad a name by its bytes, of which a letter has two or more."""
    line = line.rstrip()
    if line.isascii():
        return line
    wide = sum(not letter.isascii() for letter in line)
    for short in (0, len(line.encode(errors="replace")) - len(line), wide):
        cut = max(name_ends - short, 0)
        padded = line[:cut] + " " * short + line[cut:]
        # Ranks are five columns apart, so they alone would not show a shift by five.
        between = padded[name_ends:players_start]
        is_shifted = _ENDS_IN_A_RANK.search(line[8:cut]) or not _FIGURES.fullmatch(between)
        if _RANKS.fullmatch(padded[players_start:]) and not is_shifted:
            return padded
    return line
