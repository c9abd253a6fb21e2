"""Standings and pairings as blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.core.standing import Standing, StandingsTable
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.columns import COLUMNS, written
from tournaments.printing.documents.pictures import rows as drawing
from tournaments.printing.documents.pictures.blocks import Block, Spread, in_columns
from tournaments.printing.documents.pictures.champion import Champion
from tournaments.printing.documents.pictures.rows import (
    GAP,
    HEADING_HEIGHT,
    PADDING,
    SMALL,
    Card,
    Cast,
    Density,
    Measure,
    Row,
)
from tournaments.printing.layout.shapes import Box, even_parts
from tournaments.printing.layout.sheet import Align, Sheet, Tone

_MOST_COLUMNS = 6
_UNDER_A_HEADING = 0.35
_HEAD = HEADING_HEIGHT + _UNDER_A_HEADING
_OF_A_LEAGUE = ("played", "won", "tied", "lost", "difference", "average")
_MOST_TIEBREAKS = 2


def standings(cast: Cast, tables: Sequence[StandingsTable], *, has_begun: bool) -> Iterator[Spread]:
    """Before any result there are only names."""
    state, say = cast.state, cast.say
    keys = _figures_of(tables[0].rows[0]) if has_begun else []
    titles = [say(COLUMNS[key].short) for key in keys]
    firsts = [row for table in tables for row in table.rows if row.rank == 1 and not row.group]
    is_won = state.has_champion()

    def row_of(standing: Standing) -> Row:
        entrant, figures = state.shown[standing.entrant], standing.figures
        return Row(
            entrant.name,
            str(standing.rank or "") if has_begun else "",
            cast.badges.get(entrant.id),
            entrant.affiliation,
            [written(key, figures[key]) if key in figures else "" for key in keys],
            is_lit=standing.is_through or (is_won and standing in firsts),
            is_quiet=entrant.withdrawn,
        )

    listed = [(say(t.title) if t.title else "", list(map(row_of, t.rows))) for t in tables]
    banner = None
    if is_won and len(firsts) == 1:
        banner = Champion(cast, say(wording.place(1)), state.shown[firsts[0].entrant])
    for density in cast.densities:
        measure = Measure(cast, (row for _, rows in listed for row in rows), density, titles)
        for count in range(1, _MOST_COLUMNS + 1):
            blocks = [
                _Table(title, titles, rows[part.start : part.stop], measure)
                for title, rows in listed
                for part in _parts(len(rows), count // len(listed))
            ]
            yield _spread(blocks, count, len(listed), density, banner)


def pairings(
    cast: Cast, matches: Sequence[Match], byes: Sequence[tuple[Row, Phrase]]
) -> Iterator[Spread]:
    """Round by round. The `byes` are of the last."""
    rounds = [
        (cast.say(round.title), [_Game.of(cast, match) for match in games])
        for round, games in groupby(matches, key=lambda match: match.round)
    ]
    rounds[-1][1].extend(
        _Game("", (row, Row(cast.say(kind), is_quiet=True)), "") for row, kind in byes
    )
    games = [game for _, each in rounds for game in each]
    label = SMALL * max(cast.ems(game.label) for game in games) + 0.05
    middle = max(cast.ems(game.between) for game in games) + 2 * GAP
    for density in cast.densities:
        measure = Measure(cast, (side for game in games for side in game.sides), density)
        for count in range(1, _MOST_COLUMNS + 1):
            blocks = [
                _Round(title, each[part.start : part.stop], measure, label, middle)
                for title, each in rounds
                for part in _parts(len(each), count // len(rounds))
            ]
            yield _spread(blocks, count, len(rounds), density)


def _figures_of(row: Standing) -> list[str]:
    """What a sports page would print, ending with the points."""
    others = [key for key in _OF_A_LEAGUE if key in row.tiebreaks]
    others = others or list(row.tiebreaks)[:_MOST_TIEBREAKS]
    return (
        [] if row.points is None else [*(k for k in others if k != row.points_are), row.points_are]
    )


def _parts(length: int, count: int) -> list[range]:
    return even_parts(range(length), ceil(length / max(count, 1)))


def _spread(
    blocks: Sequence[Block], count: int, whole: int, density: Density, banner: Block | None = None
) -> Spread:
    """A list that is cut into columns is harder to follow. Lists of one length read across."""
    worth = density.worth * (0.85 if len(blocks) > whole else 1)
    columns = in_columns(blocks, count)
    if len(blocks) == whole and len({block.height for block in blocks}) == 1:
        columns = [blocks[first :: len(columns)] for first in range(len(columns))]
    return Spread(columns, worth, banner)


@dataclass(frozen=True)
class _Table:
    title: str
    titles: Sequence[str]  # of the figures
    rows: Sequence[Row]
    measure: Measure

    @property
    def _head(self) -> float:
        return _HEAD if self.title or self.titles else 0

    @property
    def width(self) -> float:
        return max(self.measure.width, 8)

    @property
    def height(self) -> float:
        return self._head + len(self.rows) * self.measure.density.height

    def paint(self, sheet: Sheet, box: Box, em: float) -> None:
        if self._head:
            band = replace(box, height=HEADING_HEIGHT * em)
            rooms = self.measure.figure_boxes(band, em)
            beside = band.right - rooms[0].x if rooms else 0
            colour = drawing.paint_heading(sheet, self.title, band, em, beside=beside)
            for title, room in zip(self.titles, rooms, strict=True):
                drawing.write(sheet, title, room, SMALL * em, Tone.INK, "right", colour)
        card = Card(box.inset(top=self._head * em), self.rows, self.measure)
        drawing.paint_cards(sheet, [card], em)


@dataclass(frozen=True)
class _Game:
    label: str
    sides: tuple[Row, Row]
    between: str

    @classmethod
    def of(cls, cast: Cast, match: Match) -> "_Game":
        state, say = cast.state, cast.say

        def side(index: int) -> Row:
            holder = match.sides[index]
            name = say(wording.side_name(state, match, index))
            if not isinstance(holder, int):
                return Row(name, is_quiet=True)
            return Row(name, badge=cast.badges.get(holder), is_lit=holder == match.winner)

        return cls(str(match.label), (side(0), side(1)), _score(cast, match))


def _score(cast: Cast, match: Match) -> str:
    state, say = cast.state, cast.say
    first, second = (wording.side_score(match, index) for index in (0, 1))
    if first and second:
        return f"{say(first)}–{say(second)}"
    if match.round.has_colours and (result := wording.result_text(state, match)):
        return say(result)
    return say(Phrase("tie") if match.result and match.result.is_tie else Phrase("v"))


@dataclass(frozen=True)
class _Round:
    title: str
    games: Sequence[_Game]
    measure: Measure
    label: float  # the width of the numbers
    middle: float  # and of the scores

    @property
    def _badge(self) -> float:
        return self.measure.badge + GAP if self.measure.badge else 0

    @property
    def width(self) -> float:
        return 2 * (PADDING + self.measure.name + self._badge) + self.label + GAP + self.middle

    @property
    def height(self) -> float:
        return _HEAD + len(self.games) * self.measure.density.height

    def paint(self, sheet: Sheet, box: Box, em: float) -> None:
        band = replace(box, height=HEADING_HEIGHT * em)
        drawing.paint_heading(sheet, self.title, band, em, is_centred=True)
        card = box.inset(top=_HEAD * em)
        height = card.height / len(self.games)
        rows = [replace(card, y=card.y + n * height, height=height) for n in range(len(self.games))]
        drawing.paint_card_shapes(sheet, [card], [], rows[1:], em)
        for game, row in zip(self.games, rows, strict=True):
            self._write_game(sheet, game, row.inset(left=PADDING * em, right=PADDING * em), em)

    def _write_game(self, sheet: Sheet, game: _Game, row: Box, em: float) -> None:
        number = replace(row, width=self.label * em)
        drawing.write(sheet, game.label, number, SMALL * em, Tone.QUIET, "right")
        row = row.inset(left=(self.label + GAP) * em)
        half = (row.width - self.middle * em) / 2
        middle = row.inset(left=half, right=half)
        is_score = any(character.isdigit() for character in game.between)
        tone = Tone.STRONG if is_score else Tone.QUIET
        drawing.write(sheet, game.between, middle, em, tone, "centre")
        width, badge = half - self._badge * em, self.measure.badge * em
        first, second = game.sides
        drawing.show_badge(sheet, first.badge, middle.x - badge, row, em)
        drawing.show_badge(sheet, second.badge, middle.right, row, em)
        rooms = replace(row, width=width), row.inset(left=row.width - width)
        aligns: tuple[Align, Align] = "right", "left"
        for side, room, align in zip(game.sides, rooms, aligns, strict=True):
            tone = Tone.WON if side.is_lit else Tone.QUIET if side.is_quiet else Tone.INK
            drawing.write_whole_name(sheet, side.name, room, em, tone, align)
