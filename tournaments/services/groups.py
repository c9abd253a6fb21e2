"""What an organiser decides about groups: who is in them, open ties, and who goes through."""

from collections.abc import Sequence

from tournaments.engine import entrants, limits
from tournaments.engine.errors import Conflict
from tournaments.engine.lots import Lots
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Ruling, Rulings
from tournaments.engine.text import within
from tournaments.models import Role, new_key
from tournaments.services.access import Actor
from tournaments.services.history import Action
from tournaments.services.store import Snapshot
from tournaments.services.write import NOT_GIVEN, Consent, Edit, Outcome, write


def confirm_qualifiers(actor: Actor, group: str | None = None) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        record = snapshot.state.format.advance(snapshot.state, group)
        return Edit(
            record, Action.GROUP_CONFIRMED if group else Action.GROUPS_CONFIRMED, {"group": group}
        )

    return write(actor, decide)


def settle_tie(
    actor: Actor,
    order: Sequence[int],
    note: str = "",
    *,
    by_lots: bool = False,
    consent: Consent = NOT_GIVEN,
) -> Outcome:
    actor.require(Role.ORGANISER)
    ruling = Ruling(
        tuple(Lots(new_key()).shuffled(order) if by_lots else order),
        within(note, limits.NAME_LENGTH, Phrase("The note")),
        by_lots,
    )

    def decide(snapshot: Snapshot) -> Edit:
        state, record = snapshot.state, snapshot.state.record
        if sorted(order) not in map(sorted, state.format.open_ties(state)):
            raise Conflict("These entrants are not level any more.")
        names = ", ".join(record.entrants[entrant].name for entrant in ruling.order)
        ruled = record.with_stage(Rulings.KEY, Rulings((*record.rulings, ruling)))
        return Edit(ruled, Action.SETTLED_BY_LOTS if by_lots else Action.SETTLED, {"names": names})

    return write(actor, decide, consent)


def move_to_group(actor: Actor, entrant_id: int, group: str) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        entrant = snapshot.state.record.entrant(entrant_id)
        record = entrants.move(snapshot.state, entrant, group)
        return Edit(record, Action.MOVED, {"name": entrant.name, "group": group})

    return write(actor, decide)
