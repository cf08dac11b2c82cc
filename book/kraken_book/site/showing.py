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
    taught, elsewhere, decided, involved = [], [], [], []
    for chapter in chapters:
        page = chapter.page.name
        if chapter.teaches and rule in chapter.shows:
            step = f"{page}.html{chapter.shows[rule]}"
            (taught if subjects & set(chapter.teaches) else elsewhere).append(step)
        for asked in chapter.asked:
            case = f"{page}/{asked.id}.html"
            if rule in asked.shows:
                step = f"{case}#example={asked.id}&{asked.shows[rule]}"
                (decided if rule in asked.rules else elsewhere).append(step)
            elif asked.has_case and rule in asked.rules:
                involved.append(case)
    return next(iter([*taught, *decided, *elsewhere, *involved]), "")
