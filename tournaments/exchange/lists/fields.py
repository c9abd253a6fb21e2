"""Typed lines that hold more than a name, as "김하늘/한빛/3부" or "Ana Berg 1820" do."""

import re
from dataclasses import dataclass, replace

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import asides, kinds, prose, ratings
from tournaments.exchange.lists.contacts import without_contacts
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.delimited import splitting_question
from tournaments.exchange.lists.worksheet import Question, Worksheet, most

_SAMPLE = 100  # lines are enough to judge by
_SEPARATORS = {
    "/": re.compile("/"),
    "-": re.compile(r" [-–—] |(?<=[가-힣]{3})[-–—](?=[가-힣])"),
    ",": re.compile(r"，|,(?!\d)|(?<!\d),"),
    " ": re.compile(" "),
}


@dataclass(frozen=True)
class _Fields:
    words: list[str]
    grades: list[str]
    rating: str

    @property
    def has_details(self) -> bool:
        return bool(self.grades or self.rating)


def split_typed_fields(sheet: Worksheet) -> None:
    if sheet.is_table:
        return
    # A line that was put back says nothing of how the others are written.
    lines = [line for line in sheet.entries if not line.is_restored]
    sample = [without_contacts(line.text) for line in lines[:_SAMPLE]]
    tried = {mark: [_fields(text, mark) for text in sample] for mark in _SEPARATORS}
    for mark, fields in tried.items():
        splits_words = _words_are_fields(fields, mark)
        if splits_words or _has_details(fields, mark):
            if sheet.decide(_question(mark), not sheet.keeps_lines_whole):
                _split(sheet, mark, splits_words=splits_words)
            return
    for mark, fields in tried.items():
        if _is_worth_asking(sheet, fields, mark):
            if sheet.decide(_question(mark), False):
                _split(sheet, mark, splits_words=True)
            return


def _question(mark: str) -> Question:
    question = splitting_question(Guess.FIELDS, mark)
    if mark != " ":
        return question
    if_yes = Phrase("What follows each name was read separately.")
    return replace(question, if_yes=if_yes, say_yes=Phrase("Split"))


def _fields(text: str, mark: str) -> _Fields:
    """Grades and a rating are told by their look, so they can stand anywhere after the name."""
    text, remark = asides.split_remark(text)
    first, *others = kinds.split_outside_brackets(text, _SEPARATORS[mark]) or [""]
    words, grades, rating = [first], [], ""
    for part in others:
        if part in ("-", "–", "—"):
            continue
        if mark != " " and " " in part and kinds.is_grade(part.rpartition(" ")[2]):
            part, _, grade = part.rpartition(" ")
            grades.append(grade)
        if kinds.is_label(part):
            grades.append(part)
        elif ratings.looks_like_a_rating(part) and not rating:
            rating = part
        elif mark == " " and _continues(words[-1], part):
            words[-1] += f" {part}"
        else:
            words.append(part)
    words[0] = f"{words[0]} {remark}".strip()
    return _Fields(words, grades, rating)


def _continues(before: str, word: str) -> bool:
    """Whether a word is a bracket, a mark or a partner that belongs with what came before."""
    return before.endswith(("/", "&", "+", ",")) or not any(
        map(str.isalnum, kinds.without_brackets(word))
    )


def _words_are_fields(lines: list[_Fields], mark: str) -> bool:
    """Whether a line's second part is a club, rather than a partner or more of the name."""
    parted = [fields.words for fields in lines if len(fields.words) > 1]
    if len(parted) < 2:
        return False
    firsts, seconds = [words[0] for words in parted], [words[1] for words in parted]
    if kinds.are_korean_people([fields.words[0] for fields in lines]):
        are_pairs = kinds.are_korean_people(seconds) and mark in "/,"
        return not are_pairs or most([len(words) > 2 for words in parted])
    if mark == " ":
        return False
    if kinds.are_clubs(seconds) and not kinds.are_clubs(firsts):
        return True
    if 2 * len(parted) <= len(lines) or mark == ",":
        return False
    # Partners are written alike. A full name and then one word is a person and a club.
    is_unlike = [
        " " in kinds.without_brackets(first) and " " not in kinds.without_brackets(second)
        for first, second in zip(firsts, seconds, strict=True)
    ]
    return not kinds.are_clubs(firsts) if mark == "-" else most(is_unlike)


def _has_details(lines: list[_Fields], mark: str) -> bool:
    detailed = [fields for fields in lines if fields.has_details]
    names = [" ".join(fields.words) for fields in detailed]
    # In "Room 101" and "Room 102", the number is what tells them apart.
    if len(detailed) < 2 or kinds.are_clubs(names) or len(set(names)) == 1:
        return False
    if mark != " " or most([kinds.is_korean_person(n[:3]) or n.endswith(")") for n in names]):
        return True
    # After a mere space, "U12" and "1899" belong to many a team's name.
    return 4 * sum(bool(fields.rating) for fields in lines) >= 3 * len(lines)


def _is_worth_asking(sheet: Worksheet, lines: list[_Fields], mark: str) -> bool:
    """A slash is first asked about as the sign of a pair."""
    if mark == " " or (mark == "/" and sheet.corrections.answers.get(Guess.PAIRS, True)):
        return False
    seconds = [fields.words[1] for fields in lines if len(fields.words) > 1]
    return 2 * len(seconds) > len(lines) and not kinds.are_korean_people(seconds)


def _split(sheet: Worksheet, mark: str, *, splits_words: bool) -> None:
    fields = {
        line: _Fields([line.text], [], "")
        if line.is_restored and prose.is_prose(line.text)
        else _fields(without_contacts(line.text), mark)
        for line in sheet.entries
    }
    glue = {" ": " ", ",": ", "}.get(mark, f" {mark} ")
    words = {
        line: _words(found, glue) if splits_words else [glue.join(found.words)]
        for line, found in fields.items()
    }
    width = max(map(len, words.values()))
    for line, found in fields.items():
        padding = [""] * (width - len(words[line]))
        line.cells = [*words[line], *padding, ", ".join(found.grades), found.rating]
    sheet.has_typed_fields = True


def _words(fields: _Fields, glue: str) -> list[str]:
    """After spaces, all that follows the people is one club, as in "김하늘 한빛 탁구"."""
    if glue != " ":
        return fields.words
    people = 2 if len(fields.words) > 1 and kinds.is_korean_person(fields.words[1]) else 1
    return [*fields.words[:people], *filter(None, [" ".join(fields.words[people:])])]
