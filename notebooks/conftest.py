import os
import sys
from functools import partial
from tempfile import TemporaryDirectory

import pytest
from jupyter_client import KernelManager
from nbval import kernel


def pytest_collectstart(collector):
    # The narration tells all. The stored HTML shows less of the same frames.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
        os.environ["KRAKEN_RULES_EDITION"] = "narration"


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    """Kernels that start together can race for the same TCP port, so they use socket files."""
    if sys.platform != "win32":
        folder = TemporaryDirectory()
        session.config.add_cleanup(folder.cleanup)
        kernel.KernelManager = partial(KernelManager, transport="ipc", ip=f"{folder.name}/kernel")
