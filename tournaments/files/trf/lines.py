"""A report's lines as plain values, read as leniently as real files need."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from tournaments.engine import limits
from tournaments.engine.core.fide_details import FideDetails
from tournaments.engine.formats.setup import check_entrant_count
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean

_CELL = re.compile(r"([ \d]{4}) ([wb\- ]) ([10=wdl+\-ufhz ])  ", re.IGNORECASE | re.ASCII)
_UNRATED = str.maketrans("1=0", "WDL")
_POINTS = re.compile(r" *\d+[.,]\d")
_OTHER_CODE = r"[0-9]{3}|[A-Z]{3}|###"  # three letters are a federation's, or a program's own
# As a report has after it was copied from a web page or an e-mail.
_OTHER_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")


@dataclass(frozen=True)
class Cell:
    opponent: int = 0
    colour: str = "-"
    result: str = " "

    @property
    def unrated(self) -> "Cell":
        return replace(self, result=self.result.translate(_UNRATED))


@dataclass(frozen=True)
class Player:
    line: int
    name: str
    rating: int | None
    fide_details: FideDetails
    place: int | None
    cells: list[Cell]
    points: float | None = None

    def cell(self, round: int) -> Cell:
        return self.cells[round - 1] if round <= len(self.cells) else Cell()


@dataclass
class Report:
    players: dict[int, Player] = field(default_factory=dict)  # by start rank
    others: list[tuple[int, str, str]] = field(default_factory=list)  # number, code, whole line

    def lines(self, *codes: str) -> list[tuple[int, str]]:
        return [(number, line) for number, code, line in self.others if code in codes]

    @cached_property
    def ids(self) -> dict[int, int]:
        """By start rank. Start ranks may have gaps, and ids do not."""
        return {rank: id for id, rank in enumerate(sorted(self.players), 1)}

    @cached_property
    def players_by_id(self) -> dict[int, Player]:
        return {id: self.players[rank] for rank, id in self.ids.items()}

    @property
    def is_of_teams(self) -> bool:
        is_called_so = self.header("092").lower().startswith("team")
        return (
            bool(self.lines("013", "310")) or is_called_so or "TEAM" in self.header("192").upper()
        )

    def id_of(self, rank: int) -> int:
        if rank not in self.ids:
            raise Refused("There is no player with start rank {rank}.", rank=rank)
        return self.ids[rank]

    def listed(self, text: str) -> tuple[int, ...]:
        """The ids of the players whose start ranks these are."""
        return tuple(self.id_of(rank) for rank in map(number_in, text.split()) if rank)

    def header(self, *codes: str) -> str:
        return next((clean(line[4:]) for _, line in self.lines(*codes)), "")


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise Refused("Line {line}: {problem}", line=number, problem=error.phrase) from None


def number_in(text: str) -> int:
    if not re.fullmatch(r"[0-9]{0,6}", text := text.strip()):
        raise Refused("“{text}” is not a whole number.", text=clean(text)[:20])
    return int(text or 0)


def decimal_in(text: str) -> float:
    if not re.fullmatch(r"\s*([-+]?\d+(\.\d*)?)?\s*", text, re.ASCII):
        raise Refused("“{text}” is not a number.", text=clean(text))
    return float(text.strip() or 0)


def parse(text: str) -> Report:
    report = Report()
    text = _OTHER_SPACES.sub(" ", text.lstrip("\ufeff"))
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        code = line[:3].upper()
        with at_line(number):
            if "\ufffd" in line:
                raise Refused("It has a damaged character. Save the file as UTF-8.")
            if code == "001":
                rank = number_in(line[4:8])
                if not rank or rank in report.players:
                    raise Refused("The start rank {rank} is missing or used twice.", rank=rank)
                report.players[rank] = _player(number, _aligned(line))
            elif re.fullmatch(_OTHER_CODE, code) and line[4:].strip():
                report.others.append((number, code, line))
    if not report.players:
        raise Refused("This is neither a Daejin backup nor a TRF file with players.")
    if not report.is_of_teams:
        check_entrant_count(len(report.players))
    return report


def _aligned(line: str) -> str:
    """Some programs pad a name to 33 bytes rather than 33 characters."""
    if line.isascii() or _POINTS.fullmatch(line[80:84]):
        return line
    for short in range(1, 25):
        if _POINTS.fullmatch(line[80 - short : 84 - short]):
            return line[: 47 - short] + " " * short + line[47 - short :]
    return line


def _player(number: int, line: str) -> Player:
    texts = [
        clean(line[start:end]) for start, end in ((9, 10), (10, 13), (53, 56), (57, 68), (69, 79))
    ]
    games = line.rstrip()[91:]
    if len(games) > 10 * limits.ROUNDS:
        raise Refused("The limit is {limit} rounds.", limit=limits.ROUNDS)
    cells = [
        _cell(games[start : start + 10], start // 10 + 1) for start in range(0, len(games), 10)
    ]
    name, rating = clean(line[14:47]), number_in(line[48:52]) or None
    place = re.fullmatch(r" *([1-9][0-9]*) *", line[85:89])
    points = float(line[80:84].replace(",", ".")) if _POINTS.fullmatch(line[80:84]) else None
    return Player(
        number, name, rating, FideDetails(*texts), int(place[1]) if place else None, cells, points
    )


def _cell(text: str, round: int) -> Cell:
    if text.strip().upper() in ("U", "F", "H", "Z", "-", "+"):
        return Cell(result=text.strip().upper())
    if not (found := _CELL.fullmatch(text.ljust(10))):
        raise Refused(
            "Round {round} reads “{text}”, which is not an opponent, a colour and a result.",
            round=round,
            text=clean(text),
        )
    return Cell(number_in(found[1]), found[2].lower().replace(" ", "-"), found[3].upper())
