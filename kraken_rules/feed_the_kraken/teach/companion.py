"""What the companion's scripts in `text` may name: figures, conditions and groups."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace

from kraken_rules.engine.prose import Facts
from kraken_rules.engine.text import Text, times
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import (
    ACTION,
    BOARDS,
    CHARACTERS,
    CREW_CARDS,
    DECKS,
    FROM_SEVEN_PLAYERS,
    STARTING_GUNS,
)
from kraken_rules.feed_the_kraken.phases.card_actions import MERMAID_SHOWS
from kraken_rules.feed_the_kraken.phases.navigation import HAND
from kraken_rules.feed_the_kraken.phases.rituals import STASH
from kraken_rules.feed_the_kraken.text import TEXT
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.teach.companion import Character, scripted
from kraken_rules.teach.glossary import glossary, printed

SMALL_CREW = 6  # up to here, the rulebook advises leaving some characters out
_ACTIONS = terms.MAP_ACTIONS | terms.CARD_ACTIONS
_SPARE = Counter(DECKS["long"]) - Counter(DECKS["quick"])


def _taps(names: Mapping[str, Text], in_play: Container[str]) -> tuple[Facts, ...]:
    return tuple({"name": name, "stop": key} for key, name in names.items() if key in in_play)


CONSTANTS = {
    **_ACTIONS,
    **terms.RITUALS,
    **terms.SIDES,
    **{f"printed_{key}": printed(name) for key, name in (_ACTIONS | terms.RITUALS).items()},
    "meeting_time": 20,
    "hand": HAND,
    "full_draw": 2 * HAND,
    "mermaid_shows": MERMAID_SHOWS,
    "starting_guns": STARTING_GUNS,
    "stash": STASH,
    "spare_cards": [times(n, terms.CARDS[card]) for card, n in _SPARE.items()],
    "big_crew_characters": [terms.CHARACTERS[card] for card in FROM_SEVEN_PLAYERS],
    "ritual": _taps(terms.RITUALS, terms.RITUALS),
}


def facts(view: View) -> Facts:
    board, crew = BOARDS[view.journey], CREW_CARDS[view.players]
    in_play = {*board.actions.values(), *(ACTION[card] for card in DECKS[view.journey])}
    return {
        "players": view.players,
        "needed": view.threshold,
        "pieces": [times(n, terms.FACTIONS[faction]) for faction, n in crew.chips.items()],
        "quick_journey": view.journey == "quick",
        "long_journey": view.journey == "long",
        "small_crew": view.players <= SMALL_CREW,
        "spare_chip": sum(crew.chips.values()) > view.players,
        "no_spare_chip": sum(crew.chips.values()) == view.players,
        "one_sign": crew.signs == 1,
        "two_signs": crew.signs == 2,
        "three_signs": crew.signs == 3,
        "has_supply_line": bool(board.before_supply_line),
        **{f"has_{action}": action in in_play for action in _ACTIONS},
        "space": _taps(terms.MAP_ACTIONS, in_play),
        "card": _taps(terms.CARD_ACTIONS, in_play),
    }


def _characters() -> tuple[Character, ...]:
    """In the order of the names on the cards."""
    cards = (term for term in glossary(TEXT) if term.id in CHARACTERS)
    found = (Character(term, terms.WINDOWS[CHARACTERS[term.id]]) for term in cards)
    return tuple(sorted(found, key=lambda card: card.term.name.to("en")))


COMPANION = replace(scripted(TEXT, CONSTANTS, facts), characters=_characters())
