"""A whole game as one HTML file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from kraken_rules.engine.record import Playback
from kraken_rules.engine.view import Viewer
from kraken_rules.files import write_whole
from kraken_rules.progress import progress
from kraken_rules.show.drawing import Picture
from kraken_rules.steps.frame import Frame, frames
from kraken_rules.steps.markup import standalone_html
from kraken_rules.steps.saving import sendable
from kraken_rules.steps.script import Step
from kraken_rules.steps.steps import (
    Setting,
    Steps,
    viewer_of,
    whole_game,
)

QUICK = 500  # frames, which take about a second
# How the page of every release begins.
_OPENING = re.compile(
    rb'(?s)<!doctype html>\s+<html lang="\w+">.*?</head>\s+<body class="kraken-standalone"'
)


def write(out: Path, playback: Playback, lang: str, viewer: Viewer) -> None:
    _check_target(out)
    steps = whole_game(playback.opening, playback.state)
    html = standalone_html(_drawn(sendable(steps, lang, viewer), steps), playback.state.game)
    _check_target(out)  # again, as a long game takes a while
    write_whole({out: html.encode()})


def _check_target(out: Path) -> None:
    if out.is_dir() or not out.parent.is_dir():
        raise ValueError(f"--html {out} must name a file in a folder that exists")
    if out.is_file():
        with out.open("rb") as file:
            opening = file.read(1_000_000)
        # An empty file, as from mktemp, has nothing to lose.
        if opening and not _OPENING.match(opening):
            raise ValueError(f"--html {out} exists, and is no replay page; choose another name")


def _drawn(shown: Steps, steps: Sequence[Step]) -> Steps:
    """The same steps, with every frame drawn now, so that progress can be shown."""
    runs: dict[Setting, list[Frame]] = {setting: [] for setting in shown.settings}
    work: Iterable[tuple[Setting, Step]] = product(runs, steps)
    if (total := len(runs) * len(steps)) > QUICK:
        work = progress(work, total, "Drawing the steps")
    seen: dict[str, str] = {}  # most parts of a picture recur, and one copy of each will do

    def thinned(picture: Picture) -> Picture:
        return replace(picture, parts=tuple(seen.setdefault(part, part) for part in picture.parts))

    for setting, step in work:
        (frame,) = frames([step], shown.lang, viewer_of(setting[0]))
        table = thinned(frame.table) if frame.table else None
        runs[setting].append(replace(frame, picture=thinned(frame.picture), table=table))
    return replace(shown, frames=lambda setting: tuple(runs[setting]))
