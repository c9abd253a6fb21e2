"""An entrant from its row, and as the JSON that an entry holds."""

from dataclasses import asdict
from typing import Any

from tournaments.migrations.frozen_0007.record import Entrant, Person


class _EntrantShape:
    def load(self, row: dict[str, Any]) -> Entrant:
        return Entrant(
            name=row["name"],
            club=row["club"],
            rating=row["rating"],
            label=row["label"],
            id=row["id"],
            seed=row["seed"],
            more_labels=tuple(row["more_labels"]),
            members=tuple(Person(each["name"], each.get("club", "")) for each in row["members"]),
        )

    def dump(self, entrant: Entrant) -> dict[str, Any]:
        return {
            "name": entrant.name,
            "club": entrant.club,
            "rating": entrant.rating,
            "label": entrant.label,
            "id": entrant.id,
            "seed": 0,
            "withdrawn": False,
            "more_labels": list(entrant.more_labels),
            "members": [asdict(member) for member in entrant.members],
            "particulars": dict.fromkeys(("sex", "title", "federation", "fide_id", "born"), ""),
        }


ENTRANT = _EntrantShape()
