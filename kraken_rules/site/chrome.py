"""What the templates put round a page: menus, links and words, in the page's own language."""

from collections.abc import Mapping, Sequence
from typing import Any

from kraken_rules import facade
from kraken_rules.authoring.project import Page
from kraken_rules.core.game import Game
from kraken_rules.core.text import LANGUAGES, SOURCE_LANGUAGE, _

WORDS = {
    "tagline": _("Learn the game by watching it played."),
    "promise": _(
        "Step through real rounds, see them through any player’s eyes, and find out what would "
        "have happened instead. A rules engine plays every example."
    ),
    "skip": _("Skip to the text"),
    "menu": _("Chapters"),
    "close": _("Close"),
    "language": _("Language"),
    "search": _("Search the rules"),
    "nothing_found": _("Nothing found. Try another word, or a shorter one."),
    "search_failed": _("The search could not be loaded. Check your connection and try again."),
    "previous": _("Previous chapter"),
    "next": _("Next chapter"),
    "start": _("Start learning"),
    "look_up": _("Look up a rule"),
    "unofficial": _(
        "An unofficial guide, not connected with the games’ designers or publishers. "
        "You need the game itself to play."
    ),
    "model_made": _("The translations are made by an AI model and may contain mistakes."),
}
COVER_MOVES = 40


def _home(lang: str) -> str:
    return f"notebooks/{lang}/index"


class Chrome:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages = {page.docname: page for page in pages}
        self._languages = list(dict.fromkeys(page.lang for page in pages))
        self._games = [facade.game(name) for name in dict.fromkeys(page.game for page in pages)]
        self._first = SOURCE_LANGUAGE if SOURCE_LANGUAGE in self._languages else pages[0].lang
        self.landings = {"index": self._first} | {_home(lang): lang for lang in self._languages}

    def context(self, pagename: str, titles: Mapping[str, str]) -> dict[str, Any]:
        page = self._pages.get(pagename)
        lang = page.lang if page else self.landings.get(pagename, self._first)
        twins = [
            (other, LANGUAGES[other], page.in_language(other).docname if page else _home(other))
            for other in self._languages
        ]
        shared = {
            "lang": lang,
            "words": {key: text.to(lang) for key, text in WORDS.items()},
            "twins": twins,
            "home": _home(lang),
        }
        if page is None:
            return shared | {"shelf": [_box(game, lang) for game in self._games]}
        chapters = [
            (docname, titles[docname])
            for docname, other in self._pages.items()
            if (other.lang, other.game) == (lang, page.game)
        ]
        here = [docname for docname, _title in chapters].index(pagename)
        return shared | {
            "game": facade.game(page.game),
            "page_name": page.name,
            "page_title": titles[pagename],
            "chapters": chapters,
            "before": chapters[here - 1] if here else None,
            "after": chapters[here + 1] if here + 1 < len(chapters) else None,
        }


def _box(game: Game, lang: str) -> dict[str, str]:
    players = _("{fewest}–{most} players", fewest=game.players[0], most=game.players[-1])
    return {
        "name": game.name,
        "title": game.title,
        "pitch": game.pitch.to(lang),
        "players": players.to(lang),
        "cover": _cover(game, lang),
    }


def _cover(game: Game, lang: str) -> str:
    """A game under way, played by the bots."""
    state, bot = game.start(game.players[len(game.players) // 3], seed=1), game.bot(1)
    for _move in range(COVER_MOVES):
        if state.to_move:
            state = state.play(bot.choose(state.view(state.to_move[0])))
    return state.view().svg(lang)
