"""One spelling for whatever people type or paste."""

import re
import unicodedata

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase

PAIR = " / "  # between the two of a doubles pair

_ALREADY_PLAIN = re.compile("[ -~가-힣]*")
# Controls, direction marks, zero-width spaces, Hangul fillers and lone surrogates.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f"
    "\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0\ufffe\uffff\ud800-\udfff]"
)
# Joiners shape Persian and emoji, so they go only where they have nothing to join.
_IDLE_JOINER = re.compile(
    "(?<![^\x00-\u024f가-힣])[\u200c\u200d]+|[\u200c\u200d]+(?![^\x00-\u024f가-힣])"
)


# Unicode keeps these whole, but people type and sort them as plain letters.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def clean(text: str) -> str:
    """Drop what cannot be seen, and compose the Hangul that macOS sends decomposed."""
    if _ALREADY_PLAIN.fullmatch(text):
        return " ".join(text.split())  # spares three passes, for each of a thousand names
    visible = _IDLE_JOINER.sub("", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def within(text: str, limit: int, what: Phrase) -> str:
    """The cleaned text, or a refusal that quotes how it starts."""
    text = clean(text)
    if len(text) > limit:
        raise Refused(
            "{what} “{start}…” has {length} characters; the limit is {limit}.",
            what=what,
            start=text[:20],
            length=len(text),
            limit=limit,
        )
    return text


def searchable(text: str) -> str:
    """Without case, spaces or accents. Hangul falls into letters, so half a syllable matches."""
    letters = unicodedata.normalize("NFKD", clean(text).casefold()).translate(_PLAIN)
    return "".join(char for char in letters if char != " " and not unicodedata.combining(char))


def alphabetical(text: str) -> str:
    """A sort key under which "Team 2" comes before "Team 19"."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(10), searchable(text))


def letters_wide(text: str) -> int:
    """Its length in Latin letters, where Hangul takes the room of two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def final_consonant(syllable: str) -> int:
    """0 for none. Unicode has each Hangul syllable with none, and then with each of 27."""
    return (ord(syllable) - ord("가")) % 28
