"""Writes the search index: a file for each game in each language. The browser does the ranking."""

import json
from collections.abc import Mapping

from kraken_book.authoring.project import Page
from kraken_book.site.parts import Entry
from kraken_book.site.wording import language_of
from kraken_rules import facade


def index(entries: Mapping[Page, Entry]) -> dict[str, bytes]:
    parts = {page.folder: page for page in entries}.values()
    written = {}
    for part in parts:
        content = {
            "title": facade.game(part.game).title,
            "language": language_of(part.lang, part.game),
            "cards": [
                card
                for page, entry in entries.items()
                if page.folder == part.folder
                for card in entry["cards"]
            ],
            "others": [each.game for each in parts if each.lang == part.lang and each != part],
        }
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        written[address(part)] = text.encode()
    return written


def address(page: Page) -> str:
    return f"search/{page.lang}/{page.game}.json"
