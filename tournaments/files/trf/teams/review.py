"""What the organiser should know of a team report, besides what holds for any."""

from collections.abc import Iterator

from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.files.trf.kept import kept_text
from tournaments.files.trf.system import other_system
from tournaments.files.trf.teams.lines import NAME_WIDTH


def missing(state: State) -> Iterator[Phrase]:
    matches = [match for match in state.in_number_order if match.rubbers]
    nameless = {team for match in matches for rubber in match.rubbers for team in _nameless(rubber)}
    if nameless:
        yield Phrase(
            "These teams have games with nobody in the line-up, so the file names stand-ins: "
            "{names}",
            names=state.record.names(id for id in state.shown if id in nameless),
        )
    if unplayed := [match for match in matches if _lacks_boards(match)]:
        yield Phrase(
            "These matches have a result, but not all their boards do. The file gives them "
            "unrated games between stand-ins: {matches}",
            matches=Joined.few([match.reference for match in unplayed], 10),
        )


def _nameless(rubber: Match) -> list[int]:
    if not (rubber.result and rubber.rubber):
        return []
    seats = zip(rubber.result.sides, rubber.rubber.named, strict=True)
    return [team for team, names in seats if not names and team not in rubber.result.absent]


def _lacks_boards(match: Match) -> bool:
    has_its_own = match.stored is not None and not match.stored.absent
    return has_its_own and not all(rubber.result for rubber in match.rubbers)


def not_carried(state: State) -> Iterator[Phrase]:
    long = [id for id, team in state.entrants.items() if len(team.name) > NAME_WIDTH]
    if long and state.record.options.rubbers:
        names = state.record.names(long)
        yield Phrase("Names are cut to {limit} characters: {names}", limit=NAME_WIDTH, names=names)


def about_the_import(state: State) -> Iterator[Phrase]:
    record, extras = state.record, trf_extras_of(state.record)
    if extras.guessed_bye == record.options.bye_counts_as:
        yield Phrase(
            "The imported file does not say what the odd team’s bye scores, so that was assumed. "
            "You can change it under Manage."
        )
    if differing := [id for id in state.shown if id in extras.other_totals]:
        yield Phrase(
            "The imported file gave these teams other match points or board points than their "
            "results do here: {names}",
            names=record.names(differing),
        )
    system = other_system(state)
    if "_GP" in system.upper().replace("_MP_GP", "") or kept_text(record, "212").startswith("GP"):
        yield Phrase("The imported file puts board points first. Daejin ranks by match points.")
    if state.is_finished:
        return
    if system:
        yield Phrase(
            "The imported file was paired by {system}. Daejin pairs by FIDE’s team system, so "
            "after a round paired here its report will say CUSTOM_TEAM_SWISS_MP.",
            system=system[:40],
        )
    if extras.other_colours:
        yield Phrase(
            "Colours alternate down the boards here. The imported games that had other colours "
            "keep them in the report."
        )
