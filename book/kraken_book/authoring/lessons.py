"""Finds the words in a notebook, and writes the same notebook in another language."""

import ast
import io
import json
import re
import tokenize
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from hashlib import sha256
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from kraken_book.authoring.project import BookError
from kraken_rules.engine.text import SOURCE_LANGUAGE

Translate = Callable[[str], str]

# Text that is passed to these by position is commentary.
SPOKEN = (
    "play",
    "chapter",
    "decide",
    "line",
    "ask",
    "predict",
    "gallery",
    "in_secret",
    "option",
    "question",
    "says",
    "thinks",
    "what_if",
)
STAMP = "kraken_rules"
SIGNPOST = "signpost"  # the tag of a cell that `sync` writes, in English too


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        raise BookError(f"{path}: cannot be read as a notebook: {error}") from error
    return notebook


def to_bytes(notebook: NotebookNode) -> bytes:
    text: str = nbformat.writes(notebook)
    return f"{text}\n".encode()


def messages(notebook: NotebookNode) -> list[str]:
    """Each paragraph, piece of commentary and comment, in reading order."""
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    translated(notebook, SOURCE_LANGUAGE, note)
    return found


def translated(english: NotebookNode, lang: str, translate: Translate) -> NotebookNode:
    notebook = authored(deepcopy(english))
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _prose(cell.source, translate)
        elif cell.cell_type == "code":
            cell.source = _code(cell.source, lang, translate)
    return notebook


def authored(notebook: NotebookNode) -> NotebookNode:
    notebook.cells = [c for c in notebook.cells if SIGNPOST not in c.metadata.get("tags", [])]
    return notebook


def stamped(notebook: NotebookNode) -> NotebookNode:
    """So that an edit to it can be told later."""
    notebook.metadata[STAMP] = {"written_by_sync": digest(notebook)}
    return notebook


def title(notebook: NotebookNode) -> str:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"(?m)^#+ (.+)", prose)
    return heading[1] if heading else ""


def digest(notebook: NotebookNode) -> str:
    """Of what an author writes; running a notebook does not change it."""
    cells = [(cell.cell_type, cell.source, cell.metadata.get("tags")) for cell in notebook.cells]
    return sha256(json.dumps([cell for cell in cells if cell[1]]).encode()).hexdigest()[:16]


def refuse_hand_edits(path: Path) -> None:
    """A correction typed into a generated notebook must be neither overwritten nor ignored."""
    if not path.exists():
        return
    notebook = read(path)
    if notebook.metadata.get(STAMP, {}).get("written_by_sync") != digest(notebook):
        raise BookError(
            f"{path}: edited by hand, but `kraken-rules sync` writes this notebook. Make the "
            "change in the English notebook or the .po file, delete this file, and run sync."
        )


def _prose(source: str, translate: Translate) -> str:
    def paragraph(text: str) -> str:
        # A heading's level is not the translator's business.
        level, words = re.split(r"(?s)^(#+ |)", text, maxsplit=1)[1:]
        return f"{level}{translate(words)}" if words else text

    return "\n\n".join(paragraph(text) for text in re.split(r"\n\s*\n", source.strip()))


def _code(source: str, lang: str, translate: Translate) -> str:
    data, parts, done = source.encode(), [], 0
    for start, end, kind, text in _edits(source):
        words = lang if kind == "lang" else translate(text)
        written = f"# {words}" if kind == "comment" else json.dumps(words, ensure_ascii=False)
        unchanged = words == text and kind != "lang"
        parts += [data[done:start], data[start:end] if unchanged else written.encode()]
        done = end
    return b"".join([*parts, data[done:]]).decode()


@cache
def _edits(source: str) -> list[tuple[int, int, str, str]]:
    """Where the words are. A cell is parsed once for all languages."""
    try:
        return sorted([*_strings(source), *(_comments(source) if "#" in source else ())])
    except (SyntaxError, tokenize.TokenError):
        return []  # running the cell reports it, or it is IPython's own syntax


def _offset(source: str, row: int, column: int) -> int:
    return sum(map(len, source.encode().splitlines(keepends=True)[: row - 1])) + column


def _name(call: ast.Call) -> str | None:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def _strings(source: str) -> Iterator[tuple[int, int, str, str]]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    # After its label, an option of a prediction holds a value of the engine's, not words.
    options = [option for call in calls if _name(call) == "predict" for option in call.args]
    values = [value for option in options for value in getattr(option, "args", [])[1:]]
    for call in calls:
        spoken = call.args if _name(call) in SPOKEN else []
        nodes = [("words", argument) for argument in spoken if argument not in values]
        nodes += [("lang", keyword.value) for keyword in call.keywords if keyword.arg == "lang"]
        nodes += [("words", keyword.value) for keyword in call.keywords if keyword.arg == "because"]
        for kind, node in nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
                start = _offset(source, node.lineno, node.col_offset)
                end = _offset(source, node.end_lineno or 0, node.end_col_offset or 0)
                yield start, end, kind, node.value


def _comments(source: str) -> Iterator[tuple[int, int, str, str]]:
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT and (text := token.string.lstrip("# ")):
            row, column = token.start
            start = _offset(source, row, len(token.line[:column].encode()))
            yield start, start + len(token.string.encode()), "comment", text
