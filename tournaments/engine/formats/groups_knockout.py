"""Round-robin groups, whose best go on to a knockout."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from tournaments.engine import elimination
from tournaments.engine.elimination import Tree
from tournaments.engine.errors import Conflict, NotFound, Refused, about
from tournaments.engine.formats.base import Cost
from tournaments.engine.formats.knockout import PLACING
from tournaments.engine.formats.round_robin import LEAGUE, RoundRobin
from tournaments.engine.graph import GroupPlace, Node, Section, Source, Vacancy
from tournaments.engine.league.draw import deal
from tournaments.engine.league.qualifying import Qualifying, lower_bracket, main_bracket
from tournaments.engine.options import check_range
from tournaments.engine.phrases import Counted, Phrase
from tournaments.engine.record import Entrant, Exchanges, Group, Record, group_key, group_name
from tournaments.engine.seeding import round_count
from tournaments.engine.standing import Standing
from tournaments.engine.state import Bye, Match, State
from tournaments.engine.text import clean
from tournaments.engine.tiers import Level
from tournaments.engine.wording import group_title

_USUAL_GROUP = 4


class GroupsKnockout(RoundRobin):
    key = "groups_knockout"
    title = Phrase("Groups, then a knockout")
    board_title = Phrase("Draw")
    options = (
        "groups",
        "qualifiers",
        "best_of_next_place",
        "lower_bracket",
        "third_place",
        *PLACING,
        *LEAGUE,
    )
    adjustable = ("third_place", *RoundRobin.adjustable)

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        entrants, options = record.by_seed(), record.options
        count = (
            max(1, (len(entrants) + 2) // _USUAL_GROUP)
            if options.groups is None
            else options.groups
        )
        with about("groups"):
            if count < 1 or len(entrants) < 2 * count:
                raise Refused(
                    "Every group needs at least 2 entrants, "
                    "so {entrants} entrants make 1 to {most} groups.",
                    entrants=len(entrants),
                    most=len(entrants) // 2,
                )
        stages = {
            group_key(group_name(index)): Group(tuple(member.id for member in members))
            for index, members in enumerate(deal(entrants, count, options))
        }
        return replace(record.with_options(replace(options, groups=count)), stages=stages)

    def check(self, record: Record) -> None:
        options, sizes = record.options, [len(group.members) for group in record.groups.values()]
        if min(sizes) < 2:
            raise Refused("A group needs at least 2 entrants.")
        with about("qualifiers"):
            if not 1 <= options.qualifiers <= min(sizes):
                raise Refused(
                    "{qualifiers} cannot go through from each group, "
                    "because the smallest holds {size}.",
                    qualifiers=options.qualifiers,
                    size=min(sizes),
                )
        next_placed = sum(size > options.qualifiers for size in sizes)
        with about("best_of_next_place"):
            check_range(
                Phrase("The number of best next-placed"), options.best_of_next_place, 0, next_placed
            )
        with about("qualifiers"):
            if _going_through(record) < 2:
                raise Refused("The knockout needs at least 2 to go through.")
        with about("lower_bracket"):
            if options.lower_bracket and len(record.entrants) - _going_through(record) < 2:
                raise Refused("A lower bracket needs at least 2 who do not go through.")
        super().check(record)

    def later_matches(self, record: Record) -> int:
        options, through = record.options, _going_through(record)
        lower = len(record.entrants) - through - 1 if options.lower_bracket else 0
        return through - 1 + (options.third_place and through >= 4) + lower

    def group_names(self, record: Record) -> list[str | None]:
        return [group_name(index) for index in range(max(1, len(record.groups)))]

    def graph(self, record: Record) -> Iterable[Node]:
        yield from super().graph(record)
        yield from elimination.knockout_nodes(
            main_bracket(record), third_place=record.options.third_place
        )
        yield from elimination.knockout_nodes(lower_bracket(record), Section.LOWER)

    def qualifiers(self, record: Record, matches: Mapping[str, Match]) -> Mapping[Source, int]:
        return dict(Qualifying(record, self.tables(record, matches)).qualifiers())

    def advance(self, state: State, group: str | None) -> Record:
        """Confirm the qualifiers of one group, or of all."""
        record, qualifying = state.record, Qualifying(state.record, state.tables)
        if group is not None and group not in record.groups:
            raise NotFound("This tournament has no group “{name}”.", name=clean(group)[:20])
        for name, table in qualifying.tables.items():
            if group not in (None, name):
                continue
            if not table.is_finished:
                raise Conflict("{group} still has matches to play.", group=group_title(name))
            if ties := qualifying.open_ties(name):
                raise Conflict(
                    "In {group}, {names} are level on a place that counts. Settle that first.",
                    group=group_title(name),
                    names=record.names(ties[0]),
                )
            record = record.with_stage(
                group_key(name), replace(record.groups[name], is_confirmed=True)
            )
        is_complete = all(confirmed.is_confirmed for confirmed in record.groups.values())
        if is_complete and (across := qualifying.tie_across_groups()):
            raise Conflict(
                "{names} are level for the last place in the knockout. Settle that first.",
                names=record.names(across),
            )
        if record == state.record:
            raise Conflict("The qualifiers are already placed.")
        if is_complete and (pairs := qualifying.winners_to_exchange()):
            record = record.with_stage(Exchanges.KEY, Exchanges(pairs))
        return record

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        slots = len(lower_bracket(state.record))
        for record in super().openings(state, entrant):
            has_grown = len(lower_bracket(record)) > slots
            yield elimination.a_round_later(record, Section.LOWER) if has_grown else record

    def is_sound(self, record: Record) -> bool:
        exchanged = [name for pair in record.exchanges for name in pair]
        return super().is_sound(record) and len(record.groups.keys() & exchanged) == len(exchanged)

    def open_ties(self, state: State) -> list[Level]:
        across = Qualifying(state.record, state.tables).tie_across_groups()
        return super().open_ties(state) + ([across] if across else [])

    def standings(self, state: State) -> list[Standing]:
        record, after_main = state.record, _going_through(state.record) + 1
        settled = elimination.places(_in(state, Section.MAIN, Section.THIRD_PLACE))
        settled |= elimination.places(_in(state, Section.LOWER), after_main)
        if not record.options.lower_bracket:
            settled |= dict.fromkeys(self._out_after_the_groups(state), after_main)
        return super().standings(state) + elimination.place_standings(state, settled)

    def _out_after_the_groups(self, state: State) -> list[int]:
        record, options = state.record, state.record.options
        placed = self.qualifiers(record, state.matches)
        through = {placed[source] for source in main_bracket(record) if source in placed}
        # The next-placed keep their hope until the wildcards are known.
        has_hope = options.best_of_next_place > 0 and len(through) < _going_through(record)
        last_place = options.qualifiers + has_hope
        return [
            entrant
            for source, entrant in placed.items()
            if isinstance(source, GroupPlace)
            and source.place > last_place
            and entrant not in through
        ]

    def slots(self, state: State) -> Sequence[int | None]:
        placed, sources = self.qualifiers(state.record, state.matches), main_bracket(state.record)
        is_full = all(source in placed or source is Vacancy.BYE for source in sources)
        return [placed.get(source) for source in sources] if is_full else ()

    def byes(self, state: State) -> list[Bye]:
        return super().byes(state) + [
            Bye(1, e) for e in elimination.bye_holders(self.slots(state)).values()
        ]

    def trees(self, state: State) -> list[Tree]:
        trees = elimination.knockout_trees(state, Phrase("Knockout stage"))
        if state.record.options.lower_bracket:
            root = elimination.last_key(state, Section.LOWER)
            trees.append(Tree(root, Phrase("Lower bracket"), Phrase("Lower bracket winner")))
        return trees

    def has_champion(self, state: State) -> bool:
        return elimination.has_champion(state)

    def cost(self, state: State) -> Cost:
        record, groups = state.record, super().cost(state)
        through = _going_through(record)
        lower = len(record.entrants) - through if record.options.lower_bracket else 0
        plays_on = bool(lower) or through == len(record.entrants)
        return Cost(
            groups.matches,
            groups.rounds + round_count(max(through, lower)),
            groups.fewest + plays_on,
        )

    def shape(self, state: State) -> list[Phrase]:
        return [
            Counted("{count} group", "{count} groups", len(state.record.groups)),
            Phrase("{count} go through", count=_going_through(state.record)),
        ]


def _going_through(record: Record) -> int:
    return record.options.qualifiers * len(record.groups) + record.options.best_of_next_place


def _in(state: State, *sections: Section) -> list[Match]:
    return [match for match in state.matches.values() if match.round.section in sections]
