"""Playing a Swiss through the API."""


def latest_round(t):
    matches = [m for m in t.state()["matches"] if m["section"] == "swiss"]
    return [m for m in matches if m["round"] == matches[-1]["round"]]


def advance(t):
    response = t.call("post", "/advance")
    assert response.status_code == 200, response.content
    return latest_round(t)


def by_hand(t, number, *boards, bye=None):
    response = t.call("put", f"/rounds/{number}", {"boards": boards, "bye": bye})
    assert response.status_code == 200, response.content
    return latest_round(t)


def enter(t, match, **result):
    response = t.call("put", f"/matches/{match['id']}/result", result)
    assert response.status_code == 200, response.content


def play(t, number, *games, bye=None):
    """Each game is White, Black and the winner."""
    matches = by_hand(t, number, *(game[:2] for game in games), bye=bye)
    for match, game in zip(matches, games, strict=True):
        enter(t, match, winner=game[2])
    return matches


def rows(t):
    return {row["entrant"]: row for row in t.state()["standings"] if row["stage"] == 1}


def pairs(matches):
    return sorted(sorted(match["sides"]) for match in matches)


def graded(*grades):
    return [{"name": f"P{n}", "labels": [grade]} for n, grade in enumerate(grades, 1)]


def teams(count, players=5):
    return [
        {"name": team, "people": [{"name": f"{team}{n}"} for n in range(1, players + 1)]}
        for team in "ABCDEFGH"[:count]
    ]
