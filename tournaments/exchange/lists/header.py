"""A table's header, and the title above it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import header_words, prose, ratings
from tournaments.exchange.lists.contacts import has_contact, is_contact
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.numbering import is_running_number
from tournaments.exchange.lists.outline import TITLE
from tournaments.exchange.lists.worksheet import NAMING, Line, Question, Role, Worksheet, most

HEADER = Phrase("the header")
_MOST_TITLE_LINES = 3  # above a header of one word, which could also be an entrant


def find_header(sheet: Worksheet) -> None:
    candidates = [line for line in sheet.lines if not (line.is_marked or sheet.is_put_back(line))]
    header = known_header(candidates) if sheet.is_table else _single_header(sheet, candidates)
    if sheet.is_table and header is None:
        header = _unknown_header(sheet)
    if header is None:
        if sheet.is_table:
            _leave_out_lone_titles(sheet)
        return
    sheet.header = header
    header.reason, header.is_doubtful = HEADER, False
    for line in sheet.lines[: sheet.lines.index(header)]:
        sheet.leave_out(line, TITLE)
        line.is_doubtful = False
    for line in sheet.entries:
        if line.filled == header.filled:
            sheet.leave_out(line, Phrase("the header again"))
    _unfold_blocks(sheet, header)


def known_header(lines: Sequence[Line]) -> Line | None:
    """Of the rows near the top that read as a header, the one that says most."""
    rows = [line for line in lines[: header_words.TITLE_LINES] if _reads_as_header(line)]
    # A form asks in sentences. So would "Player 1, Club 1", but then the next row does too.
    if len(rows) > 1 or (rows and rows[0] is lines[-1]):
        rows = [line for line in rows if any(map(header_words.is_known, line.cells))]
    return max(rows, key=_roles_named, default=None)


def _reads_as_header(line: Line) -> bool:
    if line.is_lone_cell or any(map(_is_data, line.cells)):
        return False
    if sum(map(header_words.is_telling, line.filled)) > 1:
        return True
    roles = header_words.roles_of(line.cells)
    known = [
        role for cell, role in zip(line.cells, roles, strict=True) if header_words.is_known(cell)
    ]
    return bool(NAMING & set(known))


def _is_data(cell: str) -> bool:
    """A short number may be a round's, at the head of a cross-table."""
    return has_contact(cell) or (len(cell) > 2 and ratings.is_number(cell))


def _roles_named(line: Line) -> int:
    return sum(role not in (None, Role.IGNORED) for role in header_words.roles_of(line.cells))


def _single_header(sheet: Worksheet, lines: Sequence[Line]) -> Line | None:
    """One word over one column, such as "Name", or over typed lines, such as "Name / Club"."""
    for index, line in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        if any(other.is_marked for other in sheet.lines[: sheet.lines.index(line)]):
            break
        words = re.split(r" ?[/,(] ?| - ", line.text.rstrip(")"))
        if not all(map(header_words.is_known, words)):
            continue
        roles = set(header_words.roles_of(words))
        # Further down, a lone "Team" may be an entrant: it takes a blank line to show a title.
        stands_alone = index == 0 or lines[index - 1].number < line.number - 1
        if header_words.is_a_word_for_names(words[0]) or (
            stands_alone and roles & {Role.NAME, Role.CLUB}
        ):
            return line
    return None


def _unknown_header(sheet: Worksheet) -> Line | None:
    """A first row of words above a column of numbers or contacts, whatever its words are."""
    rows = [line for line in sheet.lines if not line.is_lone_cell]
    first, body = rows[0], [line for line in rows[1:] if line.reason is None]
    if first.is_marked or sheet.is_put_back(first) or any(map(_is_figure, first.filled)):
        return None
    for column, cell in enumerate(first.cells):
        below = [line.cell(column) for line in body if line.cell(column)]
        if cell and not ratings.is_unrated(cell) and most(list(map(_is_figure, below))):
            return first
    return None


def _is_figure(cell: str) -> bool:
    return ratings.is_number(cell) or is_running_number(cell) or is_contact(cell)


def _leave_out_lone_titles(sheet: Worksheet) -> None:
    """A lone cell above a table is its title, unless others further down have just a name too."""
    lines = sheet.entries
    first_row = next(index for index, line in enumerate(lines) if not line.is_lone_cell)
    if first_row > _MOST_TITLE_LINES or not most(
        [not line.is_lone_cell for line in lines[first_row:]]
    ):
        return
    has_lone_names = any(line.is_lone_cell for line in lines[first_row:])
    for line in lines[:first_row]:
        is_plain = prose.is_prose(line.text) or header_words.is_known(line.text)
        if not line.is_marked and (is_plain or not has_lone_names):
            sheet.leave_out(line, TITLE, is_doubtful=not is_plain)


def _unfold_blocks(sheet: Worksheet, header: Line) -> None:
    """To fit one page, a long list is often set in blocks side by side, under equal headers."""
    starts = [index for index, cell in enumerate(header.cells) if cell == header.filled[0]]
    spans = [slice(start, end) for start, end in zip(starts, [*starts[1:], None], strict=True)]
    blocks = {tuple(filter(None, header.cells[span])) for span in spans}
    names = [cell for cell in header.filled if header_words.role_of(cell) in NAMING]
    if len(spans) < 2 or len(blocks) > 1 or not names:
        return
    question = Question(
        guess=Guess.SIDE_BY_SIDE,
        if_yes=Phrase("The second column “{header}” was read as more entrants.", header=names[0]),
        say_no=Phrase("They are partners"),
        if_no=Phrase("The second column “{header}” was read as partners.", header=names[0]),
        say_yes=Phrase("They are more entrants"),
    )
    rows = sheet.entries
    # Partners would share a running number, and stand in one table with no gap.
    has_gap = not header.cells[starts[1] - 1]
    has_own_numbers = any(
        is_running_number(line.cell(starts[1])) and line.cell(starts[1]) != line.cell(starts[0])
        for line in rows
    )
    if not sheet.decide(question, has_gap or has_own_numbers, is_unsure=True):
        for number, span in enumerate(spans[1:], 2):
            header.cells[span] = [cell and f"{cell} {number}" for cell in header.cells[span]]
        return
    for block, span in enumerate(spans[1:], 2):
        for line in rows:
            more = replace(line, key=f"{line.key}-{block}", cells=line.cells[span])
            if more.filled:
                sheet.lines.append(replace(more, typed=more.text))
    for line in [header, *rows]:
        line.cells = line.cells[spans[0]]
        line.typed = line.text
