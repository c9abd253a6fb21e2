"""What the stages are called."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tournaments.engine.core.graph import Section
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.stages import LIST, StageSettings

# The presets give these names, which each reader gets in their own language.
_USUAL_NAMES = {
    "Gold": Phrase("Gold"),
    "Silver": Phrase("Silver"),
    "Bronze": Phrase("Bronze"),
    "Top 8": Phrase("Top 8"),
}


def name_in_words(name: str) -> Phrase:
    return _USUAL_NAMES.get(name) or Joined([name])


def titles_of(stages: Sequence[StageSettings]) -> list[Phrase]:
    """Stages that would have the same title are told apart by their ranks or their numbers."""
    titles = [_title(number, stages) for number in range(1, len(stages) + 1)]
    counts = Counter(map(str, titles))
    return [
        title if counts[str(title)] == 1 else _told_apart(title, number, stages)
        for number, title in enumerate(titles, 1)
    ]


def _title(number: int, stages: Sequence[StageSettings]) -> Phrase:
    stage = stages[number - 1]
    format = STAGE_FORMATS[stage.format]
    if stage.name:
        return name_in_words(stage.name)
    if stage.section == Section.LOWER:
        return Phrase("Lower bracket")
    if stage.options.groups:
        return Phrase("Pools") if format.is_a_bracket else Phrase("Group stage")
    is_a_source = any(feed.stage == number for later in stages for feed in later.feeds)
    if stage.format == "round_robin" and not (is_a_source or stage.takes_from_the_list):
        return Phrase("Final group")
    if not format.is_a_bracket:
        return format.title
    if is_a_source:
        return Phrase("Qualifying") if stage.takes_from_the_list else format.title
    return Phrase("Main draw") if stage.takes_from_the_list else Phrase("Knockout stage")


def _told_apart(title: Phrase, number: int, stages: Sequence[StageSettings]) -> Phrase:
    feed, *others = stages[number - 1].feeds
    sharing = sum(each.stage == feed.stage for stage in stages for each in stage.feeds)
    if sharing > 1 and not others and not any(f.stage == number for s in stages for f in s.feeds):
        if feed.first == 1:
            return title
        if feed.last is None:
            return Phrase("Places {first} and below", first=feed.first)
        return Phrase("Places {first}–{last}", first=feed.first, last=feed.last)
    return Phrase("{title} {number}", title=title, number=number)


def is_named_in_rounds(
    stage: StageSettings, stages: Sequence[StageSettings], *, is_the_last: bool
) -> bool:
    """Groups have letters that no other stage has, and the last bracket's final is the final."""
    if stage.name:
        return True
    if stage.section or stage.options.groups:
        return False
    if STAGE_FORMATS[stage.format].is_a_bracket:
        return not is_the_last
    return sum(not (each.options.groups or each.section) for each in stages) > 1


def side_by_side(stages: Sequence[StageSettings]) -> list[list[int]]:
    """Their numbers, in the order of play, with those together that can be played at once."""
    depths, columns = {LIST: 0}, defaultdict(list)
    for number, stage in enumerate(stages, 1):
        depths[number] = 1 + max(depths[feed.stage] for feed in stage.feeds)
        columns[depths[number]].append(number)
    return list(columns.values())


def chain_title(stages: Sequence[StageSettings]) -> Phrase:
    """Such as "Group stage → Gold, Silver, Bronze"."""
    titles = titles_of(stages)
    return Joined([Joined([titles[n - 1] for n in own]) for own in side_by_side(stages)], " → ")
