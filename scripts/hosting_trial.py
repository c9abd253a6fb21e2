"""Try what compose.yaml runs, without containers: python -m scripts.hosting_trial

It needs Linux, Caddy 2.11, PostgreSQL and Chromium, and uses only loopback addresses.
"""

import argparse
import shutil
from pathlib import Path

from scripts.hosting import checks, killing
from scripts.hosting.stack import running_stack
from scripts.postgresql import find_postgresql
from scripts.server import MANAGE

CHECKS = (
    checks.servers_share_results_and_links,
    checks.a_held_download_is_found,
    checks.guesses_are_limited_by_address,
    checks.bodies_are_limited,
    killing.programs_lose_no_result,
    killing.a_browser_loses_no_tap,
    checks.a_backup_is_restored,
    checks.logs_hold_no_secrets,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--caddy", default="caddy", help="the program")
    parser.add_argument("--postgresql", type=Path, help="the folder of its programs")
    parser.add_argument("--daejin", type=Path, help="an installed command, in place of this clone")
    given = parser.parse_args()
    caddy, postgresql = shutil.which(given.caddy), given.postgresql or find_postgresql()
    if not caddy or not postgresql:
        parser.error("Install Caddy and PostgreSQL, or say where they are.")
    daejin = [str(given.daejin.absolute())] if given.daejin else MANAGE
    with running_stack(caddy, postgresql.absolute(), daejin) as stack:
        print("ok: two servers started together on an empty database, behind HTTPS", flush=True)
        for check in CHECKS:
            print(f"ok: {check(stack)}", flush=True)


if __name__ == "__main__":
    main()
