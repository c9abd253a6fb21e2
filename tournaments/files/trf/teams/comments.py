"""What a team report has no place for, as comments that Daejin reads back."""

import re
from dataclasses import replace

from tournaments.engine.core.record import Pair, Result
from tournaments.files.trf.lines import Report

# By start rank: a stand-in for nobody known, someone who is not on the roster, and a player's club.
ABOUT_TEAM_PLAYERS = re.compile(r"### Daejin (unnamed|guest|member) ([1-9][0-9]{0,3})(?: (.*))?")
_SCORE = r"[0-9]{1,4}(?:\.5)?"
# A result that the boards do not give: the first team, the round, the outcome and any score.
ABOUT_A_MATCH = re.compile(
    rf"### Daejin match ([1-9][0-9]{{0,2}}) ([1-9][0-9]?) (10|01|==|00|0=|=0|1r|r1)"
    rf"(?: ({_SCORE}) ({_SCORE}))?"
)


def about_players(report: Report, word: str) -> dict[int, str]:
    """The text of each such comment, by start rank."""
    found = (ABOUT_TEAM_PLAYERS.fullmatch(line.rstrip()) for _, line in report.lines("###"))
    return {int(each[2]): each[3] or "" for each in found if each and each[1] == word}


def player_comment(word: str, rank: int, text: str = "") -> str:
    return f"### Daejin {word} {rank} {text}"


def match_comment(number: int, round: int, result: Result) -> str:
    marks = (
        "r" if side == result.retired else "=10"[result.outcome(side)] for side in result.sides
    )
    score = " ".join(f"{points:g}" for points in result.score or ())
    return f"### Daejin match {number} {round} {''.join(marks)} {score}"


def about_matches(report: Report) -> dict[tuple[int, int], re.Match[str]]:
    """By the round and the first team's number."""
    found = (ABOUT_A_MATCH.fullmatch(line.rstrip()) for _, line in report.lines("###"))
    return {(int(each[2]), int(each[1])): each for each in found if each}


def result_in(comment: re.Match[str], sides: Pair) -> Result:
    marks = dict(zip(sides, comment[3], strict=True))
    winner = next((side for side in sides if marks[side] == "1"), None)
    result = Result(
        sides,
        winner,
        retired=next((side for side in sides if marks[side] == "r"), None),
        penalised=() if winner else tuple(side for side in sides if marks[side] == "0"),
    )
    if not comment[4]:
        return result
    first, second = (float(text) if "." in text else int(text) for text in comment.group(4, 5))
    return replace(result, score=(first, second))
