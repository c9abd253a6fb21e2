"""What a player's own page offers: the reports that are open, and the next match to report."""

from collections.abc import Mapping

from tournaments.engine import wording
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.reporting import reports
from tournaments.web.frame.page import Context


def to_report(state: State, entrant: int, whens: Mapping[str, Phrase]) -> Context:
    """`whens` are in order of time, which need not be that of the numbers."""
    by_key = {match.key: match for match in state.matches_of(entrant)}
    in_order = [by_key[key] for key in dict.fromkeys([*whens, *by_key]) if key in by_key]
    own = [each for match in in_order for each in _taking_reports(state, match)]
    unreported = [m for m in own if m.status is Status.READY and not reports.open_reports(state, m)]
    reported = [
        match
        for match in own
        if reports.open_reports(state, match)
        and (match.status is Status.READY or reports.is_disputed(state, match))
    ]
    counted = [m for m in own if m not in reported and reports.disputable(state, m, entrant)]
    return {
        "reported": [_reported(state, match, entrant) for match in (*reported, *counted[-1:])],
        "next": _named(state, unreported[0]) if unreported else None,
        "others": [_named(state, match) for match in (*unreported[1:], *counted[:-1])],
    }


def _taking_reports(state: State, match: Match) -> list[Match]:
    """A team match is reported rubber by rubber, unless the other side has reported all of it."""
    return [match] if reports.open_reports(state, match) else list(match.on_courts)


def _named(state: State, match: Match) -> Context:
    return {
        "key": match.key,
        "title": Joined([wording.called(match), wording.meeting(state, match)], " · "),
        "rubber": wording.rubber_title(match.rubber) if match.rubber else None,
    }


def _reported(state: State, match: Match, entrant: int) -> Context:
    own = reports.of_the_side(state, match, entrant)
    report = own or reports.open_reports(state, match)[0]
    result, button = wording.result_in_words(state, report.result), Phrase("Change")
    if reports.is_disputed(state, match):
        status, button = (
            Phrase("The two reports differ, so the organiser will decide."),
            Phrase("See both"),
        )
    elif own:
        status = Phrase("It counts once your opponent agrees.")
    else:
        status = Phrase("Reported by {name}. Is it right?", name=state.shown[report.by].name)
        button = Phrase("Answer")
    return _named(state, match) | {
        "result": result,
        "status": status,
        "button": button,
        "is_asked": own is None,
    }
