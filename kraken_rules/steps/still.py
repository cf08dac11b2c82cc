"""A step-through at rest in a notebook: one picture, and the story as the table sees it.

JupyterLab and notebook viewers strip styles and inline SVG from a stored output, so this is plain
HTML that takes the reader's own colours, with the picture as an image.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import escape

from kraken_rules.engine.rules import SOURCES, Rule
from kraken_rules.show import picture_of
from kraken_rules.show.drawing import Picture
from kraken_rules.steps.captions import choice_label
from kraken_rules.steps.frame import Caption, Choice, Frame
from kraken_rules.steps.lean import lean
from kraken_rules.steps.steps import TABLE, Setting, Steps
from kraken_rules.steps.strip import most_telling

# Less than URL-quoting, which would make a picture half as long again.
_IN_ADDRESS = str.maketrans(
    {'"': "'", "'": "%26apos;", "%": "%25", "#": "%23", "&": "%26", "\n": " "}
)
_SET_IN = {"note": "i", "question": "b", "refusal": "b"}
_HEARD_BY_ALL = ("event", "speech", "question")


def still_html(steps: Steps) -> str:
    lang, run = steps.lang, steps.frames(_from_the_table(steps, steps.default))
    if steps.story:
        # Its own words tell secrets and answers, so the titles of its chapters stand for it.
        titles = dict.fromkeys(frame.turn for frame in run)
        return _public_picture(run[0], lang) + _listed("ol", map(escape, titles))
    if steps.asking:
        return _question(run[steps.asking.first_step], steps)
    (drawn,) = most_telling(run, 1)
    stop = steps.stop and paragraph(steps.stop, "b")
    opening = stop + image(run[drawn].picture) + _notices(run[drawn], lang)
    if steps.checklist or not steps.printed:
        return opening + _story(run, lang)
    return opening + "".join(
        _fold(title, _story(steps.frames(_from_the_table(steps, at)), lang), at == steps.default)
        for title, at in steps.printed.items()
    )


def image(picture: Picture) -> str:
    """On a line of its own, so that a stored notebook can leave it out."""
    address = lean(picture.standalone()).translate(_IN_ADDRESS)
    address = re.sub("<(?=/?style>)", "%3C", address)  # a viewer's filter could take it for HTML
    return (
        f'<img align="right" hspace="12" width="{min(picture.width, 400)}" '
        f'alt="{escape(picture.description)}" src="data:image/svg+xml;charset=utf-8,{address}">\n'
    )


def paragraph(words: str, set_in: str) -> str:
    return f"<p><{set_in}>{escape(words)}</{set_in}></p>"


def paragraphs(text: str) -> str:
    """One for each line."""
    return "".join(paragraph(line, "span") for line in text.splitlines())


def flags(rules: Iterable[Rule], lang: str) -> str:
    """Names those that are not the game's own."""
    sources = dict.fromkeys(SOURCES[rule.source].to(lang) for rule in rules if rule.ours)
    return "".join(f" <small>({escape(source)})</small>" for source in sources)


def _from_the_table(steps: Steps, setting: Setting) -> Setting:
    menus = zip(steps.menus, setting, strict=True)
    return tuple(TABLE if TABLE in menu.options else value for menu, value in menus)


def _public_picture(frame: Frame, lang: str) -> str:
    return image(picture_of(frame.state.view(), lang)) if frame.state else ""


def _question(frame: Frame, steps: Steps) -> str:
    picture, caption = image(frame.picture), frame.caption
    if steps.default != (TABLE,):  # it is put to one seat, whose secrets wait for the live question
        picture = _public_picture(frame, steps.lang)
        caption = replace(caption, lines=tuple(x for x in caption.lines if x[0] in _HEARD_BY_ALL))
    options = _listed("ul", (escape(choice.label) for choice in frame.choices))
    return f"{picture}{_notices(frame, steps.lang)}<p>{_words(caption, steps.lang)}</p>{options}"


def _notices(frame: Frame, lang: str) -> str:
    notices = (
        [each.to(lang) for each in frame.state.view().notices()] if frame.state else frame.notices
    )
    return "".join(paragraph(notice, "small") for notice in notices)


def _story(run: Sequence[Frame], lang: str) -> str:
    told = [
        _words(frame.caption, lang)
        + "".join(_what_if(choice, lang) for choice in frame.choices if choice.offered)
        for frame in run
    ]
    return _listed("ol", told) if len(told) > 1 else f"<div>{told[0]}</div>"


def _what_if(choice: Choice, lang: str) -> str:
    outcome = _words(choice.refusal, lang) if choice.refusal else _story(choice.frames, lang)
    return _fold(choice_label(choice, lang), outcome)


def _words(caption: Caption, lang: str) -> str:
    lines = (
        f"<{tag}>{escape(line)}</{tag}>" if (tag := _SET_IN.get(tone)) else escape(line)
        for tone, line in caption.lines
    )
    return "<br>".join(lines) + flags(caption.rules, lang)


def _listed(tag: str, items: Iterable[str]) -> str:
    return f"<{tag}>" + "\n".join(f"<li>{item}</li>" for item in items) + f"</{tag}>"


def _fold(title: str, html: str, unfolded: bool = False) -> str:
    return f"<details{' open' * unfolded}><summary>{escape(title)}</summary>{html}</details>"
