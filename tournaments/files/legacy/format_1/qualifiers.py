"""Who held each place in format 1: everyone in a confirmed group whose place was beyond doubt."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import accumulate, combinations

from tournaments.files.legacy.format_1 import Json
from tournaments.files.legacy.format_1.brackets import Place, Slots, apart
from tournaments.files.legacy.format_1.ranking import Game, Level, Ranking, game_of, tiebreaks_of


class Qualifiers:
    def __init__(self, record: Json, groups: Mapping[str, Json]) -> None:
        self.groups = groups
        self.results = record["results"]
        self.options = options = record["settings"]["options"]
        self.rulings = record["stages"].get("rulings", {}).get("made", [])
        self.best, self.next_place = options["best_of_next_place"], options["qualifiers"] + 1
        counted = [len(group["members"]) - len(group["voided"]) for group in groups.values()]
        self.common_size = min(
            (size for size in counted if size >= self.next_place), default=self.next_place
        )
        self.games: dict[int, list[Game]] = {}

    def holders(self, brackets: Mapping[str, Slots]) -> dict[str, int]:
        holders, decided = {}, {}
        for name, group in self.groups.items():
            if not group["is_confirmed"] or (levels := self._levels(name)) is None:
                continue
            in_doubt, order = self._in_doubt(levels), self._by_lot(levels)
            for place, entrant in enumerate(order, 1):
                if entrant not in in_doubt:
                    holders[Place(place, name).key] = entrant
            if not in_doubt:
                decided[name] = order
        if self.best and len(decided) == len(self.groups):
            holders |= self._wildcards(decided, brackets)
        return holders

    def _levels(self, name: str) -> list[Level] | None:
        """None while the group is unfinished."""
        group, options = self.groups[name], self.options
        games: dict[int, list[Game]] = {e: [] for e in group["members"] if e not in group["voided"]}
        for cycle in range(1, options["cycles"] + 1):
            for first, second in combinations(range(1, len(group["members"]) + 1), 2):
                result = self.results.get(f"group-{name}-{cycle}-{first}-{second}")
                if result is None:
                    return None
                if all(side in games for side in result["sides"]):
                    for index, side in enumerate(result["sides"]):
                        games[side].append(game_of(result, index, options))
        self.games |= games
        ranking = Ranking(games, tiebreaks_of(options), self.rulings, options["rules"])
        return ranking.levels() + [[entrant] for entrant in group["voided"]]

    def _in_doubt(self, levels: Sequence[Level]) -> set[int]:
        last_that_counts = self.next_place if self.best else self.next_place - 1
        in_doubt = set()
        for level, last in zip(levels, accumulate(map(len, levels)), strict=True):
            first = last - len(level) + 1
            decides_left_out = self.best and first <= self.common_size < last
            if first < last and (first <= last_that_counts or decides_left_out):
                in_doubt.update(level)
        return in_doubt

    def _by_lot(self, levels: Sequence[Level]) -> list[int]:
        def ticket(drawn: tuple[int, int]) -> bytes:
            return sha256(f"{drawn[0]}:{self.options['draw_code']}".encode()).digest()

        return [
            entrant
            for level in levels
            for _, entrant in sorted(enumerate(sorted(level), 1), key=ticket)
        ]

    def _wildcards(
        self, orders: Mapping[str, list[int]], brackets: Mapping[str, Slots]
    ) -> dict[str, int]:
        next_placed = {
            name: order[self.next_place - 1]
            for name, order in orders.items()
            if len(order) >= self.next_place
        }
        games = {
            entrant: [
                game
                for game in self.games[entrant]
                if game.opponent not in orders[name][self.common_size :]
            ]
            for name, entrant in next_placed.items()
            if entrant in self.games
        }
        levels = Ranking(games, ["difference", "scored"], self.rulings).levels()
        levels += [[entrant] for entrant in next_placed.values() if entrant not in games]
        is_last_place_shared = self.best not in accumulate(map(len, levels))
        if is_last_place_shared:
            return {}
        best = self._by_lot(levels)[: self.best]
        holders = {}
        for key, bracket in brackets.items():
            names = [name for name, e in next_placed.items() if (e in best) == (key == "main")]
            wild = {slot: place for slot, place in enumerate(bracket) if place and not place.group}
            for place, name in zip(wild.values(), apart(names, list(wild), bracket), strict=True):
                holders[place.key] = next_placed[name]
        return holders
