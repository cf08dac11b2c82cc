"""How often the search answers a question that it was not tuned on."""

import csv
from collections.abc import Iterator
from pathlib import Path

from benchmarks.result import Result
from kraken_rules.engine.text import LANGUAGES
from tests.search.asking import Query, ask

# Model-written without sight of the pages, then model-labelled. Never tune on these.
FRESH = Path(__file__).with_name("fresh-questions.csv")


def search() -> Iterator[Result]:
    rows = csv.DictReader(FRESH.read_text("utf-8").splitlines(), delimiter="|")
    right = {Query(row["lang"], row["game"], row["question"]): row["right"].split() for row in rows}
    found = ask(right)
    for lang in LANGUAGES:
        asked = [query for query in right if query.lang == lang]
        first = sum(found[q].sure and found[q].ids[0] in right[q] for q in asked)
        near = sum(not set(found[q].ids).isdisjoint(right[q]) for q in asked)
        counted = f"{first} of {len(asked)}, and {near} in the top three"
        yield Result(f"Right first in {lang}", counted, "90%", first >= 0.9 * len(asked))
