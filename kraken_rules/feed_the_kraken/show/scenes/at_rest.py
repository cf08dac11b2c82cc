"""A fitting picture of any rule, when nothing has just happened."""

from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken.show.scenes import (
    close_up,
    factions,
    mutiny,
    navigation,
    posts,
    props,
    sea,
    set_up,
    table,
)
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene, Topic
from kraken_rules.feed_the_kraken.text import _, ngettext
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import use
from kraken_rules.show.scene import Moment

BY_RULE: dict[str, Scene] = {
    "setup.deck": set_up.deck,
    "setup.rituals": set_up.rituals,
    "setup.crew_card": set_up.crew_card,
    "card.uprising": set_up.rituals,
    "navigation.move": sea.helm,
    "denial.jump": navigation.holding,
    **dict.fromkeys(("end.goal", "end.at_once"), sea.voyage),
    **dict.fromkeys(("navigation.reshuffle", "round.piles"), navigation.reshuffle),
    **dict.fromkeys(("character.extra_cards", "character.empty_pile"), navigation.holding),
}
BY_TOPIC: dict[str, Scene] = {
    "setup": sea.voyage,
    "factions": factions.factions,
    "mutiny": mutiny.bidding,
    "navigation": navigation.holding,
}
# Under these rules, somebody who holds cards needs to see where each would lead.
COURSE = ("navigation.offer", "navigation.steer", "character.extra_cards", "denial.jump")
MAP_ACTIONS = {
    "map.cabin_search": "cabin_search",
    "map.flogging": "flogging",
    "map.tongue": "off_with_the_tongue",
    "map.explaining": "off_with_the_tongue",
    "map.feed": "feed_the_kraken",
    "end.leader_fed": "feed_the_kraken",
}
RITUAL_RULES = {
    "guns_stash": "guns_stash",
    "stash_time": "guns_stash",
    "cabin_search": "cult_cabin_search",
    "still_convertible": "cult_cabin_search",
}


def draw(moment: Moment[View], lang: str) -> Parts:
    if scene := _of_the_decision(moment) or BY_RULE.get(moment.rule):
        return scene(moment, lang)
    topic = moment.rule.split(".")[0]
    if topic in BY_TOPIC and moment.rule not in ("setup.guns", "mutiny.new_captain"):
        return BY_TOPIC[topic](moment, lang)
    return table.plain(moment, lang, *_subject(moment))


def _of_the_decision(moment: Moment[View]) -> Scene | None:
    """What is going on at the table, where the rule bears on it."""
    view, rule = moment.view, moment.rule
    topic = rule.split(".")[0]
    if view.outcome and topic == "end":
        return factions.winners
    if sea.holder(view) and (rule in COURSE or topic in ("ritual", "end")):
        return sea.helm
    if view.phase == "talk" and rule in ("factions.secret", "map.tongue"):
        return navigation.talk
    if view.phase == "top_card" and rule in ("card.telescope", "character.look_out"):
        return close_up.peering
    if view.phase == "redraw" and topic == "character":
        return navigation.holding
    if view.card and rule == "navigation.resume":
        return navigation.revealed
    if (view.bids or view.phase == "bid") and (topic == "character" or rule == "map.tongue"):
        return mutiny.bidding
    return None


def _subject(moment: Moment[View]) -> tuple[Topic, Text | None]:
    """What lies in the middle of the table, and a note on it."""
    view, rule = moment.view, moment.rule
    topic, name = rule.split(".")
    if rule in MAP_ACTIONS:
        return props.map_action(MAP_ACTIONS[rule]), None
    if rule in ("character.asking", "captain.characters"):
        own = view.characters[view.seat] if view.characters and isinstance(view.seat, int) else None
        return props.character(own), _("Reveal now?") if view.window else None
    match topic:
        case "setup" | "supply":
            return props.SUPPLY, ngettext("{n} gun", "{n} guns", n=view.supply)
        case "map":
            return props.map_action("cabin_search")._replace(name=_("Map actions")), None
        case "card" if (action := name.split("_")[0]) in props.FACES:
            return props.card_action(action, view), None
        case "card" | "character":
            return props.cause(moment), None
        case "ritual":
            return props.ritual(RITUAL_RULES.get(name, "conversion")), factions.EYES_SHUT
        case "off_duty":
            return props.OFF_DUTY, None
        case "denial":
            return posts.NAVIGATOR, None
        case "appoint":
            return posts.TEAM, None
        case "captain" | "mutiny":
            return props.CAPTAIN, None
    return Topic(use("ftk-ship", 0, 0, 1.5), _("The crew")), None
