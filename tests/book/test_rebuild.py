"""A build makes again all that an edit reaches, and little else."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kraken_book.authoring.project import Page
from kraken_book.site.runs import run_key
from kraken_book.site.sources import package_fingerprint
from tests.site.links import broken
from tests.support import ROOT

FOLDER = "notebooks/en/feed-the-kraken"
RAN = "Running notebooks"


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        ("kraken_up/moves.py", True),
        ("kraken_up/data/components.json", True),
        ("kraken_up/text/rules.toml", True),
        ("kraken_up/teach/score_pad.html", True),
        ("kraken_up/locale/fi/LC_MESSAGES/kraken_rules.mo", True),
        ("locale/fi/LC_MESSAGES/kraken_rules.mo", True),
        ("engine/state.py", True),
        ("notebook/templates/faq.html", True),
        ("kraken_up/locale/nl/LC_MESSAGES/kraken_rules.mo", False),
        ("kraken_up/locale/fi/LC_MESSAGES/lessons.po", False),
        ("locale/fr/LC_MESSAGES/kraken_rules.mo", False),
        ("feed_the_kraken/moves.py", False),
        ("feed_the_kraken/locale/fi/LC_MESSAGES/kraken_rules.mo", False),
        ("cli/simulate.py", False),
        ("engine/__pycache__/state.pyc", False),
    ],
)
def test_a_fingerprint_covers_one_game_in_one_language_and_what_is_shared(tmp_path, file, matters):
    (tmp_path / file).parent.mkdir(parents=True)
    found = set()
    for content in ("old", "new"):
        (tmp_path / file).write_text(content)
        found.add(package_fingerprint("kraken-up", "fi", tmp_path))
    assert (len(found) == 2) == matters


@pytest.mark.parametrize(
    ("code", "changed", "matters"),
    [
        ("table.show()", ("kraken-up", "fi"), True),
        ("table.show()", ("kraken-up", "nl"), False),
        ("table.show()", ("feed-the-kraken", "fi"), False),
        ('glossary("kraken-up", lang="fi")', ("kraken-up", "nl"), True),
        ("view.describe('nl')", ("kraken-up", "nl"), True),
        ("import kraken_rules.feed_the_kraken.moves", ("feed-the-kraken", "fi"), True),
    ],
)
def test_a_notebook_is_run_again_for_the_games_and_languages_that_it_shows(code, changed, matters):
    page, notebook = Page("fi", "kraken-up", "lesson"), new_notebook(cells=[new_code_cell(code)])
    before = run_key(page, notebook, lambda *_part: "old")
    after = run_key(page, notebook, lambda *part: "new" if part == changed else "old")
    assert (before != after) == matters


def test_every_edit_reaches_the_site_and_only_a_change_of_code_runs_a_notebook(scratch):
    def build(*more):
        return scratch.ok("build", "--lang", "en", *more).stderr

    def rules():
        return (scratch.site / f"{FOLDER}/rules.html").read_text("utf-8")

    assert RAN in build()
    scratch.edit(scratch.lesson, "# Mutiny", "# Uproar")
    scratch.edit("kraken_rules/kraken_up/moves.py", "\nfrom ", "\n# Another game.\nfrom ")
    assert RAN not in build()
    assert "Uproar</a>" in rules()

    scratch.edit("book/theme/footer.html", "<footer>", "<footer><p>Ahoy</p>")
    assert RAN not in build()
    assert "Ahoy" in rules()

    before = rules()
    scratch.edit("book/static/dom.js", "\nexport ", "\nconsole.assert(true);\nexport ")
    build()
    assert rules() != before

    url = ("--url", "https://example.org/club/")
    scratch.edit(scratch.lesson, "Bid(3, 3)", "Bid(3, 2)")
    assert RAN in build(*url)
    assert f'href="https://example.org/club/{FOLDER}/rules.html"' in rules()

    step_by_step = scratch.files()
    shutil.rmtree(scratch.root / "_build")
    build(*url)
    assert scratch.files() == step_by_step


def test_an_edit_that_is_taken_back_after_a_failed_build_leaves_no_trace(scratch):
    scratch.ok("build", "--lang", "en")
    good, lesson = scratch.files(), scratch.lesson.read_bytes()
    scratch.edit(scratch.lesson, "Bid(3, 3)", "Bid(3, 2)")
    scratch.add(new_markdown_cell("[Gone](gone.ipynb)"))
    for _attempt in range(2):
        assert "broken link" in scratch.run("build", "--lang", "en").stderr
    scratch.lesson.write_bytes(lesson)
    shutil.rmtree(scratch.site)
    scratch.ok("build", "--lang", "en")
    assert scratch.files() == good


def test_a_game_with_a_few_pages_and_no_teaching_aids_has_no_dead_link(scratch):
    shutil.rmtree(scratch.root / "kraken_rules/feed_the_kraken/teach")
    shutil.copy(ROOT / "book/static/kraken.svg", scratch.root / FOLDER)
    scratch.add(new_markdown_cell("The captain and ![a kraken](kraken.svg)."))
    for name in ("mutiny", "learn"):
        nbformat.write(nbformat.read(scratch.lesson, 4), scratch.root / f"{FOLDER}/{name}.ipynb")
        scratch.edit(
            "_toc.yml", "/index\n      -", f"/index\n      - file: {FOLDER}/{name}\n      -"
        )
        scratch.ok("build", "--lang", "en")
        assert list(broken(scratch.site)) == []
        assert ('class="start"' in scratch.page()) == (name == "learn")
    assert (scratch.site / FOLDER / "kraken.svg").exists()
