"""Mixing #rrggbb colours, and their contrast as WCAG 2.2 defines it."""

from collections.abc import Collection

BLACK, WHITE = "#000000", "#ffffff"
FOR_TEXT, FOR_LINES = 4.5, 3.0
_STEPS = 50


def mixed(colour: str, other: str, share: float) -> str:
    """`share` is how much of the other goes in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def distance(one: str, other: str) -> int:
    """The largest difference in red, green or blue, out of 255."""
    return max(abs(a - b) for a, b in zip(_channels(one), _channels(other), strict=True))


def luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in _channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def black_or_white(ground: str) -> str:
    """Whichever reads better on it. The better one always has a contrast above 4.5."""
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


def legible(colour: str, grounds: Collection[str], ratio: float = FOR_TEXT) -> str:
    """The colour, darkened or lightened no more than these grounds need."""
    extreme = max(WHITE, BLACK, key=lambda ink: min(contrast(ink, each) for each in grounds))
    for step in range(_STEPS):
        shade = mixed(colour, extreme, step / _STEPS)
        if all(contrast(shade, ground) >= ratio for ground in grounds):
            return shade
    return extreme


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
