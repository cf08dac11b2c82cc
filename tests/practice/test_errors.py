"""Each cause has a sentence of its own, in the reader's language."""

import json

import pytest

import kraken_rules
from kraken_rules.steps.practice import starting
from tests.practice.test_cards import Cards
from tests.practice.test_session import ILLEGAL, RECORD, Page, encoded

LINK = starting.packed(RECORD)
OURS = kraken_rules.game("kraken-up").components.as_dict()


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        *((["follow", LINK[:length], 0], "Le lien est tronqué") for length in range(60, 64)),
        (["follow", "x" + LINK[1:], 0], "Le lien a été modifié"),
        (["open", encoded(b""), 0], "Le fichier est vide"),
        (["open", encoded(b"Dear diary"), 0], "pas une partie"),
        (["open", encoded(b"\x89PNG\r\n"), 0], "pas une partie"),
        (["open", encoded([1, 2]), 0], "pas une partie"),
        (["open", encoded(b"9" * 5000), 0], "pas une partie"),
        (["open", encoded({"game": "chess"}), 0], "pas une partie"),
        (["open", encoded(json.dumps(RECORD).encode()[:99]), 0], "est tronquée"),
        (["open", encoded(RECORD | {"game": "chess"}), 0], "Le jeu 'chess'"),
        (["open", encoded(RECORD | {"format": 2}), 0], "plus récente"),
        (["open", encoded(ILLEGAL | {"rules_revision": 99}), 0], "plus récente"),
        (["open", encoded(RECORD | {"players": 99}), 0], "mise en place"),
        (["open", encoded(ILLEGAL), 0], "le coup 1 sur 1"),
        (["play_on", None, 1, 0], "une leçon"),
        (["play_on", {"steps": [[0, 0]]}, 2, 0], "une étape"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_link_or_a_record(request_, cause):
    assert cause in Page(lang="fr")(*request_)["error"]


@pytest.mark.parametrize(
    ("ships", "words"),
    [
        (b"points\nmany\n", "ships.csv, rij 2, kolom points: 'many' is geen geheel getal."),
        (b"points,checked\n3,maybe\n", "ships.csv, rij 2, kolom checked: 'maybe' mag hier niet"),
        (b"checked\nyes\n", "ships.csv, rij 1, kolom points: Deze kolom ontbreekt."),
        (b'points,checked\n"3,yes\n', "ships.csv, rij 2: Een cel begint met een aanhalingsteken"),
        (b"3\n4\n", "ships.csv: De koprij ontbreekt."),
    ],
)
def test_a_card_file_is_named_with_its_row_and_column(ships, words):
    assert Cards("kraken-up", "nl").open({"ships.csv": ships})["error"].startswith(words)


def test_card_files_that_are_too_few_for_this_table():
    mine = OURS | {"tentacles": [{"number": "1-10"}]}
    assert "te weinig" in Page("kraken-up", "nl")("start", {"players": "4"}, mine)["refused"]
