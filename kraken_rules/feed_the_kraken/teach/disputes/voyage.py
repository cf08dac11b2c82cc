"""Where a card takes the ship, and what follows."""

from collections import Counter
from functools import partial
from typing import Any

from kraken_rules.engine.piles import spread
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import (
    ACTION,
    BOARDS,
    COLOUR,
    DECKS,
    GUNS,
    RITUALS,
)
from kraken_rules.feed_the_kraken.game import GAME, LONG_JOURNEY_FROM
from kraken_rules.feed_the_kraken.moves import FeedKraken
from kraken_rules.feed_the_kraken.phases.card_actions import MERMAID_SHOWS
from kraken_rules.feed_the_kraken.show.picture import pieces, sea
from kraken_rules.feed_the_kraken.teach.disputes import crew
from kraken_rules.feed_the_kraken.teach.disputes.crew import FORM, OPTIONS, TILES, WORDS
from kraken_rules.feed_the_kraken.view import RITUAL_PHASES, View
from kraken_rules.show.drawing import Picture, Spot, use
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import YES_OR_NO, Board, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import sprite_of

ON_THE_CHART = ("sailed_", "goal_", "due_", "winners")
ABOUT_GUNS = ("supply.line", "supply.shortage", "card.armed", "card.disarmed")
EXAMINED = ("searched", "flogged_not_sailors", "flogged_not_pirates", "flogged_not_cult")
EXAMINING = ("cabin_search", "flogging")
SPOT_WIDTH, SPOT_HEIGHT = 46, 37
# By the rule of a step: our ruling on what the table will ask next.
FINE_PRINT = {
    "card.mermaid": "card.mermaid_order",
    "card.telescope": "card.telescope_empty",
    "map.cabin_search": "map.repeat",
    "map.flogging": "map.repeat",
    "map.feed": "crew.belongings",
    "ritual.conversion": "ritual.already_cult",
    "ritual.cabin_search": "ritual.still_convertible",
    "card.uprising": "ritual.no_leader",
}


def _position(hearing: Hearing, journey: str, card: str, target: str) -> dict[str, Any]:
    """Asks only for what this card can do on this space."""
    board, action = BOARDS[journey], ACTION[card]
    position = crew.aboard(hearing)
    position["factions"] = crew.factions(hearing, leader=position["captain"])
    if action in ("armed", "disarmed"):
        position |= crew.team(hearing, navigator=crew.officer(hearing, "navigator"))
    else:
        position |= crew.team(hearing)
    if board.crosses_supply_line(hearing.word(journey), target):
        position["guns"] = hearing.by_seat("guns")
        crew.on_board(hearing, hearing.seats("guns"))
        hearing.require(sum(position["guns"]) <= GUNS, "guns", n=GUNS)
    elif action == "disarmed" and "navigator" in position:
        position["guns"][position["navigator"]] = int(hearing.word("has_gun") == "yes")
    elif action == "armed" and hearing.word("supply") == "no":
        position["guns"][position["captain"]] = GUNS
    if action == "drunk":
        position["resumes"] = crew.resumes(hearing, journey, card)
        if "off_with_the_tongue" in board.actions.values():
            position["tongueless"] = crew.tongueless(hearing)
    if action == "telescope" and hearing["empty_pile"]:
        position["discards"] = list(spread(Counter(DECKS[journey]) - Counter([card])))
    if action == "mermaid":
        others = [other for other in spread(DECKS[journey]) if other != card]
        position["discards"] = others[: hearing.number("discards")]
    if action == "cult_uprising":
        position["rituals"] = hearing["ritual"]
    if board.actions.get(target) in EXAMINING or _about_converts(position):
        position["searched"] = hearing.seats("examined")
    return position


def _about_converts(position: dict[str, Any]) -> bool:
    return position.get("rituals") in (["conversion"], ["cult_cabin_search"])


def hear(hearing: Hearing) -> None:
    journey, card = hearing.word("journey"), hearing.word("card")
    board, options = BOARDS[journey], {"journey": journey}
    long_enough = journey == "quick" or hearing.players >= LONG_JOURNEY_FROM
    hearing.require(long_enough, "long_journey", n=LONG_JOURNEY_FROM)
    hearing.require(card in DECKS[journey], "card", card=terms.CARDS[card])
    voyage = {"ship": hearing.word(journey), "card": card}
    target = board.arrows[voyage["ship"]][COLOUR[card]]
    if target in board.goals:
        hearing.start(voyage | {"lieutenant": 0, "navigator": 1}, options=options)
        hearing.verdict = hearing.told[1].words
        # Of all the actions, only a last conversion could change who wins.
        hearing.cite("end.at_once", decides=ACTION[card] == "cult_uprising")
        return
    position: dict[str, Any] = voyage | _position(hearing, journey, card, target)
    few_discards = ACTION[card] == "mermaid" and bool(hearing["discards"])
    hearing.untold = lambda event: few_discards and event.kind == "mermaid"
    _play(hearing, position, target)
    if (fed := hearing.last("fed")) and hearing.last("supply_empty") and "supply" in hearing.asked:
        seat = fed.facts["player"]
        if hearing.word(f"armed-{seat + 1}") == "yes":  # that gun refills the supply
            position["guns"][position["captain"]] -= 1
            position["guns"][seat] += 1
            _play(hearing, position, target)
            hearing.cite("crew.belongings")
    if few_discards:
        hearing.cases += map(hearing.view.caption, hearing.all_of("mermaid"))
        hearing.cite("card.mermaid_order")
    hearing.add("drunk", "drunk_stays", "armed", "disarmed", "already_unarmed", "no_navigator")
    hearing.add("supply_empty", "reshuffled")
    for event in hearing.all_of(*EXAMINED):
        if event.facts["player"] in position["searched"]:
            hearing.cite("map.repeat")
    if "rituals" in position:
        _ritual(hearing, position)
    hearing.mention(*(FINE_PRINT[step.rule] for step in hearing.told if step.rule in FINE_PRINT))
    hearing.mention("off_duty.signs")


def _play(hearing: Hearing, position: dict[str, Any], target: str) -> None:
    journey, hearing.cases = hearing.word("journey"), []
    try:
        hearing.start(position, options={"journey": journey})
    except ValueError:  # every other clash has been ruled out
        hearing.require(False, "too_early", n=len(hearing["resumes"]))
    _say(hearing, journey, position["card"], target)
    while not hearing.last("off_duty", "nobody_off_duty"):
        if hearing.view.phase in (*RITUAL_PHASES, "top_card"):  # nobody else learns what is chosen
            hearing.play(hearing.options[0])
            continue
        move = hearing.pick(partial(_picked, hearing))
        if isinstance(move, FeedKraken):
            _if_leader(hearing, position, move)
        hearing.play(move)


def _ritual(hearing: Hearing, position: dict[str, Any]) -> None:
    """Who leads the cult is a secret, so any player who is overboard may be the leader."""
    view, cases = hearing.view, WORDS["cases"]
    if _about_converts(position):
        left = hearing.named(seat for seat in view.aboard if seat not in view.unconvertible)
        hearing.cases.append(cases["convertible" if left else "unconvertible"].fill(players=left))
        if left and hearing.last("team_searched"):
            hearing.cite("ritual.still_convertible")
        if not left and hearing.last("conversion"):
            hearing.cite("ritual.no_leader")
    if position["eliminated"]:
        hearing.cases.append(cases["leader_gone"])
        hearing.cite("ritual.no_leader")
    if hearing.last("fed") and hearing.last("team_searched"):
        hearing.mention("card.no_officer")


def _picked(hearing: Hearing, move: Any) -> str:
    name: str = hearing.names[move.player]
    return name


def _if_leader(hearing: Hearing, position: dict[str, Any], move: FeedKraken) -> None:
    position = position | {"factions": crew.factions(hearing, leader=move.player)}
    options = {"journey": hearing.word("journey")}
    outcome = hearing.opening(position, options=options).end.play(move).outcome
    assert outcome is not None and outcome.side is not None
    player, cases = hearing.names[move.player], WORDS["cases"]
    hearing.cases.append(cases["leader"].fill(player=player, side=terms.SIDES[outcome.side]))
    hearing.cases.append(cases["not_leader"].fill(player=player))


def _say(hearing: Hearing, journey: str, card: str, target: str) -> None:
    (east, _north), (to_east, _to_north) = sea.grid(hearing.word(journey)), sea.grid(target)
    heading = "north" if east == to_east else "north_east" if to_east > east else "north_west"
    follows: list[Text] = []
    if hearing.last("resupplied", "supply_ran_out"):
        follows.append(OPTIONS["supply_line"])
    if action := BOARDS[journey].actions.get(target):
        follows.append(terms.MAP_ACTIONS[action])
    follows += [terms.CARD_ACTIONS[ACTION[card]], OPTIONS["signs"]]
    hearing.say(heading, steps=follows)


def _chart(journey: str, lang: str, wake: tuple[str, ...] = (), told: str = "") -> Picture:
    markers = BOARDS[journey].actions.items()
    parts = (
        sea.board_of(journey, lang),
        "".join(pieces.marker(action, *sea.centre(journey, s), 0.85) for s, action in markers),
        sea.ship(journey, wake) if wake else use(f"ftk-arrows-{journey}", 0, 0),
    )
    return Picture(sea.WIDTH, sea.HEIGHT, parts, told, sprite_of(GAME), ())


def _board(journey: str, lang: str) -> Board:
    centres = {space: sea.centre(journey, space) for space in BOARDS[journey].arrows}
    spots = {
        space: Spot(x - SPOT_WIDTH / 2, y - SPOT_HEIGHT / 2, SPOT_WIDTH, SPOT_HEIGHT)
        for space, (x, y) in centres.items()
    }
    return Board(_chart(journey, lang, told=terms.JOURNEYS[journey].to(lang)), spots)


def draw(hearing: Hearing, view: View) -> Picture:
    if "captain" not in hearing.asked or view.last_step()[0].kind.startswith(ON_THE_CHART):
        told = TILES["ship"].fill(space=view.ship).to(hearing.lang)
        return _chart(view.journey, hearing.lang, view.wake, told)
    posts = [post for post in ("captain", "navigator") if post in hearing.asked]
    figures: dict[int, Text] = {}
    if "resumes" in hearing.asked:
        figures = {s: TILES["resume"].fill(n=len(cards)) for s, cards in enumerate(view.resumes)}
    if "guns" in hearing.asked and hearing["guns"] and view.last_step()[0].rule in ABOUT_GUNS:
        figures = {seat: TILES["guns"].fill(n=n) for seat, n in enumerate(view.guns)}
    return crew.draw(hearing, view, posts, figures)


VOYAGE = Dispute(
    "voyage",
    "navigation.move supply map card end ritual round.order",
    (
        crew.PLAYERS,
        FORM.one("journey", terms.JOURNEYS, lasts=True),
        *(
            FORM.one(
                journey,
                {space: space for space in board.arrows},
                "ship",
                when=("journey", journey),
                board=partial(_board, journey),
            )
            for journey, board in BOARDS.items()
        ),
        FORM.one("card", terms.CARDS),
        FORM.one("captain", later=True),
        FORM.one("navigator", {"chance": OPTIONS["chance"]}, seats=True, later=True),
        FORM.counts("guns", None, GUNS, optional=True, later=True),
        FORM.one("has_gun", YES_OR_NO, later=True),
        FORM.one("supply", YES_OR_NO, later=True),
        FORM.counts("resumes", None, crew.LONGEST_VOYAGE, later=True),
        FORM.one("ritual", {ritual: terms.RITUALS[ritual] for ritual in RITUALS}, later=True),
        *FORM.per_seat("armed", YES_OR_NO, GAME.players[-1]),
        FORM.one("discards", numbers(range(MERMAID_SHOWS)), optional=True, later=True),
        FORM.one("empty_pile", {"yes": YES_OR_NO["yes"]}, optional=True, later=True),
        FORM.some("examined", optional=True, later=True),
        FORM.one("tongueless", optional=True, later=True, lasts=True),
        FORM.some("overboard", optional=True, later=True, lasts=True),
    ),
    hear,
    "sailed_red sailed_yellow sailed_blue goal_sailors goal_pirates goal_cult winners resupplied "
    "supply_ran_out nobody_to_pick due_cabin_search due_flogging due_off_with_the_tongue "
    "due_feed_the_kraken searched flogged_not_sailors flogged_not_pirates flogged_not_cult "
    "tongue_cut fed drunk drunk_stays due_mermaid due_telescope mermaid telescope armed disarmed "
    "already_unarmed no_navigator supply_empty uprising team_searched conversion guns_shared "
    "reshuffled",
    draw,
)
