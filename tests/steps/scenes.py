"""Reads pictures as a reader would see them."""

import re
from xml.etree import ElementTree

import kraken_rules
from kraken_rules.show.drawing import width_of
from kraken_rules.steps.steps import CAST, whole_game


def bots_game(name, players, seed, **options):
    """Every step of a whole game."""
    game = kraken_rules.game(name)
    opening, bot = (
        game.opening(players, seed, names=CAST[:players], options=options),
        game.bot(seed),
    )
    state = opening.end
    while state.outcome is None:
        state = state.play(bot.choose(state.view(state.to_move[0])))
    return whole_game(opening, state)


def texts(svg):
    """Each text, its size, and the share of its natural width that it has been left."""

    def walk(node, scale):
        for factor in re.findall(r"scale\(([\d.]+)", node.get("transform", "")):
            scale *= float(factor)
        if node.tag.endswith("}text"):
            words, size = "".join(node.itertext()), float(node.get("font-size"))
            natural = width_of(words, size, bold=bool(node.get("font-weight"))) or 1
            yield words, size * scale, float(node.get("textLength", natural)) / natural
        for child in node:
            yield from walk(child, scale)

    return list(walk(ElementTree.fromstring(svg), 1))


def marks(picture, motion="mark"):
    """The words inside each mark of this kind, such as "glide", "pop" or "crown"."""
    nodes = ElementTree.fromstring(picture.svg()).iter()
    found = [node for node in nodes if f"kraken-{motion}" in node.get("class", "").split()]
    return ["".join(node.itertext()) for node in found]
