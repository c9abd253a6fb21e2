"""The Swiss system: a fixed number of rounds, in which equal scores meet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.errors import Refused, about
from tournaments.engine.formats.base import Cost, Format
from tournaments.engine.graph import Node, Round, Section
from tournaments.engine.lots import Lots
from tournaments.engine.options import check_choice, check_match_count, check_range, check_scoring
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant, Record, Rulings
from tournaments.engine.seeding import round_count
from tournaments.engine.standing import COLUMNS, Standing, ranking_rules
from tournaments.engine.state import Bye, Match, State
from tournaments.engine.swiss import rounds
from tournaments.engine.swiss.cards import BYE_WORTHS, CHESS_POINTS
from tournaments.engine.swiss.ranking import Ranking
from tournaments.engine.swiss.stages import Arrangements, Dossier, round_key
from tournaments.engine.swiss.tiebreaks import CODES, order_of
from tournaments.engine.tiers import Level, ties

COLOURS = ("white", "black")


def suggested_rounds(entrants: int) -> int:
    """One more than a sole winner needs, while there are opponents enough."""
    return min(round_count(entrants) + 1, entrants // 2 + 1, entrants - 1)


class Swiss(Format):
    key = "swiss"
    title = Phrase("Swiss")
    board_title = Phrase("Pairings")
    adjustable = ("rounds", "no_club_pairs", "colours", "points", "bye_counts_as", "tiebreaks")
    options = ("first_colour", "baku", *adjustable)
    tiebreaks = {code: COLUMNS[code].long for code in CODES}
    pairs_each_round = True

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        options = record.options
        options = replace(
            options,
            rounds=suggested_rounds(len(record.entrants))
            if options.rounds is None
            else options.rounds,
            first_colour=options.first_colour or Lots(options.draw_code).shuffled(COLOURS)[0],
        )
        return self.reranked(record.with_options(options))

    def reranked(self, record: Record) -> Record:
        if record.swiss_rounds:
            return record
        return _ranked(record, sorted(record.by_seed(), key=lambda entrant: -(entrant.rating or 0)))

    def check(self, record: Record) -> None:
        options = record.options
        with about("rounds"):
            check_range(
                Phrase("The number of rounds"),
                options.rounds or 0,
                max(1, len(record.swiss_rounds)),
                limits.ROUNDS,
            )
        check_choice("first_colour", options.first_colour, COLOURS)
        check_choice("bye_counts_as", options.bye_counts_as, BYE_WORTHS)
        check_scoring(options, self.tiebreaks)
        with about("points"):
            if any(
                points < 0 or points > 10 or (2 * points) % 1 for points in options.points or ()
            ):
                raise Refused("In a Swiss, points go in halves from 0 to 10.")
        check_match_count((options.rounds or 0) * (len(record.entrants) // 2))

    def graph(self, record: Record) -> Iterable[Node]:
        for number, paired in enumerate(record.published_rounds, 1):
            title = Phrase("Round {number}", number=number)
            round = Round(
                Section.SWISS, number, title, allows_ties=True, has_colours=record.options.colours
            )
            for board, sides in enumerate(paired.boards, 1):
                yield Node(f"swiss-{number}-{board}", round, sides, board=board)

    def ranked_by(self, record: Record) -> Phrase:
        named = [
            Joined([self.tiebreaks[code], f"({code})"], " ") for code in order_of(record.options)
        ]
        return ranking_rules(record.options.points or CHESS_POINTS, named)

    def standings(self, state: State) -> list[Standing]:
        return Ranking(state).standings()

    def open_ties(self, state: State) -> list[Level]:
        return ties(Ranking(state).tiers) if state.is_finished else []

    def byes(self, state: State) -> list[Bye]:
        return [
            Bye(number, entrant, kind)
            for number, round in enumerate(state.record.published_rounds, 1)
            for entrant, kind in sorted(round.byes.items())
        ]

    def cost(self, state: State) -> Cost:
        count, (pairs, odd) = state.record.options.rounds or 0, divmod(len(state.entrants), 2)
        return Cost(count * pairs, count, count - odd)

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """Ranked by rating, with everyone else in the order that they had."""
        ranked = state.record.by_seed()
        weaker = (
            i for i, other in enumerate(ranked) if (other.rating or 0) < (entrant.rating or 0)
        )
        ranked.insert(next(weaker, len(ranked)), entrant)
        yield _ranked(state.record, ranked)

    def is_sound(self, record: Record) -> bool:
        paired, arranged = record.swiss_rounds, record.arrangements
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
            record.stages.keys() - {Arrangements.KEY, Dossier.KEY, Rulings.KEY}
            == {round_key(n + 1) for n in range(len(paired))}
            and set(named) <= record.entrants.keys()
            and all(round.is_published for round in paired[:-1])
            and all(round.boards for round in record.published_rounds)
            and all(len(set(round.placed)) == len(round.placed) for round in paired)
            and all(0 < number <= limits.ROUNDS + 1 for number in arranged.requests)
            and all(0 < first <= last <= 999 for first, last in spans)
            and all(0 <= step.points < 100 for step in arranged.accelerations)
        )

    def restarted(self, record: Record) -> Record:
        stages = {Arrangements.KEY: Arrangements(prohibitions=record.arrangements.prohibitions)}
        return replace(super().restarted(record), stages=stages, numbers={})

    def is_closed(self, state: State, match: Match) -> bool:
        return match.round.number < len(state.record.swiss_rounds)

    def is_chess(self, record: Record) -> bool:
        return True

    def is_finished(self, state: State) -> bool:
        return rounds.next_number(state.record) > (
            state.record.options.rounds or 0
        ) and super().is_finished(state)


def _ranked(record: Record, entrants: Sequence[Entrant]) -> Record:
    return replace(
        record, entrants={e.id: replace(e, seed=seed) for seed, e in enumerate(entrants, 1)}
    )
