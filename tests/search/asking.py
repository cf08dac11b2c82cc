"""Asks the built site's search without a browser."""

import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tests.support import SITE


class Query(NamedTuple):
    lang: str
    game: str
    words: str


class Found(NamedTuple):
    ids: list[str]  # of the first three rules or questions, or else their addresses
    sure: bool


def index_of(lang: str, game: str) -> Path:
    return SITE / f"search/{lang}/{game}.json"


def id_in(link: str) -> str:
    return link.removeprefix("faq.html#q-").removeprefix("rules.html#rule-")


def ask(queries: Iterable[Query]) -> dict[Query, Found]:
    by_index: dict[str, list[Query]] = {}
    for query in queries:
        by_index.setdefault(str(index_of(query.lang, query.game)), []).append(query)
    asked = {path: [query.words for query in some] for path, some in by_index.items()}
    deno, script = Path(sys.executable).with_name("deno"), Path(__file__).with_name("ask.js")
    printed = subprocess.check_output(
        [deno, "run", "--quiet", f"--allow-read={SITE}", script], input=json.dumps(asked).encode()
    )
    return {
        query: Found([id_in(link) for link in each["links"]], each["sure"])
        for some, found in zip(by_index.values(), json.loads(printed), strict=True)
        for query, each in zip(some, found, strict=True)
    }
