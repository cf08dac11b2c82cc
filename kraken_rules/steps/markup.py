"""Frames as HTML that needs no kernel. The scripts in `page/` only show what is written here."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from typing import NamedTuple

from kraken_rules.engine.game import Game
from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.show import picture_of
from kraken_rules.show.drawing import DEFAULTS, SVG, Picture, shapes_used
from kraken_rules.steps.assets import asset
from kraken_rules.steps.captions import RULES_PAGE, caption_html
from kraken_rules.steps.packing import Packed
from kraken_rules.steps.reference import reference_html
from kraken_rules.steps.steps import SPEEDS, WORDS, Menu, Steps
from kraken_rules.steps.strip import without_scripts

# Without scripts, a list of all the steps takes the place of the controls.
_NO_SCRIPT = "<style>kraken-steps>:not(noscript){display:none!important}</style>"


def key_html(picture: Picture, lang: str) -> str:
    return _key_fold(lang, _key_entries(picture)) if picture.key else ""


def _key_entries(picture: Picture) -> str:
    return "".join(
        f'<li><svg viewBox="-16 -16 32 32" aria-hidden="true" {DEFAULTS}>{symbol}</svg>'
        f"{escape(word)}</li>"
        for symbol, word in picture.key
    )


def _key_fold(lang: str, entries: str = "") -> str:
    title = escape(WORDS["key"].to(lang))
    return f'<details class="kraken-key"><summary>{title}</summary><ul>{entries}</ul></details>'


def sprite_html(parts: Iterable[str], picture: Picture) -> str:
    return sprite(shapes_used(parts, picture.sprite))


def shapes_of(game: Game, parts: Iterable[str], lang: str) -> list[str]:
    """The shapes that these parts use, where there is no picture at hand."""
    picture = picture_of(game.start(game.players[0], seed=1).view(), lang)
    return shapes_used(parts, picture.sprite)


def sprite(shapes: Iterable[str]) -> str:
    opening = f'<svg class="kraken-sprite" xmlns="{SVG}" aria-hidden="true" width="0" height="0">'
    return "\n".join([f"{opening}<defs>", *sorted(shapes), "</defs></svg>"])


class Element(NamedTuple):
    """A `<kraken-steps>` in pieces, since a page with several holds each shape and entry once."""

    shapes: list[str]
    attributes: dict[str, str]
    content: str
    rules: list[str]  # the ids that its captions link to
    pool: str
    root: int

    def html(self) -> str:
        attributes = self.attributes | {"data-root": str(self.root)}
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
        opening = f"<kraken-steps{written}>"
        pool = f'<script type="application/json">{self.pool}</script>'
        return f"{sprite(self.shapes)}\n{opening}{self.content}{pool}</kraken-steps>"


def steps_html(steps: Steps, rules_page: str = RULES_PAGE, name: str = "") -> str:
    """With its first picture drawn, since a notebook's viewer runs no script."""
    return steps_element(steps, rules_page, name, drawn=True).html()


def steps_element(
    steps: Steps,
    rules_page: str = RULES_PAGE,
    name: str = "",
    shapes_file: str = "",
    drawn: bool = False,
) -> Element:
    """Links know an example by its `name`, or else by its place on the page.

    Without scripts, its shapes come from `shapes_file`, or else from the page.
    """
    lang, asking = steps.lang, steps.asking
    words = {key: escape(text.to(lang)) for key, text in WORDS.items()}
    run, start = steps.frames(steps.default), asking.first_step if asking else 0
    frame = run[start]
    picture = frame.picture
    key = _key_entries(picture)
    packed = Packed(steps, key, rules_page)
    menus = "".join(map(menu_html, steps.menus, steps.default))
    alone = " hidden" * (frame.state is None)  # a chart has no steps
    strip = without_scripts(steps, rules_page)
    strip = strip.replace('<use href="#', f'<use href="{shapes_file}#')
    attributes = {"role": "group", "aria-label": WORDS["title"].to(lang), "data-name": name}
    if asking:
        attributes |= {"data-name": asking.id, "data-rule": asking.rule}
    if steps.story:
        attributes["data-story"] = steps.story
    answering = bool(asking) or steps.story == "path"
    first = picture if drawn else replace(picture, parts=(), description="")
    content = f"""
<div class="kraken-menus"{" hidden" * (bool(asking) or not menus)}>{menus}</div>
<div class="kraken-bar"{alone}>\
<p class="kraken-turn"><span>{escape(frame.turn)}</span>\
<select data-step="turn" aria-label="{words["turn"]}" hidden></select></p>\
<button type="button" data-step="table" aria-pressed="false">{words["table"]}</button></div>
<div class="kraken-easel"><div class="kraken-picture">{first.svg()}<span></span></div></div>
<div class="kraken-controls"{alone}>\
<button type="button" data-step="previous" aria-label="{words["previous"]}">‹</button>\
<button type="button" data-step="play" aria-label="{words["play"]}" \
data-play="{words["play"]}" data-pause="{words["pause"]}"></button>\
<input type="range" data-step="slider" min="1" max="{len(run)}" value="{start + 1}" \
aria-label="{words["step"]}" autocomplete="off">\
<span data-step="count">{start + 1}/{len(run)}</span>\
<button type="button" data-step="next">{words["next"]} <span aria-hidden="true">›</span></button>\
</div>
<div class="kraken-words">
<div class="kraken-caption" aria-live="polite" aria-atomic="true">\
{caption_html(frame.caption, lang, rules_page)}</div>
<div class="kraken-choices" hidden><b>{words["your_answer" if answering else "what_if"]}</b>\
<div></div><div class="kraken-verdict" role="status"></div></div>
<p class="kraken-rule kraken-withheld" hidden>{words["secret_choice"]}</p>
{_detour_html(words, answering)}
</div>
{_extras_html(words, alone)}
<details class="kraken-story"{alone}{" open" if steps.checklist else ""}>\
<summary>{words["story"]}</summary><div></div></details>
{_key_fold(lang) if key else ""}
<noscript>{_NO_SCRIPT}{strip}</noscript>
"""
    shapes = shapes_used([*packed.parts, key], picture.sprite)
    return Element(
        shapes, attributes, content, sorted(packed.rules), packed.pool.json(), packed.root
    )


def _extras_html(words: dict[str, str], alone: str) -> str:
    speeds = "".join(
        f'<option value="{speed}"{" selected" * (speed == 1)}>{name}</option>'
        for speed, name in SPEEDS.items()
    )
    return f"""\
<div class="kraken-extras">\
<label{alone}>{words["speed"]} \
<select data-step="speed" autocomplete="off">{speeds}</select></label>\
<label hidden><input type="checkbox" data-step="voice" autocomplete="off"> {words["voice"]}</label>\
<button type="button" data-step="share">{words["share"]}</button>\
<p role="status" data-shared="{words["shared"]}" data-copied="{words["copied"]}" \
data-copy="{words["copy"]}"></p></div>"""


def _detour_html(words: dict[str, str], asking: bool) -> str:
    def either(right: str, wrong: str) -> str:
        return f'<i data-if="right">{words[right]}</i><i data-if="wrong">{words[wrong]}</i>'

    title = either("right", "wrong") if asking else words["what_if"]
    back = either("back_to_question", "again") if asking else words["back"]
    return (
        f'<div class="kraken-detour" role="status" hidden><p><b>{title}</b> <span></span></p>'
        f'<button type="button" data-step="back">{back}</button></div>'
    )


def standalone_html(steps: Steps, game: Mechanics) -> str:
    """One file that needs nothing else, with the rules that its steps cite."""
    return f"""\
<!doctype html>
<html lang="{steps.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(game.title)}</title>
<link rel="icon" href="data:,">
<style>{asset("steps.css")}</style>
<script type="module">{asset("taps.js")}</script>
<script type="module">{asset("steps.js")}</script>
</head>
<body class="kraken-standalone">
<main>
<h1>{escape(game.title)}</h1>
{steps_html(steps, rules_page="")}
{reference_html(game, steps.lang)}
</main>
</body>
</html>
"""


def menu_html(menu: Menu, chosen: str) -> str:
    options = "".join(
        f'<option value="{value}"{" selected" if value == chosen else ""}>{escape(name)}</option>'
        for value, name in menu.options.items()
    )
    usual = "".join(f' data-usual-{count}="{value}"' for count, value in menu.usual.items())
    select = f'<select data-menu="{menu.name}"{usual} autocomplete="off">{options}</select>'
    return f"<label><span>{escape(menu.label)}</span> {select}</label>"
