"""FIDE's tie-breaks, 2026 edition, each as what every round adds to it.

They are worked out here so that standings take milliseconds and can show their parts. The
tests hold them equal to gacrux's.
"""

from collections.abc import Callable

from tournaments.engine.standing import Standing
from tournaments.engine.state import State
from tournaments.engine.swiss.cards import Card, Entry, Mark, cards, points_of, score

DEFAULT = ("BH-C1", "BH", "SB", "WIN")

Parts = list[float | None]  # one a round; None where it is cut


class TieBreaks:
    """Points count every result so far; tie-breaks wait for a round to be complete."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.points = points_of(state)
        self.order = (
            DEFAULT if state.record.options.tiebreaks is None else state.record.options.tiebreaks
        )
        self.cards = cards(state)
        unfinished = (m.round.number - 1 for m in state.matches.values() if not m.result)
        self.rounds = min(unfinished, default=len(next(iter(self.cards.values()))))
        self._adjusted = {e: self._adjusted_score(self._counted(e)) for e in self.cards}

    def _counted(self, player: int) -> Card:
        return self.cards[player][: self.rounds]

    def _adjusted_score(self, card: Card) -> float:
        """As an opponent (article 16.3): byes that no attended round follows count as ties."""
        last = max(
            (n for n, entry in enumerate(card) if not entry.is_voluntary_absence), default=-1
        )
        return sum(
            entry.mark.worth(self.points) if n <= last or entry.opponent else self.points[1]
            for n, entry in enumerate(card)
        )

    def buchholz(self, card: Card) -> list[float]:
        """An unplayed round is a game against a dummy with one's own score, capped (16.4)."""
        own = score(card, self.points)

        def opposition(entry: Entry) -> float:
            cap = self._adjusted[entry.opponent] if entry.opponent else self.points[1] * self.rounds
            return cap if entry.was_played else min(own, cap)

        return list(map(opposition, card))

    def buchholz_cut_one(self, card: Card) -> Parts:
        """The least is cut, or the least of the rounds missed by choice if there is one (16.5)."""
        values = self.buchholz(card)
        cut = min(
            range(len(card)),
            key=lambda n: (not card[n].is_voluntary_absence, values[n]),
            default=None,
        )
        return [None if n == cut else value for n, value in enumerate(values)]

    def sonneborn_berger(self, card: Card) -> Parts:
        return [
            value * e.mark.worth(self.points)
            for value, e in zip(self.buchholz(card), card, strict=True)
        ]

    def parts(self, player: int) -> dict[str, Parts]:
        return {code: MEASURES[code](self, self._counted(player)) for code in self.order}

    def standings(self) -> list[Standing]:
        totals = {
            e.id: {
                code: round(sum(filter(None, parts)), 3) for code, parts in self.parts(e.id).items()
            }
            for e in self.state.record.by_seed()
        }
        merit = {e: (score(self.cards[e], self.points), *totals[e].values()) for e in totals}
        first_with: dict[tuple[float, ...], int] = {}
        return [
            Standing(e, first_with.setdefault(merit[e], position), merit[e][0], totals[e])
            for position, e in enumerate(sorted(merit, key=merit.__getitem__, reverse=True), 1)
        ]


MEASURES: dict[str, Callable[[TieBreaks, Card], Parts]] = {
    "BH-C1": TieBreaks.buchholz_cut_one,
    "BH": lambda rules, card: [*rules.buchholz(card)],
    "SB": TieBreaks.sonneborn_berger,
    "WIN": lambda rules, card: [int(e.mark.worth(rules.points) == rules.points[0]) for e in card],
    "WON": lambda rules, card: [int(e.mark is Mark.WIN) for e in card],
    "PS": lambda rules, card: [score(card[: n + 1], rules.points) for n in range(len(card))],
    "BPG": lambda rules, card: [int(e.was_played and e.colour == "b") for e in card],
}
