"""The order of a round. A step may ask for a decision, or set `table.step` to go elsewhere."""

from collections.abc import Callable

from kraken_rules.feed_the_kraken.phases import (
    appointment,
    card_actions,
    map_actions,
    mutiny,
    navigation,
    off_duty,
    rituals,
    talk,
)
from kraken_rules.feed_the_kraken.table import Table

# With characters, a window opens before some of these: see `characters/windows.py`.
STEPS: dict[str, Callable[[Table], None]] = {
    "appoint": appointment.begin,
    "bid": mutiny.begin,
    "show_bids": mutiny.show_bids,
    "count_guns": mutiny.count_guns,
    "draw": navigation.refill_draw_pile,
    "deal": navigation.draw,
    "offer": navigation.ask_for_offers,
    "steer": navigation.open_logbook,
    "reveal": navigation.reveal,
    "talk": talk.begin,
    "sail": navigation.sail,
    "map_action": map_actions.begin,
    "card_action": card_actions.begin,
    "ritual": rituals.begin,
    "off_duty": off_duty.move_signs,
    "end_round": appointment.dismiss,
}
