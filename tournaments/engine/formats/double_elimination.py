"""Double elimination: out after two losses."""

from collections.abc import Iterable, Sequence

from tournaments.engine.core.format import Tiers
from tournaments.engine.core.graph import Node, Source
from tournaments.engine.core.groups import Seats, in_group
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.draw import placement
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of, with_kept_keys
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, PLACING, TEAMS, Options
from tournaments.engine.stages.knockout.double import double_elimination_nodes, drop_order_for
from tournaments.engine.stages.knockout.pieces import Bracket, DropOrder


class DoubleElimination(SeededBracket):
    key = "double_elimination"
    title = Phrase("Double elimination")
    description = Phrase("A second chance: nobody is out until they lose twice.")
    picture = "M1 2h13v6H1M14 5h22v13H25M1 15h11v7H1M12 18h13v-5h-7M36 11h4m2 0h5M6 10v3"
    options = (*PLACING, "reset", *KNOCKOUT_MATCH, *TEAMS)
    stage_options = ("groups", "losers_side")
    in_a_sentence = Phrase("double elimination")
    piece_keys = {Bracket.KEY, DropOrder.KEY}

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        record = super().draw(record, lines)
        return record.with_piece(DropOrder.KEY, drop_order_for(len(bracket_of(record).slots)))

    def nodes(
        self, record: Record, outline: Outline, group: str | None, slots: Sequence[Source]
    ) -> Iterable[Node]:
        options, drops = record.options, record.drawn(in_group(DropOrder.KEY, group), DropOrder)
        is_split = options.losers_side > 0
        nodes = double_elimination_nodes(slots, drops, reset=options.reset, is_split=is_split)
        return with_kept_keys(nodes, record)

    def fewest(self, options: Options) -> int | None:
        return None if options.losers_side else 2

    def needs_seats(self, options: Options) -> bool:
        return super().needs_seats(options) or options.losers_side > 0

    def lay_out(self, tiers: Tiers, options: Options) -> Seats:
        """With a losers' side, byes fill up the winners' side and take the seeds between."""
        if not options.losers_side:
            return super().lay_out(tiers, options)
        unbeaten = sum(map(len, tiers)) - options.losers_side
        upper, lower, room = [], [], unbeaten
        for tier in tiers:
            upper.append(tier[:room])
            lower.append(tier[room:])
            room = max(0, room - len(tier))
        byes = (None,) * (slot_count(unbeaten) - unbeaten)
        return Seats(placement.place(tuple(filter(None, (*upper, byes, *lower))), False))

    def draw_by_lot(self, entrants: Sequence[Entrant], options: Options) -> Seats:
        if not options.losers_side:
            return super().draw_by_lot(entrants, options)
        seeded = [entrant.id for entrant in entrants[: options.fixed_seeds]]
        drawn = Lots(options.draw_code).shuffled(e.id for e in entrants[len(seeded) :])
        return self.lay_out([(id,) for id in (*seeded, *drawn)], options)

    @about("losers_side")
    def check_seats(self, record: Record, sizes: Sequence[int]) -> None:
        beaten = record.options.losers_side
        for size in sizes if beaten else ():
            if size - beaten < 2 or beaten > slot_count(size - beaten):
                raise Refused(
                    "Of {size}, {count} cannot start on the losers’ side. Choose up to {most}.",
                    size=size,
                    count=beaten,
                    most=size // 2 if size > 2 else 0,
                )

    def draw_for_seats(self, record: Record, outline: Outline) -> Record:
        for name, slots in outline.slots.items():
            drops = drop_order_for(len(slots))
            if record.options.losers_side:
                # Group-mates start in opposite halves, so the first to drop stay in their own.
                drops = DropOrder((0, *drops.masks[1:]))
            record = record.with_piece(in_group(DropOrder.KEY, name), drops)
        return record

    def fits_its_seats(self, record: Record, outline: Outline) -> bool:
        orders = [record.piece(in_group(DropOrder.KEY, name), DropOrder) for name in outline.slots]
        return len(record.draw) == len(orders) and all(
            drops and drops.fits(len(slots))
            for drops, slots in zip(orders, outline.slots.values(), strict=True)
        )

    def is_sound(self, record: Record) -> bool:
        drops = record.piece(DropOrder.KEY, DropOrder)
        if drops is None or not super().is_sound(record):
            return False
        return drops.fits(len(bracket_of(record).slots))
