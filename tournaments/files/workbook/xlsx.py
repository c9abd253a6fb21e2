"""The appearance of an xlsx file's sheet. openpyxl would claim a cell for each place on it."""

import re
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

from tournaments.engine import limits
from tournaments.files.workbook.appearance import Appearance, Place

# The formats that a file names only by number, and that change how a name or a rating reads.
_BUILT_IN = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "16": "d-mmm"}
_ON = ("1", "true")


class FarCell(Exception):
    """One such as XFD1048576, which is past the limit because calamine claims the whole grid."""


def appearance_of(book: ZipFile, name: str) -> Appearance:
    styles, appearance, rows, columns = _styles(book), Appearance(), 0, 0
    for _, element in ElementTree.iterparse(book.open(_path_of(book, name))):
        tag, ref = element.tag.rpartition("}")[2], element.get("r", "")
        is_hidden = element.get("hidden") in _ON
        if tag == "c" and ref and len(element):
            place = _place(ref)
            rows, columns = max(rows, place[0] + 1), max(columns, place[1] + 1)
            if rows * columns > limits.SHEET_CELLS:
                raise FarCell(ref)
            appearance.formats[place], is_struck = styles.get(element.get("s", "0"), ("", False))
            if is_struck:
                appearance.struck.add(place)
        elif tag == "row":
            if is_hidden and ref:
                appearance.hidden_rows.add(int(ref) - 1)
            element.clear()
        elif tag == "col" and is_hidden:
            last = min(int(element.get("max", 0)), 2**14)
            appearance.hidden_columns.update(range(int(element.get("min", 1)) - 1, last))
        elif tag == "mergeCell":
            first, _, end = element.get("ref", "").partition(":")
            appearance.merged.append((_place(first), _place(end or first)))
    return appearance


def _place(ref: str) -> Place:
    column = 0
    for letter in re.findall("[A-Z]", ref):
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(re.sub(r"\D", "", ref)) - 1, column - 1


def _path_of(book: ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    parts = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    listed = next(sheet for sheet in sheets if sheet.get("name") == name)
    [id] = (value for key, value in listed.items() if key.endswith("}id"))
    target = next(part.get("Target", "") for part in parts if part.get("Id") == id)
    return str(PurePosixPath("/xl", target)).lstrip("/")


def _styles(book: ZipFile) -> dict[str, tuple[str, bool]]:
    """By its number, each style's format and whether it strikes through."""
    if "xl/styles.xml" not in book.namelist():
        return {}
    root = ElementTree.fromstring(book.read("xl/styles.xml"))
    own = {
        each.get("numFmtId", ""): each.get("formatCode", "")
        for each in root.iterfind("{*}numFmts/*")
    }
    formats = _BUILT_IN | own
    struck = {
        str(number)
        for number, font in enumerate(root.iterfind("{*}fonts/*"))
        if any(strike.get("val", "1") in _ON for strike in font.iterfind(".//{*}strike"))
    }
    return {
        str(number): (formats.get(style.get("numFmtId", ""), ""), style.get("fontId") in struck)
        for number, style in enumerate(root.iterfind("{*}cellXfs/*"))
    }
