"""The usual chains, for one tap. A division stores the stages that they give for its list."""

from abc import ABC, abstractmethod
from dataclasses import replace
from math import ceil

from tournaments.engine import limits
from tournaments.engine.core.record import Record
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.formats.chains.chain import Chain
from tournaments.engine.formats.chains.checks import check_size
from tournaments.engine.formats.chains.drawing import Stages
from tournaments.engine.formats.chains.groups_knockout import GroupsKnockout
from tournaments.engine.formats.chains.stage_lists import stage_of
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import (
    KNOCKOUT_MATCH,
    LEAGUE,
    MATCH,
    PLACING,
    TEAMS,
    Options,
)
from tournaments.engine.settings.stages import LIST, Feed, StageSettings
from tournaments.engine.stages.swiss.stopping import forecast
from tournaments.engine.standings.tiebreaks import TIEBREAK_TITLES


class ChainPreset(Chain, ABC):
    @abstractmethod
    def proposed(self, options: Options, entrants: int) -> list[StageSettings]: ...

    def stage_list(self, record: Record) -> Stages:
        return self.proposed(record.options, len(record.entrants))

    def is_sound(self, record: Record) -> bool:
        return False


def _taking(stage: StageSettings, *feeds: Feed, name: str = "") -> StageSettings:
    return replace(stage, feeds=feeds, name=name)


def _groups_of(size: int, entrants: int, options: Options) -> int:
    """At least two, of about this size."""
    return options.groups or max(2, round(entrants / size))


def _require(entrants: int, least: int) -> None:
    if entrants < least:
        raise Refused("This needs at least {count} entrants.", count=least)


class SwissAndCut(ChainPreset):
    key = "swiss_top_cut"
    title = Phrase("Swiss, then a top cut")
    description = Phrase("Everyone plays every round, and the best play a knockout.")
    picture = "M1 12h5l4-4h4l4-4h6M6 12l4 4h4l4 4h6M14 8l4 4h6M14 16l4-4M29 5.5h10v13H29M39 12h8"
    options = ("top", "third_place", "best_of_from", *Swiss.options)
    tiebreaks, tiebreaks_of = Swiss.tiebreaks, Swiss.key

    def proposed(self, options: Options, entrants: int) -> list[StageSettings]:
        _require(entrants, 4)
        usual = 8 if entrants > 16 else 4 if entrants > 6 else 2
        if options.stop_at:
            usual = max(2, forecast(entrants, limits.ROUNDS, options.stop_at).winners)
        top = options.top or usual
        return [stage_of("swiss", options), _taking(stage_of("knockout", options), Feed(1, 1, top))]


class PoolsAndTopEight(ChainPreset):
    key = "pools_top_eight"
    title = Phrase("Double-elimination pools, then a top eight")
    description = Phrase("Two go on from each pool: one unbeaten, and one on the losers’ side.")
    picture = (
        "M1 2h7v4H1M8 4h8M1 10h15M1 14h7v4H1M8 16h8M1 22h15M22 4h9v5h-9M31 6.5h9V18H22M40 12h7"
    )
    options = (*PLACING, "reset", *KNOCKOUT_MATCH, *TEAMS)

    def proposed(self, options: Options, entrants: int) -> list[StageSettings]:
        _require(entrants, 12)
        finals = stage_of("double_elimination", options, losers_side=4)
        pools = stage_of("double_elimination", options, groups=4, best_of_from=None)
        return [pools, _taking(finals, Feed(1, 1, 8), name="Top 8")]


class FoursAndKnockout(ChainPreset):
    key = "fours_knockout"
    title = Phrase("Double-elimination groups of four, then a knockout")
    description = Phrase("Win two and you go on. Lose two and you are out.")
    picture = "M1 2h7v4H1M8 4h8M1 10h15M1 14h7v4H1M8 16h8M1 22h15M22 5.5h13v13H22M35 12h12"
    options = (*PLACING, "third_place", *KNOCKOUT_MATCH, *TEAMS)

    def proposed(self, options: Options, entrants: int) -> list[StageSettings]:
        _require(entrants, 6)
        count = ceil(entrants / 4)
        groups = stage_of("double_elimination", options, groups=count, best_of_from=None)
        return [groups, _taking(stage_of("knockout", options), Feed(1, 1, 2 * count))]


class GroupsAndTiers(ChainPreset):
    key = "groups_tiers"
    title = Phrase("Groups, then gold, silver and bronze")
    description = Phrase("After the groups, everyone plays on against those of their own level.")
    picture = "M1 1h14v9H1zM1 14h14v9H1zM22 1h12v4H22M34 3h9M22 10h12v4H22m12-2h9M22 19h12v4H22"
    options = ("groups", *PLACING, *LEAGUE, *KNOCKOUT_MATCH, *TEAMS)
    tiebreaks, tiebreaks_of = TIEBREAK_TITLES, GroupsKnockout.key

    def proposed(self, options: Options, entrants: int) -> list[StageSettings]:
        _require(entrants, 6)
        size = (entrants + 1) // 3
        tier = stage_of("knockout", options, consolation="all_places")
        return [
            stage_of("round_robin", options, groups=_groups_of(4, entrants, options)),
            _taking(tier, Feed(1, 1, size), name="Gold"),
            _taking(tier, Feed(1, size + 1, 2 * size), name="Silver"),
            _taking(tier, Feed(1, 2 * size + 1), name="Bronze"),
        ]


class TwoGroupStages(ChainPreset):
    key = "two_group_stages"
    title = Phrase("Two group stages")
    description = Phrase("The best of each group form a final group, and keep their results.")
    picture = "M1 1h14v9H1zM1 14h14v9H1zM8 1v9M8 14v9M18 12h6M27 3h20v18H27zM37 3v18M27 12h20"
    options = ("groups", "top", *PLACING, *LEAGUE, *MATCH, *TEAMS)
    tiebreaks, tiebreaks_of = TIEBREAK_TITLES, GroupsKnockout.key

    def proposed(self, options: Options, entrants: int) -> list[StageSettings]:
        _require(entrants, 6)
        count = _groups_of(6, entrants, options)
        check_size(stage_of("round_robin", options, groups=count), entrants)
        # The upper half of each group, as far as that makes a final group of about eight.
        top = options.top or count * max(1, min((entrants // count + 1) // 2, 8 // count))
        return [
            stage_of("round_robin", options, groups=count),
            _taking(stage_of("round_robin", options, carry_over=True), Feed(1, 1, top)),
        ]


class QualifyingAndMainDraw(ChainPreset):
    key = "qualifying_main_draw"
    title = Phrase("Qualifying, then a main draw")
    description = Phrase(
        "The top of the list goes straight in, and the rest play for the last places."
    )
    picture = "M1 14h7v7H1M8 17.5h9M20 2h10v7H20M20 14h10v7H20M30 5.5h9v12h-9M39 12h8"
    options = (*PLACING, "third_place", *KNOCKOUT_MATCH, *TEAMS)

    def proposed(self, options: Options, entrants: int) -> list[StageSettings]:
        """A quarter of the main draw qualifies."""
        _require(entrants, 6)
        draw = slot_count(entrants) // 2
        places = min(max(1, draw // 4), entrants - draw)
        places = 1 << (places.bit_length() - 1)
        direct = draw - places
        qualifying = stage_of("knockout", options, third_place=False, best_of_from=None)
        return [
            _taking(qualifying, Feed(LIST, direct + 1)),
            _taking(stage_of("knockout", options), Feed(LIST, 1, direct), Feed(1, 1, places)),
        ]


CHAIN_PRESETS: list[ChainPreset] = [
    SwissAndCut(),
    GroupsAndTiers(),
    TwoGroupStages(),
    QualifyingAndMainDraw(),
    PoolsAndTopEight(),
    FoursAndKnockout(),
]
