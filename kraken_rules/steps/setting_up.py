"""The set-up and the box, for every number of players and every option that changes them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product

from kraken_rules.engine.folders import module_beside
from kraken_rules.engine.game import Game
from kraken_rules.engine.state import Film
from kraken_rules.engine.text import SOURCE_LANGUAGE, _
from kraken_rules.show import picture_of
from kraken_rules.show.scene import staged
from kraken_rules.steps.frame import Caption, Frame, frames
from kraken_rules.steps.script import Step, steps_of
from kraken_rules.steps.steps import CAST, Menu, Setting, Steps
from kraken_rules.teach import layouts_of


def layout_menus(game: Game, lang: str) -> list[Menu]:
    menus = [Menu("players", _("Players").to(lang), {str(n): str(n) for n in game.players})]
    for option, (title, values) in layouts_of(game).options.items():
        names = {value: name.to(lang) for value, name in values.items()}
        usual = {str(n): game.checked_options(n, {})[option] for n in game.players}
        menus.append(Menu(option, title.to(lang), names, usual))
    return menus


def layouts(game: Game) -> dict[str, Film]:
    """The opening for each setting of those menus that the rules allow, such as "7/quick".

    For each number of players, the usual one comes first.
    """
    players, *menus = layout_menus(game, SOURCE_LANGUAGE)
    settings = [
        (count, values)
        for count in players.options
        for values in product(*(dict.fromkeys([m.usual[count], *m.options]) for m in menus))
    ]
    found = {}
    for count, values in settings:
        options = dict(zip(layouts_of(game).options, values, strict=True))
        with suppress(ValueError):
            found["/".join([count, *values])] = game.opening(int(count), 1, options=options)
    return found


def usual_layout(game: Game, players: int) -> str:
    return next(key for key in layouts(game) if key.split("/")[0] == str(players))


def laying_out(game: Game, lang: str, players: int, luck: object) -> Steps:
    """The set-up, step by step."""
    steps = _by_layout(game, lang, players, luck, lambda film: frames(steps_of(film), lang, None))
    return replace(steps, checklist=True, printed=_each_option(game, steps.menus, players))


def unboxing(game: Game, lang: str, players: int) -> Steps:
    """What is in the box, and the table when it is laid out."""

    def drawn(opening: Film) -> tuple[Frame, ...]:
        view, title = opening.end.view(), _("What is in the box").to(lang)
        table = picture_of(view, lang)
        return tuple(
            Frame(
                replace(staged(parts, table, view, lang), description=words.to(lang)),
                Caption((("note", words.to(lang)),), ()),
                state=opening.end,
                final=True,
                turn=title,
            )
            for words, parts in module_beside(view, "show.box").pages(view, lang)
        )

    return replace(_by_layout(game, lang, players, None, drawn), all_printed=True)


def _by_layout(
    game: Game, lang: str, players: int, luck: object, told: Callable[[Film], tuple[Frame, ...]]
) -> Steps:
    """With menus for any number of players, and any option that changes the set-up."""
    menus = layout_menus(game, lang)
    usual = game.start(players, seed=1).record()["options"]

    def laid_out(setting: Setting) -> tuple[Frame, ...]:
        count, options = (
            int(setting[0]),
            dict(zip(layouts_of(game).options, setting[1:], strict=True)),
        )
        try:
            opening = game.opening(count, 1, names=CAST[:count], luck=luck, options=options)
        except ValueError:
            rule = game.rules[layouts_of(game).rule]
            refusal = _("Not allowed. {reason}", reason=rule.statement).to(lang)
            opening = game.opening(count, 1, names=CAST[:count], luck=luck)
            (frame,) = frames([Step(opening.steps[0])], lang, None)
            return (replace(frame, caption=Caption((("refusal", refusal),), (rule,))),)
        return told(opening)

    default = (str(players), *(usual[option] for option in layouts_of(game).options))
    return Steps(lang, tuple(menus), default, cache(laid_out))


def _each_option(game: Game, menus: Sequence[Menu], players: int) -> dict[str, Setting]:
    """Every way to lay the game out, for the nearest number of players that may use it."""
    allowed = [tuple(key.split("/")) for key in layouts(game)] if menus[1:] else []
    nearest: dict[Setting, Setting] = {}
    for setting in sorted(allowed, key=lambda setting: abs(int(setting[0]) - players)):
        nearest.setdefault(setting[1:], setting)

    def title(setting: Setting) -> str:
        chosen = zip(menus, setting, strict=True)
        return " · ".join(f"{menu.label}: {menu.options[value]}" for menu, value in chosen)

    return {title(setting): setting for setting in nearest.values()}
