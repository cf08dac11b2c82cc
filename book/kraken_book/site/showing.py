"""Finds the step that a rule's "Show me" leads to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kraken_book.site.outputs import Output

if TYPE_CHECKING:
    from kraken_book.site.volume import Chapter


def steps_in(outputs: Iterable[Output]) -> dict[str, str]:
    """By rule, the address within a page of the first step that shows it."""
    found: dict[str, str] = {}
    examples = (output for output in outputs if output.attributes)
    for number, example in enumerate(examples, 1):
        name = example.attributes["data-name"] or number
        found = {rule: f"#example={name}&{step}" for rule, step in example.shows.items()} | found
    return found


def where_shown(chapters: Sequence[Chapter], rule: str) -> str:
    """From the game's folder. Empty for what no example can play, such as a mishap."""
    subjects = {rule, rule.partition(".")[0]}
    found = []  # each with its rank: the plain case of a lesson beats a question's special one
    for chapter in chapters:
        page = chapter.page.name
        if chapter.teaches and rule in chapter.shows:
            taught = subjects.intersection(chapter.teaches)
            found.append((0 if taught else 2, f"{page}.html{chapter.shows[rule]}"))
        for asked in chapter.asked:
            case = f"{page}/{asked.id}.html"
            if rule in asked.shows:
                step = f"{case}#example={asked.id}&{asked.shows[rule]}"
                found.append((1 if rule in asked.rules else 2, step))
            elif asked.has_case and rule in asked.rules:  # all of the case is about it
                found.append((3 + asked.rules.index(rule), case))
    return min(found, key=lambda each: each[0])[1] if found else ""
