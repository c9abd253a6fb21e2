import subprocess
import sys

import pytest

from tournaments.printing.pdf import rendering
from tournaments.runtime import kept_process

pytestmark = pytest.mark.usefixtures("pango", "new_pdf_worker")


def test_one_child_renders_one_document_after_another(cup, client):
    rendering.get_ready()
    child = rendering.worker.child
    statuses = [client.get(cup(count).url + "print.pdf").status_code for count in (2, 3)]
    assert (statuses, rendering.worker.child) == ([200, 200], child)


def test_one_that_was_killed_while_it_waited_is_replaced_unnoticed(cup, client):
    rendering.get_ready()
    rendering.worker.child.kill()
    rendering.worker.child.wait()
    assert client.get(cup(4).url + "print.pdf").status_code == 200


def test_one_that_is_killed_at_work_is_a_clear_error_and_the_next_request_works(
    cup, client, monkeypatch
):
    url, receive = cup(4).url + "print.pdf", kept_process.receive
    with monkeypatch.context() as patch:
        patch.setattr(
            kept_process, "receive", lambda pipe: rendering.worker.child.kill() or receive(pipe)
        )
        failed = client.get(url)
    assert (failed.status_code, "was interrupted" in failed.text) == (503, True)
    assert client.get(url).status_code == 200


def test_one_that_runs_out_of_time_is_stopped(cup, client, monkeypatch):
    url = cup(4).url + "print.pdf"
    with monkeypatch.context() as patch:
        patch.setattr(rendering.worker, "seconds", 0)
        failed = client.get(url)
    assert (failed.status_code, "was stopped" in failed.text) == (503, True)
    assert client.get(url).status_code == 200


def test_it_ends_by_itself_when_its_server_has_gone():
    command = [sys.executable, "-m", rendering.worker.module, *rendering.worker.arguments]
    assert subprocess.run(command, input=b"", timeout=120).returncode == 0


def test_what_one_document_lacked_is_not_blamed_on_the_next():
    assert rendering.unprintable(["Odd \U0010fffd"]) == ["Odd \U0010fffd"]
    assert rendering.cached_pdf("plain", lambda: rendering.Order("<svg></svg>", [[]])).missing == ""
