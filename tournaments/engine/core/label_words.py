"""The words for a sex and for a grade. Lists, handicaps, mixed games and reports all use these."""

import re
import unicodedata

from tournaments.engine.core.people import name_key

_SEXES = {
    **dict.fromkeys(("m", "male", "man", "men", "boy", "boys", "남", "남자", "남성"), "m"),
    **dict.fromkeys(("w", "f", "female", "woman", "women", "girl", "girls"), "w"),
    **dict.fromkeys(("여", "여자", "여성"), "w"),
}
_STEP = re.compile(
    r"(?:[남여]자?|div(?:ision)?\.?|grade|class)? ?(?P<step>[0-9]{1,2}|[a-f]) ?[부조급]?",
    re.IGNORECASE,
)
# Ages, weights and school years part a field too, but give no handicap.
_BAND = re.compile(
    r"[남여]?자? ?[A-ES][12]? ?[조급]|[UO]-? ?\d{1,2}|[MWFV][1-8]\d|[1-6] ?학년|[초중고][1-6]"
    r"|\d{1,2} ?[세살단]|[1-7]0대|(?:under|over|year|level) \d{1,2}|[4-7]\d\+|[A-F] grade"
    r"|[-+]?\d{2,3} ?(?:kg|lbs?)|(?:선수|희망|새싹|초심)[부조]|초심|[가-힣]{1,4}급"
    r"|beginner|intermediate|advanced",
    re.IGNORECASE,
)


def sex_of(text: str) -> str:
    """As a chess report spells it: m, w, or nothing."""
    return _SEXES.get(name_key(text), "")


def step_of(label: str) -> str:
    """The 5 of 5부, or the B of Grade B. Nothing for any other label."""
    found = _STEP.fullmatch(unicodedata.normalize("NFKC", label))
    return found["step"].upper() if found else ""


def is_grade(text: str) -> bool:
    """By its look alone, which a bare B or 5 does not show."""
    return step_of(text) not in ("", text.upper()) or _BAND.fullmatch(text) is not None
