import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kraken_book.site.npm import PYODIDE
from tests.support import ROOT, command

COMPONENTS = "kraken_rules/feed_the_kraken/data/components.json"
BUTTON = "import ipywidgets\nb = ipywidgets.Button()\nb.on_click(lambda _: 1 / 0)\nb.click()"
INTERACT = "import ipywidgets\n_ = ipywidgets.interact(lambda x: 1 / x, x=0)"
FAULTS = [
    (new_code_cell("raise KeyError('anchor')"), "KeyError: 'anchor'"),
    (new_code_cell(BUTTON), "callback raised ZeroDivisionError"),
    (new_code_cell(INTERACT), "callback raised ZeroDivisionError"),
    (new_code_cell("table.play(Bid(0, 1)).show()"), "does not play as written"),
    (new_markdown_cell("[Gone](gone.ipynb)"), "broken link to gone.html"),
    (new_markdown_cell("[Gone](rules.ipynb#rule-no.such)"), "no such anchor"),
    (new_markdown_cell("```{nonsense}\n```"), "nonsense"),
]


def jupyter_book(scratch):
    line = [Path(sys.executable).with_name("jupyter-book"), "build", "."]
    return subprocess.run(line, cwd=scratch.root, capture_output=True, text=True)


def test_every_fault_fails_the_build_and_the_last_good_site_stays(scratch):
    scratch.ok("build", "--lang", "en")
    good, lesson = scratch.files(), scratch.lesson.read_bytes()
    for cell, cause in FAULTS:
        scratch.lesson.write_bytes(lesson)
        scratch.add(cell)
        done = scratch.run("build", "--lang", "en")
        assert done.returncode == 1, cause
        assert cause in done.stderr
        assert scratch.files() == good
    # Sphinx remembers the pages that it has read, but must not forget their warnings.
    assert scratch.run("build", "--lang", "en").returncode == 1


def test_jupyter_book_itself_builds_all_languages_and_keeps_a_good_site(scratch):
    scratch.ok("sync")
    done = jupyter_book(scratch)
    assert done.returncode == 0, done.stderr
    assert all(f'<html lang="{lang}">' in scratch.page(lang) for lang in ("en", "fi", "nl", "fr"))
    good = scratch.files()
    scratch.add(new_markdown_cell("Words that nobody has translated."))
    done = jupyter_book(scratch)
    assert done.returncode != 0
    assert "no translation: 'Words that nobody has translated.'" in done.stderr
    assert scratch.files() == good


def test_a_changed_rule_or_translation_reaches_the_next_build(scratch):
    scratch.ok("sync", "--lang", "fi")
    scratch.ok("build", "--lang", "fi")
    assert "rule-mutiny.new_captain" in scratch.page("fi")

    scratch.edit(COMPONENTS, '"threshold": 3', '"threshold": 4')
    scratch.ok("build", "--lang", "fi")
    assert "rule-mutiny.new_captain" not in scratch.page("fi")

    for domain, game, english in (
        ("lessons", "feed_the_kraken", "Mutiny"),
        ("kraken_rules", "", "All the steps"),
    ):
        entry = f'msgid "{english}"\nmsgstr "'
        scratch.edit(scratch.catalogue(domain, game), entry, f"{entry}NEW-{domain} ")
        scratch.ok("build", "--lang", "fi")
        assert f"NEW-{domain}" in scratch.page("fi")


def nbval(scratch, *notebooks):
    line = [sys.executable, "-m", "pytest", "-p", "kraken_book.commands", "--nbval", *notebooks]
    paths = {"PYTHONPATH": os.pathsep.join(map(str, [scratch.root, scratch.root / "book"]))}
    return subprocess.run(line, cwd=scratch.root, env=os.environ | paths, capture_output=True)


def test_a_changed_rule_fails_nbval(scratch):
    scratch.ok("sync", "--lang", "en")
    assert nbval(scratch, scratch.lesson).returncode == 0
    scratch.edit(COMPONENTS, '"threshold": 3', '"threshold": 4')
    assert b"Cell outputs differ" in nbval(scratch, scratch.lesson).stdout


def test_under_nbval_no_notebook_can_lean_on_the_one_before(scratch):
    codes = {
        "first.ipynb": "import kraken_rules.kraken_up.moves\nleft = 1",
        "second.ipynb": "left += 1",
        "third.ipynb": "import kraken_rules\nmoves = kraken_rules.kraken_up.moves",
    }
    paths = [scratch.lesson.with_name(name) for name in codes]
    metadata = nbformat.read(scratch.lesson, 4).metadata
    for path, code in zip(paths, codes.values(), strict=True):
        nbformat.write(new_notebook(cells=[new_code_cell(code)], metadata=metadata), path)
    said = nbval(scratch, *paths).stdout
    for words in (b"'left' is not defined", b"no attribute 'kraken_up'", b"2 failed, 1 passed"):
        assert words in said


def test_out_never_clears_what_it_did_not_make(scratch, tmp_path):
    out = tmp_path / "public"
    out.mkdir()
    (out / "index.html").write_text("mine")
    done = scratch.run("build", "--lang", "en", "--out", out)
    assert done.returncode == 1
    assert "new or empty folder" in done.stderr
    assert [path.read_text() for path in out.iterdir()] == ["mine"]

    (out / "index.html").unlink()
    scratch.ok("build", "--lang", "en", "--out", out)
    (out / "CNAME").write_text("mine")
    (scratch.root / "book/static/search.js").rename(scratch.root / "book/static/find.js")
    scratch.edit("book/theme/page.html", "search.js", "find.js")
    scratch.ok("build", "--lang", "en", "--out", out)
    assert (out / "CNAME").read_text() == "mine"
    assert (out / "static/find.js").exists()
    assert not (out / "static/search.js").exists()


def test_serve_builds_and_prints_an_address_that_answers(scratch):
    line = [sys.executable, "-m", "kraken_rules", "serve", "--lang", "en", "--port", "0"]
    with subprocess.Popen(line, cwd=scratch.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = next(line for line in server.stdout if "http" in line)
            address = re.search(r"http://127\.0\.0\.1:\d+/", said)[0]
            assert b"Feed the Kraken" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()


def test_without_pyodide_the_build_warns_and_the_practice_page_says_so(scratch, tmp_path):
    page = "notebooks/en/feed-the-kraken/practice"
    shutil.copy(ROOT / f"{page}.ipynb", scratch.root / f"{page}.ipynb")
    scratch.edit("_toc.yml", "/rules\n", f"/rules\n      - file: {page}\n")
    # A registry of our own, which has a forged Pyodide and no QR codes.
    forged = tmp_path / f"registry/pyodide/-/pyodide-{PYODIDE.version}.tgz"
    forged.parent.mkdir(parents=True)
    forged.write_bytes(b"something else")
    own = {"npm_config_registry": (tmp_path / "registry").as_uri(), "XDG_CACHE_HOME": str(tmp_path)}
    done = command("build", "--lang", "en", cwd=scratch.root, env=os.environ | own)
    assert done.returncode == 0, done.stderr
    assert "checksum that we pinned. The practice games will not start" in done.stderr
    assert "could not be fetched" in done.stderr
    html = (scratch.site / f"{page}.html").read_text("utf-8")
    assert 'id="runtime">{}<' in html
    assert "built without Pyodide" in html
