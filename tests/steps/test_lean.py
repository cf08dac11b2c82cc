import re
from xml.etree.ElementTree import fromstring

import pytest

import kraken_rules
from kraken_rules.show import picture_of
from kraken_rules.steps.lean import lean

GAMES = ["feed-the-kraken", "tiny-epic-pirates", "kraken-up"]
INHERITED = ("fill", "stroke", "stroke-width", "color", "font-size", "font-weight", "text-anchor")


def drawn(svg):
    """Each shape and word in order, with the look that reaches it."""
    root = fromstring(svg)
    sheet = dict(re.findall(r"\.(\w+)\{(.*?)\}", root.findtext("{*}style", "")))
    shapes = {f"#{each.get('id')}": each for each in root.find("{*}defs")}

    def walk(element, look):
        style = sheet.get(element.get("class"), element.get("style", "")).replace("px", "")
        own = element.attrib | dict(pair.split(":") for pair in style.split(";") if pair)
        look = look | {key: own[key] for key in INHERITED if key in own}
        tag = element.tag.rpartition("}")[2]
        if tag in ("svg", "g", "use"):
            for child in [shapes[element.get("href")]] if tag == "use" else element:
                yield from walk(child, look)
        elif tag not in ("defs", "style"):
            yield tag, element.text, look

    return list(walk(root, {}))


@pytest.mark.parametrize("name", GAMES)
def test_a_lean_picture_is_smaller_and_has_the_same_shapes_and_words(name):
    game = kraken_rules.game(name)
    names = ["<b>'\"&", *"BCDE"][: game.players[0]]
    svg = picture_of(game.start(len(names), seed=1, names=names).view(), "en").standalone()
    assert drawn(lean(svg)) == drawn(svg)
    assert len(lean(svg)) < 0.9 * len(svg)
