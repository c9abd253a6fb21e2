"""A team report as a Swiss whose entrants are the teams."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from tournaments.engine import limits
from tournaments.engine.core.fide_details import NO_FIDE_DETAILS
from tournaments.engine.core.people import Person, name_key
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import TeamPlayer, TrfExtras
from tournaments.engine.formats import state_of
from tournaments.engine.language.checks import check_range
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.settings.declarations import ByeWorth, Points
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.rubber_orders import SINGLES
from tournaments.engine.stages.swiss.cards import BYE_WORTHS, CHESS_POINTS, MATCH_POINTS, cards
from tournaments.engine.teams.rubbers import rubber_key
from tournaments.files.trf import kept
from tournaments.files.trf.lines import Cell, Player, Report, at_line, decimal_in, number_in
from tournaments.files.trf.swiss_reader import Played, SwissReader, game_points_in, result_of
from tournaments.files.trf.teams import comments
from tournaments.files.trf.teams.boards import worth
from tournaments.files.trf.teams.lines import team_number, teams_in
from tournaments.files.trf.teams.matches import MatchFinder, TeamMatch
from tournaments.files.trf.teams.squads import told_apart

_NO_SWISS = re.compile("robin|berger|schiller|scheveningen|knock", re.IGNORECASE)


class _OfTeams(Report):
    """Each team stands in the place of a player, with its matches as the games."""

    def id_of(self, rank: int) -> int:
        return self.ids[team_number(str(rank), self.ids)]


class TeamReader(SwissReader):
    def __init__(self, file: Report, today: date | None) -> None:
        _check_supported(file)
        self.file, self.teams = file, teams_in(file)
        self.finder = MatchFinder(file, self.teams)
        self.boards = self.finder.count_boards()
        if not self.boards:
            raise Refused(
                "The file does not say how many boards a match has. For four, add the line "
                "“352 WBWB”."
            )
        check_range(Phrase("The number of boards in a match"), self.boards, 2, limits.RUBBERS)
        if len(self.finder.rounds) > limits.ROUNDS:
            raise Refused("The limit is {limit} rounds.", limit=limits.ROUNDS)
        self.matches: dict[tuple[int, int], TeamMatch] = {
            (round, match.teams[0]): match
            for round in self.finder.rounds
            for match in self.finder.matches(round, self.boards)
        }
        self.names = self._names()
        self.guests = comments.about_players(file, "guest")
        self.clubs = comments.about_players(file, "member")
        self.own_results = comments.about_matches(file)
        self.bye_marks: set[str] = set()  # of the players of those who had the pairing's bye
        super().__init__(_OfTeams(self._as_players(), file.others), today)
        self.numbers = {id: number for number, id in self.ids.items()}

    def _names(self) -> dict[int, str]:
        """By start rank, without the stand-ins. A line-up knows a player only by name."""
        unnamed, team_of = comments.about_players(self.file, "unnamed"), self.finder.team_of
        players = {rank: p for rank, p in self.file.players.items() if rank not in unnamed}
        keys = {rank: (team_of.get(rank), name_key(p.name)) for rank, p in players.items()}
        counts = Counter(keys.values())
        for rank, player in players.items():
            if not player.name:
                with at_line(player.line):
                    raise Refused("Entrant {seed} has no name.", seed=rank)
        return {
            rank: player.name if counts[keys[rank]] == 1 else told_apart(player.name, rank)
            for rank, player in players.items()
        }

    def _as_players(self) -> dict[int, Player]:
        cells: dict[int, dict[int, Cell]] = {number: {} for number in self.teams}
        for (round, _), match in self.matches.items():
            (first, second), marks = match.teams, match.marks
            cells[first][round] = Cell(second, "w", marks[0])
            cells[second][round] = Cell(first, "b", marks[1])
        last = max(len(self.finder.rounds), *(len(p.cells) for p in self.file.players.values()))
        stated = self._stated_byes()
        for round in range(1, last + 1):
            idle = [number for number in self.teams if round not in cells[number]]
            for number in idle:
                mark = stated.get((round, number)) or self._bye(round, number, len(idle) == 1)
                cells[number][round] = Cell(result=mark)
        return {
            number: Player(
                team.line,
                team.name,
                team.strength,
                NO_FIDE_DETAILS,
                team.place,
                [cells[number][round] for round in range(1, last + 1)],
            )
            for number, team in self.teams.items()
        }

    def _stated_byes(self) -> dict[tuple[int, int], str]:
        """By round and team. Those of lines 240 are blank, and read as for players."""
        stated: dict[tuple[int, int], str] = {}
        for number, line in self.file.lines("240"):
            with at_line(number):
                stated |= {(number_in(line[6:9]), number_in(n)): " " for n in line[9:].split()}
        for number, line in self.file.lines("320"):
            with at_line(number):
                for round, start in enumerate(range(14, len(line), 4), 1):
                    if number_in(text := line[start : start + 3]):
                        stated[round, team_number(text, self.teams)] = "U"
        return stated

    def _bye(self, round: int, team: int, is_the_only_one: bool) -> str:
        marks = {self.file.players[rank].cell(round).result for rank in self.teams[team].players}
        if round not in self.finder.rounds:
            # Reserves are marked absent ahead, so it takes the whole team.
            return next((m for m in "FH" if m in marks), "Z" if marks and marks <= {"Z"} else " ")
        # An older file may show the odd team's bye only by its having no games.
        is_odd = is_the_only_one and not self.file.lines("310", "320")
        if "U" in marks or (is_odd and not marks & {"F", "H"} and marks != {"Z"}):
            self.bye_marks |= marks
            return "U"
        return "F" if marks & set("F+1W") else "H" if marks & set("H=D") else "Z"

    def _entrant(self, id: int) -> Entrant:
        members = (
            Person(self.names[rank], self.clubs.get(rank, ""))
            for rank in self.teams[self.numbers[id]].players
            if rank in self.names and rank not in self.guests
        )
        return replace(super()._entrant(id), members=tuple(members))

    def _with_results(self, record: Record, round: int, played: Played) -> Record:
        results, lineups = dict(record.results), dict(record.lineups)
        for key, (sides, result) in played.items():
            match = self.matches[round, self.numbers[sides[0]]]
            if comment := self.own_results.get((round, match.teams[0])):
                results[key] = comments.result_in(comment, sides)
            elif match.is_forfeited_whole and result:
                results[key] = result
            for number, board in enumerate(match.boards, 1):
                seats = zip(sides, board.players, strict=True)
                if named := {
                    team: (self.names[rank],) for team, rank in seats if rank in self.names
                }:
                    lineups[rubber_key(key, number)] = dict(sorted(named.items()))
                # Such boards only repeat the match's own result.
                is_forfeited = match.is_forfeited_whole and set(board.marks) <= set("+-Z ")
                is_made_up = comment and not named and set(board.marks) <= set("WDL")
                outcome = result_of(sides, board.marks, round)
                if outcome and not (is_forfeited or is_made_up):
                    results[rubber_key(key, number)] = outcome
        return replace(record, results=results, lineups=lineups)

    def _virtual_points(self, line: str) -> float:
        if not (points := decimal_in(line[4:8])) and decimal_in(line[9:13]):
            raise Refused("Teams are accelerated by match points, which go in columns 5 to 8.")
        return points

    def _options(self) -> Options:
        options, (points, _) = super()._options(), self._scoring()
        return replace(
            options,
            rubbers=(SINGLES,) * self.boards,
            play_all=True,
            sport="chess",
            points=None if points == MATCH_POINTS else points,
        )

    def _scoring(self) -> tuple[Points, ByeWorth]:
        stated = dict(re.findall(r"\bT?([WDL]) *(\d+(?:\.\d+)?)", self.file.header("362").upper()))
        win, tie, loss = (
            float(stated.get(key, usual)) for key, usual in zip("WDL", MATCH_POINTS, strict=True)
        )
        points, bye = (win, tie, loss), win if self.bye_marks & set("+1W") else tie
        for number, line in self.file.lines("320"):
            with at_line(number):
                if line[4:8].strip() and (bye := decimal_in(line[4:8])) not in points:
                    raise Refused(
                        "Here a bye scores as a win, a tie or a loss, and an absence scores "
                        "nothing."
                    )
        return points, BYE_WORTHS[points.index(bye)]

    def _extras(self, state: State) -> TrfExtras:
        players = {rank: p for rank, p in sorted(self.file.players.items()) if rank in self.names}
        team_of = {rank: self.ids[team] for rank, team in self.finder.team_of.items()}
        extras = replace(
            super()._extras(state),
            headers=tuple(kept.kept_lines(self.report, players)),
            unrated=tuple(
                (round, rank)
                for rank, player in players.items()
                for round, cell in enumerate(player.cells, 1)
                if cell.result in "WDL"
            ),
            team_players=tuple(
                TeamPlayer(
                    rank, team_of.get(rank, 0), self.names[rank], p.rating, p.fide_details, p.place
                )
                for rank, p in players.items()
            ),
            nicknames={
                self.ids[n]: team.nickname for n, team in self.teams.items() if team.nickname
            },
            other_colours=tuple(self._other_colours()),
        )
        is_guessed = self.bye_marks and not self.file.lines("320")
        return replace(
            extras,
            other_totals=tuple(self._other_totals(state, extras)),
            guessed_bye=state.record.options.bye_counts_as if is_guessed else "",
        )

    def _other_colours(self) -> Iterator[tuple[int, int, int]]:
        for (round, _), match in self.matches.items():
            for index, board in enumerate(match.boards):
                if board.white is not None and board.white != index % 2:
                    yield round, board.players[board.white], board.players[1 - board.white]

    def _other_totals(self, state: State, extras: TrfExtras) -> Iterator[int]:
        """Also those whose board points a line 299 sets or changes, which Daejin cannot do."""
        state = state_of(state.record.with_piece(TrfExtras.KEY, extras))
        points, played = {row.entrant: row.points for row in state.standings}, cards(state)
        changed: set[int] = set()
        for number, line in self.file.lines("299"):
            with at_line(number):
                if decimal_in(line[13:17]):
                    changed.update(self.report.listed(line[22:]))
        for number, id in self.ids.items():
            team, totals = self.teams[number], (points[id], sum(e.made for e in played[id]))
            is_miscounted = any(_is_miscounted(self.file.players[rank]) for rank in team.players)
            if id in changed or is_miscounted or team.totals not in (None, (0, 0), totals):
                yield id


def _is_miscounted(player: Player) -> bool:
    """Programs differ on whether a player gets points from the team's bye."""
    marks = [cell.result for cell in player.cells]
    has_a_bye = not set(marks).isdisjoint("UFH")
    return not has_a_bye and player.points not in (None, 0, sum(map(worth, marks)))


def _check_supported(file: Report) -> None:
    for number, line in file.lines("092", "192"):
        if _NO_SWISS.search(line):
            with at_line(number):
                raise Refused(
                    "Of team tournaments, only a Swiss can be opened. This is a round robin or "
                    "another system: “{text}”.",
                    text=clean(line[4:])[:40],
                )
    for number, line in file.lines("XXA", "XXP", "XXZ"):
        with at_line(number):
            raise Refused(
                "{code} could mean players or teams. Write it as a line 240, 250 or 260.",
                code=line[:3],
            )
    stated = game_points_in(file)
    for key, usual in zip("WDLAZ", (*CHESS_POINTS, 0, 0), strict=True):
        if stated.get(key, usual) != usual:
            with at_line(file.lines("162", "XXS")[0][0]):
                raise Refused("Here a board of a team match scores 1, ½ or 0.")
