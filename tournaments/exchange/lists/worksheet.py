"""A list while it is being read: its lines, its columns, and what each step has reported."""

from dataclasses import dataclass, field
from enum import StrEnum

from tournaments.engine import particulars
from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists.corrections import Corrections, Guess


class Role(StrEnum):
    NAME = "name"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    CLUB = "club"
    RATING = "rating"
    LABEL = "label"
    DIVISION = "division"
    SEED = "seed"
    IGNORED = "ignored"
    # For a chess report. Each value is the name of a field of `Particulars`.
    FIDE_ID = "fide_id"
    FEDERATION = "federation"
    TITLE = "title"
    SEX = "sex"
    BORN = "born"


NAMING = {Role.NAME, Role.FIRST_NAME, Role.LAST_NAME}
ROLE_TITLES = {
    Role.NAME: Phrase("Name"),
    Role.FIRST_NAME: Phrase("First name"),
    Role.LAST_NAME: Phrase("Last name"),
    Role.CLUB: Phrase("Club"),
    Role.RATING: Phrase("Rating"),
    Role.LABEL: Phrase("Label"),
    Role.DIVISION: Phrase("Division"),
    Role.SEED: Phrase("Seed"),
    Role.IGNORED: Phrase("Ignore"),
}
CHESS_ROLE_TITLES = {Role(name): label for name, label in particulars.LABELS.items()}


@dataclass(frozen=True)
class Column:
    role: Role
    header: str
    sample: str


@dataclass(eq=False)
class Line:
    number: int
    key: str  # from its text, so that it stays the same when other lines change
    typed: str
    cells: list[str]
    is_message: bool = False  # it began with a chat's sender and time
    is_marked: bool = False  # it began with a number or a bullet
    ordinal: int | None = None  # that number
    heading: str = ""  # of the part of the list that it is in
    reason: Phrase | None = None  # why it is left out
    is_doubtful: bool = False  # it is left out, but could well be an entrant
    is_restored: bool = False  # it would be left out, but the organiser put it back

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return self.cells[0] if len(self.cells) == 1 else " ".join(self.filled)

    @property
    def is_lone_cell(self) -> bool:
        return len(self.cells) - self.cells.count("") <= 1

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Note:
    """Something that a step did or doubts. With `guess` or `line`, one tap reverses it."""

    text: Phrase
    is_warning: bool = False
    button: Phrase | None = None
    guess: Guess | None = None
    answer: bool = False  # what the button makes of that guess
    line: str = ""  # the key of a line that the button leaves out
    lapsed: tuple[str, ...] = ()  # the keys of corrections that the button forgets


@dataclass
class Worksheet:
    lines: list[Line]
    corrections: Corrections
    notes: list[Note] = field(default_factory=list)
    header: Line | None = None
    columns: list[Column] = field(default_factory=list)
    shape: str = ""  # the roles as guessed, before any correction
    has_typed_fields: bool = False  # its columns come from splitting lines such as "Ana - Hill"

    @property
    def entries(self) -> list[Line]:
        """The lines that are still taken for entrants."""
        return [line for line in self.lines if line.reason is None]

    @property
    def is_table(self) -> bool:
        return not all(line.is_lone_cell for line in self.entries)

    @property
    def keeps_lines_whole(self) -> bool:
        """Once the organiser has said so to one step, no later one splits them unasked."""
        splitting = (Guess.RUN_ON_NAMES, Guess.TABLE, Guess.FIELDS)
        return any(self.corrections.answers.get(guess) is False for guess in splitting)

    def indexes(self, role: Role) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.role is role]

    def is_put_back(self, line: Line) -> bool:
        return line.key in self.corrections.put_back

    def leave_out(self, line: Line, reason: Phrase, *, is_doubtful: bool = False) -> None:
        """The first reason stands, and the organiser's word overrules it."""
        if self.is_put_back(line):
            line.is_restored = True
        elif line.reason is None:
            line.reason, line.is_doubtful = reason, is_doubtful

    def warn(self, text: Phrase) -> None:
        self.notes.append(Note(text, is_warning=True))

    def decide(self, question: "Question", guessed: bool, *, is_unsure: bool = False) -> bool:
        """The organiser's answer or else the guess, reported with the button that reverses it."""
        answer = self.corrections.answers.get(question.guess, guessed)
        self.notes.append(
            Note(
                question.if_yes if answer else question.if_no,
                is_warning=is_unsure and question.guess not in self.corrections.answers,
                button=question.say_no if answer else question.say_yes,
                guess=question.guess,
                answer=not answer,
            )
        )
        return answer


@dataclass(frozen=True, kw_only=True)
class Question:
    """How a guess is reported either way, and what the button that reverses it says."""

    guess: Guess
    if_yes: Phrase
    say_no: Phrase
    if_no: Phrase
    say_yes: Phrase


def most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)
