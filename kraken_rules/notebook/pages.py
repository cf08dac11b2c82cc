"""Pages that the engine writes by itself: the set-up, the rule reference and the glossary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kraken_rules.engine.checks import one_of, whole_number
from kraken_rules.engine.text import LANGUAGES, language
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import for_the_site
from kraken_rules.notebook.host import Host, Narration
from kraken_rules.notebook.templating import render
from kraken_rules.notebook.widgets import StepThrough
from kraken_rules.steps.markup import shapes_of, sprite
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
class Listing:
    _html: str
    _text: str
    _shapes: Sequence[str] = ()
    _facts: Mapping[str, object] = field(default_factory=dict)

    def _repr_html_(self) -> str:
        return sprite(self._shapes) + self._html if self._shapes else self._html

    def _repr_mimebundle_(self, **_kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return {}, for_the_site(html=self._html, shapes=self._shapes, **self._facts)

    def __repr__(self) -> str:
        return self._text


def reference(game: str, *, lang: str, about: str | None = None) -> Listing:
    """Every rule of the game with its source, or those `about` one topic, such as "mutiny"."""
    found = find_game(game)
    topic = None if about is None else one_of("about", about, found.rulebook.topics)
    html, text = reference_html(found, language(lang), topic), reference_text(found, lang, topic)
    return Listing(html, text, (), {"reference": {"game": game, "lang": lang, "about": topic}})


def companion(game: str, part: str, *, lang: str, players: int | None = None) -> Listing:
    """A part of the host's companion, such as "checklist", "guide" or "aid"."""
    found = find_game(game)
    count = (
        found.usual_players if players is None else whole_number("players", players, found.players)
    )
    host = Host(found, language(lang), count)
    html = host.html(one_of("part", part, host.parts))
    return Listing(html, Narration(html).text, host.shapes(html), {"part": part})


def glossary(game: str, *, lang: str) -> Listing:
    """The game's terms with their icons and meanings, and their names in the other languages."""
    found = find_game(game)
    order = dict.fromkeys([language(lang), *LANGUAGES])
    # Finnish has ä and ö at the end of its alphabet, but French files é under e.
    terms = sorted(glossary_of(found), key=lambda t: t.name.to(lang).lower().replace("é", "e"))
    html = render("glossary.html", lang, game=found, terms=terms, languages=LANGUAGES)
    lines = (f"{' / '.join(map(term.name.to, order))}: {term.meaning.to(lang)}" for term in terms)
    return Listing(html, "\n".join(lines), shapes_of(found, [html], lang))
