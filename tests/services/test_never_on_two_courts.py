"""Any sequence of calls, results, undos, withdrawals, late entries and joins.

Who is on court is read from the desk's page, and people are known by the names that this test gives
them, so nothing here rests on how the product matches names or lets a call lapse.
"""

import re
from collections import Counter
from random import Random

import pytest

from tests.events import PLAN
from tests.sweeps import sweep

PEOPLE = [f"P{number}" for number in range(16)]


def entrants(random, is_doubles):
    """A club is given for some, left out for others, or is only the partner's."""
    names = random.sample(PEOPLE, 8 if is_doubles else 5)
    if not is_doubles:
        return [
            {"name": name, "club": random.choice(["", f"Club of {name[1:]}"])} for name in names
        ]
    pairs = zip(names[:4], names[4:], strict=True)
    return [
        {"name": f"{first} / {second}", "club": random.choice(["", f"Club of {first[1:]}"])}
        for first, second in pairs
    ]


class Hall:
    def __init__(self, cup, clock, seed):
        self.random, self.clock, self.minute = Random(seed), clock, 0
        formats = ["knockout", "round_robin", "double_elimination", "round_robin"]
        self.cups = [cup(entrants(self.random, n % 2), format) for n, format in enumerate(formats)]
        self.browser = self.cups[0].browser()
        for t in self.cups:
            t.call("put", "/schedule", {**PLAN, "courts": 4, "rest_minutes": 2})
            self.browser.get(t.created["organiser_url"])
        self.address, self.joined, self.done = "/events/new/", [], Counter()
        self.arrange(self.cups[:2])

    def arrange(self, cups):
        form = {t.id: f"D{self.cups.index(t)}" for t in cups}
        answer = self.browser.post(self.address, form)
        if agreed := re.search(r'name="agreed"\s+value="(\w+)"', answer.text):
            self.done["a join that asked"] += 1
            answer = self.browser.post(self.address, {**form, "agreed": agreed[1]})
        assert answer.status_code == 302
        self.event, self.address, self.joined = answer.url, answer.url + "manage/", cups
        return answer

    def matches(self, t, status):
        return [m for m in t.call("get", "").json()["matches"] if m["status"] == status]

    def call(self, t):
        if ready := self.matches(t, "ready"):
            tap = f"{self.random.choice(ready)['id']} {self.random.randint(1, 4)} waive"
            return self.browser.post(t.url + "call", {"tap": tap})
        return None

    def take_off(self, t):
        ready = [m for m in self.matches(t, "ready") if m["id"] in self.called(t)]
        return ready and self.browser.post(t.url + "call", {"tap": self.random.choice(ready)["id"]})

    def called(self, t):
        return t.call("get", "/export.json").json()["divisions"][0]["record"].get("calls", {})

    def result(self, t):
        ready = self.matches(t, "ready")
        if not (choices := [m for m in ready if m["id"] in self.called(t)] or ready):
            return None
        match = self.random.choice(choices)
        return t.call(
            "put", f"/matches/{match['id']}/result", {"winner": self.random.choice(match["sides"])}
        )

    def remove_result(self, t):
        done = self.matches(t, "done")
        return done and t.call(
            "delete", f"/matches/{self.random.choice(done)['id']}/result?confirm=true"
        )

    def undo(self, t):
        latest = t.call("get", "").json()["revision"]
        return t.undo(
            confirm=True,
            **self.random.choice([{}, {"revision": self.random.randint(3, max(3, latest))}]),
        )

    def withdraw_or_return(self, t):
        entrant = self.random.choice(t.call("get", "").json()["entrants"])
        return t.call(
            "patch",
            f"/entrants/{entrant['id']}",
            {"withdrawn": not entrant["withdrawn"], "confirm": True},
        )

    def join_or_part(self, t):
        others = [each for each in self.joined if each is not t]
        return self.arrange(others if t in self.joined and others else [*others, t])

    def step(self):
        # Sometimes the clock stands still, and now and then it is set back.
        self.minute += self.random.choice([0, 0, 1, 3, 9, -2])
        self.clock(self.minute)
        weights = {
            self.call: 12,
            self.result: 4,
            self.undo: 3,
            self.remove_result: 2,
            self.withdraw_or_return: 1,
            self.take_off: 1,
            self.join_or_part: 2,
        }
        [act] = self.random.choices(list(weights), list(weights.values()))
        answer = act(self.random.choice(self.cups))
        assert not answer or answer.status_code < 500
        self.done[act.__name__] += bool(answer) and answer.status_code < 400

    def on_court(self):
        """The people of each match that the desk shows on a court."""
        desk = self.browser.get(self.event + "desk/").text
        rows = re.findall(r'<li class="fixture.*?</li>', desk, flags=re.DOTALL)
        return [re.findall(r"\bP\d+\b", re.sub("<[^>]*>", " ", row)) for row in rows]


@pytest.mark.parametrize("seed", sweep(range(6), quick=[0]))
def test_nobody_is_ever_on_two_courts(cup, clock, seed):
    hall, busiest = Hall(cup, clock, seed), 0
    for step in range(120):
        hall.step()
        playing = hall.on_court()
        people = [person for match in playing for person in match]
        assert len(people) == len(set(people)), f"after step {step}: {playing}"
        busiest = max(busiest, len(playing))
    assert busiest > 1
    assert all(hall.done[act] for act in ("call", "result", "undo", "join_or_part"))
