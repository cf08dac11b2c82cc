"""Pyodide's standard library, compiled once by Pyodide itself. That is most of a start's time."""

from base64 import b64decode
from hashlib import sha256

from kraken_book.site.runtime import PYODIDE
from kraken_rules.files import write_if_changed
from tests.support import SITE

LIBRARY = f"{PYODIDE}/python_stdlib.zip"
# What Pyodide has loaded by now, and what our package will add. The rest stays as it is.
COMPILE = """
import base64, csv, decimal, fractions, gettext, hashlib, html, py_compile, sys, tomllib, zipfile
from pathlib import Path

library = next(entry for entry in sys.path if entry.endswith(".zip"))
loaded = {getattr(module, "__file__", "") for module in sys.modules.values()}
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
Path("compiled.zip").write_bytes(Path(library).read_bytes())
with zipfile.ZipFile("compiled.zip", "a") as archive:
    for name in archive.namelist():
        if (path := f"{library}/{name}") in loaded:
            Path("module.py").write_bytes(archive.read(name))
            py_compile.compile("module.py", "module.pyc", path, True, invalidation_mode=mode)
            archive.write("module.pyc", f"{name}c")
base64.b64encode(Path("compiled.zip").read_bytes()).decode()
"""
RUN = """async ([indexURL, code]) => {
  const { loadPyodide } = await import(`${indexURL}pyodide.js`);
  const { default: createPyodideModule } = await import(`${indexURL}pyodide.asm.js`);
  return (await loadPyodide({ indexURL, createPyodideModule })).runPython(code);
}"""


def compiled_library(browser, site, cache):
    key = sha256((SITE / LIBRARY).read_bytes() + COMPILE.encode()).hexdigest()
    file = cache / f"{key}.zip"
    if not file.exists():
        with browser.new_page() as page:
            page.goto(f"{site}404.html")
            write_if_changed(file, b64decode(page.evaluate(RUN, [f"{site}{PYODIDE}/", COMPILE])))
    return file
