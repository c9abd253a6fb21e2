"""The gaps in a certificate's wording, such as {name} or {이름}."""

import re
from collections.abc import Mapping

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import final_consonant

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
_PARTICLES = {
    f"{first}({second})": pair
    for pair in (("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"))
    for first, second in (pair, pair[::-1])
}
_GAP_AND_PARTICLE = re.compile(
    f"{_GAP.pattern}(?P<particle>{'|'.join(map(re.escape, _PARTICLES))})?"
)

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

    def value_of(gap: re.Match[str]) -> str:
        value = values[_MEANINGS[_word_in(gap)]]
        return value + _particle_after(value, gap["particle"] or "")

    return re.sub(" +", " ", _GAP_AND_PARTICLE.sub(value_of, wording)).strip()


def _particle_after(word: str, typed: str) -> str:
    """{이름}은(는) gives 김민준은 and 김민수는. After other letters it stays as typed."""
    if not (typed and "가" <= word[-1:] <= "힣"):
        return typed
    after_a_consonant, after_a_vowel = _PARTICLES[typed]
    return after_a_consonant if final_consonant(word[-1]) else after_a_vowel


def _word_in(gap: re.Match[str]) -> str:
    return gap[1].strip().casefold()
