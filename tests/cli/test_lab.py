import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from kraken_book import commands
from kraken_book.authoring.project import Project


def write(path, code, count=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(code, execution_count=count)]), path)


def code_in(path):
    return nbformat.read(path, 4).cells[0].source


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """A checkout with one lesson. JupyterLab's command lines come here, and are not run."""
    (tmp_path / "kraken_rules").mkdir()
    (tmp_path / "_toc.yml").touch()
    write(tmp_path / "notebooks/fi/game/one.ipynb", "first")
    lines = []
    monkeypatch.setattr(Project, "find", lambda: Project(tmp_path))
    monkeypatch.setattr(commands, "hand_over", lambda line, _environment: lines.append(line) or 0)
    return lines


@pytest.fixture
def lesson(tmp_path, opened):
    return tmp_path / "notebooks/fi/game/one.ipynb"


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "kraken-rules-notebooks/fi/game/one.ipynb"


def test_readers_get_a_copy_and_authors_the_sources(run, opened, lesson, copy):
    run("lab", "--sources")
    assert f"--ServerApp.root_dir={lesson.parents[2]}" in opened[0]
    assert not copy.exists()
    run("lab")
    assert f"--ServerApp.root_dir={copy.parents[2]}" in opened[1]
    assert copy.read_bytes() == lesson.read_bytes()


@pytest.mark.parametrize(
    ("settings", "words", "lang"),
    [
        ({"LANG": "fi_FI.UTF-8"}, [], "fi"),
        ({"LANG": "fi_FI.UTF-8"}, ["--lang", "fr"], "fr"),
        ({"LANGUAGE": "de:nl_BE", "LANG": "fi_FI"}, [], "nl"),
        ({"LC_ALL": "fil_PH", "LANG": "fi_FI"}, [], "en"),
        ({"LANG": "C.UTF-8"}, [], "en"),
    ],
)
def test_it_opens_the_start_page_in_the_readers_language(
    run, opened, monkeypatch, settings, words, lang
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    run("lab", *words)
    assert f"--LabApp.default_url=/lab/tree/{lang}/start.ipynb" in opened[0]


def test_the_start_page_follows_too_until_it_is_edited(run, lesson, copy):
    source, own = (path.parents[1] / "start.ipynb" for path in (lesson, copy))
    for code in ("first", "second"):
        write(source, code)
        run("lab")
        assert code_in(own) == code
    write(own, "mine")
    write(source, "third")
    run("lab")
    assert code_in(own) == "mine"


def test_a_copy_that_was_only_run_follows_its_lesson(run, lesson, copy):
    run("lab")
    write(copy, "first", count=1)
    saved = copy.read_bytes()
    run("lab")
    assert copy.read_bytes() == saved
    write(lesson, "second")
    run("lab")
    assert code_in(copy) == "second"
    lesson.rename(lesson.with_stem("two"))
    run("lab")
    assert [path.stem for path in copy.parent.iterdir()] == ["two"]


def test_an_edited_copy_is_never_replaced_or_removed(run, lesson, copy):
    run("lab")
    write(copy, "mine")
    assert "Kept" not in run("lab")[1]
    write(lesson, "second")
    assert f"Kept your {copy}" in run("lab")[1]
    lesson.unlink()
    run("lab")
    assert code_in(copy) == "mine"


@pytest.mark.parametrize(("code", "later"), [("first", "second"), ("mine", "mine")])
def test_a_copy_of_unknown_origin_follows_only_if_it_is_the_lesson(run, lesson, copy, code, later):
    write(copy, code)
    run("lab")
    write(lesson, "second")
    run("lab")
    assert code_in(copy) == later


def test_an_interrupted_copy_leaves_no_part_of_a_notebook(run, lesson, copy, monkeypatch):
    def cut_short(path, content):
        path.write_text(content[:10].decode())
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(type(copy), "write_bytes", cut_short)
        assert run("lab")[0] == 130
    assert list(copy.parent.iterdir()) == []
    run("lab")
    assert copy.read_bytes() == lesson.read_bytes()
