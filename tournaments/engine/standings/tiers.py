"""A ranking as tiers of level entrants, for any format that counts points."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tournaments.engine.core.record import Record
from tournaments.engine.core.standing import Level
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.rulings import Ruling


@dataclass(frozen=True)
class Tier:
    """One entrant, or several whom nothing separates."""

    entrants: Level
    ahead_on: Phrase | None = None  # of the next tier, when the figures alone do not show why
    figures: tuple[str, str] | None = None  # its own and the next tier's, on that tie-break
    unscored: tuple[int, ...] = ()  # the matches whose scores might separate them


def levels(values: Mapping[int, float]) -> list[Level]:
    best_first = sorted(values, key=lambda entrant: -values[entrant])
    return [tuple(level) for _, level in groupby(best_first, key=values.get)]


def joined(
    parts: Iterable[list[Tier]], ahead_on: Phrase, figure: Callable[[int], str] | None = None
) -> list[Tier]:
    """`figure` writes what an entrant had on the tie-break that made these parts."""
    tiers: list[Tier] = []
    for part in parts:
        if tiers:
            above, below = tiers[-1].entrants[0], part[0].entrants[0]
            figures = (figure(above), figure(below)) if figure else None
            tiers[-1] = replace(tiers[-1], ahead_on=ahead_on, figures=figures)
        tiers += part
    return tiers


def ruled(tier: Tier, rulings: Sequence[Ruling]) -> list[Tier]:
    """Parted by the latest ruling that covers all of it, if there is one."""
    for ruling in reversed(rulings):
        if set(tier.entrants) <= set(ruling.order):
            alone = ([Tier((entrant,))] for entrant in ruling.order if entrant in tier.entrants)
            return joined(alone, ruling.grounds)
    return [tier]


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
