"""How sides and results are put into words, the same on screen, on paper and in files."""

from tournaments.engine.graph import LoserOf, Source, Vacancy, WinnerOf
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Pair, Result
from tournaments.engine.state import Match, State, Status


def title(name: str) -> Phrase:
    return Joined([name]) if name else Phrase("Untitled tournament")


def origin(state: State, source: Source) -> Phrase:
    """Where an empty place will be filled from."""
    if isinstance(source, WinnerOf):
        return Phrase("Winner of {number}", number=state.matches[source.match].number)
    if isinstance(source, LoserOf):
        return Phrase("Loser of {number}", number=state.matches[source.match].number)
    return Phrase("To be decided")


def side_name(state: State, match: Match, index: int) -> Phrase:
    side = match.sides[index]
    if isinstance(side, int):
        return Joined([state.entrants[side].name])
    return Phrase("Nobody") if side is Vacancy.NOBODY else origin(state, match.sources[index])


def meeting(state: State, match: Match) -> Phrase:
    return Phrase(
        "{first} v {second}", first=side_name(state, match, 0), second=side_name(state, match, 1)
    )


def side_score(match: Match, index: int) -> Phrase | None:
    """The few characters that stand beside one name in a bracket."""
    result = match.result
    if result is None:
        return None
    if result.sides[index] in result.absent:
        return Phrase("abs.")
    parts: list[object] = [result.score[index]] if result.score else []
    if result.penalties:
        parts.append(f"({result.penalties[index]})")
    if result.retired == result.sides[index]:
        parts.append(Phrase("ret."))
    return Joined(parts, " ") if parts else None


def score_line(result: Result, *, flipped: bool = False) -> Phrase | None:
    """The whole score, from the first side's view unless flipped."""

    def pair(values: Pair) -> str:
        return "{1}–{0}".format(*values) if flipped else "{}–{}".format(*values)

    if result.absent:
        return Phrase("both absent") if result.winner is None else Phrase("forfeit")
    parts: list[object] = [pair(result.score)] if result.score else []
    if result.sets:
        parts.append(f"({', '.join(map(pair, result.sets))})")
    if result.penalties:
        parts.append(Phrase("({score} on penalties)", score=pair(result.penalties)))
    if result.retired:
        parts.append(Phrase("retired"))
    return Joined(parts, " ") if parts else None


def outcome(state: State, match: Match) -> Phrase | None:
    """How a match ended, naming the winner, whose score comes first."""
    if match.status is Status.NOT_NEEDED:
        return Phrase("not needed")
    if match.status is not Status.DONE:
        return None
    result = match.result
    detail = (
        score_line(result, flipped=match.winner == match.sides[1]) if result else Phrase("walkover")
    )
    if isinstance(match.winner, int):
        head = Phrase("{name} won", name=state.entrants[match.winner].name)
    elif result and result.is_tie:
        head = Phrase("tie")
    else:
        return detail
    return Joined([head, detail]) if detail else head


def place(rank: int, *, shared: bool = False) -> Phrase:
    if shared:
        return Phrase("Joint {place}", place=ordinal(rank))
    return {1: Phrase("Champion"), 2: Phrase("Runner-up")}.get(rank) or ordinal(rank)


def ordinal(number: int) -> Phrase:
    last = 0 if 11 <= number % 100 <= 13 else number % 10
    endings = {
        1: Phrase("{number}st", number=number),
        2: Phrase("{number}nd", number=number),
        3: Phrase("{number}rd", number=number),
    }
    return endings.get(last) or Phrase("{number}th", number=number)


def result_text(match: Match) -> Phrase | None:
    """What stands in a list's result column, beside the two names in their order."""
    if match.status is Status.NOT_NEEDED:
        return Phrase("not needed")
    if match.is_walkover:
        return Phrase("walkover")
    if match.result is None:
        return None
    return score_line(match.result) or (Phrase("tie") if match.result.is_tie else None)
