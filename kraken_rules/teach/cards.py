"""The form in which an owner enters their cards. A game describes it in its `teach/cards.py`."""

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from kraken_rules.engine.cards.sheets import COPIES
from kraken_rules.engine.folders import module_beside
from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.engine.text import Text, _

WIDTH, HEIGHT = 170, 130  # the room for a card's drawing

Values = Mapping[str, Any]  # by column, as the card files' reader gives them
Trait = Callable[[Values], object]


class Option(NamedTuple):
    value: str  # as it is typed in a card file
    label: Text | str
    then: tuple["Option", ...] = ()  # the keys that may follow this one


class Field(NamedTuple):
    """One option is chosen. Without options it is typed, and with a `joiner` they are keys."""

    column: str
    label: Text
    options: tuple[Option, ...] = ()
    usual: str | None = None  # never an invented value; without one, the owner must answer
    other: bool = False  # a number that is not among the options can be typed
    joiner: str = ""
    advice: Text | None = None  # said instead of the reader's "cannot be read"
    needed_if: tuple[str, str] | None = None  # it is asked for only if that column has that value


class Deck(NamedTuple):
    sheet: str
    title: Text
    hint: Text
    fields: tuple[Field, ...]
    draw: Callable[[Values, str], str]  # round 0,0, from the values that are known so far
    alike: tuple[Trait, ...]  # these pick the stand-in to replace, weightiest first
    in_turn: str = ""  # a column whose known values are offered one after another
    unnamed: Callable[[Values, int], str] | None = None  # a name from the cells or a number
    unique: bool = False  # no two cards share a name


class Form(NamedTuple):
    decks: tuple[Deck, ...]  # those that shape play most come first
    sprite: Mapping[str, str]


def form_of(game: Mechanics) -> Form:
    form: Form = module_beside(game, "teach.cards").FORM
    return form


def by(*columns: str) -> tuple[Trait, ...]:
    return tuple(map(itemgetter, columns))


def numbers(first: int, last: int) -> tuple[Option, ...]:
    return tuple(Option(str(number), str(number)) for number in range(first, last + 1))


def named(labels: Mapping[str, Text]) -> tuple[Option, ...]:
    return tuple(Option(value, label) for value, label in labels.items())


YES_OR_NO = named({"no": _("No"), "yes": _("Yes")})
NAME = Field("name", _("Name, if you like"), usual="")
HOW_MANY = Field(COPIES, _("How many"), usual="1", other=True)
