"""Builds the search index. Pagefind keeps one for each language, by `<html lang>`."""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kraken_book.authoring.project import BookError, Page
from kraken_book.site.cache import Cache, File, Files, key_of
from kraken_book.site.parts import Entry
from kraken_book.site.volume import Chapter, Volume
from kraken_rules import facade
from kraken_rules.engine.rules import SOURCES, Rule
from kraken_rules.engine.text import SOURCE_LANGUAGE, _
from kraken_rules.notebook.templating import render
from kraken_rules.teach import glossary_of, referee_of
from kraken_rules.teach.glossary import Term, terms_in
from kraken_rules.teach.referee.dispute import Dispute

FOLDER = "pagefind/"


class Card(NamedTuple):
    anchor: str
    title: str
    answer: str
    rule: Rule  # that the answer rests on
    search_words: str
    background: str = ""  # words that count for little
    dispute: Dispute | None = None  # in which the referee applies it


def cards(chapter: Chapter, volume: Volume, templates: Path) -> dict[str, str]:
    """What Pagefind reads in place of a page. It ranks pages, so each rule and question is one."""
    page, searched = chapter.page, chapter.kind.searched
    write = partial(render, lang=page.lang, folder=templates, game=volume.game, chapter=chapter)
    if searched == "prose":
        return {f"{page.docname}.html": write("search-page.html", cells=volume.outputs(chapter))}
    found = {
        "rules": _rules(volume),
        "questions": _questions(chapter, volume),
        "disputes": _disputes(volume),
        None: (),
    }[searched]
    other_names = partial(_other_names, volume)
    return {
        f"search-cards/{page.lang}-{page.game}-{card.anchor}.html": write(
            "search-card.html", card=card, sources=SOURCES, other_names=other_names
        )
        for card in found
    }


def index(entries: Mapping[Page, Entry], code: str, memory: Cache) -> Files:
    """`code` changes with this file and with Pagefind."""
    pages = {name: html for entry in entries.values() for name, html in entry["cards"].items()}
    return memory.files("search", key_of(code, pages), partial(_pagefind, pages))


def files_for(page: Page, files: Files) -> Iterator[str]:
    """The part of the index that searching this game in this language needs."""
    lang, title = page.lang, facade.game(page.game).title
    own = (f"pagefind.{lang}_", f"wasm.{lang}.", f"filter/{lang}_", f"index/{lang}_")
    for name in (name.removeprefix(FOLDER) for name in files if name.startswith(FOLDER)):
        found = name.startswith(f"fragment/{lang}_") and title in _games_of(files[FOLDER + name])
        if found or name.endswith((".js", ".json")) or name.startswith(own):
            yield FOLDER + name


@cache
def _games_of(fragment: File) -> list[str]:
    content = gzip.decompress(fragment.path.read_bytes())
    games: list[str] = json.loads(content[content.index(b"{") :])["filters"]["game"]
    return games


def _pagefind(pages: Mapping[str, str]) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        for name, html in pages.items():
            # The names of kept pages come from a file in the target.
            if (site / name).resolve().is_relative_to(site.resolve()):
                (site / name).parent.mkdir(parents=True, exist_ok=True)
                (site / name).write_text(html, encoding="utf-8")
        command = [sys.executable, "-m", "pagefind", "--site", scratch, "--quiet"]
        done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=site)
        if done.returncode:
            raise BookError(f"Pagefind could not index the site:\n{done.stdout}{done.stderr}")
        return {
            path.relative_to(site).as_posix(): path.read_bytes()
            for path in (site / FOLDER).rglob("*")
            if path.is_file() and not path.match("pagefind-*ui.*")  # we have our own search box
        }


def _rules(volume: Volume) -> Iterator[Card]:
    game, lang = volume.game, volume.lang
    for rule in game.rules.values():
        # A rule is also found by the terms that it defines, and the questions that it decides.
        defined = _names([term for term in glossary_of(game) if term.rule == rule.id], lang)
        decided = [f"{q.question} {q.search_words}" for q in volume.asked if q.rules[0] == rule.id]
        background = " ".join([game.rulebook.topics[rule.topic].to(lang), *decided])
        title, dispute = rule.title.to(lang), referee_of(game).dispute_about([rule.id])
        yield Card(f"rule-{rule.id}", title, rule.text(lang), rule, defined, background, dispute)


def _questions(chapter: Chapter, volume: Volume) -> Iterator[Card]:
    for each in chapter.asked:
        rule = volume.game.rules[each.rules[0]]
        dispute = referee_of(volume.game).dispute_about(each.rules)
        yield Card(f"q-{each.id}", each.question, each.answer, rule, each.search_words, "", dispute)


def _disputes(volume: Volume) -> Iterator[Card]:
    referee, lang = referee_of(volume.game), volume.lang
    for id_, dispute in referee.disputes.items():
        title, about, search = (referee.words[part][id_] for part in ("titles", "about", "search"))
        answer = _("Ask the referee. {about}", about=about).to(lang)
        rule = volume.game.rules[dispute.rules.split()[0]]
        yield Card(f"dispute-{id_}", title.to(lang), answer, rule, search.to(lang))


def _other_names(volume: Volume, words: str) -> str:
    found = terms_in(words, glossary_of(volume.game), volume.lang)
    return _names({term.id: term for term, _match in found}.values(), volume.lang)


def _names(terms: Iterable[Term], lang: str) -> str:
    """For each term: its plain form, what the box calls it, and what players do."""
    return ", ".join(
        name
        for term in terms
        for name in dict.fromkeys(
            [term.name.to(lang), term.name.to(SOURCE_LANGUAGE), *term.nicknames(lang)]
        )
    )
