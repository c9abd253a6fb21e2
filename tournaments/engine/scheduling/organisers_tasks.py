"""What a tournament waits for that only its organiser can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from tournaments.engine.core.standing import Level
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.titles import group_title
from tournaments.engine.stages.groups.confirming import why_not_confirm
from tournaments.engine.stages.groups.qualifying import QualifyingGroups
from tournaments.engine.stages.swiss.rounds import draft_of
from tournaments.engine.stages.swiss.stage import PairedRounds


class Remedy(StrEnum):
    CONFIRM = "confirm"
    SETTLE = "settle"
    PAIR = "pair"
    NAME_THE_WINNER = "name the winner"


@dataclass(frozen=True)
class Task:
    remedy: Remedy
    reason: Phrase
    group: str | None = None  # the one to confirm, unless it is all of them
    level: Level = ()  # the tie to settle
    match: str = ""  # the key of the one that needs a winner


def organisers_tasks(state: State) -> list[Task]:
    return [*_level_team_matches(state), *_between_stages(state)]


def _level_team_matches(state: State) -> Iterator[Task]:
    for match in state.matches.values() if state.record.options.rubbers else ():
        if match.has_level_rubbers:
            reason = Phrase("The rubbers of match {number} are level.", number=match.number)
            yield Task(Remedy.NAME_THE_WINNER, reason, match=match.key)


def _between_stages(state: State) -> list[Task]:
    if groups := state.stage(QualifyingGroups):
        return list(_before_the_knockout(groups))
    if state.is_finished:
        ranks = {row.entrant: row.rank for row in state.standings}
        on_the_podium = [tie for tie in state.open_ties() if (ranks[tie[0]] or 0) <= 3]
        return [_tie(state.record.names(tie), tie) for tie in on_the_podium]
    paired = state.stage(PairedRounds)
    if paired and all(match.is_over for match in state.matches.values()):
        number = len(paired.published) + 1
        if draft_of(state.record):
            reason = Phrase("Round {number} is paired, but not published.", number=number)
        else:
            reason = Phrase("Round {number} is waiting to be paired.", number=number)
        return [Task(Remedy.PAIR, reason)]
    return []


def _before_the_knockout(groups: QualifyingGroups) -> Iterator[Task]:
    unconfirmed = [name for name in groups.names if not groups.groups[name].is_confirmed]
    is_played = {
        name: all(match.is_over for match in groups.matches_by_group[name]) for name in groups.names
    }
    ties = [groups.deciding_tie(name) for name in groups.names if is_played[name]]
    if all(is_played.values()):
        ties.append(groups.tie_across_groups())
    for tie in filter(None, ties):
        yield _tie(groups.record.names(tie), tie)
    ready = [n for n in unconfirmed if is_played[n] and why_not_confirm(groups, n) is None]
    if ready and ready == unconfirmed and why_not_confirm(groups, None) is None:
        reason = Phrase("The groups have ended. The knockout waits for their qualifiers.")
        yield Task(Remedy.CONFIRM, reason)
    elif ready:
        reason = Phrase(
            "The qualifiers can be confirmed in: {groups}", groups=Joined(map(group_title, ready))
        )
        yield Task(Remedy.CONFIRM, reason, group=ready[0])


def _tie(names: Phrase, level: Level) -> Task:
    return Task(
        Remedy.SETTLE, Phrase("Level on a place that counts: {names}", names=names), level=level
    )
