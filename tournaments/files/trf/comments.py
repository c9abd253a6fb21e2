"""What the format has no place for, as comments that Daejin reads back and others pass over.

Each is `### Daejin`, a word, start ranks with commas between them, and perhaps a text. In a
team Swiss, those that name entrants have the teams' numbers.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.entrants.withdrawals import forfeits_of
from tournaments.engine.formats import setup, state_of
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import within
from tournaments.engine.stages.groups.membership import with_results_voided
from tournaments.engine.stages.groups.pieces import groups_of
from tournaments.engine.stages.swiss.pieces import Arrangements, arrangements_of
from tournaments.engine.standings.rulings import Ruling, rulings_of, with_ruling
from tournaments.files.trf.lines import Report, at_line
from tournaments.files.trf.teams.comments import ABOUT_A_MATCH, ABOUT_TEAM_PLAYERS

_ABOUT_PLAYERS = re.compile(
    r"### Daejin (withdrawn|voided|decided|lots|club|label) ([1-9][0-9,]*)(?: (.*))?"
)
_UNFINISHED = re.compile(r"### Daejin unfinished (void|award)")


def is_ours(line: str) -> bool:
    patterns = _UNFINISHED, _ABOUT_PLAYERS, ABOUT_TEAM_PLAYERS, ABOUT_A_MATCH
    return any(pattern.fullmatch(line.rstrip()) for pattern in patterns)


def comments_for(state: State) -> Iterator[str]:
    record = state.record

    def comment(word: str, players: Sequence[int], text: str = "") -> str:
        ranks = ",".join(str(record.entrants[id].seed) for id in players)
        return f"### Daejin {word} {ranks} {text}"

    for entrant in record.by_seed():
        if entrant.withdrawn:
            forfeited = (str(match.round.number) for match in forfeits_of(state, entrant.id))
            yield comment("withdrawn", [entrant.id], " ".join(forfeited))
        if entrant.club:
            yield comment("club", [entrant.id], entrant.club)
        for label in entrant.labels:
            yield comment("label", [entrant.id], label)
    for group in groups_of(record).values():
        yield from (comment("voided", [id]) for id in group.voided)
    if record.options.unfinished:
        yield f"### Daejin unfinished {record.options.unfinished}"
    for ruling in rulings_of(record):
        if players := [id for id in ruling.order if id in record.entrants]:
            yield comment("lots" if ruling.by_lots else "decided", players, ruling.note)


def with_comments(state: State, report: Report) -> State:
    record = state.record
    for number, line in report.lines("###"):
        if (found := _UNFINISHED.fullmatch(line.rstrip())) and groups_of(record):
            record = record.with_options(replace(record.options, unfinished=found[1]))
        elif found := _ABOUT_PLAYERS.fullmatch(line.rstrip()):
            with at_line(number):
                players = tuple(dict.fromkeys(report.listed(found[2].replace(",", " "))))
                record = _with_comment(state, record, found[1], players, found[3] or "")
    return state if record is state.record else state_of(record)


def _with_comment(
    state: State, record: Record, word: str, players: tuple[int, ...], text: str
) -> Record:
    entrant = record.entrants[players[0]]
    if word == "withdrawn":
        return _withdrawn(state, record, entrant.id, text.split())
    if word == "voided":
        return with_results_voided(record, entrant.id, are_void=True)
    if word == "club":
        return record.with_entrant(setup.checked_entrant(replace(entrant, club=text)))
    if word == "label":
        labelled = entrant.with_labels([*entrant.labels, text])
        return record.with_entrant(setup.checked_entrant(labelled))
    note = within(text, limits.NAME_LENGTH, Phrase("The note"))
    return with_ruling(record, Ruling(players, note, by_lots=word == "lots"))


def _withdrawn(state: State, record: Record, player: int, forfeited: Sequence[str]) -> Record:
    """The file has them absent from every round to come, which would outlast their return."""
    record = record.with_entrant(replace(record.entrants[player], withdrawn=True))
    for match in state.matches_of(player):
        if match.result and player in match.result.absent and str(match.round.number) in forfeited:
            record = record.with_result(match.key, replace(match.result, by_withdrawal=True))
    if not (arranged := arrangements_of(record)).requests:
        return record
    requests = {
        round: others
        for round, asked in arranged.requests.items()
        if (others := {id: kind for id, kind in asked.items() if id != player})
    }
    return record.with_piece(Arrangements.KEY, replace(arranged, requests=requests))
