"""A word of the game, for the glossary, the lessons' explanations and the search."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

from kraken_rules.engine.prose import Reader, rulebook
from kraken_rules.engine.rules import RuleId
from kraken_rules.engine.text import SOURCE_LANGUAGE, Messages, ProseError, Text


@dataclass(frozen=True)
class Term:
    id: str
    name: Text
    meaning: Text
    icon: str  # within 32 by 32 round 0,0, from the shapes of the game's picture
    rule: str
    # How prose writes the term, and after a semicolon what else players call it.
    # A star stands for any ending: "mutin*; revolt, vote".
    words: Text

    def pattern(self, lang: str) -> re.Pattern[str]:
        return _pattern(self.words.to(lang).partition(";")[0])

    def nicknames(self, lang: str) -> list[str]:
        return _listed(self.words.to(lang).partition(";")[2])


class Printed(Text):
    """A component's name, with that of the English edition beside it: "Humala (Drunk)"."""

    @property
    def english(self) -> str:
        return super().to(SOURCE_LANGUAGE)

    def to(self, lang: str) -> str:
        ours = super().to(lang)
        return ours if ours.casefold() == self.english.casefold() else f"{ours} ({self.english})"


def printed(name: Text) -> Printed:
    return Printed(**vars(name))


class _Entry(NamedTuple):
    rule: RuleId
    name: Text | None = None
    meaning: Text | None = None
    words: Annotated[Text, "words for a term"] | None = None


Glossary = Mapping[str, _Entry]


@cache
def glossary(text: Messages) -> tuple[Term, ...]:
    rules, terms = rulebook(text).rules, []
    reader = Reader(text, "glossary", facts={}, ids={"rule": rules})
    drawn = text.folder / "show" / "terms.svg"
    shapes = drawn.read_text("utf-8-sig") if drawn.exists() else ""
    icons = dict(re.findall(r'(?m)^<g id="(.+?)">(.*)</g>$', shapes))
    for id_, entry in reader.read(Glossary).items():
        rule = rules[entry.rule]
        name, meaning = entry.name or rule.title, entry.meaning or rule.statement
        terms.append(Term(id_, name, meaning, icons.pop(id_, ""), rule.id, entry.words or name))
    for id_ in icons:
        raise ProseError(f"{reader.path}: {id_!r} is missing, but {drawn.name} has its icon")
    return tuple(terms)


def terms_in(text: str, terms: Iterable[Term], lang: str) -> Iterator[tuple[Term, re.Match[str]]]:
    """In reading order. An emergency navigator is not also a navigator: the longest match wins."""
    found = [(term, match) for term in terms for match in term.pattern(lang).finditer(text)]
    done = 0
    for term, match in sorted(found, key=lambda pair: (pair[1].start(), -pair[1].end())):
        if match.start() >= done:
            done = match.end()
            yield term, match


@cache
def _pattern(forms: str) -> re.Pattern[str]:
    longest_first = sorted(_listed(forms), key=len, reverse=True)
    either = "|".join(re.escape(form).replace(r"\*", r"\w*") for form in longest_first)
    return re.compile(rf"(?<![\w-])(?:{either})(?![\w-])", re.IGNORECASE)


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]
