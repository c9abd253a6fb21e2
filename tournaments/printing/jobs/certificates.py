"""The certificates that are due at a tournament or an event, as one document."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext

from tournaments.engine import limits
from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.prizes import certificates
from tournaments.engine.prizes.certificates import Award, Certificate
from tournaments.engine.prizes.places import Places
from tournaments.engine.settings.prize_rules import CertificateLayout, CertificateStyle
from tournaments.models import Division, Place
from tournaments.printing.documents.certificates import english, korean
from tournaments.printing.documents.certificates.paper import CertificateSheet, Words
from tournaments.printing.jobs import artwork
from tournaments.printing.jobs.bundle import Bundle
from tournaments.printing.jobs.certificate_words import layout_of, occasion_of
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.ranges import chosen_of, refuse_too_many
from tournaments.printing.layout.booklet import PAPERS
from tournaments.printing.layout.sheet import Artwork, Sheet
from tournaments.printing.pdf import font
from tournaments.services.headings import heading
from tournaments.services.storage import printed
from tournaments.services.storage.hall import Hall

_FROM_A_POSITION = re.compile("from-([0-9]{1,9})")
_SPECIMEN = Award(0, "○○○", "○○○", category="", rank=1, is_joint=False)


@dataclass(frozen=True)
class Certificates(Bundle):
    """`only` is blank for all, a division's id, or "from-12" for those after the first twelve
    that were printed. Unlike "the new ones", that gives the same sheets when it is asked twice."""

    place: Place
    hall: Hall
    choices: Choices
    only: str = ""
    shows_a_specimen: bool = False  # where none is due

    @property
    def style(self) -> CertificateStyle:
        return self.hall.prizes.rules.certificates

    @property
    def title(self) -> str:
        return f"{self.place.name} {gettext('Certificates')}".strip()

    @property
    def most_sheets(self) -> int:
        return limits.PACK_SHEETS

    @cached_property
    def printed(self) -> list[Certificate]:
        """In the whole event, whose divisions share one run of numbers."""
        return printed.in_the_hall(self.hall)

    @property
    def divisions(self) -> Mapping[str, Places]:
        divisions = self.hall.prizes.divisions
        if isinstance(self.place, Division):
            return {self.place.public_id: divisions[self.place.public_id]}
        return divisions

    @cached_property
    def due(self) -> list[Certificate]:
        return certificates.due(self.divisions, self.printed, self.hall.event.settings.name)

    @cached_property
    def _wanted(self) -> list[Certificate]:
        if found := _FROM_A_POSITION.fullmatch(self.only):
            first = int(found[1])
            return [each for each in self.due if each.position is None or each.position >= first]
        if self.only and self.only not in self.hall.positions:
            raise NotFound("This event has no such division. It may have been removed.")
        return [each for each in self.due if self.only in ("", each.division)]

    @property
    def numbers(self) -> range:
        if not (self._wanted or self.shows_a_specimen):
            raise Conflict("There is no certificate to print until a place is settled.")
        return chosen_of(len(self._wanted) or 1, self.choices.sheets)

    @cached_property
    def chosen(self) -> list[Certificate]:
        """With their serial numbers. Only those that are printed take one."""
        wanted = self._wanted[self.numbers.start - 1 : self.numbers.stop - 1]
        return certificates.numbered(wanted, self.printed, self.style)

    @cached_property
    def _contents(self) -> Sequence[tuple[Words, Place]]:
        if not self.chosen:
            serial = self.style.serial_at(certificates.next_position(self.printed))
            specimen = occasion_of(self.place, self.hall).words(_SPECIMEN, serial)
            return [(specimen, heading.logo_holder(self.place))]
        tournaments = {own.division.public_id: own.division for own in self.hall.snapshots}
        occasions = {key: occasion_of(own, self.hall) for key, own in tournaments.items()}
        return [
            (
                occasions[each.division].words(each.award, each.serial),
                heading.logo_holder(tournaments[each.division]),
            )
            for each in self.chosen
        ]

    @property
    def identity(self) -> tuple[Hashable, Hashable]:
        shown = tuple((words, holder.logo_digest) for words, holder in self._contents)
        looks = self.title, self.choices.paper, layout_of(self.style), self.style.border
        return ("certificates", self.place.public_id), (shown, looks)

    def sheets(self, at_most: int | None = None) -> Iterator[Sheet]:
        refuse_too_many(self.numbers[:at_most], self.most_sheets)
        contents = self._contents[:at_most]
        holders = {holder.logo_digest: holder for _, holder in contents}
        logos = {digest: artwork.logo_of(holder) for digest, holder in holders.items()}
        return (self._sheet(words, logos[holder.logo_digest]) for words, holder in contents)

    def _sheet(self, words: Words, logo: Artwork | None) -> Sheet:
        is_korean = layout_of(self.style) is CertificateLayout.KOREAN
        paper = CertificateSheet(
            PAPERS[self.choices.paper],
            font.typeface(),
            landscape=not is_korean,
            has_border=self.style.border,
        )
        (korean if is_korean else english).paint(paper, words, logo)
        return paper.sheet
