"""Who plays each rubber for a team."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from tournaments.engine import limits
from tournaments.engine.core.matches import Match, Play
from tournaments.engine.core.people import name_key
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.language.text import clean, within
from tournaments.engine.settings.rubber_orders import DOUBLES, KINDS, PLAYERS

Names = tuple[str, ...]


def roster_of(team: Entrant) -> list[str]:
    """Empty for a team that has only its own name."""
    people = team.people
    return [person.name for person in people] if team.members or len(people) > 1 else []


def with_lineup(record: Record, match: Match, team: int, typed: Sequence[Sequence[str]]) -> Record:
    """`typed` holds the names for each rubber, and may leave any rubber blank."""
    entrant, kinds = record.entrant(team), record.options.rubbers
    if not match.rubbers:
        raise Conflict("Match {number} is not a team match.", number=match.reference)
    if team not in match.sides:
        raise Refused("That entrant is not in match {number}.", number=match.number)
    if len(typed) != len(kinds):
        raise Refused("This match has {count} rubbers. Give a line-up for each.", count=len(kinds))
    side = match.side_of(team)
    # Whoever has left the roster since can stay where they were named.
    named = [name for each in match.rubbers if each.rubber for name in each.rubber.named[side]]
    lineup = [_spelled(entrant, names, named) for names in typed]
    letters = [each.rubber.letters[side] for each in match.rubbers if each.rubber]
    lineup = _filled_by_letter(_with_corrected_letters(match, side, lineup), letters)
    if lineup == [each.rubber.named[side] for each in match.rubbers if each.rubber]:
        return record
    _check(entrant, kinds, lineup)
    if match.has_boards:
        _check_at_once(lineup)
    _check_once_each(entrant, kinds, lineup, letters)
    _check_one_letter_each(entrant, lineup, letters)
    _check_shares(entrant, kinds, lineup)
    lineups = dict(record.lineups)
    for rubber, names in zip(match.rubbers, lineup, strict=True):
        both = {**lineups.pop(rubber.key, {}), team: names}
        if any(both.values()):
            lineups[rubber.key] = {id: own for id, own in sorted(both.items()) if own}
    return replace(record, lineups=lineups)


def _spelled(team: Entrant, typed: Sequence[str], named: Sequence[str]) -> Names:
    """As the roster has them. A team without one can name anybody."""
    names = [within(name, limits.NAME_LENGTH, Phrase("The name")) for name in typed if clean(name)]
    if not (roster := roster_of(team)):
        return tuple(names)
    known = {name_key(name): name for name in (*named, *roster)}
    for name in names:
        if name_key(name) not in known:
            raise Refused(
                "{name} is not on the roster of {team}, which has: {roster}.",
                name=name,
                team=team.name,
                roster=Joined.few(roster, 12),
            )
    return tuple(known[name_key(name)] for name in names)


def _with_corrected_letters(match: Match, side: int, typed: Sequence[Names]) -> list[Names]:
    """A new A also plays the later rubbers that the old one had, unless they have begun."""
    successors: dict[tuple[str, str], str] = {}  # by the letter and its old holder
    lineup = []
    for rubber, names in zip(match.rubbers, typed, strict=True):
        assert rubber.rubber
        old = rubber.rubber.named[side]
        held = list(zip(rubber.rubber.letters[side], old, strict=False))
        if names != old:
            successors.update(zip(held, names, strict=False))
        elif held and not rubber.entered:
            names = tuple(successors.get((letter, name), name) for letter, name in held)
        lineup.append(names)
    return lineup


def _filled_by_letter(lineup: Sequence[Names], letters: Sequence[str]) -> list[Names]:
    """Whoever is named as A plays every rubber of A's that was left blank."""
    holders: dict[str, str] = {}
    for names, own in zip(lineup, letters, strict=True):
        for letter, name in zip(own, names, strict=False):
            holders.setdefault(letter, name)
    return [
        names or (tuple(holders[letter] for letter in own) if set(own) <= holders.keys() else ())
        for names, own in zip(lineup, letters, strict=True)
    ]


def _check(team: Entrant, kinds: Sequence[str], lineup: Sequence[Names]) -> None:
    for number, (kind, names) in enumerate(zip(kinds, lineup, strict=True), 1):
        if names and len(names) != PLAYERS[kind]:
            takes = Counted("{count} player", "{count} players", PLAYERS[kind])
            raise Refused(
                "Rubber {number} takes {players} from {team}, or can be left blank.",
                number=number,
                players=takes,
                team=team.name,
            )
        if len(set(map(name_key, names))) < len(names):
            raise Refused("{name} is named twice in rubber {number}.", name=names[0], number=number)


def _check_once_each(
    team: Entrant, kinds: Sequence[str], whole: Sequence[Names], letters: Sequence[str]
) -> None:
    """Of the rubbers that go on court together, unless the team has too few players for that.

    They are all of them if all are doubles, or else those in which the letters first appear.
    """
    together = len(kinds) if set(kinds) == {DOUBLES} else 0
    while together < len(kinds) and set(letters[together]) - set("".join(letters[:together])):
        together += 1
    if 0 < len(roster_of(team)) < sum(PLAYERS[kind] for kind in kinds[:together]):
        return
    _check_at_once(whole[:together])


def _check_at_once(lineup: Sequence[Names]) -> None:
    counts = Counter(name_key(name) for names in lineup for name in names)
    for name in (name for names in lineup for name in names if counts[name_key(name)] > 1):
        numbers = [n for n, own in enumerate(lineup, 1) if name_key(name) in map(name_key, own)]
        raise Refused(
            "{name} is named for rubbers {first} and {second}, which are played at once.",
            name=name,
            first=numbers[0],
            second=numbers[1],
        )


def _check_one_letter_each(team: Entrant, lineup: Sequence[Names], letters: Sequence[str]) -> None:
    if 0 < len(roster_of(team)) < len(set("".join(letters))):
        return
    held: dict[str, str] = {}
    for names, own in zip(lineup, letters, strict=True):
        for letter, name in zip(own, names, strict=False):
            if (first := held.setdefault(name_key(name), letter)) != letter:
                raise Refused(
                    "{name} is named as both {first} and {second}, who are different players.",
                    name=name,
                    first=first,
                    second=letter,
                )


def _check_shares(team: Entrant, kinds: Sequence[str], lineup: Sequence[Names]) -> None:
    """Nobody plays over half the singles or half the doubles, unless the roster is too short."""
    roster = len(roster_of(team))
    for kind, players in PLAYERS.items():
        rubbers = kinds.count(kind)
        most = max(ceil(rubbers / 2), ceil(rubbers * players / roster) if roster else 0)
        named = [
            name for own, names in zip(kinds, lineup, strict=True) if own == kind for name in names
        ]
        counts = Counter(map(name_key, named))
        for name in (name for name in named if counts[name_key(name)] > most):
            raise Refused(
                "{kind}: {name} is named for {count} rubbers, and can play at most {most}.",
                kind=KINDS[kind],
                name=name,
                count=counts[name_key(name)],
                most=most,
            )


def with_renamed_players(state: State, new: Entrant) -> Record:
    """A name that takes another's line on the roster takes their rubbers that have not begun.

    It may be a substitute's, so the others change only for a difference in case or spacing.
    """
    record = state.record
    before, after = roster_of(record.entrant(new.id)), roster_of(new)
    lines = zip(before, after, strict=False)
    successors = {was: now for was, now in lines if was not in after and now not in before}
    respelled = {was: now for was, now in successors.items() if name_key(was) == name_key(now)}
    lineups = dict(record.lineups)
    for key, lineup in record.lineups.items():
        if new.id in lineup:
            renamed = respelled if _has_begun(record, state.match(key)) else successors
            names = tuple(renamed.get(name, name) for name in lineup[new.id])
            lineups[key] = {**lineup, new.id: names}
    return replace(record.with_entrant(new), lineups=lineups)


def _has_begun(record: Record, rubber: Match) -> bool:
    call = record.calls.get(rubber.key)
    is_called = call is not None and call.sides == rubber.sides
    return is_called or rubber.is_over or rubber.entered is not None


def seats(rubber: Match) -> dict[tuple[int, str], str]:
    """Who is in it, by side and key: the players' names or, failing those, their letters."""
    assert rubber.rubber
    about = rubber.rubber
    return {
        (side, name_key(name)): name
        for side in (0, 1)
        for name in about.named[side] or about.letters[side]
    }


def may_share_a_player(rubber: Match, other: Match) -> bool:
    """Without names, singles players may be in the doubles."""
    assert rubber.rubber
    assert other.rubber
    if seats(rubber).keys() & seats(other).keys():
        return True
    are_named = all(names for each in (rubber.rubber, other.rubber) for names in each.named)
    return (
        not are_named and rubber.rubber.kind != other.rubber.kind and not any(rubber.rubber.letters)
    )


def has_possible_lineups(play: Play) -> bool:
    def is_possible(key: str, team: int, names: Names) -> bool:
        about = play.with_rubbers[key].rubber
        return (
            about is not None
            and team in play.entrants
            and len(names) == PLAYERS[about.kind]
            and all(name == clean(name) and 0 < len(name) <= limits.NAME_LENGTH for name in names)
        )

    lineups = play.record.lineups.items()
    return all(is_possible(key, *each) for key, lineup in lineups for each in lineup.items())
