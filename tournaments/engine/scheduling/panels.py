"""A match waits for an official, so only so many are played at once."""

from tournaments.engine.core.state import State
from tournaments.engine.scheduling.division_rules import DivisionRules
from tournaments.engine.scheduling.slots import THE_LIST


class Panels:
    """Those who can officiate one division's matches, in sets that are known by a number."""

    def __init__(self, state: State, rules: DivisionRules, first_job: int) -> None:
        self.sizes: dict[int, int] = {}  # how many matches each can take at once
        self._usual = 0
        self._of_groups: dict[tuple[int, str | None], int] = {}
        if rules.listed_officials:
            self._usual, self.sizes[THE_LIST] = THE_LIST, rules.listed_officials
        elif rules.courts_for_entrants and not state.record.options.rubbers:
            self._among_the_entrants(state, rules.courts_for_entrants, THE_LIST + 1 + first_job)

    def _among_the_entrants(self, state: State, courts: int, first: int) -> None:
        """Each group is a panel of its own, if that leaves no more courts idle."""
        needed = 1 + max([2, *(len(match.entrants) for match in state.matches.values())])
        present = sum(not entrant.withdrawn for entrant in state.entrants.values())
        self._usual, self.sizes[first] = first, max(1, present // needed)
        for stage in state.stages:
            at_once = {name: size // needed for name, size in stage.sizes.items() if name}
            if all(at_once.values()) and sum(at_once.values()) >= min(courts, self.sizes[first]):
                for name, size in at_once.items():
                    panel = self._of_groups[stage.number, name] = first + len(self.sizes)
                    self.sizes[panel] = size

    def of(self, stage: int, group: str | None = None) -> int:
        return self._of_groups.get((stage, group), self._usual)
