"""Why a round has no legal pairing, and what the organiser can do about it."""

from dataclasses import replace

from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.sports import DUTCH
from tournaments.engine.stages.swiss.by_record import as_fide_has_it, field_of
from tournaments.engine.stages.swiss.cards import cards
from tournaments.engine.stages.swiss.matching import Field, best_matching
from tournaments.engine.stages.swiss.rounds import next_number


def impasse(state: State) -> Conflict:
    number = next_number(state.record)
    remedy = Phrase("Pair it by hand.")
    if number > 1:
        remedy = Phrase(
            "Pair it by hand, or end the Swiss here by setting the rounds to {last} under Manage.",
            last=number - 1,
        )
    return Conflict(
        "No pairing of round {round} keeps all the rules. {cause} {remedy}",
        round=number,
        cause=_cause(state),
        remedy=remedy,
    )


def _cause(state: State) -> Phrase:
    played = cards(state)
    field = field_of(state, played)
    if state.record.options.system == DUTCH:
        nobody_apart = replace(field, apart={player: set() for player in field.players})
        field = as_fide_has_it(field, played)
        if _is_legal(field):
            return Phrase("Someone would have the same colour too often.")
        if _is_legal(as_fide_has_it(nobody_apart, played)):
            return Phrase("Two who are to be kept apart would have to meet.")
    if _is_legal(replace(field, had_a_bye=set())):
        return Phrase("Someone would get a second bye.")
    everyone = set(field.players)
    if stuck := [player for player in field.players if everyone - {player} <= field.barred[player]]:
        return Phrase("No new opponent is left for: {names}.", names=state.record.names(stuck))
    return Phrase("However it is paired, two who have met would meet again.")


def _is_legal(field: Field) -> bool:
    return not best_matching(field).left_over
