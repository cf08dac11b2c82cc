from typing import NamedTuple


class Result(NamedTuple):
    what: str
    found: str
    target: str
    met: bool
