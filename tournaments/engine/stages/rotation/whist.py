"""Whist designs: in n − 1 games, everyone partners everyone once and opposes them twice.

Each is developed from its first round. In every later round each person stands one further on in
a ring, but for the last of a multiple of four, who stays. Nine stand in three rings of three.
"""

from tournaments.engine.stages.rotation.rosters import Four

# Where the courts leave one game of each round over, those of two or three rounds in a row must
# have no player in common. These first rounds were chosen so that they have none.
_FIRST_ROUNDS: dict[int, list[Four]] = {
    4: [(0, 1, 2, 3)],
    5: [(1, 4, 2, 3)],
    8: [(7, 3, 1, 0), (2, 5, 4, 6)],
    9: [(4, 8, 7, 5), (6, 3, 1, 2)],
    12: [(11, 10, 1, 5), (0, 2, 6, 3), (9, 4, 7, 8)],
    13: [(6, 9, 12, 7), (4, 11, 2, 3), (5, 1, 10, 8)],
    16: [(14, 7, 0, 2), (12, 11, 10, 6), (3, 9, 5, 15), (1, 4, 8, 13)],
    17: [(12, 4, 3, 10), (1, 15, 5, 16), (7, 8, 11, 13), (2, 6, 9, 14)],
}
SIZES = _FIRST_ROUNDS.keys()


def whist(people: int, courts: int, times: int) -> list[list[Four]]:
    """So many times over, for people who are numbered from 0."""
    ring = people if people % 2 else people - 1
    rounds: list[list[Four]] = []
    left_over: list[Four] = []
    for step in list(range(ring)) * times:
        games = [tuple(_moved(p, step, ring) for p in game) for game in _FIRST_ROUNDS[people]]
        if len(games) % courts:
            waiting = {person for game in left_over for person in game}
            left_over.append(next(game for game in reversed(games) if waiting.isdisjoint(game)))
            games.remove(left_over[-1])
        rounds += [games[start : start + courts] for start in range(0, len(games), courts)]
        if len(left_over) == courts:
            rounds.append(left_over)
            left_over = []
    return [*rounds, left_over] if left_over else rounds


def _moved(person: int, step: int, ring: int) -> int:
    if ring == 9:
        return (person // 3 + step // 3) % 3 * 3 + (person + step) % 3
    return person if person == ring else (person + step) % ring
