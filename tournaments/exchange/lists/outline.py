"""Which lines are the list, and which are titles, notices and chatter."""

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import kinds, prose
from tournaments.exchange.lists.contacts import without_contacts
from tournaments.exchange.lists.rosters import has_a_roster
from tournaments.exchange.lists.worksheet import Line, Note, Worksheet, most

TITLE = Phrase("a title, above the list")
_CLOSING = Phrase("a closing line, below the list")
_MESSAGE = Phrase("a message, not a name")
_MOST_DOUBTS = 5


def trim_to_the_list(sheet: Worksheet) -> None:
    if any(line.is_marked for line in sheet.entries):
        _trim_to_the_marked_lines(sheet)
    else:
        _trim_prose(sheet)


def leave_out_notices(sheet: Worksheet) -> None:
    lines = sheet.entries
    for line in lines:
        if line.is_lone_cell and prose.is_notice(line.text):
            sheet.leave_out(line, Phrase("a notice, not a name"))
        elif _is_total(line, is_last=line is lines[-1]):
            sheet.leave_out(line, Phrase("a total"), is_doubtful=True)
        elif line.is_message and not line.is_marked and prose.is_sentence(line.text):
            sheet.leave_out(line, _MESSAGE)


def _is_total(line: Line, *, is_last: bool) -> bool:
    """Higher up, and with no figure beside it, "Total" may be a team."""
    first_words = next((cell for cell in line.cells if cell and not cell[0].isdigit()), "")
    if line.is_marked or not prose.is_total(first_words):
        return False
    return is_last or any(map(str.isdigit, line.text))


def _trim_to_the_marked_lines(sheet: Worksheet) -> None:
    lines = sheet.entries
    marked = [index for index, line in enumerate(lines) if line.is_marked]
    for index, line in enumerate(lines):
        if line.is_marked:
            continue
        is_name_like = _is_name_like(line)
        if index < marked[0]:
            sheet.leave_out(line, TITLE, is_doubtful=is_name_like)
        elif index > marked[-1]:
            sheet.leave_out(line, _CLOSING, is_doubtful=is_name_like)
        elif line.is_message or prose.is_prose(line.text) or prose.is_heading(line.text):
            sheet.leave_out(line, _MESSAGE, is_doubtful=is_name_like)
        else:
            text = Phrase("Line {line} has no number, but was kept: {text}", **_quoted(line))
            _doubt(sheet, line, text)


def _is_name_like(line: Line) -> bool:
    words = kinds.without_brackets(line.text).split()
    if not words or prose.is_prose(line.text) or prose.is_heading(line.text):
        return False
    is_capitalised = len(words) <= 3 and all(word[0].isupper() for word in words)
    return is_capitalised or kinds.is_korean_person(words[0])


def _trim_prose(sheet: Worksheet) -> None:
    """With no numbers to go by, only prose at either end goes. Prose in between is pointed out."""
    lines = sheet.entries
    is_prose = [_is_prose(sheet, line) for line in lines]
    is_a_chat = any(line.is_message for line in lines)
    if most(is_prose) and is_prose[len(lines) // 2] and not is_a_chat:
        return  # these teams have names such as "Spring Cup"
    names = [index for index, flag in enumerate(is_prose) if not flag] or [0, len(lines)]
    is_table = sheet.is_table
    for index, line in enumerate(lines):
        if not is_prose[index]:
            if line.is_message and not _is_name_like(line):
                _doubt_name(sheet, line)
            continue
        is_plain = is_table or line.is_message
        if index < names[0]:
            sheet.leave_out(line, TITLE, is_doubtful=not is_plain)
        elif index > names[-1]:
            sheet.leave_out(line, _CLOSING, is_doubtful=not is_plain)
        elif line.is_message:
            sheet.leave_out(line, _MESSAGE)
        else:
            _doubt_name(sheet, line)


def _is_prose(sheet: Worksheet, line: Line) -> bool:
    """A team may be called "Friday Night", and its players show that it is one."""
    is_a_team = sheet.corrections.is_of_teams and has_a_roster(line.text)
    return line.is_lone_cell and prose.is_prose(line.text) and not is_a_team


def _doubt_name(sheet: Worksheet, line: Line) -> None:
    text = Phrase("Line {line} may not be a name, but was kept: {text}", **_quoted(line))
    _doubt(sheet, line, text)


def _quoted(line: Line) -> dict[str, object]:
    return {"line": line.number, "text": without_contacts(line.text)[:40]}


def _doubt(sheet: Worksheet, line: Line, text: Phrase) -> None:
    if not sheet.is_put_back(line) and sum(bool(note.line) for note in sheet.notes) < _MOST_DOUBTS:
        sheet.notes.append(Note(text, True, Phrase("Leave it out"), line=line.key))
