"""An owner's cards, through the calls that the browser's worker makes."""

import base64
import io
import json
import random
from zipfile import ZipFile

import pytest

import kraken_rules
from kraken_rules.notebook import own_cards
from kraken_rules.steps.cards.bridge import Bridge
from kraken_rules.steps.cards.uploads import zipped
from kraken_rules.steps.practice.starting import packed
from kraken_rules.teach.cards import form_of
from tests.practice.test_session import encoded
from tests.support import command

UP, PIRATES = "kraken-up", "tiny-epic-pirates"
# From the rulebooks' lists of components.
BOX = {
    UP: {"cards": 62, "ships": 4, "prizes": 5, "tentacles": 16},
    PIRATES: {"captains": 8, "maps": 16, "merchants": 11, "crew": 24, "search": 20},
}
EEL = {"name": "", "kind": "fixed", "copies": "1", "food": "2", "points": "9", "height": "3"}
SIDE = {"card": "1", "symbols": "3 3 5", "trigger": "trade", "actions": "bury + gold 2"}


class Cards:
    def __init__(self, game=UP, lang="en"):
        self.bridge = Bridge(game, lang)

    def __call__(self, *request):
        return json.loads(self.bridge(json.dumps(request)))

    def open(self, files):
        return self("open", [(name, encoded(data)) for name, data in files.items()])

    def files(self, decks):
        archive = ZipFile(io.BytesIO(base64.b64decode(self("export", decks)["zip"])))
        return {name: archive.read(name) for name in archive.namelist()}


def entered(**decks):
    return {
        name: {"cards": [{"checked": "yes"} | card for card in cards], "whole": False}
        for name, cards in decks.items()
    }


def size(rows, only_checked=False):
    return sum(row.get("copies", 1) for row in rows if row["checked"] or not only_checked)


def some_card(deck, number, chance):
    """Tapped at random."""
    card = {field.column: field.usual or "" for field in deck.fields}
    for field in deck.fields:
        if keys := [option.value for option in field.options if option.value and not option.then]:
            card[field.column] = chance.choice(keys)
    if deck.sheet == "captains":
        card |= {"card": str(number // 2 + 1), "actions": "bury"}
    if deck.sheet == "prizes":
        card["prize"] = deck.fields[0].options[number].value
    return card


@pytest.mark.parametrize("game", BOX)
def test_after_every_card_the_set_is_playable_and_starred_only_where_it_is_ours(game):
    page, chance, decks = Cards(game), random.Random(1), {}
    for deck in form_of(kraken_rules.game(game)).decks:
        cards = []
        for number in range(BOX[game][deck.sheet]):
            cards.append(some_card(deck, number, chance))
            decks |= entered(**{deck.sheet: cards})
            found = page("check", decks)["set"]
            assert {name: size(rows) for name, rows in found.items()} == BOX[game]
            assert size(found[deck.sheet], only_checked=True) == number + 1
        drawn = page("draw", deck.sheet, decks[deck.sheet]["cards"])["pictures"]
        assert len(drawn) == len(cards) and "*" not in "".join(drawn)
        assert "<svg" in page("draft", deck.sheet, {})["pictures"][0]
    state = kraken_rules.game(game).start(4, seed=1, components=found)
    assert not state.view().as_dict()["invented"]
    link = page("check", decks)["link"]
    assert page("check", Cards(game, "fi")("follow", link)["decks"])["set"] == found


def test_a_card_replaces_the_stand_in_that_is_most_like_it():
    decks = entered(cards=[EEL | {"kind": "mermaid", "points": "", "copies": "3"}])
    mermaids = [r for r in Cards()("check", decks)["set"]["cards"] if r["name"] == "Mermaid"]
    assert [(row["copies"], row["checked"]) for row in mermaids] == [(3, True), (7, False)]
    open_sea = entered(maps=[{}] * 3)
    assert Cards(PIRATES)("check", open_sea)["shortage"] == ""


def test_a_flaw_is_told_at_its_card_or_deck_and_gives_no_set_and_no_files():
    decks = entered(cards=[EEL, EEL | {"points": ""}])
    verdict = Cards()("check", decks)
    assert [(f["deck"], f["card"], f["words"]) for f in verdict["flaws"]] == [
        ("cards", 1, "Points: This card needs a value here.")
    ]
    assert verdict["set"] == {} and Cards()("export", decks) == {"zip": None}
    assert Cards()("draft", "cards", EEL | {"points": ""})["faults"] == [
        "Points: This card needs a value here."
    ]
    assert Cards()("draft", "cards", {"kind": "fixed"})["faults"] == []
    (flaw,) = Cards(PIRATES)("check", entered(maps=[{"burying": "12"}] * 16))["flaws"]
    assert (flaw["deck"], flaw["card"]) == ("maps", None) and flaw["words"].startswith("Cove: ")
    assert "kaart" in Cards(lang="nl")("check", decks)["flaws"][0]["words"]


@pytest.mark.parametrize(
    ("game", "decks"),
    [
        (UP, entered(cards=[EEL, EEL | {"name": '=1+1, "<b>é'}], ships=[{"points": "7"}])),
        (PIRATES, entered(captains=[SIDE], crew=[SIDE, SIDE], maps=[{"burying": "free"}, {}])),
    ],
)
def test_exported_files_are_the_commands_own_and_entering_goes_on_from_them(game, decks, tmp_path):
    page = Cards(game)
    files = page.files(decks)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    again = tmp_path / "again"
    assert command("components", "export", game, again, "--components", tmp_path).returncode == 0
    assert {path.name: path.read_bytes() for path in again.iterdir()} == files
    opened = page.open({"cards.zip": zipped(files)})["decks"]
    assert set(opened) == set(decks) and not any(deck["whole"] for deck in opened.values())
    assert page("check", opened)["set"] == page("check", decks)["set"]


def test_a_name_stays_text():
    decks = entered(cards=[EEL | {"name": "=<b>"}])
    assert "=&lt;b&gt;" in Cards()("draw", "cards", decks["cards"]["cards"])["pictures"][0]
    assert b"\n'=<b>," in Cards().files(decks)["cards.csv"]


@pytest.mark.parametrize("name", ["SHIPS.CSV", "ships (1).csv", "ships.txt", "cards - ships.csv"])
def test_one_file_gives_its_deck_as_it_is_and_checks_nothing_by_itself(name):
    decks = Cards().open({name: b"points;checked\n77;x\n5;\n"})["decks"]
    assert list(decks) == ["ships"]
    ships = Cards()("check", decks)["set"]["ships"]
    assert ships == [{"points": 77, "checked": True}, {"points": 5, "checked": False}]


def test_files_that_are_not_read_are_named():
    ships = b"points,notes\n77,bow\n"
    packed_on_a_mac = zipped({"a/ships.csv": ships, "__MACOSX/a/._ships.csv": b"\0\5"})
    unread, doubtful = Cards().open({"a.zip": packed_on_a_mac, "ships.xlsx": b"PK\3\4"})["remarks"]
    assert "ships.xlsx" in unread and "ships.csv" in doubtful


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (
            {"ships.csv": b"points\nmany\n"},
            "ships.csv, row 2, column points: 'many' is not a whole",
        ),
        ({"ships.xlsx": b"PK\3\4"}, "A workbook cannot be read"),
        ({"mine.xlsx": b"PK\3\4"}, "A workbook cannot be read"),
        ({"crew.csv": b"name\n"}, "should be named: cards.csv"),
        (kraken_rules.game(UP).components.as_files(), "only our invented cards"),
        ({"a.zip": b"PK"}, "cannot be opened"),
        ({"a.zip": zipped({"ships.csv": b"1\n" * 500_001})}, "far more"),
        ({"ships 1.csv": b"points\n1", "ships 2.csv": b"points\n2"}, "more than once"),
    ],
    ids=range(8),
)
def test_files_are_refused_with_the_cause(files, cause):
    assert cause in Cards().open(files)["error"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (packed({"version": 2}), "newer version"),
        (packed({"version": 1, "game": PIRATES}), "another game"),
        (packed({"version": 1, "decks": {"ships": [False, [[7, "yes"]]]}}), "changed"),
        (packed({"version": 1, "decks": {"ships": [False, [["7", "yes"]]]}})[:-9], "cut short"),
        ("a" * 3801, "at most 3800"),
    ],
    ids=range(5),
)
def test_a_link_is_refused_with_the_cause(link, cause):
    assert cause in Cards()("follow", link)["error"]


def test_a_set_too_large_for_a_chat_has_no_link():
    names = (random.Random(n).randbytes(60).hex() for n in range(62))
    assert Cards()("check", entered(cards=[EEL | {"name": name} for name in names]))["link"] is None


def enter_ship(form, points):
    form._menu.value = "ships"
    form._boxes["points"].value = points
    form._buttons["next"].click()
    return form._said.value


def test_the_notebook_keeps_what_it_did_not_write(tmp_path):
    ships, typed = tmp_path / "ships.csv", b"points,checked,notes\n77,yes,bow\n"
    ships.write_bytes(typed)
    form = own_cards(UP, lang="en", folder=tmp_path).widget
    assert "not a whole number" in enter_ship(form, "many") and ships.read_bytes() == typed
    assert "ships.csv.1.bak" in enter_ship(form, "5")
    assert (tmp_path / "ships.csv.1.bak").read_bytes() == typed
    assert ".bak" not in enter_ship(form, "4")
    ships.write_bytes(typed)
    assert "changed elsewhere" in enter_ship(form, "3") and ships.read_bytes() == typed
    form._buttons["next"].click()
    state = kraken_rules.game(UP).start(2, components=tmp_path)
    assert [ship["points"] for ship in state.view().as_dict()["ships_left"]] == [77, 3]
