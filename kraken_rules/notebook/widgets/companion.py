"""The host's companion as ipywidgets."""

from collections.abc import Callable
from functools import cache, partial
from html import escape
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.text import _
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.host import Host
from kraken_rules.notebook.widgets.narrator import Narrator
from kraken_rules.notebook.widgets.parts import WIDE, WRAPPING, button, refill, styles
from kraken_rules.notebook.widgets.score_pad import ScorePad
from kraken_rules.steps.captions import rule_html
from kraken_rules.steps.setting_up import layout_menus, layouts, usual_layout
from kraken_rules.teach.companion import Lookup


class Chooser(ui.HBox):
    """The number of players and the options. Each menu offers only what the earlier ones allow."""

    def __init__(self, name: str, lang: str, players: int) -> None:
        game = find_game(name)
        self._layouts, self._choices = list(layouts(game)), layout_menus(game, lang)
        self._menus = [ui.Dropdown(description=menu.label, **WIDE) for menu in self._choices]
        self._followers: list[Callable[[str], None]] = []
        self._picked: list[str] = []  # the options, once the host has chosen one
        self._drawing = False
        super().__init__(self._menus, layout=WRAPPING)
        self._draw(usual_layout(game, players))
        for menu in self._menus:
            menu.observe(self._chosen, "value")

    def follow(self, show: Callable[[str], None]) -> None:
        self._followers.append(show)
        show(self._layout)

    def _chosen(self, change: Any) -> None:
        if self._drawing:
            return
        if change.owner is not self._menus[0]:
            self._picked = [menu.value for menu in self._menus[1:]]
        asked = [self._menus[0].value, *self._picked]
        possible = [key for key in self._layouts if key.split("/")[0] == asked[0]]
        self._draw("/".join(asked) if "/".join(asked) in possible else possible[0])
        for show in self._followers:
            show(self._layout)

    def _draw(self, layout: str) -> None:
        self._layout, self._drawing = layout, True
        values, keys = layout.split("/"), [key.split("/") for key in self._layouts]
        for n, (menu, choice) in enumerate(zip(self._menus, self._choices, strict=True)):
            allowed = {key[n] for key in keys if key[:n] == values[:n]}
            menu.options = [(name, v) for v, name in choice.options.items() if v in allowed]
            menu.value = values[n]
        self._drawing = False


# The parts of one notebook show the same chooser, so that a table says once how many they are.
_chooser = cache(Chooser)


def companion_widget(host: Host, part: str) -> Any:
    if part == "narrator":
        return ui.VBox([styles(), Narrator(host.companion.routines.values(), host.lang)])
    if part == "tools":
        return ui.VBox([styles(), *(_tool(host, tool) for tool in host.companion.tools)])
    chooser = _chooser(host.game.name, host.lang, host.players)
    follower = {"checklist": _Checklist, "guide": _Guide, "aid": _Aid, "score-pad": _Pad}[part]
    shown: Any = follower(host)
    chooser.follow(shown.lay_out)
    return ui.VBox([styles(), chooser, shown])


class _Checklist(ui.HBox):
    """The picture is of the first thing that is not ticked yet."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._ticked: dict[str, set[int]] = {}  # by layout
        self._list = ui.VBox(layout={"flex": "1 1 280px", "max_width": "560px"})
        self._picture = ui.HTML(layout={"width": "400px", "max_width": "100%"})
        super().__init__([self._list, self._picture], layout=WRAPPING)

    def lay_out(self, layout: str) -> None:
        self._chores = list(self._host.chores(layout))
        self._ticks = self._ticked.setdefault(layout, set())
        boxes = [
            ui.Checkbox(
                n in self._ticks, description=what.to(self._host.lang), indent=False, **WIDE
            )
            for n, (what, _picture) in enumerate(self._chores)
        ]
        for box in boxes:
            box.observe(lambda _change: self._draw(), "value")
        refill(self._list, boxes)
        self._draw()

    def _draw(self) -> None:
        boxes = self._list.children
        self._ticks.clear()
        self._ticks.update(n for n, box in enumerate(boxes) if box.value)
        due = next((n for n, box in enumerate(boxes) if not box.value), -1)
        picture = self._chores[due][1].standalone()
        self._picture.value = f'<div class="kraken-picture">{picture}</div>'


class _Guide(ui.VBox):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._trail: list[str] = []  # the stops after the first
        self._words, self._taps, self._rules = ui.HTML(), ui.HBox(layout=WRAPPING), ui.HTML()
        self._undo = button(_("Undo").to(host.lang), lambda: self._go(self._trail[:-1]))
        super().__init__([self._words, self._taps, self._rules, ui.HBox([self._undo])])

    def lay_out(self, layout: str) -> None:
        self._stops = self._host.guide(layout)
        self._go([name for name in self._trail if name in self._stops])

    def _go(self, trail: list[str]) -> None:
        self._trail, lang, rules = trail, self._host.lang, self._host.game.rules
        stop = self._stops[trail[-1] if trail else next(iter(self._stops))]
        who, what = escape(stop.who.to(lang)), escape(stop.what.to(lang))
        self._words.value = f'<div class="kraken-caption"><h3>{who}</h3><p>{what}</p></div>'
        self._rules.value = "".join(rule_html(rules[id_], lang, None) for id_ in stop.rules)
        taps = [
            button(words.to(lang), partial(self._go, [*trail, to]), "primary")
            for words, to in stop.taps
        ]
        refill(self._taps, [tap.add_class("kraken-fresh") for tap in taps])
        self._undo.disabled = not trail


class _Aid(ui.VBox):
    def __init__(self, host: Host) -> None:
        self._host, self._sheet = host, ui.HTML()
        super().__init__([self._sheet])

    def lay_out(self, layout: str) -> None:
        self._sheet.value = self._host.charts(self._host.aid(layout))


class _Pad(ScorePad):
    def __init__(self, host: Host) -> None:
        super().__init__(host.pad(), max(host.game.players), host.lang, host.charts)

    def lay_out(self, layout: str) -> None:
        self.seat(int(layout.split("/")[0]))


def _tool(host: Host, tool: Any) -> Any:
    if not isinstance(tool, Lookup):
        return ui.HTML(host.charts([tool]))
    options = [(chart.title.to(host.lang), n) for n, chart in enumerate(tool.charts)]
    menu = ui.Dropdown(options=options, description=tool.question.to(host.lang), **WIDE)
    answer = ui.HTML(host.charts(tool.charts[:1]))

    def look_up(_change: object) -> None:
        answer.value = host.charts([tool.charts[menu.value]])

    menu.observe(look_up, "value")
    title = ui.HTML(f"<h3>{escape(tool.title.to(host.lang))}</h3>")
    return ui.VBox([title, ui.HBox([menu]), answer])
