"""From a report to a tournament that can carry on here."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tournaments.engine import limits, setup
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.formats.swiss import suggested_rounds
from tournaments.engine.integrity import verified
from tournaments.engine.league.membership import in_groups
from tournaments.engine.options import ByeWorth, Options, Points
from tournaments.engine.record import (
    Entrant,
    Pair,
    Record,
    Result,
    Settings,
)
from tournaments.engine.state import State
from tournaments.engine.swiss import rounds
from tournaments.engine.swiss.cards import BYE_WORTHS, CHESS_POINTS
from tournaments.engine.swiss.stages import (
    Acceleration,
    Arrangements,
    ByeKind,
    Dossier,
    Prohibition,
    SwissRound,
    dossier_of,
    round_key,
)
from tournaments.engine.swiss.tiebreaks import CODES
from tournaments.engine.text import clean
from tournaments.exchange.trf.lines import Report, at_line, number_in, parse

KEPT_HEADERS = ("022", "032", "042", "052", "102", "112", "122", "132")
_BYES: dict[str, ByeKind] = {
    **dict.fromkeys("U+1W", "pairing"),
    "F": "full",
    **dict.fromkeys("H=D", "half"),
    **dict.fromkeys("Z-0L", "zero"),
}
_RATED = str.maketrans("WDLZ", "1=0-")


def read_trf(text: str) -> State:
    report = parse(text)
    state = _Reader(report).swiss()
    if re.search("robin|berger", report.header("092") + report.header("192"), re.IGNORECASE):
        state = _as_round_robin(state) or state
    return verified(state.record)


class _Reader:
    def __init__(self, report: Report) -> None:
        self.report = report
        # Start ranks may have gaps, and ids do not.
        self.ids = {rank: id for id, rank in enumerate(sorted(report.players), 1)}
        self.players = {id: report.players[rank] for rank, id in self.ids.items()}
        games = (
            n for p in self.players.values() for n, cell in enumerate(p.cells, 1) if cell.opponent
        )
        self.paired = max(games, default=0)
        self.byes = self._byes()
        codes = re.findall(r"[A-Z][A-Z0-9/-]{0,15}", report.header("202", "212").upper())[:20]
        self.tiebreaks = dict.fromkeys(code.replace("/", "-") for code in codes if code != "PTS")

    def swiss(self) -> State:
        entrants = {}
        for id, player in self.players.items():
            with at_line(player.line):
                entrants[id] = setup.checked_entrant(
                    Entrant(player.name, rating=player.rating, id=id, seed=id)
                )
        title = self.report.header("012")[: limits.NAME_LENGTH].strip()
        settings = setup.checked_settings(Settings(title, "swiss", self._options()))
        ahead = {
            number: byes for number, byes in self.byes.items() if number > self.paired and byes
        }
        arranged = Arrangements(ahead, tuple(self._prohibitions()), tuple(self._accelerations()))
        state = state_of(
            Record(settings, entrants, {Arrangements.KEY: arranged, Dossier.KEY: self._dossier()})
        )
        state.format.check(state.record)
        for number in range(1, self.paired + 1):
            state = self._with_round(state, number)
        return state

    def _with_round(self, state: State, number: int) -> State:
        """The file has no board numbers, so the boards are put in order again."""
        games = dict(self._games(number))
        if not games:
            raise Refused("Round {round} has no games, but later rounds do.", round=number)
        boards = rounds.board_order(state, list(games))
        record = state.record.with_stage(
            round_key(number), SwissRound(boards, self.byes[number], True)
        )
        results = {
            f"swiss-{number}-{n}": r for n, board in enumerate(boards, 1) if (r := games[board])
        }
        return state_of(replace(record, results={**record.results, **results}))

    def _games(self, round: int) -> Iterator[tuple[Pair, Result | None]]:
        for id, player in self.players.items():
            if not (cell := player.cell(round)).opponent:
                continue
            with at_line(player.line):
                opponent = self._id(cell.opponent)
                reply = self.players[opponent].cell(round)
                if opponent == id or self.ids.get(reply.opponent) != id:
                    raise Refused(
                        "In round {round}, player {rank} does not name this player back.",
                        round=round,
                        rank=cell.opponent,
                    )
                if cell.colour == reply.colour != "-":
                    raise Refused(
                        "In round {round}, both players have the same colour.", round=round
                    )
                if ("w-b".index(cell.colour), id) < ("w-b".index(reply.colour), opponent):
                    yield (id, opponent), _result((id, opponent), cell.result + reply.result, round)

    def _id(self, rank: int) -> int:
        if rank not in self.ids:
            raise Refused("There is no player with start rank {rank}.", rank=rank)
        return self.ids[rank]

    def _listed(self, text: str) -> tuple[int, ...]:
        return tuple(self._id(rank) for rank in map(number_in, text.split()) if rank)

    def _byes(self) -> defaultdict[int, dict[int, ByeKind]]:
        byes: defaultdict[int, dict[int, ByeKind]] = defaultdict(dict)
        for number, line in self.report.lines("240"):
            with at_line(number):
                round = number_in(line[6:9])
                for id in self._listed(line[9:]):
                    if round and not self.players[id].cell(round).opponent:
                        byes[round][id] = _BYES.get(line[4].upper(), "zero")
        for number, line in self.report.lines("XXZ"):
            with at_line(number):
                byes[self.paired + 1].update(dict.fromkeys(self._listed(line[4:]), "zero"))
        for id, player in self.players.items():
            for round, cell in enumerate(player.cells, 1):
                if not cell.opponent and cell.result in _BYES:
                    is_early = round > self.paired and _BYES[cell.result] == "pairing"
                    byes[round][id] = "full" if is_early else _BYES[cell.result]
        return byes

    def _prohibitions(self) -> Iterator[Prohibition]:
        for number, line in self.report.lines("260", "XXP"):
            with at_line(number):
                if line.startswith("260"):
                    yield Prohibition(
                        self._listed(line[11:]),
                        number_in(line[4:7]) or 1,
                        number_in(line[8:11]) or 999,
                    )
                else:
                    yield Prohibition(self._listed(line[4:]))

    def _accelerations(self) -> Iterator[Acceleration]:
        for number, line in self.report.lines("250", "XXA"):
            with at_line(number):
                if line.startswith("250"):
                    first, last, top, bottom = (
                        number_in(line[a:b]) for a, b in ((14, 17), (18, 21), (22, 26), (27, 31))
                    )
                    yield Acceleration(
                        _decimal(line[9:13]),
                        first,
                        last or first,
                        self._id(top),
                        self._id(bottom or top),
                    )
                    continue
                id = self._id(number_in(line[4:8]))
                for round, start in enumerate(range(9, len(line), 5), 1):
                    if points := _decimal(line[start : start + 4]):
                        yield Acceleration(points, round, round, id, id)

    def _options(self) -> Options:
        declared = 0
        for number, line in self.report.lines("142", "XXR"):
            with at_line(number):
                declared = number_in(line[4:])
        points, bye_counts_as = self._scoring()
        return Options(
            rounds=max(declared or suggested_rounds(len(self.players)), self.paired, *self.byes),
            first_colour=self._first_colour(),
            baku="BAKU" in self.report.header("192").upper()
            and not self.report.lines("250", "XXA"),
            points=None if points == CHESS_POINTS else points,
            bye_counts_as=bye_counts_as,
            tiebreaks=tuple(code for code in self.tiebreaks if code in CODES) or None,
        )

    def _first_colour(self) -> str:
        stated = re.search(r"^[wb]$|(?:white|black)1", self.report.header("152", "XXC").lower())
        # Otherwise it is what the top player had in round 1.
        had = (p.cell(1).colour for p in self.players.values() if p.cell(1).opponent)
        return "black" if (stated[0][0] if stated else next(had, "w")) == "b" else "white"

    def _scoring(self) -> tuple[Points, ByeWorth]:
        """The points for a game, and which of them the pairing's bye gives."""
        stated = dict(
            re.findall(r"\b([WDLAZP]) *(\d+(?:\.\d+)?)", self.report.header("162").upper())
        )
        # The older form gives White's and Black's points apart. White's stand for both.
        older = self.report.header("XXS").upper().replace("PAB=", "P=").replace("ZPB=", "Z=")
        stated |= re.findall(r"\bW?([WDLZP])=(\d+(?:\.\d+)?)", older)
        win, tie, loss = (
            float(stated.get(key, usual)) for key, usual in zip("WDL", CHESS_POINTS, strict=True)
        )
        points, bye = (win, tie, loss), float(stated.get("P", win))
        if bye not in points or any(float(stated.get(absence, 0)) for absence in "AZ"):
            with at_line(self.report.lines("162", "XXS")[0][0]):
                raise Refused(
                    "Here a bye scores as a win, a tie or a loss, and an absence scores nothing."
                )
        return points, BYE_WORTHS[points.index(bye)]

    def _dossier(self) -> Dossier:
        return Dossier(
            tuple(
                (code, line[4:400].rstrip())
                for _, code, line in self.report.others[:100]
                if code in KEPT_HEADERS
            ),
            {id: player.particulars for id, player in self.players.items()},
            tuple(
                (n, id)
                for id, p in self.players.items()
                for n, cell in enumerate(p.cells, 1)
                if cell.result in "WDL"
            ),
            tuple(code for code in self.tiebreaks if code not in CODES),
        )


def _decimal(text: str) -> float:
    if not re.fullmatch(r"\s*(\d+(\.\d*)?)?\s*", text, re.ASCII):
        raise Refused("“{text}” is not a number.", text=clean(text))
    return float(text.strip() or 0)


def _result(sides: Pair, marks: str, round: int) -> Result | None:
    white, black = sides
    results = {
        "  ": None,
        "10": Result(sides, white),
        "01": Result(sides, black),
        "==": Result(sides),
        "00": Result(sides, penalised=sides),
        "0=": Result(sides, penalised=(white,)),
        "=0": Result(sides, penalised=(black,)),
        **dict.fromkeys(("+-", "+ "), Result(sides, white, absent=(black,))),
        **dict.fromkeys(("-+", " +"), Result(sides, black, absent=(white,))),
        **dict.fromkeys(("--", "- ", " -"), Result(sides, absent=sides)),
    }
    if (pair := marks.translate(_RATED)) not in results:
        raise Refused(
            "In round {round}, the results “{first}” and “{second}” do not belong together.",
            round=round,
            first=marks[0],
            second=marks[1],
        )
    return results[pair]


def _as_round_robin(swiss: State) -> State | None:
    """Only where the games follow the Berger tables. Otherwise the rounds stay as they are."""
    record, size = swiss.record, len(swiss.entrants)
    cycles = -(-(record.options.rounds or 1) // (size - 1 + size % 2))
    if size > limits.GROUP or cycles > 2:
        return None
    options = Options(rules="chess", cycles=cycles, points=record.options.points)
    settings = replace(record.settings, format="round_robin", options=options)
    drawn = in_groups(Record(settings, record.entrants), {None: tuple(record.entrants)})
    league = state_of(drawn.with_stage(Dossier.KEY, dossier_of(record)))
    keys = {(match.round.number, match.sides): match.key for match in league.matches.values()}
    results = {}
    for match in swiss.matches.values():
        if (key := keys.get((match.round.number, match.sides))) is None:
            return None
        if match.result:
            results[key] = match.result
    return state_of(replace(league.record, results=results))
