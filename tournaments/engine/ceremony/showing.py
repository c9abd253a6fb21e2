"""A draw as a room watches it. Nothing here decides anything: it shows the draw that was made."""

from dataclasses import dataclass
from hashlib import sha256

from tournaments.engine import wording
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.setup import was_drawn
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.titles import group_title
from tournaments.engine.stages.knockout.stage import Elimination


@dataclass(frozen=True)
class Place:
    """Where the draw put one entrant."""

    entrant: int
    is_drawn: bool  # and not a fixed seed
    title: Phrase  # its group, or the match that it leads to
    group: str | None = None
    line: int | None = None  # in a bracket, counted from the top


def places(state: State) -> list[Place]:
    """In the order in which they stand. A lone group or a Swiss has none."""
    options, first = state.record.options, state.stages[0]

    def is_drawn(entrant: int) -> bool:
        return was_drawn(state.record) and not options.is_seeded(state.entrants[entrant].seed)

    if len(first.groups) > 1:
        return [
            Place(member, is_drawn(member), group_title(name or ""), group=name)
            for name, group in first.groups.items()
            for member in group.members
        ]
    slots = [source for stage in state.stages_of(Elimination) for source in stage.sources]
    first_match = {s: m for m in state.matches.values() for s in m.sources if isinstance(s, int)}
    return [
        Place(entrant, is_drawn(entrant), wording.called(first_match[entrant]), line=line)
        for line, entrant in enumerate((slot for slot in slots if slot in first_match), 1)
        if isinstance(entrant, int)
    ]


def drawn_places(state: State) -> list[Place]:
    return [place for place in places(state) if place.is_drawn]


def order_of_calling(state: State) -> list[Place]:
    """With lots of its own, so that the order gives nothing away."""
    return Lots(f"calling {state.record.options.draw_code}").shuffled(drawn_places(state))


def draw_digest(record: Record) -> str:
    """The same only for the same people in the same places."""
    everyone = [(entrant.id, entrant.name) for entrant in record.by_seed()]
    return sha256(repr((everyone, sorted(record.draw.items()))).encode()).hexdigest()[:16]
