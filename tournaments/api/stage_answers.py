"""A stage as the API answers it."""

from typing import Any

from typing_extensions import TypedDict

from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.rotation.stage import RotatingPartners
from tournaments.files.backup import stored
from tournaments.runtime.language import say


class FeedOut(TypedDict):
    stage: int
    ranks: tuple[int, int]


# "from" cannot be the name of a field in a class.
_FromOut = TypedDict("_FromOut", {"from": list[FeedOut]})


class StageOut(_FromOut):
    number: int
    name: str
    format: str
    options: dict[str, Any]
    entrants: list[int]
    finished: bool


def stage_out(state: State, stage: Stage) -> StageOut:
    outline, sizes = stage.outline, [len(state.entrants), *(each.size for each in state.stages)]
    options = stored.OPTIONS.dump(stage.record.options) | in_force(stage)
    taken = (*outline.format.options, *outline.format.stage_options)
    return {
        "number": stage.number,
        "name": outline.settings.name or say(outline.title or outline.format.title),
        "format": outline.format.key,
        "options": {name: options[name] for name in taken},
        "from": [
            FeedOut(stage=feed.stage, ranks=(feed.first, feed.ranks(sizes[feed.stage])[-1]))
            for feed in outline.settings.feeds
        ],
        "entrants": [entrant.id for entrant in stage.record.by_seed()],
        "finished": stage.is_finished,
    }


def in_force(stage: Stage) -> dict[str, Any]:
    """The options whose blanks stand for a value."""
    if isinstance(stage, Groups):
        return {"unfinished": stage.rules.unfinished, "forfeit_score": stage.rules.forfeit_score}
    return {"courts": stage.court_count} if isinstance(stage, RotatingPartners) else {}
