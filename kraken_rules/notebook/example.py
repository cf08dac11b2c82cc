"""An example: a table, and the moves and commentary played on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from kraken_rules.engine.checks import a_list, one_of, whole_number
from kraken_rules.engine.luck import Luck
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.slips import briefly
from kraken_rules.engine.state import State
from kraken_rules.engine.text import language
from kraken_rules.engine.view import ALL, Viewer
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.step_through import Receipt, StepThrough
from kraken_rules.steps import saving
from kraken_rules.steps.naming import seated, seated_cue, seated_position
from kraken_rules.steps.retelling import Retelling, tells_what_was_seen
from kraken_rules.steps.script import Aside, Chapter, Cue, Saw, Step, WhatIf, perform, steps_of
from kraken_rules.steps.steps import CAST, Steps, one_of_several, seen_from_every_seat
from kraken_rules.steps.stopping import stop_of
from kraken_rules.teach.witness import Opening


def says(seat: Seat, words: str) -> Aside:
    """Table talk, which everybody hears."""
    return Aside("speech", words, seat)


def thinks(seat: Seat, words: str) -> Aside:
    """A thought, shown only in that seat's view and the all-seeing one."""
    return Aside("thought", words, seat, (seat,))


def in_secret(words: str, *seats: Seat) -> Aside:
    """A note that gives something away, shown only to these seats and the all-seeing view."""
    return Aside("note", words, seen_by=seats)


@briefly()
def saw(**facts: object) -> Saw:
    """What came into everybody's sight just now. The example assumes hidden things that fit.

    Feed the Kraken: `card`, `is_not`, `ritual`, `guns`, `winners`.
    Tiny Epic Pirates: `dice`, `cubes`, `token`, `crew`. Kraken Up: `picks`, `tentacles`.
    """
    if not facts:
        raise ValueError('saw needs a fact, such as saw(card="blue drunk") or saw(dice=[3, 5])')
    return Saw(_own(facts))


@briefly()
def what_if(label: str, *script: Cue, seen_by: Sequence[Seat] | None = None) -> WhatIf:
    """Another choice at this point, with its own script. A forbidden one shows its rule.

    A secret choice is offered only to its own seat and the all-seeing view. Where the label
    gives away more than its moves do, `seen_by` lists the seats that may read it.
    """
    if any(isinstance(cue, WhatIf) for cue in script):
        raise ValueError("a what_if cannot hold another what_if")
    return WhatIf(label, script, None if seen_by is None else tuple(a_list("seen_by", seen_by)))


class Example:
    """Takes what `game.start` takes. It never changes, so a cell can be run again and again.

    A `retold` example is of a real game: what its scripts do not tell is assumed, and marked so.
    The first `saw` makes any example one. A player is a seat, or a name in quotes.
    """

    @briefly()
    def __init__(
        self,
        game: str,
        *,
        lang: str,
        players: int | None = None,
        seed: int = 1,
        names: Sequence[str] | None = None,
        position: Mapping[str, Any] | None = None,
        luck: Mapping[str, Any] | None = None,
        components: str | PathLike[str] | Mapping[str, Any] | None = None,
        retold: bool = False,
        **options: Any,
    ) -> None:
        found = find_game(game)
        cast = names or CAST[: whole_number("players", players, found.players)]
        self._names = a_list("names", _own(cast))
        self._lang = language(lang)
        self._luck = _own({} if luck is None else luck)
        # A retelling opens the game again and again, so an owner's card files are read once.
        self._opening = Opening(
            found,
            len(self._names) if players is None else players,
            seed,
            {
                "names": self._names,
                "position": seated_position(_own(position), self._names),
                "components": found.checked_components(components),
                "options": options,
            },
        )
        self._scripts: tuple[tuple[Cue, ...], ...] = ()
        self._retelling: Retelling | None = None
        if one_of("retold", retold, [False, True]):
            self._retell()
        else:
            opening = self._opening.with_luck(self._luck)
            self._chapters: tuple[Chapter, ...] = (Chapter(tuple(steps_of(opening)), opening.end),)

    @property
    def _chapter(self) -> Chapter:
        return self._chapters[-1]

    def _retell(self) -> None:
        luck = Luck.scripted(0, self._luck, self._opening.game.luck_purposes).script
        retelling = self._retelling or Retelling.of(self._opening, luck)
        self._retelling = retelling.telling(self._scripts)
        self._chapters = self._retelling.chapters

    @property
    def state(self) -> State:
        """The game after the last move, to play on from or to record."""
        return self._chapter.end

    @briefly()
    def play(self, *script: Cue) -> Example:
        """The next chapter: moves, with notes, talk, thoughts and what-ifs between them.

        Where all choose at once, players who are left out do nothing (in a bid: no guns).
        A move that the rules forbid ends the chapter, and is shown with its rule.
        """
        if self._chapter.refusal:
            return self
        script = tuple(seated_cue(cue, self._names) for cue in script)
        sequel = copy(self)
        sequel._scripts += (script,)
        if self._retelling or tells_what_was_seen(script):
            sequel._retell()
        else:
            sequel._chapters += (perform(self.state, script),)
        return sequel

    @briefly()
    def show(
        self, seen_by: Viewer = None, *, about: str | None = None, spaces: bool = False
    ) -> StepThrough:
        """The latest chapter, step by step. `about` keeps one topic of rules, such as "mutiny".

        With `spaces`, the pictures show the id of each space.
        """
        return StepThrough(self._steps(seen_by, about, spaces), self._chapter.flaws())

    @briefly()
    def save(
        self, file: str | PathLike[str], seen_by: Viewer = None, *, spaces: bool = False
    ) -> str:
        """Writes every chapter as one page that needs no network, and says what it gives away.

        It holds what the table saw, or what the seat `seen_by` knows, or with "all" every secret.
        No file is replaced, except an unedited one that `save` wrote.
        """
        steps = [step for chapter in self._chapters for step in chapter.steps]
        path, viewer = Path(file).expanduser(), self._viewer(seen_by)
        receipt = Receipt(saving.save(path, self._to_show(steps, spaces), self._lang, viewer))
        receipt.show = partial(self.show, viewer, spaces=spaces)
        return receipt

    def _viewer(self, seen_by: Viewer) -> Viewer:
        viewer: Viewer = ALL if seen_by == ALL else seated("seen_by", seen_by, self._names)
        return viewer

    def _to_show(self, steps: Sequence[Step], spaces: bool) -> Sequence[Step]:
        assumed = self._retelling.assumed if self._retelling else None
        steps = steps or (Step(self.state, pause=True, resume=self.state, assumed=assumed),)
        return _with_spaces(steps) if spaces else steps

    def _steps(self, seen_by: Viewer, about: str | None, spaces: bool = False) -> Steps:
        steps = self._chapter.steps
        if about is not None:
            one_of("about", about, self.state.game.rulebook.topics)
            steps = tuple(step for step in steps if step.pause or _topic(step) == about)
        shown = self._to_show(steps, spaces)
        every_view = seen_from_every_seat(shown, self._lang, self._viewer(seen_by))
        return replace(every_view, stop=stop_of(shown, self._lang))

    def _ipython_display_(self) -> None:
        self.show()._ipython_display_()

    def __repr__(self) -> str:
        return f"Example({self.state!r})"


class Option(NamedTuple):
    label: str
    holds: tuple[Any, ...]


def option(label: str, *holds: Any) -> Option:
    """An entry in a gallery, with its example; or an answer, with its script or its value."""
    return Option(label, holds)


@briefly()
def gallery(label: str, *options: Option, seen_by: Viewer = None) -> StepThrough:
    """Several short examples in one step-through, with a menu to choose between them."""
    examples = {name: example._steps(seen_by, None) for name, (example,) in options}
    if len({tuple(steps.menus[0].options) for steps in examples.values()}) != 1:
        raise ValueError("a gallery needs options, all with the same number of players")
    flaws = [flaw for _name, (example,) in options for flaw in example._chapter.flaws()]
    return StepThrough(one_of_several(label, examples), flaws)


def _own(given: Any) -> Any:
    """A copy, which a later cell cannot change."""
    if isinstance(given, Mapping):
        return {key: _own(value) for key, value in given.items()}
    return [_own(each) for each in given] if isinstance(given, list) else given


def _with_spaces(steps: Sequence[Step]) -> tuple[Step, ...]:
    return tuple(
        replace(
            step,
            spaces=True,
            branches=tuple(replace(each, steps=_with_spaces(each.steps)) for each in step.branches),
        )
        for step in steps
    )


def _topic(step: Step) -> str:
    return step.state.game.rules[step.rule or ""].topic
