"""What a tournament waits for that only its organiser can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from tournaments.engine.core.standing import Level
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.qualifying.confirming import why_not_confirm
from tournaments.engine.qualifying.qualifying import Qualifying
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
    stage: int = 1  # the one whose qualifiers to confirm
    level: Level = ()  # the tie to settle
    match: str = ""  # the key of the one that needs a winner


def organisers_tasks(state: State) -> list[Task]:
    return [*_level_team_matches(state), *_between_stages(state)]


def _level_team_matches(state: State) -> Iterator[Task]:
    for match in state.matches.values() if state.record.options.rubbers else ():
        if match.has_level_rubbers:
            reason = Phrase("The rubbers of match {number} are level.", number=match.number)
            yield Task(Remedy.NAME_THE_WINNER, reason, match=match.key)


def _between_stages(state: State) -> Iterator[Task]:
    for of in qualifying_in(state):
        yield from _before_the_next_stage(of)
    if state.is_finished:
        on_the_podium = [
            t for t in state.ties_for_places() if state.places.get(t[0], 0) in (1, 2, 3)
        ]
        yield from (_tie(state.record.names(tie), tie) for tie in on_the_podium)
    swiss = state.within(PairedRounds)
    paired = swiss.stage(PairedRounds)
    if not paired or paired.outline.is_waiting or paired.is_finished:
        return
    if all(match.is_over for match in paired.matches.values()):
        number = len(paired.published) + 1
        if draft_of(paired.record):
            reason = Phrase("Round {number} is paired, but not published.", number=number)
        else:
            reason = Phrase("Round {number} is waiting to be paired.", number=number)
        yield Task(Remedy.PAIR, reason)


def _before_the_next_stage(of: Qualifying) -> Iterator[Task]:
    ended, number = list(filter(of.stage.has_ended, of.groups)), of.stage.number
    ties = [tie for name in ended for tie in of.deciding_ties(name)[:1]]
    if len(ended) == len(of.groups):
        ties += of.ties_across_groups()
    for tie in ties:
        yield _tie(of.record.names(tie), tie)
    unconfirmed = [name for name, group in of.groups.items() if not group.is_confirmed]
    ready = [name for name in unconfirmed if name in ended and why_not_confirm(of, name) is None]
    if ready and ready == unconfirmed and why_not_confirm(of, None) is None:
        reason = Phrase(
            "{stage} has ended, and its qualifiers can be confirmed.", stage=of.stage.outline.title
        )
        yield Task(Remedy.CONFIRM, reason, stage=number)
    elif ready:
        reason = Phrase(
            "The qualifiers can be confirmed in: {groups}", groups=Joined(map(of.title_of, ready))
        )
        yield Task(Remedy.CONFIRM, reason, group=ready[0], stage=number)


def _tie(names: Phrase, level: Level) -> Task:
    return Task(
        Remedy.SETTLE, Phrase("Level on a place that counts: {names}", names=names), level=level
    )
