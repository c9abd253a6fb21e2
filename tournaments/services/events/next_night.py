"""Starting a tournament from the people of the one before, and keeping a season of them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from django.db import transaction

from tournaments.engine.core.record import Entrant, Settings
from tournaments.engine.event.next_night import season_title
from tournaments.engine.event.record import OnItsOwn
from tournaments.engine.formats.setup import start
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.prize_rules import Season
from tournaments.models import Division, Event, Role
from tournaments.runtime.language import say
from tournaments.services.core import creating
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.core.edits import Locked
from tournaments.services.events import joining
from tournaments.services.headings import heading
from tournaments.services.storage import finding
from tournaments.services.storage.hall import Hall


@transaction.atomic
def start_the_next(
    actor: Actor, settings: Settings, entrants: Sequence[Entrant], *, in_a_season: bool
) -> Division:
    """It keeps the logo and the prizes' rules. A season is an event that holds them both."""
    actor.require(Role.ORGANISER)
    hall = Locked.at(actor.division).hall
    created = creating.create(start(settings, entrants), OnItsOwn(prizes=hall.prizes.rules))
    heading.copy_logos(actor.division, to=created)
    new = created.division
    if in_a_season:
        _add_to_the_season(actor, hall, new)
    return finding.find_division(new.public_id)


def _add_to_the_season(actor: Actor, hall: Hall, new: Division) -> None:
    is_new = hall.event.is_lone
    if is_new != actor.event.is_lone or not actor.at_event.organises:
        raise Forbidden("Adding it to the event needs the event’s organiser link.")
    at_event = Actor(Event(), Role.ORGANISER, actor.device) if is_new else actor.at_event
    tournaments = [*(snapshot.division for snapshot in hall.snapshots), new]
    divisions = {} if is_new else hall.event.divisions
    taken = {division.short_name for division in divisions.values()}
    numbered = (say(Phrase("#{number}", number=number)) for number in count(len(taken) + 1))
    free = (name for name in numbered if name not in taken)
    short_names = [
        (
            at_event.in_division(own),
            divisions[own.public_id].short_name if own.public_id in divisions else next(free),
        )
        for own in tournaments
    ]
    name = season_title(actor.division.name) if is_new else hall.event.settings.name
    rules = hall.prizes.rules
    if rules.season is Season.NONE:
        # Nobody plays off a tie on a club night, and its points would be held back for good.
        rules = replace(rules, season=Season.PLACES, share_ties=True)
    joining.arrange(at_event, name, short_names, prizes=rules)
