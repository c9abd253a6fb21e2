"""The lines that a pairing program needs besides the games: rounds, points and arrangements."""

from collections.abc import Iterator

from tournaments.engine.core.state import State
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.cards import CHESS_POINTS, Scoring, points_of
from tournaments.engine.stages.swiss.stage import PairedRounds


def points_lines(state: State) -> Iterator[str]:
    points = points_of(state)
    if points[:3] != CHESS_POINTS or points.bye != points.win:
        yield game_points_line(points)


def game_points_line(points: Scoring) -> str:
    worth = {"W": points.win, "D": points.tie, "L": points.loss, "A": 0, "P": points.bye}
    return "162  " + "    ".join(f"{letter}{each:4.1f}" for letter, each in worth.items())


def match_points_line(points: Scoring) -> str:
    return f"362 TW{points.win:4.1f}   TD{points.tie:4.1f}   TL{points.loss:4.1f}"


def rule_lines(state: State) -> Iterator[str]:
    record, last = state.record, state.cost().rounds
    yield f"142 {last}"
    if not state.stage(PairedRounds):
        return
    seed = {id: entrant.seed for id, entrant in record.entrants.items()}
    yield f"152 {record.options.first_colour[0].upper()}"
    for step in rounds.accelerations(record):
        ranks = f"{seed[step.first_entrant]:4} {seed[step.last_entrant]:4}"
        # Match points have a column of their own, before that of game points.
        points = f"{step.points:4.1f}".ljust(9) if record.options.rubbers else f"{step.points:9.1f}"
        yield f"250 {points} {step.first_round:3} {step.last_round:3} {ranks}"
    for rule in rounds.prohibitions(record):
        ranks = " ".join(f"{seed[entrant]:4}" for entrant in rule.entrants)
        yield f"260 {rule.first_round:3} {min(rule.last_round, last):3} {ranks}"
