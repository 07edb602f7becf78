"""Ending the process at once on Ctrl-C or SIGTERM.

Python acts on a signal only in the main thread, and only between two of its own instructions. So a
second thread hears of the signal too, and ends the process if the main one is in compiled code or
is waiting for workers.
"""

import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

SECONDS_TO_UNWIND = 0.3
SIGNALS = signal.SIGINT, signal.SIGTERM

uninterrupted = threading.Lock()
"""The process is not stopped while this is held."""
clean_ups: list[Callable[[], None]] = []
"""What must be done before the process ends, even if the main thread cannot."""


class _Stopped(BaseException):
    pass


def _unwind(number: int, _: object) -> None:
    if not uninterrupted.locked():
        raise _Stopped(number)


def _end(number: int) -> NoReturn:
    uninterrupted.acquire()
    try:
        for clean_up in clean_ups.copy():
            clean_up()
        os.write(2, b"\r\x1b[K" * sys.stderr.isatty() + b"lexweave: stopped\n")
        import psutil

        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
    finally:
        os._exit(128 + number)


def _watch(signals: socket.socket) -> None:
    while heard := signals.recv(1):
        if heard[0] in SIGNALS:
            time.sleep(SECONDS_TO_UNWIND)
            _end(heard[0])


@contextmanager
def stopped_by_signals() -> Iterator[None]:
    reader, writer = socket.socketpair()  # Windows takes no pipe for this
    writer.setblocking(False)
    watcher = threading.Thread(target=_watch, args=[reader], daemon=True)
    watcher.start()
    earlier_descriptor = signal.set_wakeup_fd(writer.fileno())
    earlier_handlers = {number: signal.signal(number, _unwind) for number in SIGNALS}
    try:
        yield
    except _Stopped as stopped:
        _end(stopped.args[0])
    finally:
        signal.set_wakeup_fd(earlier_descriptor)
        writer.close()
        watcher.join()  # which does not return if a signal has come
        reader.close()
        for number, handler in earlier_handlers.items():
            signal.signal(number, handler)
