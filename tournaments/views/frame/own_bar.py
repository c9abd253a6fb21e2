"""The one part of a page that is a browser's own: its Undo, and what became of its entries."""

from typing import Any

from tournaments.models import Change
from tournaments.services import history, overruling, undo
from tournaments.services.access import Actor
from tournaments.views.frame.live import short_digest

_MOST_TOLD = 3


def frame_digest(actor: Actor) -> str:
    """Of what stands around a page's content. When it differs, the page fetches that again."""
    tournament = actor.tournament
    plan = (tournament.event or tournament).plan
    heading = tournament.name, tournament.logo_digest, sorted(tournament.details.items())
    return short_digest((heading, tournament.format, plan and plan["starts_at"], actor.role))


def own_bar(actor: Actor) -> dict[str, Any]:
    last, frame = undo.own_last_change(actor), frame_digest(actor)
    untold = list(overruling.untold(actor).select_related("overruled_by", "tournament"))
    numbers = [change.pk for change in untold]
    return {
        "actor": actor,
        "tournament": actor.tournament,
        "frame_digest": frame,
        "bar_digest": short_digest((last and (last.pk, last.at), numbers, frame)),
        "undoable": last and _line(last),
        "overruled": [
            {**_line(change), "by": history.describe(change.overruled_by)}
            for change in untold[:_MOST_TOLD]
            if change.overruled_by
        ],
        "more_overruled": len(untold[_MOST_TOLD:]),
        "overruled_ids": " ".join(map(str, numbers)),
    }


def _line(change: Change) -> dict[str, Any]:
    return {
        "tournament": change.tournament,
        "revision": change.revision,
        "words": history.describe(change),
    }
