"""Shows that long work is moving. Standard library only: `simulate` needs no extras."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def progress(items: Iterable[T], total: int, title: str) -> Iterator[T]:
    """A terminal gets one line that counts up; a log gets a line for every tenth."""
    live = sys.stderr.isatty()
    for done, item in enumerate(items, 1):
        if live or done * 10 // total > (done - 1) * 10 // total:
            end = "\r" if live and done < total else "\n"
            print(f"{title}: {done * 100 // total}%", end=end, file=sys.stderr, flush=True)
        yield item
