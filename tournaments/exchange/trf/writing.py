"""A tournament as a report: for rating officers, and as the pairing engine's input."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tournaments.engine.errors import Refused
from tournaments.engine.league.part import Groups
from tournaments.engine.record import Entrant, Record
from tournaments.engine.state import State
from tournaments.engine.swiss import rounds
from tournaments.engine.swiss.cards import (
    BYE_MARKS,
    CHESS_POINTS,
    Card,
    Entry,
    Mark,
    cards,
    points_of,
    score,
)
from tournaments.engine.swiss.part import PairedRounds
from tournaments.engine.swiss.stages import Particulars, arrangements_of, dossier_of
from tournaments.engine.swiss.tiebreaks import order_of

_UNRATED = str.maketrans("1=0", "WDL")


def is_chess(state: State) -> bool:
    """Whether FIDE's report file can hold it."""
    (part, *later_parts) = state.parts
    if isinstance(part, Groups):
        return part.rules.has_colours and not later_parts
    return isinstance(part, PairedRounds)


def write_trf(state: State, *, with_private: bool) -> str:
    """FIDE ids and birth dates are private: they are written only for the organiser."""
    record, dossier = state.record, dossier_of(state.record)
    if not is_chess(state):
        raise Refused("Only a Swiss, or a round robin under chess rules, can be written as TRF.")
    lines = [f"012 {record.settings.name}", *(f"{code} {text}" for code, text in dossier.headers)]
    lines.append(f"062 {len(record.entrants)}")
    played = cards(state)
    if state.part(PairedRounds):
        order = order_of(record.options)
        lines += [
            "092 Individual: Swiss-System",
            *_swiss_rules(state),
            f"202 {','.join(order).replace('-', '/')}",
        ]
        played = _with_byes_ahead(record, played, record.options.rounds or 0)
    else:
        lines += [
            "092 Individual: Round Robin",
            f"142 {state.cost().rounds}",
            *_points(state),
        ]
    # A report's ranks are all different, so level players take them in turn.
    places = {row.entrant: place for place, row in enumerate(state.standings, 1)}
    for entrant in record.by_seed():
        particulars = dossier.players.get(entrant.id, Particulars())
        if not with_private:
            particulars = replace(particulars, fide_id="", born="")
        lines.append(_player(state, entrant, particulars, played[entrant.id], places[entrant.id]))
    return "".join(" ".join(line.splitlines()).rstrip() + "\r\n" for line in lines)


def position(state: State) -> str:
    """All that pairing the next round needs, and no names."""
    record = state.record
    played = _with_byes_ahead(record, cards(state), rounds.next_number(record))
    players = (
        _player(state, replace(e, name="x"), Particulars(), played[e.id], e.seed)
        for e in record.by_seed()
    )
    # The date selects the 2026 edition of the rules.
    return "\n".join(["012 x", "042 2026/03/01", *_swiss_rules(state), *players]) + "\n"


def _with_byes_ahead(
    record: Record, played: Mapping[int, Card], last_round: int
) -> dict[int, Card]:
    def ahead(entrant: Entrant) -> Iterator[Entry]:
        for number in range(rounds.next_number(record), last_round + 1):
            kind = (
                "zero"
                if entrant.withdrawn
                else arrangements_of(record).requests.get(number, {}).get(entrant.id)
            )
            yield Entry(BYE_MARKS[kind] if kind else Mark.PENDING)

    return {id: [*card, *ahead(record.entrants[id])] for id, card in played.items()}


def _points(state: State) -> Iterator[str]:
    win, tie, loss, bye = points_of(state)
    if (win, tie, loss) != CHESS_POINTS or bye != win:
        worth = {"W": win, "D": tie, "L": loss, "A": 0, "P": bye}
        yield "162  " + "    ".join(f"{letter}{points:4.1f}" for letter, points in worth.items())


def _swiss_rules(state: State) -> Iterator[str]:
    record, last = state.record, state.record.options.rounds or 0
    seed = {id: entrant.seed for id, entrant in record.entrants.items()}
    yield f"142 {last}"
    yield f"152 {record.options.first_colour[0].upper()}"
    yield from _points(state)
    yield "192 FIDE_DUTCH"
    for step in rounds.accelerations(record):
        ranks = f"{seed[step.first_entrant]:4} {seed[step.last_entrant]:4}"
        yield f"250      {step.points:4.1f} {step.first_round:3} {step.last_round:3} {ranks}"
    for rule in rounds.prohibitions(record):
        ranks = " ".join(f"{seed[entrant]:4}" for entrant in rule.entrants)
        yield f"260 {rule.first_round:3} {min(rule.last_round, last):3} {ranks}"


def _player(state: State, entrant: Entrant, p: Particulars, card: Card, place: int) -> str:
    def cell(number: int, entry: Entry) -> str:
        if entry.opponent is None:
            return " " * 8 if entry.mark is Mark.PENDING else f"0000 - {entry.mark}"
        is_unrated = (number, entrant.id) in dossier_of(state.record).unrated
        mark = entry.mark.translate(_UNRATED) if is_unrated else entry.mark
        return f"{state.entrants[entry.opponent].seed:4} {entry.colour} {mark}"

    # The file has four digits for a rating, and no decimals.
    whole_rating = round(entrant.rating or 0)
    rating = whole_rating if 0 < whole_rating < 10_000 else ""
    points = score(card, points_of(state))
    return (
        f"001 {entrant.seed:4} {p.sex:1.1}{p.title:>3.3} {entrant.name:33.33} {rating:>4} "
        f"{p.federation:3.3} {p.fide_id:>11.11} {p.born:10.10} {f'{points:4.1f}':4.4} {place:4}"
    ) + "".join(f"  {cell(number, entry)}" for number, entry in enumerate(card, 1))
