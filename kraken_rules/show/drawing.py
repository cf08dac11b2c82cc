"""SVG primitives, and the inks that all games share."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import NamedTuple

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import _

# A picture brings its own background, so one set of inks serves light and dark pages.
INK = "#1f2a33"
FADED = "#5d6770"
PAPER = "#fbf4e2"
SAND = "#ead9ae"
WOOD = "#4a3426"
DARK_WOOD = "#33241b"
DIM = "#8a7260"  # on wood
LEATHER = "#7a4522"
CARD_BACK = "#1d4a55"
GLOW = "#ff9f1c"
BRASS = "#f0c060"
PLUM = "#4b2f63"
WHITE = "#fff"
FONT = "system-ui,'Segoe UI',Roboto,'Noto Sans',sans-serif"

# On every <svg> that holds what is drawn here, so that no element need repeat them.
DEFAULTS = (
    f'font-family="{FONT}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round"'
)
SVG = "http://www.w3.org/2000/svg"
TIGHTEST = 0.8  # the share of its width that a label may be squeezed to

_UNREAD = 'aria-hidden="true"'
_NARROW = " .,:;!’'()fijlrtI"
_USED = re.compile(r'<use href="#([\w-]+)"')


@dataclass(frozen=True)
class Picture:
    """`parts` are drawn in order. Most recur from step to step, so a page stores each once."""

    width: int
    height: int
    parts: tuple[str, ...]
    description: str
    sprite: Mapping[str, str]  # every shape that a part may `use`, by id
    key: tuple[tuple[str, str], ...]  # symbols, within 32 by 32 round 0,0, and what they mean

    def opening(self, described: bool = True) -> str:
        role = f'role="img" aria-label="{escape(self.description)}"'
        return (
            f'<svg xmlns="{SVG}" viewBox="0 0 {self.width} {self.height}" '
            f"{role if described else _UNREAD} {DEFAULTS}>"
        )

    def svg(self, definitions: str = "") -> str:
        return f"{self.opening()}{definitions}{''.join(self.parts)}</svg>"

    def illustration(self) -> str:
        """For beside a caption, which tells a screen reader what it shows."""
        return f"{self.opening(described=False)}{''.join(self.parts)}</svg>"

    def standalone(self) -> str:
        shapes = shapes_used(self.parts, self.sprite)
        return self.svg(f"<defs>{''.join(shapes)}</defs>")


class Spot(NamedTuple):
    """A rectangle in the picture of the decision, which can be tapped instead of a button."""

    x: float
    y: float
    width: float
    height: float


def shapes_used(parts: Iterable[str], sprite: Mapping[str, str]) -> list[str]:
    found: dict[str, str] = {}
    waiting = list(parts)
    while waiting:
        for name in _USED.findall(waiting.pop()):
            if name not in found:
                found[name] = f'<g id="{name}">{sprite[name]}</g>'
                waiting.append(sprite[name])
    return [found[name] for name in sorted(found)]


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


@recurring
def _attribute(key: str, value: str | float | None) -> str:
    if value is None:
        return ""
    written = escape(value) if isinstance(value, str) else number(value)
    return f' {key.rstrip("_").replace("_", "-")}="{written}"'


def tag(name: str, inside: str = "", /, **attributes: str | float | None) -> str:
    """An element. `inside` is markup; `stroke_width` becomes `stroke-width`."""
    written = "".join(map(_attribute, attributes, attributes.values()))
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


@recurring
def _placed(x: float, y: float, scale: float, turn: float) -> str:
    return (
        (f"translate({number(x)} {number(y)})" if x or y else "")
        + (f"rotate({number(turn)})" if turn else "")
        + (f"scale({number(scale)})" if scale != 1 else "")
    )


@recurring
def at(x: float, y: float, *inside: str, scale: float = 1, turn: float = 0) -> str:
    placed = _placed(x, y, scale, turn)
    return tag("g", "".join(inside), transform=placed) if placed else "".join(inside)


@recurring
def use(
    shape: str, x: float, y: float, scale: float = 1, turn: float = 0, colour: str | None = None
) -> str:
    return tag("use", href=f"#{shape}", transform=_placed(x, y, scale, turn) or None, color=colour)


@recurring
def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> str:
    return tag("rect", x=x or None, y=y or None, width=width, height=height, fill=fill, **more)


@recurring
def disc(x: float, y: float, radius: float, fill: str, **more: str | float) -> str:
    return tag("circle", cx=x or None, cy=y or None, r=radius, fill=fill, **more)


@recurring
def line(path: str, stroke: str, width: float = 1, **more: str | float) -> str:
    return tag("path", d=path, fill="none", stroke=stroke, stroke_width=width, **more)


def width_of(words: str, size: float, bold: bool = False) -> float:
    """Roughly: the reader's font is not known here."""
    ems = sum(0.3 if c in _NARROW else 0.85 if c in "mwMW" else 0.6 for c in words)
    return ems * size * (1.08 if bold else 1)


@recurring
def label(
    words: str,
    x: float,
    y: float,
    size: float = 12,
    fill: str = INK,
    *,
    anchor: str = "middle",
    bold: bool = False,
    room: float | None = None,
) -> str:
    """Text, squeezed if it is likely to be wider than `room`."""
    tight = room is not None and width_of(words, size, bold) > room
    return tag(
        "text",
        escape(words),
        x=x or None,
        y=y,
        font_size=size,
        fill=fill,
        text_anchor=None if anchor == "middle" else anchor,
        font_weight=700 if bold else None,
        textLength=room if tight else None,
        lengthAdjust="spacingAndGlyphs" if tight else None,
    )


@recurring
def name_plate(name: str, width: float, own: bool) -> str:
    """A player's name. The viewer's own is set white on dark."""
    size = 12.5 if width > 60 else 11.5
    short = shortened(name, width - 8, size * 1.08)
    written = label(short, 0, 16.5, size, WHITE if own else INK, bold=True, room=width - 8)
    if own:
        written = box(2 - width / 2, 4, width - 4, 16, INK, rx=6) + written
    return written if short == name else tag("g", tag("title", escape(name)) + written)


def shortened(words: str, width: float, size: float = 12) -> str:
    """Cut where squeezing would no longer leave it readable."""
    if width_of(words, size) * TIGHTEST <= width:
        return words
    while words and width_of(f"{words}…", size) * TIGHTEST > width:
        words = words[:-1]
    return f"{words}…"


def wrapped(words: str, width: float, size: float = 12) -> list[str]:
    """The lines of a label that is too long for one."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def all_seeing_tag(lang: str, x: float, y: float) -> str:
    words = label(_("All-seeing").to(lang), 0, 4, 11, PAPER, bold=True, room=76)
    return at(x, y, box(-44, -9, 88, 18, PLUM, rx=9), words)


def icon_sheet(package: str) -> dict[str, str]:
    """A game's `show/icons.svg`, which holds one icon to a line."""
    sheet = (files(package) / "show/icons.svg").read_text(encoding="utf-8")
    return {name: f"<g{rest}" for name, rest in re.findall(r'(?m)^<g id="([\w-]+)"(.*)$', sheet)}
