"""A game's text files, as an editor may leave them."""

import shutil
from pathlib import Path

import pytest

import kraken_rules
from kraken_rules.engine.prose import rulebook, wording
from kraken_rules.engine.text import Messages, ProseError
from kraken_rules.feed_the_kraken.teach.companion import CONSTANTS, facts
from kraken_rules.feed_the_kraken.text import TEXT
from kraken_rules.teach.companion import scripted
from kraken_rules.teach.glossary import glossary

VIEW = kraken_rules.game("feed-the-kraken").start(8, 1).view()


@pytest.fixture
def copy(tmp_path):
    for folder in ("text", "show"):
        shutil.copytree(TEXT.folder / folder, tmp_path / folder)
    return Messages(tmp_path)


def path(text, name) -> Path:
    return text.folder / "text" / f"{name}.toml"


def edit(text, name, old, new):
    content = path(text, name).read_text("utf-8")
    assert old in content
    path(text, name).write_text(content.replace(old, new, 1), "utf-8")


def load(text):
    companion = scripted(text, CONSTANTS, facts)
    for part in (companion.chores, companion.guide, companion.aid):
        part(VIEW)
    wording(text, "story")["captions"]["own_chip"].fill(player="Ada", faction="pirate").to("en")


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("rules", 'title = "Two', 'titel = "Two', "setup.journey: there is no field 'titel'"),
        ("rules", 'title = "Two journeys"', "", "setup.journey: 'title' is missing"),
        ("rules", 'source = "official"', 'source = "oficial"', "journey.source: it cannot be"),
        ("rules", 'page = "4"', "page = 4", "setup.journey.page: this must be a text in quotes"),
        ("rules", '"Two journeys"', '""', "setup.journey.title: this text is empty"),
        ("rules", '"Two journeys"', '"{n} journeys"', "journey.title: there is no placeholder 'n'"),
        ("rules", '"Two journeys"', "“Two journeys”", "not valid TOML: Invalid value (at line"),
        ("rules", '"setup.journey"', '"set.journey"', "rules.set.journey: [topics] has no 'set'"),
        ("glossary", '"factions.deal"', '"deal"', "faction.rule: there is no rule 'deal'"),
        ("glossary", "[faction]", "[side]", "'faction' is missing, but terms.svg has its icon"),
        ("guide", '"bid"]', '"bit"]', "appoint.taps.1.2: there is no stop 'bit'"),
        ("guide", ', "bid"]', "]", "appoint.taps.1: this must be a list of 2"),
        ("guide", '"appoint.team"', '"team"', "appoint.rules.1: there is no rule 'team'"),
        ("guide", "{needed}", "{neded}", "bid.what.quick_journey: there is no placeholder 'neded'"),
        (
            "guide",
            "{needed}",
            "{needed",
            "bid.what.quick_journey: a placeholder is one name in braces",
        ),
        ("guide", "when.one_sign", "when.hand", "next_round.what: there is no condition 'hand'"),
        ("guide", "each.card", "each.cart", "there is no group 'cart'"),
        ("aid", 'term = "sailor"', 'term = "salor"', "goals.rows.1.1.term: there is no term"),
        ("chores", "bags = [", "bag = [", "there is no set-up event 'bag'"),
        ("chores", "=spare_cards", "=spare", "deck.quick_journey.1: there is no placeholder"),
        ("narrator", "seconds = 8", 'seconds = "8"', "lines.1.seconds: this must be a whole"),
        ("story", "}: {faction}", "}: {side}", "captions.own_chip: there is no placeholder 'side'"),
        ("story", "own_chip =", "own_chap =", "captions: 'own_chip' is missing"),
        ("story", "own_bid.other", "own_bid.many", "captions.own_bid: give a text in quotes"),
    ],
)
def test_a_slip_gets_one_line_with_the_file_and_the_entry(copy, name, old, new, complaint):
    edit(copy, name, old, new)
    with pytest.raises(ProseError) as raised:
        load(copy)
    (line,) = str(raised.value).splitlines()
    assert line.startswith(f"{path(copy, name)}: ")
    assert complaint in line


def test_a_file_from_notepad_reads_the_same(copy):
    for file in (*copy.folder.glob("text/*.toml"), copy.folder / "show/terms.svg"):
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    load(copy)
    ours, theirs = ([(t.meaning.to("en"), t.icon) for t in glossary(x)] for x in (TEXT, copy))
    assert ours == theirs


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused(copy, encoding):
    path(copy, "rules").write_text('pitch = "Café"', encoding)
    with pytest.raises(ProseError, match=r"rules\.toml: save this file with the encoding UTF-8"):
        rulebook(copy)


def test_a_text_may_run_over_several_lines(copy):
    edit(copy, "rules", '"Two journeys"', '"""\n  Two\n  journeys\n"""')
    assert rulebook(copy).rules["setup.journey"].title.message == "Two journeys"


def test_a_game_without_catalogues_speaks_english(copy):
    assert rulebook(copy).rules["setup.journey"].title.to("fi") == "Two journeys"
    assert rulebook(TEXT).rules["setup.journey"].title.to("fi") != "Two journeys"


def test_only_the_rules_are_needed(tmp_path):
    text = Messages(tmp_path)
    (tmp_path / "text").mkdir()
    shutil.copy(path(TEXT, "rules"), path(text, "rules"))
    companion = scripted(text, {}, lambda _view: {})
    assert not any((glossary(text), companion.guide(VIEW), companion.aid(VIEW), companion.tools))
