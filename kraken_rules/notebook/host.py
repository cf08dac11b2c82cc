"""The host's companion. Every player count is written out, and a script shows one."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path
from types import ModuleType

from kraken_rules.engine.folders import module_beside
from kraken_rules.engine.game import Game
from kraken_rules.engine.text import LANGUAGES, Messages, Text, name_of
from kraken_rules.notebook.templating import render
from kraken_rules.show import picture_of
from kraken_rules.show.drawing import Picture, shapes_used, use
from kraken_rules.steps.captions import rule_html
from kraken_rules.steps.frame import frames
from kraken_rules.steps.markup import sprite
from kraken_rules.steps.script import steps_of
from kraken_rules.steps.setting_up import layouts, usual_layout
from kraken_rules.steps.still import image
from kraken_rules.teach import companion_of, glossary_of, referee_of
from kraken_rules.teach.companion import Chart, Stop

SCORE_PAD = "teach/score_pad.html"  # in the game's folder, if it has one
# With the next cell, if that ends the row.
_ICON = re.compile(r'<svg [^>]*aria-label="([^"]*)">.*?</svg>(?=(</td><td>[^<]*</td></tr>)?)')


def _in_words(icon: re.Match[str]) -> str:
    """A stored output cannot hold SVG. In a longer row, the next cell names the icon already."""
    return icon[1] if icon[2] else ""


class Host:
    """The parts of one game's companion, in one language."""

    def __init__(self, game: Game, lang: str, players: int) -> None:
        self.game, self.lang, self.players = game, lang, players
        self.companion = companion_of(game)
        self._terms = {term.id: term for term in glossary_of(game)}
        self._layouts = layouts(game)
        self._views = {key: opening.end.view() for key, opening in self._layouts.items()}
        self._shown = usual_layout(game, players)
        self._folder = Path(__file__).parents[1] / game.name.replace("-", "_")
        self._parts: dict[str, str] = {}
        offered = {
            "checklist": True,
            "guide": True,
            "narrator": self.companion.routines,
            "tools": self.companion.tools,
            "score-pad": (self._folder / SCORE_PAD).is_file(),
            "aid": True,
        }
        self.parts = [name for name, there in offered.items() if there]

    def html(self, part: str) -> str:
        game, lang = self.game, self.lang
        return render(
            f"companion/{part}.html",
            lang,
            part=part,
            game=game,
            languages=LANGUAGES,
            companion=self.companion,
            referee=referee_of(game),
            views=self._views,
            guides={key: self.companion.guide(view) for key, view in self._views.items()},
            shown=self._shown,
            terms=self._terms,
            alike=self._alike,
            chores=self._chores,
            rule_html=partial(rule_html, lang=lang, rules_page=None),
            score_pad=self._score_pad,
        )

    def still(self, part: str) -> str:
        html = render(
            "companion/still.html",
            self.lang,
            host=self,
            part=part,
            layout=self._shown,
            terms=self._terms,
        )
        *_earlier, (_words, laid_out) = self.chores(self._shown)
        return image(laid_out) * (part == "checklist") + _ICON.sub(_in_words, html)

    def charts(self, charts: Iterable[Chart]) -> str:
        html = render("companion/charts.html", self.lang, charts=charts, terms=self._terms)
        return sprite(self.shapes(html)) + html

    def guide(self, layout: str) -> Mapping[str, Stop]:
        return self.companion.guide(self._views[layout])

    def aid(self, layout: str) -> tuple[Chart, ...]:
        return self.companion.aid(self._views[layout])

    def pad(self) -> ModuleType:
        pad: ModuleType = module_beside(self._views[self._shown], "teach.score_pad")
        return pad

    def shapes(self, html: str) -> list[str]:
        shapes = picture_of(self._views[self._shown], self.lang).sprite
        return shapes_used([html], {**shapes, **self._parts})

    def _score_pad(self) -> str:
        own = Messages(self._folder)
        return render(SCORE_PAD, self.lang, self._folder, own, game=self.game, name_of=name_of)

    def _alike(self, write: Callable[[str], str]) -> dict[str, list[str]]:
        """Layouts that come out the same share one copy."""
        copies: dict[str, list[str]] = {}
        for key in self._layouts:
            copies.setdefault(write(key), []).append(key)
        return copies

    def _chores(self, layout: str) -> Iterator[tuple[str, Text, str]]:
        for event, words, picture in self._laying_out(layout):
            yield event, words, self._sharing(picture).illustration()

    def chores(self, layout: str) -> Iterator[tuple[Text, Picture]]:
        """What to do, and the table after it."""
        return ((words, picture) for _event, words, picture in self._laying_out(layout))

    def _laying_out(self, layout: str) -> Iterator[tuple[str, Text, Picture]]:
        instead = self.companion.chores(self._views[layout])
        steps = steps_of(self._layouts[layout])
        for step, frame in zip(steps, frames(steps, self.lang, None), strict=True):
            view = step.state.view()
            event = view.last_step()[0]
            for words in instead.get(event.kind, (view.caption(event),)):
                yield event.kind, words, frame.picture

    def _sharing(self, picture: Picture) -> Picture:
        """Most of a picture is the same for every number of players, so its parts become shapes."""
        ids = [f"part-{sha256(part.encode()).hexdigest()[:10]}" for part in picture.parts]
        self._parts.update(zip(ids, picture.parts, strict=True))
        return replace(picture, parts=tuple(use(id_, 0, 0) for id_ in ids))


class Narration(HTMLParser):
    """Each line once, whichever layout it belongs to: what a notebook stores and nbval compares."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._lines: list[list[str]] = [[]]
        self._pictures_open = 0
        self.feed(html)
        self.text = "\n".join(dict.fromkeys(" ".join(words) for words in self._lines if words))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._pictures_open += tag == "svg"

    def handle_endtag(self, tag: str) -> None:
        self._pictures_open -= tag == "svg"
        if tag in ("li", "p", "tr", "h3", "a", "label", "legend", "button"):
            self._lines.append([])

    def handle_data(self, data: str) -> None:
        if not self._pictures_open:
            self._lines[-1] += data.split()
