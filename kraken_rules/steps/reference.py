"""A game's rules as one page, with an anchor for each."""

from collections.abc import Callable
from html import escape
from urllib.parse import urlencode

from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.engine.rules import Rule
from kraken_rules.engine.text import _
from kraken_rules.steps.steps import Steps


def _by_topic(game: Mechanics, about: str | None) -> dict[str, list[Rule]]:
    topics = [about] if about else game.rulebook.topics
    return {topic: [r for r in game.rules.values() if r.topic == topic] for topic in topics}


def reference_html(
    game: Mechanics,
    lang: str,
    about: str | None = None,
    more: Callable[[Rule], str] = lambda _rule: "",
) -> str:
    """`more` gives the HTML that closes a rule's entry."""
    titles = {topic: escape(title.to(lang)) for topic, title in game.rulebook.topics.items()}
    links = "".join(f'<li><a href="#topic-{key}">{title}</a></li>' for key, title in titles.items())
    parts = [] if about else [f'<ul class="kraken-topics">{links}</ul>']
    for topic, rules in _by_topic(game, about).items():
        parts.append(f'<h2 id="topic-{topic}">{titles[topic]}</h2>')
        parts += [_entry(rule, lang, more(rule)) for rule in rules]
    return '<div class="kraken-reference">\n' + "\n".join(parts) + "\n</div>"


def source_html(rule: Rule, lang: str) -> str:
    why = _("Why: {reason}", reason=rule.reason).to(lang) if rule.reason else ""
    flag = ' class="kraken-flag"' if rule.ours else ""
    return f"<span{flag}>{escape(rule.citation().to(lang))}</span> {escape(why)}"


def _entry(rule: Rule, lang: str, more: str) -> str:
    return (
        f'<div class="kraken-entry"><h3 id="rule-{rule.id}">'
        f'<a href="#rule-{rule.id}">{escape(rule.title.to(lang))}</a></h3>'
        f"<p>{escape(rule.text(lang))}</p>"
        f'<p class="kraken-source">{source_html(rule, lang)}</p>{more}</div>'
    )


def steps_by_rule(steps: Steps) -> dict[str, str]:
    """For each rule that an example cites, the first step that does, as an address names it."""
    found: dict[str, str] = {}
    # Every choice of a gallery, but only the usual viewer: all views cite the same rules.
    others = [setting for setting in steps.settings if setting[-1:] == steps.default[-1:]]
    for setting in (steps.default, *others):
        menus = {menu.name: value for menu, value in zip(steps.menus, setting, strict=True)}
        for number, frame in enumerate(steps.frames(setting), 1):
            for rule in frame.caption.rules:
                found.setdefault(rule.id, urlencode({"step": number, **menus}))
    return found


def reference_text(game: Mechanics, lang: str, about: str | None = None) -> str:
    return "\n".join(
        f"[{rule.id}] {rule.text(lang)} ({rule.citation().to(lang)})"
        for rules in _by_topic(game, about).values()
        for rule in rules
    )
