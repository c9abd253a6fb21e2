"""Several names typed on one line."""

import re

from tournaments.engine import limits
from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import kinds, prose
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.lines import check_line_count, lines_of
from tournaments.exchange.lists.worksheet import Line, Question, Worksheet

_MOST_AROUND_ONE_LINE = 4  # lines, with the title and the closing line
_SEMICOLON = re.compile(";")
_COMMA = re.compile("[,;，、]")
_COMMA_OR_SPACE = re.compile("[,，、 ]")
_KOREAN_NAMES = re.compile(
    r"[가-힣)][,，、 ]{1,2}[가-힣]{3}(?:\([^()]{1,30}\))?[,，、 ]{1,2}[가-힣]{3}"
)
_BEFORE_A_NUMBER = re.compile(r" (?=\d{1,3}[.)] ?\D)")
_LEAD_IN = re.compile(r"[^,;:：]{1,40}[:：] ?(?=\S)")


def split_run_on_names(sheet: Worksheet) -> None:
    """Those of "Ana, Ben, Cho" become a line each."""
    if sheet.is_table:
        return
    found = _one_line_of_names(sheet.entries) or _lines_of_korean_names(sheet.entries)
    question = Question(
        guess=Guess.RUN_ON_NAMES,
        if_yes=Phrase("Names on one line were taken one by one."),
        say_no=Phrase("Keep lines whole"),
        if_no=Phrase("Each line was kept whole."),
        say_yes=Phrase("Take one by one"),
    )
    if not found or not sheet.decide(question, True):
        return
    check_line_count(sum(map(len, found.values())))
    lines = []
    for line in sheet.lines:
        if line not in found:
            lines.append(line)
            continue
        for part in lines_of((line.number, [name]) for name in found[line]):
            part.key = f"{part.key}-{line.number}" if len(found) > 1 else part.key
            lines.append(part)
    sheet.lines = lines


def _one_line_of_names(lines: list[Line]) -> dict[Line, list[str]]:
    """The whole list on one line, perhaps with a title or a closing line."""
    if len(lines) > _MOST_AROUND_ONE_LINE:
        return {}
    plain = [line for line in lines if not _is_prose(line)]
    if len(lines) != 1 and len(plain) != 1:
        return {}
    line = (plain or lines)[0]
    names = _names_in(_after_lead_in(line.text))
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
    are_all_people = 5 * sum(map(kinds.is_korean_person, people)) >= 4 * len(people)
    return parted if longest > 2 and are_all_people else {}


def _is_prose(line: Line) -> bool:
    return prose.is_prose(_after_lead_in(line.text)[: limits.LINE_LENGTH])


def _after_lead_in(text: str) -> str:
    """The names in "Players: Ana, Ben, Cho"."""
    lead_in = _LEAD_IN.match(text)
    is_list = lead_in and _COMMA.search(text) and not prose.is_notice(text)
    return text[lead_in.end() :] if lead_in and is_list else text


def _names_in(text: str) -> list[str]:
    # Where there are semicolons, a comma is part of a name.
    names = kinds.split_outside_brackets(text, _SEMICOLON if ";" in text.rstrip(";") else _COMMA)
    if len(names) == 1 and re.match(r"1[.)]", text):
        return kinds.split_outside_brackets(text, _BEFORE_A_NUMBER)
    return names
