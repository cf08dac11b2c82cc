"""A question about a position. The engine plays each answer to find out whether it is right."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kraken_rules.engine.state import State
from kraken_rules.steps.script import Aside, Branch, Chapter, Cue, Step, branch_of

Reader = Callable[[dict[str, Any]], object]  # of the all-seeing view's `as_dict()`


def _read(read: Reader, state: State) -> object:
    return read(state.view("all").as_dict())


def _asking(step: Step, words: str, answers: Sequence[Branch], rule: str) -> Step:
    asides = (*step.asides, Aside("question", words))
    return replace(step, asides=asides, branches=tuple(answers), about=rule)


def what_to_do(
    case: Chapter, words: str, options: Mapping[str, Sequence[Cue]], goal: Reader | None, rule: str
) -> list[Step]:
    """An answer is right if the rules allow it and it reaches the goal."""
    answers = []
    for label, script in options.items():
        branch = branch_of(case.end, label, script)
        played = not branch.refusal and not branch.steps[-1].refusal
        right = played and (goal is None or bool(_read(goal, branch.end)))
        answers.append(replace(branch, right=right))
    lead_in = list(case.steps)
    notes = lead_in.pop().asides if lead_in and lead_in[-1].pause else ()
    return [*lead_in, _asking(Step(case.end, pause=True, asides=notes), words, answers, rule)]


def what_happens(
    case: Chapter, words: str, options: Mapping[str, object], read: Reader, rule: str, stop_at: str
) -> list[Step]:
    """Asks just before the first step by the rule `stop_at`, and plays on after a right answer."""
    rules = [None if b.pause else b.state.view().last_step()[0].rule for b in case.steps]
    if stop_at not in rules[1:]:
        cited = ", ".join(dict.fromkeys(filter(None, rules[1:])))
        raise ValueError(f"no step after the first is by the rule {stop_at!r}; there are: {cited}")
    stop = rules.index(stop_at, 1)
    result = _read(read, case.end)
    several = isinstance(result, Collection) and not isinstance(result, str)
    truths = list(result) if several else [result]  # type: ignore[call-overload]
    answers = [
        Branch(label, case.steps[stop:], None, case.end, right=True)
        if value in truths
        else Branch(label, (), None, case.end, right=False, hint=rule)
        for label, value in options.items()
    ]
    return [*case.steps[: stop - 1], _asking(case.steps[stop - 1], words, answers, rule)]
