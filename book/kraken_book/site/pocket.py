"""The file for the group chat: a game's path and player aid, on a page that needs nothing else."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kraken_book.site.assets import Assets, joined
from kraken_book.site.outputs import Output
from kraken_book.site.pooling import pooled
from kraken_rules.engine.game import Game
from kraken_rules.steps.markup import sprite
from kraken_rules.steps.setting_up import layout_menus, layouts, usual_layout

PAGES = ("learn", "table")  # that it is made of
STYLES = ("steps.css", "book.css", "table.css", "path.css", "pocket.css")
_LINK_OUT = re.compile(r' href=\\?"[^#"\\][^"\\]*\\?"')  # in markup, or in a pool's JSON
_STRIP = re.compile(r"(?s)<noscript>(?:<style>.*?</style>)?(.*)</noscript>")
_OTHER_LAYOUT = re.compile(r'(<div data-for="[^"]*") hidden')


def context(game: Game, lang: str, outputs: Sequence[Output], assets: Assets) -> dict[str, Any]:
    """For `pocket.html`, from the outputs of its `PAGES`."""
    path = next(each for each in outputs if each.attributes)
    aid = next((each for each in outputs if each.part == "aid"), Output())
    cells, pool = pooled({0: [replace(path, pool=_LINK_OUT.sub("", path.pool))]})
    # Out of <noscript>, which a preview that only blocks scripts does not show.
    controls, strip, _end = _STRIP.split(_LINK_OUT.sub("", path.html))
    return {
        "attributes": cells[0][0].attributes,
        "controls": controls,
        "strip": strip,
        "pool": pool,
        "aid": _OTHER_LAYOUT.sub(r"\1", _LINK_OUT.sub("", aid.html)),
        "layouts": _layout_groups(game, lang) if aid.html else {},
        "usual": usual_layout(game, game.usual_players),
        "sprite": sprite({*path.shapes, *aid.shapes}),
        "styles": "".join(assets.files[f"static/{name}"].decode() for name in STYLES),
        "scripts": [joined(name, assets.files) for name in ("taps.js", "steps.js", "path.js")],
    }


def _layout_groups(game: Game, lang: str) -> dict[str, list[str]]:
    """The layouts, such as "7/quick", under titles such as "Players · Quick journey"."""
    players, *menus = layout_menus(game, lang)
    groups: dict[str, list[str]] = {}
    for key in layouts(game):
        names = (menu.options[value] for menu, value in zip(menus, key.split("/")[1:], strict=True))
        groups.setdefault(" · ".join([players.label, *names]), []).append(key)
    return groups
