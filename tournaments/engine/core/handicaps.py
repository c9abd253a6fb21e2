"""A head start for the lower of two grades."""

from typing import NamedTuple

from tournaments.engine.core.label_words import step_of
from tournaments.engine.core.matches import Match, Play
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Phrase


class Grade(NamedTuple):
    label: str
    step: int  # 1 and A are the strongest
    is_letter: bool


def grade_of(entrant: Entrant) -> Grade | None:
    for label in entrant.labels:
        if step := step_of(label):
            if step.isdigit():
                return Grade(label, int(step), is_letter=False)
            return Grade(label, ord(step) - ord("A") + 1, is_letter=True)
    return None


def in_stones(stones: int) -> Phrase:
    """One stone is only the first move, with no komi."""
    return Phrase("no komi") if stones == 1 else Phrase("{count} stones", count=stones)


def head_start(play: Play, match: Match) -> Phrase | None:
    """5부 against 8부, at 2 a step and capped at 5, is "8부 starts on 5"."""
    if match.node.stones:
        return in_stones(match.node.stones)
    handicap = play.record.options.handicap
    if handicap is None:
        return None
    grades = [grade_of(play.shown[side]) for side in match.sides if isinstance(side, int)]
    known = sorted(filter(None, grades), key=lambda grade: grade.step)
    if len(known) < 2 or known[0].is_letter != known[1].is_letter:
        return None
    (stronger, weaker), (a_step, cap) = known, handicap
    points = min(cap, a_step * (weaker.step - stronger.step))
    if not points:
        return None
    return Phrase("{grade} starts on {points}", grade=weaker.label, points=points)


def without_a_grade(play: Play) -> list[int]:
    """Those to whom a handicap that is in force cannot apply."""
    if play.record.options.handicap is None:
        return []
    return [entrant.id for entrant in play.record.by_seed() if grade_of(entrant) is None]
