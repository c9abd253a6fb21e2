"""Which lines are the list, and which are titles, notices and chatter."""

import re

from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists import kinds, prose
from tournaments.files.lists.pieces import has_a_roster
from tournaments.files.lists.private import public_part
from tournaments.files.lists.worksheet import Line, Worksheet

_CLOSING = Phrase("a closing line, below the list")
_MESSAGE = Phrase("a message, not a name")


def leave_out_notices(sheet: Worksheet) -> None:
    lines = [line for line in sheet.entries if line.text]
    is_numbered = any(line.is_marked for line in lines)
    for line in lines:
        if line.is_lone_cell and prose.is_notice(line.text):
            sheet.leave_out(line, Phrase("a notice, not a name"))
        elif re.search("[:：].", line.text) and prose.heads_no_entrants(line.text[:100]):
            sheet.leave_out(line, Phrase("marked as not playing"), is_doubtful=True)
        elif sheet.is_table and kinds.RUNNING_NUMBER.fullmatch(line.text):
            sheet.leave_out(line, prose.NO_NAME)
        elif _is_total(line, is_last=line is lines[-1]):
            sheet.leave_out(line, Phrase("a total"), is_doubtful=not re.search(r"\d", line.text))
        elif line in lines[:4] and any(map(prose.EXAMPLE.match, line.filled)):
            sheet.leave_out(line, Phrase("an example"), is_doubtful=True)
        elif line.is_message and not line.is_marked and prose.is_sentence(line.text):
            # Where each message signs someone up, so may this one.
            sheet.leave_out(line, _MESSAGE, is_doubtful=not is_numbered and line is not lines[0])


def _is_total(line: Line, *, is_last: bool) -> bool:
    """Higher up, and with no figure beside it, "Total" may be a team."""
    first_words = next((cell for cell in line.cells if cell and not cell[0].isdigit()), "")
    if line.is_marked or not prose.TOTAL.fullmatch(first_words.strip("()[] ")):
        return False
    return is_last or any(map(str.isdigit, line.text))


def trim_to_the_list(sheet: Worksheet) -> None:
    lines = sheet.entries
    if sheet.is_table:
        _trim(sheet, _of_the_table(sheet, lines))
    elif marked := [line for line in lines if line.is_marked]:
        _trim(sheet, marked)
    else:
        names = [line for line in lines if not _is_prose(sheet, line)]
        is_a_chat = any(line.is_message for line in lines)
        # Teams may have names such as "Spring Cup".
        if is_a_chat or 2 * len(names) >= len(lines) or lines[len(lines) // 2] in names:
            _trim(sheet, names, doubts_all=True)


def _of_the_table(sheet: Worksheet, lines: list[Line]) -> list[Line]:
    """Its rows, and the lone names among them. A lone cell above it, or after a gap, is not one."""
    rows = [line for line in lines if not line.is_lone_cell]
    if not kinds.most(not line.is_lone_cell for line in lines) and len(rows) < 3:
        return lines
    start, end = 0 if sheet.header else lines.index(rows[0]), lines.index(rows[-1]) + 1
    if any(line.is_lone_cell for line in lines[start:end]):
        start = next(index for index, line in enumerate(lines) if not _is_prose(sheet, line))
    for above, line in zip(lines[end - 1 :], lines[end:], strict=False):
        is_a_note = _is_prose(sheet, line) or re.match(rf"{kinds.BULLET}|\d+[.)] ", line.text)
        if line.number > above.number + 1 or is_a_note:
            break
        end += 1
    return lines[start:end]


def _trim(sheet: Worksheet, listed: list[Line], *, doubts_all: bool = False) -> None:
    """What stands above or below the list goes. In between, only chatter does."""
    if not listed:
        return
    lines, known = sheet.entries, set(listed)
    first, last = lines.index(listed[0]), lines.index(listed[-1])
    for index, line in enumerate(lines):
        if line in known:
            continue
        is_name_like = prose.is_name_like(public_part(line.text[:200]))
        is_doubtful = is_name_like or (doubts_all and not line.is_message)
        if index < first:
            sheet.leave_out(line, prose.TITLE, is_doubtful=is_doubtful)
        elif index > last:
            sheet.leave_out(line, _CLOSING, is_doubtful=is_doubtful)
        elif line.is_message or not (doubts_all or is_name_like):
            sheet.leave_out(line, _MESSAGE, is_doubtful=is_doubtful or not line.is_message)


def _is_prose(sheet: Worksheet, line: Line) -> bool:
    """A birth date makes no name a title, and a roster shows that "Friday Night" is a team."""
    text = line.text[:200]
    is_prose = prose.is_prose(public_part(text) or text)
    if sheet.purpose.is_of_teams:
        text = text.removesuffix(")").replace("(", ": ")
    return line.is_lone_cell and is_prose and not has_a_roster(text)
