"""Dealing a list into groups."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Entrant
from tournaments.engine.draw.partners_clubs import spread_partners
from tournaments.engine.draw.slots import fixed_count
from tournaments.engine.settings.declarations import PlacingOptions


def deal(entrants: Sequence[Entrant], count: int, options: PlacingOptions) -> list[list[Entrant]]:
    """Fixed seeds go in snake order, and the rest are drawn into the places that remain."""
    snake = [*range(count), *reversed(range(count))]
    turns = [snake[index % len(snake)] for index in range(len(entrants))]
    if options.as_listed:
        listed = iter(entrants)
        return [
            list(islice(listed, size)) for size in sorted(Counter(turns).values(), reverse=True)
        ]
    fixed = fixed_count(len(entrants), options)
    draw = _Draw(count, options)
    for entrant, group in zip(entrants[:fixed], turns, strict=False):
        draw.put(entrant, group)
    draw.fill(entrants[fixed:], Counter(turns[fixed:]))
    groups = [draw.group_of[entrant] for entrant in entrants]
    placed: Sequence[Entrant | None] = entrants
    if options.clubs_apart:
        placed = spread_partners(entrants, entrants[fixed:], [groups], options.draw_code)
    group_of = {entrant.id: group for entrant, group in zip(placed, groups, strict=True) if entrant}
    return [[e for e in entrants if group_of[e.id] == group] for group in range(count)]


class _Draw:
    def __init__(self, count: int, options: PlacingOptions) -> None:
        self.lots = Lots(options.draw_code)
        self.groups = self.lots.shuffled(range(count))
        self.clubs_apart = options.clubs_apart
        self.group_of: dict[Entrant, int] = {}
        self.mates: Counter[tuple[int, str]] = Counter()

    def club(self, entrant: Entrant) -> str:
        return entrant.club_key if self.clubs_apart else ""

    def crowd(self, entrant: Entrant, group: int) -> int:
        return self.mates[group, club] if (club := self.club(entrant)) else 0

    def put(self, entrant: Entrant, group: int) -> None:
        if entrant in self.group_of:
            self.mates[self.group_of[entrant], self.club(entrant)] -= 1
        self.group_of[entrant] = group
        self.mates[group, self.club(entrant)] += 1

    def fill(self, drawn: Sequence[Entrant], room: Counter[int]) -> None:
        """The largest club first, each to the group with the fewest club-mates and most room."""
        drawn = self.lots.shuffled(drawn)
        sizes = Counter(filter(None, map(self.club, drawn)))
        clubs = {club: order for order, (club, _) in enumerate(sizes.most_common())}
        for entrant in sorted(drawn, key=lambda e: clubs.get(self.club(e), len(clubs))):
            with_room = (group for group in self.groups if room[group])
            group = min(with_room, key=lambda g: (self.crowd(entrant, g), -room[g]))
            self.put(entrant, group)
            room[group] -= 1
        while any([self.swap_out(entrant, drawn) for entrant in drawn]):  # noqa: C419
            pass

    def swap_out(self, entrant: Entrant, drawn: Sequence[Entrant]) -> bool:
        """Fixed seeds can corner the dealing, which an exchange of two then mends."""
        here = self.group_of[entrant]
        crowd = self.crowd(entrant, here)
        if crowd < 2 or all(self.crowd(entrant, group) >= crowd - 1 for group in self.groups):
            return False
        for other in drawn:
            there = self.group_of[other]
            now = crowd - 1 + max(0, self.crowd(other, there) - 1)
            after = self.crowd(entrant, there) + self.crowd(other, here)
            if self.club(other) != self.club(entrant) and after < now:
                self.put(entrant, there)
                self.put(other, here)
                return True
        return False
