"""An entrant list as a tidy table, before its cells are read."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tournaments.engine import limits
from tournaments.engine.errors import TooLarge
from tournaments.engine.setup import check_entrant_count
from tournaments.engine.text import PAIR
from tournaments.exchange import pasted
from tournaments.exchange.columns import Role, guess_roles
from tournaments.exchange.headers import head_of
from tournaments.exchange.pasted import DITTO, Rows

_RULER = re.compile(r"[-=_─]{3,}|```\w*")


@dataclass(frozen=True)
class ListColumn:
    role: Role
    header: str
    sample: str


@dataclass(frozen=True)
class Sheet:
    """A list with its title and blank lines gone, and a role for each column."""

    columns: list[ListColumn]
    rows: dict[int, list[str]]  # by line number

    def with_roles(self, roles: Sequence[Role]) -> "Sheet":
        columns = [replace(c, role=role) for c, role in zip(self.columns, roles, strict=True)]
        return replace(self, columns=columns)

    def as_text(self) -> str:
        """The same list as a spreadsheet would paste it."""
        header = [column.header for column in self.columns]
        rows = [header] * any(header) + list(self.rows.values())
        if len(header) == 1:
            return "\n".join(row[0] for row in rows)
        text = io.StringIO()
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
        return text.getvalue()

    def cells(self, role: Role) -> list[str]:
        """One text a row. Two name columns make a doubles pair."""
        indexes = [index for index, column in enumerate(self.columns) if column.role is role]
        return [PAIR.join(row[i] for i in indexes if row[i]) for row in self.rows.values()]


def sheet_of_text(text: str) -> Sheet:
    if len(text) > limits.UPLOAD_BYTES:
        raise TooLarge(
            "The list is over the limit of {limit} MB.",
            limit=limits.UPLOAD_BYTES // limits.MEGABYTE,
        )
    return sheet_of(pasted.split_text(text))


def sheet_of(rows: Rows) -> Sheet:
    # Twice the limit leaves room for titles and repeated headers, and spares reading a huge list.
    if (filled := sum(map(any, rows))) > 2 * limits.ENTRANTS:
        check_entrant_count(filled)
    typed = rows
    rows = [["" if cell == DITTO else cell for cell in row[: limits.COLUMNS]] for row in rows]
    index, roles = head_of(rows)
    header = rows[index] if roles else []
    body = {
        line: row
        for line, row in enumerate(rows, 1)
        if line > index + 1 and any(row) and row != header and not _RULER.fullmatch("".join(row))
    }
    if not roles and not any(sum(map(bool, row)) > 1 for row in body.values()):
        # A stray tab before a name does not start another column.
        body = {line: ["".join(row)] for line, row in body.items()}
    width = max(map(len, [header, *body.values()]))
    body = {line: row + [""] * (width - len(row)) for line, row in body.items()}
    roles = (
        (roles + [Role.IGNORED] * width)[:width]
        if roles
        else guess_roles(list(body.values()), width)
    )
    _resolve_dittos(body, typed, roles)
    header += [""] * (width - len(header))
    samples = [next((row[i] for row in body.values() if row[i]), "") for i in range(width)]
    kept = [i for i in range(width) if samples[i] or roles[i] is not Role.IGNORED]
    return Sheet(
        [ListColumn(roles[i], header[i], samples[i]) for i in kept],
        {line: [row[i] for i in kept] for line, row in body.items()},
    )


def _resolve_dittos(body: dict[int, list[str]], typed: Rows, roles: Sequence[Role]) -> None:
    """Several may share the club or label above. A ditto for a name is only a taller row."""
    for (_, above), (line, row) in pairwise(body.items()):
        for column, (cell, role) in enumerate(zip(typed[line - 1], roles, strict=False)):
            if cell == DITTO and role in (Role.CLUB, Role.LABEL):
                row[column] = above[column]
