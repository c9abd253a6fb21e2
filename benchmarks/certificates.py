"""The certificates of an event that has just ended: 25 divisions of four pairs."""

import io
import time

import pypdfium2
from PIL import Image

from benchmarks.measuring import report
from scripts.organiser import Organiser
from scripts.server import Server

DIVISIONS, PAIRS = 25, 4


def run(server: Server) -> None:
    divisions = [
        {
            "name": f"남복 {division}조",
            "format": "knockout",
            "entrants": [
                {"name": f"김{division}-{pair} / Lee {division}-{pair}", "club": f"클럽{pair}"}
                for pair in range(PAIRS)
            ],
        }
        for division in range(DIVISIONS)
    ]
    event = server.api("POST", "/events", {"name": "협회장기 대회", "divisions": divisions})
    for division in event["divisions"]:
        play_out(server, division["id"], event["organiser_key"])
    organiser = Organiser(server)
    organiser.enter(event)
    for layout in ("korean", "english"):
        if layout == "english":
            for division in event["divisions"]:
                server.api(
                    "PUT", f"/tournaments/{division['id']}/logo", logo(), event["organiser_key"]
                )
        wording = {"certificates": {"layout": layout}}
        server.api("PATCH", f"/events/{event['id']}/prizes", wording, event["organiser_key"])
        started = time.perf_counter()
        pdf = organiser.get(f"/e/{event['id']}/print.pdf?document=certificates")
        taken, count = time.perf_counter() - started, len(pypdfium2.PdfDocument(pdf))
        emblem = "a logo" if layout == "english" else "the wreath"
        report(f"{count} certificates, {layout.title()}, with {emblem}", taken, 20, "s")


def play_out(server: Server, id: str, key: str) -> None:
    cup = {"id": id, "organiser_key": key}
    for _ in range(2):
        for match in server.api("GET", f"/tournaments/{id}")["matches"]:
            if match["status"] == "ready":
                server.record(cup, match, {"score": [2, 1]})


def logo() -> bytes:
    file = io.BytesIO()
    Image.radial_gradient("L").resize((800, 800)).save(file, "PNG")
    return file.getvalue()
