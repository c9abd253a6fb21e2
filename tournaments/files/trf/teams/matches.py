"""Finding a round's team matches, and the order of their boards, in the players' games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tournaments.engine.core.record import Pair
from tournaments.engine.language.errors import Refused
from tournaments.files.trf.lines import Report, at_line, number_in
from tournaments.files.trf.swiss_reader import games_in, result_of
from tournaments.files.trf.teams.boards import Board, points_in
from tournaments.files.trf.teams.lines import Team, ranks_in, team_number

_WINS_ALONE = "+1WUF"  # for a player with nobody opposite
_FORFEITS = {
    **dict.fromkeys(("+-", "10", "WL", "WZ"), "+-"),
    **dict.fromkeys(("-+", "01", "LW", "ZW"), "-+"),
    **dict.fromkeys(("--", "00", "LL", "ZZ"), "--"),
}


@dataclass(frozen=True)
class TeamMatch:
    teams: Pair  # by number, first the one with White on board 1
    boards: Sequence[Board]
    forfeit: str = ""  # the two teams' marks, if one stayed away

    @property
    def is_forfeited_whole(self) -> bool:
        """Not board by board, which the winner may have paid for with an empty board too."""
        is_plain = all(board.marks == self.forfeit for board in self.boards)
        return bool(self.forfeit) and (is_plain or self.forfeit != _forfeit_in(self.boards))

    @property
    def marks(self) -> str:
        if self.forfeit or any(board.marks == "  " for board in self.boards):
            return self.forfeit or "  "
        first, second = points_in(self.boards)
        return "==" if first == second else "10" if first > second else "01"


@dataclass(frozen=True)
class _Order:
    """A line 300."""

    line: int
    opponent: int
    players: tuple[int, ...]  # 0 for an empty board


class MatchFinder:
    def __init__(self, report: Report, teams: Mapping[int, Team]) -> None:
        self.report, self.teams = report, teams
        self.team_of = {rank: number for number, team in teams.items() for rank in team.players}
        self.orders: dict[int, dict[int, _Order]] = defaultdict(dict)  # by round and team
        self.forfeits: dict[int, dict[Pair, tuple[int, str]]] = defaultdict(dict)  # line and marks
        for number, line in report.lines("300"):
            with at_line(number):
                self._read_order(number, line)
        for number, line in report.lines("330"):
            with at_line(number):
                if not (marks := _FORFEITS.get(line[4:6].upper())):
                    raise Refused("“{text}” is not a kind of result.", text=line[4:6])
                sides = self._team(line[11:14]), self._team(line[15:18])
                self.forfeits[number_in(line[7:10])][sides] = number, marks
        pattern = report.header("352").upper().replace(" ", "")
        if set(pattern) - {"W", "B"}:
            with at_line(report.lines("352")[0][0]):
                raise Refused("The boards’ colours are written with W and B, as in WBWB.")
        self.pattern = pattern
        played = (
            n for p in report.players.values() for n, c in enumerate(p.cells, 1) if c.opponent
        )
        self.rounds = range(1, max([0, *played, *self.forfeits]) + 1)

    def _team(self, text: str) -> int:
        return team_number(text, self.teams)

    def _read_order(self, number: int, line: str) -> None:
        team, players = self._team(line[8:11]), ranks_in(line[15:])
        for rank in filter(None, players):
            self.report.id_of(rank)
            # A player whom no team lists belongs to the one that fields them.
            if self.team_of.setdefault(rank, team) != team or players.count(rank) > 1:
                raise Refused("Player {rank} is listed twice in the teams.", rank=rank)
        self.orders[number_in(line[4:7])][team] = _Order(number, self._team(line[12:15]), players)

    def count_boards(self) -> int:
        """Without line 352, it is the most that any match had. 0 if nothing shows it."""
        if self.pattern:
            return len(self.pattern)
        counts = [len(order.players) for round in self.orders.values() for order in round.values()]
        for round in self.rounds:
            for sides, games in self._meetings(round).items():
                counts.append(len(games) + len(self._walkovers(round, sides)))
        return max(counts, default=0)

    def matches(self, round: int, boards: int) -> Iterator[TeamMatch]:
        for sides, games in self._meetings(round).items():
            with at_line(self.teams[sides[0]].line):
                laid = self._in_order(round, sides, games, boards)
            stated = self.forfeits[round].get(sides)
            forfeit = stated[1] if stated else _forfeit_in(laid)
            if stated or self._has_white(laid):
                yield TeamMatch(sides, laid, forfeit)
            else:
                yield TeamMatch(sides[::-1], [board.turned for board in laid], forfeit[::-1])

    def _has_white(self, boards: Sequence[Board]) -> bool:
        """Whether the first team has it on board 1, going by the first board with colours."""
        pattern = self.pattern or "WB" * len(boards)
        for board, colour in zip(boards, pattern, strict=False):
            if board.white is not None:
                return (board.white == 0) == (colour == pattern[0])
        return True

    def _meetings(self, round: int) -> dict[Pair, list[Board]]:
        """The games of each two teams that met, in no order yet."""
        meetings: dict[Pair, list[Board]] = {}
        match_of: dict[int, Pair] = {}

        def meet(sides: Pair) -> Pair:
            if sides[0] == sides[1]:
                name = self.teams[sides[0]].name
                raise Refused("In round {round}, {team} plays itself.", round=round, team=name)
            known = match_of.get(sides[0], sides)
            for team in sides:
                if set(match_of.setdefault(team, known)) != set(sides):
                    raise Refused(
                        "In round {round}, {team} plays more than one team.",
                        round=round,
                        team=self.teams[team].name,
                    )
            meetings.setdefault(known, [])
            return known

        for sides, (line, _) in self.forfeits[round].items():
            with at_line(line):
                meet(sides)
        for players, marks in games_in(self.report, round):
            white = self.report.players[players[0]]
            with at_line(white.line):
                result_of(players, marks, round)
                teams = self._team_of(players[0]), self._team_of(players[1])
                game = Board(players, marks, None if white.cell(round).colour == "-" else 0)
                sides = meet(teams)
                meetings[sides].append(game if sides == teams else game.turned)
        for team, order in self.orders[round].items():
            with at_line(order.line):
                meet((team, order.opponent))
        return meetings

    def _team_of(self, rank: int) -> int:
        if rank not in self.team_of:
            raise Refused("Player {rank} has played, but is in no team.", rank=rank)
        return self.team_of[rank]

    def _alone(self, round: int, rank: int, side: int) -> Board:
        mark = self.report.players[rank].cell(round).result
        board = Board((rank, 0), "+-" if mark in _WINS_ALONE else "  " if mark == " " else "--")
        return board.turned if side else board

    def _walkovers(self, round: int, sides: Pair) -> list[Board]:
        return [
            self._alone(round, rank, side)
            for side, team in enumerate(sides)
            for rank in self.teams[team].players
            if not (cell := self.report.players[rank].cell(round)).opponent
            and cell.result in _WINS_ALONE
        ]

    def _in_order(self, round: int, sides: Pair, games: list[Board], count: int) -> list[Board]:
        """As lines 300 say. The other boards follow the order of the teams' lists."""
        loose = self._by_the_lists(sides, games, self._walkovers(round, sides))
        placed: dict[int, Board] = {}
        for side, team in enumerate(sides):
            order = self.orders[round].get(team)
            for index, rank in enumerate(order.players if order else ()):
                there = placed.get(index)
                if not rank or (there and there.players[side] == rank):
                    continue
                board = next((each for each in loose if each.players[side] == rank), None)
                is_elsewhere = any(each.players[side] == rank for each in placed.values())
                if board:
                    loose.remove(board)
                board = board or self._alone(round, rank, side)
                if is_elsewhere or (there and (all(there.players) or all(board.players))):
                    raise Refused(
                        "In round {round}, the lines 300 of {first} and {second} do not agree "
                        "with their games.",
                        round=round,
                        first=self.teams[sides[0]].name,
                        second=self.teams[sides[1]].name,
                    )
                placed[index] = _joined(there, board) if there else board
        for board in loose:
            # Someone who won alone takes a board whose player was named, and stayed away.
            waiting = (n for n, there in sorted(placed.items()) if _are_opposite(there, board))
            if (index := next(waiting, -1)) >= 0:
                placed[index] = _joined(placed[index], board)
            else:
                placed[min(set(range(len(placed) + 1)) - placed.keys())] = board
        if max(placed, default=0) >= count:
            raise Refused(
                "In round {round}, {first} and {second} play on more than {count} boards.",
                round=round,
                first=self.teams[sides[0]].name,
                second=self.teams[sides[1]].name,
                count=count,
            )
        return [placed.get(index, Board((0, 0), "--")) for index in range(count)]

    def _by_the_lists(self, sides: Pair, games: list[Board], walkovers: list[Board]) -> list[Board]:
        def position(board: Board, side: int) -> int:
            listed, rank = self.teams[sides[side]].players, board.players[side]
            return listed.index(rank) if rank in listed else len(listed) if rank else -1

        boards = sorted(games, key=lambda game: position(game, 0))
        for walkover in walkovers:
            side = 0 if walkover.players[0] else 1
            own = position(walkover, side)
            later = (n for n, board in enumerate(boards) if position(board, side) > own)
            boards.insert(next(later, len(boards)), walkover)
        return boards


def _are_opposite(named: Board, winner: Board) -> bool:
    seats = zip(named.players, winner.players, strict=True)
    return named.marks == "--" and all(bool(own) != bool(other) for own, other in seats)


def _joined(one: Board, other: Board) -> Board:
    """Two players of one board, whose lines do not name each other."""
    first, second = (one, other) if one.players[0] else (other, one)
    return Board((first.players[0], second.players[1]), first.marks[0] + second.marks[1])


def _forfeit_in(boards: Sequence[Board]) -> str:
    """A team that forfeited every board did not play the match."""
    marks = ["-" if all(b.marks[side] in "-Z" for b in boards) else "+" for side in (0, 1)]
    return "".join(marks) if "-" in marks else ""
