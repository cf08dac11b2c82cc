import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import AWKWARD, command, finished_game

MUTINY = "notebooks/en/feed-the-kraken/mutiny.html"


@pytest.fixture
def steps(visit):
    return visit(MUTINY).locator("kraken-steps").first


def caption(steps):
    return steps.locator(".kraken-caption[aria-live=polite]")


def press_next(steps, times=1):
    for _time in range(times):
        steps.locator("[data-step=next]").click()


def test_buttons_slider_and_arrow_keys_all_step(steps):
    press_next(steps, 2)
    expect(caption(steps)).to_contain_text("3 guns in all")
    steps.locator("[data-step=previous]").click()
    expect(caption(steps)).to_contain_text("closed fist")
    steps.page.keyboard.press("ArrowRight")
    expect(caption(steps)).to_contain_text("3 guns in all")
    steps.locator("[data-step=slider]").fill("4")
    expect(caption(steps)).to_contain_text("Diego wins the bid")
    expect(steps.locator(".kraken-picture svg")).to_have_accessible_name(
        re.compile("Diego: captain")
    )


def test_see_it_as_shows_each_seat_its_own_secrets(steps):
    press_next(steps)
    expect(caption(steps)).not_to_contain_text("hides")
    steps.get_by_label("See it as…").select_option(label="Eva")
    expect(caption(steps)).to_contain_text("Eva hides 1 gun")
    expect(caption(steps)).not_to_contain_text("Diego hides")
    steps.get_by_label("See it as…").select_option("all")
    expect(caption(steps)).to_contain_text("Diego hides 2 guns. Eva hides 1 gun")
    expect(steps.locator(".kraken-picture")).to_contain_text("All-seeing")


def test_a_forbidden_choice_shows_its_rule_and_the_reader_tries_again(steps):
    steps.get_by_role("button", name="Ada bids").click()
    expect(steps.locator(".kraken-verdict")).to_contain_text("the captain does not bid")
    expect(steps.locator('.kraken-verdict a[href$="#rule-mutiny.captain"]')).to_be_visible()
    steps.get_by_role("button", name="Eva none").click()
    press_next(steps, 2)
    expect(caption(steps)).to_contain_text("No mutiny")
    steps.get_by_role("button", name="Back to the example").click()
    press_next(steps, 3)
    expect(caption(steps)).to_contain_text("Mutiny! Diego")


def test_a_link_opens_the_same_step_view_and_what_if(steps, visit):
    steps.get_by_label("See it as…").select_option(label="Bruno")
    steps.get_by_role("button", name="Bruno bids three").click()
    steps.page.evaluate("navigator.clipboard.writeText = async (link) => window.link = link; 0")
    steps.locator("[data-step=share]").click()
    link = steps.page.evaluate("window.link")
    again = visit(link).locator("kraken-steps").first
    expect(caption(again)).to_contain_text("Bruno hides 3 guns")
    expect(caption(again)).to_be_in_viewport()


def test_the_address_follows_the_last_step_of_a_quick_run(steps):
    run = """(steps) => {
      const set = history.replaceState.bind(history);
      window.addresses = 0;
      history.replaceState = (...values) => (window.addresses++, set(...values));
      for (const _ of [1, 2, 3]) steps.querySelector("[data-step=next]").click();
    }"""
    steps.evaluate(run)
    expect(steps.page).to_have_url(re.compile("step=4"))
    assert steps.page.evaluate("addresses") == 1


def test_the_pictures_off_the_screen_keep_their_room_while_one_is_stepped(visit):
    page = visit("notebooks/en/tiny-epic-pirates/whole-game.html")
    last = page.locator(".kraken-picture svg").last
    height = last.bounding_box()["height"]
    press_next(page.locator("kraken-steps").first, 1)
    expect(page).to_have_url(re.compile("step=2"))
    assert not last.evaluate("svg => svg.firstChild.checkVisibility({contentVisibilityAuto: true})")
    assert last.bounding_box()["height"] == pytest.approx(height, abs=0.1)


def test_a_picture_that_was_laid_out_ahead_takes_its_place_and_moves(steps):
    picture = steps.locator(".kraken-picture")
    press_next(steps, 2)
    place = picture.bounding_box()
    expect(steps.locator(".kraken-ahead")).to_have_css("opacity", "0")
    steps.locator(".kraken-ahead .kraken-crown").wait_for(state="attached")
    moving = """(steps) => {
      steps.querySelector("[data-step=next]").click();
      return steps.querySelector(".kraken-picture .kraken-crown").getAnimations().length;
    }"""
    assert steps.evaluate(moving) == 1
    assert picture.bounding_box() == place


@pytest.mark.parametrize("address", ["step=99&as=x&if=9.9", "step=-4&if=a", "step=x&if=1"])
def test_a_mangled_link_still_opens_a_step(visit, address):
    steps = visit(f"{MUTINY}#example=1&{address}").locator("kraken-steps").first
    expect(caption(steps)).not_to_be_empty()
    expect(steps.locator(".kraken-detour")).to_be_hidden()


def test_set_up_shows_what_to_lay_out_for_this_table(visit):
    page = visit("notebooks/en/feed-the-kraken/setup.html")
    steps = page.locator("kraken-steps:has(.kraken-story[open])")
    steps.get_by_label("Players").first.select_option("9")
    steps.get_by_label("Journey").first.select_option("long")
    checklist = steps.locator(".kraken-story")
    for fact in ("23 navigation cards", "3 off-duty signs", "sailor, 3", "other 13"):
        expect(checklist).to_contain_text(fact)


def test_without_scripts_every_step_is_laid_out(visit):
    steps = visit(MUTINY, java_script_enabled=False).locator("kraken-steps").first
    expect(steps.locator("svg:visible")).to_have_count(1)
    expect(steps.locator(".kraken-strip").first.locator("> li")).to_have_count(5)
    assert "Diego wins the bid" in steps.inner_text()
    expect(steps.locator("[data-step=next]")).to_be_hidden()


def test_in_print_every_step_is_laid_out(steps):
    steps.page.emulate_media(media="print")
    expect(steps.locator("svg:visible")).to_have_count(5)
    expect(steps.locator("[data-step=next]")).to_be_hidden()


def test_a_replay_file_stands_alone_and_shows_names_as_typed(visit, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(finished_game().record()))
    command("replay", tmp_path / "game.json", "--html", tmp_path / "game.html", "--seat", "all")
    page = visit((tmp_path / "game.html").as_uri())
    page.get_by_label("See it as…").select_option(label=AWKWARD)
    slider = page.locator("[data-step=slider]")
    slider.fill(slider.get_attribute("max"))
    expect(caption(page)).to_contain_text("Everybody shows their faction")
    expect(page.locator(".kraken-picture text", has_text=AWKWARD)).to_be_visible()
    caption(page).get_by_role("link").click()
    expect(page.locator('[id="rule-end.winners"]')).to_be_in_viewport()
    assert {request.url.split("#")[0] for request in page.requests()} == {page.url.split("#")[0]}


def test_kraken_up_shows_each_seat_its_own_hand_and_plays_a_what_if(visit):
    steps = visit("notebooks/en/kraken-up/drafting.html").locator("kraken-steps").first
    picture = steps.locator(".kraken-picture svg")
    expect(picture).to_contain_text("Invented stand-in, not the published cards")
    expect(picture).to_have_accessible_name(re.compile("In hand: .*Shark"))
    steps.get_by_label("See it as…").select_option(label="Cleo")
    expect(picture).not_to_have_accessible_name(re.compile("Shark"))
    expect(steps.get_by_role("button", name="takes the Shark")).to_have_count(0)
    steps.get_by_label("See it as…").select_option(label="Ada")
    steps.get_by_role("button", name="takes the Shark").click()
    press_next(steps, 2)
    expect(caption(steps)).to_contain_text("(Shark*) at height 3, out of reach")


def test_tiny_epic_pirates_shows_large_what_the_step_is_about(visit):
    steps = visit("notebooks/en/tiny-epic-pirates/index.html").locator("kraken-steps").first
    picture = steps.locator(".kraken-picture svg")
    expect(picture).to_contain_text("Ship line")
    press_next(steps, 3)
    expect(caption(steps)).to_contain_text("sells 2 × rum at 4 gold a cube: 8 gold in all")
    expect(picture).to_contain_text("+8")
    expect(picture).not_to_contain_text("Ship line")
