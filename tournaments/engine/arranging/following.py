"""Which match of a bracket each match of its new shape is."""

from tournaments.engine.core.graph import LoserOf, Source, WinnerOf
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.stages.knockout.match_keys import renamed


def old_keys(old: State, new: State) -> dict[str, str]:
    """By the keys of the new matches. One that has no forerunner is left out.

    Matches with the same two sources are paired first. Of the rest, a match follows the one that
    had the same match before it, or else after it, or else one of the same entrants.
    """
    pairing = _Pairing(old)
    matches = list(new.matches.values())
    for match in matches:
        pairing.by_both_sources(match)
    for match in matches:
        pairing.by_one_source(match, or_an_entrant=False)
    pairing.pair(matches[-1], list(old.matches.values())[-1])
    for match in reversed(matches):
        pairing.feeders_of(match, new)
    for match in matches:
        pairing.by_one_source(match, or_an_entrant=True)
    return pairing.keys


class _Pairing:
    def __init__(self, old: State) -> None:
        self.old = old
        self.taking = {source: match for match in old.matches.values() for source in match.sources}
        self.keys: dict[str, str] = {}
        self.free = set(old.matches)

    def pair(self, match: Match, before: Match) -> None:
        """Unless one of them is paired already."""
        if match.key not in self.keys and before.key in self.free:
            self.keys[match.key] = before.key
            self.free.remove(before.key)

    def by_both_sources(self, match: Match) -> None:
        sources = self._old_sources(match)
        before = self.taking.get(sources[0]) if sources else None
        if before and set(before.sources) == set(sources):
            self.pair(match, before)

    def by_one_source(self, match: Match, *, or_an_entrant: bool) -> None:
        for source in self._old_sources(match):
            if isinstance(source, int) and not or_an_entrant:
                continue
            before = self.taking.get(source)
            if before and before.round.section == match.round.section:
                self.pair(match, before)

    def feeders_of(self, match: Match, new: State) -> None:
        if match.key not in self.keys:
            return
        before = self.old.matches[self.keys[match.key]]
        for source, old_source in zip(match.sources, before.sources, strict=True):
            if isinstance(source, WinnerOf) and isinstance(old_source, WinnerOf):
                self.pair(new.matches[source.match], self.old.matches[old_source.match])

    def _old_sources(self, match: Match) -> list[Source]:
        """Those that are known by their old keys so far."""
        return [
            renamed(source, self.keys)
            for source in match.sources
            if not isinstance(source, WinnerOf | LoserOf) or source.match in self.keys
        ]
