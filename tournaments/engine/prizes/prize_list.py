"""All the prizes of a lone tournament, or of an event."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from tournaments.engine import wording
from tournaments.engine.core.people import club_key
from tournaments.engine.core.record import Entrant
from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.titles import ordinal
from tournaments.engine.prizes.clubs import MEDALS, ClubRow, adds_the_best, club_table
from tournaments.engine.prizes.places import PlaceList, Places, Placing
from tournaments.engine.prizes.season import SeasonRow, season_table
from tournaments.engine.prizes.tally import rounded
from tournaments.engine.settings.prize_rules import PrizeRules, Season
from tournaments.engine.standings.columns import ColumnTitle, written
from tournaments.engine.standings.tables import Line, RankedTable

TOTAL = "total"


@dataclass(frozen=True)
class PrizeList:
    rules: PrizeRules
    divisions: Mapping[str, Places]  # by the tournament's public id
    event: EventRecord | None = None

    @cached_property
    def clubs(self) -> list[ClubRow]:
        return club_table(list(self.divisions.values()))

    @property
    def has_a_club_table(self) -> bool:
        """Not where everyone is from one club, which would only beat itself."""
        if len(self.clubs) != 1:
            return bool(self.clubs)
        states = (places.state for places in self.divisions.values())
        entrants = (entrant for state in states for entrant in state.entrants.values())
        clubs = {club_key(person.club) for entrant in entrants for person in entrant.people}
        return len(clubs - {""}) > 1

    @cached_property
    def season(self) -> list[SeasonRow]:
        return season_table(self.event, self.divisions) if self.event else []

    @cached_property
    def season_columns(self) -> dict[str, str]:
        """The short names of the divisions that count so far."""
        counting = {key for row in self.season for key in row.scores}
        divisions = self.event.in_order.items() if self.event else ()
        return {key: division.short_name for key, division in divisions if key in counting}

    def club_table(self) -> RankedTable | None:
        if not self.has_a_club_table:
            return None
        medals = {str(rank): ordinal(rank) for rank in range(1, MEDALS + 1)}
        lines = [
            Line(
                row.rank,
                Entrant(row.club),
                _figures(row.points, zip(medals, row.medals, strict=True)),
            )
            for row in self.clubs
        ]
        title, note = Phrase("Club table"), self.about_the_clubs()
        return RankedTable(lines, _columns(medals), TOTAL, title, note, who=Phrase("Club"))

    def season_table(self) -> RankedTable | None:
        if not self.season:
            return None
        lines = [
            Line(
                row.rank,
                Entrant(row.name, row.club),
                _figures(row.total, row.scores.items()),
                row.dropped,
            )
            for row in self.season
        ]
        columns = _columns({key: Joined([title]) for key, title in self.season_columns.items()})
        return RankedTable(lines, columns, TOTAL, Phrase("Season table"), self.about_the_season())

    def title_of(self, division: str) -> Phrase:
        if self.event:
            return Joined([self.event.divisions[division].title])
        return wording.title(self.divisions[division].state.record.settings.name)

    def heading_of(self, division: str, category: str) -> str:
        """Blank for the whole field of a lone tournament."""
        title = self.event.divisions[division].title if self.event else ""
        return " · ".join(filter(None, (title, category)))

    def about_the_clubs(self) -> Phrase:
        placed = [places for places in self.divisions.values() if not places.state.club_scores()]
        by_best = [adds_the_best(places) for places in placed]
        said = []
        if not all(by_best):
            said.append(self._points_by_place())
        if any(by_best):
            said.append(
                Phrase(
                    "In a Swiss or a round robin, each club adds the points of its best {count}.",
                    count=self.rules.club_best,
                )
            )
        entrants = (e for places in self.divisions.values() for e in places.state.entrants.values())
        if any(len(entrant.club_keys) > 1 for entrant in entrants):
            said.append(Phrase("A pair from two clubs gives each half."))
        if placed:
            said.append(Phrase("Level clubs are parted by firsts, and then by seconds."))
        if len(placed) < len(self.divisions):
            said.append(Phrase("Where two sides meet, only their score counts."))
        return Joined(filter(None, [self.what_clubs_wait_for(), *said]), " ")

    def about_the_season(self) -> Phrase:
        is_by_wins = self.rules.season is Season.WINS
        said = [Phrase("Each match won scores 1.") if is_by_wins else self._points_by_place()]
        if self.rules.season_best:
            said.append(
                Phrase(
                    "Each person’s best {count} count. The others are in brackets.",
                    count=self.rules.season_best,
                )
            )
        return Joined(filter(None, [self.what_the_season_waits_for(), *said]), " ")

    def _points_by_place(self) -> Phrase:
        points = [written("points", each) for each in self.rules.club_points]
        return Phrase("From first place down, the points are {points}.", points=Joined(points))

    def what_the_season_waits_for(self) -> Phrase | None:
        held_up = [
            self.title_of(key)
            for key, places in self.divisions.items()
            if places.state.is_finished and not places.has_all_its_points
        ]
        if not held_up or self.rules.season is Season.WINS:
            return None
        return Phrase(
            "Not final: points wait for a tie in {titles}.", titles=Joined.few(held_up, 4)
        )

    def what_clubs_wait_for(self) -> Phrase | None:
        total = len(self.event.divisions if self.event else self.divisions)
        done = sum(places.has_all_its_points for places in self.divisions.values())
        if done < total and self.event:
            return Phrase(
                "Not final: {done} of {total} divisions are settled.", done=done, total=total
            )
        return Phrase("Not final yet.") if done < total else None


def _columns(titles: Mapping[str, Phrase]) -> dict[str, ColumnTitle]:
    return {
        key: ColumnTitle(each, each) for key, each in {TOTAL: Phrase("Total"), **titles}.items()
    }


def _figures(total: Fraction, others: Iterable[tuple[str, Fraction]]) -> dict[str, float]:
    return {TOTAL: rounded(total), **{key: rounded(figure) for key, figure in others}}


def place_in_words(rank: int, category: str, *, is_joint: bool) -> Phrase:
    """A category has a first, and no champion."""
    if category and not is_joint:
        return ordinal(rank)
    return wording.place(rank, shared=is_joint)


def placing_in_words(place_list: PlaceList, placing: Placing) -> Phrase:
    if not placing.is_settled:
        return Phrase("Not settled")
    return place_in_words(placing.rank, place_list.category, is_joint=placing.is_joint)


def about_passing_over(places: Places, place_list: PlaceList) -> Phrase | None:
    if not place_list.passed_over:
        return None
    names = places.state.record.names(place_list.passed_over)
    return Phrase("With a better prize elsewhere: {names}", names=names)
