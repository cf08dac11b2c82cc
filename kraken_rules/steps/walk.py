"""A reader's way through a step-through when the engine is at hand."""

from dataclasses import dataclass, replace

from kraken_rules.engine.moves import Move
from kraken_rules.engine.text import _
from kraken_rules.engine.view import Viewer, may_see
from kraken_rules.steps.frame import Caption, Choice, Frame, frames
from kraken_rules.steps.script import Step, closing_moves, steps_of
from kraken_rules.steps.steps import WORDS, Setting, Steps, viewer_of


@dataclass(frozen=True)
class _Turning:
    """Where the reader left the path: by one of the author's choices, or by their own moves."""

    step: int
    way: int | tuple[Step, ...]


class Walk:
    def __init__(self, steps: Steps) -> None:
        self._steps, self._setting = steps, steps.default
        self._turnings: list[_Turning] = []
        self.refusal: Caption | None = None
        self.step = steps.asking.first_step if steps.asking else 0
        self.frames = steps.frames(steps.default)

    @property
    def frame(self) -> Frame:
        return self.frames[self.step]

    @property
    def strayed(self) -> bool:
        return bool(self._turnings)

    @property
    def choice(self) -> Choice | None:
        """The author's choice by which the reader first left the path."""
        first = self._turnings[0] if self._turnings else None
        if first is None or not isinstance(first.way, int):
            return None
        return self.frames[first.step].choices[first.way]

    def turns(self) -> dict[int, str]:
        """By the step at which each starts."""
        names = [frame.turn for frame in self.frames]
        return {
            step: name for step, name in enumerate(names) if not step or name != names[step - 1]
        }

    def go(self, step: int) -> None:
        kept = [turning for turning in self._turnings if turning.step < step]
        if len(kept) < len(self._turnings):
            self._turnings = kept
            self._lay_path()
        self.step, self.refusal = max(0, min(step, len(self.frames) - 1)), None

    def back(self) -> None:
        self.go(self._turnings[0].step)

    def set(self, setting: Setting) -> None:
        if self._steps.menus[0].name == "show" and setting[0] != self._setting[0]:
            self._turnings, self.step = [], 0  # another example starts from its beginning
        self._setting = setting
        self._lay_path()
        self.go(self.step)

    def choose(self, index: int) -> None:
        choice = self.frame.choices[index]
        self.refusal = choice.refusal
        if choice.frames:
            self._turn(index)
            self.go(self.step + choice.proof)
        elif not choice.refusal:
            self.go(self.step + 1)

    def options(self) -> list[tuple[str, tuple[Move, ...]]]:
        """Every legal move here that the viewer may know of, by its description."""
        state = None if self._steps.asking or self._steps.story else self.frame.resume
        if state is None or (decision := state.decision) is None:
            return []
        lang, names = self._steps.lang, state.view().names
        options: list[tuple[str, tuple[Move, ...]]] = [
            (move.describe(lang, names), (move,))
            for seat in state.to_move
            if not decision.secret or may_see(self._viewer(), (seat,))
            for move in state.legal_moves(seat)
        ]
        if rest := closing_moves(state):
            options.insert(0, (_("Everybody else does nothing").to(lang), tuple(rest)))
        return options

    def hint(self) -> str:
        state = self.frame.resume
        if (
            state is None
            or self._steps.asking
            or self._steps.story
            or not state.to_move
            or self.options()
        ):
            return ""
        return WORDS["secret_choice"].to(self._steps.lang)

    def attempt(self, moves: tuple[Move, ...]) -> None:
        state, steps = self.frame.resume, []
        assert state is not None
        for move in moves:
            film = state.film(move)
            steps += steps_of(film, state)
            state = film.end
        steps = steps or [Step(state, pause=True, resume=state)]
        assumed = self.frame.assumed and replace(self.frame.assumed, now=(), doubt=None)
        self._turn(tuple(replace(s, assumed=assumed, spaces=self.frame.spaces) for s in steps))

    def _viewer(self) -> Viewer:
        return viewer_of(self._setting[-1])

    def _turn(self, way: int | tuple[Step, ...]) -> None:
        self._turnings.append(_Turning(self.step, way))
        self._lay_path()
        self.go(self.step + 1)

    def _lay_path(self) -> None:
        path = self._steps.frames(self._setting)
        for turning in self._turnings:
            if isinstance(turning.way, int):
                onward = path[turning.step].choices[turning.way].frames
            else:
                onward = frames(turning.way, self._steps.lang, self._viewer())
            path = path[: turning.step + 1] + onward
        self.frames = path
