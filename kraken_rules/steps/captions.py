"""Captions, answers and the rules that they cite, as HTML."""

import re
from html import escape

from kraken_rules.engine.rules import SOURCES, Rule
from kraken_rules.engine.text import _
from kraken_rules.steps.frame import Caption, Choice
from kraken_rules.steps.steps import WORDS

RULES_PAGE = "rules.html"


def caption_html(caption: Caption, lang: str, rules_page: str | None) -> str:
    """With no `rules_page` to link to, each rule unfolds in place."""
    secret = f"<b>{escape(WORDS['secret'].to(lang))}</b> "
    lines = "".join(
        f'<p class="kraken-{tone}">{secret * (tone == "secret")}{_stressing(line, caption)}</p>'
        for tone, line in caption.lines
    )
    return lines + "".join(rule_html(rule, lang, rules_page) for rule in caption.rules)


def stop_html(stop: str) -> str:
    return stop and f'<p class="kraken-refusal kraken-stop" role="alert">{escape(stop)}</p>'


def _stressing(line: str, caption: Caption) -> str:
    html = escape(line)
    for term in caption.stressed:
        html = re.sub(
            rf"(?<![\w&#<>/]){re.escape(escape(term))}(?!\w)", r"<b>\g<0></b>", html, count=1
        )
    return html


def choice_label(choice: Choice, lang: str) -> str:
    return f"{WORDS['what_if'].to(lang)} {choice.label}" if choice.right is None else choice.label


def verdict_html(choice: Choice, lang: str) -> str:
    """For an answer that is played out. A refused one has its reason instead."""
    if choice.right is None or choice.refusal:
        return ""
    verdict = "right" if choice.right else "wrong"
    return f'<p class="kraken-{verdict}">{escape(WORDS[verdict].to(lang))}</p>'


def rule_html(rule: Rule, lang: str, rules_page: str | None) -> str:
    title = escape(_("Rule: {title}", title=rule.title).to(lang))
    source = escape(SOURCES[rule.source].to(lang)) if rule.ours else ""
    flag = source and f' <span class="kraken-flag">{source}</span>'
    if rules_page is None:
        text = escape(rule.text(lang))
        return f'<details class="kraken-rule"><summary>{title}{flag}</summary>{text}</details>'
    return f'<p class="kraken-rule"><a href="{rules_page}#rule-{rule.id}">{title}</a>{flag}</p>'
