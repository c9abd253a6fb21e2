"""The organiser's choices. Each format names the ones that it takes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    # Placing
    fixed_seeds: int | None = None  # None: everyone is seeded
    draw_code: str = ""
    clubs_apart: bool = True
    seed_two_at_bottom: bool = False
    as_listed: bool = False
    # Brackets
    third_place: bool = False

    def is_seeded(self, seed: int) -> bool:
        return not self.as_listed and (self.fixed_seeds is None or seed <= self.fixed_seeds)
