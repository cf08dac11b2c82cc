import os
import sys
from functools import partial
from tempfile import TemporaryDirectory

import pytest
from jupyter_client import KernelManager
from nbval import kernel, plugin

# The package goes too, so that no notebook can lean on what another has imported or cached.
START_AFRESH = """
import os, sys, ipywidgets
os.chdir({folder!r})
ipywidgets.Widget.close_all()
for name in [name for name in sys.modules if name.partition(".")[0] == "kraken_rules"]:
    del sys.modules[name]
get_ipython().reset()
"""
# Frozen objects, here the libraries, are not searched for garbage again at each reset.
FREEZE = "import gc, ipywidgets; gc.freeze(); gc.set_threshold(20_000)"


def pytest_collectstart(collector):
    # The narration tells all. The stored HTML shows less of the same frames.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
        os.environ["KRAKEN_RULES_EDITION"] = "narration"


class Kernels(dict):
    """One of each name runs many notebooks, since starting takes longer than most of them."""

    def fresh(self, name, cwd, startup_timeout):
        code = START_AFRESH.format(folder=cwd)
        if name not in self or not self[name].is_alive():
            self[name] = kernel.RunningKernel(name, cwd, startup_timeout)
            code = FREEZE + code
        reply = self[name].kc.execute(code, silent=True, reply=True, timeout=startup_timeout)
        assert reply["content"]["status"] == "ok", reply["content"]
        return self[name]

    def stop(self):
        for each in self.values():
            if each.is_alive():
                each.stop()


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    # Kernels that start together can race for the same TCP port, so they use socket files.
    if sys.platform != "win32":
        folder = TemporaryDirectory()
        session.config.add_cleanup(folder.cleanup)
        kernel.KernelManager = partial(KernelManager, transport="ipc", ip=f"{folder.name}/kernel")
    kernels = Kernels()
    session.config.add_cleanup(kernels.stop)
    plugin.RunningKernel = kernels.fresh
    plugin.IPyNbFile.teardown = pytest.File.teardown  # which would stop the kernel
