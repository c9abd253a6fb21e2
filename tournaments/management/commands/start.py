import time
import webbrowser
from contextlib import ExitStack

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.utils import translation

from tournaments.engine.language.phrases import Phrase
from tournaments.management.commands import serve
from tournaments.management.started import last_started, note_start
from tournaments.runtime import running
from tournaments.runtime.language import say
from tournaments.runtime.ports import USUAL_PORT, Listener, first_free
from tournaments.web.http import this_computer

_PORTS = range(USUAL_PORT, USUAL_PORT + 1000)
_SECONDS_TO_WAIT = 300  # the other one may be upgrading its database
_KEEP_IT_OPEN = Phrase(
    "Leave this window open while you use Daejin. Closing it stops Daejin, and loses nothing."
)


class Command(serve.Command):
    help = "Serve on a free port or, if Daejin has been started already, open that one."
    offers_a_backup = True

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(port=None)

    def run(self, host: str, port: int | None, *, opens_a_browser: bool) -> None:
        """People double-click again while nothing shows yet, so the first may still be starting."""
        deadline = time.monotonic() + _SECONDS_TO_WAIT
        with ExitStack() as held:
            while not _becomes_the_first(held):
                time.sleep(0.2)
                if (other := last_started()) and other.answers():
                    this_computer.left.erase()
                    self.stdout.write(f"Daejin is running already, at {other.url}/")
                    if opens_a_browser:
                        webbrowser.open(other.url)
                    return
                if time.monotonic() > deadline:
                    raise CommandError("Another Daejin has not finished starting. Close it first.")
            listener = Listener(host, port or _free_port(host))
            note_start(listener)
            super().run(host, listener.port, opens_a_browser=opens_a_browser)

    def announce(self, listener: Listener) -> None:
        super().announce(listener)
        for language, _ in settings.LANGUAGES:
            with translation.override(language):
                self.stdout.write(f"\n{say(_KEEP_IT_OPEN)}")


def _becomes_the_first(held: ExitStack) -> bool:
    try:
        held.enter_context(running.held_alone(settings.DATA_DIR, running.STARTED))
    except running.InUse:
        return False
    return True


def _free_port(host: str) -> int:
    """The last one if it can be, since printed QR codes hold it."""
    if settings.PUBLIC_URL:
        return USUAL_PORT  # a proxy expects it there
    last = last_started()
    return first_free(host, [last.port, *_PORTS] if last else _PORTS)
