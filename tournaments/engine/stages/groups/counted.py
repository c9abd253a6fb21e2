"""The score that a group's table counts for a match in which someone retired."""

from dataclasses import replace

from tournaments.engine.core.graph import Section
from tournaments.engine.core.match_length import as_counted
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Result
from tournaments.engine.core.stage import Stage
from tournaments.engine.stages.groups.awards import awarded, awarded_rubbers
from tournaments.engine.standings.rule_sets import rules_of


def counted_retirement(stage: Stage, match: Match) -> Result | None:
    """As if it had been played out. None where no score counts, as in a bracket or at chess."""
    result = match.result
    if not (result and result.retired and match.round.section == Section.GROUP):
        return None
    record = stage.record
    rules, voided = rules_of(record.options), stage.groups[match.round.group].voided
    if rules.unfinished == "void" or any(side in voided for side in result.sides):
        return None
    if match.rubbers:
        return replace(result, score=awarded_rubbers(result, rules)[0], sets=(), retired=None)
    if rules.has_colours:
        return None
    if match.rubber:
        rules = replace(rules, forfeit_score=None)
    counted = awarded(as_counted(record.options, result), rules)
    # A fixed forfeit score has no sets that would add up to it.
    return replace(counted, sets=() if rules.forfeit_score else counted.sets, retired=None)
