"""The lines of an imported report that Daejin keeps as they were, to write them out again."""

import re
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256

from tournaments.engine.core.fide_details import without_ids
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.files.trf import comments
from tournaments.files.trf.lines import Report

Line = tuple[str, str]  # its code, and its text from the fifth column

# These are written anew from the tournament.
_READ = {"012", "062", "142", "152", "162", "240", "250", "260"}
_READ |= {"XXR", "XXC", "XXS", "XXA", "XXP", "XXZ"}
_READ_OF_TEAMS = {"013", "072", "082", "300", "310", "320", "330", "362", "801", "802"}
# Any other line might hold an id or a birth date.
_PUBLIC = {"022", "032", "042", "052", "072", "082", "092", "122", "132", "172", "182", "192"}
_PUBLIC |= {"202", "212", "222", "299", "352"}
_ARBITERS = ("102", "112")
_RULER = "DDD"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def kept_lines(report: Report, team_players: Iterable[int] | None = None) -> Iterator[Line]:
    """`team_players` are start ranks, which stay as they are. `report` then lists the teams."""
    read = _READ if team_players is None else _READ | _READ_OF_TEAMS
    players = report.ids if team_players is None else {rank: rank for rank in team_players}
    rated = sum(1 for player in report.players.values() if player.rating)
    for _, code, line in report.others:
        text = _UNPRINTABLE.sub(" ", line[4:]).rstrip()
        is_a_ruler = code == _RULER or line[3] not in " \t"
        is_counted_here = code == "072" and text.strip() == str(rated)
        if code in read or is_a_ruler or is_counted_here or comments.is_ours(line):
            continue
        if code == "172":
            text = _with_its_federation(text, report)
        yield from _renumbered((code, text), report.ids, players)


def _with_its_federation(text: str, report: Report) -> str:
    """The line means nothing to other programs unless it names whose ratings it is about."""
    federations = [code for _, code, line in report.others if _is_national((code, line[4:]))]
    if len(text.split()) == 1 and federations and text.strip() != federations[0]:
        return f"{federations[0]} {text.strip()}"
    return text


def lines_to_write(record: Record, team_players: Iterable[int] | None = None) -> list[Line]:
    seeds = {id: entrant.seed for id, entrant in record.entrants.items()}
    players = seeds if team_players is None else {rank: rank for rank in team_players}
    headers = trf_extras_of(record).headers
    return [new for line in headers for new in _renumbered(line, seeds, players)]


def kept_text(record: Record, *codes: str) -> str:
    return next((text.strip() for code, text in trf_extras_of(record).headers if code in codes), "")


def for_the_public(line: Line) -> Line | None:
    code, text = line
    if _is_national(line):
        return code, text[:52]  # the id and the birth date come after these
    if code in _ARBITERS:
        return code, without_ids(text)
    return line if code in _PUBLIC else None


def _is_national(line: Line) -> bool:
    """A federation's own rating and id for one player, in the columns of the player's line."""
    code, text = line
    is_a_federation = code.isalpha() and not code.startswith("XX")
    return is_a_federation and re.match(r"[ 0-9]{3}[0-9](?: |$)", text) is not None


def _renumbered(
    line: Line, entrants: Mapping[int, int], players: Mapping[int, int]
) -> Iterator[Line]:
    """A late entrant changes the start ranks. A line about nobody who is here is left out."""
    code, text = line
    if _is_national(line):
        if number := players.get(int(text[:4].split()[-1])):
            yield code, f"{number:4}{text[4:]}"
    elif code == "299":
        named = [entrants.get(int(each), 0) for each in re.findall(r"[0-9]{1,4}", text[18:])]
        yield code, text[:18] + "".join(f" {number:4}" for number in named if number)
    else:
        yield line


def pairings_digest(state: State) -> str:
    return _digest(sorted((match.round.number, match.sides) for match in state.matches.values()))


def table_digest(state: State) -> str:
    rows = [(row.entrant, row.rank, float(row.points or 0)) for row in state.standings]
    return _digest((rows, state.record.options.tiebreaks))


def _digest(facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]
