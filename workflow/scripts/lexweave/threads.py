"""Work on several cores. Compiled code and NumPy release the interpreter's lock, so threads do."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Queue
from threading import Event, Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_order(work: Callable[[Item], Result], items: Iterable[Item], cores: int) -> Iterator[Result]:
    """Few items are read ahead, and a result comes out even while the next item is awaited."""
    if cores == 1:
        yield from map(work, items)
        return
    started: Queue[Future[Result] | BaseException | None] = Queue(cores + 1)
    pool, stopped = ThreadPoolExecutor(cores), Event()

    def feed() -> None:
        try:
            for item in items:
                started.put(pool.submit(work, item))
                if stopped.is_set():
                    return
            started.put(None)
        except BaseException as error:
            started.put(error)

    Thread(target=feed, daemon=True).start()
    try:
        while (coming := started.get()) is not None:
            if isinstance(coming, BaseException):
                raise coming
            yield coming.result()
    finally:
        stopped.set()
        pool.shutdown(wait=False, cancel_futures=True)
        while not started.empty():
            started.get()
