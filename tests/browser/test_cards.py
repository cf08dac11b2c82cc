"""The cards page on a phone. An engine is slow to start, so each test is a whole sitting."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.conftest import TRANSLATOR, second_tab
from tests.browser.test_accessibility import AXE, RUN
from tests.browser.test_practice import PATIENCE, control, to_decision

UP, PIRATES = "notebooks/en/kraken-up/", "notebooks/en/tiny-epic-pirates/"
OWN_CARDS = "import('../../../static/own-cards.js').then((cards) => cards.ownCards())"
NO_ENGINE = "window.Worker = class { postMessage() {} }"


def form(page):
    return page.locator("form[data-deck]:visible")


def press(page, action):
    page.locator(f"[data-cards={action}]:visible").first.click()


def choose(page, **cells):
    for column, value in cells.items():
        form(page).locator(f"[name={column}][value='{value}']").check()


def assert_accessible(page):
    page.evaluate(AXE.contents()["axe.min.js"].decode())
    assert page.evaluate(RUN) == []


def test_every_tap_is_kept_in_two_tabs_before_the_engine_has_come(visit):
    page = visit(UP + "cards.html", before=f"{NO_ENGINE}; {TRANSLATOR}")
    page.get_by_role("link", name="Fishing cards").click()
    choose(page, food=2)
    press(page, "next")
    expect(form(page)).to_contain_text("Still to be answered: Points")
    page.reload()
    choose(page, points=9, height="L")
    form(page).get_by_label("Name, if you like").fill("<i>Eel")
    press(page, "another")
    press(page, "next")
    other = second_tab(page)
    choose(other, food=0, points=1, height=3)
    press(other, "next")
    press(page, "one-more")
    for tab in (page, other):
        expect(form(tab).locator(".count")).to_have_text("4 of 62")
    expect(form(page).locator(".tile").first).to_contain_text("Food: 2")
    expect(form(page).locator(".tile").first).to_contain_text("<i>Eel×3")
    press(page, "previous")
    choose(page, points=4)
    press(page, "delete")
    expect(form(page).locator(".count")).to_have_text("3 of 62")
    press(page, "undelete")
    expect(form(page).locator(".tile").last).to_contain_text("Points: 4")
    choose(page, food=1, points=1, height=1)
    form(page).get_by_label("How many").fill("59")
    press(page, "next")
    expect(form(page)).to_contain_text("“How many” can be at most 58")
    form(page).get_by_label("How many").fill("1")
    choose(page, points="", kind="baby")
    expect(form(page).locator("[data-column=points]")).to_be_hidden()
    form(page).get_by_role("button", name="Save").click()
    expect(form(page).locator(".tile").last).not_to_contain_text("×")
    press(page, "previous")
    press(page, "done")
    expect(form(page).locator(".count")).to_have_text("5 of 62")
    page.go_back()
    expect(page.locator(".decks")).to_contain_text("5 of 62")
    expect(page.locator("[data-cards=link]")).to_be_disabled()
    expect(page.locator(".standing")).to_contain_text("One moment")
    page.goto(page.url.split("#")[0] + "#set=abc")
    expect(page.locator(".message")).to_contain_text("This link holds a set of cards")
    page.goto(page.url.split("cards.html")[0] + "table.html")
    page.get_by_role("button", name="Score pad").click()
    expect(page.locator("[data-unchecked]")).to_be_visible()


def test_cards_are_drawn_checked_shared_and_played_with(visit, site, tmp_path):
    page = visit(UP + "cards.html#deck=ships", permissions=["clipboard-read", "clipboard-write"])
    form(page).get_by_label("Another number").fill("77")
    expect(form(page).locator(".face")).to_have_text("77", timeout=PATIENCE)
    press(page, "next")
    page.get_by_role("link", name="All decks").click()
    expect(page.locator(".standing")).to_contain_text("use these cards")
    ships = page.evaluate(OWN_CARDS)["ships"]
    assert [ship["checked"] for ship in ships] == [True, False, False, False]
    with page.expect_download() as download:
        press(page, "export")
    download.value.save_as(saved := tmp_path / "cards.zip")
    assert b"77,yes" in ZipFile(saved).read("ships.csv")
    press(page, "link")
    expect(page.locator(".message")).to_have_text("The link is copied.")
    link = page.evaluate("navigator.clipboard.readText()")

    (tmp_path / "ships.csv").write_text("points;checked\n55;\n")
    page.locator("[data-cards=open]").set_input_files(tmp_path / "ships.csv")
    expect(page.locator(".offer")).to_contain_text("would replace")
    assert page.evaluate(OWN_CARDS)["ships"] == ships
    assert_accessible(page)
    press(page, "adopt")
    page.get_by_role("link", name="Cruise ship cards").click()
    press(page, "previous")
    press(page, "next")
    expect(form(page).locator(".count")).to_have_text("0 of 4")
    press(page, "previous")
    press(page, "confirm")
    expect(form(page).locator(".count")).to_contain_text("1 of 4")
    page.goto(link)
    expect(page.locator(".offer")).to_contain_text("77")
    press(page, "decline")
    assert page.evaluate(OWN_CARDS)["ships"] == [{"points": 55, "checked": True}]
    page.get_by_text("Earlier sets", exact=True).click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.locator(".standing")).to_contain_text("use these cards")
    assert page.evaluate(OWN_CARDS)["ships"] == ships

    lesson = second_tab(page, f"{site}{UP}ship.html")
    expect(lesson.get_by_text("The lessons keep our invented cards")).to_be_visible()
    lesson.close()
    page.get_by_role("link", name="Fishing cards").click()
    choose(page, food=2, points=3, height=1)
    press(page, "next")
    press(page, "previous")
    choose(page, points="")
    expect(form(page).locator(".flaws")).to_have_text(
        "Card 1 · Points: This card needs a value here."
    )
    assert page.evaluate(OWN_CARDS) is None
    assert_accessible(page)

    mending = page.url
    page.goto(f"{site}{UP}practice.html")
    control(page, "start").click()
    expect(page.locator(".message")).to_contain_text("Fishing cards, 1: Points", timeout=PATIENCE)
    other = page.context.new_page()
    other.add_init_script(NO_ENGINE)
    other.goto(mending)
    choose(other, points=3)
    other.close()
    control(page, "start").click()
    to_decision(page)
    expect(page.locator(".board .kraken-picture")).to_contain_text("77")
    expect(page.locator(".own-cards")).to_be_visible()


def test_a_captain_is_tapped_in_side_by_side(visit):
    page = visit(PIRATES + "cards.html#deck=captains", before=NO_ENGINE)
    for card in "112":
        expect(form(page).locator("[name=card]:checked")).to_have_value(card)
        for column, keys in {"symbols": "335", "actions": ["bury", "gold", "2", "sail"]}.items():
            for key in keys:
                form(page).locator(f"[data-column={column}] [data-key='{key}']:visible").click()
        form(page).locator("[data-column=actions] [data-cards=erase]").click()
        expect(form(page).locator("output")).to_have_text(["3 3 5", "Bury + Gold 2"])
        choose(page, trigger="trade")
        press(page, "next")
    expect(form(page).locator(".count")).to_have_text("3 of 8")
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
    page.get_by_role("link", name="All decks").click()
    assert_accessible(page)
