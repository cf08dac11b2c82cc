"""Plays an example's script through the engine. The result is the same for every viewer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import Literal

from kraken_rules.engine.checks import one_of, shown
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.state import Film, State
from kraken_rules.engine.text import Text


@dataclass(frozen=True)
class Aside:
    """Commentary: the author's note, or what a player says aloud or only thinks."""

    tone: Literal["note", "speech", "thought", "question"]
    words: str
    speaker: Seat | None = None
    seen_by: tuple[Seat, ...] | None = None  # None is everybody


@dataclass(frozen=True)
class WhatIf:
    label: str
    script: tuple[Cue, ...]
    seen_by: tuple[Seat, ...] | None = None  # None leaves it to the moves


@dataclass(frozen=True)
class Saw:
    """What came into everybody's sight. The game's `teach/witness.py` has the keys."""

    facts: Mapping[str, object]


Cue = Move | Aside | WhatIf | Saw | str


@dataclass(frozen=True)
class Assumed:
    """What a step of a retold round shows that the author did not tell."""

    secrets: Text  # says that they are assumed
    sure: tuple[object, ...] = ()  # the step's secret events that are not
    now: tuple[Text, ...] = ()  # the things that come into everybody's sight at this step
    so_far: tuple[Text, ...] = ()
    doubt: Text | None = None  # about a refusal


@dataclass(frozen=True)
class Branch:
    label: str
    steps: tuple[Step, ...]
    refusal: IllegalMove | None  # instead of steps, when the rules forbid the choice
    end: State
    right: bool | None = None  # where it answers a question
    proof: int = 0  # the step that an answer opens on
    seen_by: tuple[Seat, ...] | None = None  # who may read its label; None is everybody


@dataclass(frozen=True)
class Step:
    """The table at a public event, or a pause before a decision."""

    state: State
    before: State | None = None  # the table that the event changed
    pause: bool = False
    looks_back: bool = False  # a pause that keeps the picture of the step before it
    asides: tuple[Aside, ...] = ()
    branches: tuple[Branch, ...] = ()
    refusal: IllegalMove | None = None  # the script could not go on from here
    attempt: Move | None = None  # the move that was refused
    resume: State | None = None  # set on the last step before a decision
    final: bool = False  # its move ends the game, which its table may not show yet
    about: str | None = None  # a rule: the picture is of that, at rest, and of no event
    retold: str | None = None  # the author's words in place of the caption
    heading: str | None = None  # in place of the round and turn
    whole: bool = False  # the picture is of the whole table
    untaught: frozenset[str] = frozenset()  # the terms that a newcomer has not met yet
    assumed: Assumed | None = None  # in a retold round
    spaces: bool = False  # the pictures show the ids of the spaces

    @property
    def rule(self) -> str | None:
        """Its event's."""
        return None if self.pause else self.state.view().last_step()[0].rule


@dataclass(frozen=True)
class Chapter:
    steps: tuple[Step, ...]
    end: State

    @classmethod
    def of(cls, steps: list[Step], end: State, topic: Step | None = None) -> Chapter:
        """A last word is about the `topic`, or else about the step before it."""
        return cls(_without_lulls(steps, topic), end)

    @property
    def refusal(self) -> IllegalMove | None:
        return self.steps[-1].refusal if self.steps else None

    def flaws(self) -> list[str]:
        """Where the script did not play as written. A reader is shown; a build must fail."""
        branches = [branch for step in self.steps for branch in step.branches]
        steps = [*self.steps, *(step for branch in branches for step in branch.steps)]
        stops = [str(step.refusal) for step in steps if step.refusal]
        return stops + list(filter(None, [self.end.misfit_luck]))


def steps_of(film: Film, before: State | None = None) -> list[Step]:
    """`before` is the state that the move was played in."""
    last, final = len(film.steps) - 1, film.end.outcome is not None
    return [
        Step(state, earlier, resume=film.end if index == last else None, final=final)
        for index, (earlier, state) in enumerate(
            zip([before, *film.steps], film.steps, strict=False)
        )
    ]


def perform(state: State, script: Sequence[Cue]) -> Chapter:
    stage = Stage(state)
    stage.run(script)
    return Chapter.of(stage.steps, stage.state)


def branch_of(state: State, label: str, script: Sequence[Cue]) -> Branch:
    return _as_branch(label, perform(state, script))


def _as_branch(label: str, chapter: Chapter) -> Branch:
    forbidden = chapter.refusal if len(chapter.steps) == 1 else None
    if not chapter.steps:
        raise ValueError(f"{shown(label)} needs a move that leads to a step")
    return Branch(label, () if forbidden else chapter.steps, forbidden, chapter.end)


def _in_the_know(script: Sequence[Cue], main_line: Sequence[Cue]) -> tuple[Seat, ...] | None:
    """A what-if is about the decision where it leaves the main line. That may be a secret one."""
    moves = [cue for cue in script if isinstance(cue, Move)]
    usual = [cue for cue in main_line if isinstance(cue, Move)][: len(moves)]
    new = [move for move in moves if move not in usual] or moves
    turning = takewhile(lambda move: type(move) is type(new[0]), new)
    seats = {move.seat for move in turning if move.secret}
    if not seats:
        return None
    return tuple(seats) if len(seats) == 1 else ()  # no player knows the secrets of two


def _without_lulls(steps: list[Step], topic: Step | None) -> tuple[Step, ...]:
    """A pause for secrets alone would be an empty step to most viewers: join it to the last."""
    kept: list[Step] = []
    for step in steps:
        secrets_only = step.asides and all(aside.seen_by is not None for aside in step.asides)
        if kept and secrets_only and not step.branches:
            kept[-1] = replace(kept[-1], asides=step.asides)
        else:
            kept.append(step)
    if len(kept) > 1 and _is_plain_note(kept[-1]):
        # A last word is about what has just happened, not about whoever is next.
        told = topic or kept[-2]
        kept[-1] = replace(
            kept[-1], state=told.state, before=told.before, looks_back=not told.pause
        )
    return tuple(kept)


def _is_plain_note(step: Step) -> bool:
    heard = any(aside.seen_by is None for aside in step.asides)
    return step.pause and heard and not step.branches


class Stage:
    def __init__(self, state: State) -> None:
        self.state = state
        self.steps: list[Step] = []

    def run(self, script: Sequence[Cue]) -> bool:
        """False if it was cut short by a refusal."""
        for place, cue in enumerate(script):
            if isinstance(cue, Move | Saw):
                if not (self.play(cue) if isinstance(cue, Move) else self.saw(cue)):
                    return False
                continue
            self.finish_choosing()
            if isinstance(cue, str | Aside):
                self.comment(Aside("note", cue) if isinstance(cue, str) else cue)
            elif isinstance(cue, WhatIf):
                self.branch(cue, main_line=script[place:])
            else:
                raise ValueError(f"a script holds moves, text and what-ifs, not {shown(cue)}")
        self.finish_choosing()
        return True

    def saw(self, cue: Saw) -> bool:
        raise ValueError("saw(…) belongs in the script of an example's play(…)")

    def play(self, move: Move) -> bool:
        try:
            self._lead_up_to(move)
            self._play_now(move)
        except IllegalMove as refusal:
            self.refuse(refusal, move)
            return False
        return True

    def _lead_up_to(self, move: Move) -> None:
        """A script need not spell out what is declined on the way to its next move."""
        while self.state.comes_later(move) and self._let_the_rest_idle():
            pass

    def _play_now(self, move: Move) -> None:
        self._film(move)

    def refuse(self, refusal: IllegalMove, move: Move | None = None) -> None:
        state = self.state
        self.steps.append(Step(state, pause=True, refusal=refusal, attempt=move, resume=state))

    def finish_choosing(self) -> None:
        for move in closing_moves(self.state):
            self._film(move)

    def _let_the_rest_idle(self) -> bool:
        moves = idle_moves(self.state)
        for move in moves:
            self._film(move)
        return bool(moves)

    def comment(self, aside: Aside) -> None:
        self._check_seats([aside.speaker, *(aside.seen_by or ())])
        pause = self._pause()
        self.steps.append(replace(pause, asides=(*pause.asides, aside)))

    def branch(self, what_if: WhatIf, main_line: Sequence[Cue]) -> None:
        seen_by = what_if.seen_by
        self._check_seats(seen_by or ())
        if seen_by is None:
            seen_by = _in_the_know(what_if.script, main_line)
        # Its notes follow its label.
        script = [
            Aside("note", cue, seen_by=seen_by) if isinstance(cue, str) else cue
            for cue in what_if.script
        ]
        branch = replace(_as_branch(what_if.label, self._aside_from_here(script)), seen_by=seen_by)
        pause = self._pause()
        self.steps.append(replace(pause, branches=(*pause.branches, branch)))

    def _aside_from_here(self, script: Sequence[Cue]) -> Chapter:
        return perform(self.state, script)

    def _check_seats(self, seats: Iterable[Seat | None]) -> None:
        for seat in seats:
            one_of("seat", seat, [None, *range(self.state.view().players)])

    def _pause(self) -> Step:
        if self.steps and self.steps[-1].pause:
            return self.steps.pop()
        return Step(self.state, pause=True, resume=self.state, final=bool(self.state.outcome))

    def _film(self, move: Move) -> None:
        film = self.state.film(move)
        self.steps += steps_of(film, self.state)
        self.state = film.end


def closing_moves(state: State) -> list[Move]:
    """Once somebody has answered: the moves by which all the others do nothing."""
    moves = []
    while state.half_chosen and (rest := idle_moves(state)):
        moves += rest
        state = reduce(State.play, rest, state)
    return moves


def idle_moves(state: State) -> list[Move]:
    """What finishes this decision if everybody left does nothing; empty if somebody must act."""
    decision = state.decision
    moves = [decision.idle(seat) for seat in state.to_move] if decision else []
    legal = [move for move in moves if move and move in state.legal_moves(move.seat)]
    return legal if len(legal) == len(moves) else []
