"""gacrux's reader of TRF, without its search of all earlier games for each new one."""

from typing import Any

from gacrux.trf2json import trf2json

Game = dict[str, Any]


class Parser(trf2json):
    def __init__(self) -> None:
        super().__init__()
        self._indexed: list[Game] = []
        self._count = 0
        self._by_round_and_white: dict[tuple[int, int], Game] = {}

    def append_result(self, results: list[Game], result: Game) -> int:
        """A game is on both players' lines. gacrux merges it with its twin, if there is one."""
        if results is not self._indexed or len(results) < self._count:
            self._indexed, self._count, self._by_round_and_white = results, 0, {}
        for game in results[self._count :]:
            self._by_round_and_white.setdefault(self._key(game), game)
        self._count = len(results)

        twin = self._by_round_and_white.get(self._key(result))
        games = [twin] if twin else []
        id: int = super().append_result(games, result)
        if not twin:
            results += games
        return id

    def _key(self, game: Game) -> tuple[int, int]:
        return game["round"], self.get_result_cid(game, "white")
