"""Jinja for the pages that notebooks show, and for the site."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from kraken_rules.engine.text import Messages, Text

TEMPLATES = Path(__file__).with_name("templates")
SHARED = Messages(Path(__file__).parents[1])


@cache
def _environment(folder: Path, lang: str, messages: Messages) -> Any:
    """All that a template prints is escaped unless marked `safe`, and a Text is put into `lang`."""
    # Here, since a browser imports the notebooks' calls too, and has no Jinja.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    def said(value: object) -> object:
        return value.to(lang) if isinstance(value, Text) else value

    def speaking(mark: Callable[..., Text]) -> Callable[..., str]:
        return lambda *message, **values: mark(*message, **values).to(lang)

    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=said,
        auto_reload=False,
    )
    environment.globals.update(
        lang=lang,
        _=speaking(messages.gettext),
        ngettext=speaking(messages.ngettext),
        pgettext=speaking(messages.pgettext),
    )
    return environment


def render(
    template: str, lang: str, folder: Path = TEMPLATES, messages: Messages = SHARED, **context: Any
) -> str:
    """A game's own template takes that game's `messages`."""
    html: str = _environment(folder, lang, messages).get_template(template).render(context)
    return html
