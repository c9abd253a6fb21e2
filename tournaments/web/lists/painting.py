"""A sheet's rows, with the reading painted on them. A template would take five times as long."""

from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from tournaments.files.lists.column import Column
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.files.lists.roles import NAMING, ROLE_TITLES, Role
from tournaments.files.lists.rosters import ON_A_ROSTER
from tournaments.files.lists.sections import HEADING, HEADING_KIND, title_of
from tournaments.files.lists.worksheet import Line, Piece, Worksheet
from tournaments.runtime.language import say
from tournaments.web.frame.page import Context
from tournaments.web.lists.correction_log import tap

_ROW = """<tr class="{classes}" data-keys="{keys}" data-like="{like}">\
<th scope="row"><button type="button" id="line-{key}" aria-label="{label}">{number}</button></th>\
{cells}</tr>"""
_PIECE = """<button type="button" class="piece {classes}" data-kind="{kind}" data-role="{role}" \
title="{title}">{text}</button>"""
_MOST_SHOWN = 80  # characters of a cell


class Painting:
    def __init__(self, sheet: Worksheet, listed: EntrantList) -> None:
        self.roles: set[Role] = set()  # of the pieces that have been painted
        self._sheet = sheet
        self._doubted = {doubt.about for doubt in listed.doubts}
        self._row_keys = {row.line: row.key for row in listed.rows}
        self._titles = {role: escape(say(title)) for role, title in ROLE_TITLES.items()}
        self._label = escape(gettext("Line {line}"))
        self._roles = _roles_shown(sheet)
        self._filled = [c for c in sheet.columns if any(ln.cell(c.index) for ln in sheet.lines)]

    @property
    def columns(self) -> list[Context]:
        """Each with the start of the tap that gives it a role."""
        return [
            {
                "index": column.index,
                "role": self._roles[column],
                "is_doubtful": column in self._doubted,
                "name": (column.header or "".join(column.cells[:1]))[:_MOST_SHOWN],
                "tap": tap("column", table=self._sheet.signature, column=column.index, role=""),
            }
            for column in self._filled
        ]

    def html(self) -> SafeString:
        return SafeString("\n".join(map(self._row, self._sheet.lines)))

    def _row(self, line: Line) -> str:
        if line is self._sheet.header:
            state, cells = "header", "".join(self._cell(line, column) for column in self._filled)
        elif line.reason is HEADING:
            heading = Piece(title_of(line), "", HEADING_KIND, self._sheet.heading_role)
            state, cells = "heading", self._across(self._piece(heading))
        elif line.reason not in (None, ON_A_ROSTER):
            state, cells = "out", self._left_out(line, f"<small>{escape(say(line.reason))}</small>")
        else:
            state, cells = "in", "".join(self._cell(line, column) for column in self._filled)
        return _ROW.format(
            classes=f"{state} doubtful" if line in self._doubted else state,
            key=line.key,
            keys=f"{self._row_keys.get(line, '')} {line.key}" if state != "in" else line.key,
            like=escape(self._likeness(line)),
            label=self._label.format(line=line.number),
            number=line.number,
            cells=cells,
        )

    def _likeness(self, line: Line) -> str:
        """The same for lines that one tap should be able to correct together."""
        if line.reason and line.reason is not ON_A_ROSTER:
            return line.reason.text
        if self._sheet.is_table:
            return "".join("1" if line.cell(column.index) else "0" for column in self._filled)
        kinds = [piece.kind for piece in line.pieces.get(0, ()) if piece.kind != "$words"]
        return " ".join(kinds) + (" 0" if any(map(str.isdigit, line.text)) else "")

    def _left_out(self, line: Line, reason: str) -> str:
        """A row keeps its columns, with the reason under its name."""
        if line.is_lone_cell:
            text = line.text if self._sheet.is_table else line.typed
            return self._across(f"<s>{_text(text)}</s> {reason}")
        named = [column for column in self._filled if column.role in NAMING] or self._filled
        cells = (
            f"<td><s>{_text(line.cell(column.index).strip('~'))}</s>"
            f"{reason if column is named[0] else ''}</td>"
            for column in self._filled
        )
        return "".join(cells)

    def _across(self, html: str) -> str:
        return f'<td colspan="{len(self._filled)}"><span class="across">{html}</span></td>'

    def _cell(self, line: Line, column: Column) -> str:
        pieces = line.pieces.get(column.index, [])
        if len(pieces) > 1 or (pieces and not self._sheet.is_table):
            html = "".join(map(self._piece, pieces))
        else:
            html = _text(line.cell(column.index))
        return f'<td class="{self._roles[column]}">{html}</td>'

    def _piece(self, piece: Piece) -> str:
        self.roles.add(piece.role)
        doubt = " doubtful" if piece.kind in self._doubted else ""
        return _PIECE.format(
            classes=f"{piece.role}{doubt}",
            kind=escape(piece.kind),
            role=piece.role,
            title=self._titles[piece.role],
            text=_text(piece.typed.strip() if piece.role is Role.NAME else piece.text) or "…",
        )


def _roles_shown(sheet: Worksheet) -> dict[Column, Role]:
    """A further block's columns are read as the first block's are."""
    roles = {column: column.role for column in sheet.columns}
    names, more = sheet.with_role(*NAMING), sheet.with_role(Role.MORE_NAMES)
    for block in more if names else ():
        first = names[0].index
        for own in sheet.columns:
            is_in_the_first = 0 < abs(own.index - first) < abs(more[0].index - first)
            index = own.index + block.index - first
            if is_in_the_first and own.role is not Role.IGNORED and 0 <= index < len(sheet.columns):
                roles[sheet.columns[index]] = own.role
    return roles


def _text(text: str) -> str:
    return escape(text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…")
