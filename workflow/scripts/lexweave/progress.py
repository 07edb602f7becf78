"""Progress bars, which are drawn only once the command has switched them on."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Generic, Self, TypeVar

Item = TypeVar("Item")

_tqdm: Any = None


class Bar(Generic[Item]):
    """The part of tqdm's interface that is used here, drawing nothing."""

    def __init__(self, items: Iterable[Item] | None) -> None:
        self._items = () if items is None else items

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def update(self, steps: int = 1) -> None:
        pass


def progress(
    iterable: Iterable[Item] | None = None,
    description: str = "",
    total: int | None = None,
    unit: str = "steps",
) -> Bar[Item]:
    """Iterate over it, or use it in a `with` and call `update`."""
    if _tqdm is None:
        return Bar(iterable)
    return _tqdm(iterable, description, total, leave=False, unit=f" {unit}", dynamic_ncols=True)


@contextmanager
def bars_on_terminal() -> Iterator[None]:
    global _tqdm
    if sys.stderr.isatty():
        from tqdm import tqdm

        _tqdm = tqdm
    try:
        yield
    finally:
        _tqdm = None


def bars_hidden() -> AbstractContextManager[None]:
    """For as long as a message is being printed."""
    return nullcontext() if _tqdm is None else _tqdm.external_write_mode(sys.stderr)
