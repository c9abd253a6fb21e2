"""Two entrants who are one side for one game. Its id is made of theirs, so it needs no storing."""

ABOVE_ANY_ENTRANT = 1_000_000


def partnership(first: int, second: int) -> int:
    return first * ABOVE_ANY_ENTRANT + second


def entrants_in(side: object) -> tuple[int, ...]:
    """One, the two of a partnership, or none for a side that is not known."""
    if not isinstance(side, int):
        return ()
    return (side,) if side < ABOVE_ANY_ENTRANT else divmod(side, ABOVE_ANY_ENTRANT)
