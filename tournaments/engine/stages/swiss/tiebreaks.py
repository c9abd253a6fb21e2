"""A Swiss's tie-breaks, each as what every round adds to it.

FIDE's are those of the 2026 edition. They are worked out here so that standings take milliseconds
and can show their parts, and the tests hold them equal to gacrux's.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property
from math import floor
from statistics import fmean

from tournaments.engine.core.match_length import sport_of
from tournaments.engine.core.matches import Play
from tournaments.engine.core.standing import Level
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.sports import DUTCH, MCMAHON
from tournaments.engine.stages.swiss.cards import Card, Entry, Mark, cards, points_of, score
from tournaments.engine.stages.swiss.mcmahon import running_score, starting_score
from tournaments.engine.stages.swiss.rates import LEAST_RATE, game_win_rate, match_win_rate
from tournaments.engine.standings.tiers import levels

_OF_THE_DUTCH, _OF_OTHER_SYSTEMS = ("BH-C1", "BH", "SB", "WIN"), ("SOS", "SOSOS")
DIRECT_ENCOUNTER, _AVERAGE_RATING, _GAME_WIN_RATE = "DE", "ARO", "GW"
_AVERAGE_RATES = ("OMW", "OGW")
_RATE_DECIMALS = 6

Parts = list[float | None]  # one a round; None where it does not count


def order_of(options: Options) -> tuple[str, ...]:
    if options.tiebreaks is not None:
        return options.tiebreaks
    of_the_system = _OF_THE_DUTCH if options.system == DUTCH else _OF_OTHER_SYSTEMS
    usual = sport_of(options).swiss_tiebreaks or of_the_system
    return ("BP", *usual) if options.rubbers else usual


class TieBreaks:
    """Points count every result so far; tie-breaks wait for a round to be complete."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.points = points_of(play)
        self.order = order_of(play.record.options)
        self.cards = cards(play)
        unfinished = (m.round.number - 1 for m in play.matches.values() if not m.is_over)
        self.rounds = min(unfinished, default=len(next(iter(self.cards.values()), ())))
        self._all_rated = all(entrant.rating for entrant in play.entrants.values())
        self._adjusted = {e: self._adjusted_score(self._counted(e)) for e in self.cards}

    def _counted(self, player: int) -> Card:
        return self.cards[player][: self.rounds]

    def _adjusted_score(self, card: Card) -> float:
        """As an opponent (article 16.3): byes that no attended round follows count as ties."""
        last = max(
            (n for n, entry in enumerate(card) if not entry.is_voluntary_absence), default=-1
        )
        return sum(
            entry.mark.worth(self.points) if n <= last or entry.opponent else self.points.tie
            for n, entry in enumerate(card)
        )

    def buchholz(self, card: Card) -> list[float]:
        """An unplayed round is a game against a dummy with one's own score, capped (16.4)."""
        own = score(card, self.points)

        def opposition(entry: Entry) -> float:
            cap = (
                self._adjusted[entry.opponent] if entry.opponent else self.points.tie * self.rounds
            )
            return cap if entry.was_played else min(own, cap)

        return list(map(opposition, card))

    def buchholz_cut(self, card: Card, least: int, most: int = 0) -> Parts:
        """Rounds missed by choice are cut before any others (16.5)."""
        values = self.buchholz(card)
        by_claim = sorted(
            range(len(card)), key=lambda n: (not card[n].is_voluntary_absence, values[n])
        )
        kept = sorted(by_claim[least:], key=values.__getitem__, reverse=True)[most:]
        return [value if n in kept else None for n, value in enumerate(values)]

    def sonneborn_berger(self, card: Card) -> Parts:
        return [
            value * e.mark.worth(self.points)
            for value, e in zip(self.buchholz(card), card, strict=True)
        ]

    def ratings(self, card: Card) -> Parts:
        """FIDE drops the tie-breaks by rating while anyone is unrated (article 10)."""
        entrants = self.play.entrants
        return [
            entrants[e.opponent].rating if self._all_rated and e.opponent and e.was_played else None
            for e in card
        ]

    def opponents_rates(self, card: Card, rates: Mapping[int, float]) -> Parts:
        return [rates[entry.opponent] if entry.opponent else None for entry in card]

    @cached_property
    def match_win_rates(self) -> dict[int, float]:
        return {player: match_win_rate(self._counted(player), self.points) for player in self.cards}

    @cached_property
    def game_win_rates(self) -> dict[int, float]:
        return {player: game_win_rate(self._counted(player)) for player in self.cards}

    @cached_property
    def _scores(self) -> dict[int, float]:
        options = self.play.record.options
        return {
            id: running_score(entrant, self._counted(id), self.points, options)
            for id, entrant in self.play.entrants.items()
        }

    def _start(self, player: int) -> int:
        return starting_score(self.play.entrants[player], self.play.record.options)

    def opponents_scores(self, player: int) -> Parts:
        """Stones that were given count for, and those received against."""
        # Outside a McMahon no score makes up for them.
        stone = int(self.play.record.options.system == MCMAHON)
        return [
            self._scores[e.opponent] + e.stones * (stone if e.colour == "w" else -stone)
            if e.opponent
            else self._start(player)
            for e in self._counted(player)
        ]

    @cached_property
    def _sums(self) -> dict[int, float]:
        return {player: self.total(player, "SOS") for player in self.cards}

    def opponents_sums(self, player: int) -> Parts:
        """A round with no opponent counts as against someone who never had one."""
        return [
            self._sums[entry.opponent] if entry.opponent else self._start(player) * self.rounds
            for entry in self._counted(player)
        ]

    def direct_encounter(self, level: Level) -> list[Level]:
        """Article 6. Those whom it leaves level are tried again among themselves."""
        games = {player: self._games_among(player, level) for player in level}
        made = {player: sum(games[player].values()) for player in level}
        unmet = {player: len(level) - 1 - len(games[player]) for player in level}
        parts = levels(made)
        if any(unmet.values()):
            # Then only a leader goes ahead, and only one whom no missing game could catch.
            leader = parts[0][0]
            rest = tuple(player for player in level if player != leader)
            is_clear = all(made[p] + unmet[p] * self.points.win < made[leader] for p in rest)
            parts = [(leader,), rest] if is_clear else [level]
        if len(parts) == 1:
            return parts
        return [again for part in parts for again in self.direct_encounter(part)]

    def _games_among(self, player: int, level: Level) -> dict[int, float]:
        """The points made against each opponent: the mean, if they met more than once."""
        met = defaultdict(list)
        for entry in self._counted(player):
            if entry.opponent and entry.was_played and entry.opponent in level:
                met[entry.opponent].append(entry.mark.worth(self.points))
        return {opponent: fmean(points) for opponent, points in met.items()}

    def parts(self, player: int, code: str) -> Parts:
        """Empty for those that are not made up of rounds."""
        if code in _BY_PLAYER:
            return _BY_PLAYER[code](self, player)
        return (_FIDE.get(code) or _OTHERS[code])(self, self._counted(player))

    def total(self, player: int, code: str) -> float:
        counted = [part for part in self.parts(player, code) if part is not None]
        if code == _AVERAGE_RATING and counted:
            return floor(fmean(counted) + 0.5)
        if code in _AVERAGE_RATES and self.rounds:
            return round(fmean(counted or [LEAST_RATE]), _RATE_DECIMALS)
        if code == _GAME_WIN_RATE and self.rounds:
            return round(self.game_win_rates[player], _RATE_DECIMALS)
        return round(sum(counted), 3)


_FIDE: dict[str, Callable[[TieBreaks, Card], Parts]] = {
    "BH-C1": lambda rules, card: rules.buchholz_cut(card, 1),
    "BH-C2": lambda rules, card: rules.buchholz_cut(card, 2),
    "BH-M1": lambda rules, card: rules.buchholz_cut(card, 1, 1),
    "BH": lambda rules, card: [*rules.buchholz(card)],
    "SB": TieBreaks.sonneborn_berger,
    DIRECT_ENCOUNTER: lambda rules, card: [],
    "WIN": lambda rules, card: [int(e.mark.worth(rules.points) == rules.points.win) for e in card],
    "WON": lambda rules, card: [int(e.mark is Mark.WIN) for e in card],
    "PS": lambda rules, card: [score(card[: n + 1], rules.points) for n in range(len(card))],
    "BPG": lambda rules, card: [int(e.was_played and e.colour == "b") for e in card],
    "BWG": lambda rules, card: [int(e.mark is Mark.WIN and e.colour == "b") for e in card],
    _AVERAGE_RATING: TieBreaks.ratings,
}
_OTHERS: dict[str, Callable[[TieBreaks, Card], Parts]] = {
    "BP": lambda rules, card: [entry.made for entry in card],
    "OMW": lambda rules, card: rules.opponents_rates(card, rules.match_win_rates),
    _GAME_WIN_RATE: lambda rules, card: [],
    "OGW": lambda rules, card: rules.opponents_rates(card, rules.game_win_rates),
}
_BY_PLAYER = {"SOS": TieBreaks.opponents_scores, "SOSOS": TieBreaks.opponents_sums}
CODES = tuple(_FIDE)  # those that a chess report can name
ALL_CODES = (*_FIDE, *_OTHERS, *_BY_PLAYER)
