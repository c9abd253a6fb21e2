"""A team match's own page, and the form that names its players."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.core import match_length
from tournaments.engine.core.halves import with_half
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.rubber_orders import KINDS, PLAYERS
from tournaments.engine.teams.boards import out_of_order
from tournaments.engine.teams.lineups import roster_of
from tournaments.engine.teams.sealing import opened, sealed_teams
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.play import lineups
from tournaments.services.storage import store
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.board.controls import Controls
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.matches.forms import LineupForm, input_for
from tournaments.web.matches.rows import match_row


def _team_match(state: State, key: str, actor: Actor) -> Match:
    """As this reader may see it."""
    match = state.match(key)
    if not match.rubbers:
        raise NotFound("Match {number} is not a team match.", number=match.reference)
    return opened(match) if actor.organises else match


@live_view("matches/team_match.html", shows_times=True)
def team_match(snapshot: Snapshot, actor: Actor, request: HttpRequest, key: str) -> Context:
    state, controls = snapshot.state, Controls.of(snapshot, actor)
    match = _team_match(state, key, actor)
    whens = hall_of(snapshot).live_whens(snapshot.division, [r.key for r in match.rubbers])
    score = match.entered.score if match.entered else (0, 0)
    return {
        "match": match,
        "called": wording.called(match, snapshot.division.short_name),
        "terms": match_length.in_words(state.options_for(match), match.rubbers[0].best_of),
        "teams": [
            {"name": wording.side_name(state, match, index), "has_won": side == match.winner}
            for index, side in enumerate(match.sides)
        ],
        "score": score and list(map(with_half, score)),
        "out_of_order": [state.shown[team].name for team in out_of_order(state, match)],
        "outcome": _how_it_ended(state, match),
        "sealed": [state.shown[team].name for team in sealed_teams(state.match(key))],
        "uncounted": [each.reference for each in match.rubbers if each.uncounted],
        "rubbers": [
            (
                wording.rubber_title(each.rubber),
                match_row(state, controls, each, whens.get(each.key)),
            )
            for each in match.rubbers
            if each.rubber
        ],
    }


def _how_it_ended(state: State, match: Match) -> Phrase | None:
    """A score with the winner's first would stand the other way round from the one above it."""
    if match.result is None:
        return None
    return wording.result_in_words(state, replace(match.result, score=None))


@require_safe
@role_required(Role.SCORER)
def lineup_form(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    state = store.load(actor.division).state
    match = _team_match(state, key, actor)
    context = {
        "match": match,
        "called": wording.called(match, actor.division.short_name),
        "teams": [_team_in_the_form(state, match, team) for team in match.entrants],
        "form": LineupForm(state, match),
    }
    return page(request, actor, "matches/lineup.html", context)


def _team_in_the_form(state: State, match: Match, team: int) -> Context:
    side, roster = match.side_of(team), roster_of(state.entrants[team])
    rubbers = [each.rubber for each in match.rubbers if each.rubber]
    named = [name for rubber in rubbers for name in rubber.players[side]]
    return {
        "entrant": state.shown[team],
        "is_sealed": team in sealed_teams(match),
        "choices": list(dict.fromkeys([*roster, *named])) if roster else [],
        "rubbers": [
            {
                "title": _seat_title(each, side),
                "input": input_for(team, rubber.number),
                "players": rubber.players[side] or [""] * PLAYERS[rubber.kind],
            }
            for each, rubber in zip(match.rubbers, rubbers, strict=True)
        ],
    }


def _seat_title(match: Match, side: int) -> Phrase:
    rubber = match.rubber
    assert rubber
    if not match.has_colours:
        parts = [f"{rubber.number}.", KINDS[rubber.kind], rubber.letters[side]]
        return Joined(filter(None, parts), " ")
    colour = wording.colour_of(match, side)
    return Joined([Phrase("Rubber {number}", number=rubber.number), colour], " · ")


@action(Role.SCORER)
def save_lineup(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    teams = list(map(whole_number, request.POST.getlist("team")))
    with locked(actor.place) as now:
        state, match = now.state, _team_match(now.state, key, actor)
        if not set(teams) <= set(match.entrants):
            raise Conflict(
                "Match {number} is now {meeting}. Open its line-up again.",
                number=match.number,
                meeting=wording.meeting(state, match),
            )
        form = LineupForm(state, match, request.POST)
        typed = {team: form.lineup_of(team) for team in teams}
        for team in sealed_teams(match):
            if not any(name.strip() for names in typed.get(team, ()) for name in names):
                # The form could not show it, so blanks do not clear it.
                typed.pop(team, None)
            elif str(team) not in request.POST.getlist("afresh"):
                raise Conflict(
                    "The line-up of {team} has been handed in meanwhile. Open the line-ups again.",
                    team=state.shown[team].name,
                )
        return lineups.set_lineups(actor, key, typed, consent(request))
