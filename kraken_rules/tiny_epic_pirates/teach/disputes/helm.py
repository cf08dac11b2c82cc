"""What a wheel move costs, and where a ship can sail."""

from collections import deque

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.state import State
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text
from kraken_rules.show.drawing import Picture, at
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import Options, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import on_the_table
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import ORDERS
from kraken_rules.tiny_epic_pirates.moves import Pass, Sail, TurnWheel
from kraken_rules.tiny_epic_pirates.sea import SQUARES
from kraken_rules.tiny_epic_pirates.show.scenes import helm
from kraken_rules.tiny_epic_pirates.teach.disputes import blanks
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import DECKHANDS, FORM, TILES, WORDS
from kraken_rules.tiny_epic_pirates.view import View

# Each wheel has its orders in another sequence, so a space goes by its number.
SPACES: Options = {"0": terms.ORDERS["hide out"], **numbers(range(1, len(ORDERS)))}
MOST_TOKENS, MAT_HEIGHT = 3, 282
SAILING_PHASES = ("sail", "storm")


def _space(order: str) -> object:
    return SPACES[str(ORDERS.index(order))]


def _named(order: str) -> Text:
    place = ORDERS.index(order)
    return blanks.OPTIONS["space"].fill(number=place) if place else terms.ORDERS[order]


def _space_of(event: Event) -> dict[str, object]:
    return {"space": _named(event.facts["order"])}


def hear_wheel(hearing: Hearing) -> None:
    seat, hearing.figures = blanks.active(hearing), _space_of
    here, there = (ORDERS[hearing.number(fact)] for fact in ("from", "to"))
    waiting = [ORDERS[space] for space in hearing.numbers("waiting")]
    hands = [*hearing["posts"], *waiting]
    hearing.require(here not in waiting, "shared_space", space=_named(here))
    if len(hands) < min(DECKHANDS.values()):
        hearing.unfinished("posts", "deckhand_count", n=len(hands))
    level = next((level for level, count in DECKHANDS.items() if count == len(hands)), 0)
    hearing.require(level, "deckhand_count", n=len(hands))
    pirate = {"order": here, "deckhands": hands, "level": level}
    blanks.start(hearing, seat, {seat: pirate}, blanks.box())
    turned = hearing.last("turned", "turned_across")  # by itself, where it is the only move
    if turned and turned.facts["order"] != there:
        hearing.told.clear()
        hearing.say("only_move", space=_named(turned.facts["order"]))
        hearing.cite("wheel.turn" if here == there else "wheel.skip")
        hearing.mention("wheel.collect")
        return
    before = hearing.view.pirates[seat]._replace(order=here, deckhands=tuple(hands))
    if not turned:
        hearing.play(TurnWheel(seat, there))
    skips = [_space(order) for order in before.skips(there)]
    line = "across" if hearing.last("turned_across") else "within"
    hearing.say(f"{'costs' if skips else 'free'}_{line}", n=len(skips), spaces=skips)
    for event in hearing.ahead("skip", "assign").events:
        hearing.cases += [hearing.caption(event)] if event.kind == "collected" else []
    while hearing.view.phase in ("skip", "assign"):
        if hearing.view.phase == "assign":
            hearing.play(blanks.pick_post(hearing, blanks.post_name, "collected"))
        else:
            hearing.play(hearing.pick(blanks.post_name))
    if line == "across":
        _extort(hearing, there)


def _extort(hearing: Hearing, order: str) -> None:
    while not hearing.last("ship_line") and hearing.decline():
        pass
    if paid := hearing.last("extorted"):
        hearing.cases.append(WORDS["cases"]["extort"].fill(gold=blanks.in_gold(paid.facts["gold"])))
    if order == ORDERS[0]:
        hearing.mention("hide.extort")


def draw_wheel(hearing: Hearing, view: View) -> Picture:
    seat = max(hearing.seat("player"), 0)
    me = view.pirates[seat]
    places = [terms.POSTS.get(place) or _named(place) for place in me.deckhands if place]
    told = TILES["mat"].fill(space=_named(me.order), places=places).to(hearing.lang)
    mat = at(0, -24, *helm.numbered(me, seat, hearing.lang))
    return on_the_table(hearing, [mat], MAT_HEIGHT, told)


def _rulings(before: View, after: View, seat: Seat) -> set[str]:
    """Those that one step of a course leans on."""
    me, now = before.pirates[seat], after.pirates[seat]
    wrecked = set(me.deckhands) == {"repair"}
    found = {
        "sail.wreck_token": wrecked and me.square != now.square and after.sea[now.square].storm,
        "sail.step_stands": after.active == seat and after.steps_left < 0,
    }
    return {rule for rule, applies in found.items() if applies}


def reach(start: State, seat: Seat) -> dict[str, set[str]]:
    """Every square where the ship can end, with the fewest house rulings that get it there."""
    ends: dict[str, set[str]] = {}
    seen: set[object] = set()
    waiting = deque([(start, start.view(), set[str]())])
    while waiting and (len(ends) < len(SQUARES) or any(ends.values())):
        state, view, rulings = waiting.popleft()
        assert isinstance(view, View)
        me, sailing = view.pirates[seat], view.active == seat and view.phase in SAILING_PHASES
        if view.phase != "storm":
            ends[me.square] = min(ends.get(me.square, rulings), rulings, key=len)
        # Of the posts, only Rigging and Repair matter to a course.
        hands = me.deckhands.count("rigging"), me.deckhands.count("repair")
        key = (me.square, me.tokens, hands, view.steps_left, view.phase, len(rulings))
        if not sailing or key in seen:
            continue
        seen.add(key)
        for move in state.legal_moves(seat):
            if not isinstance(move, Pass):
                film = state.film(move)
                moved = film.steps[0].view()
                assert isinstance(moved, View)
                waiting.append((film.end, film.end.view(), rulings | _rulings(view, moved, seat)))
    return ends


def hear_sailing(hearing: Hearing) -> None:
    seat, level = blanks.active(hearing), hearing.number("level")
    if len(hearing["deckhands"]) < DECKHANDS[level]:
        name = blanks.LEGEND[str(level)]
        hearing.unfinished("deckhands", "deckhands", level=name, n=DECKHANDS[level])
    pirate = {
        "square": hearing.word("square"),
        "level": level,
        "deckhands": blanks.deckhands(hearing, hearing["deckhands"], level),
        "tokens": hearing["tokens"],
        "hidden": bool(hearing["in_cove"]),
    }
    storms = blanks.box({square: {"storm": True} for square in hearing["storms"]})
    blanks.start(hearing, seat, {seat: pirate}, storms, step="sail")
    hearing.cite("sail.move")
    if hearing["storms"]:
        hearing.cite("sail.wrecked" if set(hearing["deckhands"]) == {"repair"} else "sail.storm")
    while hearing.view.active == seat and hearing.view.phase in SAILING_PHASES:
        if len(hearing.chosen) >= len(hearing.plays):
            _say_reach(hearing, seat)
        before = hearing.view
        hearing.play(hearing.pick(_course))
        for rule in _rulings(before, hearing.told[-1].state.view(), seat):  # type: ignore[arg-type]
            hearing.cite(rule)
    hearing.add("unhidden")
    hearing.say("anchored", player=hearing.names[seat], square=hearing.view.pirates[seat].square)


def _course(move: object) -> Text | str | None:
    if isinstance(move, Pass):
        return blanks.OPTIONS["stop"]
    return move.square if isinstance(move, Sail) else blanks.post_name(move)


def _say_reach(hearing: Hearing, seat: Seat) -> None:
    ends = reach(hearing.state, seat)
    reason = "reach_with_tokens" if hearing.view.pirates[seat].tokens else "reach"
    verdict = "anywhere" if len(ends) == len(SQUARES) else reason
    hearing.say(
        verdict, player=hearing.names[seat], squares=sorted(ends), n=hearing.view.steps_left
    )
    for rule in sorted(set().union(*ends.values())):
        hearing.cite(rule)
    hearing.mention("sail.navy", *["search.when"] * ("movement" in hearing["tokens"]))


def draw_sailing(hearing: Hearing, view: View) -> Picture:
    seat = max(hearing.seat("player"), 0)
    squares = hearing.verdict.values.get("squares", ()) if hearing.verdict else ()
    return blanks.draw_sea(hearing, view, {seat: view.pirates[seat].square}, squares)


WHEEL = Dispute(
    "wheel",
    "wheel.turn wheel deckhand.posts deckhand.to_work line.extort",
    (
        FORM.one("from", SPACES),
        FORM.one("to", SPACES),
        FORM.some("waiting", {key: name for key, name in SPACES.items() if key != "0"}),
        FORM.counts("posts", terms.POSTS, blanks.MOST_DECKHANDS),
        *blanks.WHO,
    ),
    hear_wheel,
    "turned turned_across skipped collected assigned_rigging assigned_cannons assigned_extort "
    "extorted",
    draw_wheel,
)
SAILING = Dispute(
    "sailing",
    "sail.move sail search.when search.kept hide.ends bonus.sail",
    (
        FORM.one("square", blanks.SEA, shape="grid"),
        FORM.some("storms", blanks.SEA, shape="grid"),
        FORM.one("level", blanks.LEGEND),
        FORM.counts(
            "deckhands", blanks.PLACES, blanks.MOST_DECKHANDS, least=min(DECKHANDS.values())
        ),
        FORM.counts("tokens", terms.TOKENS, MOST_TOKENS, optional=True),
        FORM.one("in_cove", {"yes": blanks.OPTIONS["hidden"]}, optional=True),
        *blanks.WHO,
    ),
    hear_sailing,
    "sailed sailed_into_storm unhidden spent_movement spent_storm jostled jostled_off_wheel",
    draw_sailing,
)
