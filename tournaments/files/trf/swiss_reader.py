"""A report's players and games as a Swiss."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date

from tournaments.engine import limits
from tournaments.engine.core.record import Entrant, Pair, Record, Result, Settings
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import TrfExtras, trf_extras_of
from tournaments.engine.formats import setup, state_of
from tournaments.engine.formats.swiss import suggested_rounds
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.typed_dates import are_day_first, read_day
from tournaments.engine.settings.declarations import ByeWorth, Points
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.cards import BYE_WORTHS, CHESS_POINTS, points_of
from tournaments.engine.stages.swiss.pieces import (
    Acceleration,
    Arrangements,
    ByeKind,
    Prohibition,
    SwissRound,
    round_key,
)
from tournaments.files.trf import kept
from tournaments.files.trf.awards import awarded_in
from tournaments.files.trf.heading import round_cells
from tournaments.files.trf.lines import Report, at_line, decimal_in, number_in
from tournaments.files.trf.tiebreak_codes import known_codes, tiebreaks_in

_BYES: dict[str, ByeKind] = {
    **dict.fromkeys("U+1W", "pairing"),
    "F": "full",
    **dict.fromkeys("H=D", "half"),
    **dict.fromkeys("Z-0L", "zero"),
}
Played = dict[str, tuple[Pair, Result | None]]  # by match key

_RATED = str.maketrans("WDLZ", "1=0-")


class SwissReader:
    def __init__(self, report: Report, today: date | None) -> None:
        self.report, self.ids = report, report.ids
        self.players = report.players_by_id
        games = (
            n for p in self.players.values() for n, cell in enumerate(p.cells, 1) if cell.opponent
        )
        self.paired = max(games, default=0)
        self.byes = self._byes()
        self.tiebreaks = tiebreaks_in(report.header("202", "212"), of_teams=report.is_of_teams)
        self.known = known_codes(of_teams=report.is_of_teams)
        self.stated_rounds = self._stated_rounds(today)
        # Some programs end every line with a column of absences for a round that never comes.
        for round, byes in list(self.byes.items()):
            is_past_the_end = self.stated_rounds and round > max(self.stated_rounds, self.paired)
            if is_past_the_end and set(byes.values()) <= {"zero"}:
                del self.byes[round]

    def _stated_rounds(self, today: date | None) -> int:
        """0 if the file does not show how many there are."""
        for number, line in self.report.lines("142", "XXR"):
            with at_line(number):
                if declared := number_in(line[4:]):
                    return declared
        if dated := self.report.lines("132"):
            return min(len(round_cells(dated[0][1][4:])), limits.ROUNDS)
        with suppress(Refused):
            first, last = self.report.header("042"), self.report.header("052")
            if today and read_day(last, is_day_first=are_day_first([first, last])) < today:
                return self.paired
        return 0

    def own_places(self, state: State) -> dict[int, int]:
        """The file's, if they follow the points and rest on tie-breaks that Daejin cannot apply."""
        if self.tiebreaks and not trf_extras_of(state.record).unknown_tiebreaks:
            return {}
        places = {id: player.place for id, player in self.players.items() if player.place}
        if len(places) < len(self.players):
            return {}
        in_order = sorted(state.standings, key=lambda row: places[row.entrant])
        points = [row.points or 0 for row in in_order]
        is_another_order = in_order != state.standings
        return places if is_another_order and points == sorted(points, reverse=True) else {}

    def swiss(self) -> State:
        entrants = {}
        for id, player in self.players.items():
            with at_line(player.line):
                entrants[id] = setup.checked_entrant(self._entrant(id))
        title = self.report.header("012")[: limits.NAME_LENGTH].strip()
        settings = setup.checked_settings(Settings(title, "swiss", self._options()))
        ahead = {
            number: byes for number, byes in self.byes.items() if number > self.paired and byes
        }
        arranged = Arrangements(ahead, tuple(self._prohibitions()), tuple(self._accelerations()))
        state = state_of(Record(settings, entrants, {Arrangements.KEY: arranged}))
        state.format.check(state.record)
        for number in range(1, self.paired + 1):
            state = self._with_round(state, number)
        return state_of(state.record.with_piece(TrfExtras.KEY, self._extras(state)))

    def _entrant(self, id: int) -> Entrant:
        p = self.players[id]
        return Entrant(p.name, rating=p.rating, id=id, seed=id, fide_details=p.fide_details)

    def _with_round(self, state: State, number: int) -> State:
        """The file has no board numbers, so the boards are put in order again."""
        games = dict(self._games(number))
        if not games:
            raise Refused("Round {round} has no games, but later rounds do.", round=number)
        boards = rounds.board_order(state, list(games))
        record = state.record.with_piece(
            round_key(number), SwissRound(boards, self.byes[number], True)
        )
        played = {f"swiss-{number}-{n}": (sides, games[sides]) for n, sides in enumerate(boards, 1)}
        return state_of(self._with_results(record, number, played))

    def _with_results(self, record: Record, round: int, played: Played) -> Record:
        results = {key: result for key, (_, result) in played.items() if result}
        return replace(record, results={**record.results, **results})

    def _games(self, round: int) -> Iterator[tuple[Pair, Result | None]]:
        for (white, black), marks in games_in(self.report, round):
            sides = self.ids[white], self.ids[black]
            with at_line(self.report.players[white].line):
                yield sides, result_of(sides, marks, round)

    def _byes(self) -> defaultdict[int, dict[int, ByeKind]]:
        byes: defaultdict[int, dict[int, ByeKind]] = defaultdict(dict)
        for number, line in self.report.lines("240"):
            with at_line(number):
                round = number_in(line[6:9])
                for id in self.report.listed(line[9:]):
                    if round and not self.players[id].cell(round).opponent:
                        byes[round][id] = _BYES.get(line[4].upper(), "zero")
        for number, line in self.report.lines("XXZ"):
            with at_line(number):
                byes[self.paired + 1].update(dict.fromkeys(self.report.listed(line[4:]), "zero"))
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
                        self.report.listed(line[11:]),
                        number_in(line[4:7]) or 1,
                        number_in(line[8:11]) or 999,
                    )
                else:
                    yield Prohibition(self.report.listed(line[4:]))

    def _accelerations(self) -> Iterator[Acceleration]:
        for number, line in self.report.lines("250", "XXA"):
            with at_line(number):
                if line.startswith("250"):
                    first, last, top, bottom = (
                        number_in(line[a:b]) for a, b in ((14, 17), (18, 21), (22, 26), (27, 31))
                    )
                    yield Acceleration(
                        self._virtual_points(line),
                        first,
                        last or first,
                        self.report.id_of(top),
                        self.report.id_of(bottom or top),
                    )
                    continue
                id = self.report.id_of(number_in(line[4:8]))
                for round, start in enumerate(range(9, len(line), 5), 1):
                    if points := decimal_in(line[start : start + 4]):
                        yield Acceleration(points, round, round, id, id)

    def _virtual_points(self, line: str) -> float:
        return decimal_in(line[9:13])

    def _options(self) -> Options:
        planned = self.stated_rounds or suggested_rounds(len(self.players))
        points, bye_counts_as = self._scoring()
        return Options(
            rounds=max(planned, self.paired, *self.byes),
            first_colour=self._first_colour(),
            baku="BAKU" in self.report.header("192").upper()
            and not self.report.lines("250", "XXA"),
            points=None if points == CHESS_POINTS else points,
            bye_counts_as=bye_counts_as,
            tiebreaks=tuple(code for code in self.tiebreaks if code in self.known) or None,
        )

    def _first_colour(self) -> str:
        stated = re.search(r"^[wb]$|(?:white|black)1", self.report.header("152", "XXC").lower())
        # Otherwise it is what the top player had in round 1.
        had = (p.cell(1).colour for p in self.players.values() if p.cell(1).opponent)
        return "black" if (stated[0][0] if stated else next(had, "w")) == "b" else "white"

    def _scoring(self) -> tuple[Points, ByeWorth]:
        """The points for a game, and which of them the pairing's bye gives."""
        stated = game_points_in(self.report)
        win, tie, loss = (
            float(stated.get(key, usual)) for key, usual in zip("WDL", CHESS_POINTS, strict=True)
        )
        points, bye = (win, tie, loss), stated.get("P", win)
        if bye not in points or any(stated.get(absence, 0) for absence in "AZ"):
            with at_line(self.report.lines("162", "XXS")[0][0]):
                raise Refused(
                    "Here a bye scores as a win, a tie or a loss, and an absence scores nothing."
                )
        return points, BYE_WORTHS[points.index(bye)]

    def _extras(self, state: State) -> TrfExtras:
        rounds = state.record.options.rounds
        return TrfExtras(
            headers=tuple(kept.kept_lines(self.report)),
            unrated=tuple(
                (n, id)
                for id, p in self.players.items()
                for n, cell in enumerate(p.cells, 1)
                if cell.result in "WDL"
            ),
            unknown_tiebreaks=tuple(code for code in self.tiebreaks if code not in self.known),
            awarded=awarded_in(self.report, points_of(state)),
            guessed_rounds=None if self.stated_rounds or rounds == self.paired else rounds,
        )


def game_points_in(report: Report) -> dict[str, float]:
    """By the letter of each kind of result that the file gives them for."""
    stated = dict(re.findall(r"\b([WDLAZP]) *(\d+(?:\.\d+)?)", report.header("162").upper()))
    # The older form gives White's and Black's points apart. White's stand for both.
    older = report.header("XXS").upper().replace("PAB=", "P=").replace("ZPB=", "Z=")
    stated |= re.findall(r"\bW?([WDLZP])=(\d+(?:\.\d+)?)", older)
    return {letter: float(points) for letter, points in stated.items()}


def games_in(report: Report, round: int) -> Iterator[tuple[Pair, str]]:
    """White's and Black's start ranks, and their marks."""
    for rank in report.ids:
        player = report.players[rank]
        if not (cell := player.cell(round)).opponent:
            continue
        with at_line(player.line):
            report.id_of(cell.opponent)
            reply = report.players[cell.opponent].cell(round)
            if cell.opponent == rank or reply.opponent != rank:
                raise Refused(
                    "In round {round}, player {rank} does not name this player back.",
                    round=round,
                    rank=cell.opponent,
                )
            if cell.colour == reply.colour != "-":
                raise Refused("In round {round}, both players have the same colour.", round=round)
        if ("w-b".index(cell.colour), rank) < ("w-b".index(reply.colour), cell.opponent):
            yield (rank, cell.opponent), cell.result + reply.result


def result_of(sides: Pair, marks: str, round: int) -> Result | None:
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
