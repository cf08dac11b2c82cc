"""What the built pages say. None of this needs a browser."""

import json
import re
from functools import cache
from html import unescape
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup

from kraken_book.authoring.project import Project
from kraken_rules.facade import GAMES, game
from kraken_rules.steps.setting_up import unboxing
from tests.engine.cases import questions
from tests.engine.helpers import labels
from tests.site.links import broken, inflated
from tests.support import LANGUAGES, LOOK_UP, ROOT, SITE

PROJECT = Project(ROOT)
AS_IN_CARD_FILES = ("data-key", "data-prize", "data-turns", "data-after")
every_game = pytest.mark.parametrize("name", GAMES)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def source(docname):
    return (SITE / f"{docname}.html").read_text("utf-8")


def without_drawing(html):
    """Shapes are most of a page and most of the time it takes to parse. They hold no words."""
    return re.sub(r"<(?:path|rect|circle|ellipse|polygon|use) [^>]*/>|</?g\b[^>]*>", "", html)


def parsed(docname):
    html = re.sub(r"(?s)<noscript>.*?</noscript>", "", source(docname))
    return BeautifulSoup(without_drawing(html), "html.parser")


class Outline(NamedTuple):
    lang: str
    has_steps: bool
    twins: list[str]
    menu: list[str]
    phrases: set[str]


@cache
def outline(docname):
    """What the tests ask of every page, so that each is parsed once."""
    html = parsed(docname)
    return Outline(
        html.html["lang"],
        bool(html.find("kraken-steps")),
        [link["href"] for part in html(class_="languages") for link in part("a")],
        [link["href"] for part in html(id="chapters") for link in part.select("li a, .game")],
        phrases_in(html),
    )


def pages(name, lang):
    return [page for page in PROJECT.pages(lang) if page.game == name]


@every_game
@every_language
def test_every_page_has_its_language_its_twins_its_menu_and_no_id_twice(name, lang):
    for page in pages(name, lang):
        found = outline(page.docname)
        assert found.lang == lang
        assert found.has_steps or page.name in (*LOOK_UP, "table", "practice", "referee", "cards")
        assert found.twins == [
            "#" if other == lang else f"../../{other}/{name}/{page.name}.html"
            for other in LANGUAGES
        ]
        assert len(found.menu) == len(set(found.menu))
        listed = {address.partition(".")[0] for address in found.menu}
        assert listed == {"print", *(each.name for each in pages(name, lang))}
        ids = re.findall(r' id="([^"]*)"', source(page.docname))
        assert len(ids) == len(set(ids)), page


def test_no_link_leads_nowhere_even_from_a_step_or_to_a_shape():
    assert list(broken(SITE)) == []


def phrases_in(html):
    """With those of every step, view and what-if. It takes the page apart."""
    found = []
    pools = [script for steps in html("kraken-steps") for script in steps("script")]
    for pool in [*pools, *html(id="kraken-pool")]:
        texts = (entry for entry in json.loads(inflated(pool.string)) if isinstance(entry, str))
        found += [unescape(text).strip() for text in texts if not text.startswith("<")]
    foreign = [part for terms in html("dl") for part in terms(lang=True, recursive=False)]
    for unread in [*html(["script", "style", "pre", "code", "textarea"]), *foreign]:
        unread.decompose()
    found += html.stripped_strings
    for element in html.find_all():
        for key, value in element.attrs.items():
            handed_to_a_script = key.startswith("data-") and "term" not in element.get("class", [])
            # The narrator's lines in the other languages, and values as card files have them.
            if key.startswith("data-in-") or key in AS_IN_CARD_FILES:
                continue
            if key in ("title", "aria-label", "placeholder") or handed_to_a_script:
                found.append(value)
    return {text for text in found if re.search(r"[a-z]{2} [a-z]{2}", text)}


@every_game
def test_a_translated_page_shares_no_phrase_with_the_english_one(name):
    # Names of games and of components, which are printed in English.
    printed = re.compile(
        r"Kraken|Cabin Search|Off with the Tongue|Cult Uprising|Guns Stash|^\w\w: "
    )
    borrowed = {"nl": {"Ship line", "ship line"}}  # as Dutch players say it
    box = unboxing(game(name), "en", game(name).usual_players)
    drawn = (frame.picture.svg() for setting in box.settings for frame in box.frames(setting))
    in_the_box = {words for svg in drawn for words in labels(svg)}  # given beside our own
    case = f"notebooks/en/{name}/faq/{questions(name)[0].id}"
    for docname in ["notebooks/en/index", case, *(page.docname for page in pages(name, "en"))]:
        assert outline(docname).phrases
        for lang in LANGUAGES[1:]:
            twin = docname.replace("/en/", f"/{lang}/")
            shared = outline(docname).phrases & outline(twin).phrases
            english = {text for text in shared if not printed.search(text)}
            english -= in_the_box if docname.endswith("/setup") else set()
            assert english <= borrowed.get(lang, set()), (docname, lang)


@every_game
@every_language
def test_the_reference_has_an_anchor_and_the_text_of_every_rule(name, lang):
    headings = parsed(f"notebooks/{lang}/{name}/rules").select("h3[id^=rule-]")
    entries = {heading["id"]: heading.next_sibling.text for heading in headings}
    assert entries == {f"rule-{rule.id}": rule.text(lang) for rule in game(name).rules.values()}


@every_game
@every_language
def test_every_question_has_the_same_anchor_in_every_language(name, lang):
    headings = parsed(f"notebooks/{lang}/{name}/faq").select(".kraken-entry h3")
    assert [heading["id"] for heading in headings] == [f"q-{q.id}" for q in questions(name)]


@every_game
@every_language
def test_the_rulebook_holds_every_lesson_with_strips_and_every_rule(name, lang):
    book = parsed(f"notebooks/{lang}/{name}/print")
    assert parsed(f"notebooks/{lang}/{name}/setup").h1.text in [h.text for h in book.select("h1")]
    assert len(book.select(".example svg")) > 25
    assert book.select("kraken-steps, pre, article button, body script") == []
    assert len(book.select("[id^='rule-']:has(a)")) == len(game(name).rules)


@every_language
def test_the_build_told_the_stories_that_are_stored(lang):
    """The build and nbval run with different hash seeds, so output that varies fails one."""

    def told(path):
        cells = json.loads(path.read_text("utf-8"))["cells"]
        cells = [cell for cell in cells if "try-it" not in cell["metadata"].get("tags", [])]
        outputs = [out for cell in cells for out in cell.get("outputs", [])]
        stills = ["".join(out["data"]["text/html"]) for out in outputs]
        return [re.sub(r"<img .*\n", "", still) for still in stills]  # a download has one picture

    for page in PROJECT.pages(lang):
        assert told(SITE / f"{page.docname}.ipynb") == told(PROJECT.path(page)) != [], page
