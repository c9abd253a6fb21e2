"""A tournament as a report: for rating officers, and as the pairing engine's input."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.formats import state_of
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.details import Details, with_blanks_from
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.cards import (
    BYE_MARKS,
    CHESS_POINTS,
    Card,
    Entry,
    Mark,
    cards,
    points_of,
    score,
)
from tournaments.engine.stages.swiss.pieces import arrangements_of
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.files.trf import kept
from tournaments.files.trf.comments import comments_for
from tournaments.files.trf.heading import as_reported, heading_lines, unpacked
from tournaments.files.trf.system import places_as_imported, system_lines

NAME_WIDTH = 33

_UNRATED = str.maketrans("1=0", "WDL")


def is_chess(state: State) -> bool:
    """Whether FIDE's report file can hold it."""
    (stage, *later_stages) = state.stages
    if isinstance(stage, Groups):
        is_all_play_all = not (stage.outline.title or stage.club_scores() or stage.rules.rubbers)
        return stage.rules.has_colours and is_all_play_all
    return isinstance(stage, PairedRounds) and not later_stages


def require_chess(state: State) -> None:
    if not is_chess(state):
        raise Refused("Only a Swiss, or a round robin under chess rules, can be written as TRF.")


def for_the_report(state: State, events: Details | None = None) -> tuple[State, Details]:
    """The tournament and its details as the report gives them. `events` fills their blanks."""
    require_chess(state)
    if (record := unpacked(state.record)) != state.record:
        state = state_of(record)
    return state, as_reported(state, with_blanks_from(record.settings.details, events or Details()))


def write_trf(state: State, *, with_private: bool, events: Details | None = None) -> str:
    """FIDE ids and birth dates are private: they are written only for the organiser."""
    state, details = for_the_report(state, events)
    others = _other_lines(state, details)
    if not with_private:
        others = list(filter(None, map(kept.for_the_public, others)))
    record, extras = state.record, trf_extras_of(state.record)
    lines = [f"012 {record.settings.name}", f"062 {len(record.entrants)}", *_rules(state)]
    lines += [f"{code} {text}" for code, text in others]
    played = cards(state)
    if state.stage(PairedRounds):
        played = _with_byes_ahead(record, played, record.options.rounds or 0)
    # A report's ranks are all different, so level players take them in turn.
    places = {row.entrant: place for place, row in enumerate(state.standings, 1)}
    places |= places_as_imported(state)
    players = []
    for entrant in record.by_seed():
        if not with_private:
            entrant = replace(entrant, fide_details=entrant.fide_details.public)
        card, awarded = played[entrant.id], extras.awarded.get(entrant.id, 0)
        players.append(_player(state, entrant, card, places[entrant.id], awarded))
    above = sorted((line for line in lines if _is_a_header(line)), key=lambda line: line[:3])
    below = [line for line in lines if not _is_a_header(line)]
    whole = (*above, *players, *below, *comments_for(state))
    return "".join(" ".join(line.splitlines()).rstrip() + "\r\n" for line in whole)


def _is_a_header(line: str) -> bool:
    return line[:3].isdigit() and line[:3] < "299"


def _other_lines(state: State, details: Details) -> list[kept.Line]:
    """Those that Daejin writes take the place of kept lines with the same code."""
    record = state.record
    own = [*heading_lines(details), *system_lines(state)]
    if not kept.kept_text(record, "072"):
        own.append(("072", str(sum(1 for e in record.entrants.values() if _rating(e)))))
    replaced = {"192", "202", "212", *(code for code, _ in own)}
    return own + [line for line in kept.lines_to_write(record) if line[0] not in replaced]


def position(state: State) -> str:
    """All that pairing the next round needs, and no names."""
    record = state.record
    played = _with_byes_ahead(record, cards(state), rounds.next_number(record))
    players = (
        _player(state, Entrant("x", rating=e.rating, id=e.id, seed=e.seed), played[e.id], e.seed)
        for e in record.by_seed()
    )
    # The date selects the 2026 edition of the rules.
    headers = ["012 x", "042 2026/03/01", "192 FIDE_DUTCH", *_rules(state)]
    return "\n".join([*headers, *players]) + "\n"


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


def _rules(state: State) -> Iterator[str]:
    record, last = state.record, state.cost().rounds
    yield f"142 {last}"
    yield from _points(state)
    if not state.stage(PairedRounds):
        return
    seed = {id: entrant.seed for id, entrant in record.entrants.items()}
    yield f"152 {record.options.first_colour[0].upper()}"
    for step in rounds.accelerations(record):
        ranks = f"{seed[step.first_entrant]:4} {seed[step.last_entrant]:4}"
        yield f"250      {step.points:4.1f} {step.first_round:3} {step.last_round:3} {ranks}"
    for rule in rounds.prohibitions(record):
        ranks = " ".join(f"{seed[entrant]:4}" for entrant in rule.entrants)
        yield f"260 {rule.first_round:3} {min(rule.last_round, last):3} {ranks}"


def _rating(entrant: Entrant) -> int | None:
    """The file has four digits for it, and no decimals."""
    whole = round(entrant.rating or 0)
    return whole if 0 < whole < 10_000 else None


def _player(state: State, entrant: Entrant, card: Card, place: int, awarded: float = 0) -> str:
    def cell(number: int, entry: Entry) -> str:
        if entry.opponent is None:
            return " " * 8 if entry.mark is Mark.PENDING else f"0000 - {entry.mark}"
        is_unrated = (number, entrant.id) in trf_extras_of(state.record).unrated
        mark = entry.mark.translate(_UNRATED) if is_unrated else entry.mark
        return f"{state.entrants[entry.opponent].seed:4} {entry.colour} {mark}"

    p, rating = entrant.fide_details, _rating(entrant) or ""
    name = entrant.name[:NAME_WIDTH].ljust(NAME_WIDTH)
    points = score(card, points_of(state)) + awarded
    return (
        f"001 {entrant.seed:4} {p.sex:1.1}{p.title:>3.3} {name} {rating:>4} "
        f"{p.federation:3.3} {p.fide_id:>11.11} {p.born:10.10} {f'{points:4.1f}':4.4} {place:4}"
    ) + "".join(f"  {cell(number, entry)}" for number, entry in enumerate(card, 1))
