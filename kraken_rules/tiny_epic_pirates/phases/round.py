"""The five steps of a turn. Each may put more on `table.agenda`, which is finished first."""

from collections.abc import Callable

from kraken_rules.tiny_epic_pirates.phases import bonus, burying, orders, sailing, ship_line, wheel
from kraken_rules.tiny_epic_pirates.table import Table

STEPS: dict[str, Callable[[Table], None]] = {
    "wheel": wheel.begin,
    "sail": sailing.begin,
    "order": orders.begin,
    "bonus": bonus.begin,
    "ship_line": ship_line.begin,
    "end_turn": burying.end_turn,
}
