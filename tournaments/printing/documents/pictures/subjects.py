"""What the picture of each document shows."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from tournaments.engine import limits, wording
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.standing import StandingsTable
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.knockout.stage import Elimination
from tournaments.engine.stages.rotation.stage import RotatingPartners
from tournaments.engine.stages.swiss import wording as swiss
from tournaments.engine.stages.swiss.pieces import published_rounds
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.printing.documents.pictures import tables
from tournaments.printing.documents.pictures.blocks import Spreads
from tournaments.printing.documents.pictures.bracket import brackets
from tournaments.printing.documents.pictures.composing import Subject
from tournaments.printing.documents.pictures.rows import Cast, Row
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.picture_shape import PictureShape

Shown = tuple[Sequence[Subject], Phrase]  # the ways to show it, and its caption

# How much can still be read in a shape that cannot grow.
_MOST_IN_A_BRACKET, _CLOSING_ROUNDS = 128, 5
_MOST_ROWS = 64
_MOST_FIXTURES = 48  # of a league that has not begun. A longer one shows its teams


def subject_of(booklet: Booklet, state: State, document: str, shape: PictureShape) -> Shown | None:
    """A blank `document` asks for what matters most at this point of play.

    None if it has no picture of its own, or is too long for one in a chat.
    """
    if shape is PictureShape.CHAT and len(state.entrants) > limits.IN_ONE_PICTURE:
        return None
    show = _BY_DOCUMENT.get(document)
    return show(booklet, state, shape) if show else None


def _latest(booklet: Booklet, state: State, shape: PictureShape) -> Shown:
    sending = (of.stage for of in qualifying_in(state) if not of.are_all_confirmed)
    stage = next(sending, None) or max(
        state.stages, key=lambda s: (s.outline.is_for_the_title, s.number)
    )
    if isinstance(stage, Elimination):
        # A lower bracket is small enough to stand under its main one.
        lower = [each.number for each in state.stages if each.outline.settings.section]
        # Those who enter a later bracket directly would be in no picture until then.
        later = state.stages[stage.number :]
        direct = [each.number for each in later if each.outline.settings.takes_from_the_list]
        return _bracket(booklet, state, shape, [stage.number, *lower, *direct])
    if isinstance(stage, Groups):
        return _groups(booklet, state, shape, stage)
    alone = state.alone(stage)
    if isinstance(stage, PairedRounds):
        is_in_play = not all(match.is_over for match in stage.matches.values())
        return (_round if is_in_play else _standings)(booklet, alone, shape)
    return (_standings if _has_begun(alone) or not alone.matches else _games)(booklet, alone, shape)


def _bracket(
    booklet: Booklet, state: State, shape: PictureShape, stages: Container[int] | None = None
) -> Shown:
    if shape is PictureShape.CHAT or len(state.entrants) <= _MOST_IN_A_BRACKET:
        return brackets(booklet, _cast(booklet, state), stages=stages), _format(state)
    caption = Joined([_format(state), Phrase("The last rounds")], " · ")
    return brackets(booklet, _cast(booklet, state), _CLOSING_ROUNDS, stages), caption


def _groups(
    booklet: Booklet, state: State, shape: PictureShape, groups: Stage | None = None
) -> Shown:
    """By default of the latest round robin that play has reached."""
    groups = groups or state.within(Groups).stage(Groups)
    assert groups
    is_short = len(groups.groups) == 1 and len(groups.matches) <= _MOST_FIXTURES
    if groups.outline.is_waiting or (is_short and not _has_begun(state)):
        return _pairings(booklet, state, shape, groups.in_round_order)
    return _tables(booklet, state, shape, state.tables_of(groups))


def _standings(booklet: Booklet, state: State, shape: PictureShape) -> Shown:
    """After groups, the final places once a knockout has settled any."""
    found = state.standings_tables()
    places = [t for t in found if t.rows[0].points is None and any(row.rank for row in t.rows)]
    by_points = [table for table in found if table.rows[0].points is not None]
    latest = [
        table
        for table in by_points
        if table.rows[0].figures.keys() == by_points[-1].rows[0].figures.keys()
    ]
    return _tables(booklet, state, shape, places or latest or found)


def _round(booklet: Booklet, state: State, shape: PictureShape) -> Shown:
    state = state.within(PairedRounds)
    number = len(published_rounds(state.record))
    boards = [match for match in state.in_number_order if match.round.number == number]
    byes = [
        (
            Row(entrant.name, badge=booklet.notes.badges.get(entrant.id)),
            swiss.mark_name(state, entry.mark),
        )
        for entrant, entry in swiss.by_name(state)
        if not entry.opponent
    ]
    return _pairings(booklet, state, shape, boards, byes)


def _games(booklet: Booklet, state: State, shape: PictureShape) -> Shown:
    """Those that are paired."""
    paired = [match for match in state.within(RotatingPartners).in_round_order if match.entrants]
    return _pairings(booklet, state, shape, paired)


def _tables(
    booklet: Booklet, state: State, shape: PictureShape, found: Sequence[StandingsTable]
) -> Shown:
    most, whole = _most_rows(shape), sum(len(table.rows) for table in found)
    if whole > most * (2 if len(found) > 1 else 1):
        each = max(2, most // len(found))
        found = [replace(table, rows=table.rows[:each]) for table in found]
    spreads = tables.standings(_cast(booklet, state), found, has_begun=_has_begun(state))
    return [Spreads(list(spreads))], _caption(state, sum(len(table.rows) for table in found), whole)


def _pairings(
    booklet: Booklet,
    state: State,
    shape: PictureShape,
    matches: Sequence[Match],
    byes: Sequence[tuple[Row, Phrase]] = (),
) -> Shown:
    if not matches:
        return _standings(booklet, state, shape)
    shown = matches[: _most_rows(shape)]
    spreads = tables.pairings(_cast(booklet, state), shown, byes if shown == matches else ())
    return [Spreads(list(spreads))], _caption(state, len(shown), len(matches))


def _most_rows(shape: PictureShape) -> int:
    return limits.IN_ONE_PICTURE if shape is PictureShape.CHAT else _MOST_ROWS


def _cast(booklet: Booklet, state: State) -> Cast:
    return Cast(state, booklet.face, booklet.say, booklet.notes.badges)


def _has_begun(state: State) -> bool:
    return any(match.status is Status.DONE for match in state.matches.values())


def _format(state: State) -> Phrase:
    size = Counted("{count} entrant", "{count} entrants", len(state.entrants))
    return Joined([state.format_title, wording.between_the_clubs(state) or size], " · ")


def _caption(state: State, shown: int, whole: int) -> Phrase:
    if shown == whole:
        return _format(state)
    part = Phrase("{shown} of {whole} shown", shown=shown, whole=whole)
    return Joined([_format(state), part], " · ")


_BY_DOCUMENT: dict[str, Callable[[Booklet, State, PictureShape], Shown]] = {
    "": _latest,
    "everything": _latest,
    "groups": _groups,
    "bracket": _bracket,
    "bracket-only": _bracket,
    "poster": _bracket,
    "boards": _round,
    "names": _round,
    "games": _games,
    "cross-table": _standings,
    "standings": _standings,
}


def has_a_picture(document: str) -> bool:
    return document in _BY_DOCUMENT
