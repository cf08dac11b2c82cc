import pytest

from .helpers import GAME


@pytest.mark.parametrize(
    "rule",
    [
        "appoint.too_few",
        "card.drunk_others",
        "card.mermaid_order",
        "card.no_officer",
        "card.telescope_empty",
        "card.telescope_public",
        "crew.alone",
        "crew.belongings",
        "crew.two",
        "denial.signs",
        "end.at_once",
        "map.explaining",
        "map.repeat",
        "mutiny.fixed_threshold",
        "mutiny.only_tongueless",
        "ritual.already_cult",
        "ritual.no_leader",
        "ritual.still_convertible",
        "setup.journey_choice",
        "supply.shortage",
    ],
)
def test_what_the_rulebook_leaves_open_is_marked_as_our_ruling(rule):
    assert GAME.rules[rule].source == "ruling"


@pytest.mark.parametrize(
    ("rule", "page"),
    [
        ("mutiny.threshold", "9"),
        ("mutiny.tie", "10"),
        ("denial.jump", "12"),
        ("map.cabin_search", "13"),
        ("card.drunk", "14"),
        ("ritual.conversion", "15"),
    ],
)
def test_an_official_rule_cites_its_page(rule, page):
    assert GAME.rules[rule].source == "official"
    assert page in GAME.rules[rule].page
