"""Everyone who has a player's line in a team report, and their start ranks."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from tournaments.engine.core.people import name_key
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.results import playing
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import TeamPlayer, TrfExtras, trf_extras_of
from tournaments.engine.entrants.editing import with_fide_details
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.language.errors import Refused
from tournaments.engine.teams.lineups import roster_of
from tournaments.engine.teams.sealing import all_opened


def told_apart(name: str, rank: int) -> str:
    """On the roster of a team with namesakes."""
    return f"{name} ({rank})"


class Squads:
    """Those on the rosters and in the line-ups. A player from a file keeps their start rank."""

    def __init__(self, state: State) -> None:
        self.record = record = state.record
        stored = trf_extras_of(record).team_players
        self._known = {(player.team, name_key(player.name)): player for player in stored}
        self._last = max((player.rank for player in stored), default=0)
        self._ranks: dict[tuple[int, str], int] = {}
        self._stand_ins: dict[tuple[int, int], int] = {}
        self.players = {player.rank: player for player in stored if not player.team}
        self.of_team: dict[int, list[int]] = {id: [] for id in record.entrants}
        fielded: dict[int, list[str]] = defaultdict(list)
        for match in state.in_number_order:
            for about in (rubber.rubber for rubber in match.rubbers if rubber.rubber):
                for side, names in zip(playing(match), about.players, strict=True):
                    fielded[side] += names
        self.guests: list[int] = []
        for team in record.by_seed():
            for name in roster_of(team):
                self._enter(team.id, name)
            on_the_roster = len(self.of_team[team.id])
            for name in fielded[team.id]:
                self._enter(team.id, name)
            self.guests += self.of_team[team.id][on_the_roster:]

    def _enter(self, team: int, name: str) -> None:
        if (key := (team, name_key(name))) not in self._ranks:
            known = self._known.get(key)
            player = replace(known, name=name) if known else self._new(team, name)
            self._ranks[key] = self._add(player)

    def _new(self, team: int, name: str) -> TeamPlayer:
        self._last += 1
        return TeamPlayer(self._last, team, name)

    def _add(self, player: TeamPlayer) -> int:
        self.players[player.rank] = player
        self.of_team[player.team].append(player.rank)
        return player.rank

    def rank_of(self, team: int, name: str) -> int:
        return self._ranks[team, name_key(name)]

    def stand_in(self, team: int, board: int) -> int:
        """A game needs two players' lines, even if nobody was named for it."""
        if (team, board) not in self._stand_ins:
            self._stand_ins[team, board] = self._add(self._new(team, f"Board {board}"))
        return self._stand_ins[team, board]

    @property
    def stand_ins(self) -> list[int]:
        return list(self._stand_ins.values())

    def as_entrants(self) -> dict[int, Entrant]:
        """By start rank, which is also each one's id and seed. Their club is their team."""
        return {
            rank: Entrant(
                player.name.removesuffix(told_apart("", rank)),
                self.record.entrants[player.team].name if player.team else "",
                player.rating,
                id=rank,
                seed=rank,
                fide_details=player.fide_details,
            )
            for rank, player in sorted(self.players.items())
        }


def players_of(state: State) -> Record:
    """A record whose entrants are the report's players, whether or not they are in teams."""
    if not state.record.options.rubbers:
        return state.record
    return Record(state.record.settings, Squads(all_opened(state)).as_entrants())


def with_typed_details(state: State, typed: Mapping[int, Mapping[str, str]]) -> Record:
    """`typed` is by start rank. Every player is stored, so that those ranks hold from now on."""
    players = Squads(all_opened(state)).players
    for rank, texts in typed.items():
        player = players[rank]
        entrant = Entrant(player.name, fide_details=player.fide_details)
        others = {name: text for name, text in texts.items() if name != "rating"}
        details = with_fide_details(entrant, others).fide_details
        players[rank] = replace(player, fide_details=details, rating=_rating(player, texts))
    stored = tuple(players[rank] for rank in sorted(players))
    extras = replace(trf_extras_of(state.record), team_players=stored)
    return state.record.with_piece(TrfExtras.KEY, extras)


def with_details_from(old: Record, drawn: Record) -> Record:
    """A new draw has none of the old pieces, but the players are still who they were."""
    players = trf_extras_of(old).team_players
    if not (players and drawn.options.rubbers and drawn.settings.format == Swiss.key):
        return drawn
    return drawn.with_piece(TrfExtras.KEY, TrfExtras(team_players=players))


def _rating(player: TeamPlayer, typed: Mapping[str, str]) -> int | None:
    text = typed.get("rating", str(player.rating or "")).strip()
    if not re.fullmatch("[0-9]{0,4}", text):
        raise Refused(
            "The rating of {name} must be between 0 and {limit:,}.", name=player.name, limit=9999
        )
    return int(text or 0) or None
