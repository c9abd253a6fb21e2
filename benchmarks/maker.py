"""Previewing the longest list, as a chat and as a spreadsheet would paste it."""

from collections.abc import Callable

from benchmarks.measuring import median_seconds, report
from scripts.organiser import Organiser
from scripts.server import Server

BUDGET = 0.3  # that of the bracket's page
SIZE = 1024


def chat(salt: int) -> str:
    lines = [f"{n}. 선수{salt}가{n} (클럽{n % 13})" for n in range(1, SIZE + 1)]
    return "\n".join(["[총무] [오후 3:12] 참가 명단", *lines, "이어서 적어주세요~"])


def spreadsheet(salt: int) -> str:
    rows = [f"Player {salt} {n}\tClub {n % 13}\t{2500 - n}\t010-0000-{n:04}" for n in range(SIZE)]
    return "\n".join(["Name\tClub\tRating\tPhone", *rows])


def run(server: Server) -> None:
    browser = Organiser(server)

    def measure(what: str, listed: Callable[[int], str], **fields: object) -> None:
        def preview(salt: int) -> None:
            """Another list and code each time, so that no cache answers."""
            form = {"names": listed(salt), "clubs_apart": "on", "draw_code": salt, **fields}
            browser.submit("/", form, {"HX-Request": "true"})

        report(f"Preview of {SIZE:,}: {what}", median_seconds(preview, range(15)), BUDGET)

    measure("a chat", chat)
    measure("a spreadsheet", spreadsheet)
    measure("a chat, shown as rows", chat, view="rows")
    measure("a chat, drawn around four seeds", chat, placing="top", fixed_seeds=4)
