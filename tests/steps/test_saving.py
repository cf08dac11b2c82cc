import pytest

from kraken_rules.cli import replay_page
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Offer, Steer
from kraken_rules.notebook import Example, saw, says, thinks, what_if
from tests.steps import pools

Ada, Bruno, Cleo, Diego, Eva = range(5)
TEAM = Appoint(Ada, Bruno, Cleo)


def table(lang="en", names=None, **position):
    position["captain"] = Ada
    return Example("feed-the-kraken", lang=lang, players=5, names=names, position=position)


@pytest.fixture
def page(tmp_path):
    return tmp_path / "friday.html"


def test_the_page_has_every_chapter_with_its_talk_and_what_ifs(page):
    first = table().play(TEAM, says(Eva, "Not those two!"), what_if("Eva dares", Bid(Eva, 3)))
    said = first.play(saw(card="blue disarmed")).save(page)
    assert repr(said) == f"Saved as {page}. It holds no secrets: only what the table saw."
    for words in ("Bruno the lieutenant", "Not those two!", "Eva dares", "card: blue Disarmed"):
        assert words in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("seen_by", "views", "words"),
    [
        (None, ["table"], "no secrets"),
        (Bruno, ["2"], "the secrets that Bruno knows"),
        ("all", ["table", *"12345", "all"], "every secret"),
    ],
)
def test_it_says_which_views_it_holds(page, seen_by, views, words):
    assert words in table().play(TEAM).save(page, seen_by)
    assert list(pools.runs(page.read_text("utf-8"))) == views


def test_the_tables_page_is_the_same_whatever_the_secrets(page):
    def saved(other, leader):
        factions = {leader: "cult_leader", Ada: "pirate"}
        said = (
            table(draw_pile=["blue disarmed", "red drunk", other, other], factions=factions)
            .play(
                TEAM,
                Offer(Ada, "blue disarmed"),
                Offer(Bruno, other),
                thinks(Cleo, f"Not {other}."),
                what_if(f"Cleo keeps {other}", Steer(Cleo, other)),
                Steer(Cleo, "blue disarmed"),
            )
            .save(page)
        )
        assert "left out" in said
        return page.read_bytes()

    assert saved("red mermaid", Eva) == saved("yellow uprising", Diego)


def test_an_open_what_if_that_may_give_a_card_away_is_owned_up_to(page):
    start = table(draw_pile=["red drunk"] * 4).play(TEAM)
    moves = Offer(Ada, "red drunk"), Offer(Bruno, "red drunk"), Steer(Cleo, "red drunk")
    told = start.play(what_if("nobody objects", Bid(Eva, 0), *moves), Bid(Eva, 3))
    assert "may give one away" in told.save(page)


def test_the_result_is_in_the_examples_language(page):
    assert "secrets: only" not in table("fi").play(TEAM).save(page)


def test_names_and_words_stay_text(page):
    names = ["<b>Al", "</noscript>", "<noscript>", "</script>", "</kraken-steps>"]
    table(names=names).play(TEAM, says(Ada, "<img src=x>"), saw(card="red drunk")).save(page, "all")
    html = page.read_text("utf-8")
    assert "<b>Al" not in html and "<img" not in html and "noscript>\n" not in html
    assert html.count("</kraken-steps>") == 1


@pytest.mark.parametrize("mine", ["", "Mine", '<!doctype html>\n<html lang="en">'])
def test_another_file_is_never_replaced(page, mine):
    page.write_text(mine)
    with pytest.raises(FileExistsError, match="is no saved example"):
        table().save(page)
    assert page.read_text() == mine


def test_its_own_page_is_replaced_until_somebody_edits_it(page):
    table().save(page)
    table().play(TEAM).save(page)
    edited = page.read_bytes().replace(b"Bruno", b"Brian")
    assert edited != page.read_bytes()
    page.write_bytes(edited)
    with pytest.raises(FileExistsError, match="was edited"):
        table().save(page)
    with pytest.raises(ValueError, match="is no replay page"):
        replay_page._check_target(page)
    assert page.read_bytes() == edited


@pytest.mark.parametrize(
    ("name", "seen_by", "words"),
    [("friday", None, "must end in .html"), ("no/a.html", None, "folder"), ("a.html", 9, "seat")],
)
def test_bad_input_writes_nothing(tmp_path, name, seen_by, words):
    with pytest.raises(ValueError, match=words):
        table().save(tmp_path / name, seen_by)
    assert list(tmp_path.iterdir()) == []
