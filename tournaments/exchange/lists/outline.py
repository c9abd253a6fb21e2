"""Which lines are the list, and which are titles, headings, copies and chatter."""

from dataclasses import dataclass, field

from tournaments.engine import limits
from tournaments.engine.phrases import Phrase
from tournaments.engine.text import searchable
from tournaments.exchange.lists import kinds, prose
from tournaments.exchange.lists.contacts import without_contacts
from tournaments.exchange.lists.worksheet import Line, Note, Worksheet, most

TITLE = Phrase("a title, above the list")
_CLOSING = Phrase("a closing line, below the list")
_MESSAGE = Phrase("a message, not a name")
_MOST_DOUBTS = 5


@dataclass
class _Part:
    """The lines under one heading, or from one number 1 to the next."""

    heading: Line | None = None
    lines: list[Line] = field(default_factory=list)

    @property
    def title(self) -> str:
        return prose.heading_text(without_contacts(self.heading.text)) if self.heading else ""

    @property
    def is_waiting(self) -> bool:
        return self.heading is not None and prose.heads_a_waiting_list(self.heading.text)


def find_the_list(sheet: Worksheet) -> None:
    _leave_out_notices(sheet)
    parts = _parts(sheet)
    _leave_out_waiting_lists(sheet, parts)
    parts = [part for part in parts if part.lines and not part.is_waiting]
    _note_headings(sheet, _without_earlier_copies(sheet, parts))
    if any(line.is_marked for line in sheet.entries):
        _trim_to_the_marked_lines(sheet)
    else:
        _trim_prose(sheet)


def _leave_out_notices(sheet: Worksheet) -> None:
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
    if line.is_marked or not line.filled:
        return False
    has_figure = any(map(str.isdigit, line.text))
    words = [cell for cell in line.filled if not cell[0].isdigit()]
    return bool(words) and prose.is_total(words[0]) and (is_last or has_figure)


def _parts(sheet: Worksheet) -> list[_Part]:
    lines = sheet.entries
    headings = _headings(sheet, lines)
    parts = [_Part()]
    for line in lines:
        if line in headings:
            parts.append(_Part(line))
            continue
        starts_again = line.ordinal == 1 and any(other.is_marked for other in parts[-1].lines)
        if starts_again or (line.is_message and parts[-1].is_waiting):
            parts.append(_Part())
        parts[-1].lines.append(line)
    return parts


def _headings(sheet: Worksheet, lines: list[Line]) -> set[Line]:
    """An unmarked line that looks like a heading, or that stands just above a number 1."""
    headings = set()
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if line.is_marked or not line.is_lone_cell or sheet.is_put_back(line):
            continue
        opens_a_part = below is not None and (below.ordinal == 1 or prose.is_heading(line.text))
        if opens_a_part or prose.heads_a_waiting_list(line.text):
            headings.add(line)
    if sheet.is_table or any(line.is_marked for line in lines):
        return headings
    # Among bare names, a team can be called "A조", "Juniors" or "Reserves".
    numbers = {line.number for line in sheet.lines}
    clear = {
        line
        for line in headings
        if prose.is_set_off(line.text) or (line.number > 1 and line.number - 1 not in numbers)
    }
    divides_the_whole = len(headings) > 1 and not headings.isdisjoint(lines[:2])
    chosen = headings if divides_the_whole else clear
    return chosen if 2 * len(chosen) < len(lines) else set()


def _leave_out_waiting_lists(sheet: Worksheet, parts: list[_Part]) -> None:
    for part in parts:
        if part.heading and part.is_waiting:
            title = part.title.partition(":")[0].strip()
            reason = Phrase("listed under “{heading}”", heading=title)
            sheet.leave_out(part.heading, reason)
            for line in part.lines:
                sheet.leave_out(line, reason, is_doubtful=not line.is_marked)


def _without_earlier_copies(sheet: Worksheet, parts: list[_Part]) -> list[_Part]:
    """In a chat, each person copies the list and adds a name. Only the last copy counts."""
    if len(parts) < 2:
        return parts
    kept: list[tuple[_Part, set[str]]] = []
    for part in reversed(parts):
        names = {line: _person(line) for line in part.lines if line.ordinal is not None}
        own = set(names.values())
        nearest = kept[-limits.DIVISIONS :]
        later = next((found for other, found in nearest if _is_copy(part, own, other, found)), None)
        if later is None:
            kept.append((part, own))
            continue
        if part.heading:
            sheet.leave_out(part.heading, Phrase("an earlier copy of the list"))
        for line, name in names.items():
            if name in later:
                sheet.leave_out(line, Phrase("an earlier copy of the list"))
            else:
                sheet.leave_out(line, Phrase("missing from the latest copy"), is_doubtful=True)
    return [part for part, _ in reversed(kept)]


def _person(line: Line) -> str:
    return searchable(kinds.without_brackets(without_contacts(line.text)))


def _is_copy(part: _Part, names: set[str], later: _Part, later_names: set[str]) -> bool:
    if 2 * len(names & later_names) < max(len(names), 1):
        return False
    # The same people may have entered two divisions.
    return part.title == later.title or not (_names_a_part(part) and _names_a_part(later))


def _names_a_part(part: _Part) -> bool:
    """Whether its heading is a division's or a club's, rather than the title of the whole."""
    if part.heading is None or prose.is_sentence(part.heading.text):
        return False
    return bool(part.title) and (kinds.is_division(part.title) or not prose.is_title(part.title))


def _note_headings(sheet: Worksheet, parts: list[_Part]) -> None:
    named = [part for part in parts if _names_a_part(part)]
    is_divided = len({part.title for part in named}) > 1
    for part in parts:
        if part.heading is None:
            continue
        if is_divided and part in named:
            sheet.leave_out(part.heading, Phrase("a heading"))
            for line in part.lines:
                line.heading = part.title
        elif prose.is_heading(part.heading.text) or part is not parts[0]:
            is_name_like = not (prose.is_heading(part.heading.text) or prose.is_prose(part.title))
            sheet.leave_out(part.heading, Phrase("a heading"), is_doubtful=is_name_like)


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
    is_prose = [line.is_lone_cell and prose.is_prose(line.text) for line in lines]
    is_a_chat = any(line.is_message for line in lines)
    if most(is_prose) and is_prose[len(lines) // 2] and not is_a_chat:
        return  # these teams have names such as "Spring Cup"
    names = [index for index, flag in enumerate(is_prose) if not flag] or [0, len(lines)]
    for index, line in enumerate(lines):
        if not is_prose[index]:
            if line.is_message and not _is_name_like(line):
                _doubt_name(sheet, line)
            continue
        is_plain = sheet.is_table or line.is_message
        if index < names[0]:
            sheet.leave_out(line, TITLE, is_doubtful=not is_plain)
        elif index > names[-1]:
            sheet.leave_out(line, _CLOSING, is_doubtful=not is_plain)
        elif line.is_message:
            sheet.leave_out(line, _MESSAGE)
        else:
            _doubt_name(sheet, line)


def _doubt_name(sheet: Worksheet, line: Line) -> None:
    text = Phrase("Line {line} may not be a name, but was kept: {text}", **_quoted(line))
    _doubt(sheet, line, text)


def _quoted(line: Line) -> dict[str, object]:
    return {"line": line.number, "text": without_contacts(line.text)[:40]}


def _doubt(sheet: Worksheet, line: Line, text: Phrase) -> None:
    if not sheet.is_put_back(line) and sum(bool(note.line) for note in sheet.notes) < _MOST_DOUBTS:
        sheet.notes.append(Note(text, True, Phrase("Leave it out"), line=line.key))
