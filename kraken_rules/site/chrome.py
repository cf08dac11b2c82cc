"""What the templates put round a page: menus, links and words, in the page's own language."""

from collections.abc import Mapping, Sequence
from typing import Any

from kraken_rules import facade
from kraken_rules.authoring.project import Page
from kraken_rules.core.game import Game
from kraken_rules.core.text import LANGUAGES, SOURCE_LANGUAGE, _, pgettext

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
    "search": _("Ask a question or search the rules"),
    "nothing_found": _("Nothing found. Try the name on the card or piece, or a shorter word."),
    "all_questions": _("Browse the questions by topic"),
    "other_games_only": _("Nothing found for this game. These are from the other games."),
    "stop_words": pgettext(
        "small words that the search ignores",
        "a an the i we you my our me us it its is are am be do does did can could may what when "
        "who how why which if of to in on at for with and or that this there have has get",
    ),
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
        # A question's demonstration lies in a folder named after its FAQ.
        page = self._pages.get(pagename) or self._pages.get(pagename.rpartition("/")[0])
        lang = page.lang if page else self.landings.get(pagename, self._first)
        twins = [
            (other, name, pagename.replace(f"/{lang}/", f"/{other}/", 1) if page else _home(other))
            for other, name in LANGUAGES.items()
            if other in self._languages
        ]
        shared = {
            "lang": lang,
            "words": {key: text.to(lang) for key, text in WORDS.items()},
            "twins": twins,
            "home": _home(lang),
        }
        if page is None:
            return shared | {"shelf": [self._box(game, lang) for game in self._games]}
        chapters = [
            (docname, titles[docname])
            for docname, other in self._pages.items()
            if (other.lang, other.game) == (lang, page.game)
        ]
        here = [docname for docname, _title in chapters].index(page.docname)
        return shared | {
            "game": facade.game(page.game),
            "page_name": page.name,
            "page_title": titles[page.docname],
            "chapters": chapters,
            "has_faq": page.beside("faq").docname in self._pages,
            "before": chapters[here - 1] if here else None,
            "after": chapters[here + 1] if here + 1 < len(chapters) else None,
        }

    def _box(self, game: Game, lang: str) -> dict[str, str]:
        players = _("{fewest}–{most} players", fewest=game.players[0], most=game.players[-1])
        names = {page.name for page in self._pages.values() if page.game == game.name}
        return {
            "name": game.name,
            "title": game.title,
            "pitch": game.pitch.to(lang),
            "players": players.to(lang),
            "cover": _cover(game, lang),
            "look_up": "faq" if "faq" in names else "rules",
        }


def _cover(game: Game, lang: str) -> str:
    """A game under way, played by the bots."""
    state, bot = game.start(game.players[len(game.players) // 3], seed=1), game.bot(1)
    for _move in range(COVER_MOVES):
        if state.to_move:
            state = state.play(bot.choose(state.view(state.to_move[0])))
    return state.view().svg(lang)
