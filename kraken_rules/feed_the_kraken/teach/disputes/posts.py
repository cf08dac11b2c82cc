"""Who may be appointed, who takes over as captain, and who is off duty."""

from kraken_rules.engine.moves import Seat
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import CREW_CARDS
from kraken_rules.feed_the_kraken.moves import AppointEmergency, FeedKraken, Jump, Reveal
from kraken_rules.feed_the_kraken.teach.disputes import crew
from kraken_rules.feed_the_kraken.teach.disputes.crew import FORM, OPTIONS, TILES
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.hearing import Hearing

# On the quick journey, blue leads from the first to open water, and from the second to a feeding.
OPEN_WATER, BY_THE_KRAKEN = "W3-5", "W2-6"
BLUE_CARDS = ["blue disarmed", "blue drunk"] * 2
CHANCE = {"chance": OPTIONS["chance"]}


def _offered(hearing: Hearing, post: str) -> list[str]:
    seats = {getattr(move, post) for move in hearing.options} - {None}
    return hearing.named(sorted(seats))


def _jump(hearing: Hearing) -> None:
    while hearing.view.phase != "steer":
        hearing.play(hearing.options[0])
    hearing.play(Jump(hearing.view.navigator))


def hear_appointment(hearing: Hearing) -> None:
    position, captain = crew.aboard(hearing), hearing.names[hearing.seat("captain")]
    if hearing.word("occasion") == "emergency":
        jumper, lieutenant = hearing.seat("jumper"), crew.officer(hearing, "lieutenant")
        team = crew.team(hearing, lieutenant=lieutenant, navigator=jumper)
        crew.start(hearing, position | team | {"step": "draw"}, {})
        _jump(hearing)
        if hearing.view.phase == "emergency":
            hearing.say("emergency", captain=captain, players=_offered(hearing, "navigator"))
            hearing.cite("denial.emergency")
        return
    resting, signs = hearing.seats("off_duty"), CREW_CARDS[hearing.players].signs
    hearing.require(len(resting) <= signs, "signs", n=signs, count=hearing.players)
    holders = crew.dealt(hearing, hearing["characters"], {})
    picks = {card: tuple(hearing.seats(card)) for card in holders}
    crew.start(hearing, position | {"off_duty": crew.on_board(hearing, resting)}, holders)
    for card, seat in holders.items():
        hearing.play(Reveal(seat, card, picks[card]))
    crew.close_window(hearing)
    if hearing.last("alone"):
        return
    hearing.cite("appoint.team")
    if resting and not hearing.last("signs_lapse"):
        hearing.cite("appoint.off_duty")
    if (
        list(holders) == ["consultant", "herbalist"]
        and picks["herbalist"][1:] == picks["consultant"]
    ):
        hearing.cite("character.new_appointment")
    lieutenants, navigators = _offered(hearing, "lieutenant"), _offered(hearing, "navigator")
    if len(crew.crew(hearing)) == 1:
        verdict = "lieutenant_only" if "consultant" in holders else "either_post"
        hearing.say(verdict, captain=captain, player=lieutenants)
        hearing.cite("crew.two")
    elif "consultant" in holders:
        hearing.say("navigator_only", captain=captain, player=lieutenants, players=navigators)
    else:
        hearing.say("any_two", captain=captain, players=lieutenants)
    hearing.add("signs_lapse")


def hear_takeover(hearing: Hearing) -> None:
    position, cause, old = crew.aboard(hearing), hearing.word("cause"), hearing.seat("captain")
    if cause == "overboard":
        _stay_aboard(hearing, position, old)
        return
    card = "blue drunk" if cause == "drunk" else None
    position |= crew.team(hearing) | {"tongueless": crew.tongueless(hearing), "ship": OPEN_WATER}
    position["resumes"] = crew.resumes(hearing, "quick", card)
    if card:
        crew.start(hearing, position | {"card": card}, {})
    elif crew.crew(hearing):
        crew.start(hearing, position | {"step": "bid"}, {"chief_cook": old})
        hearing.play(Reveal(old, "chief_cook"))
    else:
        crew.start(hearing, position, {})
    new, sizes = hearing.view.captain, [len(cards) for cards in hearing.view.resumes]
    if new == old or sizes[old] < sizes[new]:
        hearing.cite("card.drunk_others")
    if position["tongueless"]:
        hearing.cite("map.tongue")
    hearing.say("no_heir" if new == old else "heir", captain=hearing.names[new], n=sizes[new])
    if not card:
        hearing.mention("character.new_appointment")


def _stay_aboard(hearing: Hearing, position: dict[str, object], captain: Seat) -> None:
    """No move takes a captain off the ship, so there is nothing to play."""
    crew.start(hearing, position, {})
    hearing.say("never_overboard", captain=hearing.names[captain])
    for rule in ("captain.office", "map.target", "denial.jump"):
        hearing.cite(rule)


def hear_off_duty(hearing: Hearing) -> None:
    position, twists = crew.aboard(hearing), hearing["twists"]
    posts = {post: crew.officer(hearing, post) for post in ("lieutenant", "navigator")}
    position |= crew.team(hearing, **posts) | {"step": "draw"}
    fed = crew.on_board(hearing, hearing.seats("fed")) if "fed" in twists else []
    position["ship"] = BY_THE_KRAKEN if fed else OPEN_WATER
    # The last four cards that are drawn are blue, so the ship keeps to that course.
    position["draw_pile"] = ["red drunk"] * 4 * ("jump" in twists) + BLUE_CARDS
    position["factions"] = crew.factions(hearing, leader=hearing.seat("captain"))
    hearing.require("jump" not in twists or posts["navigator"] is not None, "no_jumper")
    hearing.require("bosun" not in twists or None not in posts.values(), "no_bosun")
    if "mutiny" in twists:
        hearing.require(len(twists) == 1, "no_navigation")
        crew.start(hearing, position, {})
        hearing.say("signs_stay")
        hearing.cite("off_duty.signs")
        return
    crew.start(hearing, position, {"bosun": position["captain"]} if "bosun" in twists else {})
    if "bosun" in twists:
        hearing.play(Reveal(position["captain"], "bosun"))
        one_sign = CREW_CARDS[hearing.players].signs == 1  # else both officers get one anyway
        hearing.cite("character.swapped_posts", decides=one_sign or "jump" in twists)
    if "jump" in twists:
        _jump(hearing)
        if hearing.view.phase == "emergency":
            hearing.play(hearing.pick(lambda move: _emergency_name(hearing, move)))
    _sail(hearing, fed)
    signs = hearing.last("off_duty", "nobody_off_duty")
    assert signs is not None
    resting = hearing.named(signs.facts.get("players", ()))
    verdict = "off_duty" if resting else "nobody_off_duty"
    box = TILES["signs"].fill(n=CREW_CARDS[hearing.players].signs)
    hearing.say(verdict, players=resting, n=len(resting), count=hearing.players, signs=box)
    if fed and len(resting) < CREW_CARDS[hearing.players].signs:
        hearing.add("fed")
        hearing.cite("crew.belongings")
    hearing.mention("off_duty.effect")


def _emergency_name(hearing: Hearing, move: AppointEmergency) -> str:
    return hearing.names[move.navigator]


def _sail(hearing: Hearing, fed: list[Seat]) -> None:
    while not hearing.last("off_duty", "nobody_off_duty"):
        if fed and hearing.view.phase == "feed_the_kraken":
            hearing.play(FeedKraken(hearing.view.captain, fed[0]))
        else:
            hearing.play(hearing.options[0])


def _draw_posts(hearing: Hearing, view: View) -> Picture:
    return crew.draw(hearing, view, ["captain", "lieutenant", "navigator"], {}, signs=True)


def _draw_signs(hearing: Hearing, view: View) -> Picture:
    """The card was not asked for, so it may have made somebody else captain."""
    return crew.draw(hearing, view, ["lieutenant", "navigator"], {}, signs=True)


def _draw_takeover(hearing: Hearing, view: View) -> Picture:
    sizes = enumerate(map(len, view.resumes)) if "resumes" in hearing.asked else ()
    figures = {seat: TILES["resume"].fill(n=n) for seat, n in sizes}
    return crew.draw(hearing, view, ["captain"], figures)


APPOINTMENT = Dispute(
    "appointment",
    "appoint.team appoint off_duty.effect denial.emergency denial.jump crew.two crew.alone "
    "crew.short character.consultant character.herbalist",
    (
        crew.PLAYERS,
        crew.CAPTAIN,
        FORM.one("occasion", {key: OPTIONS[key] for key in ("team", "emergency")}),
        FORM.some("off_duty", when=("occasion", "team")),
        FORM.one("jumper", when=("occasion", "emergency")),
        FORM.one("lieutenant", CHANCE, seats=True, when=("occasion", "emergency")),
        crew.OVERBOARD,
        crew.characters("consultant", "herbalist", when=("occasion", "team")),
        FORM.one("consultant", later=True),
        FORM.sequence("herbalist", None, least=2, most=2, later=True),
    ),
    hear_appointment,
    "alone signs_lapse sign_shifted consulted jumped no_emergency_navigator",
    _draw_posts,
)
TAKEOVER = Dispute(
    "takeover",
    "card.drunk card.drunk_others captain.office character.chief_cook character.new_appointment",
    (
        crew.PLAYERS,
        crew.CAPTAIN,
        FORM.one(
            "cause",
            {
                "drunk": terms.CARD_ACTIONS["drunk"],
                "chief_cook": terms.CHARACTERS["chief_cook"],
                "overboard": OPTIONS["captain_overboard"],
            },
        ),
        FORM.counts("resumes", None, crew.LONGEST_VOYAGE, later=True),
        crew.TONGUELESS,
        crew.OVERBOARD,
    ),
    hear_takeover,
    "drunk drunk_stays cooked",
    _draw_takeover,
)
OFF_DUTY = Dispute(
    "off-duty",
    "off_duty.signs off_duty denial.signs character.bosun character.swapped_posts",
    (
        crew.PLAYERS,
        FORM.one("captain", label="sailed_under"),
        FORM.one("lieutenant", CHANCE, seats=True),
        FORM.one("navigator", CHANCE, seats=True),
        FORM.some(
            "twists",
            {key: OPTIONS[key] for key in ("mutiny", "bosun", "jump", "fed")},
            optional=True,
        ),
        FORM.one("fed", later=True),
        FORM.some("overboard", label="overboard_before", optional=True, lasts=True),
    ),
    hear_off_duty,
    "swapped jumped emergency no_emergency_navigator fed off_duty nobody_off_duty",
    _draw_signs,
)
