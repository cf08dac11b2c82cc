import json
import os
import resource
import stat

import pytest

import kraken_rules
from kraken_rules.cli import replay_page
from tests.steps import pools
from tests.support import command

# How the first release's page begins.
EARLIER_PAGE = """\
<!doctype html>
<html lang="fi">
<head>
<meta charset="utf-8">
<title>Kraken Up</title>
<style>.kraken-standalone { margin: 0 }</style>
</head>
<body class="kraken-standalone">
<main>
"""


@pytest.fixture
def record(tmp_path):
    """Unfinished, so that it has secrets."""
    state = kraken_rules.game("feed-the-kraken").start(5, 1)
    (tmp_path / "game.json").write_text(json.dumps(state.record()))
    return tmp_path / "game.json"


@pytest.fixture
def page(tmp_path):
    return tmp_path / "game.html"


@pytest.mark.parametrize(
    ("words", "views", "notice"),
    [
        ([], ["table"], []),
        (["--seat", 2], ["2"], ["It holds the secrets that Player 2 knows."]),
        (["--seat", "all"], ["table", *"12345", "all"], ["It holds every secret of the game."]),
    ],
)
def test_the_page_holds_only_the_views_asked_for(run, record, page, words, views, notice):
    status, out, _error = run("replay", record, "--html", page, *words)
    assert status == 0
    assert list(pools.runs(page.read_text("utf-8"))) == views
    assert out.splitlines()[1:] == notice


@pytest.mark.parametrize("words", [[], ["--seat", 1]])
def test_the_page_is_the_same_whatever_its_viewer_cannot_know(run, record, page, words):
    def written(*others):
        position = {"captain": 0, "factions": ["sailor", *others]}
        state = kraken_rules.game("feed-the-kraken").start(5, 1, position=position)
        record.write_text(json.dumps(state.record()))
        assert run("replay", record, "--html", page, *words)[0] == 0
        return page.read_bytes()

    one = written("sailor", "pirate", "cult_leader", "sailor")
    assert written("cult_leader", "sailor", "sailor", "pirate") == one


@pytest.mark.parametrize(
    "mine", ['{"format": 1}', '<!doctype html>\n<html lang="en"><head></head><body>Mine</body>']
)
def test_a_file_that_is_no_replay_page_is_never_replaced(run, record, page, mine):
    page.write_text(mine)
    status, _out, error = run("replay", record, "--html", page)
    assert (status, page.read_text()) == (1, mine)
    assert "is no replay page" in error


def test_the_step_through_never_overwrites_its_record(run, record):
    before = record.read_bytes()
    assert run("replay", record, "--html", record)[0] == 1
    assert record.read_bytes() == before


def test_an_earlier_page_is_replaced(run, record, page):
    page.write_text(EARLIER_PAGE)
    for lang in ("nl", "fr"):
        assert run("replay", record, "--html", page, "--lang", lang)[0] == 0
        assert f'<html lang="{lang}">' in page.read_text("utf-8")


def test_a_full_disk_leaves_the_earlier_page(record, page):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    page.write_text(EARLIER_PAGE)
    unwritten = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = command("replay", record, "--html", page, preexec_fn=little_room, env=unwritten)
    assert (done.returncode, page.read_text()) == (1, EARLIER_PAGE)
    assert f"{page}: File too large" in done.stderr
    assert set(page.parent.iterdir()) == {record, page}


def test_a_pipe_gets_the_page_and_stays_a_pipe(record, page):
    page.symlink_to("/dev/stdout")
    assert command("replay", record, "--html", page).stdout.startswith("<!doctype html>")
    assert stat.S_ISLNK(page.lstat().st_mode)


def test_only_long_work_shows_progress(run, record, page, monkeypatch):
    assert run("replay", record, "--html", page)[2] == ""
    monkeypatch.setattr(replay_page, "QUICK", 1)
    assert run("replay", record, "--html", page)[2].endswith("100%\n")
