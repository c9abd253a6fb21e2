"""Values passed between the server and a child of its own, over the child's standard streams."""

import pickle
import sys
from collections.abc import Callable
from typing import IO, Any


def send(value: object, stream: IO[bytes]) -> None:
    stream.write(pickle.dumps(value))
    stream.flush()


def receive(stream: IO[bytes]) -> Any:
    """Raises EOFError if the other side has gone, even half-way through a value."""
    try:
        return pickle.load(stream)
    except pickle.UnpicklingError as error:
        raise EOFError from error


def serve(
    answer: Callable[[Any], object], answers: IO[bytes], between: Callable[[], object] = object
) -> None:
    """In the child: answer each message, until the server closes the pipe or dies."""
    while True:
        try:
            message = receive(sys.stdin.buffer)
        except EOFError:
            return
        send(answer(message), answers)
        between()
