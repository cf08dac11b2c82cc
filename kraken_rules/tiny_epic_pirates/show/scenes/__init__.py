"""The picture of one step. This chooses the stage, and each module draws one."""

from collections.abc import Callable, Iterator

from kraken_rules.show.scene import Moment
from kraken_rules.tiny_epic_pirates.show.scenes import (
    agenda,
    ashore,
    battle,
    bonus,
    crew,
    helm,
    legend,
    market,
    passage,
    sea,
    standings,
    taught,
    waters,
)
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot
from kraken_rules.tiny_epic_pirates.view import View

Stage = Callable[[Shot], Iterator[str]]

# By the kind of event, or else the rule, or else its topic. Anything else is on the sea.
_SUBJECTS: dict[Stage, str] = {
    helm.draw: "wheel deckhand setup.player hide.deckhands bonus.reassign line.caught line.fourth",
    ashore.draw: "search plunder bury limits trade.sell trade.some swapped "
    "bonus.gold bonus.special_trade line.extort hide.extort",
    market.draw: "trade setup.market setup.cube bonus.swap bonus.swap_limit",
    crew.draw: "crew setup.crew setup.stand_ins",
    bonus.draw: "bonus",
    bonus.captain: "captain_chosen crew.mutiny crew.bonus_mutiny",
    waters.cove: "hide",
    waters.targets: "fight.target",
    battle.draw: "fight merchant rival bonus.reroll bonus.reroll_first",
    battle.merchants: "merchant_cards merchant.next",
    legend.draw: "legend legend_mats",
    agenda.turn: "turn.steps",
    agenda.ship_line: "line.steps",
    standings.draw: "end",
    passage.draw: "sailed sailed_into_storm unhidden merchant_moved navy_moved ship_steered",
    sea.draw: "spent_movement spent_storm search.when merchant.restart bonus.sail "
    "bonus.steer bonus.move_ship",
}
_STAGES = {subject: stage for stage, subjects in _SUBJECTS.items() for subject in subjects.split()}


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    shot = Shot(taught.so_far(moment), lang)
    return _stage(shot)(shot)


def _stage(shot: Shot) -> Stage:
    view, rule = shot.view, shot.rule
    if not shot.kind:
        if view.phase == "choose_captain" and rule == view.rule:
            return bonus.captain
        # A player who is still sailing wants to know where a thing can be done.
        if view.phase == "sail" and rule in (*sea.PLACES, "turn.steps", "search.kept"):
            return sea.draw
        if rule == "search.kept":
            return ashore.kept
    subjects = (shot.kind, rule, rule.partition(".")[0])
    stage = next((_STAGES[each] for each in subjects if each in _STAGES), sea.draw)
    # Early in the set-up, most things are still in the box.
    needs: dict[Stage, object] = {
        market.draw: view.market,
        battle.merchants: view.merchants,
        **dict.fromkeys([crew.draw, bonus.draw, bonus.captain, battle.draw], shot.me.captain),
        **dict.fromkeys([ashore.draw, waters.cove, waters.targets], shot.me.square),
    }
    return stage if needs.get(stage, True) else sea.draw
