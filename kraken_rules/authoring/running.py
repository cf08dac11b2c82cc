"""Runs notebooks in real kernels, and fails on anything that a reader would see go wrong."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from kraken_rules.authoring.project import PACKAGE, BookError
from kraken_rules.notebook.widgets import FOR_THE_SITE
from kraken_rules.progress import progress

CELL_SECONDS = 120


def run_all(notebooks: Mapping[Path, NotebookNode], for_the_site: bool = False) -> None:
    """Fills in each notebook's outputs. The path is only for messages."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        runs = pool.map(_run, notebooks, notebooks.values(), repeat(for_the_site))
        for _done in progress(runs, len(notebooks), "Running notebooks"):
            pass
    finally:
        pool.shutdown(cancel_futures=True)


def _run(path: Path, notebook: NotebookNode, for_the_site: bool) -> None:
    # The kernel must import this very package, whatever else is installed.
    paths = filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")])
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    environment[FOR_THE_SITE] = "1" * for_the_site
    with tempfile.TemporaryDirectory() as scratch:
        manager = AsyncKernelManager(kernel_name="python3")
        if sys.platform != "win32":
            # Kernels that start together can race for the same TCP port.
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        client = NotebookClient(notebook, km=manager, timeout=CELL_SECONDS, record_timing=False)
        client.shutdown_kernel = "immediate"
        try:
            client.execute(cleanup_kc=True, env=environment, cwd=scratch)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            cause = re.sub(r"\x1b\[[\d;]*m", "", str(error)).strip()
            raise BookError(f"{path}: a cell failed.\n{cause}") from None
    if faults := list(_faults(notebook)):
        raise BookError(f"{path}: {faults[0]}")
    notebook.metadata.pop("widgets", None)


def _faults(notebook: NotebookNode) -> Iterator[str]:
    """ipywidgets catches what a callback raises and prints it, so the cell itself succeeds."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    for saved in notebook.metadata.get("widgets", {}).values():
        for widget in saved["state"].values():
            outputs += widget["state"].get("outputs", [])
    for output in outputs:
        if output["output_type"] == "error":
            yield f"a widget callback raised {output['ename']}: {output['evalue']}"
        elif output.get("name") == "stderr":
            yield f"a cell wrote to stderr: {output['text']}"
        for flaw in output.get("metadata", {}).get("kraken_flaws", []):
            yield f"the example does not play as written: {flaw}"
