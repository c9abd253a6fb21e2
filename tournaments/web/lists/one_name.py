"""A name that is typed into an entrant's form, read as a list's line is."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict

from tournaments.engine import limits
from tournaments.engine.core.people import club_key, names_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import within
from tournaments.engine.settings.options import Options
from tournaments.files.lists.entrant_list import EntrantList, read_one
from tournaments.files.lists.roles import Role
from tournaments.services.core.privacy import refuse_contacts
from tournaments.web.entrants.forms import EntrantForm, typed_club
from tournaments.web.frame.page import Context
from tournaments.web.lists.checking import checking
from tournaments.web.lists.forms import corrections_in, purpose_of_a_late_entry


@dataclass(frozen=True)
class OneName:
    fields: QueryDict
    options: Options

    @cached_property
    def _listed(self) -> EntrantList:
        """What the form's other fields contradict stays in the name."""
        name = within(self.fields.get("name", ""), limits.LINE_LENGTH, Phrase("The name"))
        corrections, purpose = corrections_in(self.fields), purpose_of_a_late_entry(self.options)
        kept = {
            piece.kind: Role.NAME
            for row in read_one(name, corrections, purpose).rows
            for piece in row.pieces
            if piece.role in (Role.CLUB, Role.RATING)
            and club_key(self.fields.get(piece.role, "")) not in club_key(piece.text)
        }
        return read_one(name, replace(corrections, pieces={**kept, **corrections.pieces}), purpose)

    def entrant(self) -> Entrant:
        typed = self.fields
        refuse_contacts([typed.get("name", "")])
        read = next((row.entrant for row in self._listed.rows if row.entrant), Entrant(""))
        players = () if read.name == names_of(read.members) else read.members
        from_the_name = {
            "club": typed_club(read),
            "rating": str(read.rating or ""),
            "roster": "\n".join(player.name for player in players),
        }
        merged = {name: typed.get(name, "").strip() or text for name, text in from_the_name.items()}
        labels = ", ".join(filter(None, [typed.get("label", ""), *read.labels]))
        entrant = EntrantForm({**merged, "name": read.name, "label": labels}).entrant()
        return replace(entrant, fide_details=read.fide_details)

    def context(self) -> Context:
        """Nothing is shown of a name that was simply taken whole."""
        pieces = [piece for row in self._listed.rows for piece in row.pieces]
        is_plain = all(piece.role is Role.NAME for piece in pieces)
        is_shown = pieces and (not is_plain or self.fields.get("corrections"))
        return {"checking": checking(self._listed, self.fields) if is_shown else None}
