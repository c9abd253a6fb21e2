"""Files to edit: a workbook, slides and an SVG. They need no PDF worker."""

from tournaments.printing.editable import svg, workbook
from tournaments.printing.jobs.job import Job
from tournaments.runtime.child_process import Turns

KINDS = ("xlsx", "pptx", "svg")

# They are made in the server's own memory, and a long one takes a good deal of it.
_turns = Turns(at_once=1, waiting=5)


def file_to_edit(job: Job, kind: str) -> bytes:
    with _turns.turn():
        if kind == "pptx":
            # python-pptx is slow to import, and most servers never need it.
            from tournaments.printing.editable import slides

            return slides.presentation_of(job)
        return workbook.workbook_of(job) if kind == "xlsx" else svg.svg_of(job)
