"""The numbers and bullets before the names."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from tournaments.files.lists import go_pieces, kinds, prose
from tournaments.files.lists.worksheet import Line, Piece, Worksheet

_EMOJI = r"[■▶\u2600-\u27bf\U0001f300-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]?"
# With no stop, a number is a marker only where it counts on: not in "1860 München".
_BARE_NUMBER = re.compile(r"\d{1,4}(?: ?[-–:,/] ?(?=\D)| (?=\S)|(?=[가-힣]{3}(?![가-힣]))|$)")
_BULLET_OR_EMOJI = re.compile(rf"(?:{kinds.BULLET}|{_EMOJI}) ?")
_LONGEST_STEP = 3


@dataclass(frozen=True)
class _Marker:
    length: int
    number: int | None  # None for a bullet


def drop_numbering(sheet: Worksheet) -> None:
    """Only where the list as a whole is numbered or bulleted, so that "1. FC Köln" survives."""
    lines = [line for line in sheet.entries if line.text]
    if go_pieces.start_with_grades([line.text for line in lines]):
        return
    markers = _markers(lines)
    if not markers or not _is_numbered(lines, markers) or _are_part_of_the_names(markers):
        return
    numbered = [line for line in lines if line in markers and markers[line].number is not None]
    if [markers[line].number == 1 for line in numbered[:2]] == [False, True]:
        del markers[numbered[0]]  # the date in "3. 13(토) 월례회"
        sheet.leave_out(numbered[0], prose.TITLE, is_doubtful=True)
    for line, marker in markers.items():
        typed, line.cells = line.text[: marker.length], [line.text[marker.length :]]
        line.leads.append(Piece(typed.strip(), typed, "<count"))
        line.is_marked, line.ordinal = True, marker.number
        if not any(map(str.isalnum, line.text)):
            sheet.leave_out(line, prose.NO_NAME)


def _markers(lines: list[Line]) -> dict[Line, _Marker]:
    numbers: dict[Line, _Marker] = {}
    bullets: dict[Line, _Marker] = {}
    previous, starts = 0, Counter(line.text[0] for line in lines)
    for line in lines:
        text = line.text
        if marker := _number(text, previous):
            numbers[line], previous = marker, marker.number or 0
        # An emoji that leads only a line or two decorates a title, and marks no entrant.
        elif (bullet := _BULLET_OR_EMOJI.match(text)) and not prose.is_prose(text):
            is_a_bullet = re.match(kinds.BULLET, text) or starts[text[0]] > 2
            bullets |= {line: _Marker(bullet.end(), None)} if is_a_bullet else {}
    if not any(line.text[marker.length :] for line, marker in numbers.items()):
        numbers = {}  # the entrants are called 1, 2 and 3
    if len(numbers) > 1:
        first = min(line.number for line in numbers)
        bullets = {
            ln: m
            for ln, m in bullets.items()
            if ln.number > first and not prose.is_heading(ln.text)
        }
    return numbers | bullets


def _number(text: str, previous: int) -> _Marker | None:
    if found := kinds.NUMBER.match(text):
        return _Marker(found.end(), _value(found[0]))
    if found := _BARE_NUMBER.match(text):
        number, rest = _value(found[0]), text[found.end() :]
        counts_on = number == 1 or (previous > 0 and 0 < number - previous <= _LONGEST_STEP)
        is_glued = found[0].isdigit() and rest
        if counts_on and (not is_glued or kinds.is_korean_person(rest[:3])):
            return _Marker(found.end(), number)
    return None


def _value(marker: str) -> int:
    if marker.startswith("🔟"):
        return 10
    digits = "".join(filter(str.isdecimal, marker))
    return int(digits) if digits else int(unicodedata.numeric(marker[0]))


def _is_numbered(lines: list[Line], markers: dict[Line, _Marker]) -> bool:
    # A long notice above a short list must not outvote it.
    if {1, 2, 3} <= {marker.number for marker in markers.values()}:
        return True
    unmarked = [line for line in lines if line not in markers and not prose.is_prose(line.text)]
    return len(markers) > len(unmarked) or len(markers) == len(unmarked) > 1


def _are_part_of_the_names(markers: dict[Line, _Marker]) -> bool:
    """In "1. FC Köln" and "1. FC Union", the number never moves on."""
    return all(
        marker.number == 1 and re.match(r"[A-Z]{2,4}\b", line.text[marker.length :])
        for line, marker in markers.items()
    )
