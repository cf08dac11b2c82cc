import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kraken_book.authoring import lessons

FINNISH = "notebooks/fi/feed-the-kraken/index.ipynb"


def finnish_title(scratch):
    return nbformat.read(scratch.root / FINNISH, 4).cells[0].source


def test_prose_commentary_and_comments_are_translated_and_code_is_not():
    code = 'x = Example("game", lang="en").play("Å “b”", Offer(0, "red drunk"), says(1, "c"))  # d'
    cells = [new_markdown_cell("## a\n\nb"), new_code_cell(code)]
    result = lessons.translated(new_notebook(cells=cells), "fi", lambda text: f'"{text}"')
    assert result.cells[0].source == '## "a"\n\n"b"'
    assert result.cells[1].source == (
        r'x = Example("game", lang="fi").play("\"Å “b”\"", Offer(0, "red drunk"), '
        r'says(1, "\"c\""))  # "d"'
    )


def test_sync_never_drops_a_translation(scratch):
    scratch.ok("sync", "--lang", "fi")
    assert finnish_title(scratch) == "# Kapina"
    assert "Files changed: 0" in scratch.ok("sync", "--lang", "fi").stdout

    scratch.edit(scratch.lesson, "# Mutiny", "# Mutiny…")
    assert "fuzzy translation: 'Mutiny…'" in scratch.ok("sync", "--lang", "fi").stdout
    assert "fuzzy translation" in scratch.run("build", "--lang", "fi").stderr

    scratch.edit(scratch.lesson, "# Mutiny…", "# Something else altogether")
    assert "no translation" in scratch.ok("sync", "--lang", "fi").stdout

    scratch.edit(scratch.lesson, "# Something else altogether", "# Mutiny")
    scratch.ok("sync", "--lang", "fi")
    assert finnish_title(scratch) == "# Kapina"


def test_a_hand_edited_translation_is_neither_overwritten_nor_ignored(scratch):
    scratch.ok("sync", "--lang", "fi")
    scratch.edit(FINNISH, "# Kapina", "# Oma sana")
    for name in ("sync", "build"):
        done = scratch.run(name, "--lang", "fi")
        assert done.returncode == 1
        assert "edited by hand" in done.stderr
    assert finnish_title(scratch) == "# Oma sana"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data + b"\nnonsense\n",
        lambda data: data.decode().encode("cp1252", "replace"),
        lambda data: data + b'\nmsgid "Mutiny"\nmsgstr "Toinen sana"\n',
        lambda data: data + b'\nmsgid "New"\nmsgstr "no closing quote\n',
    ],
)
def test_an_unreadable_catalogue_is_left_alone(scratch, damage):
    damaged = damage(scratch.catalogue().read_bytes())
    scratch.catalogue().write_bytes(damaged)
    done = scratch.run("sync", "--lang", "fi")
    assert done.returncode == 1
    assert str(scratch.catalogue().relative_to(scratch.root)) in done.stderr
    assert scratch.catalogue().read_bytes() == damaged


def test_a_wrong_placeholder_fails_the_build(scratch):
    entry = 'msgid "Rule: {title}"\nmsgstr "'
    scratch.edit(scratch.catalogue("kraken_rules", game=""), entry, entry + "{otsikko}")
    assert "{placeholders} differ" in scratch.run("build", "--lang", "fi").stderr


def test_sync_writes_the_start_page_and_one_link_onward_from_the_contents(scratch):
    scratch.ok("sync", "--lang", "en")
    scratch.edit(scratch.lesson, "# Mutiny", "# Revolt")
    scratch.ok("sync", "--lang", "en")
    _title, _code, onward = nbformat.read(scratch.lesson, 4).cells
    assert "Rule reference →](rules.ipynb)" in onward.source
    start = scratch.root / "notebooks/en/start.ipynb"
    assert "1. [Revolt](feed-the-kraken/index.ipynb)" in nbformat.read(start, 4).cells[-1].source

    scratch.edit(start, "# Kraken Rules", "# Mine")
    assert "edited by hand" in scratch.run("sync", "--lang", "en").stderr
