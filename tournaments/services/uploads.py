"""Reading an uploaded entrant list. Nothing is stored."""

import json

from tournaments.child_process import Interrupted, Workers
from tournaments.engine.errors import Refused
from tournaments.engine.text import clean
from tournaments.exchange import files
from tournaments.exchange.headers import find_header
from tournaments.exchange.list_sheet import Sheet, sheet_of
from tournaments.exchange.pasted import Rows

workers = Workers("tournaments.exchange.workbook", at_once=1, waiting=2, seconds=15)


def read_upload(data: bytes, filename: str) -> Sheet:
    files.check_size(data)
    sheet = sheet_of(
        _workbook_rows(data) if files.is_workbook(filename) else files.text_rows(data, filename)
    )
    if not sheet.rows:
        raise Refused("The file holds no names.")
    return sheet


def _workbook_rows(data: bytes) -> Rows:
    files.check_unpacked_size(data)
    try:
        with workers.turn():
            answer = json.loads(workers.run(data))
    except Interrupted:
        answer = {"damaged": True}
    if "damaged" in answer:
        raise Refused(
            "The workbook cannot be read: it is damaged, or not an xlsx, xls or ods file. "
            "Try saving the list as CSV."
        )
    if "locked" in answer:
        raise Refused("The workbook has a password. Save a copy without one.")
    sheets = [[[clean(cell) for cell in row] for row in sheet] for sheet in answer["sheets"]]
    # Entry forms often open with a sheet of instructions.
    return next(filter(find_header, sheets), sheets[0] if sheets else [])
