"""What the organiser should know of a report: what it lacks, and what differs from the pages."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tournaments.engine.core import fide_details
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.settings import details as heading
from tournaments.engine.settings.details import Details
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.engine.standings.columns import written
from tournaments.files.trf.heading import CODES
from tournaments.files.trf.kept import kept_text
from tournaments.files.trf.player_line import NAME_WIDTH
from tournaments.files.trf.system import other_system, places_as_imported
from tournaments.files.trf.teams import review as of_teams
from tournaments.files.trf.teams.squads import players_of

_AS_FIDE_WRITES_IT = re.compile(r"[^,]+, ?[^,]+|\S+")


def missing(state: State, details: Details) -> list[Phrase]:
    """What a rating officer would ask for. Both arguments come from `for_the_report`."""
    players = players_of(state)
    return [
        *_of_the_tournament(state, details),
        *_of_the_players(players),
        *_born_too_late(players, details),
        *_of_the_games(state),
        *of_teams.missing(state),
    ]


def _of_the_tournament(state: State, details: Details) -> Iterator[Phrase]:
    blank = [] if state.record.settings.name else [Phrase("Title")]
    for code, name in CODES.items():
        value = getattr(details, name)
        if all(value) if name == "round_dates" else value:
            continue
        if unread := kept_text(state.record, code):
            yield Phrase(
                "{detail}: the file’s “{text}” could not be read, and is written as it was.",
                detail=heading.LABELS[name],
                text=" ".join(unread.split())[:30],
            )
        else:
            blank.append(heading.LABELS[name])
    if blank:
        yield Phrase("Not filled in: {details}", details=Joined(blank))
    if details.federation and not re.fullmatch("[A-Z]{3}", details.federation):
        yield Phrase(
            "“{text}” is not a federation’s three letters, such as KOR.", text=details.federation
        )
    days = [day for day in (details.starts_on, *details.round_dates, details.ends_on) if day]
    if days != sorted(days):
        yield Phrase("The rounds’ dates are out of order, or outside the tournament’s days.")


def _of_the_players(players: Record) -> Iterator[Phrase]:
    for name, label in fide_details.LABELS.items():
        values = {
            id: getattr(entrant.fide_details, name) for id, entrant in players.entrants.items()
        }
        read = {id: _read(name, text) for id, text in values.items()}
        if name != "title" and (lacking := [id for id in players.shown if read[id] == ""]):
            yield Counted(
                "{detail} is missing for {count} player: {names}",
                "{detail} is missing for {count} players: {names}",
                len(lacking),
                detail=label,
                names=players.names(lacking),
            )
        if unread := [id for id in players.shown if read[id] is None]:
            names = players.names(unread)
            yield Phrase("{detail} cannot be read for: {names}", detail=label, names=names)
        if name == "fide_id":
            counts = Counter(filter(None, read.values()))
            if sharing := [id for id in players.shown if counts[read[id] or ""] > 1]:
                yield Phrase("These share a FIDE id: {names}", names=players.names(sharing))
    if unlike := _who(
        players, lambda e: not (e.name.isascii() and _AS_FIDE_WRITES_IT.fullmatch(e.name))
    ):
        yield Phrase(
            "FIDE lists names as “Surname, Given name” in plain Latin letters. These are not: "
            "{names}",
            names=players.names(unlike),
        )


def _born_too_late(players: Record, details: Details) -> Iterator[Phrase]:
    if not details.starts_on:
        return
    first_day = f"{details.starts_on:%Y/%m/%d}"
    if unborn := _who(players, lambda e: (_read("born", e.fide_details.born) or "") >= first_day):
        names = players.names(unborn)
        yield Phrase("These birth dates are not before the tournament: {names}", names=names)


def _read(name: str, text: str) -> str | None:
    try:
        return fide_details.spelled(name, text)
    except Refused:
        return None


def _of_the_games(state: State) -> Iterator[Phrase]:
    if unplayed := sum(not match.is_over for match in state.on_courts.values()):
        yield Counted("{count} game has no result.", "{count} games have no result.", unplayed)
    paired = state.stage(PairedRounds)
    if paired and len(paired.published) < paired.round_count:
        yield Phrase(
            "Only {played} of {rounds} rounds are paired.",
            played=len(paired.published),
            rounds=paired.round_count,
        )


def not_carried(state: State) -> Iterator[Phrase]:
    """Where the file says less than the tournament, or something else."""
    record = players_of(state)
    yield from of_teams.not_carried(state)
    if long := _who(record, lambda entrant: len(entrant.name) > NAME_WIDTH):
        yield Phrase(
            "Names are cut to {limit} characters: {names}",
            limit=NAME_WIDTH,
            names=record.names(long),
        )
    if odd := _who(record, lambda e: bool(e.rating and (e.rating % 1 or e.rating >= 10_000))):
        yield Phrase(
            "Ratings are rounded, and left out above 9999: {names}", names=record.names(odd)
        )
    if places_as_imported(state):
        yield Phrase(
            "The places are written as the imported file had them, not as they stand here."
        )
    elif state.open_ties() and state.record.options.rubbers:
        yield Phrase("Teams that are level get different places, in their starting order.")
    elif state.open_ties():
        yield Phrase("Players who are level get different places, in their starting order.")
    yield Phrase(
        "The format has no place for clubs, labels, withdrawals, voided results or settled ties. "
        "They are written as comments, which only Daejin reads."
    )
    yield Phrase("The timetable, the venue, the logo and the history are only in the backup.")


def about_the_import(state: State) -> list[Phrase]:
    """What was guessed when the file was opened, and where Daejin goes on otherwise than it did."""
    extras, said = trf_extras_of(state.record), []
    if extras.guessed_rounds and extras.guessed_rounds == state.record.options.rounds:
        said.append(
            Phrase(
                "The imported file does not say how many rounds there are, so {count} were "
                "assumed. You can change that under Manage.",
                count=extras.guessed_rounds,
            )
        )
    if state.record.options.rubbers:
        said += of_teams.about_the_import(state)
    elif (system := other_system(state)) and not state.is_finished:
        said.append(
            Phrase(
                "The imported file was paired by {system}. Daejin pairs by FIDE’s Dutch system, "
                "so after a round paired here its report will say CUSTOM_SWISS.",
                system=system[:40],
            )
        )
    if extras.unknown_tiebreaks:
        said.append(
            Phrase(
                "The imported file also names tie-breaks that Daejin does not have, so its order "
                "may differ: {codes}",
                codes=", ".join(extras.unknown_tiebreaks),
            )
        )
    elif places_as_imported(state):
        said.append(
            Phrase("The imported file names no tie-breaks, and orders level players otherwise.")
        )
    return said


def awarded_points(state: State) -> Phrase | None:
    awarded = trf_extras_of(state.record).awarded
    listed = [
        f"{entrant.name} {written('difference', awarded[id])}"
        for id, entrant in state.shown.items()
        if id in awarded
    ]
    if not listed:
        return None
    return Phrase(
        "The points include those that the arbiter gave or took, which pairing ignores: {points}",
        points=Joined.few(listed, 20),
    )


def _who(players: Record, test: Callable[[Entrant], bool]) -> Sequence[int]:
    return [entrant.id for entrant in players.by_seed() if test(entrant)]
