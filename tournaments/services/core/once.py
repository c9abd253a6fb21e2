"""Doing a request once, however often it arrives.

Its receipt is stored in the same transaction as whatever it changes, so after a power cut there
are both or neither. A second copy waits for that transaction, and then finds the receipt.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from tournaments.engine.language.errors import Conflict
from tournaments.models import Receipt

KEPT_FOR = timedelta(days=2)


class Attempt:
    def __init__(self, key: str) -> None:
        self.key = key
        self.open_transaction = ExitStack()
        self.is_open = False

    def begin(self) -> None:
        self.open_transaction.enter_context(transaction.atomic())
        self.is_open = True
        self.receipt, self.is_first = Receipt.objects.get_or_create(key=self.key)

    def keep_receipt(self) -> None:
        self.receipt.save()
        forget_old_receipts()

    def pause(self) -> None:
        self.give_up()
        self.is_open = False
        self.open_transaction.close()

    def roll_back(self) -> None:
        """After a pause, it may have waited for the lock in vain."""
        if self.is_open:
            transaction.set_rollback(True)

    def give_up(self) -> None:
        """Nothing was done, so the same request may be sent again."""
        self.receipt.delete()


_current: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


@contextmanager
def attempt(key: str) -> Iterator[Attempt]:
    made = Attempt(key)
    before = _current.set(made)
    try:
        with made.open_transaction:
            made.begin()
            yield made
    finally:
        _current.reset(before)


@contextmanager
def paused() -> Iterator[None]:
    """For slow work, which must not hold SQLite's one lock. What was written before is kept."""
    current = _current.get()
    if current is None:
        yield
        return
    current.pause()
    try:
        yield
    finally:
        current.begin()
    if not current.is_first:
        raise Conflict("This has been done already.")


def current_key() -> str:
    current = _current.get()
    return current.key if current else ""


def revoke(key: str) -> None:
    """If that request is still on its way, it will do nothing when it arrives."""
    Receipt.objects.get_or_create(key=key)


def forget_old_receipts() -> None:
    Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
