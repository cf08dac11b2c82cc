import json
import os
import re
import subprocess
import sys

import pytest

from kraken_rules.cli.simulate import wilson
from tests.support import AWKWARD, LANGUAGES, command, finished_game


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        ("simulate chess --players 7", "feed-the-kraken"),
        ("simulate feed-the-kraken --players 4", "from 5 to 11"),
        ("simulate feed-the-kraken --players 7 --games 0", "from 1 to"),
        ("simulate feed-the-kraken --players 7 --jobs 0", "from 1 to"),
        ("simulate feed-the-kraken --players 7 --option speed=3", "journey, characters"),
        ("simulate feed-the-kraken --players 7 --option journey=far", "quick, long"),
        ("simulate feed-the-kraken --players 7 --fast", "--games"),
        ("simulate kraken-up --players 3 --compare", "feed-the-kraken"),
        ("simulate feed-the-kraken --players 7 --compare --rivals random", "not allowed with"),
        ("build --lang de", "fi"),
        ("build --game chess", "feed-the-kraken"),
        ("serve --port 70000", "65535"),
        ("replay nowhere.json", "nowhere.json: No such file"),
        ("fly", "simulate"),
    ],
)
def test_bad_arguments_get_one_line_that_names_what_is_allowed(run, words, allowed):
    status, out, error = run(*words.split())
    assert status != 0
    assert out == ""
    assert error.count("\n") == 1
    assert allowed in error


@pytest.mark.parametrize("name", ["build", "serve", "lab", "sync", "replay", "simulate"])
def test_help_has_examples(run, name):
    status, out, _error = run(name, "--help")
    assert status == 0
    assert f"examples:\n  kraken-rules {name}" in out


@pytest.mark.parametrize("lang", LANGUAGES)
def test_replay_tells_the_story_as_a_seat_counted_from_one_knows_it(run, record, lang):
    status, out, _error = run("replay", record, "--lang", lang, "--seat", 1)
    assert status == 0
    assert out == finished_game().view(0).describe(lang) + "\n"
    assert AWKWARD in out


def test_replay_prints_any_name_in_any_locale(record):
    assert (
        AWKWARD in command("replay", record, env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
    )


def test_replay_keeps_secrets_unless_asked(run, record):
    assert "In secret" not in run("replay", record)[1]
    assert "In secret" in run("replay", record, "--seat", "all")[1]
    assert "1, 2, 3, 4, 5, all" in run("replay", record, "--seat", 0)[2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_reads_the_same(run, record, encoding):
    clean = run("replay", record)
    record.write_text(record.read_text("utf-8"), encoding=encoding, newline="\r\n")
    assert run("replay", record) == clean


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], r"line \d+, column \d+: the record is cut short"),
        (lambda text: text.replace('"seed":', "seed:"), r"line \d+, column 2: not valid JSON"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "format 2 is newer"),
        (lambda text: text.replace('"seed":', '"seed": 1, "seed":'), "'seed' is given twice"),
        (lambda text: "", "empty"),
        (lambda text: "[" * 100_000, "nested"),
        (lambda text: text + " " * 10_000_000, "larger than 10 MB"),
    ],
)
def test_a_damaged_record_gets_the_file_the_place_and_the_cause(run, record, damage, cause):
    record.write_text(damage(record.read_text("utf-8")), encoding="utf-8")
    status, _out, error = run("replay", record)
    assert status == 1
    assert re.fullmatch(f"kraken-rules replay: {re.escape(str(record))}: .*{cause}.*\n", error)


def test_a_record_edited_to_an_illegal_move_opens_up_to_it(run, record):
    data = json.loads(record.read_text("utf-8"))
    data["moves"][1]["guns"] = 9
    record.write_text(json.dumps(data))
    status, out, error = run("replay", record)
    assert status == 1
    assert "the lieutenant" in out
    assert "game.json: move 2 of" in error
    assert "has 3 guns" in error
    assert "mutiny.bid" in error


def test_simulate_counts_every_game_once_however_many_jobs():
    # Two whole batches and a part of one.
    program = "from kraken_rules.cli import main, simulate; simulate.BATCH = 5; main()"
    words = ["simulate", "feed-the-kraken", "--players", "6", "--games", "12"]
    one, two = (
        subprocess.run(
            [sys.executable, "-c", program, *words, *more], capture_output=True, text=True
        )
        for more in ([], ["--jobs", "2"])
    )
    assert one.stdout == two.stdout
    assert sum(map(int, re.findall(r"(?m)^(?:Sailors|Pirates|Cult) +(\d+)", one.stdout))) == 12
    assert re.findall(r"\d+%", one.stderr) == ["33%", "66%", "100%"]


def test_simulate_compares_each_side_as_bots_and_at_random_on_the_same_seeds(run):
    words = ["simulate", "feed-the-kraken", "--players", 7, "--games", 25]
    plain, compared = run(*words)[1], run(*words, "--compare")[1]
    rows = re.findall(r"(?m)^(\w+), (as bots|at random) +(\d+) .*% to .*%$", compared)
    bots = [(side, wins) for side, who, wins in rows if who == "as bots"]
    chance = [(side, wins) for side, who, wins in rows if who == "at random"]
    assert bots == re.findall(r"(?m)^(Sailors|Pirates|Cult) +(\d+)", plain)
    assert [side for side, _wins in chance] == ["Sailors", "Pirates", "Cult"]
    assert sum(int(wins) for _side, wins in chance) < 25 / 2


def test_the_confidence_interval_is_wilsons():
    # The textbook values for 81 of 263 and for 0 of 20.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
