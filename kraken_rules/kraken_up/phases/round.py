"""The order of play. A step may ask for a decision, or set `table.step` to go elsewhere."""

from collections.abc import Callable

from kraken_rules.kraken_up.phases import drafting, retracting, scoring, setup, using
from kraken_rules.kraken_up.table import Table

STEPS: dict[str, Callable[[Table], None]] = {
    "deal": setup.deal,
    "pick": drafting.begin,
    "reveal": drafting.reveal,
    "use": using.begin,
    "ship": retracting.reach_ship,
    "pass": drafting.pass_hands,
    "end_round": retracting.end_round,
    "score": scoring.count_lairs,
}
