"""Builds the search index. Pagefind keeps one for each language, by `<html lang>`."""

import subprocess
import sys
from pathlib import Path

from kraken_rules.authoring.project import BookError


def index(site: Path) -> None:
    command = [sys.executable, "-m", "pagefind", "--site", str(site), "--quiet"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=site)
    if done.returncode:
        raise BookError(f"Pagefind could not index the site:\n{done.stdout}{done.stderr}")
    # We bring our own search box.
    for unused in (site / "pagefind").glob("pagefind-*ui.*"):
        unused.unlink()
