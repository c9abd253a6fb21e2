"""A theme's data as CSS variables, which `bracket.css` and `looks.css` use."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from urllib.parse import quote

from tournaments.engine.settings.look import Look
from tournaments.printing.layout.ornaments import Lay, Ornament
from tournaments.printing.layout.palette import Medium, Paint, Palette
from tournaments.printing.layout.plates import SHADOW, Corner, Plate
from tournaments.printing.layout.shapes import svg_path
from tournaments.printing.layout.themes import THEMES, Lettering, Theme, palette_of, theme_of

Variables = Mapping[str, object]

_NAME_SIZE = 15  # pixels: the em that a plate is measured in
_PLATES = ("card", "won", "heading", "seed", "number", "champion", "band")
_KOREAN_SANS = '"Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif'
# Style, weight, spacing and family. Every font is one that the reader's device already has.
_LETTERINGS = {
    Lettering.PLAIN: ("normal", 700, "-0.01em", f'system-ui, "Segoe UI", {_KOREAN_SANS}'),
    Lettering.SPORTING: (
        "italic",
        800,
        "0.02em",
        f'"Avenir Next Condensed", "Roboto Condensed", "Arial Narrow", {_KOREAN_SANS}',
    ),
    Lettering.ROUNDED: (
        "normal",
        800,
        "0.01em",
        f'ui-rounded, "Arial Rounded MT Bold", "Trebuchet MS", system-ui, {_KOREAN_SANS}',
    ),
    Lettering.SERIF: (
        "normal",
        600,
        "0.06em",
        'Georgia, "Times New Roman", "Noto Serif CJK KR", AppleMyungjo, Batang, serif',
    ),
}
# A warning has the same colours in every theme.
_ON_LIGHT = {"danger": "#b3261e", "danger-wash": "#fcedeb", "notice-wash": "#fff4d6"}
_ON_DARK = {"danger": "#ff9c93", "danger-wash": "#3a1c1a", "notice-wash": "#3a3115"}
_POSITIONS = {Lay.MIDDLE: "50%", Lay.END: "100%"}


@lru_cache(maxsize=64)
def for_a_page(theme: str, colour: str) -> str:
    return _rules(":root", Look(theme, colour))


@lru_cache(maxsize=16)
def for_samples(colour: str) -> str:
    """Every theme, each for the part of a page that names it."""
    return "".join(_rules(f'[data-theme="{key}"]', Look(key, colour)) for key in THEMES)


def _rules(selector: str, look: Look) -> str:
    theme = theme_of(look)
    light, dark = (palette_of(look, medium) for medium in (Medium.LIGHT, Medium.DARK))
    rules = _rule(selector, {**_shapes(theme), **_colours(theme, light)}, light)
    if dark != light:
        in_the_dark = _rule(selector, _colours(theme, dark), dark)
        rules += f"@media (prefers-color-scheme: dark) {{\n{in_the_dark}}}\n"
    return rules


def _rule(selector: str, variables: Variables, palette: Palette) -> str:
    lines = "".join(f"  --{name}: {value};\n" for name, value in variables.items())
    return f"{selector} {{\n  color-scheme: {'dark' if palette.is_dark else 'light'};\n{lines}}}\n"


def _colours(theme: Theme, palette: Palette) -> Variables:
    return {
        **{paint.replace("_", "-"): palette[paint] for paint in Paint},
        "paper": palette.ground,
        **(_ON_DARK if palette.is_dark else _ON_LIGHT),
        "trim": _layers(theme.trim, palette),
        "backdrop": _layers(theme.backdrop, palette),
    }


def _shapes(theme: Theme) -> Variables:
    top, right, bottom = theme.clearance
    is_bare = not (theme.band.fill or theme.band.rule or theme.trim)
    variables: dict[str, object] = {
        "line-weight": f"{max(1, theme.line_weight)}px",
        "line-rendering": "auto" if theme.bend else "crispedges",
        "clear-top": f"{top}em",
        "clear-right": f"{right}em",
        "clear-bottom": f"{bottom}em",
        "has-band": int(not is_bare),
        "band-quiet": _colour(theme.band.text if theme.band.fill else Paint.QUIET),
    }
    names = ("display-style", "display-weight", "display-spacing", "display-family")
    variables |= dict(zip(names, _LETTERINGS[theme.lettering], strict=True))
    for name in _PLATES:
        variables |= {f"{name}-{key}": value for key, value in _plate(getattr(theme, name)).items()}
    return variables


def _plate(plate: Plate) -> Variables:
    def border(paint: Paint | None) -> str:
        return f"{plate.weight}px solid {_colour(paint)}" if paint else "0 none"

    radius = f"{plate.radius * _NAME_SIZE:g}px"
    return {
        "text": _colour(plate.text),
        "fill": _colour(plate.fill),
        "edge": border(plate.edge),
        "foot": border(plate.rule or plate.edge),
        "radius": f"{radius} 0" if plate.corner is Corner.SLANT else radius,
        "corner": "round" if plate.corner is Corner.ROUND else "bevel",
        "shadow": f"0 {SHADOW * _NAME_SIZE:g}px {_colour(plate.shadow)}",
        "case": "uppercase" if plate.has_capitals else "none",
        "align": "center" if plate.is_centred else "start",
        "pad": "8px" if plate.fill else "2px",
    }


def _colour(paint: Paint | None) -> str:
    return f"var(--{paint.replace('_', '-')})" if paint else "transparent"


def _layers(ornaments: Sequence[Ornament], palette: Palette) -> str:
    """For `background`, where the first layer is on top."""
    return ", ".join(_layer(each, palette) for each in reversed(ornaments)) or "none"


def _layer(ornament: Ornament, palette: Palette) -> str:
    paths = "".join(
        f"<path d='{svg_path([[(100 * x, 100 * y) for x, y in patch.points]])}' "
        f"fill='{palette[patch.paint]}' opacity='{patch.opacity:g}'/>"
        for patch in ornament.patches
    )
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' preserveAspectRatio='none' "
        f"viewBox='0 0 {100 * ornament.width:g} {100 * ornament.height:g}'>{paths}</svg>"
    )
    ways = ((ornament.across, ornament.width), (ornament.down, ornament.height))
    position = " ".join(_POSITIONS.get(lay, "0") for lay, _ in ways)
    size = " ".join("100%" if lay is Lay.STRETCH else f"{length:g}em" for lay, length in ways)
    repeat = " ".join("round" if lay is Lay.REPEAT else "no-repeat" for lay, _ in ways)
    address = "data:image/svg+xml," + quote(svg, safe=" '=/:")
    return f'url("{address}") {position} / {size} {repeat}'
