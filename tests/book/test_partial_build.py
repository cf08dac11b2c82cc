import json
import re
from hashlib import sha256

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

from kraken_book.authoring import lessons
from kraken_book.authoring.editions import Edition
from kraken_book.authoring.project import BookError, Page, Project
from kraken_book.site import parts, publishing
from kraken_book.site.cache import Cache
from tests.site import links

KRAKEN_UP = "notebooks/en/kraken-up"
URL = "https://example.org/club/"


def add_kraken_up(scratch):
    """Three bare pages, in English and Finnish."""
    notebook = nbformat.read(scratch.lesson, 4)
    notebook.cells = [new_markdown_cell("# Kraken Up")]
    (scratch.root / KRAKEN_UP).mkdir()
    with (scratch.root / "_toc.yml").open("a") as toc:
        for name in ("index", "practice", "rules"):
            nbformat.write(notebook, scratch.root / f"{KRAKEN_UP}/{name}.ipynb")
            toc.write(f"      - file: {KRAKEN_UP}/{name}\n")
    finnish = Edition(Project(scratch.root), "fi", ["kraken-up"])
    (scratch.root / "notebooks/fi/kraken-up").mkdir(parents=True)
    for page, notebook in finnish.notebooks().items():
        finnish.project.path(page).write_bytes(lessons.to_bytes(notebook))


def searchable(site):
    return {
        f"/notebooks/{path.parent.name}/{path.stem}/{card['link']}"
        for path in site.glob("search/*/*.json")
        for card in json.loads(path.read_bytes())["cards"]
    }


def languages_of(site, name):
    html = (site / f"{name}.html").read_text("utf-8")
    alternates = re.findall(rf'<link rel="alternate" hreflang="(\w+)" href="{URL}', html)
    assert alternates == list(dict.fromkeys(re.findall(r'<a [^>]*hreflang="(\w+)"', html)))
    return alternates


def test_parts_built_one_after_another_make_one_site(scratch):
    site = scratch.site
    add_kraken_up(scratch)
    scratch.ok("build", "--lang", "en", "--url", URL)
    before, found, mutiny = scratch.files(), searchable(site), scratch.page()
    assert any("rule-mutiny" in url for url in found)

    # Neither run nor published: it is outside the part.
    scratch.edit(scratch.lesson, "Bid(3, 3)", "1 / 0")
    scratch.ok("build", "--lang", "fi", "--game", "kraken-up")
    assert scratch.page() == mutiny
    assert set(before) <= set(scratch.files())
    assert list(links.broken(site)) == []
    finnish = {url for url in searchable(site) if "/fi/kraken-up/" in url}
    assert searchable(site) - finnish == found
    assert "/notebooks/fi/kraken-up/index.html" in finnish

    for name in ("index", f"{KRAKEN_UP}/print", "notebooks/fi/kraken-up/practice"):
        assert languages_of(site, name) == ["en", "fi"]
    assert languages_of(site, "notebooks/en/feed-the-kraken/rules") == ["en"]
    assert "feed-the-kraken/index.html" in (site / "index.html").read_text("utf-8")

    lists = [json.loads(path.read_text()) for path in site.rglob("offline.json")]
    assert [bool(each["practice"]["files"]) for each in lists] == [True] * 3  # each has Try it
    for each in lists:
        for name, checksum in (each["book"]["files"] | each["practice"]["files"]).items():
            assert sha256((site / name).read_bytes()).hexdigest().startswith(checksum)


@pytest.fixture
def finnish_site(tmp_path):
    page = Page("fi", "kraken-up", "index")
    files = parts.describe(URL, "first", {page: parts.Entry(cards={}, runtime=None)})
    files[f"{page.docname}.html"] = b"A page"
    publishing.publish(Cache(tmp_path / "cache").stored(files), tmp_path / "site")
    return tmp_path


@pytest.mark.parametrize(
    ("described", "scripts", "url", "why"),
    [
        (False, "first", "", "another version"),
        (True, "second", "", "other scripts"),
        (True, "first", "https://example.org/other/", URL),
    ],
)
def test_pages_that_would_not_fit_the_new_ones_stop_a_partial_build(
    finnish_site, described, scripts, url, why
):
    def rest(*others):
        return parts.rest_of(finnish_site / "site", others, scripts, url)

    if not described:
        (finnish_site / "site" / parts.DESCRIPTION).unlink()
    with pytest.raises(BookError, match=f"{why}.*Build the whole site"):
        rest("notebooks/fi/kraken-up/")
    assert rest("notebooks/nl/kraken-up/").files == []
