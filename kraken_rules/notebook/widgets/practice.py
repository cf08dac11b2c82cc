"""A practice game as ipywidgets."""

from collections.abc import Callable
from html import escape
from os import PathLike
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.game import Game
from kraken_rules.engine.state import State
from kraken_rules.notebook.widgets.parts import WRAPPING, button, refill, styles
from kraken_rules.notebook.widgets.steps import PictureFrame, StepWidget
from kraken_rules.notebook.widgets.usual import follow_the_players
from kraken_rules.steps.captions import caption_html
from kraken_rules.steps.practice import starting
from kraken_rules.steps.practice.buttons import BUTTONS, REPLACING
from kraken_rules.steps.practice.errors import in_words
from kraken_rules.steps.practice.session import Screen, Session

STEP_MILLISECONDS = 2200


class PracticeWidget(ui.VBox):
    def __init__(
        self, game: Game, lang: str, components: str | PathLike[str] | None, seed: int | None
    ) -> None:
        self._game, self._lang = game, lang
        self._components, self._seed = components, seed
        self._session: Session | None = None
        menus = starting.menus(self._game, lang)
        self._menus = {
            menu.name: ui.Dropdown(
                options=[(label, value) for value, label in menu.options.items()],
                value=usual,
                description=menu.label,
                style={"description_width": "initial"},
            )
            for menu, usual in menus
        }
        follow_the_players([menu for menu, _usual in menus], list(self._menus.values()))
        self._picture = PictureFrame(lang)
        self._caption, self._verdict, self._asides = ui.HTML(), ui.HTML(), ui.HTML()
        self._offers, self._sure = ui.HBox(layout=WRAPPING), ui.HBox(layout=WRAPPING)
        acts: dict[str, Callable[[], object]] = {
            "undo": lambda: self._draw(self._now.undo()),
            "redo": lambda: self._draw(self._now.redo()),
            "hint": lambda: self._say(escape(self._now.hint()[1])),
            "next": lambda: self._draw(self._now.next()),
            "skip": lambda: self._draw(self._now.skip()),
        }
        # Every control is always there, so that none takes another's place under the pointer.
        self._buttons = {name: self._button(name, act) for name, act in acts.items()}
        self._controls = ui.HBox(list(self._buttons.values()), layout=WRAPPING)
        self._controls.layout.display = "none"
        self._card = self._button("", lambda: self._draw(self._now.press_card()))
        self._card.layout.display = "none"
        self._card_note = ui.HTML()
        self._below = ui.VBox()
        # The browser is the clock that lets the bots' turns go on by themselves.
        # It starts only if it is on the page already, so it is hidden and never taken away.
        self._clock = ui.Play(interval=STEP_MILLISECONDS, max=10**6, show_repeat=False)
        self._clock.layout.visibility = "hidden"
        self._clock.observe(self._tick, "value")
        self._mode = "over"
        beside = [
            ui.HBox([self._controls, self._clock]),
            self._card,
            self._caption,
            self._offers,
            self._verdict,
            self._card_note,
        ]
        column = ui.VBox(beside, layout={"flex": "1 1 280px", "max_width": "460px"})
        super().__init__(
            [
                styles(),
                ui.HBox([*self._menus.values(), self._button("start", self._ask)], layout=WRAPPING),
                self._sure,
                ui.HBox([self._picture, column], layout=WRAPPING | {"grid_gap": "12px"}),
                self._asides,
                self._below,
            ]
        )

    @property
    def state(self) -> State | None:
        return self._session.state if self._session else None

    @property
    def _now(self) -> Session:
        assert self._session is not None  # until there is one, no control is shown
        return self._session

    def _button(self, label: str, act: Callable[[], object]) -> Any:
        return button(BUTTONS[label].to(self._lang) if label in BUTTONS else label, act)

    def _say(self, html: str) -> None:
        self._verdict.value = f'<div class="kraken-caption" role="status">{html}</div>'

    def _ask(self) -> None:
        if not (self._session and self._session.under_way):
            self._start()
            return
        self._sure.children = [
            ui.Label(REPLACING.to(self._lang)),
            self._button("new", self._start),
            self._button("cancel", self._stop_asking),
        ]

    def _stop_asking(self) -> None:
        self._sure.children = []

    def _start(self) -> None:
        self._stop_asking()
        settings = {name: menu.value for name, menu in self._menus.items()}
        try:
            session = starting.new_game(
                self._game, self._lang, settings, self._components, self._seed
            )
        except ValueError as error:
            lines = map(escape, in_words(error, self._lang).splitlines())
            self._say(f'<p class="kraken-refusal">{"<br>".join(lines)}</p>')
            return
        self._session = session
        self._draw(session.skip())

    def _tick(self, _change: object) -> None:
        if self._session and self._mode == "telling":
            self._draw(self._session.next())

    def _draw(self, screen: Screen) -> None:
        session, lang = self._now, self._lang
        self._picture.show(screen.frame)
        caption = (
            f"<p><b>{escape(session.you())}</b></p>{caption_html(screen.frame.caption, lang, None)}"
        )
        self._caption.value = f'<div class="kraken-caption" aria-live="polite">{caption}</div>'
        self._say("")
        self._below.children = []
        self._asides.value = "".join(
            f'<div class="kraken-aside">{aside.standalone()}</div>' for aside in screen.asides
        )
        offers = [self._offer(session, screen, n) for n in range(len(screen.offers))]
        if screen.mode == "over":
            offers.append(self._button("replay", self._show_replay))
        refill(self._offers, [offer.add_class("kraken-fresh") for offer in offers])
        telling = screen.mode == "telling"
        usable = {
            "undo": session.can_undo,
            "redo": session.can_redo,
            "hint": screen.mode == "deciding",
            "next": telling,
            "skip": telling,
        }
        for name, control in self._buttons.items():
            control.disabled = not usable[name]
        self._buttons["skip"].description = BUTTONS["end" if screen.out else "skip"].to(lang)
        self._card.layout.display = None if screen.card else "none"
        self._card.description = screen.card.label if screen.card else ""
        self._card_note.value = escape(screen.card.note) if screen.card else ""
        self._controls.layout.display = None
        if screen.mode != self._mode:
            self._mode, self._clock.playing = screen.mode, telling
            self._clock.layout.visibility = "visible" if telling else "hidden"

    def _show_replay(self) -> None:
        self._below.children = [StepWidget(self._now.replay())]

    def _offer(self, session: Session, screen: Screen, index: int) -> Any:
        offer = screen.offers[index]
        if offer.refusal:
            why = caption_html(offer.refusal, self._lang, None)
            return self._button(f"✗ {offer.label}", lambda: self._say(why))
        return button(offer.label, lambda: self._draw(session.choose(index)), "primary")
