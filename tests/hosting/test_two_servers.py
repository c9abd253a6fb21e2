from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from scripts.server import Server

pytestmark = pytest.mark.postgresql


@pytest.fixture
def pair(tmp_path, database_url):
    settings = {"DATABASE_URL": database_url, "DAEJIN_RATE_LIMITS": "on"}
    with Server(tmp_path, **settings) as first, Server(tmp_path, **settings) as second:
        yield first, second


def status(request):
    try:
        request()
    except HTTPError as error:
        return error.code
    return 200


def test_scorers_race_across_servers_and_links_hold_on_both(pair):
    cup = pair[0].create(64)
    taps = [
        (match["id"], side, winner)
        for match in cup["matches"][:32]
        for side, winner in enumerate(match["sides"])
    ]

    def send(tap):
        path, body = (
            f"/tournaments/{cup['id']}/matches/{tap[0]}/result",
            {"winner": tap[2], "version": 0},
        )
        return status(lambda: pair[tap[1]].api("PUT", path, body, cup["scorer_key"]))

    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(send, taps))
    assert sorted(statuses) == [200] * 32 + [409] * 32
    accepted = [tap[2] for tap, answer in zip(taps, statuses, strict=True) if answer == 200]
    for server in pair:
        state = server.api("GET", f"/tournaments/{cup['id']}")
        assert (state["revision"], [m["winner"] for m in state["matches"][:32]]) == (33, accepted)

    browser = build_opener(HTTPCookieProcessor(CookieJar()))
    browser.open(cup["organiser_url"]).close()
    assert status(lambda: browser.open(f"{pair[1].url}/t/{cup['id']}/manage/").close()) == 200


@pytest.mark.exhaustive
def test_one_rate_limit_covers_both(pair):
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda n: status(lambda: pair[n % 2].create(2)), range(70)))
    assert sorted(statuses) == [200] * 60 + [429] * 10
