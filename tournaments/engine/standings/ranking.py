"""The one standings generator: entrants and a list of metrics in, tiers out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from tournaments.engine.core.standing import Level
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.rulings import Ruling
from tournaments.engine.standings.tiers import Tier, levels, ranked

Among = Level | None  # those whose matches with each other count. None: all matches do


@dataclass(frozen=True)
class Metric:
    """One thing to compare. The higher value ranks first."""

    value: Callable[[int, Among], float | Fraction]
    title: Phrase | None = None  # for the reason. None where the table's own figures show it
    is_between_them: bool = False
    figure: Callable[[int, Among], str] | None = None  # the value, as the reason prints it
    # The numbers of the matches that lack a score that it needs. Until then it parts nobody.
    unscored: Callable[[int, Among], Iterable[int]] = lambda entrant, among: ()

    @classmethod
    def of(cls, values: Mapping[int, float | Fraction]) -> "Metric":
        return cls(lambda entrant, _: values[entrant])

    def levels(self, level: Level, among: Among) -> list[Level]:
        return levels({entrant: self.value(entrant, among) for entrant in level})


class Repeat(Enum):
    """When the tie-breaks start again for those whom one has left level."""

    NEVER = auto()
    AFTER_ALL_BETWEEN_THEM = auto()  # then again for those still level
    ON_EVERY_SPLIT = auto()
    THEIR_MATCH_FOR_ANY_TWO = auto()


@dataclass(frozen=True)
class Ranking:
    by: Sequence[Metric]  # such as points
    tiebreaks: Sequence[Metric] = ()
    rulings: Sequence[Ruling] = ()
    repeat: Repeat = Repeat.NEVER
    their_match: Metric | None = None  # for `Repeat.THEIR_MATCH_FOR_ANY_TWO`

    def tiers(self, entrants: Iterable[int]) -> list[Tier]:
        """The best first. Those who are level keep their order."""
        parts = [tuple(entrants)]
        for metric in self.by:
            parts = [part for level in parts for part in metric.levels(level, None)]
        return [tier for level in parts for tier in self._split(level, 0, None)]

    def ranks(self, entrants: Iterable[int]) -> dict[int, int]:
        return {e: rank for rank, tier in ranked(self.tiers(entrants)) for e in tier.entrants}

    def _split(self, level: Level, step: int, among: Among) -> list[Tier]:
        """`among` stays the same while a run of "between them" tie-breaks lasts."""
        if len(level) == 1:
            return [Tier(level)]
        if len(level) == 2 and self.their_match and self.repeat is Repeat.THEIR_MATCH_FOR_ANY_TWO:
            parts = self.their_match.levels(level, level)
            if len(parts) == 2:
                return [Tier(parts[0], Phrase("their match")), Tier(parts[1])]
        if among and not self._is_between_them(step):
            if self.repeat is Repeat.AFTER_ALL_BETWEEN_THEM and len(level) < len(among):
                while self._is_between_them(step - 1):
                    step -= 1
            among = None
        if step == len(self.tiebreaks):
            return self._ruled(Tier(level))

        metric = self.tiebreaks[step]
        among = (among or level) if metric.is_between_them else None
        if unscored := sorted({number for e in level for number in metric.unscored(e, among)}):
            return self._ruled(Tier(level, unscored=tuple(unscored)))
        parts = metric.levels(level, among)
        if len(parts) > 1 and self.repeat is Repeat.ON_EVERY_SPLIT:
            split = [self._split(part, 0, None) for part in parts]
        else:
            split = [self._split(part, step + 1, among) for part in parts]
        return _joined(split, _reason(metric, among), metric, among)

    def _is_between_them(self, step: int) -> bool:
        return 0 <= step < len(self.tiebreaks) and self.tiebreaks[step].is_between_them

    def _ruled(self, tier: Tier) -> list[Tier]:
        """Parted by the latest ruling that covers all of it, if there is one."""
        for ruling in reversed(self.rulings):
            if set(tier.entrants) <= set(ruling.order):
                alone = ([Tier((entrant,))] for entrant in ruling.order if entrant in tier.entrants)
                return _joined(alone, ruling.grounds)
        return [tier]


def _reason(metric: Metric, among: Among) -> Phrase | None:
    return between_them(metric.title, len(among)) if metric.title and among else metric.title


def between_them(title: Phrase, count: int | None = None) -> Phrase:
    them = {
        None: Phrase("them"),
        2: Phrase("the two"),
        3: Phrase("the three"),
        4: Phrase("the four"),
    }
    who = them.get(count) or Phrase("the {count}", count=count)
    return Phrase("{tiebreak} between {them}", tiebreak=title, them=who)


def _joined(
    parts: Iterable[list[Tier]],
    ahead_on: Phrase | None,
    metric: Metric | None = None,
    among: Among = None,
) -> list[Tier]:
    """With the reason, and the metric's figures, where one part ends and the next begins."""
    tiers: list[Tier] = []
    for part in parts:
        if tiers and ahead_on:
            above, below = tiers[-1].entrants[0], part[0].entrants[0]
            figure = metric and metric.figure
            figures = (figure(above, among), figure(below, among)) if figure else None
            tiers[-1] = replace(tiers[-1], ahead_on=ahead_on, figures=figures)
        tiers += part
    return tiers
