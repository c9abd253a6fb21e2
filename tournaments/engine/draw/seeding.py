"""Where each seed stands in a bracket."""


def slot_count(entrants: int) -> int:
    """The smallest power of two that holds them."""
    return 1 << (entrants - 1).bit_length()


def round_count(entrants: int) -> int:
    return (entrants - 1).bit_length()


def seed_order(slots: int, *, seed_two_at_bottom: bool = False) -> list[int]:
    """The seeds from top to bottom. Each doubling turns seed s into s and size + 1 − s."""
    order = [1]
    while len(order) < slots:
        size = 2 * len(order)
        pairs = [(seed, size + 1 - seed) for seed in order]
        if seed_two_at_bottom:
            pairs[1::2] = [(second, first) for first, second in pairs[1::2]]
        order = [seed for pair in pairs for seed in pair]
    return order
