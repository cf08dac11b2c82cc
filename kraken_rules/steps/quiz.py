"""A question about a position. The engine plays each answer to find out whether it is right."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kraken_rules.engine.state import State
from kraken_rules.steps.script import Aside, Branch, Chapter, Cue, Step, branch_of

Reader = Callable[[dict[str, Any]], object]  # of the all-seeing view's `as_dict()`


class Reason(NamedTuple):
    """Why the answer is what it is, and the step that shows it: the `nth` by this rule."""

    words: str
    rule: str
    nth: int
    chosen: bool = False  # by the author, so there must be such a step


def _read(read: Reader, state: State) -> object:
    return read(state.view("all").as_dict())


def _asking(step: Step, words: str, answers: Sequence[Branch], rule: str) -> Step:
    asides = (*step.asides, Aside("question", words))
    return replace(step, asides=asides, branches=tuple(answers), about=rule)


def answers_to(
    state: State, options: Mapping[str, Sequence[Cue]], goal: Reader | None
) -> list[Branch]:
    """An answer is right if the rules allow it and it reaches the goal."""
    answers = []
    for label, script in options.items():
        branch = branch_of(state, label, script)
        steps = branch.steps or (Step(state, pause=True, refusal=branch.refusal),)
        right = not steps[-1].refusal and (goal is None or bool(_read(goal, branch.end)))
        answers.append(replace(branch, steps=steps, refusal=None, right=right))
    return answers


def _check(reason: Reason, answers: Sequence[Sequence[Step]]) -> None:
    """An answer may go another way, but one of them must come to the reason's step."""
    runs = [[step.refusal.rule if step.refusal else step.rule for step in run] for run in answers]
    most = max(run.count(reason.rule) for run in runs)
    if not reason.chosen or -most <= reason.nth < most:
        return
    if most:
        raise ValueError(
            f"nth cannot be {reason.nth}: the steps by the rule {reason.rule!r} count from 0 to "
            f"{most - 1}, and -1 is the last"
        )
    cited = ", ".join(dict.fromkeys(rule for run in runs for rule in run if rule))
    raise ValueError(f"at: no answer has a step by the rule {reason.rule!r}; there are: {cited}")


def _proved(answer: Branch, reason: Reason, notes: Sequence[str] = ()) -> Branch:
    """The reader is taken straight to one step, which gets the option's notes and the reason."""
    steps = list(answer.steps)
    if len(steps) > 1 and steps[-1].pause and not steps[-1].refusal:
        steps.pop()  # the closing notes
    by_rule = [n for n, step in enumerate(steps) if step.rule == reason.rule]
    if steps[-1].refusal or not by_rule:
        proof = len(steps) - 1
    else:
        proof = by_rule[max(-len(by_rule), min(reason.nth, len(by_rule) - 1))]
    if reason.words:
        steps[proof] = replace(steps[proof], retold=" ".join([*notes, reason.words]))
    else:
        steps[proof] = replace(steps[proof], asides=tuple(Aside("note", each) for each in notes))
    return replace(answer, steps=tuple(steps), proof=proof)


def what_to_do(
    case: Chapter,
    words: str,
    options: Mapping[str, Sequence[Cue]],
    goal: Reader | None,
    rule: str,
    reason: Reason,
) -> list[Step]:
    played, answers = answers_to(case.end, options, goal), []
    _check(reason, [answer.steps for answer in played])
    for answer in played:
        script = options[answer.label]
        closing = script[-1:] if isinstance(script[-1], str) else ()
        answers.append(_proved(answer, reason, [str(note) for note in closing]))
    lead_in = list(case.steps)
    notes = lead_in.pop().asides if lead_in and lead_in[-1].pause else ()
    return [*lead_in, _asking(Step(case.end, pause=True, asides=notes), words, answers, rule)]


def what_happens(
    case: Chapter,
    words: str,
    options: Mapping[str, object],
    read: Reader,
    rule: str,
    stop_at: str,
    reason: Reason,
) -> list[Step]:
    """Asks just before the first step by the rule `stop_at`."""
    rules = [step.rule for step in case.steps]
    if stop_at not in rules[1:]:
        cited = ", ".join(dict.fromkeys(filter(None, rules[1:])))
        raise ValueError(f"no step after the first is by the rule {stop_at!r}; there are: {cited}")
    stop = rules.index(stop_at, 1)
    _check(reason, [case.steps[stop:]])
    result = _read(read, case.end)
    several = isinstance(result, Collection) and not isinstance(result, str)
    truths = list(result) if several else [result]  # type: ignore[call-overload]
    closing = case.steps[-1].asides if case.steps[-1].pause else ()
    notes = [aside.words for aside in closing if aside.tone == "note" and aside.seen_by is None]
    outcome = _proved(Branch("", case.steps[stop:], None, case.end, right=True), reason, notes)
    missed = replace(outcome, steps=(outcome.steps[outcome.proof],), right=False, proof=0)
    answers = [
        replace(outcome if value in truths else missed, label=label)
        for label, value in options.items()
    ]
    return [*case.steps[: stop - 1], _asking(case.steps[stop - 1], words, answers, rule)]
