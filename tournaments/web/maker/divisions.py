"""One tournament's worth of a list that has several divisions."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.language.go_grades import grade_label, is_go_grade
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.files.lists.worksheet import Row


def in_division(listed: EntrantList, division: str) -> EntrantList:
    """With the lines that belong to no division. A label that the division names goes."""

    def narrowed(row: Row) -> Row:
        return replace(row, entrant=row.entrant and row.entrant.without_labels_in(division))

    rows = [row for row in listed.rows if row.division == division or row.entrant is None]
    return replace(listed, rows=[narrowed(row) for row in rows])


def as_one_division(listed: EntrantList) -> EntrantList:
    """Each entrant's division becomes a label."""

    def labelled(row: Row) -> Row:
        if row.entrant is None:
            return row
        labels = _with_division(row.entrant.labels, row.division)
        return replace(row, entrant=row.entrant.with_labels(labels), division="")

    return replace(listed, rows=[labelled(row) for row in listed.rows])


def _with_division(labels: Sequence[str], division: str) -> list[str]:
    for label in labels:
        division = division.removesuffix(f" {label}")
    label = division[: limits.LABEL_LENGTH].strip()
    # The first label that is a go grade counts, and a division may be named like one.
    ordered = [*labels, label] if is_go_grade(label) and grade_label(labels) else [label, *labels]
    return list(dict.fromkeys(filter(None, ordered)))
