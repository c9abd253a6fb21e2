import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from django.db import connection

from scripts.environment import why_installing_failed
from scripts.process_group import ProcessGroup
from scripts.server import MANAGE, Server
from tests.hosting.waiting import wait_until
from tournaments.runtime.ports import Listener

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it is about signals and limits")


def after(statement):
    """The command, in a process that has first done this."""
    program = f"import os, resource, signal, sys; {statement}; os.execv(sys.argv[1], sys.argv[1:])"
    return [sys.executable, "-c", program, *MANAGE]


def test_two_double_clicks_make_one_server_on_a_port_that_is_free(tmp_path):
    folder = tmp_path / "대진 자료"
    folder.mkdir()
    server = Server(folder)
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        busy = another_program.getsockname()[1]
        (folder / "started-at").write_text(f"127.0.0.1 {busy}")
        command = [*MANAGE, "start", "--no-browser"]
        clicks = [ProcessGroup(command, env=server.env, stdout=subprocess.PIPE) for _ in range(2)]
        try:
            wait_until(lambda: any(click.poll() is not None for click in clicks))
            (second,) = (click for click in clicks if click.poll() is not None)
            said = second.communicate()[0].decode()
            server.url = said.split("running already, at ")[1].strip().rstrip("/")
            assert second.returncode == 0
            assert not server.url.endswith(f":{busy}")
            assert server.create(4)["organiser_url"] in server.manage("links").stdout
        finally:
            for click in clicks:
                click.kill_all()


@posix_only
def test_closing_the_terminal_stops_it(tmp_path):
    with Server(tmp_path, after("signal.signal(signal.SIGHUP, signal.SIG_DFL)")) as server:
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(60) == 0
        assert not Listener("127.0.0.1", server.port).answers()


@pytest.mark.exhaustive
@posix_only
def test_under_nohup_it_outlives_the_terminal(tmp_path):
    with Server(tmp_path, after("signal.signal(signal.SIGHUP, signal.SIG_IGN)")) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(2)
        assert server.get("/healthz") == b"ok"


@pytest.mark.exhaustive
@posix_only
def test_a_macs_256_open_files_do_not_limit_the_phones(tmp_path):
    as_on_a_mac = after("resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024))")
    with Server(tmp_path, as_on_a_mac) as server, ExitStack() as phones:
        for _ in range(300):
            phone = phones.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert phone.recv(12) == b"HTTP/1.1 200"


@pytest.mark.skipif("sqlite" not in connection.vendor, reason="about SQLite's files")
def test_sqlite_asks_a_mac_to_write_through_its_disks_cache(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_failed_install_on_windows_arm_is_not_blamed_on_the_network():
    assert "internet" not in why_installing_failed("win-arm64")
    assert "internet" in why_installing_failed("win-amd64")
