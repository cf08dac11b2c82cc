"""An example: a table, and the moves and commentary played on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from os import PathLike
from typing import Any, NamedTuple

from kraken_rules.engine.checks import a_list, one_of, whole_number
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.state import State
from kraken_rules.engine.text import language
from kraken_rules.engine.view import Viewer
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.step_through import StepThrough
from kraken_rules.steps.script import Aside, Chapter, Cue, Step, WhatIf, perform, steps_of
from kraken_rules.steps.steps import CAST, Steps, one_of_several, seen_from_every_seat


def says(seat: Seat, words: str) -> Aside:
    """Table talk, which everybody hears."""
    return Aside("speech", words, seat)


def thinks(seat: Seat, words: str) -> Aside:
    """A thought, shown only in that seat's view and the all-seeing one."""
    return Aside("thought", words, seat, (seat,))


def in_secret(words: str, *seats: Seat) -> Aside:
    """A note that gives something away, shown only to these seats and the all-seeing view."""
    return Aside("note", words, seen_by=seats)


def what_if(label: str, *script: Cue, seen_by: Sequence[Seat] | None = None) -> WhatIf:
    """Another choice at this point, with its own script. A forbidden one shows its rule.

    A secret choice is offered only to its own seat and the all-seeing view. Where the label
    gives away more than its moves do, `seen_by` lists the seats that may read it.
    """
    if any(isinstance(cue, WhatIf) for cue in script):
        raise ValueError("a what_if cannot hold another what_if")
    return WhatIf(label, script, None if seen_by is None else tuple(a_list("seen_by", seen_by)))


class Example:
    """Takes what `game.start` takes. It never changes, so a cell can be run again and again."""

    def __init__(
        self,
        game: str,
        *,
        lang: str,
        players: int,
        seed: int = 1,
        names: Sequence[str] | None = None,
        position: Mapping[str, Any] | None = None,
        luck: Mapping[str, Any] | None = None,
        components: str | PathLike[str] | Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        found = find_game(game)
        cast = names or CAST[: whole_number("players", players, found.players)]
        opening = found.opening(
            players,
            seed,
            names=cast,
            position=position,
            luck=luck,
            components=components,
            options=options,
        )
        self._lang = language(lang)
        self._chapter = Chapter(tuple(steps_of(opening)), opening.end)

    @property
    def state(self) -> State:
        """The game after the last move, to play on from or to record."""
        return self._chapter.end

    def play(self, *script: Cue) -> Example:
        """The next chapter: moves, with notes, talk, thoughts and what-ifs between them.

        Where all choose at once, players who are left out do nothing (in a bid: no guns).
        A move that the rules forbid ends the chapter, and is shown with its rule.
        """
        if self._chapter.refusal:
            return self
        sequel = copy(self)
        sequel._chapter = perform(self.state, script)
        return sequel

    def show(self, seen_by: Viewer = None, *, about: str | None = None) -> StepThrough:
        """The latest chapter, step by step. `about` keeps one topic of rules, such as "mutiny"."""
        return StepThrough(self._steps(seen_by, about), self._chapter.flaws())

    def _steps(self, seen_by: Viewer, about: str | None) -> Steps:
        steps = self._chapter.steps
        if about is not None:
            one_of("about", about, self.state.game.rulebook.topics)
            steps = tuple(step for step in steps if step.pause or _topic(step) == about)
        steps = steps or (Step(self.state, pause=True, resume=self.state),)
        return seen_from_every_seat(steps, self._lang, seen_by)

    def __repr__(self) -> str:
        return f"Example({self.state!r})"


class Option(NamedTuple):
    label: str
    holds: tuple[Any, ...]


def option(label: str, *holds: Any) -> Option:
    """An entry in a gallery, with its example; or an answer, with its script or its value."""
    return Option(label, holds)


def gallery(label: str, *options: Option, seen_by: Viewer = None) -> StepThrough:
    """Several short examples in one step-through, with a menu to choose between them."""
    examples = {name: example._steps(seen_by, None) for name, (example,) in options}
    if len({tuple(steps.menus[0].options) for steps in examples.values()}) != 1:
        raise ValueError("a gallery needs options, all with the same number of players")
    flaws = [flaw for _name, (example,) in options for flaw in example._chapter.flaws()]
    return StepThrough(one_of_several(label, examples), flaws)


def _topic(step: Step) -> str:
    return step.state.game.rules[step.rule or ""].topic
