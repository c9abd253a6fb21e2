"""What every file to edit holds: the bracket if there is one, any tables, and the match list."""

from collections.abc import Iterator
from dataclasses import replace

from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.knockout.stage import Elimination
from tournaments.printing.documents.match_list import match_table
from tournaments.printing.documents.standings import standings_tables
from tournaments.printing.editable import fonts
from tournaments.printing.jobs.job import Job
from tournaments.printing.layout.booklet import Booklet, Paper
from tournaments.printing.layout.palette import Medium
from tournaments.printing.layout.table import Table
from tournaments.runtime.language import say


def empty_booklet(job: Job, paper: Paper, medium: Medium) -> Booklet:
    style = job.choices.style_for(job.masthead.look)
    notes = replace(job.notes, style=style, is_boxed=job.choices.is_boxed)
    return Booklet(paper, fonts.typeface(), say, job.masthead, notes, medium)


def has_a_bracket(state: State) -> bool:
    return state.stage(Elimination) is not None


def tables(booklet: Booklet, state: State) -> Iterator[tuple[Phrase, Table]]:
    """With their titles. A bracket alone already shows who stands where."""
    if len(state.stages) > 1 or not has_a_bracket(state):
        yield from standings_tables(booklet, state)
    if state.matches:
        yield Phrase("Match list"), match_table(booklet, state, state.in_round_order)
