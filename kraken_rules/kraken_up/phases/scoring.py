"""After the second round, the lairs are counted."""

from kraken_rules.kraken_up import score
from kraken_rules.kraken_up.components import BABY, BABY_PRIZES, MERMAID
from kraken_rules.kraken_up.table import Table


def count_lairs(table: Table) -> None:
    scores = score.scores(table.box, table.lairs, table.ships)
    table.scored = ("cards", "ships")
    table.tell("scored_cards", "score.cards")
    table.scored += ("babies",)
    _award_babies(table, scores)
    table.scored += ("mermaids",)
    if any(score.count(table.box, lair, MERMAID) for lair in table.lairs):
        table.tell("scored_mermaids", "score.mermaids", sums=tuple(s.mermaids for s in scores))

    table.scored += ("total",)
    winners = score.winners(scores)
    table.outcome = score.Result(winners, scores=scores)
    totals = tuple(each.total for each in scores)
    if len(winners) == 1:
        table.tell("winner", "score.winner", player=winners[0], sums=totals)
    else:
        table.tell("shared_win", "score.tie", players=winners, sums=totals)


def _award_babies(table: Table, scores: tuple[score.Score, ...]) -> None:
    places = score.baby_places([score.count(table.box, lair, BABY) for lair in table.lairs])
    for kind, prize, seats in zip(("most", "second"), BABY_PRIZES, places, strict=False):
        facts = {"prize": table.box.prizes[prize], "share": scores[seats[0]].babies}
        if len(seats) > 1:
            table.tell(f"tied_{kind}_babies", "score.baby_ties", players=seats, **facts)
        else:
            two_players = kind == "second" and table.players == len(BABY_PRIZES)
            rule = "score.two_players" if two_players else "score.babies"
            table.tell(f"{kind}_babies", rule, player=seats[0], **facts)
    if sum(map(len, places)) < len(BABY_PRIZES):
        table.tell("prize_lapses", "score.no_babies")
