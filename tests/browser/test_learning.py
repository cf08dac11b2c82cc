"""The ten-minute path, the quiz, and what they keep on the device."""

import json
import re

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES
from tests.browser.conftest import DESKTOP, qr_code
from tests.engine.cases import right_answers

LEARN = "notebooks/en/feed-the-kraken/learn.html"
KEY = "kraken-rules/feed-the-kraken/learn"


def question_on(page):
    steps = page.locator("kraken-steps[data-rule]:visible")
    while not steps.locator("[data-step=choice]").count():
        steps.locator("[data-step=next]").click()
    return steps


def answer(steps, label):
    steps.get_by_role("button", name=label, exact=True).click()


@pytest.mark.parametrize("name", GAMES)
def test_the_index_offers_the_path_first_with_a_code_for_its_real_address(visit, site, name):
    page = visit(
        f"notebooks/nl/{name}/index.html", permissions=["clipboard-read", "clipboard-write"]
    )
    first = page.locator("article a:not(.term)").first
    expect(first).to_have_attribute("href", "learn.html")
    expect(first).to_be_in_viewport()
    assert qr_code(page) == f"{site}notebooks/nl/{name}/learn.html"
    page.click("[data-share]")
    assert page.evaluate("navigator.clipboard.readText()") == qr_code(page)


def test_on_a_laptop_the_way_on_is_in_sight_and_a_lone_picture_has_no_next(visit):
    page = visit("notebooks/en/tiny-epic-pirates/learn.html", DESKTOP)
    expect(page.get_by_role("button", name="Continue")).to_be_in_viewport()
    expect(page.locator("[data-step=next]").first).to_be_hidden()


def test_a_link_that_cannot_be_copied_is_shown(visit, site):
    page = visit("notebooks/en/kraken-up/index.html")
    page.evaluate("delete Navigator.prototype.clipboard")
    page.click("[data-share]")
    link = f"{site}notebooks/en/kraken-up/learn.html"
    expect(page.locator(".start [data-copied]")).to_have_text(f"Copy this link: {link}")


@pytest.mark.parametrize("name", GAMES)
def test_the_reader_plays_the_path_to_its_end(visit, name):
    page, right = visit(f"notebooks/en/{name}/learn.html"), right_answers(name, "learn")
    parts = int(page.get_attribute(".meter progress", "max"))
    for part in range(1, parts):
        expect(page.locator(".meter")).to_have_text(f"Part {part} of {parts}")
        expect(page.locator("article h2:visible")).to_have_count(1)
        if page.locator("kraken-steps[data-rule]:visible").count():
            steps = question_on(page)
            answer(steps, right.pop(steps.get_attribute("data-name"))[0])
            expect(steps.get_by_text("Right!")).to_be_visible()
        page.get_by_role("button", name="Continue").click()
    assert right == {}
    page.locator('article a[href="quiz.html"]').click()


@pytest.mark.parametrize("name", GAMES)
def test_a_quiz_marks_each_answer_and_names_the_lessons_to_read_again(visit, name):
    page, right = visit(f"notebooks/en/{name}/quiz.html"), right_answers(name, "quiz")
    assert len(right) >= 20
    lessons = set()
    for number, labels in enumerate(right.values()):
        steps = question_on(page)
        if number % 5 == 0:
            lessons.add(steps.get_attribute("data-lesson"))
            offered = steps.locator("[data-step=choice]").all_inner_texts()
            answer(steps, next(label for label in offered if label not in labels))
            if steps.get_by_role("button", name="Try again").is_visible():
                steps.get_by_role("button", name="Try again").click()
            else:
                expect(steps.locator(".kraken-verdict a")).to_contain_text("Rule:")
        answer(steps, labels[-1])
        expect(steps.get_by_text("Right!")).to_be_visible()
        page.get_by_role("button", name="Next question").click()
    page.reload()
    expect(page.locator(".result")).to_contain_text(f"{len(right) * 4 // 5} of {len(right)}")
    links = page.locator(".result a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert sorted(links) == sorted(lessons)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start again").click()
    page.reload()
    expect(page.locator(".meter")).to_have_text(f"Question 1 of {len(right)}")
    expect(page.get_by_role("button", name="Skip")).to_be_visible()


def test_a_reload_returns_to_the_same_part_in_any_language(visit, site):
    page = visit(LEARN)
    page.get_by_role("button", name="Continue").click()
    assert json.loads(page.evaluate(f"localStorage['{KEY}']")) == {
        "format": 1,
        "part": 1,
        "answers": {},
    }
    page.goto(site + LEARN.replace("/en/", "/fr/"))
    expect(page.locator(".meter progress")).to_have_attribute("value", "2")


@pytest.mark.parametrize(
    ("stored", "said", "left_at"),
    [
        ('{"format": 1, "pa', "damaged", f"{KEY}/damaged"),
        ("null", "damaged", f"{KEY}/damaged"),
        ('{"format": 1, "answers": []}', "damaged", f"{KEY}/damaged"),
        ('{"format": 2, "part": 3}', "newer version", KEY),
    ],
)
def test_what_cannot_be_read_is_reported_and_not_lost(visit, stored, said, left_at):
    page = visit(LEARN)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    page.reload()
    expect(page.locator("#kept")).to_contain_text(said)
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".meter")).to_contain_text("Part 2")
    assert page.evaluate("key => localStorage[key]", left_at) == stored


FILL = """for (let size = 1 << 22, n = 0; size; )
  try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }"""
BLOCK = """Object.defineProperty(window, "localStorage",
  { get() { throw new DOMException("no", "SecurityError"); } })"""


@pytest.mark.parametrize(("script", "said"), [(FILL, "full"), (BLOCK, "does not let")])
def test_without_storage_the_page_works_and_says_so(visit, script, said):
    page = visit(LEARN, before=script)
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".meter")).to_contain_text("Part 2")
    expect(page.locator("#kept")).to_contain_text(said)


def test_without_scripts_the_whole_path_is_there_with_its_answers(visit):
    page = visit(LEARN, java_script_enabled=False)
    assert page.locator("article h2:visible").count() == page.locator("article h2").count() > 5
    assert re.search("Right!", page.locator("article").text_content())
