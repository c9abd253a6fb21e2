"""Tournaments of several stages, as another program sets them up and plays them."""

from tests.over_http import Cup, listed, post_json


def stage(format="knockout", ranks=None, of=None, name="", **options):
    """It takes these ranks of the stage before it, or of the one with the number `of`."""
    taken = {"ranks": ranks} if of is None else {"stage": of, "ranks": ranks}
    return {"name": name, "format": format, "options": options, "from": taken}


def posted(entrants, *stages):
    return post_json(
        "/tournaments", {"name": "Cup", "entrants": listed(entrants), "stages": stages}
    )


def chain(entrants, *stages):
    response = posted(entrants, *stages)
    assert response.status_code == 201, response.content
    return Cup(response.json())


def read(cup):
    return cup.call("get", "").json()


def play(cup, state=None):
    """Whatever is ready. The better seed wins, by a score that no two pairs share."""
    state = state or read(cup)
    while ready := [match for match in state["matches"] if match["status"] == "ready"]:
        for match in ready:
            first, second = (min(own) for own in match["members"])
            margin = (second**2 - first**2) // 2 or second - first
            body = {"score": [max(margin, 0), max(-margin, 0)]}
            if match["section"] == "swiss":
                body = {"winner": min(first, second)}
            response = cup.call("put", f"/matches/{match['id']}/result", body)
            assert response.status_code == 200, response.content
        state = read(cup)
    return state


def advance(cup, **body):
    response = cup.call("post", "/advance", body)
    assert response.status_code == 200, response.content
    return response.json()


def played_out(cup):
    state = play(cup)
    while not all(each["finished"] for each in state["stages"]):
        state = play(cup, advance(cup))
    return state


def places(state):
    return [place["rank"] for place in state["places"]]


def matches_of(state, number):
    return [match for match in state["matches"] if match["stage"] == number]


def counts(state):
    """Of the matches that were played in each stage."""
    return [
        sum(match["status"] == "done" for match in matches_of(state, each["number"]))
        for each in state["stages"]
    ]


def members(state, number):
    return set(state["stages"][number - 1]["entrants"])


POOLS = [
    stage("double_elimination", groups=4),
    stage("double_elimination", [1, 8], name="Top 8", losers_side=4),
]
FOURS = [stage("double_elimination", groups=4), stage("knockout", [1, 8])]
TIERS = [
    stage("round_robin", groups=6),
    *(
        stage("knockout", [first, first + 7], of=1, name=name, consolation="all_places")
        for first, name in ((1, "Gold"), (9, "Silver"), (17, "Bronze"))
    ),
]
QUALIFYING = [
    stage("knockout", [13, 28], of=0),
    {"format": "knockout", "from": [{"stage": 0, "ranks": [1, 12]}, {"ranks": [1, 4]}]},
]
CARRIED = [stage("round_robin", groups=2), stage("round_robin", [1, 6], carry_over=True)]
