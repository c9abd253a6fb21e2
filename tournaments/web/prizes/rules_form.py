"""The fields of the prizes' rules, and of the certificates' wording."""

import re
import unicodedata
from typing import Any

from django.http import QueryDict

from tournaments.engine.core.people import name_key
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.prizes.places import categories_in
from tournaments.engine.settings.prize_rules import (
    CERTIFICATE_LABELS,
    LABELS,
    CertificateLayout,
    Season,
)
from tournaments.engine.standings.columns import written
from tournaments.services.storage.hall import Hall
from tournaments.web.forms.fields import optional_day, optional_number, whole_number
from tournaments.web.forms.merging import Field, switch_field, text_field

SEASONS = {
    Season.NONE.value: Phrase("No season table"),
    Season.PLACES.value: Phrase("Points by place"),
    Season.WINS.value: Phrase("Matches won"),
}
LAYOUTS = {
    CertificateLayout.AS_THE_PAGES.value: Phrase("In the language of the pages"),
    CertificateLayout.KOREAN.value: Phrase("Korean, upright"),
    CertificateLayout.ENGLISH.value: Phrase("English, on its side"),
}
_COUNTS = ("places", "category_places")
_OPTIONAL_COUNTS = ("club_best", "season_best")
_SWITCHES = ("best_prize_only", "share_ties")
_WORDING = ("title", "citation", "issuer", "serial_prefix")
_STYLE_SWITCHES = ("for_each_person", "border")


def categories_on_offer(hall: Hall) -> dict[str, str]:
    """The labels, by the name of the box that ticks each."""
    return {
        f"category:{key}": label
        for snapshot in hall.snapshots
        for key, label in categories_in(snapshot.state.entrants.values()).items()
    }


def rules_fields(hall: Hall) -> list[Field]:
    rules = hall.prizes.rules
    points = ", ".join(written("points", each) for each in rules.club_points)
    unwanted = set(map(name_key, rules.not_categories))
    return [
        *(text_field(n, LABELS[n], getattr(rules, n)) for n in (*_COUNTS, *_OPTIONAL_COUNTS)),
        *(switch_field(name, LABELS[name], getattr(rules, name)) for name in _SWITCHES),
        text_field("club_points", LABELS["club_points"], points),
        Field(LABELS["season"], {"season": [rules.season.value]}, SEASONS),
        *(
            switch_field(name, Joined([label]), name_key(label) not in unwanted)
            for name, label in categories_on_offer(hall).items()
        ),
    ]


def read_rules(form: QueryDict, hall: Hall) -> dict[str, Any]:
    read: dict[str, Any] = {name: name in form for name in _SWITCHES}
    for name in _COUNTS:
        with about(name):
            read[name] = whole_number(form.get(name, ""))
    for name in _OPTIONAL_COUNTS:
        with about(name):
            read[name] = optional_number(form, name)
    offered = categories_on_offer(hall)
    on_offer = set(map(name_key, offered.values()))
    others = [each for each in hall.prizes.rules.not_categories if name_key(each) not in on_offer]
    return read | {
        "club_points": _points(form.get("club_points", "")),
        "season": Season(_chosen(form, "season", SEASONS)),
        "not_categories": (*others, *(label for box, label in offered.items() if box not in form)),
    }


@about("club_points")
def _points(typed: str) -> tuple[float, ...]:
    """A comma parts two places, so a half is written 0.5 or ½."""
    text = re.sub(r"([0-9]*)½", lambda half: f"{half[1] or 0}.5", typed)
    words = re.split(r"[\s,;/·]+|(?<=[0-9])-", unicodedata.normalize("NFKC", text))
    numbers = [word.removesuffix("점") for word in words if word]
    if wrong := [each for each in numbers if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", each)]:
        raise Refused("“{text}” is not a number.", text=wrong[0][:20])
    return tuple(map(float, numbers))


def _chosen(form: QueryDict, name: str, offered: dict[str, Phrase]) -> str:
    if (value := form.get(name, "")) not in offered:
        raise Refused("The server could not read this request.")
    return value


def wording_fields(hall: Hall) -> list[Field]:
    style, labels = hall.prizes.rules.certificates, CERTIFICATE_LABELS
    return [
        Field(labels["layout"], {"layout": [style.layout.value]}, LAYOUTS),
        *(text_field(n, labels[n], getattr(style, n)) for n in (*_WORDING, "day", "first_serial")),
        *(switch_field(name, labels[name], getattr(style, name)) for name in _STYLE_SWITCHES),
    ]


def read_wording(form: QueryDict) -> dict[str, Any]:
    with about("first_serial"):
        first_serial = whole_number(form.get("first_serial", "").strip() or "1")
    return {
        **{name: form.get(name, "") for name in _WORDING},
        **{name: name in form for name in _STYLE_SWITCHES},
        "layout": CertificateLayout(_chosen(form, "layout", LAYOUTS)),
        "day": optional_day(form, "day"),
        "first_serial": first_serial,
    }
