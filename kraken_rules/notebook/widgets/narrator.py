"""The narrator as ipywidgets. The browser is its clock and its voice."""

import json
from collections.abc import Iterable
from functools import partial
from html import escape
from math import ceil

import ipywidgets as ui

from kraken_rules.engine.text import _
from kraken_rules.notebook.widgets.parts import WRAPPING, button
from kraken_rules.steps.frame import Caption
from kraken_rules.teach.companion import Routine

NO_VOICE = _("If you hear no voice, let somebody who is not playing read each line aloud.")
_SAY = """speechSynthesis.cancel();
speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance({words}), {{ lang: {lang} }}));"""


class Narrator(ui.VBox):
    def __init__(self, routines: Iterable[Routine], lang: str) -> None:
        self._lang = lang
        self._lines: list[tuple[str, int]] = []  # still to come, each with its seconds
        self._said, self._left = "", 0
        self._stage, self._voice = ui.HTML(), ui.Output(layout={"display": "none"})
        self._clock = ui.Play(interval=1000, max=10**6, layout={"display": "none"})
        self._clock.observe(self._tick, "value")
        self._pause = button("", lambda: self._run(not self._clock.playing))
        starts = [
            button(f"▶ {routine.title.to(lang)}", partial(self._start, routine), "primary")
            for routine in routines
        ]
        controls = ui.HBox([*starts, self._pause, self._clock], layout=WRAPPING)
        super().__init__([controls, self._stage, self._voice, ui.HTML(escape(NO_VOICE.to(lang)))])
        self._run(False)

    def _start(self, routine: Routine) -> None:
        self._lines = []
        for line in routine.lines:
            words = line.words.to(self._lang)
            speaking = ceil(Caption((("note", words),), ()).seconds)
            self._lines.append((words, speaking + line.seconds))
        self._next_line()

    def _next_line(self) -> None:
        self._said, self._left = self._lines.pop(0)
        script = _SAY.format(words=json.dumps(self._said), lang=json.dumps(self._lang))
        spoken = {"output_type": "display_data", "data": {"application/javascript": script}}
        self._voice.outputs = ()  # so that the same line can be said again
        self._voice.outputs = (spoken | {"metadata": {}},)
        self._run(True)

    def _tick(self, _change: object) -> None:
        if not self._clock.playing:
            return
        self._left -= 1
        if self._left <= 0 and self._lines:
            self._next_line()
        else:
            self._voice.outputs = ()  # or it would be said again when the notebook is reopened
            self._run(self._left > 0)

    def _run(self, playing: bool) -> None:
        self._clock.playing = playing
        self._pause.description = (_("Pause") if playing else _("Go on")).to(self._lang)
        self._pause.disabled = self._left <= 0
        left = f'<p role="timer">{self._left}</p>' if self._left > 0 else ""
        self._stage.value = f"<h3>{escape(self._said)}</h3>{left}" if self._said else ""
