"""Reading an uploaded entrant list. Nothing is stored."""

import json

from django.utils.translation import get_language

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean
from tournaments.files.lists import entrant_list, lines, uploads
from tournaments.files.lists.uploads import FileText
from tournaments.runtime.child_process import Crashed, Workers

workers = Workers("tournaments.files.workbook", at_once=1, waiting=2, seconds=15)


def read_upload(data: bytes, filename: str) -> FileText:
    """The whole file as text, titles and all, so that it is read just as a pasted list is."""
    uploads.check_size(data)
    if uploads.is_workbook(filename):
        read = FileText(_workbook_text(data))
    else:
        read = uploads.list_text(data, filename, get_language())
    if not entrant_list.read(read.text).entries:
        raise Refused("The file holds no names.")
    return read


def _workbook_text(data: bytes) -> str:
    uploads.check_unpacked_size(data)
    try:
        with workers.turn():
            answer = json.loads(workers.run(data))
    except Crashed:
        answer = {"damaged": True}
    if "damaged" in answer:
        raise Refused(
            "The workbook cannot be read: it is damaged, or not an xlsx, xls or ods file. "
            "Try saving the list as CSV."
        )
    if "locked" in answer:
        raise Refused("The workbook has a password. Save a copy without one.")
    if "far_cell" in answer:
        raise Refused(
            "The workbook cannot be read, because cell {cell} takes the sheet “{sheet}” past the "
            "limit of {limit:,} cells. Delete that cell, or copy the list to a new workbook.",
            cell=answer["far_cell"],
            sheet=clean(answer["sheet"][:40]),
            limit=limits.SHEET_CELLS,
        )
    lines.check_line_count(answer.get("lines", 0))
    lines.check_length(answer.get("characters", 0))
    return str(answer["text"])
