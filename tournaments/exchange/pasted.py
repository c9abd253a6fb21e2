"""Plain text, as people type it or copy it from a chat, a web page or a spreadsheet."""

import csv
import io
import re

from tournaments.engine.text import clean

Rows = list[list[str]]
DITTO = "〃"

_BULLET = r"[-–—*•·▪◦○●■□▶①-⑳\uf0a7\uf0b7]"  # the last two are Word's
_MARKER = re.compile(
    rf"(?:\(?\d{{1,4}}[.)．](?!\d)|\d{{1,4}}번[.:]?\s|#\d{{1,4}}\s|{_BULLET})\s*(?=\S)"
)
_RUNNING_NUMBER = re.compile(rf"[(#]?\d{{1,4}}[.)．번]?|{_BULLET}")
_BARE_NUMBER = re.compile(r"(\d{1,4})\s*[-:]?\s+(?=\S)")
_NAME_AND_CLUB = re.compile(r"(.+?)\s*[(（]([^()（）]+)[)）]")


def split_text(text: str) -> Rows:
    """One row a line, with tabs between columns. Blank lines stay, to keep the line numbers."""
    if "\t" in text:
        return split_delimited(text, "\t")
    lines = [clean(line) for line in text.splitlines()]
    filled = [line for line in lines if line]
    if len(filled) == 1:
        # Where there are semicolons, a comma is part of a name. So is one in parentheses.
        name = "[^;]+" if ";" in filled[0].rstrip(";") else r"(?:\([^()]*\)|[^,;，、])+"
        return [[clean(found)] for found in re.findall(name, filled[0])]
    return [[line] for line in lines]


def split_delimited(text: str, delimiter: str) -> Rows:
    """Spreadsheets quote a cell that holds a line break, but a typed quote is only a quote."""
    text = text.replace("\0", "")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, strict=True)
    try:
        rows = list(reader)
    except csv.Error:
        rows = [line.split(delimiter) for line in text.splitlines()]
    return [[clean(cell) for cell in row] for row in rows]


def most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def is_running_number(cell: str) -> bool:
    """Or a bullet, which a word processor pastes as a column of its own."""
    return _RUNNING_NUMBER.fullmatch(cell) is not None


def without_markers(names: list[str]) -> list[str]:
    """Drop "1.", "2)" and "-" where most lines have one, so that "1. FC Köln" survives."""
    if any(map(_MARKER.match, names)):
        # A sign-up list ends with numbers that nobody has taken yet.
        names = ["" if is_running_number(name) and not name.isdigit() else name for name in names]
    markers = [_MARKER.match(name) for name in names]
    # "1. FC Köln" and "1. FC Union": numbers that never move on are not a numbering.
    numbers = [marker[0].strip() for marker in markers if marker and marker[0][0].isdigit()]
    is_stuck = (
        len(numbers) > 1
        and set(numbers) == {"1."}
        and all(
            re.match(r"[A-Z]{2,4}\b", name[marker.end() :])
            for name, marker in zip(names, markers, strict=True)
            if marker
        )
    )
    if is_stuck:
        return names
    if not most([bool(marker) for name, marker in zip(names, markers, strict=True) if name]):
        # A number with no stop is a marker only where it counts the lines: not in "1860 München".
        markers = [_BARE_NUMBER.match(name) for name in names]
        if not all(marker and int(marker[1]) == line for line, marker in enumerate(markers, 1)):
            return names
    return [
        name[marker.end() :] if marker else name
        for name, marker in zip(names, markers, strict=True)
    ]


def names_and_clubs(names: list[str]) -> list[tuple[str, str]] | None:
    """Split "Name (Club)" where most lines have that form, so that "Rovers (B)" survives."""
    found = [_NAME_AND_CLUB.fullmatch(name) for name in names]
    if not most([bool(match) for name, match in zip(names, found, strict=True) if name]):
        return None
    return [(m[1], m[2].strip()) if m else (name, "") for name, m in zip(names, found, strict=True)]
