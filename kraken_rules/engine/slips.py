"""A mistake in a notebook's cell shows as its one sentence, without our own frames."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

E = TypeVar("E", bound=Exception)


def brief(error: E) -> E:
    """IPython asks an error for `_render_traceback_`. Its type and traceback stay as they are."""
    vars(error)["_render_traceback_"] = partial(list, [f"{type(error).__name__}: {error}"])
    return error


@contextmanager
def briefly() -> Iterator[None]:
    try:
        yield
    except (ValueError, FileExistsError) as error:
        brief(error)
        raise
