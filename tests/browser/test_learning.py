"""The way in from a game's first page, and the quiz."""

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES
from tests.browser.conftest import qr_code
from tests.engine.cases import right_answers


def question_on(page):
    return page.locator("body[data-part] kraken-steps[data-rule]:visible")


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


def test_a_link_that_cannot_be_copied_is_shown(visit, site):
    page = visit("notebooks/en/kraken-up/index.html")
    page.evaluate("delete Navigator.prototype.clipboard")
    page.click("[data-share]")
    link = f"{site}notebooks/en/kraken-up/learn.html"
    expect(page.locator(".start [data-copied]")).to_have_text(f"Copy this link: {link}")


@pytest.mark.parametrize("name", GAMES)
def test_a_quiz_gives_each_reason_at_once_and_retries_just_what_was_missed(visit, name):
    page = visit(f"notebooks/en/{name}/quiz.html", reduced_motion="reduce")
    right, missed = right_answers(name, "quiz"), {}
    assert len(right) >= 20
    for number, labels in enumerate(right.values()):
        steps = question_on(page)
        asked = steps.locator(".kraken-question").inner_text()
        if number % 8 == 0:
            missed[asked] = labels[-1]
        if number == 8:
            page.click("[data-go=skip]")
            continue
        offered = steps.locator("[data-step=choice]").all_inner_texts()
        wrong = next(label for label in offered if label not in labels)
        answer(steps, wrong if asked in missed else labels[-1])
        verdict = steps.get_by_text("Not quite." if asked in missed else "Right!")
        expect(verdict).to_be_in_viewport()
        expect(steps.locator(".kraken-caption > p").first).to_be_in_viewport(ratio=1)
        page.click("[data-go=next]")
    page.reload()
    score = f"{len(right) - len(missed)} of {len(right)}"
    expect(page.locator(".result")).to_contain_text(score)
    assert page.locator(".result button").all_inner_texts() == list(missed)
    expect(page.locator(".result small")).to_contain_text(["Missed", "Skipped", "Missed"])
    page.click("[data-go=retry]")
    for number, label in enumerate(missed.values(), 1):
        expect(page.locator(".meter")).to_have_text(f"Question {number} of {len(missed)}")
        answer(question_on(page), label)
        page.click("[data-go=next]")
    expect(page.locator(".result")).to_contain_text("every question")
    # The skipped question has had its first try only now.
    expect(page.locator(".result")).to_contain_text(f"{len(right) - 2} of {len(right)}")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start again").click()
    page.reload()
    expect(page.locator(".meter")).to_have_text(f"Question 1 of {len(right)}")
    expect(page.get_by_role("button", name="Skip")).to_be_visible()


def test_an_answered_question_opens_on_its_answer(visit):
    page = visit("notebooks/fr/kraken-up/quiz.html")
    question_on(page).locator("[data-step=choice]").first.click()
    reason = question_on(page).locator(".kraken-caption").inner_text()
    page.click("[data-go=next]")
    page.reload()
    page.click("[data-go=back]")
    expect(question_on(page).locator(".kraken-detour")).to_be_visible()
    assert question_on(page).locator(".kraken-caption").inner_text() == reason
