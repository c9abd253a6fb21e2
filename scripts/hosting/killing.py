"""Killing a server during play. Each is killed in turn, so every scorer loses theirs once."""

import secrets
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from playwright.sync_api import expect, sync_playwright

from scripts.browser import find_quickest_chromium
from scripts.hosting.stack import Stack, bearer
from scripts.hosting.visitor import Visitor

_SCORERS = 8
_MOST_TRIES = 20


def _assert_each_once(stack: Stack, cup: Any, matches: list[Any]) -> None:
    stored = stack.stored(cup)
    assert stored["record"]["results"].keys() == {match["id"] for match in matches}
    # The first line of the history is its creation.
    assert stored["revision"] == len(stored["changes"]) == len(matches) + 1


def programs_lose_no_result(stack: Stack) -> str:
    cup = stack.create(256)
    matches, answers = cup["matches"][:128], list[str]()
    saved = threading.Semaphore(0)

    def score(visitor: Visitor, own: list[Any]) -> None:
        for match in own:
            path = f"/api/v1/tournaments/{cup['id']}/matches/{match['id']}/result"
            headers = bearer(cup["scorer_key"]) | {"Idempotency-Key": secrets.token_hex(8)}
            for _ in range(_MOST_TRIES):
                reply = visitor.ask("PUT", path, {"score": [1, 0], "version": 0}, headers)
                if reply.status < 500:
                    break
                answers.append("sent again")
            assert reply.status == 200, reply
            answers.append("replayed" if reply.headers["Idempotent-Replayed"] else "saved")
            saved.release()

    for server, half in zip(stack.servers, (matches[:64], matches[64:]), strict=True):
        with ThreadPoolExecutor(_SCORERS) as pool:
            scorers = [
                pool.submit(score, Visitor(stack.caddy, n + 1), half[n::_SCORERS])
                for n in range(_SCORERS)
            ]
            for _ in range(10):
                assert saved.acquire(timeout=60)
            server.kill()
            for scorer in scorers:
                scorer.result()
        while saved.acquire(blocking=False):
            pass
        server.start()
    _assert_each_once(stack, cup, matches)
    return f"{len(matches)} results, each stored once: {dict(Counter(answers))}"


def a_browser_loses_no_tap(stack: Stack) -> str:
    cup = stack.create(16)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_quickest_chromium())
        # The other checks verify the certificate. Chromium would need it in the system's store.
        page = chromium.new_context(ignore_https_errors=True, locale="en").new_page()
        page.goto(cup["scorer_url"])

        def tap(number: int) -> None:
            match = page.get_by_role("group", name=f"Match {number}", exact=True)
            match.get_by_role("button", name="선수").first.click()

        for server, first in zip(stack.servers, (1, 5), strict=True):
            tap(first)
            tap(first + 1)
            server.kill()
            tap(first + 2)
            tap(first + 3)
            played = f"{first + 3} of 15 played"
            expect(page.locator("#progress")).to_contain_text(played, timeout=60_000)
            server.start()
        page.goto("about:blank")
    _assert_each_once(stack, cup, cup["matches"][:8])
    return "8 taps in Chromium, each stored once"
