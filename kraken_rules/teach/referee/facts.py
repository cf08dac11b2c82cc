"""The public facts that a dispute asks for. Every answer is a list of its options' keys."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from kraken_rules.engine.text import Text, _
from kraken_rules.show.drawing import Picture, Spot

Options = Mapping[str, Text | str]
Answers = Mapping[str, Sequence[str]]

PLAYERS, PLAYS = "players", "plays"  # in every dispute: how many, and the choices made since
YES_OR_NO = {"yes": _("Yes"), "no": _("No")}


class Board(NamedTuple):
    picture: Picture
    spots: Mapping[str, Spot]  # by option


class Own(NamedTuple):
    """Checked rows of the owner's cards, as picks that fill in facts."""

    sheets: tuple[str, ...]
    fills: Mapping[str, str]  # the column for each fact
    adds: bool = False  # a pick is one card among several
    label: Text | None = None  # of a card with no name, with a placeholder for each fact


@dataclass(frozen=True)
class Fact:
    id: str
    label: Text
    options: Options = field(default_factory=dict)
    seats: bool = False  # the players come before its options, as "1", "2"…
    shape: Literal["chips", "steppers", "sequence", "grid"] = "chips"
    least: int = 1
    most: int = 1
    repeats: int = 1  # how often one option can be in the answer
    optional: bool = False  # it is folded away, and empty unless the host says otherwise
    quiet: bool = False  # it adds only names or detail, so the verdict need not point it out
    later: bool = False  # it is shown only once the hearing asks for it
    lasts: bool = False  # it holds until it is changed, in every dispute of this game
    ranks: tuple[str, ...] = ()  # what each place in a sequence stands for
    when: tuple[str, str] | None = None  # it is shown only if that fact has that answer
    seat: int | None = None  # the {player} of its label
    board: Callable[[str], Board] | None = None  # in a language
    own: Own | None = None

    def keys(self, players: int) -> list[str]:
        return [str(seat + 1) for seat in range(players * self.seats)] + list(self.options)

    def answer(self, answers: Answers, players: int) -> list[str] | None:
        """None until it is whole. A seat that is no longer at the table is passed over."""
        if self.id not in answers:
            return None
        keys = self.keys(players)
        found = [key for key in answers[self.id] if key in keys]
        return found if self.least <= len(found) <= self.most else None

    def applies(self, answers: Answers) -> bool:
        return self.when is None or self.when[1] in answers.get(self.when[0], ())

    def tapped(self, answer: Sequence[str], key: str) -> list[str]:
        """The answer after a tap on an option."""
        if self.repeats == 1 and key in answer:
            return [each for each in answer if each != key]
        if self.most == 1:
            return [key]
        room = len(answer) < self.most and answer.count(key) < self.repeats
        return [*answer, key] if room else list(answer)


def numbers(values: Iterable[int]) -> Options:
    return {str(value): str(value) for value in values}


@dataclass(frozen=True)
class Form:
    """Makes facts. Without options they are about seats, and a label is found by the fact's id."""

    labels: Mapping[str, Text]

    def one(self, id: str, options: Options | None = None, label: str = "", **more: Any) -> Fact:
        more.setdefault("seats", options is None)
        return Fact(id, self.labels[label or id], options or {}, **more)

    def some(self, id: str, options: Options | None = None, **more: Any) -> Fact:
        more = {"least": 0, "most": 16} | more
        return self.one(id, options, **more)

    def counts(self, id: str, options: Options | None, repeats: int, **more: Any) -> Fact:
        return self.some(id, options, shape="steppers", repeats=repeats, **{"most": 99} | more)

    def sequence(self, id: str, options: Options | None, **more: Any) -> Fact:
        return self.some(id, options, shape="sequence", **more)

    def per_seat(
        self, id: str, options: Options, seats: int, label: str = "", **more: Any
    ) -> list[Fact]:
        """They have the ids `<id>-1`, `<id>-2`…, and are asked for one by one."""
        return [
            self.one(f"{id}-{seat + 1}", options, label or id, later=True, seat=seat, **more)
            for seat in range(seats)
        ]


def players(counts: range, optional: bool = False) -> Fact:
    label = _("Number of players") if optional else _("How many players started the game?")
    return Fact(PLAYERS, label, numbers(counts), optional=optional, quiet=optional)
