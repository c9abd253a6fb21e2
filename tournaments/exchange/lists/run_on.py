"""Several names typed on one line."""

import re

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import kinds, prose
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.lines import check_line_count, check_line_length, lines_of
from tournaments.exchange.lists.worksheet import Line, Worksheet

_MOST_AROUND_ONE_LINE = 4  # lines, with the title and the closing line
_SEMICOLON = re.compile(";")
_COMMA = re.compile("[,;，、]")
_COMMA_OR_SPACE = re.compile("[,，、 ]")
_KOREAN_NAMES = re.compile(
    r"[가-힣)][,，、 ]{1,2}[가-힣]{3}(?:\([^()]{1,30}\))?[,，、 ]{1,2}[가-힣]{3}"
)
_BEFORE_A_NUMBER = re.compile(r" (?=\d{1,3}[.)] ?[^\d\s])")
_LEAD_IN = re.compile(r"[^,;:：]{1,40}[:：] ?(?=\S)")


def split_run_on_names(sheet: Worksheet) -> None:
    """Those of "Ana, Ben, Cho" become a line each."""
    entries = sheet.entries
    found = _with_the_next_number(entries)
    doubt = bool(found) and len(entries) > 1 and Phrase("A line holds the next number too.")
    if not sheet.purpose.is_of_teams:  # where the names on one line are a roster
        found = found or _one_line_of_names(entries) or _lines_of_korean_names(entries)
    # Beside a longer list, "Kim, Ana" is likelier one newcomer than two.
    is_one_name = sheet.purpose.is_an_addition and all(len(each) < 3 for each in found.values())
    if found and sheet.decide(Guess.RUN_ON_NAMES, bool(doubt) or not is_one_name, doubt):
        check_line_count(sum(map(len, found.values())))
        sheet.lines = [part for line in sheet.lines for part in _parts(line, found.get(line))]
    for line in sheet.entries:
        check_line_length(line.number, line.text)


def _parts(line: Line, names: list[str] | None) -> list[Line]:
    return lines_of(((line.number, [name]) for name in names), line.key) if names else [line]


def _with_the_next_number(lines: list[Line]) -> dict[Line, list[str]]:
    """As in "4. Ana 5. Ben"."""
    found = {}
    for line in lines:
        parts = _BEFORE_A_NUMBER.split(line.text)
        numbers = [int(start[0]) for part in parts if (start := re.match(r"\d{1,3}(?=[.)])", part))]
        if len(numbers) == len(parts) > 1 and numbers[1] == numbers[0] + 1:
            found[line] = parts
    return found


def _one_line_of_names(lines: list[Line]) -> dict[Line, list[str]]:
    """The whole list on one line, perhaps with a title or a closing line."""
    if len(lines) > _MOST_AROUND_ONE_LINE:
        return {}
    plain = [line for line in lines if not _is_prose(line)]
    if len(lines) != 1 and len(plain) != 1:
        return {}
    line = (plain or lines)[0]
    text = _after_lead_in(line.text)
    # Where there are semicolons, a comma is part of a name.
    names = kinds.split_outside_brackets(text, _SEMICOLON if ";" in text.rstrip(";") else _COMMA)
    # Among other lines, "Carlsen, Magnus" is likelier one name than two.
    return {line: names} if len(names) > (1 if len(lines) == 1 else 2) else {}


def _lines_of_korean_names(lines: list[Line]) -> dict[Line, list[str]]:
    """A Korean name holds no comma or space, so several can be told apart on any line."""
    if not any(_KOREAN_NAMES.search(line.text) for line in lines):
        return {}
    parted = {
        line: kinds.split_outside_brackets(line.text, _COMMA_OR_SPACE)
        for line in lines
        if not _is_prose(line)
    }
    people = [name for names in parted.values() for name in names]
    longest = max(map(len, parted.values()), default=0)
    return parted if longest > 2 and kinds.nearly_all(people, kinds.is_korean_person) else {}


def _is_prose(line: Line) -> bool:
    return prose.is_prose(_after_lead_in(line.text))


def _after_lead_in(text: str) -> str:
    """The names in "Players: Ana, Ben, Cho"."""
    lead_in = _LEAD_IN.match(text)
    is_list = lead_in and _COMMA.search(text) and not prose.is_notice(text)
    return text[lead_in.end() :] if lead_in and is_list else text
