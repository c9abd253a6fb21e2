"""A tournament as a file to download, for the pages and the API alike."""

import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from tournaments.engine.errors import NotFound
from tournaments.exchange import spreadsheets
from tournaments.exchange.trf.writing import write_trf
from tournaments.runtime.language import say
from tournaments.services import backups, store
from tournaments.services.access import Actor

_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "trf": "text/plain; charset=utf-8",
    "png": "image/png",
    "pdf": "application/pdf",
}


def export(actor: Actor, kind: str) -> HttpResponse:
    if kind == "json":
        data = backups.back_up(actor)
    elif kind == "csv":
        data = spreadsheets.results_csv(store.load(actor.tournament).state, say)
    elif kind == "xlsx":
        data = spreadsheets.results_xlsx(store.load(actor.tournament).state, say)
    elif kind == "trf":
        data = write_trf(store.load(actor.tournament).state, with_private=actor.organises).encode()
    else:
        raise NotFound("There is nothing at this address.")
    return file_response(data, actor.tournament.name, kind, as_attachment=True)


def file_response(data: bytes, title: str, kind: str, *, as_attachment: bool) -> HttpResponse:
    name = re.sub(r'[\\/:*?"<>|]', " ", title).strip(" .") or "daejin"
    disposition = content_disposition_header(as_attachment, f"{name}.{kind}")
    return HttpResponse(data, _TYPES[kind], headers={"Content-Disposition": disposition})
