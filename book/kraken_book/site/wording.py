"""Reads `wordlists/`: what the search must know of a language. A language may have no list yet."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from kraken_rules import facade
from kraken_rules.engine.text import SOURCE_LANGUAGE
from kraken_rules.teach import glossary_of

WORDLISTS = Path(__file__).with_name("wordlists")


@cache
def _listed(name: str) -> dict[str, Any]:
    path = WORDLISTS / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def language_of(lang: str, game: str) -> dict[str, object]:
    """For the browser: the list, and each of the game's terms by all its names."""
    listed = _listed(lang)
    lines = "".join(listed.get("synonyms", {}).get(key, "") for key in ("all", game))
    terms = [
        list(dict.fromkeys([t.name.to(lang), t.name.to(SOURCE_LANGUAGE), *t.nicknames(lang)]))
        for t in glossary_of(facade.game(game))
    ]
    return listed | {"synonyms": [line.split(", ") for line in lines.splitlines()], "terms": terms}


def also_asked(lang: str, game: str) -> dict[str, list[str]]:
    """By the id of a rule or a question, other ways to ask for it."""
    listed = _listed(f"{lang}-asked")
    return {**listed.get("all", {}), **listed.get(game, {})}


def fact_in(answer: str, lang: str) -> str:
    """Without its opening "Yes." or "Once.", which may be false of the question that was typed."""
    verdict = _listed(lang).get("verdict", "")
    fact = re.sub(rf"^(?:\w+|{verdict})\s?[.!] |^(?:{verdict})\s?[,:] ", "", answer)
    return fact[:1].upper() + fact[1:]
