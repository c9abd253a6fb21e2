"""The one reader of entrant lists: rows of cells in, entrants in order out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.engine import limits
from tournaments.engine.errors import Refused
from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.record import Entrant
from tournaments.engine.setup import check_entrant_count, checked_entrant, is_bye
from tournaments.exchange import pasted
from tournaments.exchange.columns import NUMBER, Role
from tournaments.exchange.list_sheet import Sheet, sheet_of_text

_TOTAL = re.compile(
    r"(?:(?:grand )?total|합 ?계|총 ?계|총원|(?:총|계)(?= ?\d))[ :]*(?:\d+ ?[명팀]?)?",
    re.IGNORECASE,
)
_HANGUL = re.compile("[가-힣]+")


@dataclass(frozen=True)
class EntrantList:
    entrants: list[Entrant]
    warnings: list[Phrase]


def read_text(text: str) -> EntrantList:
    return read(sheet_of_text(text))


def read(sheet: Sheet) -> EntrantList:
    names, clubs = _names(sheet), sheet.cells(Role.CLUB)
    if sheet.rows and not any(names):
        raise Refused("No column holds names. Choose which one does.")
    names = pasted.without_markers(names)
    if len(sheet.columns) == 1 and (split := pasted.names_and_clubs(names)):
        names, clubs = [name for name, _ in split], [club for _, club in split]
    warnings = _unread_twins(sheet)
    listed: list[tuple[float, Entrant]] = []
    last = max(sheet.rows, default=0)
    others = map(sheet.cells, (Role.RATING, Role.LABEL, Role.SEED))
    for line, name, club, rating, label, seed in zip(
        sheet.rows, names, clubs, *others, strict=True
    ):
        if not name:
            if club or rating:
                warnings.append(Phrase("Line {line} has no name and was left out.", line=line))
            continue
        if line == last and _is_total(name, sheet.rows[line]):
            warnings.append(Phrase("Line {line} looks like a total and was left out.", line=line))
            continue
        try:
            entrant = checked_entrant(Entrant(name, club, _number(rating, line, warnings), label))
        except Refused as error:
            raise Refused("Line {line}: {problem}", line=line, problem=error.phrase) from error
        listed.append((_number(seed, line, warnings) or float("inf"), entrant))
    if len(listed) > limits.ENTRANTS:
        check_entrant_count(len(listed))
    entrants = [entrant for _, entrant in sorted(listed, key=lambda seeded: seeded[0])]
    return EntrantList(entrants, warnings[:10] + namesakes(entrants))


def _is_total(name: str, row: list[str]) -> bool:
    return any(map(_TOTAL.fullmatch, (name, " ".join(filter(None, row)))))


def _unread_twins(sheet: Sheet) -> list[Phrase]:
    """A second "Name" may start a block of more entrants, or hold their partners."""
    named = {column.header for column in sheet.columns if column.role is Role.NAME} - {""}
    twins = {c.header for c in sheet.columns if c.role is Role.IGNORED and c.header in named}
    return [
        Phrase(
            "There is a second column “{header}”, which was not read. If it lists more entrants, "
            "move them under the first. If it lists partners, choose Name for it.",
            header=header,
        )
        for header in sorted(twins)
    ]


def _names(sheet: Sheet) -> list[str]:
    def joined(first: str, last: str) -> str:
        if f" {first} " in f" {last} " and first != last:
            return last  # beside "First name", "Name" held the whole name after all
        # A Korean name is written family name first, with no space.
        return last + first if _HANGUL.fullmatch(last + first) else f"{first} {last}".strip()

    parts = map(sheet.cells, (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME))
    return [name or joined(first, last) for name, first, last in zip(*parts, strict=True)]


def _number(cell: str, line: int, warnings: list[Phrase]) -> int | None:
    """A whole number, however its thousands or its empty decimals are written."""
    if NUMBER.fullmatch(cell):
        if decimal := re.fullmatch(r"(\d+)[.,](\d{1,2})", cell):
            exact = float(f"{decimal[1]}.{decimal[2]}")
            if not exact.is_integer():
                warnings.append(
                    Phrase(
                        "Line {line}: {value} was rounded to a whole number.", line=line, value=cell
                    )
                )
            return round(exact)
        return int(re.sub(r"\D", "", cell))
    if cell.strip("-–—"):
        warnings.append(
            Phrase(
                "Line {line}: “{value}” is not a number and was left out.",
                line=line,
                value=cell[:20],
            )
        )
    return None


def namesakes(entrants: Sequence[Entrant]) -> list[Phrase]:
    counts = Counter(entrant.name for entrant in entrants if not is_bye(entrant.name))
    shared = [name for name, count in counts.items() if count > 1]
    if not shared:
        return []
    return [
        Counted(
            "This name is listed more than once, and each was kept: {names}",
            "These names are listed more than once, and each was kept: {names}",
            len(shared),
            names=Joined.few(shared, 10),
        )
    ]
