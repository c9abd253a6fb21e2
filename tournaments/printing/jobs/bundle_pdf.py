"""A bundle as one PDF. It is rendered in parts, which bounds the memory, lets other
people's documents in between, and gives a progress to show."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import islice

from django.core.cache import cache

from tournaments.engine import limits
from tournaments.printing.jobs.bundle import Bundle
from tournaments.printing.pdf import rendering
from tournaments.printing.pdf.html import order_for
from tournaments.printing.pdf.order import Order
from tournaments.runtime.cache import Cache
from tournaments.runtime.child_process import Turns

made = Cache[bytes](64 * limits.MEGABYTE, len)
_turns = Turns(at_once=1, waiting=2)


def pdf_of(bundle: Bundle, ticket: str, before_work: Callable[[], None]) -> bytes:
    """`before_work` may refuse. It is not called for a bundle that was made already."""
    key, edition = bundle.identity
    if data := made.get(key, edition):
        return data
    orders = _orders(bundle)
    before_work()
    with _turns.turn():
        return made.fetch(key, edition, lambda _: _render(orders, ticket, len(bundle.numbers)))


def _orders(bundle: Bundle) -> Iterator[Order]:
    """A bundle that is too long is refused at once. Sheets are drawn only as they are needed."""
    drawn = bundle.sheets()

    def orders() -> Iterator[Order]:
        size = rendering.sheets_an_order()
        while batch := list(islice(drawn, size)):
            yield order_for(batch, bundle.choices.paper, bundle.title)

    return orders()


def _render(orders: Iterator[Order], ticket: str, total: int) -> bytes:
    parts, done = [], 0
    cache.set(_progress_key(ticket), (done, total))
    for order in orders:
        parts.append(rendering.rendered(order).data)
        done += len(order.texts)
        cache.set(_progress_key(ticket), (done, total))
    return parts[0] if len(parts) == 1 else rendering.bound(parts)


def progress_of(ticket: str) -> tuple[int, int]:
    """The sheets that are done, of how many. Both are 0 until it has begun."""
    done, total = cache.get(_progress_key(ticket), (0, 0))
    return done, total


def _progress_key(ticket: str) -> str:
    return "progress" + sha256(ticket.encode(errors="replace")).hexdigest()
