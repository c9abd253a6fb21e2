"""Asking before a change takes away what people have seen: a result, or a slot in the knockout."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from tournaments.engine.errors import Conflict
from tournaments.engine.league.seating import Move
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Joined, Phrase
from tournaments.services.store import Snapshot


class WouldClear(Conflict):
    code = "would_clear"
    snapshot: Snapshot
    matches: Sequence[Match]
    moves: Sequence[Move]
    cause: Phrase | None
    replaced: Match | None


def digest(moves: Sequence[Move]) -> str:
    listed = " ".join(f"{move.place.key}:{move.leaver}:{move.newcomer}" for move in moves)
    return sha256(listed.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Consent:
    """It covers only the results that existed, and the moves that were named, when it was asked."""

    given: bool = False
    revision: int | None = None
    # The digest of the moves that were shown. With None, as from the API, moves need no consent.
    moves: str | None = None
    on_page: bool = False  # a person can be asked where the API refuses, or goes ahead

    def require(
        self,
        snapshot: Snapshot,
        matches: Sequence[Match],
        moves: Sequence[Move] = (),
        cause: Phrase | None = None,
        replaced: Match | None = None,
    ) -> None:
        seen = snapshot.tournament.revision if self.revision is None else self.revision
        at_stake = [*matches, replaced] if replaced else matches
        may_clear = all(self.given and snapshot.versions[match.key] <= seen for match in at_stake)
        may_move = not moves or self.moves in (None, digest(moves))
        if may_clear and may_move:
            return
        question = WouldClear(
            "This would clear the results of these matches: {numbers}. Confirm to go on.",
            numbers=Joined.few([match.reference for match in matches], 20),
        )
        question.snapshot, question.matches = snapshot, matches
        question.moves, question.cause, question.replaced = moves, cause, replaced
        raise question


NOT_GIVEN = Consent()
