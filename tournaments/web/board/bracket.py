"""A bracket for the screen, as cards or lines. The stylesheet scales its columns and rows."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from tournaments.engine import wording
from tournaments.engine.core.graph import LoserOf, Qualifier, Section
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.language.text import PAIR
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.look import CARDS
from tournaments.engine.stages.knockout.nodes import CHAMPIONS_TREE
from tournaments.models import Division
from tournaments.printing.layout.cards import Cards
from tournaments.printing.layout.drawing import Drawing
from tournaments.printing.layout.figures import Figure, on_screen
from tournaments.printing.layout.grid import Fork, Grid, Line, arrange
from tournaments.printing.layout.name_room import NameRoom, name_room
from tournaments.printing.layout.plates import bent_path
from tournaments.printing.layout.runs import is_running
from tournaments.printing.layout.shapes import Polyline
from tournaments.printing.layout.themes import theme_of
from tournaments.runtime.language import say
from tournaments.services.headings import heading
from tournaments.services.storage import logos
from tournaments.web.board.controls import Controls
from tournaments.web.frame.markup import element, optional

# In pixels, at about the size that a bracket is shown, so that a round join stays round.
_EM = 15
_LETTER = 8.2
_ROW = 48
_GUTTER = 36
_LEAST_COLUMN = 172
_PADDING_AND_SCORE = 42
_SEED = 25
_BADGE = 28

# The sections of a large bracket repeat the same lines.
_bent_path = lru_cache(maxsize=4096)(bent_path)


@dataclass(frozen=True)
class BracketView:
    state: State
    controls: Controls
    division: Division | None = None  # a draft has none

    @cached_property
    def details(self) -> Details:
        if self.division:
            return heading.details_of(self.division)
        return self.state.record.settings.details

    @cached_property
    def is_cards(self) -> bool:
        return self.details.look.on_screen == CARDS

    @cached_property
    def badges(self) -> dict[int, SafeString]:
        urls = logos.badge_urls(self.division, self.state.entrants.values(), self.details)
        return {id: _badge(url) for id, url in urls.items()}

    @cached_property
    def has_marks(self) -> bool:
        """Whether any name has a seed or a group's place before it."""
        options = self.state.record.options
        return options.is_seeded(1) or len(self.state.stages) > 1

    @cached_property
    def room(self) -> NameRoom:
        return name_room(self.state.shown.values(), prefers_one_line=self.is_cards)

    @cached_property
    def beside_a_name(self) -> int:
        # On lines, later rounds give a seed's room to the match number.
        seed = _SEED if self.has_marks or not self.is_cards else 0
        return _PADDING_AND_SCORE + seed + _BADGE * bool(self.badges)

    @cached_property
    def column(self) -> int:
        needed = round(self.room.letters * _LETTER) + self.beside_a_name + _GUTTER
        return max(_LEAST_COLUMN, needed)

    @cached_property
    def name_room(self) -> str:
        """The same for every figure and every result, so that a tap never moves the bracket."""
        return (
            f"--letters:{self.room.letters};--lines:{self.room.lines};"
            f"--beside:{self.beside_a_name / _EM:.2f}em;--gutter-share:{_GUTTER / self.column:.4f}"
        )

    @cached_property
    def classes(self) -> str:
        has_notes = any(
            isinstance(source, LoserOf) and match.node.tree and match.node.tree.is_signposted
            for source, match in self.state.onward.items()
        )
        classes = {
            "cards" if self.is_cards else "lines": True,
            "tappable": self.controls.versions is not None,
            "with-notes": has_notes,
        }
        return " ".join(name for name, applies in classes.items() if applies)

    def figures(
        self, only: Container[str] | None = None, *, at_most: int | None = None
    ) -> list[dict[str, Any]]:
        """Every figure or, given some match keys, just the parts that they can have changed."""
        state = self.state
        if only is not None:
            only = self._with_their_earlier_matches(only)
        return [
            self.figure(figure, only)
            for figure in on_screen(state)[:at_most]
            if only is None
            or any(m.key in only for branch in figure for m in branch.matches(state))
        ]

    def _with_their_earlier_matches(self, changed: Container[str]) -> set[str]:
        """A defeat takes the colour from earlier wins, and a result ends a note about it."""
        matches = [match for match in self.state.matches.values() if match.node.tree]
        own = [match for match in matches if match.key in changed]
        involved = {side for match in own for side in match.sides if isinstance(side, int)}
        return {
            *(match.key for match in own),
            *(match.key for match in matches if match.winner in involved),
            *(each.match for match in own for each in match.sources if isinstance(each, LoserOf)),
        }

    def figure(self, figure: Figure, only: Container[str] | None = None) -> dict[str, Any]:
        grid = arrange(self.state, figure)
        running = {fork.match.key for fork in grid.forks if is_running(self.state, fork.match)}
        drawing = self._drawing(grid)
        forks = [fork for fork in grid.forks if only is None or fork.match.key in only]
        rows = grid.rows + 0.6
        shown = {
            "id": figure[0].root.key,
            "stage": figure[0].root.round.stage,
            "view_box": f"0 0 {grid.columns * self.column} {rows * _ROW:g}",
            "won": self._path(drawing.won_lines(running)),
            "matches": [
                self._match(fork, fork.match.key in running)
                for fork in sorted(forks, key=lambda fork: fork.match.number)
            ],
            "exits": [
                self._exit(line, line.match.key in running)
                for line in grid.exits
                if only is None or line.match.key in only
            ],
        }
        if only is not None:
            return shown
        return shown | {
            "title": say(figure[0].title),
            "classes": self.classes,
            "columns": str(grid.columns),
            "rows": f"{rows:g}",
            "name_room": self.name_room,
            "plain": self._path(drawing.plain_lines()),
            "headings": [(_at(h.column, h.row), say(h.text), h.round.key) for h in grid.headings],
        }

    def _drawing(self, grid: Grid) -> Cards | Drawing:
        edges = range(0, (grid.columns + 1) * self.column, self.column)
        if self.is_cards:
            return Cards(grid, edges, 0, _ROW, side_height=_ROW, gutter=_GUTTER)
        return Drawing(grid, edges, 0, _ROW, lead=self.column)

    def _path(self, lines: Iterable[Polyline]) -> str:
        theme = theme_of(self.details.look)
        return "".join([_bent_path(tuple(line), theme.bend * _EM, theme.join) for line in lines])

    def _match(self, fork: Fork, is_running: bool) -> tuple[Match, str, str]:
        """With the place of its card, and its content."""
        match, number = fork.match, element("span", {}, str(fork.match.number))
        at = "" if self.is_cards else _at(fork.edge, fork.row)
        content = (
            self._side(fork.lines[0], 0, is_running)
            + self._side(fork.lines[1], 1, is_running)
            + self.controls.opener(match, "badge", number, style=at)
        )
        if match.so_far:
            content += element("span", {"class": "playing", "style": at}, gettext("In play"))
        if fork.losers_match:
            content += self._note(fork, fork.losers_match)
        return match, _at(fork.edge - 1, fork.row) if self.is_cards else "", content

    def _note(self, fork: Fork, losers_match: Match) -> SafeString:
        """Under the match until it is played. Only then is a consolation's entrant known."""
        is_consoled = losers_match.round.section == Section.CONSOLATION
        if (losers_match if is_consoled else fork.match).is_over:
            return SafeString()
        upper, lower = fork.lines
        line = upper if fork.match.is_over and upper.holder == fork.match.loser else lower
        at = "" if self.is_cards else _at(line.column, line.row)
        return element("span", {"class": "onward", "style": at}, say(fork.note))

    def _side(self, line: Line, side: int, is_running: bool) -> SafeString:
        match, at = line.match, ""
        if not self.is_cards:
            at = _at(line.name_column, line.row)
            at += f";--span:{line.column + 1}" if line.is_bye else ""
        if not isinstance(line.holder, int):
            origin = say(wording.side_name(self.state, match, side))
            return element("span", {"class": "side open", "style": at}, origin)
        entrant, source = self.state.shown[line.holder], match.sources[side]
        is_placed = source == entrant.id
        mark = ""
        if isinstance(source, Qualifier):
            mark = say(wording.qualified_as(self.state, source, entrant.id))
        elif (is_placed or self.is_cards) and self._is_seeded(entrant, match):
            mark = str(entrant.seed)
        # An empty one keeps the names of a card in line.
        keeps_room = self.is_cards and self._is_from_the_list(match) and self.has_marks
        return self.controls.name(
            match,
            entrant.id,
            "side running" if is_running and match.winner == entrant.id else "side",
            _mark(mark) if mark or keeps_room else "",
            self.badges.get(entrant.id, ""),
            _name(entrant.name, entrant.affiliation if is_placed else ""),
            optional("em", say(wording.side_score(match, side))),
            style=at,
            is_placed=is_placed,
        )

    def _is_from_the_list(self, match: Match) -> bool:
        """After another stage, a seed says nothing about the bracket."""
        return self.state.stage_of(match).outline.settings.takes_from_the_list

    def _is_seeded(self, entrant: Entrant, match: Match) -> bool:
        return self._is_from_the_list(match) and self.state.record.options.is_seeded(entrant.seed)

    def _exit(self, line: Line, is_running: bool) -> dict[str, Any]:
        winner = self.state.shown[line.holder] if isinstance(line.holder, int) else None
        return {
            "key": line.match.key,
            "at": _at(line.column, line.row),
            "winner": winner,
            "badge": self.badges.get(winner.id, "") if winner else "",
            "name": _name(winner.name) if winner else "",
            "caption": say(line.caption),
            "is_running": is_running,
            "is_champion": line.caption == CHAMPIONS_TREE.prize,
        }


def _badge(url: str) -> SafeString:
    return format_html('<img class="flag" src="{}" alt="" loading="lazy">', url)


@lru_cache(maxsize=8192)
def _mark(text: str) -> SafeString:
    return element("i", {}, text)


@lru_cache(maxsize=8192)
def _name(name: str, affiliation: str = "") -> SafeString:
    # The stylesheet keeps this line break, so that each partner starts a line.
    lines = element("b", {"class": "pair"} if PAIR in name else {}, name.replace(PAIR, " /\n"))
    return element("span", {}, lines, " ", optional("small", affiliation))


def _at(column: float, row: float) -> str:
    # A string, because localisation would turn 12.5 into 12,5.
    return f"--c:{column:g};--r:{round(row, 3):g}"
