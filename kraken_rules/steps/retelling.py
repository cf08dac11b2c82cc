"""Plays scripts that tell only what the table saw, and assumes the rest.

The game is played on a guess at its luck. The first fact that comes out wrong amends the guess,
and the game is played again. So what is shown is always a game that the engine has played.
What players chose and everybody saw is never guessed: the story stops where that is left out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kraken_rules.engine.folders import has_module, module_beside
from kraken_rules.engine.moves import Move
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.state import State
from kraken_rules.engine.text import Text, _
from kraken_rules.engine.view import ALL
from kraken_rules.steps.script import (
    Assumed,
    Chapter,
    Cue,
    Saw,
    Stage,
    Step,
    WhatIf,
    idle_moves,
    steps_of,
)
from kraken_rules.teach.guess import Amended, Guess
from kraken_rules.teach.witness import CannotBe, Fact, Opening, Sight, Witness, a_player, spelt

Script = tuple[Cue, ...]
GOING_ROUND = 3  # the same guess this often means that the facts undo each other


def tells_what_was_seen(script: Sequence[Cue]) -> bool:
    return any(
        isinstance(cue, Saw) or (isinstance(cue, WhatIf) and tells_what_was_seen(cue.script))
        for cue in script
    )


@dataclass(frozen=True)
class Retelling:
    witness: type[Witness]
    opening: Opening
    guess: Guess
    scripts: tuple[Script, ...] = ()
    chapters: tuple[Chapter, ...] = ()  # the set-up, and then one for each script
    in_sight: tuple[Text, ...] = ()  # what everybody saw, and the author did not tell

    @classmethod
    def of(cls, opening: Opening, luck: Mapping[str, Any]) -> Retelling:
        game = opening.game
        if not has_module(game, "teach.witness"):
            raise ValueError(f"{game.name} cannot be retold from what the table saw")
        return cls(module_beside(game, "teach.witness").WITNESS, opening, Guess(luck))

    @property
    def assumed(self) -> Assumed:
        """At the end."""
        return Assumed(self.witness.secrets, so_far=self.in_sight)

    def telling(self, scripts: Sequence[Script]) -> Retelling:
        """A new fact may change what was assumed in any chapter, so all are played anew."""
        told = replace(self, guess=self.guess.twin(), scripts=tuple(scripts))
        tried: list[object] = []
        while tried.count(guess := repr((told.guess.luck, told.guess.choices))) < GOING_ROUND:
            tried.append(guess)
            try:
                _Reteller(told, rehearsing=True).all_chapters()
            except Amended:
                continue
            break
        reteller = _Reteller(told, rehearsing=False)
        return replace(told, chapters=reteller.all_chapters(), in_sight=reteller.assumed())


@dataclass
class _Seen:
    sight: Sight
    step: int  # counted over all chapters
    move: tuple[int, State]  # the first step of the move that led to it, and the state before
    waiting: bool = True  # for the author to tell it


class _Reteller(Stage):
    def __init__(self, told: Retelling, rehearsing: bool) -> None:
        self._told, self._guess, self._rehearsing = told, told.guess, rehearsing
        self._guess.begin()
        film = told.witness.open(told.opening, told.guess)
        super().__init__(film.end)
        self._guess.now = film.end.luck
        first = (film.steps or [film.end])[0].view(ALL)
        self._witness = told.witness(told.guess, first, film.end.record()["position"])
        self._player = a_player(first.names or ())
        self._seen = [_Seen(sight, 0, (-1, film.end)) for sight in self._witness.at_first]
        self._sure: dict[int, tuple[object, ...]] = {}
        self._done: list[tuple[list[Step], State, int | None]] = []
        self._topic: int | None = None  # the step of this chapter that shows what was told last
        self._guessed_from: tuple[int, State] | None = None  # the first secret move since then
        self._rest = 0  # cues left in the script, from the latest what-if on
        self._earlier = 0  # steps in the chapters that are done
        self._witness.ahead = self._ahead = [
            each for script in told.scripts for cue in script for each in self._told_by(cue)
        ]
        self._witness.begin()
        self.steps = steps_of(film)
        self._watch(0, (-1, film.end))

    def all_chapters(self) -> tuple[Chapter, ...]:
        self._close()
        for script in self._told.scripts:
            stopped = not self.run(script)
            while not stopped and self._witness.ends_unseen(self.state):
                self._let_the_rest_idle()
            self._close()
            if stopped:
                break
        if self._rehearsing:
            self._guess.settle()
            return ()
        return tuple(self._marked())

    def _close(self) -> None:
        self._done.append((self.steps, self.state, self._topic))
        self._topic = None
        self._earlier += len(self.steps)
        self.steps = []

    def _told_by(self, cue: Cue) -> list[Move | Fact]:
        if not isinstance(cue, Saw):
            return [cue] if isinstance(cue, Move) else []
        kinds, facts = self._witness.kinds, []
        given = {spelt(kinds)("saw: a keyword", key): value for key, value in cue.facts.items()}
        for key in (key for key in kinds if key in given):
            what, check = f"saw: {key}", kinds[key].check
            by_seat = self._by_seat(what, given[key]) if kinds[key].by_seat else {None: given[key]}
            facts += [Fact(key, check(what, value), seat) for seat, value in by_seat.items()]
        return list(facts)

    def _by_seat(self, what: str, values: object) -> dict[Any, Any]:
        if isinstance(values, Mapping):
            return {self._player(f"{what}: a player", key): each for key, each in values.items()}
        players = self.state.view().players
        if not isinstance(values, list | tuple) or len(values) != players:
            raise ValueError(f"{what} must be a list for all {players} seats, or {{player: …}}")
        return dict(enumerate(values))

    def _lead_up_to(self, move: Move) -> None:
        self._guessed_from = None
        while not (untold := self._untold(self._seen)):
            if not (self.state.comes_later(move) and self._let_the_rest_idle()):
                return
        raise self._stop_short_of(untold, self._witness.why_not(move))

    def _untold(self, sights: Sequence[_Seen]) -> _Seen | None:
        chosen = (seen for seen in sights if self._witness.kinds[seen.sight.kind].chosen)
        return next((seen for seen in chosen if seen.waiting and self._is_assumed(seen)), None)

    def _stop_short_of(self, untold: _Seen, cause: CannotBe | None = None) -> CannotBe:
        self._take_back(self._guessed_from or untold.move)
        kind = self._witness.kinds[untold.sight.kind]
        if not cause:
            reason = _("Something must be told before it: {thing}.", thing=kind.name)
            return CannotBe(kind.rule, reason)
        reason = _("{reason} If that is right, something must be told first: {thing}.")
        return CannotBe(cause.rule, reason.fill(reason=cause.args[1], thing=kind.name))

    def _take_back(self, move: tuple[int, State]) -> None:
        """What we had guessed did not happen. An earlier chapter stays as it was shown."""
        step, before = move
        if step >= self._earlier:
            del self.steps[step - self._earlier :]
            self.state = before
            self._seen = [each for each in self._seen if each.step < step or each.move[0] < 0]

    def _play_now(self, move: Move) -> None:
        decision = self.state.decision
        if decision and isinstance(move, decision.moves) and move.seat in self.state.to_move:
            self._fit(self._witness.expect, move)
        for seen in self._seen:
            seen.waiting = False
        del self._ahead[0]
        first, alone = len(self.steps), not self.state.half_chosen
        self._film(move)
        self._topic = first if alone and first < len(self.steps) else None

    def saw(self, cue: Saw) -> bool:
        for fact in self._told_by(cue):
            assert isinstance(fact, Fact)
            seen = None
            try:
                seen = self._reach(fact)
                self._fit(seen.sight.fit, fact.value)
            except IllegalMove as refusal:
                if seen:
                    self._take_back(seen.move)
                self.refuse(refusal)
                return False
            seen.waiting, seen.sight.told = False, True
            self._topic = seen.step - self._earlier if seen.move[0] >= self._earlier else None
            del self._ahead[0]
        return True

    def _fit(self, fit: Callable[[Any], None], value: object) -> None:
        try:
            fit(value)
        except Amended:
            if self._rehearsing:
                raise
            rule = self.state.decision.rule if self.state.decision else self.state.game.end_rule
            raise CannotBe(rule, _("It does not fit what was told before.")) from None

    def _reach(self, fact: Fact) -> _Seen:
        """Plays on, through what is declined or secret, until the thing comes into sight."""
        self._guessed_from, known = None, len(self._seen)
        while True:
            others = [seen for seen in self._seen[known:] if seen.sight.kind != fact.kind]
            if untold := self._untold(others):
                raise self._stop_short_of(untold)
            for seen in self._seen:
                if seen.waiting and (seen.sight.kind, seen.sight.seat) == (fact.kind, fact.seat):
                    return seen
            if not self._let_the_rest_idle():
                reason = _("This does not come into sight here: {thing}. {prompt}")
                kind, prompt = self._witness.kinds[fact.kind], self.state.view().prompt()
                raise CannotBe(kind.rule, reason.fill(thing=kind.name, prompt=prompt))

    def assumed(self, move: Move | None = None) -> tuple[Text, ...]:
        """With a `move`, only what can matter to it."""
        kinds, assumed = self._witness.kinds, list(filter(self._is_assumed, self._seen))
        if move:
            assumed = [s for s in assumed if isinstance(move, kinds[s.sight.kind].matters_to)]
        return self._witness.untold + self._names(assumed)

    def refuse(self, refusal: IllegalMove, move: Move | None = None) -> None:
        """The fault may lie with something that the author left out."""
        super().refuse(refusal, move)
        if names := self.assumed(move):
            doubt = _("This may rest on something that was assumed, and could be told: {things}.")
            assumed = Assumed(self._witness.secrets, doubt=doubt.fill(things=list(names)))
            self.steps[-1] = replace(self.steps[-1], assumed=assumed)

    def _let_the_rest_idle(self) -> bool:
        state = self.state
        unseen = (self._witness.unseen_move(state, seat) for seat in state.to_move)
        if not (moves := idle_moves(state)) and (moves := list(filter(None, unseen))):
            self._guessed_from = self._guessed_from or (self._earlier + len(self.steps), state)
        for move in moves:
            self._film(move)
        return bool(moves)

    def _film(self, move: Move) -> None:
        first, before = len(self.steps), self.state
        super()._film(move)
        self._watch(first, (self._earlier + first, before))

    def _watch(self, first: int, move: tuple[int, State]) -> None:
        for number, step in enumerate(self.steps[first:], self._earlier + first):
            view = step.state.view(ALL)
            events = view.last_step()
            self._guess.now = step.state.luck
            for sight in self._witness.watch(view, events):
                self._seen.append(_Seen(sight, number, move))
                self._guess.shown.update(card.origin for card in sight.cards)
            self._sure[number] = tuple(each for each in events[1:] if self._witness.is_told(each))
        self._guess.now = self.state.luck

    def branch(self, what_if: WhatIf, main_line: Sequence[Cue]) -> None:
        self._rest = len(main_line)
        if not self._rehearsing:
            super().branch(what_if, main_line)

    def _aside_from_here(self, script: Sequence[Cue]) -> Chapter:
        """A what-if has a guess of its own: it may need other cards than the real round did."""
        *past, present = self._told.scripts[: len(self._done)]
        so_far = (*past, present[: len(present) - self._rest])
        plain = [tuple(cue for cue in each if not isinstance(cue, WhatIf)) for each in so_far]
        return self._told.telling([*plain, tuple(script)]).chapters[-1]

    def _is_assumed(self, seen: _Seen) -> bool:
        cards = seen.sight.cards
        return any(map(self._guess.is_open, cards)) if cards else not seen.sight.told

    def _names(self, assumed: Sequence[_Seen]) -> tuple[Text, ...]:
        kinds = dict.fromkeys(seen.sight.kind for seen in assumed)
        return tuple(self._witness.kinds[kind].name for kind in kinds)

    def _marked(self) -> Iterator[Chapter]:
        assumed, number = list(filter(self._is_assumed, self._seen)), 0
        for steps, end, topic in self._done:
            marked = []
            for step in steps:
                now = [] if step.pause else [s for s in assumed if s.step == number]
                mark = replace(
                    step.assumed or Assumed(self._witness.secrets),
                    now=self._names([s for s in now if s.sight not in self._witness.at_first]),
                    so_far=self._witness.untold
                    + self._names([s for s in assumed if s.step <= number]),
                    sure=self._sure.get(number, ()),
                )
                marked.append(replace(step, assumed=mark))
                number += 1
            stopped = bool(steps and steps[-1].refusal)
            yield Chapter.of(marked, end, None if topic is None or stopped else marked[topic])
