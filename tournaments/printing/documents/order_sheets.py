"""Order sheets (오더지), two to a sheet: who plays each rubber of a team match, and the scores."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from tournaments.engine import wording
from tournaments.engine.core import match_length
from tournaments.engine.core.halves import with_half
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Score
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import PAIR
from tournaments.engine.settings.rubber_orders import KINDS
from tournaments.engine.teams.lineups import roster_of
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen, Sheet, Tone

_A_SHEET = 2
# In millimetres on A4.
_HEAD, _TEAMS, _FOOT = 20, 19, 22
_KIND_WIDTH, _GAME_WIDTH, _ALL_GAMES_WIDTH, _SCORE_WIDTH = 19, 11, 46, 17
_TALLEST_ROW = 18


def order_sheets(booklet: Booklet, state: State) -> None:
    title = Phrase("Order sheets")
    matches = [match for match in state.in_number_order if not match.is_over]
    if not matches:
        booklet.add_sentence(title, Phrase("Every match has been played."))
    for start in range(0, len(matches), _A_SHEET):
        some = matches[start : start + _A_SHEET]
        booklet.add_tile(title, partial(_two, booklet=booklet, state=state, matches=some))


def _two(sheet: Sheet, booklet: Booklet, state: State, matches: Sequence[Match]) -> None:
    room = booklet.tile_room()
    height = room.height / _A_SHEET
    for index, match in enumerate(matches):
        box = Box(room.x, room.y + index * height, room.width, height)
        sheet.stroke(Pen.DOTTED, box.outline())
        _OrderSheet(booklet, sheet, state, match, box.inset_all(4 * sheet.unit)).draw()


class _OrderSheet:
    """Its columns are the rubber, one team, each game, the rubber's score, and the other team."""

    def __init__(
        self, booklet: Booklet, sheet: Sheet, state: State, match: Match, box: Box
    ) -> None:
        self.booklet, self.sheet, self.state, self.match, self.box = (
            booklet,
            sheet,
            state,
            match,
            box,
        )
        self.say, self.unit = booklet.say, sheet.unit
        self.length = match.rubbers[0].best_of
        self.games = self.length if self.length and self.length > 1 else 0
        game = min(_GAME_WIDTH, _ALL_GAMES_WIDTH / (self.games or 1)) * self.unit
        kind, score = _KIND_WIDTH * self.unit, _SCORE_WIDTH * self.unit
        team = (box.width - kind - score - game * self.games) / 2
        self.edges = list(accumulate([box.x, kind, team, *[game] * self.games, score, team]))

    def cell(self, column: int, band: Box) -> Box:
        """A column below 0 counts from the right."""
        left, right = list(pairwise(self.edges))[column]
        return Box(left, band.y, right - left, band.height).inset(1.2, 0.6, 1.2, 0.6)

    def draw(self) -> None:
        box, unit, rubbers = self.box, self.unit, self.match.rubbers
        self.head(Box(box.x, box.y, box.width, (_HEAD - 2) * unit))
        top = band = Box(box.x, box.y + _HEAD * unit, box.width, _TEAMS * unit)
        self.teams(band)
        height = min(_TALLEST_ROW * unit, (box.bottom - _FOOT * unit - band.bottom) / len(rubbers))
        for rubber in rubbers:
            band = Box(box.x, band.bottom, box.width, height)
            self.rubber(rubber, band)
        self.sheet.stroke(Pen.LINE, *([(x, top.y), (x, band.bottom)] for x in self.edges))
        self.foot(Box(box.x, band.bottom, box.width, _FOOT * unit))

    def head(self, box: Box) -> None:
        booklet, sheet, match, unit = self.booklet, self.sheet, self.match, self.unit
        if address := booklet.masthead.address:
            code = Box(box.right - box.height, box.y, box.height, box.height)
            sheet.codes.append((code, f"{address}matches/{match.key}/rubbers/"))
            box = box.inset(right=code.width + 3)
        upper, lower = box.inset(bottom=0.45 * box.height), box.inset(top=0.55 * box.height)
        called = self.say(wording.called(match, booklet.notes.short_name))
        sheet.write(called, upper.inset(right=upper.width / 2), 20 * unit, Tone.STRONG)
        if when := booklet.notes.whens.get(match.key):
            sheet.write(
                self.say(when), upper.inset(left=upper.width / 2), 11 * unit, Tone.WON, "right"
            )
        terms = match_length.in_words(self.state.options_for(match), self.length)
        about = Joined(filter(None, [booklet.masthead.title, match.round.title, terms]), " · ")
        sheet.write(self.say(about), lower, 9 * unit, Tone.QUIET)

    def teams(self, band: Box) -> None:
        sheet, unit = self.sheet, self.unit
        sheet.stroke(Pen.SHADE, band.outline())
        sheet.stroke(Pen.LINE, band.outline())
        for index, column in enumerate((1, -1)):
            room, side = self.cell(column, band), self.match.sides[index]
            name = self.say(wording.side_name(self.state, self.match, index))
            if not isinstance(side, int):
                sheet.write(name, room, 7.5 * unit, Tone.QUIET, drop=0)
                continue
            if roster := roster_of(self.state.entrants[side]):
                below = room.inset(top=0.48 * room.height)
                sheet.write(", ".join(roster), below, 7 * unit, Tone.QUIET, "centre", floor=6)
                room = room.inset(bottom=below.height)
            sheet.write(name, room, 14 * unit, Tone.STRONG, "centre")
        titles = [*map(str, range(1, self.games + 1)), self.say(Phrase("Score"))]
        for column, title in enumerate(titles, 2):
            sheet.write(title, self.cell(column, band), 8 * unit, Tone.QUIET, "centre", drop=1)

    def rubber(self, rubber: Match, band: Box) -> None:
        sheet, unit, about, result = self.sheet, self.unit, rubber.rubber, rubber.entered
        assert about
        sheet.rule(Pen.LINE, band, band.bottom)
        title = f"{about.number} {self.say(KINDS[about.kind])}"
        if rubber.has_colours:
            title = self.say(Phrase("Rubber {number}", number=about.number))
        sheet.write(title, self.cell(0, band), 9 * unit)
        for index, column in enumerate((1, -1)):
            room = self.cell(column, band)
            if letters := about.letters[index]:
                sheet.write(letters, room, 9 * unit, Tone.QUIET)
                room = room.inset(left=6 * unit)
            elif rubber.has_colours:
                sheet.write(self.say(wording.colour_of(rubber, index)), room, 8 * unit, Tone.QUIET)
                room = room.inset(left=10 * unit)
            tone = Tone.WON if rubber.winner == rubber.sides[index] and result else Tone.INK
            sheet.write(PAIR.join(about.players[index]), room, 12 * unit, tone, "centre")
        sets = list(result.sets if result else ())[: self.games]
        blanks = [None] * (self.games - len(sets))
        total = result.score if result else None
        if result and rubber.has_colours and not total:
            first, second = map(result.board_points, result.sides)
            total = first, second
        for column, score in enumerate([*sets, *blanks, total], 2):
            self.score(score, self.cell(column, band))

    def score(self, score: Score | None, room: Box) -> None:
        text, tone = (":".join(map(with_half, score)), Tone.INK) if score else (":", Tone.QUIET)
        self.sheet.write(text, room, 11 * self.unit, tone, "centre", floor=6)

    def foot(self, band: Box) -> None:
        sheet, unit = self.sheet, self.unit
        left, right = self.edges[-3], self.edges[-2]
        total = Box(left, band.y, right - left, 11 * unit)
        sheet.stroke(Pen.RULE, total.outline())
        self.score(self.match.entered.score if self.match.entered else None, total)
        before = Box(band.x, total.y, left - band.x - 2, total.height)
        sheet.write(
            self.say(wording.team_score_title(self.match)), before, 9 * unit, Tone.QUIET, "right"
        )
        for column in (1, -1):
            room = self.cell(column, band)
            sheet.write(
                self.say(Phrase("Signature")), room.inset(bottom=0.7), 8 * unit, Tone.QUIET, drop=1
            )
            sheet.rule(Pen.HAIR, room, room.bottom)
