"""A show for a room, and a path for a newcomer: one story each, in chapters."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kraken_rules.engine.checks import a_list, shown
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.view import ALL, Viewer
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.example import Example, Option
from kraken_rules.notebook.quizzes import by_label
from kraken_rules.notebook.step_through import StepThrough
from kraken_rules.steps.frame import frames
from kraken_rules.steps.path import path_frames
from kraken_rules.steps.quiz import Reader
from kraken_rules.steps.steps import Steps
from kraken_rules.steps.telling import Decide, Line, Screen, Teller

Cue = Example | Move | Line | Decide | str


class StoryChapter(NamedTuple):
    title: str
    script: tuple[Cue, ...]
    seen_by: Viewer


def line(
    words: str,
    *,
    at: str | None = None,
    about: str | None = None,
    whole: bool = False,
    teaches: Sequence[str] = (),
) -> Line:
    """Words for the story's next step by the rule `at`, passing over the steps before it.

    `about` is a rule to picture at rest instead, and `whole` shows the whole table. In a path,
    `teaches` has the glossary's ids of the terms that these words explain.
    """
    if at and about:
        raise ValueError(f"{shown(words)}: a line takes `at` or `about`, not both")
    return Line(words, at, about, whole, tuple(a_list("teaches", teaches)))


def decide(
    words: str,
    *options: Option,
    id: str,
    goal: Reader | None = None,
    at: str | None = None,
    about: str | None = None,
    teaches: Sequence[str] = (),
) -> Decide:
    """The reader's move, after all that has been played. The story goes on from the right option.

    That is the one which is legal and reaches `goal`. A wrong one ends with its reason, which is
    shown at its first step by the rule `at`.
    """
    asking = line(words, about=about, teaches=teaches)._replace(at=at)
    return Decide(asking, id, by_label(options), goal)


def chapter(title: str, *script: Cue, seen_by: Viewer = ALL) -> StoryChapter:
    """An example sets the table anew, and moves play on. Plain text keeps the picture."""
    for cue in script:
        if not isinstance(cue, Cue):
            raise ValueError(
                f"{title}: a chapter holds examples, moves and lines, not {shown(cue)}"
            )
    if not any(isinstance(cue, Line | Decide | str) for cue in script):
        raise ValueError(f"{title}: a chapter needs at least one line")
    return StoryChapter(title, script, seen_by)


def watch(*chapters: StoryChapter) -> StepThrough:
    """The chapters as one step-through, which plays from start to end."""
    first, told, flaws = _told(chapters)
    run = tuple(
        replace(frame, resume=None)
        for each, screens in zip(chapters, told, strict=True)
        for frame in frames([screen.step for screen in screens], first._lang, each.seen_by)
    )
    return StepThrough(Steps(first._lang, (), (), lambda _setting: run, story="show"), flaws)


def path(*chapters: StoryChapter, seat: Seat) -> StepThrough:
    """The chapters as a small game, which the reader plays from this seat."""
    first, told, flaws = _told(chapters)
    screens = [screen for each in told for screen in each]
    if screens[-1].decide:
        raise ValueError(f"{screens[-1].decide.id}: a line must follow, to say why it is right")
    run = tuple(path_frames(find_game(first.state.game.name), screens, first._lang, seat))
    return StepThrough(Steps(first._lang, (), (), lambda _setting: run, story="path"), flaws)


def _told(chapters: Sequence[StoryChapter]) -> tuple[Example, list[list[Screen]], list[str]]:
    first = chapters[0].script[0] if chapters else None
    if not isinstance(first, Example):
        raise ValueError("the first chapter must start with an example, and then its lines")
    teller, told = Teller(first._chapter), []
    for title, script, _seen_by in chapters:
        screens = teller.tell(map(_for_the_teller, script))
        told.append([each._replace(step=replace(each.step, heading=title)) for each in screens])
    return first, told, list(dict.fromkeys(teller.flaws))


def _for_the_teller(cue: Cue) -> Any:
    return cue._chapter if isinstance(cue, Example) else Line(cue) if isinstance(cue, str) else cue
