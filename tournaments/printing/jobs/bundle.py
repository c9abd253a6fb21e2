"""Sheets from several tournaments, which are printed as one long document."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator

from tournaments.printing.jobs.choices import Choices
from tournaments.printing.layout.sheet import Sheet
from tournaments.printing.pdf.html import sheets_as_html


class Bundle(ABC):
    choices: Choices

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def most_sheets(self) -> int:
        """At a time."""

    @property
    @abstractmethod
    def numbers(self) -> range:
        """Of the sheets that were asked for."""

    @property
    @abstractmethod
    def identity(self) -> tuple[Hashable, Hashable]:
        """Which document it is, and something that differs whenever what it shows does."""

    @abstractmethod
    def sheets(self, at_most: int | None = None) -> Iterator[Sheet]:
        """Each is drawn when it is asked for."""

    def html(self, at_most: int | None = None, **extra: object) -> str:
        return sheets_as_html(self.sheets(at_most), self.choices.paper, self.title, **extra)
