"""The appearance of an ods file's sheet."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from tournaments.engine import limits
from tournaments.files.workbook.appearance import Appearance

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"


def appearance_of(book: ZipFile, name: str) -> Appearance:
    root = ElementTree.fromstring(book.read("content.xml"))
    table = next(each for each in root.iter(f"{_TABLE}table") if each.get(f"{_TABLE}name") == name)
    struck = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(each.get(f"{_STYLE}text-line-through-style", "none") != "none" for each in style)
    }
    columns = dict(_repeated(table.iter(f"{_TABLE}table-column"), "columns"))
    appearance = Appearance(hidden_columns={i for i, each in columns.items() if _is_hidden(each)})
    for number, row in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
        if _is_hidden(row):
            appearance.hidden_rows.add(number)
        for index, cell in _repeated(row, "columns"):
            if not len(cell):
                continue
            place = number, index
            appearance.texts[place] = " ".join("".join(p.itertext()) for p in cell.iterfind("{*}p"))
            usual = columns.get(index, cell).get(f"{_TABLE}default-cell-style-name")
            if cell.get(f"{_TABLE}style-name", usual) in struck:
                appearance.struck.add(place)
            if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                appearance.merged.append((place, (number + height - 1, index)))
    return appearance


def _repeated(elements: Iterable[Element], what: str) -> Iterator[tuple[int, Element]]:
    """One element stands for equal neighbours, and the last for a million empty ones."""
    start = 0
    for element in elements:
        count = int(element.get(f"{_TABLE}number-{what}-repeated", 1))
        yield from ((start + index, element) for index in range(min(count, limits.COLUMNS)))
        start += count


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"
