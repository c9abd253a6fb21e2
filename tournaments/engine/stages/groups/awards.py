"""What a match that was not played out counts as in a table.

ITTF 3.7.5.1: the loser of an unplayed or unfinished match scores nothing. The winner is credited
with the points and games that they needed to win. Football awards a forfeit 3–0, and keeps a
better score that had been reached. In basketball, a team that cannot finish loses by default: it
keeps its point for a loss, and the score stands if the winner was ahead.
"""

from dataclasses import replace

from tournaments.engine.core.match_length import wins_needed
from tournaments.engine.core.record import Pair, Result, Score
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.standings.rule_sets import RuleSet

_LEAD = 2  # that wins a game


def awarded(result: Result, rules: RuleSet) -> Result:
    """With the score and the sets that count. Sets that nobody entered stay unknown."""
    if result.winner is None or rules.has_colours:
        return replace(result, score=result.score or (0, 0))
    is_flipped = result.winner == result.sides[1]

    def turned(pair: Pair) -> Pair:
        """Between the order of the sides and the order with the winner first."""
        return (pair[1], pair[0]) if is_flipped else pair

    first, second = result.score or (0, 0)
    score, sets = turned((int(first), int(second))), [turned(each) for each in result.sets]
    if rules.default_score and is_a_default(result, rules):
        score = score if score[0] > score[1] else rules.default_score
    elif rules.forfeit_score:
        score = max(rules.forfeit_score, score, key=lambda pair: pair[0] - pair[1])
    else:
        score, sets = _played_out(score, sets, rules)
    return replace(result, score=turned(score), sets=tuple(map(turned, sets)))


def is_a_default(result: Result, rules: RuleSet) -> bool:
    return rules.default_score is not None and result.retired is not None


def awarded_rubbers(result: Result, rules: RuleSet) -> tuple[Score, list[Result]]:
    """Of a team match: the rubbers that count, and a forfeit for each that its winner is given."""
    if result.winner is None:
        return result.score or (0, 0), []
    as_a_series = replace(rules, best_of=rules.rubbers, game_points=None, has_colours=False)
    score = awarded(result, as_a_series).score or (0, 0)
    winner = result.sides.index(result.winner)
    given = int(score[winner] - (result.score or (0, 0))[winner])
    return score, [Result(result.sides, result.winner, absent=result.gave_up)] * given


def unfinished_in_words(rules: RuleSet) -> Phrase:
    if not rules.voids_early_leavers:
        return _a_forfeit_in_words(rules)
    leaving = Phrase(
        "Whoever withdraws having played under half their games ranks last, "
        "and all their results are void."
    )
    return Joined([_a_forfeit_in_words(rules), leaving], " ")


def _a_forfeit_in_words(rules: RuleSet) -> Phrase:
    if rules.unfinished == "void":
        return Phrase(
            "Whoever misses a match or retires ranks last, and all their results are void."
        )
    if rules.has_colours and not rules.rubbers:
        return Phrase("A forfeit is a win for the opponent.")
    won, lost = rules.forfeit_score or (wins_needed(rules.rubbers or rules.best_of or 1), 0)
    if rules.default_score:
        return Phrase(
            "Whoever misses a match scores nothing for it, and it counts as {won}–{lost}.",
            won=won,
            lost=lost,
        )
    return Phrase(
        "Whoever misses a match or retires scores nothing for it, and a forfeit counts as "
        "{won}–{lost}.",
        won=won,
        lost=lost,
    )


def _played_out(score: Pair, sets: list[Pair], rules: RuleSet) -> tuple[Pair, list[Pair]]:
    """As if the winner, who comes first, had taken every point that was left."""
    won, lost = score
    length = rules.best_of or 1
    needed = max(wins_needed(length), won, lost + 1)
    if not rules.game_points or len(sets) < won + lost:
        return (needed, lost), []
    games = sets[: won + lost]
    targets = [rules.game_points] * (needed + lost)
    if rules.deciding_points and len(targets) == length:
        targets[-1] = rules.deciding_points
    if len(sets) > won + lost and won < needed:
        own, theirs = sets[-1]
        enough = theirs + (1 if theirs + 1 == rules.highest_score else _LEAD)
        games.append((max(targets[len(games)], own, enough), theirs))
    return (needed, lost), games + [(target, 0) for target in targets[len(games) :]]
