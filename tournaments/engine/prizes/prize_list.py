"""All the prizes of a lone tournament, or of an event."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tournaments.engine import wording
from tournaments.engine.event.record import EventRecord
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.prizes.clubs import ClubRow, adds_the_best, club_table
from tournaments.engine.prizes.places import PlaceList, Places, Placing
from tournaments.engine.prizes.rules import PrizeRules, Season
from tournaments.engine.prizes.season import SeasonRow, season_table
from tournaments.engine.prizes.tally import in_figures
from tournaments.engine.standing import written


@dataclass(frozen=True)
class PrizeList:
    rules: PrizeRules
    divisions: Mapping[str, Places]  # by the tournament's public id
    event: EventRecord | None = None

    @cached_property
    def clubs(self) -> list[ClubRow]:
        return club_table(list(self.divisions.values()))

    @cached_property
    def season(self) -> list[SeasonRow]:
        return season_table(self.event, self.divisions) if self.event else []

    @cached_property
    def season_columns(self) -> dict[str, str]:
        """The short names of the divisions that count so far."""
        counting = {key for row in self.season for key in row.scores}
        divisions = self.event.in_order.items() if self.event else ()
        return {key: division.short_name for key, division in divisions if key in counting}

    def title_of(self, division: str) -> Phrase:
        if self.event:
            return Joined([self.event.divisions[division].title])
        return wording.title(self.divisions[division].state.record.settings.name)

    def about_the_clubs(self) -> Phrase:
        by_best = [adds_the_best(places) for places in self.divisions.values()]
        said = []
        if not all(by_best):
            said.append(self._points_by_place())
        if any(by_best):
            said.append(
                Phrase(
                    "In a Swiss or a round robin, the points of each club’s best {count} are added.",
                    count=self.rules.club_best,
                )
            )
        entrants = (e for places in self.divisions.values() for e in places.state.entrants.values())
        if any(len(entrant.club_keys) > 1 or " / " in entrant.club for entrant in entrants):
            said.append(Phrase("A pair from two clubs gives each half."))
        said.append(Phrase("Level clubs are parted by firsts, and then by seconds."))
        return Joined([*self._so_far(), *said], " ")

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
        return Joined(said, " ")

    def _points_by_place(self) -> Phrase:
        points = [written("points", each) for each in self.rules.club_points]
        return Phrase("From first place down, the points are {points}.", points=Joined(points))

    def _so_far(self) -> Iterator[Phrase]:
        total = len(self.event.divisions if self.event else self.divisions)
        done = sum(p.state.is_finished and not p.ties_to_settle for p in self.divisions.values())
        if done < total and self.event:
            yield Phrase(
                "Not final: {done} of {total} divisions are settled.", done=done, total=total
            )
        elif done < total:
            yield Phrase("Not final yet.")


def place_in_words(place_list: PlaceList, placing: Placing) -> Phrase:
    """A category has a first, and no champion."""
    if place_list.category and not placing.is_joint:
        return wording.ordinal(placing.rank)
    return wording.place(placing.rank, shared=placing.is_joint)


def about_passing_over(places: Places, place_list: PlaceList) -> Phrase | None:
    if not place_list.passed_over:
        return None
    names = places.state.record.names(place_list.passed_over)
    return Phrase("With a better prize elsewhere: {names}", names=names)


def season_cells(row: SeasonRow, columns: Sequence[str]) -> Iterator[str]:
    for key in columns:
        score = in_figures(row.scores[key]) if key in row.scores else ""
        yield f"({score})" if key in row.dropped else score
