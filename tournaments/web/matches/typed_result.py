"""A result as it is typed into a match's form."""

from dataclasses import replace
from itertools import zip_longest

from django.http import QueryDict

from tournaments.engine.core.match_length import wins_needed
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Pair, Result
from tournaments.engine.core.results import Report, judge
from tournaments.engine.language.errors import Refused
from tournaments.web.forms.fields import whole_number


def chosen_outcome(result: Result | None) -> str:
    """The outcome to preselect. Where the score decides, none: it would fight a corrected score."""
    if result is None or result.in_play:
        return ""
    if result.absent:
        return " ".join(["absent", *map(str, result.absent)])
    if result.penalised:
        return " ".join(["penalised", *map(str, result.penalised)])
    if result.retired:
        return f"retired {result.retired}"
    if result.is_tie:
        return "" if result.score else "tie"
    is_decided = result.penalties or (result.score and result.score[0] != result.score[1])
    return "" if is_decided else f"winner {result.winner}"


def read_report(form: QueryDict, stored: Result | None) -> Report:
    """An absence and a score exclude each other. Whichever was already there gives way."""
    outcome = form.get("outcome", "")
    kind, *named = outcome.split() or [""]
    who = tuple(map(whole_number, named))
    figures = Report(
        score=_pair(form, "score"), sets=_pairs(form, "set"), penalties=_pair(form, "penalties")
    )
    if kind in ("absent", "penalised"):
        unplayed = Report(absent=who) if kind == "absent" else Report(penalised=who)
        if figures in (Report(), _figures_of(stored)):
            return unplayed
        if outcome == chosen_outcome(stored):
            return figures
        raise Refused("A forfeit takes no score, tie or retirement.")
    return Report(
        winner=who[0] if kind == "winner" and who else None,
        retired=who[0] if kind == "retired" and who else None,
        tie=kind == "tie",
        score=figures.score,
        sets=figures.sets,
        penalties=figures.penalties,
    )


def played_out(match: Match, report: Report) -> Report | None:
    """Without its retirement, if that was only left ticked while a deciding score was typed."""
    stored = match.result
    if not (stored and stored.retired and report.retired == stored.retired):
        return None
    figures = replace(report, retired=None)
    if figures == _figures_of(stored):
        return None
    try:
        return None if judge(match, figures).in_play else figures
    except Refused:
        return None


def has_been_completed(match: Match, report: Report) -> bool:
    """Whether the score at the retirement was short of a win, and this one is a whole match."""
    if not (match.best_of and match.result and (match.is_series or report.sets)):
        return False
    needed = wins_needed(match.best_of)
    before, now = match.result.score or (0, 0), judge(match, report).score or (0, 0)
    return max(before) < needed <= max(now)


def _figures_of(result: Result | None) -> Report:
    """As the form sends them back."""
    if result is None:
        return Report()
    score = None if result.sets else result.score
    return Report(score=score, sets=result.sets, penalties=result.penalties)


def _pair(form: QueryDict, name: str) -> Pair | None:
    return next(iter(_pairs(form, name)), None)


def _pairs(form: QueryDict, name: str) -> tuple[Pair, ...]:
    typed = zip_longest(form.getlist(f"{name}0"), form.getlist(f"{name}1"), fillvalue="")
    filled = [(first, second) for first, second in typed if first.strip() or second.strip()]
    if not all(first.strip() and second.strip() for first, second in filled):
        raise Refused("A score needs a number for both sides.")
    return tuple((whole_number(first), whole_number(second)) for first, second in filled)
