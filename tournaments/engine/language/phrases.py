"""Words for people, kept apart from their values until the reader's language is known."""

from collections.abc import Callable, Iterable, Sequence
from gettext import NullTranslations
from typing import Protocol


class Catalog(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


class Phrase:
    """An English sentence with `{named}` gaps. A value may itself be a phrase."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    def template(self, catalog: Catalog) -> str:
        return catalog.gettext(self.text)

    def say(self, catalog: Catalog) -> str:
        values = {name: _said(value, catalog) for name, value in self.values.items()}
        return self.template(catalog).format(**values)

    def __str__(self) -> str:
        return self.say(NullTranslations())


class Counted(Phrase):
    """A phrase whose wording depends on `{count}`."""

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, count=count, **values)
        self.plural = plural
        self.count = count

    def template(self, catalog: Catalog) -> str:
        return catalog.ngettext(self.text, self.plural, self.count)


class Joined(Phrase):
    """Several phrases, or plain values, in a row."""

    def __init__(self, parts: Iterable[object], separator: str = ", ") -> None:
        super().__init__(separator)
        self.parts = list(parts)

    @classmethod
    def few(cls, parts: Sequence[object], most: int) -> "Joined":
        shown = [*parts[:most], "…"] if len(parts) > most else parts
        # Names written "Kim, Minsu" would run together.
        has_commas = any(isinstance(part, str) and "," in part for part in shown)
        return cls(shown, "; " if has_commas else ", ")

    def say(self, catalog: Catalog) -> str:
        return self.text.join(str(_said(part, catalog)) for part in self.parts)


Say = Callable[[Phrase], str]


def _said(value: object, catalog: Catalog) -> object:
    return value.say(catalog) if isinstance(value, Phrase) else value
