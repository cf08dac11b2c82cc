"""A move: a small value that carries its seat."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import Any, ClassVar, TypeVar

from kraken_rules.engine.checks import a_mapping, one_of, shown
from kraken_rules.engine.memo import recurring
from kraken_rules.engine.slips import brief
from kraken_rules.engine.text import SOURCE_LANGUAGE, Names, Text, name_of

Seat = int

# What a field may hold, by its annotation: how to say so, and how to tell.
_FIELDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "int": ("a whole number", lambda value: type(value) is int),
    "str": ("text", lambda value: type(value) is str),
    "Seat": ("a seat number", lambda value: type(value) is int),
    "Seat | None": ("a seat number or null", lambda value: value is None or type(value) is int),
    "tuple[Seat, ...]": (
        "a list of seat numbers",
        lambda value: isinstance(value, list | tuple) and all(type(v) is int for v in value),
    ),
    "tuple[str, ...]": (
        "a list of words",
        lambda value: isinstance(value, list | tuple) and all(type(v) is str for v in value),
    ),
}


def _by_name(annotation: str, value: object) -> bool:
    if annotation == "tuple[Seat, ...]":
        return _FIELDS["tuple[str, ...]"][1](value)
    return annotation.startswith("Seat") and type(value) is str


@dataclass(frozen=True)
class Move:
    seat: Seat

    kind: ClassVar[str]
    wording: ClassVar[Text]
    secret: ClassVar[bool] = False  # naming the move gives away what only its seat knows

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<=.)([A-Z])", r"_\1", cls.__name__).lower()

    def __post_init__(self) -> None:
        self.check(names=True)

    def check(self, names: bool = False) -> None:
        """Only an example's script may have `names`, which it turns into seats."""
        for field in fields(self):
            wanted, fits = _FIELDS[str(field.type)]
            value = getattr(self, field.name)
            if not fits(value) and not (names and _by_name(str(field.type), value)):
                words = f"{self.kind}: {field.name} must be {wanted}, not {shown(value)}"
                raise brief(ValueError(words))

    def describe(self, lang: str = SOURCE_LANGUAGE, names: Names = None) -> str:
        return self._text(names).to(lang)

    def as_dict(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {"move": self.kind} | {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in values.items()
        }

    def _text(self, names: Names) -> Text:
        return self.wording.fill(**self._people(names))

    def _people(self, names: Names) -> dict[str, object]:
        return {
            field.name: name_of(seat, names)
            for field in fields(self)
            if str(field.type).startswith("Seat")
            and (seat := getattr(self, field.name)) is not None
        }


class Decline(Move):
    """Turns down an optional Choice. An example need not spell it out."""


M = TypeVar("M", bound=Move)


@recurring
def one(move: type[M], *fields: Any) -> M:
    """`move(*fields)`, without building and checking it at every turn."""
    return move(*fields)


@recurring
def each(move: type[M], seat: Seat, values: tuple[Any, ...] | range, *first: Any) -> tuple[M, ...]:
    """`move(seat, *first, value)` for each value, once."""
    return tuple(one(move, seat, *first, value) for value in dict.fromkeys(values))


def seats_named(move: Move) -> list[Seat]:
    values = [getattr(move, field.name) for field in fields(move) if "Seat" in str(field.type)]
    seats = [seat for value in values for seat in (value if isinstance(value, tuple) else [value])]
    return [seat for seat in seats if seat is not None]


def read_move(data: object, types: Iterable[type[Move]]) -> Move:
    by_kind = {move.kind: move for move in types}
    values = a_mapping("a move", data)
    move = by_kind[one_of("move", values.pop("move", None), by_kind)]
    wanted = [field.name for field in fields(move)]
    a_mapping(move.kind, values, wanted)
    if missing := [name for name in wanted if name not in values]:
        raise ValueError(f"{move.kind}: {missing[0]} is missing")
    read = move(**values)
    read.check()
    return read
