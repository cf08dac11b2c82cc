import json
import re

import pytest

from kraken_book.site.wording import also_asked, fact_in
from kraken_rules.facade import GAMES
from tests.search.asking import id_in, index_of
from tests.support import LANGUAGES, SITE

every_part = pytest.mark.parametrize(("lang", "game"), [(x, g) for x in LANGUAGES for g in GAMES])


def cards_of(lang, game):
    return json.loads(index_of(lang, game).read_bytes())["cards"]


@pytest.mark.parametrize(
    ("lang", "answer", "fact"),
    [
        ("en", "Yes. You may.", "You may."),
        ("en", "No card is drawn.", "No card is drawn."),
        ("fi", "Nopeuttaa. Laivasto liikkuu.", "Laivasto liikkuu."),
        ("fi", "Ei saa. Kapteeni laskee aseet.", "Kapteeni laskee aseet."),
        ("nl", "Nee, je hebt er meer nodig.", "Je hebt er meer nodig."),
        ("fr", "Non\u00a0: il reste.", "Il reste."),
    ],
)
def test_an_answer_loses_its_verdict_and_nothing_else(lang, answer, fact):
    assert fact_in(answer, lang) == fact


@every_part
def test_no_result_opens_with_a_yes_or_no(lang, game):
    verdict = re.compile(r"(Yes|No|Kyllä|Ei|Et|Saat?|Voit?|Ja|Nee|Oui|Non)\s?[.,:!]")
    texts = [card.get("text", "") for card in cards_of(lang, game)]
    assert [text for text in texts if verdict.match(text)] == []


@every_part
def test_other_ways_to_ask_belong_to_entries_that_exist(lang, game):
    assert set(also_asked(lang, game)) <= {id_in(card["link"]) for card in cards_of(lang, game)}


@every_part
def test_every_rule_of_play_has_show_me_in_results_and_in_the_reference(lang, game):
    rules = [card for card in cards_of(lang, game) if card["kind"] == "rule"]
    played = [card for card in rules if not id_in(card["link"]).startswith(("oops.", "scope."))]
    reference = (SITE / f"notebooks/{lang}/{game}/rules.html").read_text("utf-8")
    shown = re.findall(r'<a data-show href="([^"]+)"', reference.replace("&amp;", "&"))
    assert len(played) > 40
    assert sorted(shown) == sorted(card["show"] for card in played)
