"""How long the book takes to build."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.browser import ROOT
from benchmarks.result import Result


def _build(root: Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "kraken_rules", "build"]
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    return time.perf_counter() - start


def rebuild() -> Iterator[Result]:
    """The edit is to an English notebook, so its three translations are run again too."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch) / "book"
        shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "_build"))
        cold = _build(root)
        notebook = root / "notebooks/en/feed-the-kraken/mutiny.ipynb"
        source = notebook.read_text(encoding="utf-8")
        edited = source.replace("Bid(Greta, 2)", "Bid(Greta, 3)")
        if edited == source:
            raise RuntimeError(f"{notebook.name} no longer holds the bid that this edits")
        notebook.write_text(edited, encoding="utf-8")
        warm = _build(root)
    yield Result(
        "Rebuild after editing one notebook",
        f"{warm:.1f} s against {cold:.1f} s cold, ratio {warm / cold:.2f}",
        "at most 0.20",
        warm <= cold / 5,
    )
