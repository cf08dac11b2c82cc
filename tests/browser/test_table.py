"""The host's companion."""

import io
import random
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import kraken_rules
from kraken_rules.facade import GAMES
from kraken_rules.teach import layouts_of
from tests.browser.conftest import qr_code
from tests.support import AWKWARD, LANGUAGES


def tab(visit, game, name, **options):
    page = visit(f"notebooks/en/{game}/table.html", **options)
    page.locator(".tabs").get_by_text(name).click()
    return page


def letters(text):
    """Without line breaks and ligatures."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def test_the_checklist_follows_the_player_count_and_shows_the_next_picture(visit):
    page = tab(visit, "feed-the-kraken", "Set up")
    page.get_by_label("Players").first.select_option("9")
    page.locator(".settings select").last.select_option("long")
    items = page.locator(".kraken-checklist li:visible")
    expect(items.filter(has_text="23 navigation cards")).to_have_count(1)
    expect(items.filter(has_text="5 × sailor, 3 × pirate")).to_have_count(1)
    items.first.get_by_role("checkbox").check()
    page.reload()
    expect(items.first.get_by_role("checkbox")).to_be_checked()
    expect(items.nth(1).locator("svg")).to_be_visible()
    expect(items.locator("svg:visible")).to_have_count(1)
    page.get_by_label("Players").first.select_option("5")  # too few for the long journey
    expect(items.filter(has_text="19 navigation cards")).to_have_count(1)


def test_the_guide_spells_a_rule_out_only_the_first_time(visit):
    page = tab(visit, "feed-the-kraken", "First game")
    here, seen = page.locator(".kraken-guide > [id]:visible"), {}
    while (stop := here.get_attribute("id")) not in seen:
        seen[stop] = here.locator("details[open]:visible").count()
        here.locator(".kraken-taps a:visible").first.click()
    assert seen[stop] > 0
    page.reload()
    expect(here).to_have_id(stop)
    expect(here.locator("details[open]:visible")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(here).to_have_id(list(seen)[-1])


def test_a_new_game_clears_every_step(visit):
    page = tab(visit, "kraken-up", "Set up")
    page.locator(".kraken-checklist input:visible").first.check()
    page.locator(".tabs").get_by_text("First game").click()
    page.locator(".kraken-taps a:visible").first.click()
    page.locator(".tabs").get_by_text("Score pad").click()
    page.fill("[name=cards-0]", "4")
    page.fill("[name=prize-most]", "7")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="New game").click()
    for _visit in range(2):
        expect(page.locator(".kraken-checklist input:visible").first).not_to_be_checked()
        expect(page.locator("[data-undo]")).to_have_attribute("hidden", "")
        expect(page.locator("[name=cards-0]")).to_have_value("")
        expect(page.locator("[name=prize-most]")).to_have_value("7")
        page.reload()


def test_the_ship_line_shows_the_navys_speed_for_this_players_treasures(visit):
    page = tab(visit, "tiny-epic-pirates", "Quick charts")
    lookup = page.locator(".kraken-lookup").first
    for treasures, cards in enumerate((2, 3, 4, 5)):
        lookup.get_by_role("radio").nth(treasures).check()
        expect(lookup.locator("label + div:visible")).to_contain_text(f"{cards} cards")
    page.reload()
    expect(lookup.get_by_role("radio").last).to_be_checked()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_player_aid_prints_on_one_sheet(visit, name, lang):
    game = kraken_rules.game(name)
    layout = f"{game.players[-1]}{'/long' * bool(layouts_of(game).options)}"
    page = visit(f"notebooks/{lang}/{name}/table.html?layout={layout}#aid")
    expect(page.locator("[data-qr] svg")).to_be_visible()
    last = page.locator(".kraken-chart h3:visible").last.inner_text()
    scan = page.inner_text("[data-qr] figcaption")
    for paper in ("A4", "Letter"):
        pdf = page.pdf(
            format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
        )
        (sheet,) = PdfReader(io.BytesIO(pdf)).pages
        assert letters(last) in letters(sheet.extract_text())
        assert letters(scan) in letters(sheet.extract_text())


@pytest.mark.parametrize(("locale", "lang"), [("fi-FI", "fi"), ("nl-BE", "nl"), ("de-DE", "fr")])
def test_a_guest_who_scans_the_aid_gets_their_own_language(visit, site, locale, lang):
    host = visit("notebooks/fr/kraken-up/table.html?layout=4#aid")
    guest = visit(qr_code(host), locale=locale)
    guest.wait_for_url(f"{site}notebooks/{lang}/kraken-up/table.html?layout=4#aid")
    expect(guest.locator(".kraken-title:visible")).to_contain_text("4")


# The score pad

PRIZES = {
    "most": "most babies",
    "second": "second most babies",
    "one": "one mermaid",
    "two": "two mermaids",
    "three": "three mermaids",
}
ENTER = """(fields) => {
  for (const [name, value] of Object.entries(fields)) {
    const input = document.querySelector(`[name=${name}]`);
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const rows = [...document.querySelectorAll("[data-row]")];
  const cells = (row) => [...row.children].slice(1).map((cell) => Number(cell.textContent));
  const verdict = document.querySelector("form [role=status]").textContent;
  return [Object.fromEntries(rows.slice(1).map((row) => [row.dataset.row, cells(row)])), verdict];
}"""


def scored_by_the_engine(players, chance):
    """Random lairs and prizes: what a host would type in, and the engine's outcome."""
    game = kraken_rules.game("kraken-up")
    box = game.components.as_dict()
    box["prizes"] = [{"prize": name, "points": chance.randint(0, 9)} for name in PRIZES.values()]
    box["cards"] = [row | {"copies": 40} for row in box["cards"]]
    fixed = [row for row in box["cards"] if row["kind"] == "fixed"]
    fields = {f"prize-{key}": row["points"] for key, row in zip(PRIZES, box["prizes"], strict=True)}
    lairs, ships = [], [[] for _seat in range(players)]
    for row in box["ships"]:
        chance.choice([*ships, [], []]).append(row["points"])
    for seat in range(players):
        cards = chance.choices(fixed, k=chance.randint(1, 2))
        babies, mermaids = chance.randint(0, 3), chance.randint(0, 7)
        lairs.append(
            [row["name"] for row in cards] + ["Baby kraken"] * babies + ["Mermaid"] * mermaids
        )
        fields |= {
            f"cards-{seat}": "+".join(str(row["points"]) for row in cards),
            f"ships-{seat}": " ".join(map(str, ships[seat])),
            f"babies-{seat}": babies,
            f"mermaids-{seat}": mermaids,
        }
    position = {"round": 2, "turns": 0, "lairs": lairs, "ships": ships}
    return fields, game.start(players, 1, components=box, position=position).outcome


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_score_pad_agrees_with_the_engine(visit, players):
    page, chance, shared = tab(visit, "kraken-up", "Score pad"), random.Random(players), 0
    page.get_by_label("Players").first.select_option(str(players))
    for _case in range(150):
        fields, outcome = scored_by_the_engine(players, chance)
        rows, verdict = page.evaluate(ENTER, fields)
        assert rows == {key: [getattr(score, key) for score in outcome.scores] for key in rows}
        assert verdict.endswith(": " + ", ".join(f"Player {seat + 1}" for seat in outcome.winners))
        shared += len(outcome.winners) > 1
    assert shared
    assert len(rows) == 5


@pytest.mark.parametrize(
    ("field", "typed", "blamed", "said"),
    [
        ("cards-0", "3+x", "cards-0", "whole numbers"),
        ("cards-0", "2.5", "cards-0", "whole numbers"),
        ("babies-1", "-1", "babies-1", "from 0 to 999"),
        ("mermaids-1", "1 2", "mermaids-1", "from 0 to 999"),
        ("prize-one", "1e3", "prize-one", "from 0 to 999"),
        ("mermaids-0", "2", "prize-two", "is needed"),
    ],
)
def test_a_bad_number_gets_a_message_beside_its_field(visit, field, typed, blamed, said):
    page = tab(visit, "kraken-up", "Score pad")
    page.fill(f"[name={field}]", typed)
    page.reload()
    expect(page.locator(f"[name={field}]")).to_have_value(typed)
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", blamed)
    expect(page.locator(f"#{blamed}-fault")).to_contain_text(said)
    expect(page.locator(".kraken-score-pad table")).to_be_hidden()


def test_a_name_on_the_score_pad_stays_text(visit):
    page = tab(visit, "kraken-up", "Score pad")
    page.fill("[name=name-1]", f"{AWKWARD}$&")
    for seat, points in enumerate("050"):
        page.fill(f"[name=cards-{seat}]", points)
    expect(page.locator("form [role=status]")).to_have_text(f"The winner: {AWKWARD}$&")


@pytest.mark.parametrize("first", ["5", "-3", "0"])
def test_the_winner_is_named_once_every_player_has_a_score(visit, first):
    page = tab(visit, "kraken-up", "Score pad")
    page.get_by_label("Players").first.select_option("2")
    verdict = page.locator("form [role=status]")
    page.fill("[name=cards-0]", first)
    page.fill("[name=name-1]", "Bruno")
    expect(verdict).to_contain_text("once every player has a score")
    page.fill("[name=ships-1]", "8")
    expect(verdict).to_have_text("The winner: Bruno")
