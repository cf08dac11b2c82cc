"""A question about the odds as steps: a menu for each control, and a bar chart for each setting."""

import math
from itertools import count, product

from kraken_rules.engine.cards.components import INVENTED, star
from kraken_rules.engine.game import Game
from kraken_rules.engine.text import _, say
from kraken_rules.show.drawing import (
    FADED,
    GLOW,
    INK,
    PAPER,
    SAND,
    WOOD,
    Picture,
    box,
    label,
    line,
    number,
    tag,
)
from kraken_rules.steps.frame import Caption, Frame, Tone
from kraken_rules.steps.steps import Menu, Steps
from kraken_rules.teach.odds import Answer, Bar, Odds

WIDTH, LEFT, TOP, ROW, THICK = 360, 16, 12, 46, 18
LONGEST = 260  # a full bar, which leaves room for its value
MOST_TICKS = 5
# The decimal sign, and what follows a percentage.
NUMBERS = {"en": (".", "%"), "fi": (",", "\u00a0%"), "nl": (",", "%"), "fr": (",", "\u00a0%")}


def written(value: float, chance: bool, lang: str, decimals: int = 1) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    point, per_cent = NUMBERS[lang]
    nudged = value + 1e-9  # so that a half rounds up, as readers expect
    if not chance:
        return f"{nudged:.{decimals}f}".replace(".", point)
    digits = f"{100 * nudged:.{0 if value in (0, 1) else decimals}f}"
    return {"0.0": "<0.1", "100.0": ">99.9"}.get(digits, digits).replace(".", point) + per_cent


def charted(odds: Odds, game: Game, lang: str) -> Steps:
    """All the charts share a scale, so that a bar moves only when its value does."""
    menus = tuple(
        Menu(name, each.label.to(lang), {v: say(words, lang) for v, words in each.values.items()})
        for name, each in odds.controls.items()
    )
    answers = {
        setting: odds.answer(**dict(zip(odds.controls, setting, strict=True)))
        for setting in product(*(menu.options for menu in menus))
    }
    rule = game.rules[odds.rule]
    chart = _Chart(list(answers.values()), lang, invented=rule.source == "stand-in")

    def frame(answer: Answer) -> Frame:
        words: tuple[tuple[Tone, str], ...] = (
            ("event", answer.summary.to(lang)),
            ("note", odds.method.to(lang)),
        )
        caption = Caption(words, (rule,))
        return Frame(chart.picture(answer), caption, notices=chart.lines(answer))

    default = tuple(control.default for control in odds.controls.values())
    return Steps(lang, menus, default, lambda setting: (frame(answers[setting]),))


class _Chart:
    def __init__(self, answers: list[Answer], lang: str, invented: bool) -> None:
        self._lang, self._invented, self._chances = lang, invented, answers[0].chances
        unit = 100 if self._chances else 1
        most = max(unit * bar.value for answer in answers for bar in answer.bars) or 1
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if step * MOST_TICKS >= most)
        self._ticks: list[float] = [
            step * index / unit for index in range(math.ceil(most / step) + 1)
        ]
        self._axis = TOP + ROW * max(len(answer.bars) for answer in answers) + 2
        self._height = self._axis + 28 + 18 * invented
        self._ground = self._background()

    def lines(self, answer: Answer) -> tuple[str, ...]:
        told = [
            _("{player}: {facts}.", player=bar.label, facts=self._value(bar)) for bar in answer.bars
        ]
        return tuple(words.to(self._lang) for words in told + [INVENTED] * self._invented)

    def picture(self, answer: Answer) -> Picture:
        bars = [self._bar(bar, TOP + ROW * index) for index, bar in enumerate(answer.bars)]
        description = " ".join([_("A bar chart.").to(self._lang), *self.lines(answer)])
        return Picture(WIDTH, self._height, (self._ground, *bars), description, {}, ())

    def _value(self, bar: Bar) -> str:
        return written(bar.value, self._chances, self._lang) + star(not self._invented)

    def _length(self, value: float) -> float:
        return LONGEST * value / self._ticks[-1]

    def _background(self) -> str:
        parts = [box(0.5, 0.5, WIDTH - 1, self._height - 1, PAPER, rx=10, stroke=SAND)]
        parts += [
            box(LEFT, top + 21, LONGEST, THICK, SAND, rx=3, opacity=0.45)
            for top in range(TOP, self._axis - ROW, ROW)
        ]
        parts.append(line(f"M{LEFT} {self._axis}h{LONGEST}", FADED))
        for tick in self._ticks:
            x, words = LEFT + self._length(tick), written(tick, self._chances, self._lang, 0)
            parts.append(line(f"M{number(x)} {self._axis}v4", FADED))
            parts.append(label(words, x, self._axis + 17, 12, FADED))
        if self._invented:
            words = INVENTED.to(self._lang)
            parts.append(label(words, WIDTH / 2, self._height - 10, 12, FADED, room=WIDTH - 20))
        return "".join(parts)

    def _bar(self, bar: Bar, top: int) -> str:
        # A sliver, so that a small chance does not look like none.
        length = max(self._length(bar.value), 2) if bar.value else 0
        name, room = say(bar.label, self._lang), WIDTH - 2 * LEFT
        colours = bar.colours or (GLOW if bar.lit else WOOD,)
        thick = THICK / len(colours)
        stripes = [
            box(LEFT, top + 21 + thick * n, length, thick, colour, rx=2, stroke=WOOD)
            for n, colour in enumerate(colours)
        ]
        return tag(
            "g",
            label(name, LEFT, top + 15, 14, anchor="start", bold=bar.lit, room=room)
            + "".join(stripes) * bool(length)
            + label(
                self._value(bar), LEFT + length + 7, top + 35, 15, INK, anchor="start", bold=True
            ),
        )
