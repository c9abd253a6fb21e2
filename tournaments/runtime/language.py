"""Messages in the language of the current request, and in the words of its sport."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils import translation
from django.utils.translation import trans_real

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.season_words import IN_A_SEASON
from tournaments.engine.language.vocabulary import PLAIN, Vocabulary, has_a_sports_word, reworded


class SportsWords:
    """Those of one request. They are looked up only when a message needs them."""

    def __init__(self, look_up: Callable[[], Vocabulary] = lambda: PLAIN) -> None:
        self.look_up = look_up
        self.said: set[str] = set()  # the messages that needed them, as they were before
        self._known: Vocabulary | None = None

    @property
    def vocabulary(self) -> Vocabulary:
        if self._known is None:
            self._known = self.look_up()
        return self._known

    def forget(self) -> None:
        self._known = None


_words: ContextVar[SportsWords | None] = ContextVar("words", default=None)


def say(phrase: Phrase | None) -> str:
    return phrase.say(translation) if phrase else ""


def sports_words() -> SportsWords | None:
    return _words.get()


def cache_key() -> Hashable:
    """For text that is kept, and shown under more than one address."""
    words = _words.get()
    return translation.get_language(), words.vocabulary if words else PLAIN


@contextmanager
def speaking(words: SportsWords) -> Iterator[None]:
    token = _words.set(words)
    try:
        yield
    finally:
        _words.reset(token)


def _in_the_sports_words(message: str) -> str:
    words = _words.get()
    if words is None or not has_a_sports_word(message):
        return message
    words.said.add(message)
    # Templates pass their own text as a SafeString, and Django hands back the type it was given.
    return type(message)(reworded(message, words.vocabulary))


def _gettext(message: str) -> str:
    words = _words.get()
    if message in IN_A_SEASON and words and words.vocabulary.is_a_seasons:
        message = type(message)(IN_A_SEASON[message].text)
    return _in_the_sports_words(trans_real.gettext(message))


def _ngettext(singular: str, plural: str, number: int) -> str:
    return _in_the_sports_words(trans_real.ngettext(singular, plural, number))


# Django has no setting for this. Its gettext() and ngettext(), and so every template and phrase,
# call whatever these two attributes hold.
translation._trans.gettext = _gettext  # type: ignore[attr-defined]
translation._trans.ngettext = _ngettext  # type: ignore[attr-defined]
