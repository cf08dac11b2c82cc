"""Events put into words."""

from typing import Any

from kraken_rules.engine.cards.components import marked
from kraken_rules.engine.prose import wording
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text, say, tally
from kraken_rules.show.drawing import shortened
from kraken_rules.show.scene import Moment
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import POSTS
from kraken_rules.tiny_epic_pirates.text import TEXT, _, ngettext
from kraken_rules.tiny_epic_pirates.view import View

_STORY = wording(TEXT, "story")
CAPTIONS, PROMPTS, TITLES = _STORY["captions"], _STORY["prompts"], _STORY["titles"]

# Events whose gold is printed on a face that we may have invented.
_PRINTED_GOLD = ("sunk", "bonus_gold", "special_trade")


def prompt(view: View) -> Text:
    return PROMPTS[view.phase or "no_decision"].fill(
        player=[view.name(seat) for seat in view.waiting_for]
    )


def caption(event: Event, view: View) -> Text:
    facts = event.facts
    words = {key: _words(key, value, view) for key, value in facts.items()}
    if event.kind in _PRINTED_GOLD:
        words["gold"] = marked(facts["gold"], facts["checked"])
    if "cost" in facts:
        words["cost"] = marked(facts["cost"], view.sea[facts["square"]].checked)
    return CAPTIONS[event.kind].fill(**words)


def title(event: Event, view: View) -> Text | None:
    """Over the event's scene, unless the scene's own name says enough."""
    if event.kind not in TITLES:
        return None
    words = {key: _words(key, value, view) for key, value in event.facts.items()}
    for key in {"player", "other", "card"} & set(words):
        if isinstance(name := words[key], str):
            words[key] = shortened(name, 70)
    return TITLES[event.kind].fill(**words)


def turn(moment: Moment[View]) -> Text:
    view = moment.view
    rule = moment.rule if moment.events else view.rule or ""
    if rule.startswith("setup.") or not view.navy:
        return _("Set-up")
    if view.outcome or rule == "end.tie":
        return _("The end")
    return _("Round {number} · {player}’s turn", number=view.round, player=view.name(view.active))


def _card(name: str, view: View) -> object:
    return marked(name, view.box.cards[name].checked)


def _words(key: str, value: Any, view: View) -> object:
    match key:
        case "player" | "other":
            return view.name(value)
        case "players":
            return [view.name(seat) for seat in value]
        case "order" | "post" | "origin" | "booty" | "wanted" | "ship" | "action":
            return terms.word(value, key)
        case "card":
            return _card(value, view)
        case "cards":
            return [_card(name, view) for name in value]
        case "cubes":
            return tally(value, terms.word)
        case "dice":
            return list(value)
        case "level":
            return terms.LEVELS[value]
        case "firsts":
            pair = _("{player} ({what})")
            return [pair.fill(player=view.name(s), what=terms.word(c)) for s, c in enumerate(value)]
    return value


def summary(view: View, lang: str) -> str:
    """The picture in words, for those who cannot see it."""
    lines = []
    for seat, pirate in enumerate(view.pirates):
        facts: list[object] = [pirate.square] if pirate.square else []
        facts += [_("hidden")] * pirate.hidden
        facts += [terms.word(pirate.order), terms.LEVELS[pirate.level]]
        facts.append(_("{gold} gold", gold=pirate.gold))
        facts.append(
            ngettext("{n} treasure buried", "{n} treasures buried", n=len(pirate.treasures))
        )
        facts += tally([*pirate.hold, *(d for d in pirate.deckhands if d in POSTS)], terms.word)
        lines.append(_("{player}: {facts}.", player=view.name(seat), facts=facts))
    listed, pair = _("{player}: {facts}."), _("{player} ({what})")
    if view.navy:
        lines.append(listed.fill(player=terms.word("navy"), facts=view.navy))
    for colour, merchant in view.merchants.items():
        facts = [merchant.square, _("hits to beat: {hits}", hits=merchant.card.strength)]
        lines.append(listed.fill(player=terms.word(colour), facts=facts))
    if prices := [pair.fill(player=terms.word(b), what=view.price(b)) for b in view.market]:
        lines.append(listed.fill(player=_("Price of a cube"), facts=prices))
    return " ".join(say(line, lang) for line in [*lines, *view.notices()])
