"""A reader's own copy of the notebooks, which follows the lessons until they edit it."""

import json
from hashlib import sha256
from pathlib import Path

from kraken_book.authoring import lessons
from kraken_book.authoring.project import START, BookError
from kraken_rules.files import content_of, write_if_changed

FOLDER = "kraken-rules-notebooks"
# For each copy, the checksums of what it was made from: of the file, and of its cells.
ORIGINS = ".kraken-rules-copies"


def refresh(sources: Path, copies: Path) -> list[Path]:
    """Returns the edited copies whose lesson has changed since. They are left as they are."""
    origins, behind = _origins(copies), []
    found = {path.relative_to(sources).as_posix(): path for path in _notebooks(sources)}
    try:
        for name, source in sorted(found.items()):
            copy, content = copies / name, source.read_bytes()
            checksum, origin = sha256(content).hexdigest(), origins.get(name, {})
            if copy.exists() and origin.get("file") == checksum:
                continue
            cells = _cells(source)
            # Running a notebook and saving it is no edit.
            if not copy.exists() or _cells(copy) == origin.get("cells"):
                write_if_changed(copy, content)
            elif _cells(copy) != cells:
                if origin.get("cells") != cells:
                    behind.append(copy)
                continue
            origins[name] = {"file": checksum, "cells": cells}
        for copy in _notebooks(copies):
            name = copy.relative_to(copies).as_posix()
            if name in origins and name not in found and _cells(copy) == origins.pop(name)["cells"]:
                copy.unlink()
    finally:
        write_if_changed(copies / ORIGINS, json.dumps(origins, indent=1).encode())
    return behind


def _notebooks(folder: Path) -> list[Path]:
    return [*folder.glob(f"*/{START}"), *folder.glob("*/*/*.ipynb")]


def _origins(copies: Path) -> dict[str, dict[str, str]]:
    try:
        return dict(json.loads(content_of(copies / ORIGINS) or b"{}"))
    except (ValueError, TypeError):
        return {}  # then every copy that differs from its lesson counts as edited


def _cells(path: Path) -> str:
    try:
        return lessons.digest(lessons.read(path))
    except BookError:
        return sha256(path.read_bytes()).hexdigest()
