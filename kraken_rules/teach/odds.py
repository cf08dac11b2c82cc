"""A keen player's question, answered by a bar chart for each setting of a few controls."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kraken_rules.engine.text import Text


class Control(NamedTuple):
    label: Text
    values: Mapping[str, Text | str]
    default: str

    @classmethod
    def of_numbers(cls, label: Text, numbers: Iterable[int], default: int) -> "Control":
        return cls(label, {str(n): str(n) for n in numbers}, str(default))


class Bar(NamedTuple):
    label: Text | str
    value: float
    lit: bool = False  # the one that the summary speaks of
    colours: tuple[str, ...] = ()  # of the cards that it stands for, a stripe each


class Answer(NamedTuple):
    bars: tuple[Bar, ...]
    summary: Text
    chances: bool = True  # else the values are points


@dataclass(frozen=True)
class Odds:
    controls: Mapping[str, Control]
    answer: Callable[..., Answer]  # takes a value for each control, by name
    method: Text  # how the figures are found
    rule: str
