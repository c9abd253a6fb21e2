"""500 spectators polling while 8 scorers enter results and a PDF renders. It ends by itself."""

import asyncio
import re
import time
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from typing import Any

from benchmarks.measuring import report, seconds
from scripts.server import Server

SPECTATORS, SCORERS = 500, 8
POLL_SECONDS = 2
RESULT_SECONDS = 4  # for each scorer, so two results a second in all
DURATION = 30


def run(server: Server) -> None:
    cup = server.create(128)
    opening = [match for match in cup["matches"] if match["status"] == "ready"]
    server.get(f"/t/{cup['id']}/print.pdf?paper=letter")  # the first one extracts the font
    page = f"/t/{cup['id']}/"
    seen = seen_in(server.get(page))

    def score(scorer: int) -> list[float]:
        time.sleep(scorer * RESULT_SECONDS / SCORERS)
        return [enter(match) for match in opening[scorer::SCORERS][: DURATION // RESULT_SECONDS]]

    def enter(match: Any) -> float:
        path = f"/tournaments/{cup['id']}/matches/{match['id']}/result"
        took = seconds(lambda: server.api("PUT", path, {"score": [2, 1]}, cup["scorer_key"]))
        time.sleep(RESULT_SECONDS)
        return took

    def print_it() -> float:
        time.sleep(DURATION / 3)
        return seconds(lambda: server.get(f"/t/{cup['id']}/print.pdf"))

    with ThreadPoolExecutor(SCORERS + 1) as pool:
        scoring, printing = pool.map(score, range(SCORERS)), pool.submit(print_it)
        polls = asyncio.run(crowd(server.port, [page], seen))
        results = [took for scorer in scoring for took in scorer]
    report(f"{SPECTATORS} spectators, {len(polls):,} polls: p95", quantiles(polls, n=20)[-1], 0.1)
    report("Meanwhile, a poll: median", median(polls))
    report("Meanwhile, a result: median", median(results))
    report("Meanwhile, the PDF", printing.result(), None, "s")


def seen_in(html: bytes) -> str:
    return str(re.findall(rb"seen=([\w.-]+)", html)[0].decode())


async def crowd(port: int, pages: Sequence[str], seen: str = "") -> list[float]:
    """Without `seen`, each spectator's first request opens their page."""
    watching = (
        watch(port, pages[n % len(pages)], seen, n * POLL_SECONDS / SPECTATORS)
        for n in range(SPECTATORS)
    )
    return [took for polls in await asyncio.gather(*watching) for took in polls]


async def watch(port: int, page: str, seen: str, delay: float) -> list[float]:
    """One phone: a connection that stays open, asking what is new since what it last saw."""
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    polls = []
    for _ in range(DURATION // POLL_SECONDS):
        started = time.perf_counter()
        headers = "Host: 127.0.0.1\r\nHX-Request: true\r\nAccept-Encoding: gzip"
        writer.write(f"GET {page}?seen={seen} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        head = (await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 20)).decode().lower()
        fields = dict(re.findall(r"([\w-]+): (.*)\r", head))
        if not head.startswith(("http/1.1 200", "http/1.1 204")):
            raise RuntimeError(head)
        body = await reader.readexactly(int(fields.get("content-length", 0)))
        polls.append(time.perf_counter() - started)
        if body:
            # The address of the next poll comes first, so the rest need not be unpacked.
            start = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16).decompress(body, 500)
            seen = seen_in(start)
        await asyncio.sleep(max(0, POLL_SECONDS - polls[-1]))
    writer.close()
    return polls
