"""A small picture of the stages: who goes where, and how much is played."""

from collections.abc import Sequence

from tournaments.engine.core import match_length
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.formats import stage_list
from tournaments.engine.formats.chains.titles import side_by_side, titles_of
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.settings.options import round_name
from tournaments.engine.settings.stages import LIST, Feed, StageSettings
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.web.frame.page import Context


def diagram(state: State) -> Context | None:
    if state.stages[0].outline.title is None:
        return None
    listed = stage_list(state.record)
    columns = [[_card(state.stages[n - 1], listed) for n in own] for own in side_by_side(listed)]
    cost = state.cost()
    fewest = Counted(
        "Everyone plays at least {count} match.",
        "Everyone plays at least {count} matches.",
        cost.fewest,
    )
    return {"columns": columns, "fewest": fewest}


def _card(stage: Stage, listed: Sequence[StageSettings]) -> Context:
    options, format = stage.record.options, stage.outline.format
    facts: list[Phrase | None] = [Counted("{count} entrant", "{count} entrants", stage.size)]
    if len(stage.sizes) > 1:
        facts.append(Counted("{count} group", "{count} groups", len(stage.sizes)))
    cost = stage.cost()
    facts += cost.counts() if isinstance(stage, PairedRounds) else cost.counts()[:1]
    facts.append(match_length.in_words(options, options.best_of))
    if options.best_of_from:
        round, length = options.best_of_from
        facts.append(Joined([round_name(round), match_length.best_of_in_words(length)], ": "))
    if options.carry_over:
        facts.append(Phrase("results carried over"))
    if options.losers_side:
        facts.append(Phrase("{count} start on the losers’ side", count=options.losers_side))
    return {
        "number": stage.number,
        "title": stage.outline.title,
        "picture": format.picture,
        "sentence": sentence(stage.number, listed),
        "facts": list(filter(None, facts)),
    }


def sentence(number: int, stages: Sequence[StageSettings]) -> Phrase:
    """Such as "The top 8 play a knockout"."""
    stage = stages[number - 1]
    format = STAGE_FORMATS[stage.format]
    what = format.in_a_sentence or format.title
    if stage.feeds == (Feed(LIST),):
        return Phrase("Everyone plays {format}", format=what)
    all_follow_the_first = all(feed.stage == 1 for each in stages[1:] for feed in each.feeds)
    follows_on = [feed.stage for feed in stage.feeds] == [number - 1]
    if number > 1 and (all_follow_the_first or follows_on):
        return Phrase("{who} play {format}", who=_ranks(stage.feeds[0]), format=what)
    sources = [Phrase("the list"), *titles_of(stages)]
    who = [
        Phrase("{who} from {source}", who=_ranks(feed), source=sources[feed.stage])
        for feed in stage.feeds
        if feed.stage < len(sources)
    ]
    return Phrase("{who} play {format}", who=Joined(who, " + "), format=what)


def _ranks(feed: Feed) -> Phrase:
    if feed.last is None:
        return (
            Phrase("All")
            if feed.first == 1
            else Phrase("Ranks {first} and below", first=feed.first)
        )
    if feed.first == 1:
        return Phrase("The top {count}", count=feed.last)
    return Phrase("Ranks {first}–{last}", first=feed.first, last=feed.last)
