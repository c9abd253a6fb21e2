"""The lists and tables that go programs write, as cells under a header."""

import re
from collections.abc import Sequence

_NAME = r"(?P<surname>[^\s\d;]\S{0,60})(?P<given>(?: [^\s\d]\S{0,60}){0,3}?)"
_GRADE = r"(?P<grade>\d{1,2}[kdpKDP])"
_ORIGIN = r"(?P<country>[A-Za-z]{2}|--) (?P<club>\S{1,8})"
_RATING = r"(?P<rating>-?\d+)"
_LAYOUTS = [
    re.compile(pattern)
    for pattern in (
        # The European Go Database's list. After the grade comes the one that it suggests.
        rf"\d{{8}} {_NAME} {_ORIGIN} {_GRADE} (?:(?:--|\d+[kdp]) )?{_RATING}\b.*",
        # OpenGotha's page of players, which ends with the rounds that each will play.
        rf"\d{{1,4}} [\d-]{{4,8}} {_NAME}(?: (?P<country>[A-Z]{{2}})(?: (?P<club>\S{{1,8}}))?)?"
        rf" {_GRADE} {_RATING} .*[-+]",
        # What OpenGotha imports. The last letter says whether the entry is final.
        rf"(?P<surname>[^|]+)\|(?P<given>[^|]*)\| ?{_GRADE} ?\|(?P<club>[^|]*)\|"
        rf"(?P<country>[^|]{{0,4}})\| ?{_RATING}? ?\| ?[fpFP]",
        # The EGF's table of results. OpenGotha leaves a shared place blank.
        rf"(?:\d{{1,4}} )?{_NAME} {_GRADE} {_ORIGIN} (?:\S+ )*?\d+[-+=?].*",
    )
]
_HEADERS = {"grade": "Grade", "country": "Country", "club": "Club", "rating": "GoR"}
_SAMPLE = 100  # lines


def rows_of(lines: Sequence[str]) -> list[tuple[int, list[str]]] | None:
    """None for any other text. The header is put in, since theirs fits no columns."""
    top = list(map(_spaced, lines[:_SAMPLE]))
    layout = next((each for each in _LAYOUTS if sum(map(bool, map(each.fullmatch, top))) > 1), None)
    if layout is None:
        return None
    fields = [field for field in _HEADERS if field in layout.groupindex]
    header = [["Name", *(_HEADERS[field] for field in fields)]]
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if found := layout.fullmatch(_spaced(line)):
            cells = [_name(found), *(found[field] or "" for field in fields)]
            rows += [(number, each) for each in (*header, cells)]
            header = []
        elif not line.lstrip().startswith(";"):  # a comment
            rows.append((number, [line]))
    return rows


def _spaced(line: str) -> str:
    return " ".join(line[:400].split())


def _name(found: re.Match[str]) -> str:
    """The comma keeps which part is the surname, for the table of results."""
    parts = (found[part].replace("_", " ").strip(" ,") for part in ("surname", "given"))
    return ", ".join(part for part in parts if part not in ("", "(undefined)"))
