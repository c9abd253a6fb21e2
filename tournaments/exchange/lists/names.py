"""What one cell of names holds: one person or a pair, and what stands in brackets beside each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tournaments.engine.phrases import Counted, Phrase
from tournaments.exchange.lists import kinds, prose, ratings
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.worksheet import Question, Worksheet, most

_SPACED_SLASH = re.compile(" / ")
_ANY_JOINER = re.compile(r"[/&＆]| \+ | and |(?<=[가-힣)])[+·ㆍ]")
_JOINER_OR_COMMA = re.compile(rf"{_ANY_JOINER.pattern}|[,，]")
_IN_BRACKETS = re.compile(r"[,/·]")
_REMARK = re.compile(
    r"(?:입금|납부|결제) ?(?:완료?|예정|함)?|완납|미납|미입금|완료?"
    r"|늦참|지각|총무|회장|게스트|신입|미정"
    r"|(?:un|not )?paid|late|maybe|tbc|guest|confirmed|organi[sz]er|captain|cash",
    re.IGNORECASE,
)
_CANCELLED = re.compile(r"취소|불참|기권|cancell?ed|withdrawn|dropped out|out", re.IGNORECASE)
_TICKS = re.compile(r"(?: ?[✅✔✓☑⭕👍👌🙋💰💵🆗][\ufe0f\u200d♀♂\U0001f3fb-\U0001f3ff]{0,4}){1,5}$")


@dataclass
class Named:
    """One person's name, with all that was typed beside it set apart."""

    name: str
    club: str = ""
    labels: list[str] = field(default_factory=list)
    rating: str = ""
    is_cancelled: bool = False


def read_names(
    sheet: Worksheet, cells: Sequence[str], *, is_for_pairs: bool, has_clubs: bool
) -> list[list[Named]]:
    """For each cell, its people. The guesses are made once, for all the cells together."""
    people = _split_pairs(sheet, cells, is_for_pairs)
    asides = [[aside for text in texts for aside in _peeled(text)[1]] for texts in people]
    ticked = [found[0].strip() for cell in cells if (found := _TICKS.search(cell))]
    remarks = [aside for row in asides for aside in row if _is_remark(aside[1:-1].strip())]
    drops_remarks = _drops_remarks(sheet, remarks + ticked)
    reads_brackets = _reads_brackets(sheet, asides, has_clubs)
    return [
        [_named(text, reads_brackets, drops_remarks, has_clubs) for text in texts]
        for texts in people
    ]


def _split_pairs(sheet: Worksheet, cells: Sequence[str], is_for_pairs: bool) -> list[list[str]]:
    """Only " / " makes a pair on one line alone, so that "Brighton & Hove" stays a team."""
    loosely = [_partners(cell, is_for_pairs) for cell in cells]
    joined = [len(people) > 1 for people in loosely if people]
    if not any(joined):
        return [[cell] if cell else [] for cell in cells]
    strictly = [kinds.split_outside_brackets(cell, _SPACED_SLASH) for cell in cells]
    has_pairs = any(len(people) > 1 for people in strictly)
    are_pairs = is_for_pairs or most(joined)
    # Once the organiser says that there are pairs, any sign joins one.
    takes_any_sign = are_pairs or not has_pairs
    parted = loosely if takes_any_sign else strictly
    example = next(cell for cell, people in zip(cells, parted, strict=True) if len(people) > 1)
    question = Question(
        guess=Guess.PAIRS,
        if_yes=Phrase("“{text}” was read as a doubles pair.", text=example[:40]),
        say_no=Phrase("Not pairs"),
        if_no=Phrase("“{text}” was read as one name.", text=example[:40]),
        say_yes=Phrase("They are pairs"),
    )
    if sheet.decide(question, are_pairs or has_pairs):
        return parted
    return [[cell] if cell else [] for cell in cells]


def _partners(cell: str, is_for_pairs: bool) -> list[str]:
    people = kinds.split_outside_brackets(cell, _ANY_JOINER)
    if len(people) == 1:
        parts = kinds.split_outside_brackets(cell, _JOINER_OR_COMMA)
        if is_for_pairs or all(map(kinds.is_korean_person, parts)):
            return parts
    return people


def _peeled(text: str) -> tuple[str, list[str]]:
    """The name, and the brackets after it or the square ones before it, in their order."""
    text = _TICKS.sub("", text) or text
    brackets = kinds.brackets_in(text)
    start, end = 0, len(text)
    asides: list[str] = []
    for found in reversed(brackets):
        if found.start() == 0 or text[found.end() : end].strip():
            break
        asides.insert(0, found[0])
        end = found.start()
    if brackets and text.startswith("[") and text[brackets[0].end() : end].strip():
        asides.insert(0, brackets[0][0])
        start = brackets[0].end()
    return text[start:end].strip(), asides


def _is_remark(text: str) -> bool:
    return _REMARK.fullmatch(text) is not None or prose.is_sentence(text)


def _stays_in_the_name(text: str) -> bool:
    """As in "Rovers (B)", "Kim (2)" and "Ana (+1)"."""
    return re.fullmatch(r"[A-Za-z]|[+#]?\d{1,2}|", text) is not None


def _drops_remarks(sheet: Worksheet, remarks: list[str]) -> bool:
    if not remarks:
        return False
    question = Question(
        guess=Guess.REMARKS,
        if_yes=Phrase("Remarks such as {text} were dropped.", text=remarks[0][:30]),
        say_no=Phrase("Keep them"),
        if_no=Phrase("Remarks such as {text} were kept in the names.", text=remarks[0][:30]),
        say_yes=Phrase("Drop them"),
    )
    return sheet.decide(question, True)


def _reads_brackets(sheet: Worksheet, asides: list[list[str]], has_clubs: bool) -> bool:
    """Brackets are read once two lines have them, or if they hold nothing but grades."""

    def is_read(aside: str) -> bool:
        text = aside[1:-1].strip()
        if _stays_in_the_name(text) or _is_remark(text) or _CANCELLED.fullmatch(text):
            return False
        return not (has_clubs and _details(text).club)

    lines = [found for row in asides if (found := list(filter(is_read, row)))]
    if not lines:
        return False
    details = [_details(aside[1:-1].strip()) for row in lines for aside in row]
    clubs = [found.club for found in details if found.club]
    if clubs:
        if_yes: Phrase = Counted(
            "{count} club was read from brackets, as in “{club}”.",
            "{count} clubs were read from brackets, as in “{club}”.",
            len(set(clubs)),
            club=clubs[0][:30],
        )
    else:
        if_yes = Phrase("Brackets such as {text} were read as labels or ratings.", text=lines[0][0])
    question = Question(
        guess=Guess.BRACKETS,
        if_yes=if_yes,
        say_no=Phrase("Keep in the names"),
        if_no=Phrase("{text} was kept in the name.", text=lines[0][0][:30]),
        say_yes=Phrase("It is a club") if clubs else Phrase("Read it"),
    )
    is_only_a_grade = all(found.labels and not found.club for found in details)
    return sheet.decide(question, len(details) > 1 or is_only_a_grade)


def _details(text: str) -> Named:
    """The inside of one bracket, such as "한빛, 3부"."""
    found = Named("")
    for separator in (_IN_BRACKETS, re.compile(" ")):
        parts = [text] if ratings.is_number(text) else kinds.split_outside_brackets(text, separator)
        rest = []
        for part in [text] if kinds.is_grade(text) else parts:
            if kinds.is_grade(part) or (kinds.is_sex(part) and not part.isascii()):
                found.labels.append(part)
            elif ratings.looks_like_a_rating(part) and (separator is _IN_BRACKETS):
                found.rating = part
            else:
                rest.append(part)
        if len(rest) < len(parts):
            text = (" / " if separator is _IN_BRACKETS else " ").join(rest)
    found.club = text
    return found


def _named(text: str, reads_brackets: bool, drops_remarks: bool, has_clubs: bool) -> Named:
    name, asides = _peeled(text)
    named = Named(name)
    kept = []
    for aside in asides:
        inside = aside[1:-1].strip()
        details = _details(inside)
        is_a_second_club = details.club and (has_clubs or named.club)
        if _CANCELLED.fullmatch(inside):
            named.is_cancelled = True
        elif _is_remark(inside):
            if not drops_remarks:
                kept.append(aside)
        elif _stays_in_the_name(inside) or not reads_brackets or is_a_second_club:
            kept.append(aside)
        else:
            named.club = named.club or details.club
            named.labels += details.labels
            named.rating = named.rating or details.rating
    ticks = _TICKS.search(text)
    if kept == asides and not (ticks and drops_remarks):
        named.name = text
    elif kept:
        named.name = f"{name} {''.join(kept)}"
    if len(named.name) > 2 and named.name[0] == named.name[-1] == "~":
        # WhatsApp strikes these through.
        named.name, named.is_cancelled = named.name[1:-1], True
    return named
