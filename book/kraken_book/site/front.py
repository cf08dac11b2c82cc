"""What lies outside the games: the front pages, the 404 page and the service worker."""

import json
from collections.abc import Collection, Sequence

from kraken_book.authoring.project import Page
from kraken_book.site.kinds import FRONT, LOST, NEEDS
from kraken_book.site.theme import Theme, home
from kraken_rules import facade
from kraken_rules.engine.game import Game
from kraken_rules.engine.text import LANGUAGES
from kraken_rules.notebook.templating import render
from kraken_rules.show import picture_of
from kraken_rules.show.drawing import Picture

COVER_MOVES = 40


def front_pages(pages: Sequence[Page], theme: Theme) -> dict[str, bytes]:
    # By language and game: the names of its pages.
    shelves: dict[str, dict[str, list[str]]] = {}
    for page in pages:
        shelves.setdefault(page.lang, {}).setdefault(page.game, []).append(page.name)
    fullest = max(shelves, key=lambda lang: len(shelves[lang]))
    files: dict[str, bytes] = {}
    for pagename, lang in [("index", fullest), *((home(lang), lang) for lang in shelves)]:
        shelf = [(facade.game(game), names) for game, names in shelves[lang].items()]
        files |= theme.page(pagename, lang, FRONT, shelf=shelf, cover=cover, needs=NEEDS)
    # The 404 page cannot know its reader's language.
    apologies = [render("apology.html", lang, theme.folder, site_url=theme.url) for lang in shelves]
    files |= theme.page("404", fullest, LOST, apologies=apologies)
    # A service worker serves only the folder that it lies in.
    return files | {"service-worker.js": _service_worker(pages, shelves, theme).encode()}


def _service_worker(pages: Sequence[Page], languages: Collection[str], theme: Theme) -> str:
    """It carries the page that lists what is saved, so that the oldest copy has that too."""
    wordings = [render("shelf-words.html", x, theme.folder, name=LANGUAGES[x]) for x in languages]
    titles = {page.game: facade.game(page.game).title for page in pages}
    shelf = render("shelf.html", pages[0].lang, theme.folder, wordings=wordings, titles=titles)
    return f'"use strict";\nglobalThis.shelfPage = {json.dumps(shelf)};\n{theme.assets.worker}'


def cover(game: Game, lang: str) -> Picture:
    """A game under way, played by the bots."""
    state, bot = game.start(game.usual_players, seed=1), game.bot(1)
    for _move in range(COVER_MOVES):
        if state.to_move:
            state = state.play(bot.choose(state.view(state.to_move[0])))
    return picture_of(state.view(), lang)
