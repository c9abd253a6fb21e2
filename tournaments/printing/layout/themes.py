"""What each theme looks like. A theme is data, and every bracket has the same geometry."""

from dataclasses import dataclass
from enum import StrEnum

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.look import Look
from tournaments.printing.layout import ornaments
from tournaments.printing.layout.colours import WHITE
from tournaments.printing.layout.ornaments import Ornament
from tournaments.printing.layout.palette import Medium, Paint, Palette, Scheme, palette_from
from tournaments.printing.layout.plates import Corner, Plate, bent
from tournaments.printing.layout.shapes import Polyline

__all__ = ["THEMES", "Lettering", "Medium", "Palette", "Theme", "palette_of", "theme_of"]


class Lettering(StrEnum):
    """Of titles and headings on a screen. Paper has one font."""

    PLAIN = "plain"
    SPORTING = "sporting"
    ROUNDED = "rounded"
    SERIF = "serif"


@dataclass(frozen=True)
class Theme:
    title: Phrase
    schemes: dict[Medium, Scheme]
    card: Plate
    won: Plate  # the row of a card whose entrant is still going. It takes the card's shape
    heading: Plate  # of a round
    seed: Plate
    number: Plate  # of a match
    champion: Plate
    band: Plate  # behind the title
    trim: tuple[Ornament, ...] = ()  # on the band
    clearance: tuple[float, float, float] = (0, 0, 0)  # for the trim: top, right, bottom, in ems
    backdrop: tuple[Ornament, ...] = ()  # faint, behind everything. Not on paper
    lettering: Lettering = Lettering.PLAIN
    line_weight: float = 1
    join: Corner = Corner.ROUND
    bend: float = 0  # the size of a join, in ems of the names' type

    def joined(self, line: Polyline, em: float) -> Polyline:
        return bent(line, self.bend * em, self.join)


_PAPER = Theme(
    Phrase("Plain paper"),
    {
        Medium.LIGHT: Scheme(WHITE, WHITE, "#16191d", "#0b6b4f", "#878e97", "#878e97"),
        Medium.DARK: Scheme("#121416", "#1c1f23", "#eceef0", "#5fd3a6", "#717982", "#717982"),
        Medium.PAPER: Scheme(WHITE, WHITE, "#16191d", "#0b6b4f", "#878e97", "#878e97"),
    },
    card=Plate(fill=Paint.CARD, edge=Paint.LINE, radius=0.4),
    won=Plate(Paint.ACCENT, Paint.ACCENT_WASH),
    heading=Plate(Paint.QUIET, rule=Paint.HAIR),
    seed=Plate(Paint.QUIET),
    number=Plate(Paint.QUIET, Paint.GROUND, Paint.LINE, radius=1),
    champion=Plate(Paint.ON_SOLID, Paint.SOLID, radius=0.4),
    band=Plate(),
)

_PROGRAMME = Theme(
    Phrase("Sports programme"),
    {
        Medium.LIGHT: Scheme("#f5f1e8", WHITE, "#14213d", "#c8102e", "#14213d", "#f2b632"),
        Medium.DARK: Scheme("#121826", "#1e2639", "#f3efe6", "#dc2338", "#27365c", "#f2b632"),
        Medium.PAPER: Scheme(WHITE, WHITE, "#14213d", "#c8102e", "#c8102e", "#f2b632"),
    },
    card=Plate(fill=Paint.CARD, edge=Paint.OUTLINE, shadow=Paint.STRONG),
    won=Plate(Paint.ACCENT, Paint.ACCENT_WASH),
    heading=Plate(Paint.ON_STRONG, Paint.STRONG, has_capitals=True),
    seed=Plate(Paint.ON_STRONG, Paint.STRONG),
    number=Plate(Paint.INK, Paint.GROUND, Paint.OUTLINE),
    champion=Plate(Paint.ON_SOLID, Paint.SOLID, shadow=Paint.STRONG),
    band=Plate(Paint.ON_SOLID, Paint.SOLID, has_capitals=True),
    trim=ornaments.STRIPES,
    clearance=(0, 2.4, 0),
    lettering=Lettering.SPORTING,
    line_weight=2,
)

_NIGHT = Scheme("#06122b", "#15294f", "#f2f7ff", "#c8f531", "#3aa0ff", "#ffffff")
_FLOODLIT = Theme(
    Phrase("Floodlit"),
    {
        Medium.LIGHT: _NIGHT,
        Medium.DARK: _NIGHT,
        Medium.PAPER: Scheme(WHITE, WHITE, "#0a1a3c", "#1257c9", "#3aa0ff", "#1257c9"),
    },
    card=Plate(fill=Paint.CARD, edge=Paint.HAIR, corner=Corner.SLANT, radius=0.65),
    won=Plate(Paint.ON_SOLID, Paint.SOLID),
    heading=Plate(Paint.INK, rule=Paint.ACCENT, weight=2, has_capitals=True),
    seed=Plate(Paint.ACCENT),
    number=Plate(Paint.INK, Paint.CARD, Paint.LINE, corner=Corner.SLANT, radius=0.4),
    champion=Plate(Paint.ON_SOLID, Paint.SOLID, corner=Corner.SLANT, radius=0.9),
    band=Plate(rule=Paint.ACCENT, weight=3, has_capitals=True),
    trim=ornaments.LAMPS,
    clearance=(0, 2.4, 0),
    backdrop=ornaments.BEAMS,
    lettering=Lettering.SPORTING,
    line_weight=1.5,
    join=Corner.CUT,
    bend=0.6,
)

_FETE = Theme(
    Phrase("School fête"),
    {
        Medium.LIGHT: Scheme("#fff8e3", WHITE, "#35264f", "#d6246e", "#12a5b8", "#ffb81f"),
        Medium.DARK: Scheme("#211936", "#32274f", "#fff6e0", "#ff8ab8", "#3fd0dc", "#ffc94d"),
        Medium.PAPER: Scheme(WHITE, WHITE, "#35264f", "#d6246e", "#6fd0dc", "#ffd470"),
    },
    card=Plate(fill=Paint.CARD, edge=Paint.OUTLINE, weight=2, radius=1, shadow=Paint.THIRD),
    won=Plate(Paint.ACCENT, Paint.ACCENT_WASH),
    heading=Plate(Paint.ON_SOLID, Paint.SOLID, radius=1, is_centred=True),
    seed=Plate(Paint.ON_STRONG, Paint.STRONG, radius=1),
    number=Plate(Paint.INK, Paint.CARD, Paint.SECOND, weight=2, radius=1),
    champion=Plate(
        Paint.ON_SOLID,
        Paint.SOLID,
        Paint.OUTLINE,
        weight=2,
        radius=2,
        shadow=Paint.THIRD,
        is_centred=True,
    ),
    band=Plate(is_centred=True),
    trim=ornaments.BUNTING,
    clearance=(0.9, 0, 0),
    backdrop=ornaments.CONFETTI,
    lettering=Lettering.ROUNDED,
    line_weight=2.5,
    bend=1.1,
)

_EVENING = Scheme("#170b10", "#26131a", "#f8efdd", "#e2bd6b", "#8a2440", "#f8efdd")
_GALA = Theme(
    Phrase("Gala final"),
    {
        Medium.LIGHT: _EVENING,
        Medium.DARK: _EVENING,
        Medium.PAPER: Scheme(WHITE, WHITE, "#2a161c", "#a07a1f", "#8a2440", "#a07a1f"),
    },
    card=Plate(fill=Paint.CARD, edge=Paint.ACCENT, corner=Corner.CUT, radius=0.4),
    won=Plate(Paint.ACCENT, Paint.ACCENT_WASH),
    heading=Plate(Paint.ACCENT, rule=Paint.LINE, has_capitals=True, is_centred=True),
    seed=Plate(Paint.QUIET),
    number=Plate(Paint.ACCENT, Paint.GROUND, Paint.ACCENT, corner=Corner.CUT, radius=0.55),
    champion=Plate(Paint.ON_SOLID, Paint.SOLID, corner=Corner.CUT, radius=0.7, is_centred=True),
    band=Plate(Paint.ACCENT, is_centred=True),
    trim=ornaments.JEWELLED_RULE,
    clearance=(0, 0, 0.5),
    backdrop=ornaments.RAYS,
    lettering=Lettering.SERIF,
    line_weight=0.75,
)

THEMES = {
    "paper": _PAPER,
    "programme": _PROGRAMME,
    "floodlit": _FLOODLIT,
    "fete": _FETE,
    "gala": _GALA,
}


def theme_of(look: Look) -> Theme:
    return THEMES[look.theme]


def palette_of(look: Look, medium: Medium) -> Palette:
    scheme = theme_of(look).schemes[medium]
    return palette_from(scheme, look.colour or scheme.colour, spares_ink=medium is Medium.PAPER)
