"""`questions.csv` is model-labelled, and the search is tuned on it. `-` means: no answer here."""

import csv
import json
from pathlib import Path

import pytest

from kraken_rules.facade import GAMES
from tests.search.asking import Query, ask
from tests.support import LANGUAGES

HERE = Path(__file__).parent
PIRATES = "tiny-epic-pirates"
ROWS = csv.DictReader((HERE / "questions.csv").read_text("utf-8").splitlines(), delimiter="|")
WHOLE = {
    Query(lang, row["game"], row[lang]): row["right"].split() for row in ROWS for lang in LANGUAGES
}
HURRIED = {
    Query(each["lang"], each["game"], each["query"]): [a.partition("-")[2] for a in each["right"]]
    for each in json.loads((HERE / "queries.json").read_text("utf-8"))["queries"]
}
FIRST = {
    Query("nl", PIRATES, "Hoe ver beweegt het witte schip?"): {"navy-distance", "line.navy"},
    Query("fi", PIRATES, "Mitä tapahtuu myrskyssä?"): {"storm", "sail.storm"},
    Query("fi", PIRATES, "Paljonko kultaa saa olla?"): {"most-gold", "limits.gold"},
    Query("en", PIRATES, "Can I bury treasure when the navy is there?"): {"bury-navy"},
    **{Query("en", game, "Can I play solo?"): {"solo"} for game in GAMES},
    **{Query("en", game, "someone has to leave early"): {"leave-early"} for game in GAMES},
    # A slip, an unfinished word, no accents, a compound and the name on the box.
    Query("en", "feed-the-kraken", "teelscope"): {"card.telescope"},
    Query("en", "feed-the-kraken", "flogg"): {"map.flogging"},
    Query("fi", PIRATES, "mita tapahtuu myrskyssa"): {"storm", "sail.storm"},
    Query("nl", "feed-the-kraken", "muiterijdrempel"): {"mutiny.threshold", "exact-threshold"},
    Query("fr", "feed-the-kraken", "Mermaid"): {"card.mermaid"},
}
PLAIN = Query("en", PIRATES, "storm token")
PADDED = Query("en", PIRATES, "um ok so please can you just tell me about the storm token")
EMPTY = [Query("en", PIRATES, words) for words in ("what is the", "?!", "zzzz", "(" * 300)]


@pytest.fixture(scope="module")
def found():
    return ask([*WHOLE, *HURRIED, *FIRST, PLAIN, PADDED, *EMPTY])


def test_nine_in_ten_whole_questions_are_answered_first_or_refused_rightly(found):
    for lang in LANGUAGES:
        asked = {query: right for query, right in WHOLE.items() if query.lang == lang}
        missed = [
            query.words
            for query, right in asked.items()
            if (found[query].ids[0] if found[query].sure else "-") not in right
        ]
        print(f"{lang}: {len(asked) - len(missed)} of {len(asked)}")
        assert len(missed) <= len(asked) / 10, missed


def test_nine_in_ten_hurried_queries_have_the_right_entry_in_the_top_three(found):
    for lang in LANGUAGES:
        asked = {query: right for query, right in HURRIED.items() if query.lang == lang}
        missed = [q.words for q, right in asked.items() if not set(found[q].ids) & set(right)]
        assert len(missed) <= len(asked) / 10, missed


def test_questions_that_must_be_answered_first(found):
    for query, right in FIRST.items():
        assert found[query].sure, query
        assert found[query].ids[0] in right, query


def test_filler_words_do_not_count(found):
    assert found[PADDED] == found[PLAIN]
    assert [found[query] for query in EMPTY] == [([], False)] * len(EMPTY)
