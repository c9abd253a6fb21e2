"""The parts of a list: under headings, waiting for a place, or posted again in a chat."""

from dataclasses import dataclass, field

from tournaments.engine import limits
from tournaments.engine.phrases import Phrase
from tournaments.engine.text import searchable
from tournaments.exchange.lists import kinds, prose
from tournaments.exchange.lists.contacts import without_contacts
from tournaments.exchange.lists.worksheet import Line, Worksheet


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


def find_sections(sheet: Worksheet) -> None:
    parts = _parts(sheet)
    _leave_out_waiting_lists(sheet, parts)
    parts = [part for part in parts if part.lines and not part.is_waiting]
    _note_headings(sheet, _without_earlier_copies(sheet, parts))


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
            sheet.leave_out(part.heading, Phrase("a heading"))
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
