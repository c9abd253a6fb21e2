"""Planning a night of rotating doubles, and the maker while its list is typed."""

from benchmarks.measuring import report, seconds
from scripts.organiser import Organiser
from scripts.server import Server

TYPING_BUDGET = 0.3  # that of any preview


def run(server: Server) -> None:
    """The slowest of several settings. None is asked for twice, so no cache answers."""

    def create(people: int, games: int, courts: int) -> float:
        options = {"games": games, "courts": courts}
        return seconds(lambda: server.create(people, "rotating_doubles", **options))

    for people, most_games, budget in ((16, 14, 1), (64, 32, 3)):
        settings = [(games, courts) for games in (4, 8, most_games) for courts in (1, people // 4)]
        slowest = max(create(people, *each) for each in settings)
        report(f"Creating a night of {people}, slowest of six settings", slowest, budget, "s")

    cup = server.create(64, "rotating_doubles", games=6)
    server.record(cup, cup["matches"][0], {"score": [6, 3]})
    address, gone = f"/tournaments/{cup['id']}/entrants/1", {"withdrawn": True}
    leaving = seconds(lambda: server.api("PATCH", address, gone, cup["organiser_key"]))
    report("Planning a night of 64 again, when one leaves", leaving, 3, "s")

    browser = Organiser(server)

    def preview(people: int) -> float:
        form = {
            "names": "\n".join(f"Player {n}" for n in range(people)),
            "format": "rotating_doubles",
        }
        return seconds(lambda: browser.submit("/", form, {"HX-Request": "true"}))

    new_lines = [preview(people) for people in range(4, 17)]
    report("Preview of 4 to 16, slowest with a new line", max(new_lines), TYPING_BUDGET)
    report("The same, within a line", max(map(preview, range(4, 17))), TYPING_BUDGET)
