"""What bold and colour mean in a bracket: this entrant won here, and has not been beaten since."""

from tournaments.engine.core.graph import LoserOf, WinnerOf
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.state import State


def running(state: State) -> set[str]:
    """The keys of the matches whose winner is still going, or went all the way."""
    return {key for key, match in state.matches.items() if is_running(state, match)}


def is_running(state: State, match: Match) -> bool:
    winner = match.winner
    if match.status is not Status.DONE or not isinstance(winner, int):
        return False
    later = state.onward.get(WinnerOf(match.key))
    while later and later.status is Status.DONE:
        after = state.onward.get(WinnerOf(later.key))
        # Whoever loses the first of two grand finals plays the second too.
        plays_again = after and after.is_playable and state.onward.get(LoserOf(later.key)) is after
        if later.winner != winner and not plays_again:
            return False
        later = after
    return True
