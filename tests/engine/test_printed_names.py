"""The aids give the English edition's names beside ours. The names are the fact sheets'."""

import re

import pytest

import kraken_rules
from kraken_rules.engine.text import say
from kraken_rules.teach import companion_of
from kraken_rules.teach.companion import Icon

ENGLISH = {
    "feed-the-kraken": [
        *("Drunk", "Mermaid", "Telescope", "Armed", "Disarmed", "Cult Uprising"),
        *("Cabin Search", "Flogging", "Off with the Tongue", "Feed the Kraken"),
        *("Conversion", "Guns Stash", "Cult Cabin Search"),
    ],
    "tiny-epic-pirates": [
        *("Search", "Plunder", "Trade", "Crew Up", "Attack", "Hide Out"),
        *("Rigging", "Cannons", "Extort", "Repair"),
        *("Sea Dog", "Pirate", "Corsair", "Swashbuckler", "Buccaneer", "Dread Pirate"),
    ],
}


def cells(name, lang):
    game = kraken_rules.game(name)
    charts = companion_of(game).aid(game.start(game.players[-1], 1).view())
    found = (cell for chart in charts for row in chart.rows for cell in row)
    return [say(cell, lang) for cell in found if not isinstance(cell, Icon)]


@pytest.mark.parametrize("lang", ["en", "fi", "nl", "fr"])
@pytest.mark.parametrize("name", ENGLISH)
def test_each_name_is_there_once_alone_or_in_brackets(name, lang):
    written = cells(name, lang)
    for english in ENGLISH[name]:
        alone = re.compile(rf"(\d )?{english}", re.IGNORECASE)
        (cell,) = [c for c in written if alone.fullmatch(c) or c.endswith(f" ({english})")]
        assert cell.lower().count(f"{english.lower()} (") == 0
        assert lang != "en" or "(" not in cell


def test_the_finnish_aid_says_drunk():
    assert "Humala (Drunk)" in cells("feed-the-kraken", "fi")


def test_kraken_up_names_babies_and_mermaids_and_claims_no_printed_name():
    assert {"Baby kraken", "Mermaid"} <= set(cells("kraken-up", "en"))
    assert {"Bébé kraken", "Sirène"} <= set(cells("kraken-up", "fr"))
