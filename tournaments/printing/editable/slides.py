"""Slides of real lines, text boxes and tables. They are a booklet whose paper is 16:9."""

import io
from collections.abc import Sequence
from dataclasses import replace

from django.utils import timezone
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.presentation import Presentation as Deck
from pptx.slide import Slide
from pptx.util import Emu

from tournaments.engine import limits
from tournaments.engine.core.state import State
from tournaments.engine.formats import state_of
from tournaments.engine.language.errors import Refused
from tournaments.printing.documents.bracket import bracket_alone
from tournaments.printing.editable import content, slide_tables
from tournaments.printing.editable.slide_shapes import EMPTY_BOX, Shapes, emu, extent
from tournaments.printing.editable.slide_tables import Piece
from tournaments.printing.editable.words import Mender, plain
from tournaments.printing.jobs.job import Job
from tournaments.printing.jobs.ranges import chosen_of, refuse_too_many
from tournaments.printing.layout.booklet import Booklet, Paper
from tournaments.printing.layout.palette import Medium
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Panel, Sheet
from tournaments.printing.pdf import marks

_BLANK_LAYOUT = 6
_PRIVATE_USE = 0xE000  # Unicode's


class _Screen(Paper):
    @property
    def unit(self) -> float:
        return 1

    def size(self, *, landscape: bool) -> tuple[float, float]:
        return self.long, self.short


# A slide is shown at any size, so names that do not fit on the usual one get a larger.
_SCREENS = [_Screen("16:9", height, height * 16 / 9) for height in (190.5, 381)]


def presentation_of(job: Job) -> bytes:
    usual, larger = _SCREENS
    try:
        booklet = _bracket_on(usual, job)
    except Refused:
        booklet = _bracket_on(larger, job)
    pieces: dict[int, list[Piece]] = {}
    for title, table in content.tables(booklet, job.state):
        for on_one_slide in slide_tables.by_slide(booklet, table):
            booklet.add_sheet(title, lambda _: None, landscape=True)
            pieces[booklet.count] = on_one_slide
    numbers = chosen_of(booklet.count, job.choices.sheets)
    refuse_too_many(numbers, limits.SHEETS)
    deck = _empty_deck(job.masthead.title, booklet.paper)
    mender, file = Mender(job), io.BytesIO()
    for number in numbers:
        slide = deck.slides.add_slide(deck.slide_layouts[_BLANK_LAYOUT])
        _draw(slide, booklet.sheet(number), pieces.get(number, []), mender)
    deck.save(file)
    return file.getvalue()


def _bracket_on(screen: Paper, job: Job) -> Booklet:
    booklet = content.empty_booklet(job, screen, Medium.LIGHT)
    if content.has_a_bracket(job.state):
        bracket_alone(booklet, _with_boxes_to_type_in(job.state))
    return booklet


def _with_boxes_to_type_in(state: State) -> State:
    """A blank bracket has no names, and so would have no text boxes."""
    if any(entrant.name for entrant in state.entrants.values()):
        return state
    # Each is different, or they would be numbered as namesakes are.
    entrants = {
        key: replace(entrant, name=EMPTY_BOX + chr(_PRIVATE_USE + key))
        for key, entrant in state.entrants.items()
    }
    return state_of(replace(state.record, entrants=entrants))


def _empty_deck(title: str, screen: Paper) -> Deck:
    """python-pptx's template is 4:3, and names its author."""
    deck = Presentation()
    assert deck.slide_width
    assert deck.slide_height
    wider, taller = emu(screen.long) / deck.slide_width, emu(screen.short) / deck.slide_height
    deck.slide_width, deck.slide_height = Emu(emu(screen.long)), Emu(emu(screen.short))
    deck.element.sldSz.attrib.pop("type", None)
    for template in (deck.slide_master, *deck.slide_layouts):
        for frame in template.element.xpath(".//p:spPr/a:xfrm"):
            frame.x, frame.cx = round(wider * frame.x), round(wider * frame.cx)
            frame.y, frame.cy = round(taller * frame.y), round(taller * frame.cy)
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = plain(title), "", "", ""
    about.created = about.modified = timezone.now()
    package = deck.part.package
    for key, relation in list(package._rels.items()):
        if relation.reltype == RELATIONSHIP_TYPE.THUMBNAIL:
            package.drop_rel(key)
    return deck


def _draw(slide: Slide, sheet: Sheet, pieces: Sequence[Piece], mender: Mender) -> None:
    shapes, ground = Shapes(sheet, mender), sheet.palette.ground
    slide.background.fill.solid()
    colour = RGBColor.from_string(ground[1:])  # type: ignore[no-untyped-call]
    slide.background.fill.fore_color.rgb = colour
    whole = Panel(Box(0, 0, sheet.width, sheet.height), ground)
    parts = [xml for shape in marks.shapes(sheet) if shape != whole for xml in shapes.drawn(shape)]
    relations: dict[str, str] = {}
    for image in sheet.images:
        name, png = image.artwork.name, image.artwork.png
        if name not in relations:
            _, relations[name] = slide.part.get_or_add_image_part(io.BytesIO(png))
        parts.append(_picture(shapes, image.box, relations[name]))
    parts += map(shapes.text_box, sheet.texts)
    parts += (piece.xml(shapes, sheet.title) for piece in pieces)
    tree = parse_xml(f"<p:spTree {nsdecls('a', 'p', 'r')}>{''.join(parts)}</p:spTree>")
    slide.shapes.element.extend(list(tree))


def _picture(shapes: Shapes, box: Box, relation: str) -> str:
    return (
        f"<p:pic><p:nvPicPr>{shapes.named('Picture')}<p:cNvPicPr/><p:nvPr/></p:nvPicPr>"
        f'<p:blipFill><a:blip r:embed="{relation}"/><a:stretch><a:fillRect/></a:stretch>'
        f"</p:blipFill><p:spPr><a:xfrm>{extent(box)}</a:xfrm>"
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>'
    )
