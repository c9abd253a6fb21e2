"""The gaps in a certificate's wording, such as {name} or {이름}."""

import re
from collections.abc import Mapping

from tournaments.engine.errors import Refused
from tournaments.engine.phrases import Phrase

_SPELLINGS = {
    "name": ("name", "이름", "성명"),
    "club": ("club", "소속", "클럽"),
    "division": ("division", "종목"),
    "place": ("place", "순위"),
    "event": ("event", "대회", "대회명", "행사"),
    "date": ("date", "날짜"),
}
_MEANINGS = {word: meaning for meaning, words in _SPELLINGS.items() for word in words}
# A Korean keyboard in full-width mode gives the wider braces.
_GAP = re.compile("[{｛]([^{}｛｝]*)[}｝]")
_BRACE = re.compile("[{}｛｝]")

KNOWN = Phrase("{{name}}, {{club}}, {{division}}, {{place}}, {{event}}, {{date}}")


def check_placeholders(wording: str) -> None:
    for gap in _GAP.finditer(wording):
        if _word_in(gap) not in _MEANINGS:
            raise Refused(
                "There is no placeholder {unknown}. These are known: {known}",
                unknown=gap[0][:40],
                known=KNOWN,
            )
    without_gaps = _GAP.sub("…", wording)
    if stray := _BRACE.search(without_gaps):
        around = without_gaps[max(0, stray.start() - 10) : stray.end() + 10]
        raise Refused("A brace in “{text}” lacks its partner.", text=around)


def filled(wording: str, values: Mapping[str, str]) -> str:
    """In one pass, so that braces in somebody's name stay as they are."""
    return " ".join(_GAP.sub(lambda gap: values[_MEANINGS[_word_in(gap)]], wording).split())


def _word_in(gap: re.Match[str]) -> str:
    return gap[1].strip().casefold()
