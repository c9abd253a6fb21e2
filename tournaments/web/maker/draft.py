"""What the maker's fields amount to. The preview, the print and Create all draw from this."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict

from tournaments.engine import limits
from tournaments.engine.core.state import State
from tournaments.engine.formats.setup import start
from tournaments.engine.language.errors import Refused
from tournaments.engine.scheduling.timing import Plan
from tournaments.engine.settings.details import Details
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.web.arranging.draft import with_arrangement
from tournaments.web.heading.forms import HeadingForm
from tournaments.web.lists.checking import refuse_unless_sure
from tournaments.web.looks.forms import LookForm
from tournaments.web.maker.divisions import as_one_division, in_division
from tournaments.web.maker.forms import MakerForm, read_plan
from tournaments.web.options.forms import read_settings
from tournaments.web.stages.draft import stages_typed

ALL_DIVISIONS = "*"


@dataclass(frozen=True)
class Draft:
    fields: QueryDict

    def checked(self) -> "Draft":
        """For whatever is created, printed or shown to others."""
        refuse_unless_sure(self.whole_list)
        return self

    @cached_property
    def form(self) -> MakerForm:
        return MakerForm(self.fields)

    @cached_property
    def whole_list(self) -> EntrantList:
        return self.form.read_list()

    @cached_property
    def division(self) -> str | None:
        """The one that was picked, or else the first. None if the list is not divided."""
        divisions, picked = self.whole_list.divisions, self.fields.get("division")
        if len(divisions) < 2:
            return None
        return picked if picked in (ALL_DIVISIONS, *divisions) else next(iter(divisions))

    @cached_property
    def listed(self) -> EntrantList:
        if self.division is None:
            return self.whole_list
        if self.division == ALL_DIVISIONS:
            return as_one_division(self.whole_list)
        return in_division(self.whole_list, self.division)

    @cached_property
    def plan(self) -> Plan | None:
        return read_plan(self.fields)

    @property
    def _title(self) -> str:
        return self.fields.get("title", "").strip() or self.whole_list.title

    @property
    def title_ending(self) -> str:
        """The division's name, or every division's sheet would carry the same title."""
        division = "" if self.division in (None, ALL_DIVISIONS) else str(self.division)
        has_room = len(f"{self._title} {division}".strip()) <= limits.NAME_LENGTH
        return division if has_room and division not in self._title else ""

    @cached_property
    def state(self) -> State:
        return with_arrangement(self.drawn, self.fields.get("arrangement", ""))

    @cached_property
    def drawn(self) -> State:
        """Before anything was arranged by hand."""
        settings = replace(
            read_settings(self.fields),
            stages=stages_typed(self.fields),
            name=f"{self._title} {self.title_ending}".strip(),
            details=Details(**HeadingForm(self.fields).values(), look=LookForm(self.fields).look()),
        )
        try:
            return start(settings, self.listed.entrants)
        except Refused:
            self.listed.check()  # if the list is at fault, this says on which line
            raise
