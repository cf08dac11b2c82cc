"""Where a card takes the ship, and what follows."""

from functools import partial
from typing import Any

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
from kraken_rules.feed_the_kraken.show.picture import pieces, sea
from kraken_rules.feed_the_kraken.teach.disputes import crew
from kraken_rules.feed_the_kraken.teach.disputes.crew import FORM, OPTIONS, TILES, WORDS
from kraken_rules.feed_the_kraken.view import RITUAL_PHASES, View
from kraken_rules.show.drawing import Picture, Spot, use
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import YES_OR_NO, Board
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import sprite_of

ON_THE_CHART = ("sailed_", "goal_", "due_", "winners")
ABOUT_GUNS = ("supply.line", "supply.shortage", "card.armed", "card.disarmed")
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
        position["tongueless"] = crew.tongueless(hearing)
    if action == "cult_uprising":
        position["rituals"] = hearing["ritual"]
    return position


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
        hearing.cite("end.at_once", decides=False)
        return
    position = voyage | _position(hearing, journey, card, target)
    try:
        hearing.start(position, options=options)
    except ValueError:  # every other clash has been ruled out
        hearing.require(False, "too_early", n=len(hearing["resumes"]))
    _say(hearing, journey, card, target)
    while not hearing.last("off_duty", "nobody_off_duty"):
        if hearing.view.phase in (*RITUAL_PHASES, "top_card"):  # nobody else learns what is chosen
            hearing.play(hearing.options[0])
            continue
        move = hearing.pick(partial(_picked, hearing))
        if isinstance(move, FeedKraken):
            _if_leader(hearing, position, move)
        hearing.play(move)
    outcomes = ("drunk", "drunk_stays", "armed", "disarmed", "already_unarmed", "no_navigator")
    if outcome := hearing.last(*outcomes, "supply_empty"):
        hearing.cases.append(hearing.caption(outcome))
    hearing.mention(*(FINE_PRINT[step.rule] for step in hearing.told if step.rule in FINE_PRINT))
    hearing.mention("off_duty.signs")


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
    if "guns" in hearing.asked and view.last_step()[0].rule in ABOUT_GUNS:
        figures = {seat: TILES["guns"].fill(n=n) for seat, n in enumerate(view.guns)}
    return crew.draw(hearing, view, posts, figures)


VOYAGE = Dispute(
    "voyage",
    "navigation.move supply map card end ritual round.order",
    (
        crew.PLAYERS,
        FORM.one("journey", terms.JOURNEYS),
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
        FORM.counts("guns", None, GUNS, later=True),
        FORM.one("has_gun", YES_OR_NO, later=True),
        FORM.one("supply", YES_OR_NO, later=True),
        FORM.counts("resumes", None, crew.LONGEST_VOYAGE, later=True),
        FORM.one("ritual", {ritual: terms.RITUALS[ritual] for ritual in RITUALS}, later=True),
        FORM.one("tongueless", optional=True, later=True),
        FORM.some("overboard", optional=True, later=True),
    ),
    hear,
    "sailed_red sailed_yellow sailed_blue goal_sailors goal_pirates goal_cult winners resupplied "
    "supply_ran_out nobody_to_pick due_cabin_search due_flogging due_off_with_the_tongue "
    "due_feed_the_kraken searched flogged_not_sailors flogged_not_pirates flogged_not_cult "
    "tongue_cut fed drunk drunk_stays due_mermaid due_telescope mermaid telescope armed disarmed "
    "already_unarmed no_navigator supply_empty uprising team_searched conversion guns_shared",
    draw,
)
