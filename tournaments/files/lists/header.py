"""A table's header, and the title above it."""

import re
from collections.abc import Sequence
from itertools import islice

from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists import header_words, kinds, prose, ratings
from tournaments.files.lists.corrections import Use
from tournaments.files.lists.header_words import Meaning, is_known, meaning_of
from tournaments.files.lists.private import is_private
from tournaments.files.lists.worksheet import Line, Worksheet

HEADER = Phrase("the header")
_MOST_TITLE_LINES = 3  # above a header of one word, which could also be an entrant


def find_header(sheet: Worksheet) -> None:
    by_key = {line.key: line for line in sheet.lines}
    uses = reversed(list(sheet.corrections.lines.items()))
    header = next((by_key[key] for key, use in uses if use is Use.HEADER and key in by_key), None)
    lines = [line for line in sheet.lines if sheet.use_of(line) not in (Use.ENTERED, Use.HEADING)]
    if header is None and sheet.is_table:
        header = known_header(lines) or _unknown_header(sheet.lines)
    sheet.header = header = header or single_header(lines)
    if header is None or sheet.use_of(header) is Use.ENTERED:
        sheet.header = None
        return
    header.reason = HEADER
    words = header.filled if sheet.is_table else re.findall(r"\w+", header.text)
    is_plain = any(map(meaning_of, words)) if sheet.is_table else all(map(is_known, words))
    if not (is_plain or is_known(header.text) or sheet.use_of(header)):
        header.is_doubtful = True
    for line in sheet.entries:
        if line.filled == header.filled:
            sheet.leave_out(line, Phrase("the header again"))


def leave_out_what_is_above(sheet: Worksheet) -> None:
    """A row as wide as the header may be an entrant, if the header is a guess."""
    if header := sheet.header:
        is_guessed = sheet.use_of(header) is not Use.HEADER
        for line in sheet.lines[: sheet.lines.index(header)]:
            is_as_wide = not line.is_lone_cell and len(line.filled) >= len(header.filled)
            sheet.leave_out(line, prose.TITLE, is_doubtful=is_guessed and is_as_wide)


def known_header(lines: Sequence[Line]) -> Line | None:
    """Of the rows near the top, the one that says most, if it says more than the row below."""
    rows = list(islice((line for line in lines if not line.is_lone_cell), header_words.TITLE_LINES))
    if not rows:
        return None
    scores = [sum(map(_score, line.filled)) for line in rows]
    index = scores.index(max(scores))
    best, below = rows[index], min(scores[index + 1 : index + 3], default=0)
    names_entrants = any(map(header_words.names_entrants, best.filled))
    says_much = sum(_score(cell) > 0 for cell in best.filled) > 1 and scores[index] > below + 1
    # "Ana, 2010-04-03, Captain, Paid" holds known words too, but also a figure.
    is_data = any(len(cell) > 2 and _is_figure(cell) for cell in best.filled)
    if names_entrants and scores[index] > below:
        return best
    return best if says_much and not is_data and (index == 0 or scores[index] > 4) else None


def _score(cell: str) -> int:
    return 0 if _is_figure(cell) else is_known(cell) + (meaning_of(cell) is not None)


def single_header(lines: Sequence[Line]) -> Line | None:
    """One word over one column, such as "Name", or over typed lines, such as "Name / Club"."""
    for index, line in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        if line.is_marked or not line.is_lone_cell:
            break
        words = re.split(r" ?[/,(] ?| - ", line.text.rstrip(")"))
        meaning = meaning_of(words[0])
        # Further down, a lone "Team" may be an entrant: it takes a blank line to show a title.
        stands_alone = index == 0 or lines[index - 1].number < line.number - 1
        is_for_names = meaning is Meaning.NAME or (
            stands_alone and meaning in header_words.OF_ENTRANTS
        )
        if is_for_names and all(map(is_known, words)):
            return line
        is_brief = index == 0 and line.text.count(" ") == 1 and not re.search(r"\d", line.text)
        if is_brief and meaning is Meaning.NAME and not any(meaning_of(o.text) for o in lines[1:4]):
            return line
    return None


def _unknown_header(lines: Sequence[Line]) -> Line | None:
    """A first row of words above a column of figures, whatever its words are."""
    first, *body = (line for line in lines if not line.is_lone_cell)
    if kinds.mostly(first.filled, _is_figure) or any(map(is_private, first.filled)):
        return None
    for column, cell in enumerate(first.cells):
        below = [line.cell(column) for line in body if line.cell(column)]
        is_a_word = not (ratings.is_unrated(cell) or _is_figure(cell))
        if is_a_word and kinds.mostly(below, _is_figure):
            return first
    return None


def _is_figure(cell: str) -> bool:
    """A header may give an example, as in "Phone 555-0101"."""
    is_bare = is_private(cell[:200]) and not re.match(r"[^\W\d]+:? ", cell)
    return ratings.is_number(cell) or is_bare or bool(kinds.RUNNING_NUMBER.fullmatch(cell))
