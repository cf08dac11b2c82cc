"""A step-through: menus, and for each setting of them a run of frames."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import Literal

from kraken_rules.engine.state import Film, State
from kraken_rules.engine.text import _, pgettext, say
from kraken_rules.engine.view import ALL, Viewer, in_secret
from kraken_rules.steps.frame import Caption, Frame, frames
from kraken_rules.steps.script import Step, steps_of

Setting = tuple[str, ...]  # a value for each menu

# One cast for every lesson, in alphabetical order round the table.
CAST = ("Ada", "Bruno", "Cleo", "Diego", "Eva", "Felix", "Greta", "Hugo", "Iris", "Jonas", "Kira")
TABLE = "table"
SPEEDS = {0.75: "¾×", 1: "1×", 1.5: "1½×", 2: "2×"}
WORDS = {
    "title": _("Example, step by step"),
    "previous": _("Previous step"),
    "next": _("Next"),
    "step": _("Step"),
    "turn": _("Go to a turn"),
    "table": _("Whole table"),
    "play": pgettext("start an example running", "Play"),
    "pause": _("Pause"),
    "speed": _("Speed"),
    "voice": _("Read aloud"),
    "share": _("Share this step"),
    "shared": _("The link is shared."),
    "copied": _("The link is copied."),
    "copy": _("Copy this link:"),
    "what_if": _("What if…"),
    "back": _("Back to the example"),
    "story": _("All the steps"),
    "key": _("Key to the picture"),
    "secret": _("Secret"),
    "secret_choice": _("This choice is secret. Switch to the all-seeing view to try it."),
    "your_answer": _("Your answer"),
    "right": _("Right!"),
    "wrong": _("Not quite."),
    "again": _("Try again"),
    "back_to_question": _("Back to the question"),
}


@dataclass(frozen=True)
class Menu:
    name: str
    label: str
    options: Mapping[str, str]
    # By the number of players: its value, until the reader picks one.
    usual: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Asking:
    """Marks steps whose last one is a question."""

    id: str
    rule: str
    first_step: int  # where the reader starts


@dataclass(frozen=True)
class Steps:
    lang: str
    menus: tuple[Menu, ...]
    default: Setting
    frames: Callable[[Setting], tuple[Frame, ...]]
    checklist: bool = False  # the steps are things to do, so their list starts open
    asking: Asking | None = None
    story: Literal["show", "path"] | None = None  # its steps may come from several games
    all_printed: bool = False  # paper gets every picture
    # By their titles, the settings that paper shows. With none, it shows the default.
    printed: Mapping[str, Setting] = field(default_factory=dict)

    @property
    def settings(self) -> list[Setting]:
        return list(product(*(menu.options for menu in self.menus)))

    def narration(self) -> str:
        """The fullest telling, as plain text: what a notebook stores and nbval compares."""
        fullest = [setting for setting in self.settings if setting[-1:] == (ALL,)] or [self.default]
        lines = list(self.frames(fullest[0])[0].notices)
        for setting in fullest:
            lines += [self.menus[0].options[setting[0]]] if len(fullest) > 1 else []
            lines += _narrate(self.frames(setting), self.lang)
        return "\n".join(lines)


def viewer_of(value: str) -> Viewer:
    return None if value == TABLE else ALL if value == ALL else int(value) - 1


def value_of(viewer: Viewer) -> str:
    return TABLE if viewer is None else ALL if viewer == ALL else str(int(viewer) + 1)


def seen_from_every_seat(steps: Sequence[Step], lang: str, default: Viewer) -> Steps:
    view = steps[0].state.view(default)
    seats = {value_of(seat): view.name(seat) for seat in range(view.players)}
    viewers = {TABLE: _("The table (no secrets)"), **seats, ALL: _("All-seeing (every secret)")}
    options = {value: say(name, lang) for value, name in viewers.items()}
    menu = Menu("as", _("See it as…").to(lang), options)
    return Steps(
        lang, (menu,), (value_of(default),), cache(lambda at: frames(steps, lang, viewer_of(at[0])))
    )


def one_of_several(label: str, examples: Mapping[str, Steps]) -> Steps:
    """Short examples of one table behind a menu. The first sets the view."""
    runs = {str(number): steps for number, steps in enumerate(examples.values(), 1)}
    first, menu = runs["1"], Menu("show", label, dict(zip(runs, examples, strict=True)))
    return Steps(
        first.lang,
        (menu, *first.menus),
        ("1", *first.default),
        lambda at: runs[at[0]].frames(at[1:]),
        printed={title: (value, *first.default) for value, title in menu.options.items()},
    )


def seen_from_one_seat(steps: Sequence[Step], lang: str, viewer: Viewer) -> Steps:
    """Holds nothing that this viewer may not know, so it can be sent to them."""
    shown = seen_from_every_seat(steps, lang, viewer)
    (menu,), (value,) = shown.menus, shown.default
    return replace(shown, menus=(replace(menu, options={value: menu.options[value]}),))


def whole_game(opening: Film, end: State) -> list[Step]:
    state, steps = opening.end, steps_of(opening)
    for move in end.moves:
        film = state.film(move)
        steps += steps_of(film, state)
        state = film.end
    return steps if end.outcome else [*steps, Step(end, pause=True)]


def _narrate(run: Sequence[Frame], lang: str, indent: str = "") -> list[str]:
    lines = []
    for number, frame in enumerate(run, 1):
        lines.append(f"{indent}{number}. {_plain(frame.caption, lang)}")
        for choice in frame.choices:
            mark = {None: WORDS["what_if"].to(lang), True: "✓", False: "✗"}[choice.right]
            lines.append(f"{indent}   {mark} {choice.label}")
            if choice.refusal:
                lines.append(f"{indent}      {_plain(choice.refusal, lang)}")
            lines += _narrate(choice.frames, lang, indent + " " * 6)
    return lines


def _plain(caption: Caption, lang: str) -> str:
    words = [in_secret(line).to(lang) if tone == "secret" else line for tone, line in caption.lines]
    return " ".join([*words, *(f"[{rule.id}]" for rule in caption.rules)])
