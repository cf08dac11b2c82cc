"""Builds the search index. Pagefind keeps one for each language, by `<html lang>`."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from html import escape
from pathlib import Path

from kraken_rules import facade
from kraken_rules.authoring.project import BookError, Page
from kraken_rules.core.rules import SOURCES, Rule


def index(site: Path, pages: Iterable[Page]) -> None:
    # Pagefind ranks pages, so while it reads, each rule is a page of its own.
    cards = site / "rule-cards"
    cards.mkdir()
    for page in pages:
        if page.name == "rules":
            for rule in facade.game(page.game).rules.values():
                card = cards / f"{page.lang}-{page.game}-{rule.id}.html"
                card.write_text(_card(rule, page), encoding="utf-8")
    command = [sys.executable, "-m", "pagefind", "--site", str(site), "--quiet"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=site)
    if done.returncode:
        raise BookError(f"Pagefind could not index the site:\n{done.stdout}{done.stderr}")
    shutil.rmtree(cards)
    # We bring our own search box.
    for unused in (site / "pagefind").glob("pagefind-*ui.*"):
        unused.unlink()


def _card(rule: Rule, page: Page) -> str:
    lang = page.lang
    title, text = escape(rule.title.to(lang)), escape(rule.text(lang))
    flag = escape(SOURCES[rule.source].to(lang)) if rule.ours else ""
    game = escape(facade.game(page.game).title)
    link = f"{page.docname}.html#rule-{rule.id}"
    facts = {"link": link, "answer": text, "flag": flag, "game": game}
    head = "".join(
        f'<meta data-pagefind-meta="{key}[content]" content="{value}">'
        for key, value in facts.items()
    )
    return (
        f'<html lang="{lang}"><head><meta charset="utf-8">{head}</head><body data-pagefind-body>'
        f'<h1 data-pagefind-filter="game:{game}">{title}</h1><p>{text}</p></body></html>'
    )
