"""Plays a random game, and writes down what an onlooker would: no secret move, and no luck."""

import random

import kraken_rules
from kraken_rules.notebook import saw
from kraken_rules.steps.steps import CAST

UNSEEN = ("offer", "steer", "convert", "share_guns", "shut_eyes", "pick")


def _seen(view):
    event = view.last_step()[0]
    kind, facts = event.kind, event.facts
    if kind == "revealed":
        yield saw(picks=facts["picks"]) if "picks" in facts else saw(card=facts["card"])
    elif kind.startswith("flogged_not_"):
        yield saw(is_not=kind.removeprefix("flogged_not_"))
    elif kind == "uprising":
        yield saw(ritual=facts["ritual"])
    elif kind == "guns_shared":
        yield saw(guns=[seat for seat, guns in facts["gains"] for _gun in range(guns)])
    elif kind in ("winners", "no_winners") and hasattr(view, "journey"):
        yield saw(winners=facts.get("players", []))
    elif kind in ("ate", "ate_too_much") and facts["n"]:
        yield saw(tentacles={facts["player"]: view.tentacles[facts["player"]][-facts["n"] :]})
    elif kind.startswith("found_"):
        yield saw(token=facts["token"])
    elif kind in ("rolled", "rerolled"):
        yield saw(dice=facts.get("dice") or facts["face"])
    elif kind in ("recruited", "refreshed"):
        yield saw(crew=view.crew_row)


def real_game(name, players, seed, moves, position=None, **options):
    """Its last state, and the onlooker's notes."""
    game, chance = kraken_rules.game(name), random.Random(seed)
    state = game.start(players, seed, names=CAST[:players], position=position, **options)
    bot, notes = game.bot(seed), []
    if name == "tiny-epic-pirates":
        view = state.view()
        notes.append(saw(crew=view.crew_row, cubes=[m.cube for m in view.merchants.values()]))
    while not state.outcome and (moves > 0 or state.decision.secret or state.half_chosen):
        seat, moves = state.to_move[0], moves - 1
        wild = chance.random() < (0.1 if state.view().phase == "bid" else 0.5)
        move = chance.choice(state.legal_moves(seat)) if wild else bot.choose(state.view(seat))
        film, cubes = state.film(move), len(state.luck.as_dict().get("bag", ()))
        notes += [move] * (move.kind not in UNSEEN)
        for step in film.steps:
            notes += _seen(step.view())
            if drawn := step.luck.as_dict().get("bag", ())[cubes:]:
                notes.append(saw(cubes=drawn))
                cubes += len(drawn)
        state = film.end
    return state, notes
