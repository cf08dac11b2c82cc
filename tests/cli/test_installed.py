"""The package as a user gets it: from a wheel, away from the checkout."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT, command


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site-packages")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    subprocess.run([*pip, folder, ROOT], check=True, capture_output=True)
    cache = tmp_path_factory.mktemp("cache")
    return os.environ | {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": str(cache)}


def bare_python(installed, cwd, *words):
    # -S leaves out every installed library.
    line = [sys.executable, "-S", *words]
    return subprocess.run(line, cwd=cwd, env=installed, capture_output=True, text=True)


def test_the_engine_and_frames_need_only_the_standard_library(installed, tmp_path):
    program = (
        "import kraken_rules, kraken_rules.frames.markup, kraken_rules.frames.walk, sys;"
        "assert 'kraken_rules.feed_the_kraken' not in sys.modules;"
        "view = kraken_rules.game('feed-the-kraken').start(players=7).view(0);"
        "print(view.describe('fi'), view.svg('fr'))"
    )
    done = bare_python(installed, tmp_path, "-c", program)
    assert "<svg" in done.stdout, done.stderr
    assert "laiva" in done.stdout.lower()


def test_without_the_extra_simulate_works_and_build_says_what_to_add(installed, tmp_path):
    simulate = ["simulate", "feed-the-kraken", "--players", "5", "--games", "3"]
    assert "Sailors" in bare_python(installed, tmp_path, "-m", "kraken_rules", *simulate).stdout
    done = bare_python(installed, tmp_path, "-m", "kraken_rules", "build")
    assert done.returncode == 1
    assert "[book]" in done.stderr


def test_the_book_builds_outside_a_checkout(installed, tmp_path):
    part = ["--lang", "nl", "--game", "feed-the-kraken"]
    done = command("build", *part, "--out", "public", cwd=tmp_path, env=installed)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "public/notebooks/nl/feed-the-kraken/mutiny.html").is_file()
    assert '<html lang="nl">' in (tmp_path / "public/index.html").read_text("utf-8")


def test_lab_copies_the_notebooks_and_keeps_a_readers_edits(installed, tmp_path):
    lesson = tmp_path / "kraken-rules-notebooks/fi/feed-the-kraken/mutiny.ipynb"
    assert command("lab", "--", "--version", cwd=tmp_path, env=installed).returncode == 0
    assert lesson.read_bytes() == (ROOT / "notebooks/fi/feed-the-kraken/mutiny.ipynb").read_bytes()
    lesson.write_text("mine")
    command("lab", "--", "--version", cwd=tmp_path, env=installed)
    assert lesson.read_text() == "mine"


def test_sync_needs_a_checkout(installed, tmp_path):
    done = command("sync", cwd=tmp_path, env=installed)
    assert done.returncode == 1
    assert "inside a checkout" in done.stderr
