"""The forms of an event: announcing it, its divisions, its entries and signing up."""

import re
from dataclasses import replace

from django import forms
from django.http import QueryDict

from tournaments.engine import wording
from tournaments.engine.core.people import Person, clubs_of, names_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.event.entries import not_in_the_draw
from tournaments.engine.event.record import EventDivision, EventRecord
from tournaments.engine.formats import FORMATS, to_choose_from
from tournaments.engine.formats.chains.presets import ChainPreset
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.settings.option_kinds import Choice
from tournaments.engine.settings.options import OPTIONS, Options, options_for
from tournaments.engine.settings.rubber_orders import (
    OTHER_ORDER,
    order_in_words,
    order_key,
    read_order,
)
from tournaments.engine.settings.sports import (
    SPORT_TITLES,
    SPORTS,
    sports_with_option,
    sports_with_order,
)
from tournaments.models import Event
from tournaments.services.core.access import Actor
from tournaments.web.entrants.forms import EntrantForm
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form
from tournaments.web.options.fields import RUBBER_CHOICES
from tournaments.web.options.forms import OptionsForm


def format_titles(current: str = "") -> dict[str, Phrase]:
    titles = {format.key: format.title for format in to_choose_from(current)}
    return {"": Phrase("As suits its size"), **titles}


PLACINGS = {
    "drawn": Phrase("By lot, with club-mates apart"),
    "seeded": Phrase("Seeded in the order of the list"),
}


# What a division's form offers under "More options". Redraw has all the rest.
_MORE_CHOICES = ("consolation", "finals", "rank_by")


LENGTH = ("best_of", "game_points")


_BULLET = re.compile(r"^(?:[-*•·]|[0-9]+[.)])\s+")


class AnnouncementForm(Form):
    title = fields.Text(Phrase("Name of the event"), required=True, maxlength=100)
    sport = fields.Choice(Phrase("Sport"), SPORT_TITLES, initial="other")
    divisions = fields.Text(
        Phrase("Divisions"),
        fields.lines(5),
        hint=Phrase("one a line"),
        required=True,
        placeholder=Phrase("Men’s doubles"),
    )

    def listed(self) -> list[EventDivision]:
        typed = self.values()
        if not typed["title"].strip():
            raise Refused("Give the event a name. It heads the sign-up page.")
        # The order in which people sign up says nothing of their strength.
        options = options_for(Options(fixed_seeds=0), typed["sport"] or "other")
        names = _division_names(typed["divisions"])
        return [EventDivision(name, "", options=options) for name in names]


class DivisionForm(Form):
    """The options that it does not show stay as they were."""

    name = fields.Text(Phrase("Name"), required=True, maxlength=100, autocomplete="off")
    short_name = fields.Text(
        Phrase("Short name"), placeholder=Phrase("From the name"), autocomplete="off"
    )
    capacity = fields.Number(
        Phrase("Capacity"), forms.NumberInput, placeholder=Phrase("No limit"), min=2
    )
    format = fields.Choice(Phrase("Format"), {})
    sport = fields.Choice(Phrase("Sport"), SPORT_TITLES)
    placing = fields.Choice(Phrase("Placing"), PLACINGS)
    is_for_pairs = fields.Switch(Phrase("For pairs"))
    third_place = fields.Switch(Phrase("Third-place match"))
    best_of = fields.Number(OPTIONS["best_of"].label)
    game_points = fields.Number(OPTIONS["game_points"].label)

    def __init__(self, old: EventDivision, data: QueryDict | None = None) -> None:
        options, has_boards = old.options, SPORTS[old.options.sport].has_boards
        order = order_key(options.rubbers, has_boards=has_boards)
        placing = "seeded" if options.fixed_seeds is None else "drawn"
        super().__init__(data, {**vars(options), **vars(old), "placing": placing, "rubbers": order})
        self.old = old
        self.fields["format"] = fields.Choice(Phrase("Format"), format_titles(old.format))
        orders = {
            key: title
            for key, title in RUBBER_CHOICES.items()
            if key != OTHER_ORDER and options.sport in sports_with_order(key)
        }
        if own := order_in_words(options.rubbers, has_boards=has_boards):
            orders.setdefault(order, own)
        self.fields["rubbers"] = fields.Choice(OPTIONS["rubbers"].label, orders)
        for name in _MORE_CHOICES:
            option = OPTIONS[name]
            assert isinstance(option, Choice)
            takers = Joined(
                format.title
                for format in FORMATS.values()
                if name in format.options and not isinstance(format, ChainPreset)
            )
            self.fields[name] = fields.Choice(Joined([takers, option.label], ": "), option.choices)
        if options.sport in sports_with_option("system"):
            system = OPTIONS["system"]
            assert isinstance(system, Choice)
            own_systems = {*SPORTS[options.sport].systems, options.system}
            titles = {key: title for key, title in system.choices.items() if key in own_systems}
            label = Joined([FORMATS["swiss"].title, system.label], ": ")
            self.fields["system"] = fields.Choice(label, titles)

    def more_choices(self) -> list[forms.BoundField]:
        return [self[name] for name in ("rubbers", *_MORE_CHOICES, "system") if name in self.fields]

    def division(self) -> EventDivision:
        typed = self.values()
        changed = {name: typed[name] for name in self.changed_data if name in self.data}
        options = options_for(self.old.options, changed.get("sport", self.old.options.sport))
        if "placing" in changed:
            fixed_seeds = None if changed["placing"] == "seeded" else 0
            options = replace(options, fixed_seeds=fixed_seeds, as_listed=False)
        if "rubbers" in changed:
            changed["rubbers"] = read_order(changed["rubbers"]) if changed["rubbers"] else ()
        # A length that was left alone follows the sport.
        own = {
            name: changed[name]
            for name in (*LENGTH, *_MORE_CHOICES, "rubbers", "system")
            if name in changed
        }
        return replace(
            self.old,
            options=replace(options, **own, third_place=typed["third_place"]),
            **{n: typed[n] for n in ("name", "short_name", "capacity", "format", "is_for_pairs")},
        )


class EntryForm(EntrantForm):
    def __init__(self, event: EventRecord, id: int, data: QueryDict | None = None) -> None:
        entry = not_in_the_draw(event, id)
        super().__init__(data, entry.entrant)
        titles = {
            key: Joined([division.title])
            for key, division in event.in_order.items()
            if data or key == entry.division or not division.is_drawn
        }
        self.fields["division"] = fields.Choice(Phrase("Division"), titles)
        self.initial["division"] = entry.division


class SignUpForm(Form):
    division = fields.Text()
    name = fields.Text(Phrase("Name"), required=True, maxlength=100)
    club = fields.Text(Phrase("Club"), maxlength=100)
    partner = fields.Text(Phrase("Partner"), maxlength=100)
    partner_club = fields.Text(Phrase("Partner’s club"), maxlength=100)

    def entrant(self) -> Entrant:
        typed = {name: clean(text) for name, text in self.values().items()}
        if not typed["name"]:
            raise Refused("An entry needs a name.")
        people = [Person(typed["name"], typed["club"])]
        if typed["partner"]:
            people.append(Person(typed["partner"], typed["partner_club"]))
        name = names_of(people)
        return Entrant(name, clubs_of(people), members=tuple(people) if "/" in name else ())


def _division_names(text: str) -> list[str]:
    """One a line, or on a single line with commas between them."""
    lines = [line for line in map(clean, text.splitlines()) if line]
    if len(lines) == 1:
        lines = [part for part in map(clean, re.split("[,，、]", lines[0])) if part]
    if not lines:
        raise Refused("Name at least one division.")
    return [_BULLET.sub("", line) for line in lines]


def length_fields(typed: QueryDict) -> dict[str, OptionsForm]:
    """Every format takes them."""
    return {"length": OptionsForm(typed, FORMATS["knockout"], LENGTH)}


class ArrangementForm(Form):
    """A short name for each tournament that is to be a division."""

    title = fields.Text(Phrase("Name of the event"))
    time_zone = fields.Text(Phrase("Time zone"))

    def __init__(self, event: Event, own: list[Actor], data: QueryDict | None = None) -> None:
        super().__init__(data, {"title": event.name})
        if event.pk:
            self.initial["time_zone"] = event.time_zone
        for division in (actor.division for actor in own):
            self.fields[division.public_id] = fields.Text(wording.title(division.name))
            self.initial[division.public_id] = division.short_name
