"""How a slow explorer tells its host, a widget or a page, how far it has got."""

import contextlib
from collections.abc import Callable, Iterator

_listeners: list[Callable[[float], object]] = []


def report_progress(done: int, total: int) -> None:
    """Say that ``done`` of ``total`` steps are finished."""
    for listener in _listeners[-1:]:
        listener(done / total)


@contextlib.contextmanager
def progress_to(listener: Callable[[float], object]) -> Iterator[None]:
    """Pass the share that is finished to ``listener`` while the block runs."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()
