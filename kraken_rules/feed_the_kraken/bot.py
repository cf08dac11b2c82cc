"""A bot that steers for its side, knowing only its own view."""

from functools import cache

from kraken_rules.core.moves import Move, Seat
from kraken_rules.feed_the_kraken import moves
from kraken_rules.feed_the_kraken.characters import bot as characters
from kraken_rules.feed_the_kraken.components import BOARDS, COLOUR, DECKS, SIDE
from kraken_rules.feed_the_kraken.view import View

OWN_COLOUR = {"sailors": "blue", "pirates": "red", "cult": "yellow"}


@cache
def chance(journey: str, space: str, side: str) -> float:
    """How likely random cards are to bring the ship from `space` to this side's goal."""
    board, deck = BOARDS[journey], DECKS[journey]
    if space in board.goals:
        return float(board.goals[space] == side)
    arrows = board.arrows[space]
    weighted = sum(n * chance(journey, arrows[COLOUR[card]], side) for card, n in deck.items())
    return weighted / sum(deck.values())


class Mind:
    def __init__(self, view: View) -> None:
        assert isinstance(view.seat, int)
        self.view, self.seat = view, view.seat
        self.side = SIDE[view.factions[view.seat] or ""]
        self.trust = [self._trust(seat) for seat in range(view.players)]
        self.team = [s for s in (view.captain, view.lieutenant, view.navigator) if s is not None]

    def _trust(self, seat: Seat) -> float:
        """From -1 for a known enemy to 1 for a known friend."""
        view = self.view
        if faction := view.believed_faction(seat):
            return 1 if SIDE[faction] == self.side else -1
        if (seat, self.side) in view.flogged:
            return -1
        # Pirates have met all their friends, the cult has few, and sailors are the most.
        hunch = {"pirates": -0.6, "cult": -0.3, "sailors": 0.1}[self.side]
        for card in view.resumes[seat]:
            hunch += 0.3 if COLOUR[card] == OWN_COLOUR[self.side] else -0.3
        return max(-0.9, min(0.9, hunch))

    def _course(self, card: str) -> float:
        view = self.view
        target = BOARDS[view.journey].arrows[view.ship][COLOUR[card]]
        return chance(view.journey, target, self.side)

    def _loses(self, card: str) -> bool:
        board = BOARDS[self.view.journey]
        return board.goals.get(board.arrows[self.view.ship][COLOUR[card]], self.side) != self.side

    def doubt(self) -> float:
        """Above 0, the bot would like to see this team overthrown."""
        return -sum(self.trust[seat] for seat in self.team) / len(self.team)

    def _wanted_bid(self) -> int:
        view, doubt = self.view, self.doubt()
        if doubt <= 0:
            return 0
        if any(self._loses(card) for card in DECKS[view.journey]):
            return view.guns[self.seat]
        return 2 if doubt > 0.5 else 1 if doubt > 0.15 else 0

    def score(self, move: Move) -> float:
        view, trust = self.view, self.trust
        match move:
            case moves.Appoint(_, lieutenant, navigator):
                posts = ((lieutenant, 1), (navigator, 1.5))
                return sum(trust[seat] * weight for seat, weight in posts if seat is not None)
            case moves.Bid(_, guns):
                return -abs(guns - self._wanted_bid())
            case moves.Offer(_, card) | moves.Steer(_, card):
                return self._course(card)
            case moves.Reveal():
                return characters.score(self, move)
            case moves.AddGuns():
                return self.doubt()
            case moves.Redraw():
                best = max(self._course(card) for card in view.hands[self.seat] if card)
                return chance(view.journey, view.ship, self.side) - best
            case moves.Jump():
                doomed = all(self._loses(card) for card in view.hands[self.seat] if card)
                return 2 if doomed else -1
            case moves.LeaveTopCard():
                (top,) = view.events[-1].facts["cards"]
                return self._course(top) - chance(view.journey, view.ship, self.side)
            case moves.FeedKraken(_, player) if view.believed_faction(player) == "cult_leader":
                return 2 if self.side == "cult" else -2
            case moves.SearchCabin(_, player) | moves.Flog(_, player):
                return -abs(trust[player]) - (player in view.unconvertible)
            case moves.Convert(_, player):
                return view.guns[player] / 10 - (trust[player] == 1)
            case moves.ShareGuns(_, players):
                return sum(trust[seat] for seat in players)
            case moves.StrikeOut(_, foe) | moves.CutTongue(_, foe) | moves.FeedKraken(_, foe):
                return -trust[foe]
            case (
                moves.AppointEmergency(_, friend)
                | moves.SendToMermaid(_, friend)
                | moves.LendTelescope(_, friend)
                | moves.PayGun(_, friend)
            ):
                return trust[friend]
        return 0
