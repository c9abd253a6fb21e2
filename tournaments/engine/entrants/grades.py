"""Where an entrant's go grade is more than a label."""

from collections.abc import Mapping
from typing import Any

from tournaments.engine.core.record import Entrant
from tournaments.engine.language.go_grades import grade_label


def keeping_the_grade(old: Entrant, changes: Mapping[str, Any]) -> Mapping[str, Any]:
    """New labels take the grade away only if they hold another, or `grade` says so."""
    if "labels" not in changes or "grade" in changes or grade_label(changes["labels"]):
        return changes
    return {**changes, "grade": grade_label(old.labels)}
