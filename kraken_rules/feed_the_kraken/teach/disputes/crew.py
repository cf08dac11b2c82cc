"""What several disputes ask about the crew, and how they show it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.piles import spread
from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import CREW_CARDS, CULT_LEADER, DECKS
from kraken_rules.feed_the_kraken.game import GAME, LONG_JOURNEY_FROM
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.text import TEXT
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee import facts
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import Tile, tiled

WORDS = wording(TEXT, "referee")
FORM, OPTIONS, TILES = facts.Form(WORDS["facts"]), WORDS["options"], WORDS["tiles"]

PLAYERS = facts.players(GAME.players)
CAPTAIN = FORM.one("captain")  # it does not last: command changes hands between disputes
OVERBOARD = FORM.some("overboard", optional=True, lasts=True)
TONGUELESS = FORM.one("tongueless", optional=True, lasts=True)
LONGEST_VOYAGE = 11  # cards


def aboard(hearing: Hearing) -> dict[str, Any]:
    """The start of any position. Nobody has guns, unless the dispute asks for them."""
    captain, gone = hearing.seat("captain"), hearing.seats("overboard")
    hearing.require(captain not in gone, "captain_gone", player=hearing.names[captain])
    return {"captain": captain, "eliminated": gone, "guns": [0] * hearing.players}


def crew(hearing: Hearing) -> list[Seat]:
    out = [hearing.seat("captain"), *hearing.seats("overboard")]
    return [seat for seat in range(hearing.players) if seat not in out]


def on_board(hearing: Hearing, seats: Sequence[Seat]) -> list[Seat]:
    for seat in seats:
        hearing.require(seat not in hearing.seats("overboard"), "gone", player=hearing.names[seat])
    return list(seats)


def tongueless(hearing: Hearing) -> list[Seat]:
    seats, captain = hearing.seats("tongueless"), hearing.seat("captain")
    hearing.require(captain not in seats, "captain_tongueless", player=hearing.names[captain])
    possible = not seats or hearing.players >= LONG_JOURNEY_FROM
    hearing.require(possible, "no_knife", n=LONG_JOURNEY_FROM)
    return seats


def team(hearing: Hearing, **given: Seat | None) -> dict[str, Seat]:
    """The officers who were named, with anybody in the other posts. None is a post for chance."""
    named = on_board(hearing, [seat for seat in given.values() if seat is not None])
    for seat in named:
        twice = [*named, hearing.seat("captain")].count(seat) > 1
        hearing.require(not twice, "two_posts", player=hearing.names[seat])
    free = [seat for seat in crew(hearing) if seat not in named]
    posts = {post: seat for post, seat in given.items() if seat is not None}
    for post in ("lieutenant", "navigator"):
        if post not in given and free:
            posts[post] = free.pop(0)
    hearing.require(len(posts) == 2 or not free, "empty_post")
    return posts


def officer(hearing: Hearing, post: str) -> Seat | None:
    return None if hearing.word(post) == "chance" else hearing.seat(post)


def resumes(hearing: Hearing, journey: str, played: str | None) -> list[list[str]]:
    """Only their sizes matter, so any cards will do."""
    sizes = hearing.by_seat("resumes")
    hearing.require(sum(sizes) < LONGEST_VOYAGE, "resumes", n=sum(sizes))
    cards = iter(spread(Counter(DECKS[journey]) - Counter([played or ""])))
    return [[next(cards) for _card in range(size)] for size in sizes]


def factions(hearing: Hearing, leader: Seat) -> list[str]:
    """The captain is never fed, so a leader in that seat is the case in which play goes on."""
    others = [chip for chip in spread(CREW_CARDS[hearing.players].chips) if chip != CULT_LEADER]
    return [*others[:leader], CULT_LEADER, *others[leader:]][: hearing.players]


def dealt(
    hearing: Hearing, characters: Sequence[str], owners: Mapping[str, Seat]
) -> dict[str, Seat]:
    """Who holds a card seldom matters, and then it goes to anybody."""
    seats = [hearing.seat("captain"), *crew(hearing)]
    free = [seat for seat in seats if seat not in on_board(hearing, list(owners.values()))]
    enough = len(characters) <= len(seats) and len(set(owners.values())) == len(owners)
    hearing.require(enough, "characters")
    return {card: owners[card] if card in owners else free.pop() for card in characters}


def start(hearing: Hearing, position: dict[str, Any], holders: Mapping[str, Seat]) -> None:
    if holders:
        position = position | {"characters": {seat: card for card, seat in holders.items()}}
    hearing.start(position, options={"characters": bool(holders), "journey": "quick"})


def close_window(hearing: Hearing) -> None:
    window = hearing.view.window
    while window and hearing.view.window == window and hearing.decline():
        pass


def characters(*cards: str, **more: Any) -> facts.Fact:
    options = {card: terms.CHARACTERS[card] for card in cards}
    return FORM.sequence("characters", options, optional=True, **more)


def draw(
    hearing: Hearing,
    view: View,
    posts: Sequence[str],
    figures: Mapping[Seat, Text],
    signs: bool = False,
    emblem: str = "",
) -> Picture:
    """The crew, with the `posts` and `signs` that are known, and a figure and `emblem` for some."""
    tiles = []
    for seat in range(view.players):
        held = [post for post in posts if view.posts.get(post) == seat]
        marks = [
            (signs and seat in view.off_duty, TILES["off_duty"], pieces.icon("sign", 0, 0, 0.8)),
            (
                seat in view.tongueless,
                TILES["no_tongue"],
                pieces.marker("off_with_the_tongue", 0, 0),
            ),
            *((True, terms.POSTS[post], pieces.badge(post, 0, 0)) for post in held),
        ]
        lines = [words for holds, words, _icon in marks if holds]
        lines += [figures[seat]] if seat in figures else []
        icons = [pieces.portrait(seat, 0, 0, 0.6), *(icon for holds, _w, icon in marks if holds)]
        icons += [emblem] * bool(emblem and seat in figures)
        if seat not in view.aboard:
            lines, icons = [TILES["overboard"]], [pieces.icon("wave", 0, 0)]
        # A captain who is about to lose the post must not look like the verdict.
        lit = any(hearing.view.captain == seat or post != "captain" for post in held)
        lit = lit or seat in view.tied
        tiles.append(Tile(view.name(seat), lines, icons, lit, dim=seat not in view.aboard))
    return tiled(hearing, tiles, 3 if view.players < 10 else 4, 2)
