"""Questions that the reader answers: in a quiz, at the end of a lesson, and in the first round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kraken_rules.engine.slips import briefly
from kraken_rules.engine.view import Viewer
from kraken_rules.notebook.example import Example, Option
from kraken_rules.notebook.questions import check_entry
from kraken_rules.notebook.step_through import StepThrough
from kraken_rules.steps.quiz import Reader, Reason, what_happens, what_to_do
from kraken_rules.steps.script import Step
from kraken_rules.steps.steps import Asking, seen_from_one_seat


@briefly()
def ask(
    words: str,
    *options: Option,
    id: str,
    rule: str,
    case: Example,
    goal: Reader | None = None,
    because: str = "",
    at: str | None = None,
    nth: int = 0,
    seen_by: Viewer = None,
) -> StepThrough:
    """What should be done after `case`? Each option holds a script.

    One that the rules allow is right, provided that `goal` holds for the table after it.
    Any answer is followed by `because`, at the `nth` step by the rule `at`, or else by `rule`.
    """
    check_entry(case.state.game, id, [rule, at or rule])
    reason = Reason(because, at or rule, nth, chosen=bool(at or nth))
    steps = what_to_do(case._chapter, words, by_label(options), goal, rule, reason)
    return _shown(steps, case, id, rule, seen_by)


@briefly()
def predict(
    words: str,
    *options: Option | int,
    id: str,
    rule: str,
    case: Example,
    read: Reader,
    stop_at: str | None = None,
    because: str = "",
    at: str | None = None,
    nth: int = 0,
    seen_by: Viewer = None,
) -> StepThrough:
    """What will come of `case`? Each option is a number, or holds one value.

    `read` takes the answer, or a list of right answers, from the table at the end. The question
    comes before the first step by `rule`, or by `stop_at` if that is given. `because`, `at`
    and `nth` are as in `ask`.
    """
    check_entry(case.state.game, id, [rule, at or rule])
    labelled = [Option(str(each), (each,)) if isinstance(each, int) else each for each in options]
    if any(len(each.holds) != 1 for each in labelled):
        raise ValueError(f"{id}: each option of a prediction holds one value")
    values = {label: value for label, (value,) in by_label(labelled).items()}
    reason = Reason(because, at or rule, nth, chosen=bool(at or nth))
    steps = what_happens(case._chapter, words, values, read, rule, stop_at or rule, reason)
    return _shown(steps, case, id, rule, seen_by)


def by_label(options: Sequence[Option]) -> dict[str, tuple[Any, ...]]:
    found = dict(options)
    if len(found) < max(2, len(options)):
        raise ValueError("a question needs at least two options, with different labels")
    return found


def _shown(steps: list[Step], case: Example, id: str, rule: str, seen_by: Viewer) -> StepThrough:
    asking = Asking(id, rule, first_step=len(steps) - 1)
    flaws = case._chapter.flaws()
    if not any(answer.right for answer in steps[-1].branches):
        flaws.append(f"{asking.id}: no option is right")
    shown = seen_from_one_seat(steps, case._lang, seen_by)
    return StepThrough(replace(shown, asking=asking), flaws)
