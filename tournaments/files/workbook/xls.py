"""The appearance of an xls file's sheet."""

import sys

import xlrd

from tournaments.files.workbook.appearance import Appearance


def appearance_of(data: bytes, name: str) -> Appearance:
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=sys.stderr,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
    )
    sheet = book.sheet_by_name(name)
    appearance = Appearance(
        hidden_rows={row for row, info in sheet.rowinfo_map.items() if info.hidden},
        hidden_columns={column for column, info in sheet.colinfo_map.items() if info.hidden},
        merged=[
            ((top, left), (end - 1, right - 1)) for top, end, left, right in sheet.merged_cells
        ],
    )
    for row in range(sheet.nrows):
        for column in range(sheet.row_len(row)):
            style = book.xf_list[sheet.cell_xf_index(row, column)]
            appearance.formats[row, column] = book.format_map[style.format_key].format_str or ""
            if book.font_list[style.font_index].struck_out:
                appearance.struck.add((row, column))
    return appearance
