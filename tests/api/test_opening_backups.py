"""Opening a backup: damage stops it at once, others write meanwhile, and it takes no one's id."""

import io
import json
from datetime import timedelta
from functools import reduce
from operator import getitem

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.utils import timezone
from pydantic import ValidationError

from tests.events import Day, division
from tests.over_http import Cup, everything_stored, post_json, upload
from tests.reading_pages import text_of
from tournaments.engine.language.errors import Refused
from tournaments.files.backup import packed_history, stored
from tournaments.files.lists import uploads
from tournaments.models import Change, Division, Event
from tournaments.services.backups import importing, staging

pytestmark = pytest.mark.django_db


def backup_of(place):
    return place.call("get", "/export.json").json()


def under_the_id(cup, id):
    return json.loads(json.dumps(backup_of(cup)).replace(cup.id, id))


def opened(backup):
    return upload("imports", json.dumps(backup), "a.json")


def delete(model):
    model.objects.all().delete()


@pytest.fixture
def played(cup):
    t = cup(4)
    t.put(1, sets=[[11, 3], [11, 4]])
    return t


def refusal_and_bytes_read(backup, path, junk):
    reduce(getitem, path[:-1], backup)[path[-1]] = junk
    file = io.BytesIO(json.dumps(backup).encode())
    with pytest.raises(Refused) as refused:
        importing.import_file(file.read, "a.json")
    return str(refused.value), file.tell()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (["changes"], "changes.0.revision: Field required"),
        (["certificates"], "certificates.0.position: Field required"),
        (["misfits"], "misfits: The limit is 40,000"),
        (["record", "entrants"], "record.entrants.0.name: Field required"),
        (["record", "entrants", "1", "members"], "members: The limit is 30"),
        (["record", "results", "main-1-1", "sets"], "sets: The limit is 15"),
        (["record", "draw", "main", "slots"], "slots: The limit is 40,000"),
        (["changes", 1, "after", "results", "main-1-1", "sets"], "sets: The limit is 15"),
    ],
)
def test_junk_in_a_tournaments_list_is_refused_before_the_rest_is_read(played, path, cause):
    message, read = refusal_and_bytes_read(
        backup_of(played), ["divisions", 0, *path], [{}] * 100_000
    )
    assert cause in message
    assert read < 200_000  # of 400,000


@pytest.mark.parametrize(
    "path",
    [["changes"], ["divisions"], ["divisions", 0, "changes"], ["event", "entries"]],
    ids=str,
)
def test_junk_in_an_events_list_is_refused_before_the_rest_is_read(day, path):
    message, read = refusal_and_bytes_read(backup_of(day(division("A", 2))), path, [{}] * 100_000)
    assert f"{'.'.join(map(str, path))}.0." in message
    assert read <= uploads.CHUNK_BYTES


def test_junk_in_a_history_of_format_1_is_refused_before_the_rest_is_read():
    backup = {"format_version": 1, "record": {}}
    message, read = refusal_and_bytes_read(backup, ["changes"], [{}] * 100_000)
    assert ("changes.0.revision" in message, read) == (True, uploads.CHUNK_BYTES)


@pytest.mark.parametrize(
    ("junk", "cause"),
    [
        ("[" * 100 + "]" * 100, "32 lists inside one another"),
        (json.dumps([[0] * 30_000] * 17), "500,000 items"),
        ('{"a": 1, "a": 2}', "given twice"),
        (r'"\u0000"', "NUL"),
    ],
    ids=["deep", "wide", "twice", "NUL"],
)
def test_junk_under_an_unknown_field_has_limits_too(junk, cause):
    data = f'{{"format_version": 2, "record": {{}}, "other": {junk}}}'
    assert cause in upload("imports", data, "a.json").json()["message"]


def test_of_many_bad_items_only_the_first_makes_an_error():
    piece = {"kind": "order_of_play", "rounds": [[{}] * 100] * 100}
    with pytest.raises(ValidationError) as refused:
        stored.load_piece(piece)
    assert refused.value.error_count() == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_it_opens_however_it_was_saved_and_wherever_a_chunk_ends(cup, monkeypatch, encoding):
    t = cup(["김하늘", "이도윤", "박서아", "최민준"], name="봄맞이 탁구 대회")
    t.win(1)
    text = json.dumps(backup_of(t), ensure_ascii=False, indent=2, sort_keys=True)
    data = text.encode(encoding)
    for size in range(1000, 1003):
        monkeypatch.setattr(uploads, "CHUNK_BYTES", size)
        assert upload("imports", data, "saved.txt").json()["entrants"] == t.state()["entrants"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.postgresql
@pytest.mark.parametrize("kind", ["tournament", "event"])
def test_no_lock_is_held_between_its_pieces_and_nobody_finds_half_of_it(day, monkeypatch, kind):
    event = day(division("Singles", 4))
    event.cup(0).play_all()
    place = event if kind == "event" else event.cup(0)
    data, address, seen = json.dumps(backup_of(place)), place.api, []
    delete(Event)
    store = Change.objects.bulk_create

    def look_and_store(rows):
        seen.append((connection.in_atomic_block, Client().get(address).status_code))
        return store(rows)

    monkeypatch.setattr(packed_history, "_BLOCK_CHANGES", 1)
    monkeypatch.setattr(Change.objects, "bulk_create", look_and_store)
    assert post_json("/imports", data, **{"Idempotency-Key": "k"}).status_code == 201
    assert len(seen) >= 4
    assert set(seen) == {(False, 404)}
    assert Client().get(address).status_code == 200


def test_one_that_fails_half_way_leaves_nothing(day, monkeypatch):
    backup = backup_of(day(division("Singles", 4)))
    before = everything_stored()

    def fail(changes, place):
        if isinstance(place, Division):
            raise Refused("The disk is full.")

    monkeypatch.setattr(staging, "store_history", fail)
    assert opened(backup).status_code == 422
    assert everything_stored() == before


def test_what_a_stopped_server_left_takes_no_id_and_goes_later(day, monkeypatch):
    event = day(division("Singles", 4), division("Later"))
    backup, state = backup_of(event), event.state()
    delete(Event)

    def stop(changes, place):
        if isinstance(place, Division):
            raise KeyboardInterrupt

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patched.setattr(staging, "store_history", stop)
        importing.import_file(io.BytesIO(json.dumps(backup).encode()).read, "a.json")
    assert Day(opened(backup).json()).state() == state
    assert (Event.objects.count(), Division.objects.count()) == (2, 4)
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    staging.delete_abandoned()
    assert (Event.objects.count(), Division.objects.count()) == (1, 2)


def test_the_api_says_that_its_links_are_new(played):
    backup = backup_of(played)
    links, address = opened(backup).json()["notes"]
    assert "new organiser and scorer links" in links
    assert "Print its QR codes again" in address
    delete(Event)
    assert "the same as before" in opened(backup).json()["notes"][1]


def test_the_first_page_says_so_to_the_organiser_alone(day, client):
    data = day(division("Singles", 2)).call("get", "/export.json").content
    url = client.post("/import", {"file": SimpleUploadedFile("a.json", data)}).url
    said = "new organiser, scorer and sign-up links"
    assert [said in text_of(each.get(url)) for each in (Client(), client, client)] == [
        False,
        True,
        False,
    ]


def test_a_tournament_takes_neither_an_undrawn_divisions_id_nor_an_events(played, day):
    event = day(division("Singles", 4), draw=False)
    waiting = event.division_id(0)
    for id in (waiting, event.id):
        assert opened(under_the_id(played, id)).json()["id"] != id
    assert event.call("post", "/draw").json()["divisions"][0]["id"] == waiting


@pytest.mark.parametrize("is_drawn", [True, False])
def test_nor_does_another_events_division(day, is_drawn):
    event, other = day(division("A", 4), draw=False), day(division("B", 2), draw=is_drawn)
    waiting = event.division_id(0)
    data = json.dumps(backup_of(other)).replace(other.division_id(0), waiting)
    intruder = Day(upload("imports", data.replace(other.id, "a" * 14), "a.json").json())
    assert intruder.id == "a" * 14
    assert intruder.division_id(0) != waiting
    assert event.call("post", "/draw").json()["divisions"][0]["id"] == waiting


def test_a_division_whose_id_was_taken_while_it_was_removed_is_drawn_under_another(played, day):
    event = day(division("Singles", 4), division("Other"), draw=False)
    id = event.division_id(0)
    assert event.browser().post(f"{event.url}divisions/{id}/remove").status_code == 302
    intruder = Cup(opened(under_the_id(played, id)).json())
    untouched = intruder.state()
    assert intruder.id == id
    assert event.call("post", "/undo").status_code == 200
    before = event.facts()
    assert event.call("post", "/draw").status_code == 200
    assert len(event.cup(0).state()["matches"]) == 3
    assert event.cup(0).id != id
    assert event.call("post", "/undo").status_code == 200
    assert (event.facts(), intruder.state()) == (before, untouched)
    assert Division.objects.filter(is_drawn=True).count() == 2


def test_the_answer_is_the_state_with_its_keys(played, day):
    for place, kind in ((played, Cup), (day(division("Singles", 4)).scheduled(), Day)):
        answer = opened(backup_of(place)).json()
        state = kind(answer).state()
        assert {name: answer[name] for name in state} == state


@pytest.mark.postgresql
def test_a_change_that_is_too_long_to_parse_again_is_stored_the_same(cup, monkeypatch):
    t = cup(["김하늘", 'Zoë "Z" 100%', "A\\B"])
    t.win(1)
    backup = backup_of(t)
    delete(Event)
    monkeypatch.setattr(staging, "_LONGEST_PARSED", 0)
    again = Cup(opened(backup).json())
    assert backup_of(again) == backup
    assert again.undo().status_code == 200
