"""Scores that can end in a half."""


def plain(points: float) -> int | float:
    """A whole one is an int, so that it is written without decimals."""
    return int(points) if points % 1 == 0 else points


def with_half(points: float) -> str:
    """Such as 2½."""
    whole, half = divmod(points, 1)
    return f"{whole:.0f}½".removeprefix("0") if half else f"{whole:.0f}"
