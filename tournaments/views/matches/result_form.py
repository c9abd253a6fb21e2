"""One match's own page: scores, sets, penalties, forfeits and retirements."""

from itertools import zip_longest

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.errors import Refused
from tournaments.engine.league.part import Groups
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Pair, Result
from tournaments.engine.results import Report, playing
from tournaments.models import Role
from tournaments.services import results, store
from tournaments.services.access import Actor
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action, consent
from tournaments.views.forms.fields import optional_number, whole_number
from tournaments.views.frame.page import Context, page, tournament_view

_SETS_SHOWN = 7


@require_safe
@tournament_view()
def match_page(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    snapshot = store.load(actor.tournament)
    state = snapshot.state
    match = state.match(key)
    context: Context = {
        "match": match,
        "called": wording.called(match, snapshot.tournament.short_name),
        "meeting": wording.meeting(state, match),
        "outcome": wording.outcome(state, match),
    }
    if actor.scores and match.is_playable:
        result = match.result or Result((0, 0))
        sets = [*result.sets, *[("", "")] * (_SETS_SHOWN - len(result.sets))]
        # Opened from a cross-table, it starts with that row's entrant, as the cell does.
        first, groups = request.GET.get("first"), state.part(Groups)
        shown_order = sorted(enumerate(playing(match)), key=lambda side: str(side[1]) != first)
        context |= {
            "version": snapshot.versions[key],
            "result": result,
            "takes_scores": result.score or not match.round.has_colours,
            "wants_sets": groups is not None and groups.rules.is_in_sets,
            "both_absent": "absent {} {}".format(*match.sides),
            "arbiters_results": _arbiters_results(match),
            "sets": [
                [(i, state.shown[side], points[i]) for i, side in shown_order] for points in sets
            ],
            "chosen": _chosen(match.result),
            "sides": [
                {
                    "index": index,
                    "entrant": state.shown[side],
                    "wins": f"winner {side}",
                    "is_absent": f"absent {side}",
                    "retires": f"retired {side}",
                    "score": result.score[index] if result.score and not result.sets else "",
                    "penalties": result.penalties[index] if result.penalties else "",
                }
                for index, side in shown_order
            ],
        }
    return page(request, actor, "matches/match.html", context)


@action(Role.SCORER)
def save(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    version = optional_number(request.POST, "version")
    if "remove" in request.POST:
        return results.remove_result(actor, key, version, consent(request))
    return results.enter_result(actor, key, _report(request.POST), version, consent(request))


def _arbiters_results(match: Match) -> list[tuple[str, Phrase | None]]:
    """The games that share out less than a whole point."""
    white, black = sides = playing(match)
    results = [Result(sides, penalised=who) for who in ((black,), (white,), sides)]
    return [(_chosen(r), wording.score_line(r)) for r in results if match.round.has_colours]


def _chosen(result: Result | None) -> str:
    """The outcome to preselect. Where the score decides, none: it would fight a corrected score."""
    if result is None:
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


def _report(form: QueryDict) -> Report:
    kind, *named = form.get("outcome", "").split() or [""]
    who = tuple(map(whole_number, named))
    if kind == "absent":
        return Report(absent=who)
    if kind == "penalised":
        return Report(penalised=who)
    score, penalties = _pairs(form, "score"), _pairs(form, "penalties")
    return Report(
        winner=who[0] if kind == "winner" and who else None,
        retired=who[0] if kind == "retired" and who else None,
        tie=kind == "tie",
        score=score[0] if score else None,
        sets=_pairs(form, "set"),
        penalties=penalties[0] if penalties else None,
    )


def _pairs(form: QueryDict, name: str) -> tuple[Pair, ...]:
    typed = zip_longest(form.getlist(f"{name}0"), form.getlist(f"{name}1"), fillvalue="")
    filled = [(first, second) for first, second in typed if first.strip() or second.strip()]
    if not all(first.strip() and second.strip() for first, second in filled):
        raise Refused("A score needs a number for both sides.")
    return tuple((whole_number(first), whole_number(second)) for first, second in filled)
