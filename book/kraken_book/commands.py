"""The commands that work on the book: build, serve, lab and sync."""

import locale
import os
import re
import sys
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from kraken_book.authoring.project import START, Project
from kraken_rules.cli.book import hand_over
from kraken_rules.engine.checks import shown
from kraken_rules.engine.plain import plain
from kraken_rules.engine.text import LANGUAGES, SOURCE_LANGUAGE

# Defaults for JupyterLab, such as wrapped lines. The reader's own settings still come first.
JUPYTER_CONFIG = Path(__file__).parents[1] / "jupyter"

# An optional import of jsonschema's, for addresses that we never check. It takes two seconds.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def _site(project: Project, arguments: Namespace) -> Path:
    default = (project.root if project.is_checkout else Path.cwd()) / "_build/html"
    return Path(arguments.out or default)


def build(arguments: Namespace) -> int:
    from kraken_book.site import building, publishing

    project = Project.find()
    site = _site(project, arguments)
    publishing.check_target(site)
    url = arguments.url and f"{arguments.url.rstrip('/')}/"
    if url and not re.fullmatch(r"https?://[^\s/?#]+/[^\s?#]*", url):
        given = shown(arguments.url)
        raise ValueError(f"--url must be like https://example.org/rules/, not {given}")
    print("Building the book. The first time takes a few minutes.", file=sys.stderr)
    if not building.build(project, site, arguments.lang, arguments.game, url):
        return 1
    print(f"The site is in {plain(site)}", flush=True)
    return 0


def serve(arguments: Namespace) -> int:
    from kraken_book import serving

    # Before the build, so that a taken port does not cost the wait.
    with serving.listen(arguments.port, arguments.share) as listener:
        if build(arguments):
            return 1
        serving.serve(_site(Project.find(), arguments), listener, arguments.share)
    return 0


def _working_copy(project: Project) -> Path:
    from kraken_book.authoring import working_copy

    folder = (project.root if project.is_checkout else Path.cwd()) / working_copy.FOLDER
    for path in working_copy.refresh(project.root / "notebooks", folder):
        print(f"Kept your {plain(path)}. Its lesson has changed: rename yours to get the new one.")
    return folder


def _system_language() -> str:
    """The first of the reader's languages that we have, found as gettext does."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    # Windows writes a language's name out.
    names = (locale.normalize(re.split(r"[_.@-]", each)[0]) for each in wanted.split(":"))
    codes = (name.partition("_")[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), SOURCE_LANGUAGE)


def lab(arguments: Namespace) -> int:
    import_module("jupyterlab")  # so that a missing extra is named before anything is copied
    project = Project.find()
    if arguments.sources and not project.is_checkout:
        raise ValueError("--sources opens the book's own notebooks, so it needs a checkout")
    folder = project.root / "notebooks" if arguments.sources else _working_copy(project)
    print(f"Opening {plain(folder)}. In a lesson, choose Run > Run All Cells.", flush=True)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    command.append(f"--LabApp.default_url=/lab/tree/{arguments.lang or _system_language()}/{START}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # as in a container
    paths = filter(None, [os.environ.get("JUPYTER_CONFIG_PATH"), str(JUPYTER_CONFIG)])
    environment = os.environ | {"JUPYTER_CONFIG_PATH": os.pathsep.join(paths)}
    return hand_over([*command, *arguments.jupyter], environment)


def sync(arguments: Namespace) -> int:
    from kraken_book.authoring.sync import sync as bring_up_to_date

    project = Project.find()
    languages = [arguments.lang] if arguments.lang else list(LANGUAGES)
    games = [arguments.game] if arguments.game else project.games()
    written, untranslated, left_alone = bring_up_to_date(project, languages, games)
    for problem in untranslated:
        print(problem)
    print(f"Files changed: {written}. Messages left to translate: {len(untranslated)}.", flush=True)
    for path in left_alone:
        print(f"{plain(path)}: edited while sync ran, and left alone; sync again", file=sys.stderr)
    return 1 if left_alone else 0
