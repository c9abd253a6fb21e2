"""The parts of a list: under headings, waiting for a place, or posted again in a chat."""

from dataclasses import dataclass, field
from itertools import pairwise

from tournaments.engine import limits
from tournaments.engine.language.go_grades import is_go_grade
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import searchable
from tournaments.files.lists import go_signs, kinds, prose
from tournaments.files.lists.corrections import Use
from tournaments.files.lists.private import public_part
from tournaments.files.lists.roles import Role
from tournaments.files.lists.worksheet import Line, Worksheet

HEADING = Phrase("a heading")
HEADING_KIND = "heading"  # by which a correction says what all the headings are
_EARLIER_COPY = Phrase("an earlier copy of the list")


@dataclass
class _Part:
    """The lines under one heading, or from one number 1 to the next."""

    heading: Line | None = None
    lines: list[Line] = field(default_factory=list)

    @property
    def title(self) -> str:
        return title_of(self.heading) if self.heading else ""

    @property
    def has_no_entrants(self) -> bool:
        return self.heading is not None and prose.heads_no_entrants(self.heading.text)


def title_of(heading: Line) -> str:
    return prose.heading_text(public_part(heading.text[: limits.LINE_LENGTH]))


def find_sections(sheet: Worksheet) -> None:
    parts = _parts(sheet)
    for part in parts:
        if part.heading and part.has_no_entrants:
            reason = Phrase("listed under “{heading}”", heading=part.title)
            sheet.leave_out(part.heading, Phrase("heads those who are not entered"))
            for line in part.lines:
                sheet.leave_out(line, reason, is_doubtful=line.ordinal in (None, 1))
    parts = [part for part in parts if part.lines and not part.has_no_entrants]
    _note_headings(sheet, _without_earlier_copies(sheet, parts))


def _parts(sheet: Worksheet) -> list[_Part]:
    lines = sheet.entries
    headings = _headings(sheet, lines)
    parts = [_Part()]
    for line in lines:
        if line in headings or sheet.use_of(line) is Use.HEADING:
            parts.append(_Part(line))
            continue
        starts_again = line.ordinal == 1 and any(other.is_marked for other in parts[-1].lines)
        if starts_again or (line.is_message and parts[-1].has_no_entrants):
            parts.append(_Part())
        parts[-1].lines.append(line)
    return parts


def _headings(sheet: Worksheet, lines: list[Line]) -> set[Line]:
    """An unmarked line that looks like a heading, or stands just above a number 1 or a header."""
    header = sheet.header.filled if sheet.header and sheet.is_table else None
    above_a_start = {
        line
        for line, below in pairwise(sheet.lines)
        if below.ordinal == 1 or below.filled == header
    }
    lone = [line for line in lines if line.is_lone_cell and not line.is_marked]
    headings = {
        line
        for line in lone
        if line in above_a_start
        or (line is not lines[-1] and prose.is_heading(line.text))
        or prose.heads_no_entrants(line.text)
    }
    if not sheet.is_table and len(lone) == len(lines):
        headings = _among_bare_names(sheet, lines, headings)
    return {line for line in headings if sheet.use_of(line) is not Use.ENTERED}


def _among_bare_names(sheet: Worksheet, lines: list[Line], headings: set[Line]) -> set[Line]:
    """A team can be called "A조", "Juniors" or "Reserves"."""
    after_a_gap = {line for above, line in pairwise(sheet.lines) if line.number > above.number + 1}
    if not headings and len(lines) > 3 and not any("(" in line.text for line in lines):
        clubs = {line for line in lines if kinds.CLUB_WORD.search(line.text)}
        firsts = {lines[0], *after_a_gap}
        if sheet.purpose.is_of_two_sides:
            sides = clubs if len(clubs) == 2 and lines[0] in clubs else firsts
            return sides if len(sides) == 2 else set()
        headings = clubs if clubs == firsts else set()
    clear = {line for line in headings if prose.is_set_off(line.text) or line in after_a_gap}
    divides_the_whole = len(headings) > 1 and not headings.isdisjoint(lines[:2])
    chosen = headings if divides_the_whole else clear
    return chosen if 2 * len(chosen) < len(lines) else set()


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
            sheet.leave_out(part.heading, _EARLIER_COPY)
        for line, name in names.items():
            reason = _EARLIER_COPY if name in later else Phrase("missing from the latest copy")
            sheet.leave_out(line, reason, is_doubtful=name not in later)
    return [part for part, _ in reversed(kept)]


def _person(line: Line) -> str:
    return searchable(kinds.without_brackets(public_part(line.text)))


def _is_copy(part: _Part, names: set[str], later: _Part, later_names: set[str]) -> bool:
    if 2 * len(names & later_names) < max(len(names), 1):
        return False
    # The same people may have entered two divisions.
    return part.title == later.title or not (_names_a_part(part) and _names_a_part(later))


def _names_a_part(part: _Part) -> bool:
    """Whether its heading is a division's or a club's, rather than the title of the whole."""
    if part.heading is None or prose.is_sentence(part.heading.text) or not part.title:
        return False
    return bool(kinds.DIVISION.fullmatch(part.title)) or not prose.is_title(part.title)


def _are_go_grades(sheet: Worksheet, titles: list[str]) -> bool:
    """Go players of all grades meet in one tournament."""
    are_grades = all(map(is_go_grade, titles))
    return are_grades and go_signs.decide(sheet, go_signs.judge(sheet, titles, []), titles[0])


def _note_headings(sheet: Worksheet, parts: list[_Part]) -> None:
    titles = list({part.title for part in parts if _names_a_part(part)})
    are_clubs = kinds.mostly(titles, kinds.CLUB_WORD.search)
    is_for_clubs = are_clubs or (sheet.purpose.is_of_two_sides and len(titles) == 2)
    guessed = Role.CLUB if is_for_clubs else Role.DIVISION
    if len(titles) > 1 and _are_go_grades(sheet, sorted(titles)):
        guessed = Role.LABEL
    sheet.heading_role = sheet.corrections.pieces.get(HEADING_KIND, guessed)
    first_row = next((ln for ln in sheet.entries if ln.is_marked or not ln.is_lone_cell), None)
    for part in parts:
        if part.heading is None:
            continue
        is_chosen = sheet.use_of(part.heading) is Use.HEADING
        is_plain = is_chosen or prose.is_heading(part.heading.text)
        if is_chosen or (len(titles) > 1 and _names_a_part(part)):
            sheet.leave_out(part.heading, HEADING, is_doubtful=not (is_plain or are_clubs))
            for line in part.lines:
                line.heading = part.title
        elif part is parts[0] or (first_row and part.heading.number < first_row.number):
            if is_plain:
                sheet.leave_out(part.heading, prose.TITLE)
        else:
            sheet.leave_out(part.heading, Phrase("a message, not a name"), is_doubtful=True)
