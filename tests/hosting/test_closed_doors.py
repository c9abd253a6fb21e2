from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone

from scripts.server import Server
from tests.over_http import listed, post_json, upload
from tournaments.models import Division, RateCounter
from tournaments.printing.pdf import rendering
from tournaments.web.urls import division as page_routes


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    server = Server(tmp_path, DAEJIN_PUBLIC_URL="https://cups.example")
    checked = server.manage("check", "--deploy", "--fail-level", "WARNING")
    assert checked.returncode == 0, checked.stderr


def test_every_page_has_the_policy_and_nothing_that_it_forbids(cup):
    t = cup(4)
    arguments = {"key": "main-1-1", "entrant_id": 1, "role": "scorer", "kind": "html", "name": "a"}
    arguments |= {"number": 1, "day": "2026-05-02", "official": "a"}
    paths = [
        reverse(
            r.name,
            kwargs={"public_id": t.id, **{n: arguments[n] for n in r.pattern.regex.groupindex}},
        )
        for r in page_routes
        if r.name != "snapshot"  # a download, which carries a stricter policy of its own
    ]
    browser = t.browser()
    for path in ["/", "/events/new/", "/blank.html", "/nothing", *paths]:
        response = browser.get(path)
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert not any(
            text in response.text
            for text in ("<script>", "<style", " onclick", "hx-on", 'src="http')
        )


@pytest.mark.parametrize(
    ("route", "megabytes"), [("tournaments", 30), ("imports", 1030), ("entrant-lists", 30)]
)
def test_an_oversized_body_is_refused_unread(db, client, route, megabytes):
    response = client.post(
        f"/api/v1/{route}", b"x", "application/json", CONTENT_LENGTH=str(megabytes * 2**20)
    )
    assert (response.status_code, "MB" in response.json()["message"]) == (413, True)


def test_each_kind_of_upload_has_its_own_limit(db):
    assert upload("imports", b" " * (20 * 2**20 + 1), "a.json").status_code == 413
    assert "2 MB" in upload("imports", b"0" * (2 * 2**20 + 1), "a.trf").json()["message"]
    assert post_json("/tournaments", {"name": "x" * 4 * 2**20, "entrants": []}).status_code == 413


def test_a_late_entrant_cannot_pass_a_limit(cup):
    assert "1,024" in cup(1024, "swiss").call("post", "/entrants", {"name": "X"}).json()["message"]
    assert "64" in cup(64, "round_robin").call("post", "/entrants", {"name": "X"}).json()["message"]


class TestRateLimits:
    @pytest.fixture(autouse=True)
    def limited(self, db, settings):
        settings.RATE_LIMITS = True

    def create(self, forwarded_for):
        return post_json(
            "/tournaments", {"entrants": listed(2)}, **{"X-Forwarded-For": forwarded_for}
        ).status_code

    @pytest.mark.parametrize(("proxies", "other_client"), [(0, 429), (1, 201)])
    def test_only_a_trusted_proxy_names_the_client(self, settings, proxies, other_client):
        settings.TRUSTED_PROXIES = proxies
        self.create("192.0.2.1")
        RateCounter.objects.update(count=60)
        assert self.create("198.51.100.7, 192.0.2.1") == 429
        assert self.create("192.0.2.2") == other_client

    def test_a_limit_ends_with_its_window_and_never_stops_results(self, cup, client):
        t = cup(2)
        upload("imports", b"{}", "a.json")
        RateCounter.objects.update(count=1000)
        assert upload("imports", b"{}", "a.json").status_code == 429
        assert (t.win(1).status_code, client.get(t.url).status_code) == (200, 200)
        RateCounter.objects.update(expires_at=timezone.now())
        assert self.create("") == 201

    def test_only_an_uncached_pdf_counts(self, cup, client, monkeypatch):
        monkeypatch.setattr(rendering, "_render", lambda order, kind: rendering.Pdf(b"", ""))
        address = cup(2).url + "print.pdf"
        client.get(address)
        RateCounter.objects.update(count=1000)
        assert [client.get(address + query).status_code for query in ("", "?paper=a3")] == [
            200,
            429,
        ]


def test_prune_lists_first_and_removes_only_the_old(cup):
    old, recent = cup(2), cup(2)
    Division.objects.filter(public_id=old.id).update(changed_at=timezone.now() - timedelta(days=91))
    call_command("prune", days=90, stdout=(listing := StringIO()))
    assert (old.id in listing.getvalue(), Division.objects.count()) == (True, 2)
    call_command("prune", days=90, delete=True, stdout=StringIO())
    assert [t.public_id for t in Division.objects.all()] == [recent.id]
