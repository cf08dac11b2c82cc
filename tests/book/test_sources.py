"""What is committed is what `kraken-rules sync` would write, and what the docs promise."""

import ast
import doctest
import re
import tomllib
from importlib import import_module

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kraken_book.authoring import lessons
from kraken_book.authoring.editions import Edition
from kraken_book.authoring.extraction import package_sources, package_template
from kraken_book.authoring.project import Project
from kraken_rules.cli.book import PACKAGE
from kraken_rules.engine.text import DOMAIN
from tests.support import LANGUAGES, LOOK_UP, ROOT, TOOLS

PROJECT = Project(ROOT)


@pytest.fixture(scope="module", params=LANGUAGES[1:])
def edition(request):
    return Edition(PROJECT, request.param, PROJECT.games())


def test_no_message_is_missing_or_fuzzy(edition):
    assert [problem for each in edition.catalogues() for problem in each.problems()] == []


def test_the_compiled_catalogue_is_up_to_date(edition):
    compiled = [each.compiled() for each in edition.catalogues() if each.domain == DOMAIN]
    assert compiled == [None] * (1 + len(PROJECT.games()))


def test_the_translated_notebooks_are_up_to_date(edition):
    committed = {PROJECT.path(page) for page in edition.pages}
    assert set(ROOT.glob(f"notebooks/{edition.lang}/*/*.ipynb")) == committed
    for page, notebook in edition.notebooks().items():
        stored = lessons.read(PROJECT.path(page))
        assert lessons.digest(stored) == lessons.digest(notebook), page


def test_a_translation_plays_the_same_steps_and_marks_the_same_answers(edition):
    def marks(page):
        cells = lessons.read(PROJECT.path(page)).cells
        told = "".join(out.data["text/plain"] for cell in cells for out in cell.get("outputs", []))
        return re.findall(r"[✓✗]|\[\w+\.\w+\]", told)

    for page in edition.pages:
        assert marks(page) == marks(page.in_language("en")), page


def test_the_value_of_a_predictions_option_is_not_translated():
    cell = new_code_cell('predict("Which?", option("Rum", "rum"), case=table.play("A note"))')
    assert lessons.messages(new_notebook(cells=[cell])) == ["Which?", "Rum", "A note"]


@pytest.mark.parametrize("game", [None, *PROJECT.games()])
def test_babel_finds_every_message_in_the_code(game):
    written = {
        call.args[call.func.id == "pgettext"].value
        for path in package_sources(game).values()
        if path.suffix == ".py"
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
    }
    in_code = [m for m in package_template(game) if any(".py" in at for at, _ in m.locations)]
    assert {m.id[0] if m.pluralizable else m.id for m in in_code} == written


def test_every_module_has_one_catalogue():
    listed = [path for game in (None, *PROJECT.games()) for path in package_sources(game).values()]
    assert len(listed) == len(set(listed))
    assert set(listed) >= {*PACKAGE.rglob("*.py"), *(ROOT / "book").rglob("*.py")}


@pytest.mark.parametrize("game", PROJECT.games())
def test_a_game_makes_its_messages_with_its_own_functions(game):
    """The shared ones would look in the wrong catalogue, and so speak English."""
    for path in package_sources(game).values():
        for node in ast.walk(ast.parse(path.read_text("utf-8") if path.suffix == ".py" else "")):
            if isinstance(node, ast.ImportFrom) and node.module == "kraken_rules.engine.text":
                assert not {name.name for name in node.names} & {"_", "ngettext", "pgettext"}, path


@pytest.mark.parametrize("page", PROJECT.pages(), ids=lambda page: f"{page.game}/{page.name}")
def test_a_notebook_has_the_shape_of_a_lesson(page):
    cells = lessons.authored(lessons.read(PROJECT.path(page))).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert cells[-1] is code[-1] or page.name == "your-round"  # its reference follows its cell
    assert code[-1].metadata.tags == ["try-it"]
    # nbval compares nothing for a cell that was saved without being run.
    assert all(cell.execution_count for cell in code)
    kinds = {key for cell in code for out in cell.outputs for key in out.data}
    assert kinds == {"text/plain", "text/html"}
    tags = {tag for cell in cells for tag in cell.metadata.get("tags", [])}
    assert page.name in (*LOOK_UP, *TOOLS) or "mistake" in tags
    if page.name not in (*LOOK_UP, *TOOLS, "index"):
        assert "at-the-table" in tags
        assert "✓" in code[-2].outputs[0].data["text/plain"], "a question closes each lesson"

    public = ("kraken_rules.notebook", f"kraken_rules.{page.game.replace('-', '_')}.moves")
    for node in ast.walk(ast.parse("\n".join(cell.source for cell in code))):
        assert not isinstance(node, ast.Import)
        if isinstance(node, ast.ImportFrom):
            assert node.module in public
            assert {name.name for name in node.names} <= set(import_module(node.module).__all__)


@pytest.mark.parametrize("name", ["README.md", "docs/interface.md"])
def test_the_examples_in_the_docs_run(name):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_the_pins_satisfy_the_declared_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", (ROOT / "requirements.txt").read_text()))
    assert project["dependencies"] == ["charset-normalizer>=3.5"]
    for extra in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, extra):
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier
