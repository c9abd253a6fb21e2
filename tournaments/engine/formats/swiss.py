"""The Swiss system: a fixed number of rounds, in which equal scores meet."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.format import StageFormat
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import TrfExtras
from tournaments.engine.draw.seeding import round_count
from tournaments.engine.language.checks import check_match_count, check_range
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.go_grades import grade_among
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.declarations import SwissOptions, TableOptions
from tournaments.engine.settings.options import MATCH, TEAMS, Options, names_in
from tournaments.engine.settings.sports import MCMAHON
from tournaments.engine.stages.swiss.clock import has_a_sound_clock
from tournaments.engine.stages.swiss.mcmahon import (
    about_the_bar,
    check_grades,
    check_mcmahon,
    ungraded,
)
from tournaments.engine.stages.swiss.pieces import (
    Arrangements,
    RoundClock,
    arrangements_of,
    paired_rounds,
    published_rounds,
    round_key,
)
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.engine.stages.swiss.tiebreaks import ALL_CODES
from tournaments.engine.standings.columns import COLUMNS
from tournaments.engine.standings.rulings import Rulings
from tournaments.engine.teams.rubbers import is_on_boards

COLOURS = ("white", "black")
_MOST_CARD_PLAYERS = (2, 4, 8, 16, 32, 64, 128, 226, 409)  # for one round, two, and so on
_MCMAHON_ROUNDS = 5  # a weekend's. The bar, and not the field, decides how soon it has a winner


def suggested_rounds(entrants: int) -> int:
    """One more than a sole winner needs, while there are opponents enough."""
    return min(round_count(entrants) + 1, entrants // 2 + 1, entrants - 1)


def rounds_for(entrants: int, options: Options) -> int:
    if options.rounds is not None:
        return options.rounds
    if options.stop_at:
        return sum(options.stop_at) - 1
    if options.sport == "cards":
        return bisect_left(_MOST_CARD_PLAYERS, entrants) + 1
    usual = suggested_rounds(entrants)
    return min(usual, _MCMAHON_ROUNDS) if options.system == MCMAHON else usual


class Swiss(StageFormat):
    key = "swiss"
    title = Phrase("Swiss")
    description = Phrase("Nobody is out. Each round pairs those with the same score.")
    picture = "M2 12h8M10 12l6-5h7M10 12l6 5h7M23 7l6-5h17M23 7l6 5h17M23 17l6-5M23 17l6 5h17"
    board_title = Phrase("Pairings")
    in_a_sentence = Phrase("a Swiss")
    is_by_rank = True
    is_one_at_a_time = True
    options = (*names_in(SwissOptions, TableOptions), *MATCH, *TEAMS)
    tiebreaks = {code: COLUMNS[code].long for code in ALL_CODES}

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        check_grades(record)
        return _by_strength(_settled(record, len(record.entrants)))

    def draw_for_seats(self, record: Record, outline: Outline) -> Record:
        return _settled(record, len(outline.seats[None]))

    def fits_its_seats(self, record: Record, outline: Outline) -> bool:
        return self.is_sound(record)

    def check(self, record: Record) -> None:
        self.check_seats(record, [len(record.entrants)])

    def check_seats(self, record: Record, sizes: Sequence[int]) -> None:
        options = record.options
        with about("rounds"):
            check_range(
                Phrase("The number of rounds"),
                rounds_for(sum(sizes), options),
                max(1, len(paired_rounds(record))),
                limits.ROUNDS,
            )
        with about("points"):
            if any(
                points < 0 or points > 10 or (2 * points) % 1 for points in options.points or ()
            ):
                raise Refused("In a Swiss, points go in halves from 0 to 10.")
        check_mcmahon(record)
        check_match_count((options.rounds or 0) * (sum(sizes) // 2) * (len(options.rubbers) or 1))

    def warning(self, state: State) -> Phrase | None:
        if lacking := ungraded(state.record):
            return Phrase(
                "These have no grade, and start at the floor: {names}",
                names=state.record.names(lacking),
            )
        players, rounds = state.stages[0].size, state.record.options.rounds or 0
        # With an odd number, each player can also sit one round out.
        most = players if players % 2 else players - 1
        if (stop_at := state.record.options.stop_at) and rounds < sum(stop_at) - 1:
            return Phrase(
                "It takes {needed} rounds for everyone to reach their wins or losses, and this "
                "has {rounds}.",
                needed=sum(stop_at) - 1,
                rounds=rounds,
            )
        if rounds <= most:
            return None
        return Phrase(
            "{players} players cannot play {rounds} rounds without meeting twice: {most} is the "
            "most. Choose fewer rounds, or a round robin.",
            players=players,
            rounds=rounds,
            most=most,
        )

    def advice(self, state: State) -> Phrase | None:
        return about_the_bar(state.record)

    def stage(self, record: Record, outline: Outline) -> Stage:
        return PairedRounds(record, outline=outline)

    def consequences(self, before: State, after: State) -> Record | None:
        """Until round 1 is paired, a corrected rating or grade changes the starting order."""
        check_grades(after.record, excused=ungraded(before.record))
        stayed = before.entrants.keys() & after.entrants.keys()
        options = after.record.options
        is_corrected = any(
            _strength(before.entrants[id], before.record.options)
            != _strength(after.entrants[id], options)
            for id in stayed
        )
        return (
            _by_strength(after.record) if is_corrected and not paired_rounds(after.record) else None
        )

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """Ranked by strength, with everyone else in the order that they had."""
        ranked, options = state.record.by_seed(), state.record.options
        own = _strength(entrant, options)
        weaker = (i for i, other in enumerate(ranked) if _strength(other, options) < own)
        ranked.insert(next(weaker, len(ranked)), entrant)
        yield _ranked(state.record, ranked)

    def is_sound(self, record: Record) -> bool:
        paired, arranged = paired_rounds(record), arrangements_of(record)
        named = [
            *(player for round in paired for player in round.placed),
            *(player for asked in arranged.requests.values() for player in asked),
            *(player for prohibition in arranged.prohibitions for player in prohibition.entrants),
            *(
                player
                for step in arranged.accelerations
                for player in (step.first_entrant, step.last_entrant)
            ),
        ]
        spans = [(rule.first_round, rule.last_round) for rule in arranged.prohibitions]
        spans += [(step.first_round, step.last_round) for step in arranged.accelerations]
        return (
            record.draw.keys() - {Arrangements.KEY, TrfExtras.KEY, Rulings.KEY, RoundClock.KEY}
            == {round_key(n + 1) for n in range(len(paired))}
            and record.options.rounds is not None
            and record.options.first_colour in COLOURS
            and set(named) <= record.entrants.keys()
            and all(round.is_published for round in paired[:-1])
            and all(round.boards for round in published_rounds(record))
            and all(len(set(round.placed)) == len(round.placed) for round in paired)
            and all(0 < n <= limits.STONES for round in paired for n in round.stones.values())
            and has_a_sound_clock(record)
            and all(0 < number <= limits.ROUNDS + 1 for number in arranged.requests)
            and all(0 < first <= last <= 999 for first, last in spans)
            and all(0 <= step.points < 100 for step in arranged.accelerations)
        )

    def restarted(self, record: Record) -> Record:
        pieces = {Arrangements.KEY: Arrangements(prohibitions=arrangements_of(record).prohibitions)}
        return replace(super().restarted(record), draw=pieces, numbers={})


def _strength(entrant: Entrant, options: Options) -> tuple[int, float]:
    grade = grade_among(entrant.labels) if options.system == MCMAHON else None
    return grade or 0, entrant.rating or 0


def _by_strength(record: Record) -> Record:
    def strength(entrant: Entrant) -> tuple[int, float]:
        return _strength(entrant, record.options)

    return _ranked(record, sorted(record.by_seed(), key=strength, reverse=True))


def _ranked(record: Record, entrants: Sequence[Entrant]) -> Record:
    return replace(
        record, entrants={e.id: replace(e, seed=seed) for seed, e in enumerate(entrants, 1)}
    )


def _settled(record: Record, players: int) -> Record:
    """With what was left to the draw. Board points break ties, so every board is played."""
    options = record.options
    settled = replace(
        options,
        rounds=rounds_for(players, options),
        first_colour=options.first_colour or Lots(options.draw_code).shuffled(COLOURS)[0],
        play_all=options.play_all or is_on_boards(options, options.colours),
    )
    return record.with_options(settled)
