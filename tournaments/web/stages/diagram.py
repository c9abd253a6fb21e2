"""A small picture of the stages: who goes where, and how much is played."""

from collections import defaultdict
from collections.abc import Sequence

from tournaments.engine.core import match_length
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.settings.stages import LIST, Feed, StageSettings
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.web.frame.page import Context


def diagram(state: State) -> Context | None:
    """Stages that can be played side by side share a column."""
    if state.stages[0].outline.title is None:
        return None
    titles = [stage.outline.title for stage in state.stages]
    depths = {LIST: 0}
    columns: dict[int, list[Context]] = defaultdict(list)
    for stage in state.stages:
        depths[stage.number] = 1 + max(depths[feed.stage] for feed in stage.outline.settings.feeds)
        columns[depths[stage.number]].append(_card(stage, titles))
    cost = state.cost()
    fewest = Phrase("at least {count} each", count=cost.fewest)
    return {"columns": list(columns.values()), "cost": Joined([cost.counts()[0], fewest])}


def _card(stage: Stage, titles: Sequence[Phrase | None]) -> Context:
    options, format = stage.record.options, stage.outline.format
    facts: list[Phrase | None] = [Counted("{count} entrant", "{count} entrants", stage.size)]
    if len(stage.sizes) > 1:
        facts.append(Counted("{count} group", "{count} groups", len(stage.sizes)))
    cost = stage.cost()
    facts += cost.counts() if isinstance(stage, PairedRounds) else cost.counts()[:1]
    facts.append(match_length.in_words(options, options.best_of))
    if options.carry_over:
        facts.append(Phrase("results carried over"))
    if options.losers_side:
        facts.append(Phrase("{count} start on the losers’ side", count=options.losers_side))
    return {
        "number": stage.number,
        "title": stage.outline.title,
        "picture": format.picture,
        "sentence": sentence(stage.outline.settings, stage.number, titles),
        "facts": Joined(filter(None, facts), " · "),
    }


def sentence(stage: StageSettings, number: int, titles: Sequence[Phrase | None]) -> Phrase:
    """Such as "The top 8 play a knockout". `titles` are those of the stages before it."""
    format = STAGE_FORMATS[stage.format]
    what = format.in_a_sentence or format.title
    if stage.feeds == (Feed(LIST),):
        return Phrase("Everyone plays {format}", format=what)
    if len(stage.feeds) == 1 and number == 2 and stage.feeds[0].stage == 1:
        return Phrase("{who} play {format}", who=_ranks(stage.feeds[0]), format=what)
    sources = [Phrase("the list"), *titles]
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
