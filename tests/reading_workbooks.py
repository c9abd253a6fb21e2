"""What a spreadsheet program would show of an exported workbook."""

import io

from python_calamine import CalamineWorkbook


def sheets_in(data):
    """Each sheet's rows by its name, in the workbook's order."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }
