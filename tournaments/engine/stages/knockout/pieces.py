"""What is stored of a bracket's draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from tournaments.engine.core.graph import Source, Vacancy
from tournaments.engine.core.record import DrawPiece


@dataclass(frozen=True)
class Bracket(DrawPiece):
    """A bracket as drawn, from top to bottom. None is a bye."""

    kind = "bracket"
    KEY: ClassVar[str] = "main"

    slots: tuple[int | None, ...]
    is_by_hand: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)  # see `match_keys`

    @property
    def sources(self) -> list[Source]:
        return [slot or Vacancy.BYE for slot in self.slots]

    def recast(self, who: Callable[[int], int]) -> Self:
        return replace(self, slots=tuple(slot and who(slot) for slot in self.slots))


@dataclass(frozen=True)
class DropOrder(DrawPiece):
    """Where the losers of each winners' round join the losers' bracket, from the second round on.

    The loser of a round's match `n` takes place `n XOR mask`. A round without a mask has 0.
    """

    kind = "drop_order"
    KEY: ClassVar[str] = "drops"

    masks: tuple[int, ...]

    def fits(self, slots: int) -> bool:
        return all(0 <= mask < slots >> round for round, mask in enumerate(self.masks, 2))

    def deepened(self, rounds: int) -> "DropOrder":
        """For a bracket with so many more rounds at its start, or fewer. The same losers meet."""
        masks = (0,) * max(rounds, 0) + self.masks
        for _ in range(-rounds):
            # The round that becomes the first has no mask, so the later ones make up for it.
            first, *later = masks or (0,)
            masks = tuple(mask ^ (first >> after) for after, mask in enumerate(later, 1))
        return DropOrder(masks)


def slots_beside_byes(sources: Sequence[Source]) -> list[int]:
    """The filled slots whose neighbour is a bye. Slot `n`'s neighbour is `n XOR 1`."""
    if Vacancy.BYE not in sources:
        return []
    return [
        slot
        for slot, source in enumerate(sources)
        if source is not Vacancy.BYE and sources[slot ^ 1] is Vacancy.BYE
    ]
