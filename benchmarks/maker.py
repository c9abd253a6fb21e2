"""Previewing the longest list, as a chat and as a spreadsheet would paste it."""

from collections.abc import Callable

from benchmarks.measuring import median_seconds, report
from scripts.organiser import Organiser
from scripts.server import Server
from tournaments.files.lists.entrant_list import read

BUDGET = 0.3  # that of the bracket's page
SIZE = 1024


def chat(salt: int) -> str:
    lines = [f"{n}. 선수{salt}가{n} (클럽{n % 13})" for n in range(1, SIZE + 1)]
    return "\n".join(["[총무] [오후 3:12] 참가 명단", *lines, "이어서 적어주세요~"])


def spreadsheet(salt: int) -> str:
    rows = [f"Player {salt} {n}\tClub {n % 13}\t{2500 - n}\t010-0000-{n:04}" for n in range(SIZE)]
    return "\n".join(["Name\tClub\tRating\tPhone", *rows])


def form_answers(salt: int) -> str:
    headers = "Timestamp,Email,First name,Last name,Club,Rating,Phone,Born,Sex,Shirt,Paid,Notes"
    rows = [
        f"1/5/2027 9:{n % 60:02}:00,p{n}@example.org,Player{salt},Number{n},Club {n % 13},"
        f"{2500 - n},010-0000-{n:04},2001-04-{1 + n % 28:02},{'MF'[n % 2]},XL,yes,Arriving by bus"
        for n in range(SIZE)
    ]
    return "\n".join([headers, *rows]).replace(",", "\t")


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
    table = read(spreadsheet(0)).sheets[0].signature
    corrected = f"do=column&table={table}&column=1&role=label"
    measure("a spreadsheet, with a column corrected", spreadsheet, corrections=corrected)
    measure("a form’s 12 columns", form_answers)
    measure("a chat, shown as rows", chat, view="rows")
    measure("a chat, drawn around four seeds", chat, placing="top", fixed_seeds=4)
