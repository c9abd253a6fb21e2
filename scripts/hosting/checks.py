"""What a hosted site must do. Each check says what it saw."""

import secrets
import time
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from scripts.hosting.stack import PASSPHRASE, Stack, basic, bearer
from scripts.hosting.visitor import Reply, Visitor
from tournaments.engine.limits import MEGABYTE


def _path_of(address: str) -> str:
    return urlsplit(address)._replace(scheme="", netloc="").geturl()


def servers_share_results_and_links(stack: Stack) -> str:
    cup = stack.create(4)
    home, (first, second) = f"/api/v1/tournaments/{cup['id']}", map(Visitor, stack.servers)
    for n, (writer, reader) in enumerate([(first, second), (second, first)]):
        # Read first, so that the reader has the old state in its cache.
        assert reader.ask("GET", home).json()["matches"][n]["winner"] is None
        result = f"{home}/matches/{cup['matches'][n]['id']}/result"
        writer.ask("PUT", result, {"score": [1, 0]}, bearer(cup["scorer_key"]))
        assert reader.ask("GET", home).json()["matches"][n]["winner"] is not None
    session = first.ask("GET", _path_of(cup["organiser_url"])).headers["Set-Cookie"]
    assert "Secure" in session
    manage = second.ask("GET", f"/t/{cup['id']}/manage/", headers={"Cookie": session.split(";")[0]})
    assert manage.status == 200
    return "a result and a link through one server hold on the other"


def a_held_download_is_found(stack: Stack) -> str:
    address = f"/t/{stack.create(4)['id']}/print.pdf"
    for number in range(1, 9):
        visitor = Visitor(stack.caddy, number)
        held = visitor.ask("GET", address, headers={"HX-Request": "true"}).headers["HX-Redirect"]
        assert visitor.ask("GET", held).body.startswith(b"%PDF")
    return "8 visitors with no cookies each got the PDF that was held for them"


def guesses_are_limited_by_address(stack: Stack) -> str:
    def create(number: int, headers: dict[str, str]) -> int:
        body = {"entrants": [{"name": "A"}, {"name": "B"}]}
        # Caddy must not pass this on as the visitor's address.
        headers = headers | {"X-Forwarded-For": secrets.token_hex(4)}
        visitor = Visitor(stack.caddy, number)
        return visitor.ask("POST", "/api/v1/tournaments", body, headers).status

    assert create(20, {}) == 401
    assert Counter(create(20, basic("wrong")) for _ in range(22)) == {403: 20, 429: 2}
    assert (create(20, basic()), create(21, basic())) == (429, 201)
    return "20 wrong passphrases shut out that address, and no other"


def bodies_are_limited(stack: Stack) -> str:
    cup, visitor = stack.create(4), Visitor(stack.caddy)
    export = f"/api/v1/tournaments/{cup['id']}/export.json"
    backup = visitor.ask("GET", export, headers=bearer(cup["organiser_key"])).body

    def send(size: int) -> Reply:
        padded = backup[:1] + b" " * (size - len(backup)) + backup[1:]
        return visitor.ask("POST", "/api/v1/imports", padded, basic())

    assert send(6 * MEGABYTE).status == 201
    refusal = send(21 * MEGABYTE + 1)
    assert (refusal.status, refusal.body) == (413, b""), refusal  # Daejin's would have a sentence
    return "a backup of 6 MB is imported, and Caddy refuses one over 21 MB"


def a_backup_is_restored(stack: Stack) -> str:
    cup, (first, second) = stack.create(4), stack.servers

    def score(n: int) -> None:
        result = f"/api/v1/tournaments/{cup['id']}/matches/{cup['matches'][n]['id']}/result"
        reply = Visitor(stack.caddy).ask(
            "PUT", result, {"score": [1, 0]}, bearer(cup["scorer_key"])
        )
        assert reply.status == 200

    score(0)
    backup = first.manage("backup").stdout.strip()
    score(1)
    assert "Stop every server" in second.manage("restore", backup).stderr
    stack.kill_servers()
    restored = second.manage("restore", backup)
    assert restored.returncode == 0, restored.stderr
    stack.start_servers()
    assert list(stack.stored(cup)["record"]["results"]) == [cup["matches"][0]["id"]]
    numbers = [path.name.split("-")[1] for path in Path(backup).parent.glob("auto-*")]
    assert len(set(numbers)) == len(numbers) > 1
    return f"a backup is restored, and the {len(numbers)} automatic ones have a number each"


def logs_hold_no_secrets(stack: Stack) -> str:
    """It leaves both servers dead."""
    cup = stack.create(4)
    link = _path_of(cup["organiser_url"])
    stack.kill_servers()
    headers = basic() | {"Referer": cup["scorer_url"]}
    assert Visitor(stack.caddy).ask("GET", link, headers=headers).status in (502, 503)
    for _ in range(100):
        if link.partition("?")[0] in stack.caddy.log.read_text():
            break
        time.sleep(0.1)
    else:
        raise AssertionError("Caddy did not log the failure.")
    logged = "".join(log.read_text() for log in (stack.caddy.log, *stack.data.glob("daejin.log")))
    hidden = cup["organiser_key"], cup["scorer_key"], PASSPHRASE, basic()["Authorization"]
    assert not [secret for secret in hidden if secret in logged]
    return "with both servers dead, Caddy logs a link's path and no key"
