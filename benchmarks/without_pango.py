"""Printing through the computer's own browser, as a stock Windows does. It needs Chromium."""

import tempfile
from pathlib import Path

from benchmarks.measuring import report
from benchmarks.paper import printing_time
from scripts.server import Server


def run(usual: Server) -> None:
    """On a server of its own, which fails to import WeasyPrint as it would without Pango."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "weasyprint.py").write_text("raise OSError('no Pango')")
        address = usual.env["DAEJIN_LAN_URL"]
        with Server(Path(folder), DAEJIN_LAN_URL=address, PYTHONPATH=folder) as server:
            first = server.get(f"/t/{server.create(4)['id']}/print.pdf")
            assert first.startswith(b"%PDF"), "No browser makes PDFs here."
            for entrants in (16, 128, 1024):
                printing = printing_time(server, entrants, "knockout", "sideways")
                report(f"PDF through a browser: knockout, {entrants:,}", printing, unit="s")
