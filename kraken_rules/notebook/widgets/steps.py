"""A step-through as ipywidgets. With a kernel behind it, any legal move can be tried."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.text import _
from kraken_rules.notebook.widgets.parts import WIDE, WRAPPING, button, refill, styles
from kraken_rules.notebook.widgets.usual import follow_the_players
from kraken_rules.steps.captions import caption_html, choice_label, stop_html, verdict_html
from kraken_rules.steps.frame import Choice, Frame
from kraken_rules.steps.markup import key_html, sprite_html
from kraken_rules.steps.steps import SPEEDS, WORDS, Steps
from kraken_rules.steps.walk import Walk

TICK = 0.25  # seconds


class PictureFrame(ui.VBox):
    """A step's scene under the name of its turn, with the whole table a click away."""

    def __init__(self, lang: str) -> None:
        self._turn, self._picture = ui.HTML(), ui.HTML()
        self._whole = ui.ToggleButton(description=WORDS["table"].to(lang), layout={"width": "auto"})
        self._whole.layout.display = "none"
        self._whole.observe(lambda _change: self.show(self._frame), "value")
        bar = ui.HBox([self._turn, self._whole], layout={"justify_content": "space-between"})
        layout = {"width": "440px", "max_width": "100%", "flex": "none"}
        super().__init__([bar, self._picture], layout=layout)

    def show(self, frame: Frame) -> None:
        self._frame = frame
        picture = frame.table if frame.table and self._whole.value else frame.picture
        self._picture.value = f'<div class="kraken-picture">{picture.standalone()}</div>'
        self._turn.value = f"<b>{escape(frame.turn)}</b>"
        self._whole.layout.display = None if frame.table else "none"


class StepWidget(ui.VBox):
    def __init__(self, steps: Steps) -> None:
        super().__init__()
        self._steps = steps
        self._walk, self._drawing = Walk(steps), False
        words = {key: text.to(steps.lang) for key, text in WORDS.items()}

        self._menus = [
            ui.Dropdown(
                options=[(name, value) for value, name in menu.options.items()],
                value=chosen,
                description=menu.label,
                **WIDE,
            )
            for menu, chosen in zip(steps.menus, steps.default, strict=True)
        ]
        follow_the_players(steps.menus, self._menus)
        self._picture = PictureFrame(steps.lang)
        self._caption, self._verdict = ui.HTML(), ui.HTML()
        self._slider = ui.IntSlider(
            min=1, max=1, readout=False, tooltip=words["step"], layout={"flex": "1"}
        )
        self._count = ui.Label()
        self._previous = self._button("‹", lambda: self._walk.go(self._walk.step - 1))
        self._previous.tooltip = words["previous"]
        self._next = self._button(words["next"], lambda: self._walk.go(self._walk.step + 1))
        self._next.button_style = "primary"
        self._back = self._button(
            words["back_to_question" if steps.asking or steps.story else "back"], self._walk.back
        ).add_class("kraken-fresh")
        self._play = self._button(words["play"], self._play_or_pause)
        speeds = [(name, speed) for speed, name in SPEEDS.items()]
        self._speed = ui.Dropdown(options=speeds, value=1, description=words["speed"], **WIDE)
        self._turns = ui.Dropdown(description=words["turn"], **WIDE)
        # The browser is the clock, so that nothing plays on once the notebook is closed.
        self._clock = ui.Play(interval=int(1000 * TICK), max=10**6, layout={"display": "none"})
        self._clock.observe(self._tick, "value")
        self._choices = ui.VBox()
        self._moves = ui.Dropdown(description=_("Try any move").to(steps.lang), **WIDE)

        for menu in self._menus:
            self._watch(menu, lambda: self._walk.set(tuple(m.value for m in self._menus)))
        self._watch(self._slider, lambda: self._walk.go(self._slider.value - 1))
        self._watch(self._turns, lambda: self._walk.go(self._turns.value))
        self._watch(self._moves, lambda: self._walk.attempt(self._moves.value))

        level = {"align_items": "center"}
        stepping = ui.HBox([self._previous, self._slider, self._count, self._next], layout=level)
        playing = ui.HBox([self._play, self._speed, self._clock], layout=level)
        controls = ui.VBox([stepping, playing, self._turns], layout={"margin": "0 0 8px"})
        controls.layout.display = None if self._walk.frame.state else "none"  # a chart has no steps
        menus = [] if steps.asking else self._menus
        beside = [*menus, controls, self._caption, self._choices, self._verdict]
        column = ui.VBox(
            [*beside, self._moves, self._back], layout={"flex": "1 1 280px", "max_width": "460px"}
        )
        row = ui.HBox([self._picture, column], layout=WRAPPING | {"grid_gap": "12px"})
        key = key_html(self._walk.frame.picture, steps.lang)
        shapes = sprite_html([key], self._walk.frame.picture)
        stop = [ui.HTML(stop_html(steps.stop))] if steps.stop else []
        self.children = [*stop, row, ui.HTML(shapes + key), styles()]
        self.add_class("kraken-live")
        self._draw()

    def _button(self, label: str, act: Callable[[], None]) -> Any:
        return button(label, lambda: self._act(act))

    def _watch(self, control: Any, act: Callable[[], None]) -> None:
        control.observe(lambda _change: self._act(act), "value")

    def _act(self, act: Callable[[], None]) -> None:
        # Drawing sets the controls, which must not count as the reader's doing.
        if not self._drawing:
            act()
            self._draw()

    def _play_or_pause(self) -> None:
        walk, playing = self._walk, not self._clock.playing
        if playing and walk.step == len(walk.frames) - 1:
            walk.go(0)
        self._clock.playing = playing

    def _tick(self, _change: object) -> None:
        self._shown_for += TICK * self._speed.value
        if self._clock.playing and self._shown_for >= self._walk.frame.caption.seconds:
            self._act(lambda: self._walk.go(self._walk.step + 1))

    def _choice(self, index: int, choice: Choice) -> Any:
        label = choice_label(choice, self._steps.lang)
        return self._button(label, lambda: self._walk.choose(index)).add_class("kraken-fresh")

    def _draw(self) -> None:
        walk, lang = self._walk, self._steps.lang
        frame = walk.frame
        self._drawing = True
        try:
            self._picture.show(frame)
            self._draw_playing()
            caption = caption_html(frame.caption, lang, None)
            self._caption.value = f'<div class="kraken-caption" aria-live="polite">{caption}</div>'
            verdict = caption_html(walk.refusal, lang, None) if walk.refusal else ""
            verdict += verdict_html(walk.choice, lang) if walk.choice else ""
            verdict += f'<p class="kraken-rule">{escape(walk.hint())}</p>'
            self._verdict.value = f'<div class="kraken-caption" role="status">{verdict}</div>'
            self._slider.max, self._slider.value = len(walk.frames), walk.step + 1
            self._count.value = f"{walk.step + 1}/{len(walk.frames)}"
            self._previous.disabled = walk.step == 0
            self._next.disabled = walk.step == len(walk.frames) - 1
            offered = [(n, choice) for n, choice in enumerate(frame.choices) if choice.offered]
            refill(self._choices, [self._choice(n, choice) for n, choice in offered])
            options = walk.options()
            self._moves.options, self._moves.index = [("…", ()), *options], 0
            self._moves.layout.display = None if options else "none"
            self._back.layout.display = None if walk.strayed else "none"
        finally:
            self._drawing = False

    def _draw_playing(self) -> None:
        walk, self._shown_for = self._walk, 0.0
        asking = any(choice.right is not None for choice in walk.frame.choices)
        if asking or walk.step == len(walk.frames) - 1 or walk.refusal:
            self._clock.playing = False
        words = WORDS["pause" if self._clock.playing else "play"]
        self._play.description = words.to(self._steps.lang)
        turns = walk.turns()
        self._turns.options = [(name, start) for start, name in turns.items()]
        self._turns.value = max(start for start in turns if start <= walk.step)
        self._turns.layout.display = None if len(turns) > 1 else "none"
