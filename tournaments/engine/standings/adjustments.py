"""Points that the organiser gives or takes, with a reason."""

from collections.abc import Iterable

from tournaments.engine.core.record import Adjustment, Record
from tournaments.engine.language.phrases import Joined, Phrase


def adjustments_of(record: Record, entrant: int) -> list[Adjustment]:
    """`record` is that of one stage."""
    own = record.entrants[entrant].adjustments
    return [adjustment for adjustment in own if adjustment.stage == record.key_prefix]


def adjusted_by(record: Record, entrant: int) -> float:
    return sum(adjustment.points for adjustment in adjustments_of(record, entrant))


def signed(points: float) -> str:
    return f"{points:+g}".replace("-", "\N{MINUS SIGN}")


def in_words(adjustments: Iterable[Adjustment]) -> list[Phrase]:
    return [
        Phrase("{points} ({reason})", points=signed(each.points), reason=each.reason)
        for each in adjustments
    ]


def with_adjustments(record: Record, entrant: int, reason: Phrase | None) -> Phrase | None:
    """What a row of the table says, given why it stands where it does."""
    if not record.entrants[entrant].adjustments:
        return reason
    said = [*in_words(adjustments_of(record, entrant)), *filter(None, [reason])]
    return Joined(said, " · ") if said else None
