"""The one write path: lock, load, apply the rules, save, log, raise the revision."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.utils import timezone

from tournaments import models
from tournaments.engine.errors import Conflict
from tournaments.engine.formats import state_of
from tournaments.engine.patch import Patch
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Record
from tournaments.engine.state import Match, State, cleared
from tournaments.exchange import stored
from tournaments.services import store
from tournaments.services.access import Actor
from tournaments.services.history import Action, in_words
from tournaments.services.store import Snapshot


class WouldClear(Conflict):
    code = "would_clear"

    snapshot: Snapshot
    matches: Sequence[Match]
    cause: Phrase | None


@dataclass(frozen=True)
class Consent:
    """Permission to clear results, limited to those that existed when they were listed."""

    given: bool = False
    revision: int | None = None

    def require(
        self, snapshot: Snapshot, matches: Sequence[Match], cause: Phrase | None = None
    ) -> None:
        seen = snapshot.tournament.revision if self.revision is None else self.revision
        if any(not self.given or snapshot.versions[match.key] > seen for match in matches):
            question = WouldClear(
                "This would clear the results of these matches: {numbers}. Confirm to go on.",
                numbers=Joined.few([match.number for match in matches], 20),
            )
            question.snapshot, question.matches, question.cause = snapshot, matches, cause
            raise question


NOT_GIVEN = Consent()


@dataclass(frozen=True)
class Edit:
    """What a service wants the record to become, and how the history should put it."""

    record: Record
    action: Action
    details: Mapping[str, object] = field(default_factory=dict)
    can_be_undone: bool = True


@dataclass(frozen=True)
class Outcome:
    snapshot: Snapshot
    changed: Sequence[Match] = ()  # those whose sides or result now differ
    change: models.Change | None = None  # None: it was already so
    is_results_only: bool = True


def write(
    actor: Actor, decide: Callable[[Snapshot], Edit | None], consent: Consent = NOT_GIVEN
) -> Outcome:
    with transaction.atomic():
        before = store.load_locked(actor.tournament.public_id)
        edit = decide(before)
        if edit is None:
            return Outcome(before)
        old, new = before.state, state_of(edit.record)
        forward = Patch.between(old.record, new.record)
        if forward == Patch() and edit.can_be_undone:
            return Outcome(before)
        lost = cleared(old, new)
        if lost:
            consent.require(before, lost, in_words(edit.action, edit.details))

        tournament = before.tournament
        tournament.revision += 1
        tournament.changed_at = timezone.now()
        changed = _changed(old, new)
        stamped = {match.key: tournament.revision for match in changed}
        store.save(tournament, new.record, forward, stamped)
        change = models.Change(
            tournament=tournament,
            revision=tournament.revision,
            at=tournament.changed_at,
            role=actor.role,
            device=actor.device,
            action=edit.action,
            details={**edit.details, "cleared": [match.number for match in lost]},
        )
        if edit.can_be_undone:
            change.before = stored.PATCH.dump(Patch.between(new.record, old.record))
            change.after = stored.PATCH.dump(forward)
        change.save()
    versions = {key: stamped.get(key) or before.versions[key] for key in new.matches}
    after = store.remember(Snapshot(tournament, new, versions))
    return Outcome(after, changed, change, forward.is_results_only)


def _changed(old: State, new: State) -> list[Match]:
    def facts(match: Match | None) -> object:
        return match and (match.sides, match.result, match.number, match.status)

    return [m for m in new.in_number_order if facts(m) != facts(old.matches.get(m.key))]
