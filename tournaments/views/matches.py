"""The numbered match list, where a phone can tap winners without panning a bracket."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from django.http import HttpRequest
from django.utils.safestring import SafeString

from tournaments.engine import wording
from tournaments.engine.phrases import Phrase
from tournaments.engine.state import Match, State
from tournaments.language import say
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot
from tournaments.views.controls import Controls
from tournaments.views.markup import element
from tournaments.views.pages import Context, live_view


@live_view("tournament/matches.html")
def matches(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    state = snapshot.state
    return {
        "rounds": rounds(
            state,
            Controls.of(snapshot, actor),
            state.in_number_order,
            hall_of(snapshot).whens(snapshot.tournament),
        )
    }


def rounds(
    state: State, controls: Controls, listed: Iterable[Match], whens: Mapping[str, Phrase]
) -> list[Context]:
    return [
        {
            "title": say(round.title),
            "rows": [match_row(state, controls, m, whens.get(m.key)) for m in in_round],
        }
        for round, in_round in groupby(listed, key=lambda match: match.round)
    ]


def match_row(
    state: State,
    controls: Controls,
    match: Match,
    when: Phrase | None = None,
    *,
    is_swap: bool = False,
) -> SafeString:
    def side(index: int) -> str:
        name, entrant = say(wording.side_name(state, match, index)), match.sides[index]
        if isinstance(entrant, int):
            return controls.name(match, entrant, "who", name)
        return element("span", {"class": "who open"}, name)

    return element(
        "li",
        {
            "class": f"fixture {match.status}",
            "id": f"row-{match.key}",
            "hx-swap-oob": "true" * is_swap,
        },
        controls.opener(match, "badge", element("span", {}, str(match.label))),
        side(0),
        controls.tie(match),
        side(1),
        element(
            "span",
            {"class": "result in-sets" if match.result and match.result.sets else "result"},
            say(wording.result_text(match) or (None if match.result else when)),
        ),
    )
