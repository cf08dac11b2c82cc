"""Pages that the engine writes by itself: the set-up, the rule reference and the glossary."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kraken_rules.engine.checks import one_of, whole_number
from kraken_rules.engine.text import LANGUAGES, language
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import Live, Shown
from kraken_rules.notebook.host import Host, Narration
from kraken_rules.notebook.step_through import StepThrough
from kraken_rules.notebook.templating import render
from kraken_rules.steps.markup import shapes_of
from kraken_rules.steps.reference import reference_html, reference_text
from kraken_rules.steps.setting_up import laying_out, unboxing
from kraken_rules.teach import glossary_of


def set_up(
    game: str, *, lang: str, players: int, luck: Mapping[str, Any] | None = None
) -> StepThrough:
    """What to lay out, with menus for the number of players and the options."""
    return StepThrough(laying_out(find_game(game), language(lang), players, luck))


def in_the_box(game: str, *, lang: str, players: int) -> StepThrough:
    """Labelled drawings of the components and of the laid-out table, by the number of players."""
    return StepThrough(unboxing(find_game(game), language(lang), players))


@dataclass(frozen=True, repr=False)
class Listing(Shown):
    _still: str
    _text: str
    _site: Mapping[str, object]

    def narration(self) -> str:
        return self._text

    def still(self) -> str:
        return self._still

    def for_the_site(self) -> dict[str, Any]:
        return dict(self._site)

    def __repr__(self) -> str:
        return self._text


class CompanionPart(Live):
    def __init__(self, host: Host, part: str) -> None:
        self._host, self._part, self.lang = host, part, host.lang

    @cached_property
    def _html(self) -> str:
        return self._host.html(self._part)

    def narration(self) -> str:
        return Narration(self._html).text

    def still(self) -> str:
        return self._host.still(self._part)

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.companion import companion_widget

        return companion_widget(self._host, self._part)

    def for_the_site(self) -> dict[str, Any]:
        return {"html": self._html, "shapes": self._host.shapes(self._html), "part": self._part}


def reference(game: str, *, lang: str, about: str | None = None) -> Listing:
    """Every rule of the game with its source, or those `about` one topic, such as "mutiny"."""
    found = find_game(game)
    topic = None if about is None else one_of("about", about, found.rulebook.topics)
    html, text = reference_html(found, language(lang), topic), reference_text(found, lang, topic)
    listed = {"game": game, "lang": lang, "about": topic}
    return Listing(html, text, {"html": html, "reference": listed})


def companion(game: str, part: str, *, lang: str, players: int | None = None) -> CompanionPart:
    """A part of the host's companion, such as "checklist", "guide" or "aid"."""
    found = find_game(game)
    count = (
        found.usual_players if players is None else whole_number("players", players, found.players)
    )
    host = Host(found, language(lang), count)
    return CompanionPart(host, one_of("part", part, host.parts))


def glossary(game: str, *, lang: str) -> Listing:
    """The game's terms with their icons and meanings, and their names in the other languages."""
    found = find_game(game)
    order = dict.fromkeys([language(lang), *LANGUAGES])
    # Finnish has ä and ö at the end of its alphabet, but French files é under e.
    terms = sorted(glossary_of(found), key=lambda t: t.name.to(lang).lower().replace("é", "e"))
    html = render("glossary.html", lang, game=found, terms=terms, languages=LANGUAGES)
    lines = (f"{' / '.join(map(term.name.to, order))}: {term.meaning.to(lang)}" for term in terms)
    still = render("glossary-still.html", lang, terms=terms, languages=LANGUAGES)
    site = {"html": html, "shapes": shapes_of(found, [html], lang)}
    return Listing(still, "\n".join(lines), site)
