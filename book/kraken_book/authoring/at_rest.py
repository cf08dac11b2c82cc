"""What a notebook keeps of a run: enough to read it, and the same on every run."""

import re
from collections.abc import Iterator

from nbformat import NotebookNode

TRY_IT = "try-it"
# Letters of pictures in a notebook, after its first. All of them would add too much to a checkout.
PICTURE_ROOM = 5_250

_PICTURE = re.compile(r"<img [^\n]*\n")
_ANSWERS = re.compile(r"\b(ask|predict|decide|question|watch|path)\(")


def as_stored(notebook: NotebookNode) -> NotebookNode:
    """Each output's still for readers, and behind it the narration that nbval compares."""
    return _trimmed(notebook, ("text/html", "text/plain"), PICTURE_ROOM, first=True)


def as_download(notebook: NotebookNode, pictured: bool) -> NotebookNode:
    """The site has no room for narration or Try it's output, and for one picture at most."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and TRY_IT in cell.metadata.get("tags", []):
            cell.outputs, cell.execution_count = [], None
    return _trimmed(notebook, ("text/html",), 0, first=pictured)


def _trimmed(
    notebook: NotebookNode, kinds: tuple[str, ...], room: int, first: bool
) -> NotebookNode:
    """`first` keeps the first picture, and further ones are kept while there is `room`."""
    notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in ("tags", "editable")}
        if cell.cell_type == "code" and _folded(cell):
            cell.metadata["jupyter"] = {"source_hidden": True}
    for output in _rich_outputs(notebook):
        output.metadata = {}
        kept = kinds if "text/html" in output.data else ("text/plain",)
        output.data = {kind: output.data[kind] for kind in kept if kind in output.data}
        if not (picture := _PICTURE.search(output.data.get("text/html", ""))):
            continue
        if first:
            first = False
        elif len(picture[0]) <= room:
            room -= len(picture[0])
        else:
            output.data["text/html"] = output.data["text/html"].replace(picture[0], "")
    return notebook


def _folded(cell: NotebookNode) -> bool:
    """Set-up code shows nothing, and a question's or a story's code gives its answers away."""
    if TRY_IT in cell.metadata.get("tags", []):
        return False
    return not cell.outputs or bool(_ANSWERS.search(cell.source))


def _rich_outputs(notebook: NotebookNode) -> Iterator[NotebookNode]:
    for cell in notebook.cells:
        yield from (output for output in cell.get("outputs", []) if "data" in output)
