"""Team Swisses played at random, and what gacrux makes of their reports."""

from dataclasses import replace
from random import Random

from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

from tournaments.engine.core.people import Person
from tournaments.engine.core.record import Entrant, Settings
from tournaments.engine.core.results import Report, judge
from tournaments.engine.entrants import editing, withdrawals
from tournaments.engine.formats import setup, state_of
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.swiss import latecomers, rounds
from tournaments.engine.stages.swiss.pieces import Arrangements, Prohibition
from tournaments.engine.teams.lineups import roster_of, with_lineup
from tournaments.files.trf import fide_teams
from tournaments.files.trf.writing import position


def team(letter, size):
    return Entrant(f"Team {letter}", members=tuple(Person(f"{letter}{n + 1}") for n in range(size)))


def started(sizes, boards=4, **options):
    usual = {"rounds": 5, "sport": "chess", "first_colour": "white", "bye_counts_as": "tie"}
    chosen = Options(rubbers=("singles",) * boards, **usual | options)
    teams = [team(chr(ord("A") + n), size) for n, size in enumerate(sizes)]
    return setup.start(Settings("Cup", "swiss", chosen), teams)


def next_pairs(state):
    return fide_teams.pair(position(state), rounds.next_number(state.record))


def published(state, pairs):
    ids = [0, *(entrant.id for entrant in state.record.by_seed())]
    boards = [(ids[first], ids[second]) for first, second in pairs if second]
    byes = [ids[first] for first, second in pairs if not second]
    return state_of(rounds.publish(state, rounds.with_draft(state, boards, byes)))


def entered(state, key, **report):
    result = judge(state.with_rubbers[key], Report(**report))
    return state_of(state.record.with_result(key, result))


def as_gacrux_reads(text):
    parser = trf2json()
    parser.parse_file(text, 0)
    assert (parser.get_status(), parser.chessjson["status"]["error"]) == (0, [])
    return parser.get_tournament(1)


def gacrux_figures(text, after_round, codes):
    tournament = as_gacrux_reads(text)
    asked = {"tiebreak": codes, "check": False, "swiss": True}
    rows = tiebreak(tournament, after_round, asked).compute_tiebreaks(tournament, asked)
    return {row["cid"]: list(map(float, row["tiebreakScore"])) for row in rows["competitors"]}


def at_random(seed):
    """The state before each round, and after the last."""
    random = Random(seed)
    boards = random.choice([2, 3, 4, 4, 5])
    sizes = [
        random.choice([0, boards - 1, boards, boards + 2]) for _ in range(random.randint(7, 12))
    ]
    state = started(
        sizes,
        boards,
        baku=random.random() < 0.3,
        first_colour=random.choice(["white", "black"]),
        bye_counts_as=random.choice(["tie", "tie", "win", "loss"]),
        points=random.choice([None, None, (3, 1, 0), (3, 2, 1)]),
    )
    apart = Arrangements(prohibitions=(Prohibition(tuple(random.sample(range(1, 8), 2))),))
    state = state_of(state.record.with_piece(Arrangements.KEY, apart))
    for number in range(1, 6):
        state = _with_comings_and_goings(state, number, random)
        yield state
        if not (pairs := next_pairs(state)):
            return
        state = published(state, pairs)
        for key in [key for key, match in state.matches.items() if not match.is_over]:
            state = _played(state, key, random)
    yield state


def _with_comings_and_goings(state, number, random):
    if number == 2 and random.random() < 0.4:
        late = replace(team("Z", 5), id=99, seed=99)
        state = state_of(editing.admit(state, late))
        state = state_of(latecomers.welcome(state, 99, half_points=True, meets_bye=False))
    if number == 3 and random.random() < 0.4:
        state = state_of(withdrawals.withdraw(state, state.entrants[random.randint(1, 7)]))
    asked = {random.randint(1, 7): random.choice(["zero", "half", "full"])}
    return state_of(rounds.set_attendance(state.record, asked if random.random() < 0.4 else {}))


def _played(state, key, random):
    sides, count = state.matches[key].sides, len(state.matches[key].rubbers)
    for side in sides:
        if len(roster := roster_of(state.entrants[side])) >= count and random.random() < 0.4:
            lineup = [[name] for name in random.sample(roster, count)]
            state = state_of(with_lineup(state.record, state.matches[key], side, lineup))
    if random.random() < 0.25:
        made = random.randint(0, 2 * count)
        score = (made / 2, count - made / 2) if made % 2 else (made // 2, count - made // 2)
        own = [{"absent": sides[:1]}, {"absent": sides[1:]}, {"absent": sides}, {"tie": True}]
        return entered(state, key, **random.choice([*own, {"score": score}, {"winner": sides[1]}]))
    games = [{"winner": sides[0]}, {"winner": sides[1]}, {"tie": True}] * 4
    games += [{"absent": sides[:1]}, {"absent": sides[1:]}, {"absent": sides}]
    for rubber in state.matches[key].rubbers:
        state = entered(state, rubber.key, **random.choice(games))
    return state
