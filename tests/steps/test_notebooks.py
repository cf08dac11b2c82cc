"""Every English notebook, at rest and live."""

import html
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import ipywidgets
import pytest

from kraken_book.authoring import lessons
from kraken_rules.feed_the_kraken.moves import Bid
from kraken_rules.notebook import ask, companion, in_secret, option, predict, thinks, what_if
from kraken_rules.notebook.editions import Live
from tests.steps.notebooks import PROJECT, run_whole
from tests.steps.test_examples import Ada, Diego, table
from tests.steps.test_widgets import callbacks_raise, control, parts, text  # noqa: F401
from tests.support import AWKWARD, LANGUAGES

PAGES = PROJECT.pages()


def withheld(steps):
    """Lines that the table is never shown, and the reasons that come with a question's answer."""
    if steps.story:
        return []
    run = steps.frames(steps.default)
    if steps.asking:
        answers = [choice for choice in run[-1].choices if choice.frames]
        proofs = [choice.frames[choice.proof] for choice in answers]
        return [line for frame in proofs if frame.retold for _tone, line in frame.caption.lines]
    if steps.menus[-1].name == "as":
        run = steps.frames((*steps.default[:-1], "all"))
    lines = [each for frame in run for each in frame.caption.lines]
    return [line for tone, line in lines if tone in ("secret", "thought")]


def usable_buttons(widget):
    if widget.layout.display != "none":
        if isinstance(widget, ipywidgets.Button) and not widget.disabled:
            yield widget
        for child in getattr(widget, "children", ()):
            yield from usable_buttons(child)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.game}/{page.name}")
def test_a_notebook_reads_at_rest_and_works_live(page):
    shown = run_whole(page)
    for cell, output in shown:
        if not isinstance(output, Live):
            continue
        stored = html.unescape(cell.outputs[-1].data["text/html"])
        assert "Run All Cells" in stored
        assert not re.search("<style|<script|[✓✗]|All-seeing", stored)
        if steps := getattr(output, "_steps", None):
            assert [line for line in withheld(steps) if line in stored] == []
            if steps.asking and "try-it" not in cell.metadata.get("tags", []):
                assert cell.metadata.jupyter.source_hidden
        # Of a page with many outputs, which are all alike, the first and the last.
        if cell in (shown[0][0], shown[-1][0]) or len(shown) < 8:
            for button in list(usable_buttons(output.widget))[-1:]:
                button.click()
            assert text(output.widget)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_start_page_and_the_last_cells_lead_through_the_notebooks(lang):
    def links(cells):
        return re.findall(r"\]\(([^)]+)\)", "".join(cell.source for cell in cells))

    pages = PROJECT.pages(lang)
    listed = [link for link in links(lessons.read(PROJECT.start(lang)).cells) if link[0] != "."]
    assert sorted(listed) == sorted(f"{page.game}/{page.name}.ipynb" for page in pages)
    ordered = [f"feed-the-kraken/{name}.ipynb" for name in ("setup", "mutiny", "winning")]
    assert [link for link in listed if link in ordered] == ordered
    for page, after in zip(pages, [*pages[1:], pages[0]], strict=True):
        onward = [f"{after.name}.ipynb"] if after.game == page.game else []
        assert links(lessons.read(PROJECT.path(page)).cells[-1:]) == [*onward, "../start.ipynb"]


def test_every_lesson_stores_a_picture_and_folds_its_set_up():
    for page in (page for page in PAGES if page.name not in ("rules", "glossary")):
        cells = [c for c in lessons.read(PROJECT.path(page)).cells if c.cell_type == "code"]
        stored = "".join(out.data.get("text/html", "") for cell in cells for out in cell.outputs)
        address = re.search(r'<img [^>]*src="data:image/svg\+xml;charset=utf-8,([^"]*)">', stored)
        assert len(ElementTree.fromstring(unquote(address[1]))) > 1, page
        assert all(cell.metadata.jupyter.source_hidden for cell in cells if not cell.outputs)
        assert "jupyter" not in cells[-1].metadata


def test_a_still_is_the_tables_view_whoever_the_example_is_shown_to():
    script = [
        thinks(Diego, "Mine"),
        in_secret("Ours", Ada),
        what_if("Fewer", Bid(Diego, 1), seen_by=[Diego]),
    ]
    example = table(names=[AWKWARD, *"BCDEFG"]).play("Heard", *script, Bid(Diego, 3))
    still = example.show("all").still()
    assert still == example.show().still()
    assert "Heard" in still
    assert "D wins the bid" in still
    assert not re.search("Mine|Ours|Fewer|hides|<b>&", still)


def test_the_parts_of_the_companion_follow_one_chooser():
    checklist, guide, aid = (
        companion("feed-the-kraken", part, lang="en", players=6).widget
        for part in ("checklist", "guide", "aid")
    )
    assert [value for _name, value in control(aid, "Journey").options] == ["quick"]
    before = text(checklist)
    control(checklist, "quick journey").value = True
    assert text(checklist) != before

    control(guide, "Players").value = "9"
    control(guide, "Journey").value = "long"
    assert not control(checklist, "long journey").value
    assert "Flogging" in text(aid)
    control(guide, "Team named").click()
    assert "At least 4" in text(guide)
    control(guide, "Undo").click()
    assert "Give the badges" in text(guide)

    control(aid, "Players").value = "6"
    assert control(checklist, "quick journey").value
    assert "Flogging" not in text(aid)


def test_the_narrator_says_each_line_and_keeps_its_pauses():
    narrator = companion("feed-the-kraken", "narrator", lang="en").widget
    clock, voice = (
        next(part for part in parts(narrator) if isinstance(part, kind))
        for kind in (ipywidgets.Play, ipywidgets.Output)
    )
    control(narrator, "The pirates’ meeting").click()
    said = []
    while clock.playing:
        said += [(clock.value, each["data"]["application/javascript"]) for each in voice.outputs]
        clock.value += 1
    assert len(said) == 5
    assert "Pirates, open your eyes" in said[2][1]
    assert said[3][0] - said[2][0] > 20


def test_a_look_up_follows_its_menu():
    tools = companion("tiny-epic-pirates", "tools", lang="en").widget
    before = text(tools)
    next(part for part in parts(tools) if isinstance(part, ipywidgets.Dropdown)).index = 1
    assert text(tools) != before


def test_the_score_pad_scores_with_the_prizes_that_were_typed():
    pad = companion("kraken-up", "score-pad", lang="en", players=2).widget

    def enter(label, *values):
        fields = [part for part in parts(pad) if getattr(part, "description", "") == label]
        for field, value in zip(fields, values, strict=False):
            field.value = value

    enter("Name", AWKWARD)
    enter("Points on fishing cards", "3+5", "9")
    enter("Number of baby krakens", "2", "2")
    assert "Most baby krakens: This prize is needed" in text(pad)
    enter("Most baby krakens", "7")
    assert "<td>Total</td><td>11</td><td>12</td>" in text(pad)  # a tie splits it, rounded down
    assert "The winner: Player 2" in text(pad)
    enter("Points on ship cards", "1")
    assert "A shared win, by our house ruling: &lt;b&gt;" in text(pad)
    enter("Number of mermaids", "", "x")
    assert "Number of mermaids (Player 2): Write a whole number" in text(pad)


@pytest.mark.parametrize(
    ("where", "fault"),
    [
        ({"nth": 1}, "nth cannot be 1"),
        ({"nth": -2}, "nth cannot be -2"),
        ({"at": "mutiny.tie"}, "no answer has a step by the rule 'mutiny.tie'"),
    ],
)
def test_a_reason_for_a_step_that_is_not_there_is_refused(where, fault):
    usual = {"id": "a", "rule": "mutiny.threshold", "because": "So."} | where
    bids = option("One", Bid(Diego, 1)), option("Three", Bid(Diego, 3))
    with pytest.raises(ValueError, match=fault):
        ask("How many?", *bids, case=table(), **usual)
    with pytest.raises(ValueError, match=fault):
        predict("Who?", 0, 3, case=table().play(Bid(Diego, 3)), read=len, **usual)
