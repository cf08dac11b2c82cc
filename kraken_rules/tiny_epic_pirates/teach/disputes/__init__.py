"""What the referee rules on. The words are in `text/referee.toml`."""

from kraken_rules.teach.referee.dispute import referee
from kraken_rules.tiny_epic_pirates.teach.disputes import fight, gold, helm, ship_line, winner
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import WORDS

REFEREE = referee(
    WORDS,
    helm.WHEEL,
    helm.SAILING,
    gold.SALE,
    fight.FIGHT,
    ship_line.SHIP_LINE,
    gold.BURYING,
    winner.WINNER,
)
