"""What a notebook's outputs hand to the site."""

import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nbformat import NotebookNode

from kraken_book.authoring.at_rest import TRY_IT
from kraken_book.authoring.project import BookError


class Asked(NamedTuple):
    id: str
    question: str
    answer: str
    search_words: str
    rules: list[str]
    has_case: bool  # and so a page of its own
    shows: dict[str, str]  # by rule, the step of that case


@dataclass(frozen=True)
class Output:
    html: str = ""
    text: str = ""  # shown if there is no HTML
    shapes: Sequence[str] = ()  # that the HTML uses
    rules: Sequence[str] = ()  # that step-throughs link to
    positions: Sequence[tuple[str | None, Any]] = ()  # by example, which may have a name
    # Of a step-through, whose HTML is what goes inside its element.
    attributes: Mapping[str, str] = field(default_factory=dict)
    pool: str = ""
    paper: str = ""
    shows: Mapping[str, str] = field(default_factory=dict)  # by rule, a step
    subtitles: Sequence[tuple[str, float]] = ()  # of a show, with their seconds
    # Of an FAQ.
    questions: Sequence[Mapping[str, Any]] = ()
    cases: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # each a step-through
    reference: Mapping[str, str] | None = None  # which rules it lists
    part: str | None = None  # of the companion


def shown_by(notebook: NotebookNode) -> dict[int, list[Output]]:
    """By the number of the cell."""
    return {
        number: [_output(output) for output in cell.outputs]
        for number, cell in enumerate(notebook.cells)
        if cell.cell_type == "code" and TRY_IT not in cell.metadata.get("tags", [])
    }


def in_order(cells: Mapping[int, list[Output]]) -> list[Output]:
    return [output for outputs in cells.values() for output in outputs]


def _output(output: NotebookNode) -> Output:
    data = output.get("data", {})
    usual = {
        "html": data.get("text/html") or data.get("image/svg+xml", ""),
        "text": data.get("text/plain") or output.get("text", ""),
    }
    return Output(**usual | output.get("metadata", {}).get("kraken_site", {}))


def asked_in(outputs: Iterable[Output]) -> list[Asked]:
    found: dict[str, Asked] = {}
    for entry in (entry for output in outputs for entry in output.questions):
        if entry["id"] in found:
            raise BookError(f"two questions have the id {entry['id']!r}")
        found[entry["id"]] = Asked(**entry)
    return list(found.values())


def positions_in(outputs: Iterable[Output]) -> bytes:
    """For "Play on from here": each example by its name, or else by its place on the page.

    Deflated, since the records of one page are nearly alike.
    """
    found = [example for output in outputs for example in output.positions]
    named = {name or str(number): lines for number, (name, lines) in enumerate(found, 1) if lines}
    return zlib.compress(json.dumps(named, separators=(",", ":")).encode(), 9) if named else b""
