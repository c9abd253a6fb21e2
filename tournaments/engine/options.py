"""The organiser's choices. Each format names the ones that it takes."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from tournaments.engine import limits
from tournaments.engine.errors import Refused, about
from tournaments.engine.phrases import Phrase
from tournaments.engine.text import clean

Points = tuple[float, float, float]  # for a win, a tie and a loss
ByeWorth = Literal["win", "tie", "loss"]


@dataclass(frozen=True)
class Options:
    # Placing
    fixed_seeds: int | None = None  # None: everyone is seeded
    draw_code: str = ""
    clubs_apart: bool = True
    seed_two_at_bottom: bool = False
    as_listed: bool = False
    # Brackets
    third_place: bool = False
    reset: bool = True
    # Round robins
    cycles: int = 1
    order: str = "berger"
    rules: str = "head_to_head"
    points: Points | None = None  # None: as the rules say
    tiebreaks: tuple[str, ...] | None = None
    # Groups
    groups: int | None = None  # None: of about four
    qualifiers: int = 2
    best_of_next_place: int = 0
    lower_bracket: bool = False
    # Swiss
    rounds: int | None = None  # None: as many as suit the field
    first_colour: str = ""  # drawn if not given
    baku: bool = False
    no_club_pairs: bool = False
    colours: bool = True
    bye_counts_as: ByeWorth = "win"

    def is_seeded(self, seed: int) -> bool:
        return not self.as_listed and (self.fixed_seeds is None or seed <= self.fixed_seeds)


def check_range(what: Phrase, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refused("{what} must be from {least} to {most:,}.", what=what, least=least, most=most)


def check_choice(option: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise Refused(
            "“{value}” is no choice for {option}. Choose from: {known}.",
            value=clean(value)[:40],
            option=option,
            known=", ".join(known),
        )


def check_scoring(options: Options, known_tiebreaks: Collection[str]) -> None:
    _check_points(options.points)
    _check_tiebreaks(options.tiebreaks or (), known_tiebreaks)


@about("points")
def _check_points(points: Points | None) -> None:
    if points:
        win, tie, loss = points
        if not (-limits.POINTS <= loss <= tie <= win <= limits.POINTS and loss < win):
            raise Refused(
                "A win must be worth more than a loss, a tie must lie between them, "
                "and none may be over {limit}.",
                limit=limits.POINTS,
            )


@about("tiebreaks")
def _check_tiebreaks(tiebreaks: Collection[str], known: Collection[str]) -> None:
    for tiebreak in tiebreaks:
        check_choice("tiebreaks", tiebreak, known)
    if len(set(tiebreaks)) < len(tiebreaks):
        raise Refused("A tie-break is listed twice.")


def check_match_count(count: int) -> None:
    if count > limits.MATCHES:
        raise Refused(
            "That would be {count:,} matches; the limit is {limit:,}.",
            count=count,
            limit=limits.MATCHES,
        )
