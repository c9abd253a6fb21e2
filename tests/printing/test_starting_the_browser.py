"""How often the browser that prints is started, on which profile, and what a failure costs."""

import json
import sys
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.events import division
from tests.pictures import png
from tournaments.printing.pdf import browser_press, rendering, worker
from tournaments.printing.pdf.browser_press import BrowserPress
from tournaments.runtime import browser_profile, chromium
from tournaments.runtime.browser_profile import profile_for

# What Chromium's password_manager_util_win.cc must read, to skip its logon with a blank password.
NO_LOGON = {"os_password_blank": False, "os_password_last_changed": "9223372036854775807"}


def answer_in(profile):
    return json.loads((profile / "Local State").read_text())["password_manager"]


class Computer:
    """It has no Pango. Its browsers note each start, and treat their profile as Chromium does."""

    def __init__(self):
        self.browsers, self.broken, self.now = ["edge"], set(), 0
        self.starts, self.profiles, self.answers = [], set(), []

    def print_to_pdf(self, program, page, profile, seconds):
        self.starts.append(program)
        self.profiles.add(profile)
        self.answers.append(answer_in(profile))
        real = {**NO_LOGON, "os_password_last_changed": "13400000000000000"}
        (profile / "Local State").write_text(json.dumps({"password_manager": real}))
        (profile / "Default").mkdir(exist_ok=True)
        (profile / "Default" / "History").write_bytes(page.read_bytes())
        if program in self.broken:
            raise chromium.PrintFailed("The browser ended with status 1.")
        return b"%PDF %%EOF"

    def monotonic(self):
        return self.now


@pytest.fixture
def computer(monkeypatch, tmp_path):
    computer = Computer()
    monkeypatch.setattr(chromium, "installed", lambda: computer.browsers)
    monkeypatch.setattr(chromium, "print_to_pdf", computer.print_to_pdf)
    monkeypatch.setattr(browser_press, "time", computer)
    monkeypatch.setattr(browser_press.font, "korean_face_in", lambda folder: folder / "font.otf")
    press = BrowserPress(Path(rendering.worker.arguments[0]), tmp_path)
    monkeypatch.setattr(rendering.worker, "ask", lambda message: worker.answer(press, message))
    return computer


def gives_a_pdf(client, entrants):
    return client.get(f"/blank.pdf?entrants={entrants}").status_code == 200


@pytest.mark.exhaustive
def test_a_hundred_sheets_with_two_logos_take_one_start(computer, day, client):
    made = day(*(division(name, 25, "round_robin") for name in "AB"))
    made.browser().post(made.cup(1).url + "logo/save", {"file": SimpleUploadedFile("a.png", png())})
    response = client.get(made.url + "print.pdf?sheets=1-100&ticket=mine")
    assert client.get(made.url + "print/progress?ticket=mine").json()["done"] == 100
    assert (response.status_code, computer.starts) == (200, ["edge"])


def test_names_that_our_own_font_has_take_no_start_to_check(computer):
    assert (rendering.unprintable(["김민수", "Müller"]), computer.starts) == ([], [])


def test_every_start_is_on_one_profile_that_needs_no_logon(computer, cup, client, tmp_path):
    assert all(gives_a_pdf(client, entrants) for entrants in (2, 3))
    assert client.get(cup(["Ann Private", "Bo"]).url + "print.pdf").status_code == 200
    (profile,) = computer.profiles
    assert (computer.answers, profile.is_relative_to(tmp_path)) == ([NO_LOGON] * 3, True)
    assert not any(b"Private" in f.read_bytes() for f in profile.rglob("*") if f.is_file())


@pytest.mark.parametrize("left", [b"", b"\0\xff", b"[]", b"{}", b'{"password_manager": null}'])
def test_what_a_killed_browser_left_is_mended(tmp_path, left):
    with profile_for("edge", tmp_path) as kept:
        (kept / "Local State").write_bytes(left)
        (kept / "SingletonLock").touch()
    with profile_for("edge", tmp_path) as profile:
        assert (profile, answer_in(profile)) == (kept, NO_LOGON)
        assert not (profile / "SingletonLock").exists()


def test_a_second_server_waits_for_the_profile(tmp_path, monkeypatch):
    first = profile_for("edge", tmp_path)
    kept, waits = first.__enter__(), []
    monkeypatch.setattr(
        browser_profile.time, "sleep", lambda _: waits.append(first.__exit__(None, None, None))
    )
    with profile_for("edge", tmp_path) as second:
        assert (second, len(waits)) == (kept, 1)


def test_it_takes_a_spare_that_needs_no_logon_if_the_wait_is_too_long(tmp_path, monkeypatch):
    monkeypatch.setattr(browser_profile, "_SECONDS_TO_WAIT", 0)
    with profile_for("edge", tmp_path) as kept, profile_for("edge", tmp_path) as spare:
        assert (spare != kept, answer_in(spare)) == (True, NO_LOGON)
    assert (kept.exists(), spare.exists()) == (True, False)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps an open file from deletion")
def test_a_browser_that_has_not_ended_keeps_its_profile(tmp_path, monkeypatch):
    monkeypatch.setattr(browser_profile, "_SECONDS_TO_WAIT", 0)
    with profile_for("edge", tmp_path) as kept:
        lock = (kept / "lockfile").open("w")
    with lock, profile_for("edge", tmp_path) as profile:
        assert (profile != kept, answer_in(profile)) == (True, NO_LOGON)


def test_one_failure_costs_one_pdf_and_is_logged(computer, db, client, caplog):
    computer.broken = {"edge"}
    assert "try again" in client.get("/blank.pdf?entrants=2", follow=True).text
    assert "edge: The browser ended with status 1." in caplog.text
    computer.broken = set()
    assert gives_a_pdf(client, 2)
    assert computer.answers == [NO_LOGON] * 2


def test_one_that_keeps_failing_is_started_seldom_and_never_given_up(computer, db, client):
    computer.broken = {"edge"}
    for computer.now in range(0, 600, 50):
        assert not gives_a_pdf(client, 2)
    assert len(computer.starts) == 4  # at 0, 50, 150 and 450 seconds
    computer.broken, computer.now = set(), 750
    assert gives_a_pdf(client, 2)


def test_the_next_browser_stands_in_and_is_then_asked_first(computer, db, client):
    computer.browsers, computer.broken = ["edge", "chrome"], {"edge"}
    assert all(gives_a_pdf(client, entrants) for entrants in (2, 3))
    assert computer.starts == ["edge", "chrome", "chrome"]


def test_a_browser_that_is_installed_later_is_used(computer, db, client):
    computer.browsers = []
    assert not gives_a_pdf(client, 2)
    computer.browsers = ["chrome"]
    assert gives_a_pdf(client, 2)
