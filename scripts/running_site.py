"""A Daejin that is running, reached by its address."""

import json
from typing import Any
from urllib.request import Request, urlopen


def _bearing(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


class Site:
    def __init__(self, url: str) -> None:
        self.url = url

    def get(self, path: str, key: str = "") -> bytes:
        with urlopen(Request(self.url + path, headers=_bearing(key)), timeout=400) as response:
            return bytes(response.read())

    def api(self, method: str, path: str, body: object = None, key: str = "") -> Any:
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **_bearing(key)}
        with urlopen(
            Request(f"{self.url}/api/v1{path}", data, headers, method=method), timeout=400
        ) as response:
            return json.load(response)

    def record(self, cup: Any, match: Any, result: object) -> None:
        path = f"/tournaments/{cup['id']}/matches/{match['id']}/result"
        self.api("PUT", path, result, cup["organiser_key"])

    def create(self, entrants: int, format: str = "knockout", **options: object) -> Any:
        listed = [
            {"name": f"선수 Player {n}", "club": f"Club {n % 13}"} for n in range(1, entrants + 1)
        ]
        body = {"name": "Spring Cup", "format": format, "entrants": listed, "options": options}
        return self.api("POST", "/tournaments", body)
