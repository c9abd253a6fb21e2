"""Tie-breaks as lines 202 and 212 name them."""

import re

from tournaments.engine.stages.swiss.tiebreaks import CODES

BOARD_POINTS = "BP"
# Where match points come first, each of these is the tie-break that Daejin has for teams.
_OF_TEAMS = {"MPVGP": BOARD_POINTS, "GPTS": BOARD_POINTS, "EMMSB": "SB"}


def known_codes(*, of_teams: bool) -> tuple[str, ...]:
    return (BOARD_POINTS, *CODES) if of_teams else CODES


def tiebreaks_in(text: str, *, of_teams: bool) -> tuple[str, ...]:
    text = text.upper()
    if of_teams:
        found = re.findall(r"[A-Z][A-Z0-9/:-]{0,15}", text.replace(":MP", ""))[:20]
        codes = [_OF_TEAMS.get(code, code) for code in found if code != "MPTS"]
    else:
        codes = re.findall(r"[A-Z][A-Z0-9/-]{0,15}", text)[:20]
    return tuple(dict.fromkeys(code.replace("/", "-") for code in codes if code != "PTS"))


def as_written(code: str, *, of_teams: bool) -> str:
    if of_teams:
        code = {BOARD_POINTS: "MPvGP", "SB": "EMMSB"}.get(code, code.replace("BH", "BH:MP"))
    return code.replace("-", "/")
