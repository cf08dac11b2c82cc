"""The package as a user gets it: in a fresh environment, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from hashlib import sha256
from urllib.request import ProxyHandler, build_opener

from kraken_book.authoring.project import Project
from tests.support import ROOT

urlopen = build_opener(ProxyHandler({})).open


def run(*line, **more):
    return subprocess.run(list(map(str, line)), capture_output=True, text=True, **more)


def must(*line, **more):
    done = run(*line, **more)
    assert done.returncode == 0, done.stderr
    return done


class Installation:
    def __init__(self, folder):
        self.home, self.bin = folder / "home", folder / "venv/bin"
        self.home.mkdir()
        must(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
        own = {
            "XDG_CACHE_HOME": "cache",
            "JUPYTER_RUNTIME_DIR": "runtime",
            "JUPYTER_CONFIG_DIR": "config",
        }
        self.more = {
            "cwd": self.home,
            "env": os.environ | {k: str(folder / v) for k, v in own.items()},
        }

    def install(self, source, extra=""):
        pip = [sys.executable, "-m", "pip", "--python", self.bin / "python"]
        must(*pip, "uninstall", "--yes", "kraken-rules")
        pins = ["-c", ROOT / "requirements.txt"]
        must(*pip, "install", "--quiet", "--no-compile", *pins, f"kraken-rules{extra} @ {source}")

    def files(self):
        """All of the environment, but for pip's notes of the source, and JupyterLab's leavings."""
        return {
            path: sha256(path.read_bytes()).hexdigest()
            for path in self.bin.parent.rglob("*")
            if path.is_file() and path.name not in ("direct_url.json", "RECORD")
            if ".ipynb_checkpoints" not in path.parts
        }

    def prefetch(self, source):
        """What the book extra asks for. pip would take minutes over it."""
        line = ["pip", "install", "--python", self.bin / "python", "-c", ROOT / "requirements.txt"]
        must(sys.executable, "-m", "uv", *line, f"kraken-rules[book] @ {source}")

    def run(self, *words):
        return run(self.bin / "kraken-rules", *words, **self.more)

    def start(self, *words):
        line = [self.bin / "kraken-rules", *words]
        return subprocess.Popen(line, stdout=subprocess.PIPE, text=True, **self.more)


def wheel(folder):
    must(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT)
    return next(folder.glob("*.whl")).as_uri()


def git_url(folder):
    """Of the files as they are now, committed or not."""
    repository = folder / "repository"
    unwanted = shutil.ignore_patterns(".git", ".venv", "_build", ".*_cache", "__pycache__")
    shutil.copytree(ROOT, repository, ignore=unwanted)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        must("git", *words, cwd=repository)
    return f"git+file://localhost{repository}"  # older pips refuse a URL with no host


def test_a_wheel_and_a_git_url_from_engine_to_book_and_lab(tmp_path):
    """Both install the same files, with the same extras, so what holds for one holds for both."""
    installed, packed = Installation(tmp_path), wheel(tmp_path)
    installed.install(git_url(tmp_path))
    from_git = installed.files()
    installed.install(packed)
    assert installed.files() == from_git
    check_the_engine_alone(installed)

    installed.prefetch(packed)
    installed.install(packed, "[book]")
    check_every_source_is_there(installed)
    check_serve(installed)
    check_lab(installed)
    assert "inside a checkout" in installed.run("sync").stderr


def check_the_engine_alone(installed):
    program = (
        "import kraken_rules.steps.practice.bridge, kraken_rules.steps.walk, sys;"
        "assert 'kraken_rules.feed_the_kraken' not in sys.modules;"
        "view = kraken_rules.game('feed-the-kraken').start(players=7).view(0);"
        "print(view.describe('fi'), view.svg('fr'))"
    )
    shown = must(installed.bin / "python", "-c", program, **installed.more).stdout
    assert "<svg" in shown
    assert "laiva" in shown.lower()
    assert (
        "Sailors"
        in installed.run("simulate", "feed-the-kraken", "--players", 5, "--games", 3).stdout
    )
    for command in ("build", "serve", "lab"):
        done = installed.run(command)
        assert (done.returncode, "[book]" in done.stderr) == (1, True)


def check_every_source_is_there(installed):
    (package,) = installed.bin.parent.glob("lib/*/site-packages/kraken_rules")
    for folder, copy in (
        ("kraken_rules", package),
        ("book", package / "_project/book"),
        ("notebooks", package / "_project/notebooks"),
    ):
        listed = must("git", "ls-files", cwd=ROOT / folder).stdout.splitlines()
        assert len(listed) > 20
        assert [name for name in listed if not (copy / name).is_file()] == []


def check_serve(installed):
    """One game in one language goes through every stage of the build."""
    part = ["--lang", "fi", "--game", "kraken-up"]
    with installed.start(
        "serve", *part, "--port", "0", "--url", "https://example.org/club"
    ) as server:
        try:
            site = next(
                found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))
            )
            for page in (page for page in Project(ROOT).pages("fi") if page.game == "kraken-up"):
                with urlopen(f"{site}{page.docname}.html") as response:
                    html = response.read().decode()
                assert f'<html lang="{page.lang}">' in html
                assert f'href="https://example.org/club/{page.docname}.html"' in html
        finally:
            server.terminate()


def check_lab(installed):
    lesson = installed.home / "kraken-rules-notebooks/fi/feed-the-kraken/mutiny.ipynb"
    assert installed.run("lab", "--", "--version").returncode == 0
    assert lesson.read_bytes() == (ROOT / "notebooks/fi/feed-the-kraken/mutiny.ipynb").read_bytes()
    mine = lesson.read_text("utf-8").replace("Bid(Greta, 2)", "Bid(Greta, 0)")
    lesson.write_text(mine, "utf-8")
    runtime = installed.home.parent / "runtime"
    with installed.start("lab", "--", "--no-browser", "--ip=127.0.0.1") as server:
        try:
            while not any(runtime.glob("jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.2)
            about = json.loads(next(runtime.glob("jpserver-*.json")).read_text())
            path = "api/contents/fi/feed-the-kraken/mutiny.ipynb"
            with urlopen(f"{about['url']}{path}?token={about['token']}") as response:
                opened = json.load(response)
        finally:
            server.terminate()
    assert opened["writable"]
    assert "Bid(Greta, 0)" in json.dumps(opened["content"])
