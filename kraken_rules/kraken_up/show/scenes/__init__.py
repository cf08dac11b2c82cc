"""The picture of one step. Each module here is a stage, on which things keep their places."""

from collections.abc import Callable, Iterator

from kraken_rules.kraken_up.components import TOP
from kraken_rules.kraken_up.show.scenes import column, drafting, hand, scoring, setup, survey, tie
from kraken_rules.kraken_up.view import View
from kraken_rules.show.scene import Moment

Stage = Callable[[Moment[View], str], Iterator[str]]

BY_KIND: dict[str, Stage] = {
    "krakens": setup.krakens,
    "ship": setup.cruise_ship,
    "tentacles": setup.tentacles,
    "tentacles_shuffled": setup.tentacles,
    "shuffled": setup.deck,
    "anatomy": setup.anatomy,
    "dealt": drafting.deal,
    "dealt_again": drafting.deal,
    "picked": drafting.pick,
    "last_cards": drafting.pick,
    "revealed": drafting.reveal,
    "passed": drafting.pass_on,
    "placed_high": column.place,
    "placed_low": column.place,
    "placed_in_lair": column.place_in_lair,
    "ate": column.eat,
    "ate_nothing": column.eat,
    "ate_too_much": column.eat,
    "ship_tie": tie.draw,
    "tips_count": tie.draw,
    "ship_taken": column.raid,
    "no_ship": column.miss,
    "retracted": column.retract,
    "retracted_empty": column.retract,
    "regrows": column.start_again,
    "round_over": survey.round_over,
    "lost": column.lose,
}


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    stage = BY_KIND.get(moment.kind) or _at_rest(moment.view, moment.rule)
    return stage(moment, lang)


def _at_rest(view: View, rule: str) -> Stage:
    """An open decision comes first, since a question about any rule may turn on it."""
    topic = rule.partition(".")[0]
    if view.scored:
        return scoring.draw
    if rule == "round.end":
        return survey.draw
    if isinstance(view.seat, int) and view.hand_size and not any(view.has_pick):
        return hand.draw
    if rule in ("setup.icons", "setup.stand_ins"):
        return setup.anatomy
    if rule == "grow.supply" or (rule == "setup.table" and view.supply and not view.round):
        return setup.tentacles
    if rule in ("setup.deal", "round.second_deal"):
        return drafting.deal
    if rule in ("ship.tie", "ship.tip") and any(len(arm) == TOP for arm in view.tentacles):
        return tie.draw
    if any(view.has_pick):
        return survey.draw
    if topic == "score":
        return scoring.draw
    return drafting.waiting if topic == "draft" and view.hand_size else survey.draw
