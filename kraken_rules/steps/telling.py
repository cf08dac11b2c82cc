"""A show or a path: chosen steps of one story, told in the author's own words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kraken_rules.engine.checks import one_of, shown
from kraken_rules.engine.moves import Move
from kraken_rules.steps.quiz import Reader, answers_to
from kraken_rules.steps.script import Branch, Chapter, Cue, Step, perform


class Line(NamedTuple):
    words: str
    at: str | None = None
    about: str | None = None
    whole: bool = False
    teaches: tuple[str, ...] = ()


class Decide(NamedTuple):
    line: Line
    id: str
    options: Mapping[str, Sequence[Cue]]
    goal: Reader | None


class Screen(NamedTuple):
    step: Step
    teaches: tuple[str, ...]
    decide: Decide | None = None


class Teller:
    """Goes through the story once. What has been played but not yet told lies ahead."""

    def __init__(self, start: Chapter) -> None:
        self.flaws: list[str] = []
        self._jump_to(start)

    def tell(self, script: Iterable[Chapter | Move | Line | Decide]) -> list[Screen]:
        screens = []
        # Moves go in together, since those who are left out of a bid do nothing.
        for moving, cues in groupby(script, lambda cue: isinstance(cue, Move)):
            if moving:
                self._go_on(perform(self._end, [cue for cue in cues if isinstance(cue, Move)]))
                continue
            for cue in cues:
                if isinstance(cue, Chapter):
                    self._jump_to(cue)
                elif isinstance(cue, Line):
                    screens.append(Screen(self._say(cue), cue.teaches))
                elif isinstance(cue, Decide):
                    screens.append(Screen(self._ask(cue), cue.line.teaches, cue))
        return screens

    def _jump_to(self, played: Chapter) -> None:
        self._ahead: list[Step] = []
        self._go_on(played)
        start = self._ahead[0].before if self._ahead else None
        self._step = Step(start or played.end, pause=True)

    def _go_on(self, played: Chapter) -> None:
        self.flaws += played.flaws()
        self._ahead += [step for step in played.steps if not step.pause]
        self._end = played.end

    def _say(self, line: Line) -> Step:
        if line.at:
            rules = [step.rule for step in self._ahead]
            if line.at not in rules:
                left = ", ".join(map(str, rules)) or "none"
                raise ValueError(f"no step is left by the rule {shown(line.at)}; there are: {left}")
            self._step, *self._ahead = self._ahead[rules.index(line.at) :]
        elif line.about:
            rule = one_of("about", line.about, self._end.game.rules)
            self._step = Step(self._step.state, pause=True, about=rule)
        return replace(self._step, retold=line.words, whole=line.whole, asides=())

    def _ask(self, decide: Decide) -> Step:
        answers = answers_to(self._end, decide.options, decide.goal)
        right = [answer for answer in answers if answer.right]
        if len(right) != 1:
            labels = [answer.label for answer in right]
            raise ValueError(f"{decide.id}: one option must be right, not {shown(labels)}")
        self._step, self._ahead = Step(self._end, pause=True), []
        question = self._say(decide.line._replace(at=None))
        self._go_on(Chapter(right[0].steps, right[0].end))
        return replace(question, branches=tuple(_at_once(each, decide) for each in answers))


def _at_once(answer: Branch, decide: Decide) -> Branch:
    """The right answer leads on with the story. A wrong one gets one step, which says why."""
    if answer.right:
        return replace(answer, steps=())
    reasons = [cue for cue in decide.options[answer.label] if isinstance(cue, str)]
    told = [step for step in answer.steps if not step.pause]
    if answer.steps[-1].refusal:
        step = answer.steps[-1]
    elif reasons and told:
        step = next((step for step in told if step.rule == decide.line.at), told[0])
    else:
        raise ValueError(f"{decide.id}: {shown(answer.label)} needs a move, and then its reason")
    return replace(answer, steps=(replace(step, retold=" ".join(reasons) or None, asides=()),))
