"""An FAQ's questions, as the build keeps them between runs."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from nbformat import NotebookNode

from kraken_rules.authoring.project import BookError


class Asked(NamedTuple):
    id: str
    question: str
    answer: str
    search_words: str
    rules: list[str]
    packed: bytes  # there are a thousand demonstrations, and Sphinx stores them at every build

    @property
    def demonstration(self) -> str:
        return zlib.decompress(self.packed).decode()


def asked_in(notebook: NotebookNode) -> Iterator[Asked]:
    seen = set()
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            for entry in output.get("metadata", {}).get("kraken_questions", []):
                if entry["id"] in seen:
                    raise BookError(f"two questions have the id {entry['id']!r}")
                seen.add(entry["id"])
                facts = {key: value for key, value in entry.items() if key != "html"}
                yield Asked(**facts, packed=zlib.compress(entry["html"].encode()))
