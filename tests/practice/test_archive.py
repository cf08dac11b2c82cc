"""What the browser's worker unpacks, run with nothing else but the standard library."""

import io
import subprocess
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from kraken_book.site.runtime import _archive

PROGRAM = """
import base64, json, sys
from kraken_rules import game
from kraken_rules.steps.cards import bridge as cards
from kraken_rules.steps.practice import bridge as practice

def ask(service, wanted, *request):
    answer = json.loads(service.Bridge(sys.argv[1], "en")(json.dumps(request)))
    print(wanted in answer, "charset_normalizer" in sys.modules)

ask(practice, "picture", "start", {}, None)
files = game(sys.argv[1]).components.as_files()
files = {name: data.replace(b",no", b",yes") for name, data in files.items()}
ask(cards, "decks", "open", [(name, base64.b64encode(files[name]).decode()) for name in files])
"""


def archive(game):
    return ZipFile(io.BytesIO(_archive(SimpleNamespace(game=game, lang="en"))))


@pytest.mark.parametrize("game", ["kraken-up", "tiny-epic-pirates"])
def test_the_decoder_comes_along_and_is_imported_only_for_card_files(game, tmp_path):
    archive(game).extractall(tmp_path)
    line = [sys.executable, "-S", "-E", "-c", PROGRAM, game]
    output = subprocess.check_output(line, cwd=tmp_path, text=True)
    assert output.splitlines() == ["True False", "True True"]
    assert "MIT License" in (tmp_path / "charset_normalizer/LICENSE").read_text()


def test_an_archive_holds_one_game_and_one_language():
    names = ZipFile(io.BytesIO(_archive(SimpleNamespace(game="kraken-up", lang="fi")))).namelist()
    folders = {folder for name in names for folder in name.split("/")}
    assert {"kraken_up", "fi"} <= folders
    assert not {"feed_the_kraken", "nl", "widgets", "cli"} & folders
    assert not any(name.endswith(".po") for name in names)


def test_a_game_without_card_files_does_not_download_the_decoder():
    tops = {name.partition("/")[0] for name in archive("feed-the-kraken").namelist()}
    assert tops == {"kraken_rules"}
