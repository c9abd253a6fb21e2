"""The bodies that the API takes. Types are strict: `true` is not a score of 1."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from babel.core import get_global
from pydantic import (
    AfterValidator,
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
)

from tournaments.api.body import Body, Revision, at_most
from tournaments.api.format_requests import FormatIn
from tournaments.engine import limits
from tournaments.engine.core.halves import plain
from tournaments.engine.core.people import Person, clubs_of, names_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.results import Report
from tournaments.engine.entrants.editing import with_fide_details
from tournaments.engine.language.go_grades import grade_label, plain_grade, with_grade
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.look import Look

Score = tuple[StrictInt, StrictInt]
# Pydantic's own date would also take a number, as seconds since 1970.
IsoDate = Annotated[str, AfterValidator(lambda text: date.fromisoformat(text) if text else None)]
Names = Annotated[list[str], at_most(limits.PEOPLE)]
Labels = Annotated[list[str], at_most(limits.LABELS)]
Sides = Annotated[list[StrictInt], at_most(2)]


class PersonIn(Body):
    name: str
    club: str | None = None


People = Annotated[list[PersonIn], at_most(limits.PEOPLE)]


class FideDetailsIn(Body):
    """For a chess report. Null or an empty text removes one."""

    fide_id: StrictInt | str | None = None
    federation: str | None = None
    title: str | None = None
    sex: str | None = None
    born: StrictInt | str | None = None

    def typed_particulars(self) -> dict[str, str]:
        given = self.model_fields_set & FideDetailsIn.model_fields.keys()
        return {name: str(getattr(self, name) or "") for name in sorted(given)}


class EntrantIn(FideDetailsIn):
    """`people` can take the place of `name` and `club`."""

    name: str = ""
    club: str | None = None
    rating: StrictFloat | None = None
    labels: Labels | None = None
    grade: str | None = None
    people: People | None = None
    flag: str | None = None
    division: str | None = None  # not used: /entrant-lists gives it

    def entrant(self) -> Entrant:
        people = _people(self.people or [], self.club or "")
        entrant = Entrant(self.name or names_of(people), self.club or clubs_of(people), self.rating)
        if typed := self.typed_particulars():
            entrant = with_fide_details(entrant, typed)
        if len(people) > 1 or people != entrant.people:
            entrant = replace(entrant, members=people)
        labels = self.labels or []
        if self.grade is not None:
            labels = with_grade(labels, _as_written(self.grade, labels))
        return replace(entrant, flag=_flag(self.flag)).with_labels(labels)


Entrants = Annotated[list[EntrantIn], at_most(limits.ENTRANTS)]


def _as_written(grade: str, labels: list[str]) -> str:
    """An answer that is sent back has both 1d and the label 초단, which then stays."""
    return grade_label(labels) if grade == plain_grade(labels) else grade


def _flag(code: str | None) -> str:
    """ISO 3166 also has codes of three letters."""
    code = (code or "").upper()
    is_of_three = len(code) == 3 and code.isalpha()
    return get_global("territory_aliases").get(code, [code])[0] if is_of_three else code


def _people(given: list[PersonIn], club: str) -> tuple[Person, ...]:
    """Whoever is given without a club has the entrant's."""
    return tuple(Person(p.name, club if p.club is None else p.club) for p in given)


class LateEntrantIn(EntrantIn):
    half_points: StrictBool = False
    meets_bye: StrictBool = False
    confirm: StrictBool = False
    revision: Revision | None = None


class EntrantChangeIn(FideDetailsIn):
    name: str = ""
    club: str = ""
    rating: StrictFloat | None = None
    labels: Labels = []
    grade: str | None = None
    people: People = []
    flag: str | None = None
    withdrawn: StrictBool = False
    void: StrictBool = False
    someone_else: StrictBool = False  # in a season: the new name is not a correction
    revision: Revision | None = None
    confirm: StrictBool = False

    def changes(self) -> dict[str, object]:
        apart = {
            "confirm",
            "revision",
            "void",
            "someone_else",
            "people",
            *FideDetailsIn.model_fields,
        }
        changes = self.model_dump(exclude_unset=True, exclude=apart)
        if typed := self.typed_particulars():
            changes["fide_details"] = typed
        if "grade" in changes:
            changes["grade"] = _as_written(self.grade or "", self.labels)
        if "flag" in changes:
            changes["flag"] = _flag(self.flag)
        if "people" in self.model_fields_set:
            changes["members"] = _people(self.people, self.club)
        return changes


class HeadingIn(Body):
    """Null or an empty text removes a detail."""

    starts_on: IsoDate | None = None
    ends_on: IsoDate | None = None
    venue: str | None = None
    host: str | None = None
    notice: str | None = None
    city: str | None = None
    federation: str | None = None
    arbiter: str | None = None
    time_control: str | None = None
    round_dates: Annotated[tuple[IsoDate | None, ...], at_most(limits.ROUND_DATES)] | None = None

    def changes(self) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in self.model_fields_set}
        return {name: value or getattr(Details, name) for name, value in given.items()}


class LookIn(Body):
    """What is not given stays, and null goes back to the default."""

    theme: str | None = None
    colour: str | None = None
    bracket: str | None = None

    def changes(self) -> dict[str, str]:
        return {name: getattr(self, name) or getattr(Look, name) for name in self.model_fields_set}


class EventChangeIn(Body):
    name: str | None = None
    details: HeadingIn | None = None
    look: LookIn | None = None

    def changes(self) -> dict[str, Any]:
        changes = (self.details or HeadingIn()).changes()
        if "look" in self.model_fields_set:
            changes["look"] = self.look.changes() if self.look else Look()
        return changes


class OptionChangeIn(Body):
    players_report: str | None = None


class TournamentChangeIn(EventChangeIn):
    options: OptionChangeIn | None = None
    play_by: Annotated[dict[int, IsoDate | None], at_most(limits.ROUND_DATES)] | None = None
    round_names: Annotated[dict[int, str | None], at_most(limits.ROUND_DATES)] | None = None

    def changes(self) -> dict[str, Any]:
        changes = super().changes()
        for name in {"round_names", "play_by"} & self.model_fields_set:
            changes[name] = getattr(self, name) or {}
        return changes


class TournamentIn(FormatIn):
    name: str = ""
    entrants: Entrants
    time_zone: str = "UTC"
    details: HeadingIn | None = None


class ResultIn(Body):
    winner: StrictInt | None = None
    tie: StrictBool | None = None
    score: tuple[StrictInt | StrictFloat, StrictInt | StrictFloat] | None = None
    sets: Annotated[list[Score], at_most(limits.SETS)] | None = None
    penalties: Score | None = None
    absent: Sides | None = None
    retired: StrictInt | None = None
    penalised: Sides | None = None
    version: Revision | None = None
    confirm: StrictBool | None = None
    revision: Revision | None = None

    def report(self) -> Report:
        return Report(
            winner=self.winner,
            tie=bool(self.tie),
            score=self.score and (plain(self.score[0]), plain(self.score[1])),
            sets=tuple(self.sets or ()),
            penalties=self.penalties,
            absent=tuple(self.absent or ()),
            retired=self.retired,
            penalised=tuple(self.penalised or ()),
        )


class LineupIn(Body):
    entrant: StrictInt
    lineup: Annotated[list[Names], at_most(limits.RUBBERS)]  # the names for each rubber
    confirm: StrictBool = False
    revision: Revision | None = None


class UndoIn(Body):
    revision: Revision | None = None
    confirm: StrictBool = False


class AdvanceIn(Body):
    group: str | None = None
    confirm: StrictBool = False
    revision: Revision | None = None


class AdjustmentIn(Body):
    entrant: StrictInt
    points: Annotated[float, Field(strict=True, allow_inf_nan=False)]
    reason: str
    stage: StrictInt | None = None
    confirm: StrictBool = False
    revision: Revision | None = None


class RulingIn(Body):
    order: Annotated[list[StrictInt], at_most(limits.ENTRANTS)]
    note: str = ""
    by_lots: StrictBool = False
    confirm: StrictBool = False
    revision: Revision | None = None


class ReplacementIn(Body):
    newcomer: StrictInt | None = None  # needed only if several are level
    revision: Revision | None = None
    confirm: StrictBool = False
