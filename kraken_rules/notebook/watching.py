"""A show for a whole room: chosen steps of examples, told in the author's own words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kraken_rules.engine.checks import one_of, shown
from kraken_rules.engine.view import ALL, Viewer
from kraken_rules.notebook.example import Example
from kraken_rules.notebook.widgets import StepThrough
from kraken_rules.steps.frame import Frame, frames
from kraken_rules.steps.script import Chapter, Step
from kraken_rules.steps.steps import Steps


class Line(NamedTuple):
    words: str
    at: str | None = None
    about: str | None = None
    whole: bool = False


class ShowChapter(NamedTuple):
    frames: tuple[Frame, ...]
    lang: str
    flaws: list[str]


def line(
    words: str, *, at: str | None = None, about: str | None = None, whole: bool = False
) -> Line:
    """Words for the example's next step by the rule `at`, passing over the steps before it.

    `about` is a rule to picture at rest instead, and `whole` shows the whole table.
    """
    if at and about:
        raise ValueError(f"{shown(words)}: a line takes `at` or `about`, not both")
    return Line(words, at, about, whole)


def chapter(title: str, *script: Example | Line | str, seen_by: Viewer = ALL) -> ShowChapter:
    """Examples, each followed by its lines. Plain text keeps the picture that is there."""
    parts: list[tuple[Example, list[Line]]] = []
    for cue in script:
        if isinstance(cue, Example):
            parts.append((cue, []))
        elif parts and isinstance(cue, Line | str):
            parts[-1][1].append(Line(cue) if isinstance(cue, str) else cue)
        else:
            raise ValueError(f"{title}: give an example and then its lines, not {shown(cue)}")
    steps = [step for example, lines in parts for step in _retold(example._chapter, lines)]
    if not steps:
        raise ValueError(f"{title}: a chapter needs an example and at least one line")
    lang = parts[0][0]._lang
    told = frames([replace(step, heading=title) for step in steps], lang, seen_by)
    flaws = [flaw for example, _lines in parts for flaw in example._chapter.flaws()]
    return ShowChapter(told, lang, flaws)


def watch(*chapters: ShowChapter) -> StepThrough:
    """The chapters as one step-through, which plays from start to end."""
    if not chapters:
        raise ValueError("a show needs at least one chapter")
    run = tuple(replace(frame, resume=None) for each in chapters for frame in each.frames)
    steps = Steps(chapters[0].lang, (), (), lambda _setting: run, show=True)
    return StepThrough(steps, [flaw for each in chapters for flaw in each.flaws])


def _retold(played: Chapter, lines: Sequence[Line]) -> Iterator[Step]:
    ahead = [step for step in played.steps if not step.pause]
    step = Step((ahead[0].before if ahead else None) or played.end, pause=True)
    for words, at, about, whole in lines:
        if at:
            rules = [each.state.view().last_step()[0].rule for each in ahead]
            if at not in rules:
                left = ", ".join(rules) or "none"
                raise ValueError(f"no step is left by the rule {shown(at)}; there are: {left}")
            step, *ahead = ahead[rules.index(at) :]
        elif about:
            step = Step(step.state, pause=True, about=one_of("about", about, played.end.game.rules))
        yield replace(step, retold=words, whole=whole, asides=())
