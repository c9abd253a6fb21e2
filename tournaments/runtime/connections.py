"""A database connection ends with its thread.

The server ends a thread that has been idle for half a minute. Django would leave that thread's
connection open until the garbage collector came to it, so each rush would add 23.
"""

import threading
import weakref

from django.db.backends.base.base import BaseDatabaseWrapper

_of_this_thread = threading.local()


class _Tether:
    """Only its thread holds it, so it goes when the thread does."""


def close_with_its_thread(connection: BaseDatabaseWrapper, **signal: object) -> None:
    _of_this_thread.tether = _Tether()
    weakref.finalize(_of_this_thread.tether, connection.connection.close)
