"""A go player's line in its pieces: "Otter, 2 dan, Hill" has a name, a grade and a club.

The grade is cut out, the rest is parted as any line is, and the grade is put back in its place.
That adds three kinds: "grade" itself, ">words" for what follows it, and a field such as ",field"
for what stands between the name and the grade, with the same separator on both sides.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from tournaments.engine.core.people import club_key
from tournaments.engine.language.go_grades import GRADE_PATTERN, grade_label, is_go_grade
from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists import go_signs, kinds
from tournaments.files.lists.column import Look
from tournaments.files.lists.pieces import FIRST, has_a_roster, pieces_of
from tournaments.files.lists.worksheet import Piece, Row, Worksheet

GRADE, NO_GRADE, AFTER_THE_GRADE = "+grade", "+ungraded", ">words"

# Korean, Japanese and Chinese need no space before a grade, but one in letters does.
_GRADE = re.compile(
    rf"(?:(?<![\w.'#])|(?<=[가-힣\u3040-\u9fff])(?![초初一二三四五六七八九十])"
    rf"|(?<=[가-힣]{{3}})|(?<=[\u3040-\u9fff]{{2}})){GRADE_PATTERN}(?![\w'’]|-[a-z]|\.\w)",
    re.IGNORECASE,
)
_NO_GRADE = re.compile(
    rf"(?:(?<=[,/|(\[])|(?<=[,/|] ))(?:{kinds.NO_GRADE.pattern})(?= ?(?:[,/|)\]]|$))"
    r"|(?<= )(?:\?+|무급)(?= |$)",
    re.IGNORECASE,
)
_TEAM = re.compile(r"^.*?(?:[:：]| [-–] )")  # before its roster
_GAP = " ,/|;:·-–—"
_OPENING, _CLOSING = ("(", "[", "【", "<"), (")", "]", "】", ">")
_MOST_GRADES = 4  # on one line


def _narrow(text: str) -> str:
    """Full-width digits, letters and brackets as plain ones, each in its place."""
    if text.isascii():
        return text
    return "".join(n if len(n := unicodedata.normalize("NFKC", c)) == 1 else c for c in text)


def _grades_in(text: str) -> list[tuple[int, int]]:
    """Only beside a name: a team may be called 3D."""
    if has_a_roster(text) and not any(map(is_go_grade, kinds.players_in(_TEAM.sub("", text)))):
        return []
    spans = [found.span() for found in _GRADE.finditer(_narrow(text)) if is_go_grade(found[0])]
    has_a_name = any(map(str.isalpha, _GRADE.sub("", _narrow(text)))) if spans else False
    return spans if has_a_name and len(spans) <= _MOST_GRADES else []


def start_with_grades(texts: Sequence[str]) -> bool:
    """As "1 dan Otter" and "2 kyu Lynx" do, while "1 Dan Voss" may be numbered."""
    figured = [text[:100] for text in texts[:100] if text[0].isdigit()]
    are_grades = all(any(start == 0 for start, _ in _grades_in(text)) for text in figured)
    return are_grades and not all("Dan" in text for text in figured)


def look_for_grades(sheet: Worksheet, names: Sequence[str]) -> bool:
    """Whether these names have their grades beside them. A roster keeps its players'."""
    names = [name for name in names if name and not sheet.purpose.is_of_teams]
    spans = {name: found for name in names if (found := _grades_in(name))}
    # "3D Printers" and "3단 고음" are teams, unless nearly every line begins so.
    if not (sheet.purpose.is_for_go or kinds.nearly_all(names, spans.__contains__)):
        spans = {name: found for name, found in spans.items() if not _is_a_phrase(name, *found[0])}
    graded = [name for name in names if name in spans]
    grades = [name[start:end] for name in graded for start, end in spans[name]]
    rests = {_GRADE.sub("", _narrow(name)) for name in graded}
    if len(graded) > 1 and 2 * len(rests) <= len(graded):
        return False  # "Class 3D" and "Class 4D" would be left with one name
    verdict = go_signs.judge(sheet, grades, [name for name in names if name not in spans])
    return go_signs.decide(sheet, verdict, grades[0] if grades else "")


def _is_a_phrase(name: str, start: int, end: int) -> bool:
    grade, words = name[start:end], name[end:].split()
    is_small = grade.isascii() and grade.islower()
    return start == 0 and not (is_small or kinds.is_korean_person(words[0]))


def graded_pieces_of(text: str, is_typed: bool) -> list[Piece]:
    """Together they are the text again."""
    spans, kind = _grades_in(text), GRADE
    if not spans and (found := _NO_GRADE.search(_narrow(text))):
        spans, kind = [found.span()], NO_GRADE
    if not spans:
        return pieces_of(text, is_typed)
    cuts: list[tuple[int, Piece]] = []  # with where each stood in the rest
    rest, done = "", 0
    for first, last in spans:
        start, end = _with_its_marks(text, first, last)
        rest += text[done:start]
        cuts.append((len(rest), Piece(text[first:last], text[max(start, done) : end], kind)))
        done = end
    at, grade = cuts[0]
    rest += text[done:]
    if len(cuts) == 1 and at and not _is_in_a_bracket(rest[:at]):
        return _around(rest[:at], grade, rest[at:], is_typed)
    pieces = pieces_of(rest, is_typed)
    for at, grade in reversed(cuts):
        ends = [0, *accumulate(len(piece.typed) for piece in pieces if piece.kind != kind)]
        pieces.insert(sum(end < at for end in ends), grade)
    return pieces


def _is_in_a_bracket(before: str) -> bool:
    before = _narrow(before)
    return sum(map(before.count, _OPENING)) > sum(map(before.count, _CLOSING))


def _with_its_marks(text: str, start: int, end: int) -> tuple[int, int]:
    """Its own brackets and the gap before it or, where it stands first, the gap after it."""
    text = _narrow(text)
    before, after = text[:start].rstrip(), text[end:].lstrip()
    if before.endswith(_OPENING) and after.startswith(_CLOSING):
        start, end = len(before) - 1, len(text) - len(after) + 1
    before = text[:start].rstrip(_GAP)
    if before and not before.endswith(_OPENING):
        return len(before), end
    return start if before else 0, len(text) - len(text[end:].lstrip(_GAP + "."))


def _around(before: str, grade: Piece, after: str, is_typed: bool) -> list[Piece]:
    pieces = pieces_of(before, is_typed)
    separator = grade.typed.strip()[0]
    for piece in pieces:
        is_a_field = separator in _GAP and piece.typed.lstrip().startswith(separator)
        if is_a_field and piece.kind.endswith("words"):
            piece.kind = f"{piece.kind[0]}field"
    if not after.strip(_GAP + "."):
        return [*pieces, Piece(grade.text, grade.typed + after, grade.kind)]
    # What follows is parted as if a name and a separator stood before it.
    tail = after.lstrip(_GAP)
    gap, is_bracketed = after.removesuffix(tail), kinds.BRACKETED.match(tail)
    _, *following = pieces_of(f"x{after}" if is_bracketed else f"x, {tail}", is_typed=False)
    if not following:
        return [*pieces, grade, Piece(tail, after, "$words")]
    if not is_bracketed:
        following[0].typed = gap + following[0].typed.removeprefix(", ")
        if following[0].kind == ",words":
            following[0].kind = AFTER_THE_GRADE
    return [*pieces, grade, *following]


def match_the_ungraded(rows: Sequence[Row]) -> None:
    """No grade shows where such a name ends, so its club is found as the others' are written."""
    graded = [row for row in rows if _count_grades(row)]
    beside = [piece for row in graded for piece in row.pieces if is_beside_a_grade(piece.kind)]
    if 2 * len(beside) <= len(graded):
        return
    [(kind, _)] = Counter(piece.kind for piece in beside).most_common(1)
    clubs = {club_key(piece.text) for piece in beside}
    in_names = {piece.kind for row in graded for piece in row.pieces}
    for row in (row for row in rows if not _count_grades(row)):
        words = [piece for piece in row.pieces if piece.kind == FIRST or "words" in piece.kind]
        if len(words) < 2:
            continue
        if words[-1].kind == "$words":
            _part_at_a_club(words[-2], words[-1], clubs, kind)
        elif words[-1].kind[0] in ",/-_" and words[-1].kind not in in_names:
            words[-1].kind = kind


def is_beside_a_grade(kind: str) -> bool:
    return kind == AFTER_THE_GRADE or kind.endswith("field")


def _count_grades(row: Row) -> int:
    return sum(piece.kind == GRADE for piece in row.pieces)


def _part_at_a_club(name: Piece, last: Piece, clubs: set[str], kind: str) -> None:
    words = (name.text + last.typed).split(" ")
    for count in range(1, len(words)):
        if club_key(club := " ".join(words[count:])) in clubs:
            name.text = name.typed = " ".join(words[:count])
            last.text, last.typed, last.kind = club, f" {club}", kind
            return


def doubt_odd_grades(sheet: Worksheet, row: Row) -> None:
    """Too many, one that there is not, or a label such as a class 3D that would pass for one."""
    if row.entrant is None:
        return
    if _count_grades(row) > len(row.entrant.people):
        sheet.doubt_line(row.line, Phrase("It has more than one grade."))
    for found in _GRADE.finditer(_narrow(row.entrant.name)):
        if not is_go_grade(found[0]):
            sheet.doubt_line(row.line, Phrase("“{text}” is not a grade.", text=found[0]))
    label = grade_label(row.entrant.labels)
    columns = [column for column in sheet.columns if column.look is Look.GO_GRADES]
    if label and columns and label != row.line.cell(columns[0].index):
        sheet.doubt_line(row.line, Phrase("“{text}” would count as a grade.", text=label))
