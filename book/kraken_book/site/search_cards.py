"""What the search knows of a page: a card for each rule, question or section."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from kraken_book.site.prose import Section
from kraken_book.site.showing import where_shown
from kraken_book.site.volume import Chapter, Volume
from kraken_book.site.wording import also_asked, fact_in
from kraken_rules.engine.rules import SOURCES, Rule
from kraken_rules.engine.text import _
from kraken_rules.teach import glossary_of, referee_of


class Card(NamedTuple):
    """Its addresses start from the game's folder."""

    kind: str
    link: str
    title: str
    text: str
    asked: Sequence[str] = ()  # other titles, which are not shown
    words: str = ""  # that it is also found by
    background: str = ""  # words that count for little
    rule: str = ""  # the address of the rule that decides a question
    flag: str = ""  # where the answer is ours, not the rulebook's
    show: str = ""  # the step that shows it
    dispute: str = ""  # in which the referee applies it


def cards(chapter: Chapter, volume: Volume) -> list[dict[str, object]]:
    readers = {"prose": _prose, "rules": _rules, "questions": _questions, "disputes": _disputes}
    searched = chapter.kind.searched
    found = readers[searched](chapter, volume) if searched else ()
    return [{name: value for name, value in card._asdict().items() if value} for card in found]


def _flag(rule: Rule, lang: str) -> str:
    return SOURCES[rule.source].to(lang) if rule.ours else ""


def _dispute(rules: Sequence[str], volume: Volume) -> str:
    pages = [each.page.name for each in volume.chapters if each.kind.searched == "disputes"]
    dispute = referee_of(volume.game).dispute_about(rules) if pages else None
    return f"{pages[0]}.html#dispute-{dispute.id}" if dispute else ""


def _rules(chapter: Chapter, volume: Volume) -> Iterator[Card]:
    game, lang = volume.game, volume.lang
    others = also_asked(lang, volume.first.game)
    for rule in game.rules.values():
        # A rule is also found by the terms that it defines.
        defined = [term.name.to(lang) for term in glossary_of(game) if term.rule == rule.id]
        yield Card(
            "rule",
            f"{chapter.page.name}.html#rule-{rule.id}",
            rule.title.to(lang),
            rule.text(lang),
            asked=others.get(rule.id, ()),
            words=", ".join(defined),
            background=game.rulebook.topics[rule.topic].to(lang),
            flag=_flag(rule, lang),
            show=where_shown(volume.chapters, rule.id),
            dispute=_dispute([rule.id], volume),
        )


def _questions(chapter: Chapter, volume: Volume) -> Iterator[Card]:
    others = also_asked(volume.lang, volume.first.game)
    for asked in chapter.asked:
        rule = volume.game.rules[asked.rules[0]]
        yield Card(
            "question",
            f"{chapter.page.name}.html#q-{asked.id}",
            asked.question,
            fact_in(asked.answer, volume.lang),
            asked=others.get(asked.id, ()),
            words=asked.search_words,
            rule=f"rules.html#rule-{rule.id}",
            flag=_flag(rule, volume.lang),
            show=f"{chapter.page.name}/{asked.id}.html" if asked.has_case else "",
            dispute=_dispute(asked.rules, volume) if asked.has_case else "",
        )


def _disputes(chapter: Chapter, volume: Volume) -> Iterator[Card]:
    referee, lang = referee_of(volume.game), volume.lang
    for id_ in referee.disputes:
        title, about, words = (referee.words[part][id_] for part in ("titles", "about", "search"))
        yield Card(
            "dispute",
            f"{chapter.page.name}.html#dispute-{id_}",
            title.to(lang),
            _("Ask the referee. {about}", about=about).to(lang),
            words=words.to(lang),
        )


def _prose(chapter: Chapter, _volume: Volume) -> Iterator[Card]:
    page, main = f"{chapter.page.name}.html", chapter.prose.main
    for section in _with_inner(main):
        html = " ".join(block for block in section.blocks if isinstance(block, str))
        paragraphs = [_plain(found) for found in re.findall(r"(?s)<p\b.*?</p>", html)]
        if not paragraphs and section is not main:
            continue
        link, title = page, chapter.prose.title
        if section is not main:
            link, title = f"{page}#{section.id}", f"{title} › {_plain(section.heading)}"
        first, *rest = paragraphs or [""]
        yield Card("section", link, title, first, background=" ".join(rest))


def _with_inner(section: Section) -> Iterator[Section]:
    yield section
    for inner in section.sections:
        yield from _with_inner(inner)


def _plain(html: str) -> str:
    return Markup(html).striptags()
