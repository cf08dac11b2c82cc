import json
import subprocess
import sys

import pytest

from kraken_rules.steps.try_it.bridge import MOST_PRINTED, Bridge

LESSON = [
    "from kraken_rules.feed_the_kraken.moves import Bid\nfrom kraken_rules.notebook import Example",
    'position = {"captain": 0, "lieutenant": 1, "navigator": 2}\nposition["step"] = "bid"',
    "def table():\n    return Example('feed-the-kraken', lang='en', players=7, position=position)",
    "unrelated = 1 / 0",
    "table().play(1 / 0).show()",
]


def run(source):
    return json.loads(Bridge("feed-the-kraken", "en")(json.dumps([LESSON, source])))


def test_only_what_the_cell_needs_of_the_lesson_is_run_and_nothing_is_left_over():
    assert "Diego wins the bid" in run("mine = table().play(Bid(3, 3))\nmine.show()")["html"]
    assert "NameError" in run("mine")["error"]


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("x = 1\ntable(.show()", "Line 2: SyntaxError: "),
        ("table().play(\n    Bid(Zed, 1),\n)", "Line 2: NameError: name 'Zed' is not defined"),
        ("tabel()", "Line 1: NameError: name 'tabel' is not defined. Did you mean: 'table'?"),
        ("\n\ntable().show(about='x')", "Line 3: ValueError: about"),
        ("raise SystemExit('x ' * 9999)", "Line 1: SystemExit: x x"),
        ("def f():\n    f()\nf()", "Line 2: RecursionError"),
    ],
)
def test_an_error_is_short_and_has_the_readers_line(source, error):
    answer = run(source)
    assert answer["error"].startswith(error)
    assert len(answer["error"]) < 500


def test_an_example_shows_without_being_asked_and_after_a_save():
    assert "Diego wins the bid" in run("table().play(Bid('Diego', 3))")["html"]
    saved = run("table().play(Bid(3, 3)).save('a.html')")
    assert "Diego wins the bid" in saved["html"]
    assert saved["printed"].startswith("Saved as a.html.")


def test_a_forbidden_move_shows_its_rule():
    for source in ("table().state.play(Bid(0, 1))", "table().play(Bid(0, 1)).show()"):
        answer = run(source)
        assert "the captain does not bid" in answer.get("error", answer["html"])
        assert "#rule-mutiny.captain" in answer["html"]


def test_what_is_printed_is_bounded_and_outlasts_an_error():
    assert run("print('<b>')\n1 + 1") == {"printed": "<b>\n2\n", "files": {}}
    assert len(run("for n in range(99999): print(n)\n1 / 0")["printed"]) == MOST_PRINTED + 1


def test_a_page_that_the_cell_saves_is_handed_over_once():
    assert run("open('a.html', 'w').write('Hi');")["files"] == {"a.html": "Hi"}
    assert run("")["files"] == {}


def test_a_notebooks_calls_load_without_the_libraries_that_a_browser_lacks():
    program = "import sys, kraken_rules.notebook; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"ipywidgets", "jinja2", "markupsafe", "IPython", "comm"} & set(loaded)
