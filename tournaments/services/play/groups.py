"""What an organiser decides about groups: who is in them, open ties, and who goes through."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.crypto import salted_hmac

from tournaments.engine import limits
from tournaments.engine.core.lots import Lots
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import within
from tournaments.engine.stages.groups import confirming, replacing
from tournaments.engine.stages.groups.seating import arrivals
from tournaments.engine.standings.rulings import Ruling, with_ruling
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent, digest
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.storage.store import Snapshot


class ListChanged(Conflict):
    pass


def confirm_qualifiers(
    actor: Actor, group: str | None = None, listed: str | None = None, consent: Consent = NOT_GIVEN
) -> Outcome:
    """`listed` is the digest of the arrivals that a page has shown."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record = confirming.confirm(confirming.qualifying_groups(now.state), group)
        if listed is not None and listed != digest(arrivals(now.state.record, record)):
            raise ListChanged(
                "Who goes through has changed since this list was opened. Check it again."
            )
        return Edit(
            record, Action.GROUP_CONFIRMED if group else Action.GROUPS_CONFIRMED, {"group": group}
        )

    # Its own list has shown who moves.
    return write(actor, decide, replace(consent, moves=None))


def settle_tie(
    actor: Actor,
    order: Sequence[int],
    note: str = "",
    *,
    by_lots: bool = False,
    consent: Consent = NOT_GIVEN,
) -> Outcome:
    actor.require(Role.ORGANISER)
    note = within(note, limits.NAME_LENGTH, Phrase("The note"))

    def decide(now: Locked) -> Edit:
        state, record = now.state, now.state.record
        if sorted(order) not in map(sorted, state.open_ties()):
            raise Conflict("These entrants are not level any more.")
        ruling = Ruling(_drawn(now.snapshot, order) if by_lots else tuple(order), note, by_lots)
        names = ", ".join(record.entrants[entrant].name for entrant in ruling.order)
        ruled = with_ruling(record, ruling)
        return Edit(ruled, Action.SETTLED_BY_LOTS if by_lots else Action.SETTLED, {"names": names})

    return write(actor, decide, consent)


def _drawn(snapshot: Snapshot, level: Sequence[int]) -> tuple[int, ...]:
    """Nobody can foresee these lots, and they come out the same after a question about them."""
    secret = salted_hmac("lots", snapshot.division.edition).hexdigest()
    return tuple(Lots(secret).shuffled(sorted(level)))


def put_the_next_in(actor: Actor, leaver: int, newcomer: int | None, consent: Consent) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        state = now.state
        chosen = replacing.newcomer_for(state, leaver, newcomer)
        groups = confirming.qualifying_groups(state)
        record = replacing.put_the_next_in(groups, leaver, chosen)
        forfeited = state.onward[groups.through[leaver]]
        names = {"name": state.shown[chosen].name, "old": state.shown[leaver].name}
        return Edit(record, Action.REPLACED, names, may_clear=[forfeited.key])

    return write(actor, decide, consent)
