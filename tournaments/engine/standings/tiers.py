"""A ranking as tiers of level entrants, for any format that counts points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from tournaments.engine.core.record import Record
from tournaments.engine.core.standing import Level
from tournaments.engine.language.phrases import Phrase


@dataclass(frozen=True)
class Tier:
    """One entrant, or several whom nothing separates."""

    entrants: Level
    ahead_on: Phrase | None = None  # of the next tier, when the figures alone do not show why
    figures: tuple[str, str] | None = None  # its own and the next tier's, on that tie-break
    unscored: tuple[int, ...] = ()  # the matches whose scores might separate them


def levels(values: Mapping[int, float | Fraction]) -> list[Level]:
    best_first = sorted(values, key=lambda entrant: -values[entrant])
    return [tuple(level) for _, level in groupby(best_first, key=values.get)]


def ranked(tiers: Iterable[Tier]) -> Iterator[tuple[int, Tier]]:
    rank = 1
    for tier in tiers:
        yield rank, tier
        rank += len(tier.entrants)


def ties(tiers: Iterable[Tier]) -> list[Level]:
    return [tier.entrants for tier in tiers if len(tier.entrants) > 1]


def parting(record: Record, tiers: Sequence[Tier], index: int) -> Phrase | None:
    """What put this tier ahead of the next, or else behind the one before."""
    if ahead_on := tiers[index].ahead_on:
        below = record.names(tiers[index + 1].entrants)
        reason = Phrase("ahead of {others} on {tiebreak}", others=below, tiebreak=ahead_on)
        figures = tiers[index].figures
        return _with_figures(reason, *figures) if figures else reason
    if index and (behind_on := tiers[index - 1].ahead_on):
        above = record.names(tiers[index - 1].entrants)
        reason = Phrase("behind {others} on {tiebreak}", others=above, tiebreak=behind_on)
        figures = tiers[index - 1].figures
        return _with_figures(reason, *reversed(figures)) if figures else reason
    return None


def _with_figures(reason: Phrase, own: str, theirs: str) -> Phrase:
    return Phrase("{reason} ({own} against {theirs})", reason=reason, own=own, theirs=theirs)
