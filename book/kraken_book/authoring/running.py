"""Runs notebooks in real kernels, and fails on anything that a reader would see go wrong."""

import os
import re
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from kraken_book.authoring.project import BookError
from kraken_rules.cli.book import PACKAGE
from kraken_rules.notebook.editions import EDITION
from kraken_rules.progress import progress

CELL_SECONDS = 120
# Frozen objects, which are mostly modules, are not searched for garbage again at each reset.
FORGET = """
__import__("ipywidgets").Widget.close_all()
get_ipython().reset()
__import__("gc").freeze()
"""


def run_all(notebooks: Mapping[Path, NotebookNode], for_the_site: bool = False) -> None:
    """Fills in each notebook's outputs. The path is only for messages."""
    kernels: dict[int, _Kernel] = {}

    def run(path: Path) -> None:
        thread = threading.get_ident()
        if thread not in kernels:
            kernels[thread] = _Kernel(Path(scratch), thread, for_the_site)
        kernels[thread].run(path, notebooks[path])

    with tempfile.TemporaryDirectory() as scratch:
        # A few notebooks take less time than starting another kernel.
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8, 1 + len(notebooks) // 4))
        try:
            for _done in progress(pool.map(run, notebooks), len(notebooks), "Running notebooks"):
                pass
        finally:
            pool.shutdown(cancel_futures=True)
            for kernel in kernels.values():
                kernel.stop()


class _Kernel:
    """Runs many notebooks, since starting takes longer than most."""

    def __init__(self, scratch: Path, number: int, for_the_site: bool) -> None:
        # The kernel must import this very package, whatever else is installed.
        paths = filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")])
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        environment[EDITION] = "site" if for_the_site else "stored"
        self._manager = AsyncKernelManager(kernel_name="python3")
        if sys.platform != "win32":
            # Kernels that start together can race for the same TCP port.
            self._manager.transport, self._manager.ip = "ipc", f"{scratch}/{number}"
        starter = NotebookClient(new_notebook(), km=self._manager)
        starter.start_new_kernel(env=environment, cwd=str(scratch))
        self._channels = starter.start_new_kernel_client()

    def run(self, path: Path, notebook: NotebookNode) -> None:
        client = NotebookClient(
            notebook, km=self._manager, timeout=CELL_SECONDS, record_timing=False
        )
        client.kc = self._channels
        try:
            client.wait_for_reply(self._channels.execute(FORGET, silent=True))
            client.execute()
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            cause = re.sub(r"\x1b\[[\d;]*m", "", str(error)).strip()
            raise BookError(f"{path}: a cell failed.\n{cause}") from None
        if faults := list(_faults(notebook)):
            raise BookError(f"{path}: {faults[0]}")
        notebook.metadata.pop("widgets", None)

    def stop(self) -> None:
        self._channels.stop_channels()
        run_sync(self._manager.shutdown_kernel)(now=True)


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
