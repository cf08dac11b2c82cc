"""Presses every kind of button on every kind of page, and fails if nothing comes of it."""

import json

import pytest
from playwright.sync_api import TimeoutError, expect

import kraken_rules
from tests.browser.conftest import ONE_LAYOUT, TRANSLATOR, UNHURRIED
from tests.browser.test_cards import NO_ENGINE, choose
from tests.browser.test_path import to_first_move
from tests.browser.test_practice import PATIENCE, control
from tests.support import finished_game

# What the reader can notice: the page as it is drawn, or a dialog, a file or the clipboard.
WATCHER = """
window.happened = 0;
window.print = () => happened++;
window.confirm = () => (happened++, true);
URL.createObjectURL = () => (happened++, "data:,");
navigator.clipboard.writeText = async () => happened++;
window.speechSynthesis.getVoices = () => [{ lang: document.documentElement.lang }];
window.SpeechSynthesisUtterance = class {};
window.speechSynthesis.speak = () => happened++;
addEventListener("load", () => speechSynthesis.dispatchEvent(new Event("voiceschanged")));
OscillatorNode.prototype.start = () => happened++;
OscillatorNode.prototype.stop = () => {};
window.looks = () => JSON.stringify([
  happened,
  [...document.querySelectorAll("kraken-steps")].map((each) => [each.className, each.dataset]),
  document.querySelector(".kraken-whole")?.className,
  document.querySelector("main").innerText,
  [...document.querySelectorAll("input")].map((input) => input.checked),
  [...document.querySelectorAll("[data-key]")].map((key) => key.ariaPressed),
  document.querySelector(":is([data-fact], [data-referee=why]):focus")?.dataset,  // scrolled to
  document.querySelector("#chapters details")?.open,
  document.querySelector("#meaning")?.innerText,
  ["#chapters", "#meaning"].map((name) => document.querySelector(name)?.checkVisibility()),
]);
// Buttons that differ only in their words are of one kind.
window.kindOf = (button) => {
  const { step, go, practice, offline, referee, cards } = button.dataset;
  const holder = button.parentElement.closest("[class]:not(.either), [id=chapters], [id=meaning]");
  const own = step ?? go ?? practice ?? offline ?? referee ?? cards ?? button.dataset.do;
  const marks = Object.keys(button.dataset).join();
  const tab = holder?.matches(".tabs") ? [...holder.children].indexOf(button) : "";
  const place = holder?.matches("nav, #meaning") ? holder.id : holder?.classList[0];
  return [place, button.localName, marks, own, tab].join(" ");
};
window.buttons = () => [...document.querySelectorAll(
  "button, summary, [data-show][aria-expanded], a.term, .kraken-taps a, .spot" +
  ", [type=checkbox], [type=radio], [data-line]"
)].filter((each) => !each.dataset.try);  // test_try_it.py presses those, with an engine running
window.usable = (button) => {
  const modal = document.querySelector("dialog[open], #chapters.open, .staged");
  return button.checkVisibility({ visibilityProperty: true }) &&
    (!modal || modal.contains(button)) &&
    !button.matches(":disabled, [aria-disabled=true], [aria-pressed=true], [type=radio]:checked");
};
// What closes a part of the page, or leaves it, waits until the rest has been pressed.
window.nextButton = (pressed) => {
  const leaving = ".tabs *, .settings *, .onward *, [data-do=close], [data-practice=new]" +
    ", #chapters .close";
  const waiting = buttons().filter((each) => usable(each) && !pressed.includes(kindOf(each)));
  return waiting.find((each) => each.matches("#meaning *")) ??
    waiting.find((each) => !each.matches(leaving)) ??
    waiting.find((each) => each.matches(".tabs *")) ?? waiting[0];
};
"""
TO_THE_RESULT = """const key = "kraken-rules/kraken-up/quiz";
localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), part: 99 });
dispatchEvent(new Event("storage"))"""
AS_IF_IMPORTED = """const key = "kraken-rules/kraken-up/cards";
localStorage[key] = localStorage[key].replace('"whole":false', '"whole":true');
dispatchEvent(new Event("storage"))"""


class Presser:
    def __init__(self, page, patience=15_000):
        self.page, self.pressed, self.patience = page, [], patience

    def press(self, button):
        kind = button.evaluate("kindOf")
        self.pressed.append(kind)
        before = self.page.evaluate("looks()")
        button.tap()
        try:
            self.page.wait_for_function(
                "before => looks() !== before", arg=before, timeout=self.patience
            )
        except TimeoutError:
            pytest.fail(f"nothing came of pressing: {kind}")

    def press_all(self):
        while button := self.page.evaluate_handle("nextButton", self.pressed).as_element():
            self.press(button)

    def then(self, *selectors):
        for selector in selectors:
            self.press(self.page.locator(f"{selector} >> visible=true").first)
            self.press_all()

    def missed(self):
        return set(self.page.evaluate("buttons().map(kindOf)")) - set(self.pressed)


@pytest.fixture(params=["", TRANSLATOR], ids=["plain", "translated"])
def opened(visit, request):
    before = UNHURRIED + WATCHER + request.param
    return lambda name: Presser(visit(f"notebooks/{name}.html", before=before, has_touch=True))


# Each page, and the buttons that it has no use for.
PAGES = {
    "fi/feed-the-kraken/mutiny": [],
    "en/feed-the-kraken/faq/captain-bids": ["back"],
    "nl/kraken-up/odds": ["previous", "next", "play", "voice", "table", "back", "kraken-story"],
    "fi/kraken-up/watch": ["back"],
    "nl/kraken-up/print": [],
    "fr/tiny-epic-pirates/glossary": [],
    "fr/tiny-epic-pirates/rules": [],
    "en/kraken-up/faq": ["back"],
    # test_flow.py plays on to "Play again".
    "en/feed-the-kraken/table": ["again"],
    "fi/kraken-up/table": ["again"],
    "nl/tiny-epic-pirates/table": ["again"],
}


def assert_all_pressed(presser, unreachable=()):
    if not presser.page.locator("a.term").count():
        unreachable = [*unreachable, "meaning"]
    assert [kind for kind in presser.missed() if not set(kind.split()) & set(unreachable)] == []


@pytest.mark.parametrize("name", PAGES)
def test_every_button_does_something(opened, name):
    presser = opened(name)
    presser.page.evaluate(ONE_LAYOUT)
    presser.press_all()
    if "mutiny" in name:
        presser.then("[data-step=choice]")
    assert_all_pressed(presser, PAGES[name])


def test_every_button_of_a_path_does_something(opened):
    presser = opened("en/feed-the-kraken/learn")
    _number, right = to_first_move(presser.page)
    presser.press(presser.page.locator(f'button[data-choice="{int(not right)}"]').element_handle())
    presser.then("[data-step=back]")
    presser.page.locator("kraken-steps").evaluate("path => path.go(path.frames.length - 2)")
    presser.then("[data-step=next]")
    unused = ["table", "play", "share", "kraken-story", "kraken-key"]
    assert_all_pressed(presser, unused)


def test_every_button_of_a_quiz_does_something(opened):
    presser = opened("fr/kraken-up/quiz")
    presser.then("[data-step=choice]")
    for _part in range(40):
        onward = presser.page.locator(":is([data-go=next], [data-go=skip]):visible")
        if not onward.count():
            break
        presser.press_all()
        onward.dispatch_event("click")
    presser.press(presser.page.locator(".result button").first)
    presser.page.evaluate(TO_THE_RESULT)
    presser.press(presser.page.locator(".code summary"))
    for way in ("retry", "restart"):
        presser.page.evaluate(TO_THE_RESULT)
        presser.then(f"[data-go={way}]")
    assert_all_pressed(presser, ["voice", "share", "term,meaning", "meaning"])


def test_every_button_of_a_games_first_page_does_something(opened):
    presser = opened("en/kraken-up/index")
    presser.page.locator("[data-offline=save]").click()
    presser.pressed.append(presser.page.locator("[data-offline=save]").evaluate("kindOf"))
    expect(presser.page.locator("[data-offline=saved]")).to_be_visible(timeout=PATIENCE)
    presser.then("[data-offline=remove]")
    assert_all_pressed(presser, ["back"])


def test_every_button_of_a_practice_game_does_something(opened, tmp_path):
    presser = opened("en/feed-the-kraken/practice")
    page = presser.page

    def open_file(record):
        (tmp_path / "game.json").write_text(json.dumps(record))
        control(page, "open").set_input_files(tmp_path / "game.json")

    def press(*names):
        for name in names:
            presser.press(control(page, name).locator("visible=true").element_handle())

    presser.press(page.locator(".lobby summary"))
    press("start")
    page.locator(".board").wait_for(timeout=PATIENCE)
    overboard = {"captain": 1, "eliminated": [0]}
    feed = kraken_rules.game("feed-the-kraken")
    open_file(feed.start(7, 1, position=overboard).record() | {"seat": 0})
    expect(control(page, "pause")).to_be_enabled()
    press("pause", "next", "resume", "skip")
    mentor = {"captain": 0, "characters": {0: "mentor"}}
    open_file(feed.start(5, 1, characters=True, position=mentor).record() | {"seat": 0})
    control(page, "card").wait_for()
    press("card")
    position = {"captain": 0, "off_duty": [3]}
    open_file(kraken_rules.game("feed-the-kraken").start(5, 1, position=position).record())
    page.locator(".seats").wait_for()
    press("cancel")
    open_file(kraken_rules.game("feed-the-kraken").start(5, 1, position=position).record())
    page.locator(".seats").wait_for()
    presser.press(page.locator(".seats div button").first)
    expect(page.locator(".you")).to_contain_text("Player 1", timeout=PATIENCE)
    page.locator("button[data-move]").first.wait_for()
    presser.press(page.locator(".offers .kraken-refused").first)
    press("hint")
    presser.press(page.locator("button[data-move]").first)
    expect(page.locator("button[data-move]")).to_have_count(2)
    for name, offers in (("undo", 3), ("redo", 2), ("undo", 3)):
        press(name)
        expect(page.locator("button[data-move]")).to_have_count(offers)
    presser.press(page.locator(".spot:not(.barred)").first)
    press("link", "save", "new", "cancel")
    open_file(finished_game().record() | {"seat": 0})
    control(page, "replay").wait_for(timeout=PATIENCE)
    press("replay")
    presser.press_all()
    # Only Tiny Epic Pirates has more of the table to unfold, and a replay has no what-ifs or link.
    assert_all_pressed(presser, ["back", "share"])


def pressing(visit, name, before=""):
    before += UNHURRIED + WATCHER + TRANSLATOR
    return Presser(visit(f"notebooks/{name}", before=before, has_touch=True))


def test_the_referees_buttons_that_no_dispute_needs_do_something(visit):
    """test_referee.py presses the others."""
    link = "dispute=mutiny&players=9&captain=1&bids=2.2.2.4.5&v=1"
    presser = pressing(visit, f"en/feed-the-kraken/referee.html?{link}")
    presser.page.locator("[data-referee=explain]").wait_for(timeout=PATIENCE)
    for way in ("referee=explain", "referee=mine", "needed"):
        presser.press(presser.page.locator(f"button[data-{way}]"))


def test_the_cards_buttons_that_no_deck_needs_do_something(visit):
    """test_cards.py presses the others."""
    presser = pressing(visit, "en/kraken-up/cards.html", f"{NO_ENGINE};")
    page = presser.page
    page.get_by_role("link", name="Fishing cards").tap()
    choose(page, food=0, points=1, height=3)
    presser.press(page.locator("[data-cards=next]:visible").element_handle())
    page.evaluate(AS_IF_IMPORTED)
    presser.press(page.locator("[data-cards=make-up]:visible").element_handle())
    page.get_by_role("link", name="All decks").tap()
    presser.press(page.locator("[data-cards=clear]").element_handle())


def test_search_answers_in_the_pages_own_language_when_the_browser_translates(visit):
    page = visit("notebooks/fi/kraken-up/faq.html", before=TRANSLATOR)
    page.fill("[data-search=input]", "merenneito")
    expect(page.locator("a[data-search=result][href*='/fi/kraken-up/']").first).to_be_visible()


def test_a_dead_button_is_noticed(visit):
    page = visit("notebooks/en/kraken-up/rules.html", before=WATCHER, has_touch=True)
    page.evaluate("document.querySelector('h1').after(document.createElement('button'))")
    with pytest.raises(pytest.fail.Exception, match="nothing came of"):
        Presser(page, patience=500).press(page.locator("h1 + button"))
