"""The referee's page. An engine is slow to start, so each test does much on one page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TRANSLATOR, second_tab
from tests.browser.disputes import CASES
from tests.browser.test_cards import assert_accessible

PATIENCE = 90_000
KRAKEN = "notebooks/en/feed-the-kraken"
NINE = "?dispute=mutiny&players=9&captain=1&bids=2.2.2.4.5&tongueless=2&v=1"
ANOTHER_CARD = """import("../../../static/own-cards.js").then(({ change }) => change((state) => {
  state.decks.ships = { cards: [{ points: "3", checked: "yes" }], whole: false };
}))"""
# Presses the page's own buttons, each once it can be seen, and reads the verdict and its steps.
ENTER = """async ([dispute, taps]) => {
  const one = (selector) => document.querySelector(selector);
  const verdict = one("[data-referee=verdict]"), steps = one("[data-referee=steps]");
  const deadline = Date.now() + 90000;
  async function until(holds) {
    while (!holds()) {
      if (Date.now() > deadline) throw new Error(`stuck at: ${verdict.innerText}`);
      await new Promise((on) => setTimeout(on, 5));
    }
  }
  async function press(find, what) {
    if (!find()?.offsetParent) await until(() => !verdict.hasAttribute("aria-busy"));
    const control = find();
    control?.closest("details:not([open])")?.firstChild.click();
    if (!control?.offsetParent) throw new Error(`no ${what}, but: ${verdict.innerText}`);
    control.click();
  }
  if (location.search) one("[data-referee=back]").click();
  one(`[data-dispute=${dispute}]`).click();
  one("[data-referee=clear]").click();
  one("[data-referee=new]").click();
  one("[data-fact=players] [aria-pressed=true]")?.click();
  for (const [fact, key] of taps) {
    if (fact) {
      const option = key ? `[data-key="${key}"]` : "[data-empty]";
      await press(() => one(`[data-fact="${fact}"] ${option}`), `${fact}=${key}`);
      continue;
    }
    await until(() => !verdict.hasAttribute("aria-busy"));
    const plays = [...verdict.querySelectorAll("[data-play]")];
    await press(() => plays.find((each) => each.textContent.includes(key)), key);
  }
  await until(() => !verdict.hasAttribute("aria-busy") && !steps.inert);
  const shown = steps.querySelector("kraken-steps");
  await until(() => !shown || shown.frames.length);
  const frames = shown?.frames ?? [];
  const told = (frame) => new DOMParser().parseFromString(frame.caption, "text/html").body;
  return {
    status: verdict.dataset.status,
    first: verdict.querySelector("[data-says]")?.dataset.says,
    said: verdict.querySelector("[role=status]").innerText,
    steps: frames.map((frame) => told(frame).firstChild.textContent).join(" ") +
      (one("[data-referee=related]")?.textContent ?? ""),
    pictures: frames.map((frame) => frame.picture(false).description + ".").join(" "),
    sourced: frames.every((f) => told(f).querySelector(".kraken-rule a") &&
      told(f).querySelector(".kraken-note, .kraken-flag")),
  };
}"""


def spelt_out(words):
    return re.sub(r"\bP(\d)", r"Player \1", words)


def taps_of(entered):
    taps = []
    for part in spelt_out(entered).split(", "):
        fact, _is, keys = ("", "", part[1:]) if part[0] == ">" else part.partition("=")
        taps += [(fact, key) for key in keys.split(".")]
    return taps


def faults_in(found, expected):
    said, _and, told = spelt_out(expected.removeprefix("!")).partition(" // ")
    plain = {key: " ".join(str(value).split()) for key, value in found.items()}
    checks = {
        "verdict": said in plain["said"],
        "steps": told in plain["steps"] or told in plain["pictures"],
        "house ruling first": (found.get("first") == "ruling") == expected.startswith("!"),
        "rule and source": found["sourced"],
        "nothing invented": "*" not in plain["said"] + plain["steps"],
    }
    return [name for name, holds in checks.items() if not holds]


@pytest.mark.parametrize("game", CASES)
def test_every_edge_case_and_house_ruling_has_the_result_of_the_fact_sheet(visit, game):
    page, wrong = visit(f"notebooks/en/{game}/referee.html"), {}
    listed = page.locator("[data-dispute]").evaluate_all("all => all.map(a => a.dataset.dispute)")
    assert sorted(listed) == sorted(CASES[game])
    for dispute, cases in CASES[game].items():
        for name, (entered, expected) in cases.items():
            found = page.evaluate(ENTER, [dispute, taps_of(entered)])
            if faults := faults_in(found, expected):
                wrong[f"{dispute} {name}"] = (faults, found["said"], found["steps"])
    assert not wrong, json.dumps(wrong, indent=1, ensure_ascii=False)


def stored(page, name, game="feed-the-kraken"):
    return page.evaluate(
        "key => JSON.parse(localStorage[key] ?? 'null')", f"kraken-rules/{game}/{name}"
    )


def test_a_host_settles_the_bid_of_nine_and_shares_it_without_names(visit):
    page = visit(
        f"{KRAKEN}/referee.html",
        before=TRANSLATOR,
        permissions=["clipboard-read", "clipboard-write"],
    )
    verdict = page.locator("[data-referee=verdict]")
    taps = [
        "[data-dispute=mutiny]",
        "[data-fact=players] [data-key='9']",
        "[data-fact=captain] [data-key='1']",
        *(f"[data-fact=bids] [data-key='{seat}']" for seat in "22245"),
        "[data-fact=tongueless] summary",
        "[data-fact=tongueless] [data-key='2']",
    ]
    for number, tap in enumerate(taps):
        if number == 3:
            expect(verdict).to_contain_text("Still needed: How many guns")
        if number == 8:  # this verdict is wrong until the tongue is entered, further down
            expect(verdict).to_contain_text("Player 2 is the new captain", timeout=PATIENCE)
            last = page.locator("[data-fact]:visible").last.bounding_box()
            assert last["y"] + last["height"] <= verdict.bounding_box()["y"]
        page.click(tap)
    expect(verdict).to_contain_text("Player 4 and Player 5 are tied", timeout=PATIENCE)
    expect(verdict).to_be_in_viewport(ratio=1)
    verdict.get_by_role("button", name="Player 4").click()
    expect(verdict).to_contain_text("Player 5 is the new captain")
    verdict.get_by_role("button", name="Undo the last choice (Player 4)").click()
    verdict.get_by_role("button", name="Player 5", exact=True).click()
    expect(verdict).to_contain_text("Player 4 is the new captain")
    assert_accessible(page)

    page.click(".kraken-names summary")
    page.get_by_label("Player 4", exact=True).fill("<b>Zoë</b>")
    expect(verdict).to_contain_text("<b>Zoë</b> is the new captain")
    page.click("[data-referee=share]")
    expect(page.locator("[data-referee=shared]")).to_contain_text("copied. It holds no names")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("referee.html" + NINE.replace("&v=1", "&plays=strike_out-4&v=1"))

    # The same link, as if it came from another table. The engine stays, as the page does.
    mine = stored(page, "referee"), stored(page, "seating")
    page.evaluate("link => (history.pushState(null, '', link), onpopstate = null)", link)
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    expect(verdict).to_contain_text("Player 4 is the new captain")
    page.click("[data-fact=players] [data-key='11']")
    page.click("[data-fact=bids] [data-fewer='2']")
    expect(verdict).to_contain_text("No mutiny")
    assert (stored(page, "referee"), stored(page, "seating")) == mine
    assert "Zoë" not in page.inner_text("main")
    page.go_back()
    expect(verdict).to_contain_text("<b>Zoë</b> is the new captain")

    # The next bid has neither this one's captain nor its guns, but the tongue is still gone.
    page.click("[data-referee=back]")
    page.click("[data-dispute=mutiny]")
    expect(verdict).to_contain_text("Still needed: Who is the captain?")
    expect(page.locator("[data-fact=bids] output")).to_have_text(["0"] * 9)
    expect(page.locator("[data-fact=tongueless] summary b")).to_have_text("2")
    page.click("[data-referee=earlier]")
    expect(verdict).to_contain_text("<b>Zoë</b> is the new captain")
    expect(page.locator("[data-referee=onward]")).to_have_css("position", "static")
    page.click("[data-referee=onward]")
    expect(verdict).to_be_focused()


def without_engine(visit, address, **options):
    """Its worker never answers, as on a connection that stalls."""
    stalled = "window.Worker = class { postMessage() {} terminate() {} };"
    return visit(address, before=stalled + options.pop("before", ""), **options)


def test_what_is_entered_outlasts_a_reload_and_a_second_tab(visit):
    page = without_engine(visit, f"{KRAKEN}/referee.html#dispute-mutiny")
    page.click("[data-fact=players] [data-key='9']")
    other = second_tab(page)
    other.click("[data-fact=captain] [data-key='3']")
    page.click("[data-fact=bids] [data-key='2']")
    page.reload()
    expect(page.locator("[data-fact] [data-key][aria-pressed=true]")).to_have_text(["9", "3"])
    expect(page.locator("[data-fact=bids] output").nth(1)).to_have_text("1")
    page.goto(page.url.split("referee.html")[0] + "table.html")
    expect(page.locator(".settings select").first).to_have_value("9")
    page.locator(".settings select").first.select_option("6")
    expect(other.locator("[data-fact=players] [aria-pressed=true]")).to_have_text("6")


def test_names_serve_every_game_and_lasting_facts_every_dispute(visit):
    before = keeping("all", "names", names=list("ABCDEFG"))
    page = without_engine(visit, f"{KRAKEN}/referee.html#dispute-mutiny", before=before)
    expect(page.locator("[data-fact=players] [aria-pressed=true]")).to_have_text("7")
    for tap in ("captain] [data-key='3']", "overboard] summary", "overboard] [data-key='5']"):
        page.click(f"[data-fact={tap}")
    page.click("[data-referee=back]")
    page.click("[data-dispute=takeover]")
    captain = page.locator("[data-fact=captain] [aria-pressed=true]")
    expect(page.locator("[data-fact=overboard] summary")).to_contain_text("Ekept for this game")
    expect(captain).to_have_count(0)  # command may have changed hands since
    page.click("[data-fact=captain] [data-key='4']")
    page.goto(page.url.partition("?")[0] + "#dispute-mutiny")  # as from the guide
    expect(page.locator("[data-referee=earlier]")).to_be_visible()
    expect(captain).to_have_count(0)
    page.click("[data-referee=earlier]")
    expect(captain).to_have_text("C")
    page.click("[data-referee=new]")
    expect(captain).to_have_count(0)
    expect(page.locator("[data-fact=overboard] summary b")).to_have_text("Nobody")
    page.goto(page.url.split("feed-the-kraken")[0] + "kraken-up/referee.html#dispute-ship")
    page.click("[data-fact=players] [data-key='2']")
    expect(page.locator("[data-fact=arrivals] [data-key]")).to_have_text(["A", "B"])
    expect(page.locator("[data-fact=ships] [data-key]:visible")).to_have_count(16)
    page.click("[data-fact=ships] [data-higher]")
    page.click("[data-fact=ships] [data-key='30']")


def test_a_bad_link_gets_a_sentence(visit):
    page = without_engine(visit, f"{KRAKEN}/referee.html")
    address = page.url
    for query, said in {
        NINE[:-12]: "cut short",
        NINE.replace("captain=1", "captain=12"): "damaged",
        NINE.replace("mutiny", "constructor"): "damaged",
        NINE.replace("v=1", "v=2"): "newer version",
        NINE.replace("2.2.2", "2." * 1500): "too long",
    }.items():
        page.goto(address + query)
        expect(page.locator("[data-referee=fault]")).to_contain_text(said)
        expect(page.locator("[data-dispute=mutiny]")).to_be_visible()


def test_a_link_keeps_its_verdict_in_another_language(visit):
    page = without_engine(visit, f"{KRAKEN}/referee.html{NINE}")
    page.click(".languages [lang=fi]")
    expect(page).to_have_url(re.compile(f"/fi/feed-the-kraken/referee.html{re.escape(NINE)}"))
    expect(page.locator("[data-fact=tongueless] summary b")).to_have_text("2")


def keeping(game, name, **state):
    text = json.dumps(json.dumps({"format": 1, **state}))
    return f"localStorage['kraken-rules/{game}/{name}'] ??= {text};"


def test_the_guide_says_whose_turn_it_is_and_leads_to_the_dispute(visit):
    before = keeping("tiny-epic-pirates", "seating", players=3)
    before += keeping("all", "names", names=["Ann", "Bo", "Cy"])
    page = without_engine(
        visit, "notebooks/en/tiny-epic-pirates/table.html#stop-turn", before=before
    )
    stop = page.locator(".kraken-guide > [id]:visible")
    expect(stop).to_contain_text("It is Ann’s turn.", use_inner_text=True)
    for tap in ("Search", "Next player", "Trade", "Crossed the ship line"):
        stop.get_by_role("link", name=tap, exact=True).click()
    expect(stop).to_contain_text("Bo’s turn, so the right-hand neighbour is Ann.")
    stop.get_by_role("link", name="Ask the referee").click()
    expect(page.locator(".kraken-referee h2")).to_contain_text("merchants and the Navy")


def test_questions_and_search_results_lead_to_the_dispute(visit):
    page = without_engine(visit, f"{KRAKEN}/faq.html")
    entry = page.locator(".kraken-entry:has([href$='#rule-mutiny.tie'])").first
    expect(entry.locator("[href='referee.html#dispute-mutiny']")).to_be_visible()
    page.fill("[data-search=input]", "referee off duty")
    expect(page.locator("[data-search=result][href$='#dispute-off-duty']")).to_be_visible()
    page.fill("[data-search=input]", "tie in a mutiny")
    page.locator(".search .kraken-ask[href$='#dispute-mutiny']").click()
    expect(page.locator("[data-fact=players]")).to_be_visible()


def test_the_owners_checked_cards_are_offered_and_nothing_typed_is_lost(visit):
    cards = {
        "ships": [{"points": 14, "checked": True}, {"points": 9, "checked": False}],
        "prizes": [
            {"prize": "most babies", "points": 8, "checked": True},
            {"prize": "one mermaid", "points": 3, "checked": True},
            {"prize": "two mermaids", "points": 7, "checked": False},
        ],
    }
    older = keeping("kraken-up", "table", prizes={"prize-most": "6"}, pad={"name-1": "Bo"})
    before = keeping("kraken-up", "cards", set=cards) + older
    page = without_engine(visit, "notebooks/en/kraken-up/referee.html#dispute-ship", before=before)
    expect(page.locator("[data-pick]")).to_have_text(["14"])
    page.click("[data-pick]")
    expect(page.locator(".kraken-entered")).to_have_text("14")
    page.goto(page.url.split("referee.html")[0] + "table.html")
    page.get_by_role("button", name="Score pad").click()
    for name, value in {
        "prize-most": "6",
        "prize-one": "3",
        "prize-two": "",
        "name-1": "Bo",
    }.items():
        expect(page.locator(f"[name={name}]")).to_have_value(value)
    page.locator("[data-ships] button").first.click()
    expect(page.locator("[name=ships-0]")).to_have_value("14")
    assert stored(page, "names", "all")["names"] == ["", "Bo"]
    page.evaluate(ANOTHER_CARD)
    expect(page.locator("[data-ships] button")).to_have_count(0)
