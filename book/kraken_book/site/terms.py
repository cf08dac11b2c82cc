"""Links each term's first mention in a page's prose to the glossary, with its meaning."""

from collections.abc import Callable, Sequence

from docutils import nodes

from kraken_rules.teach.glossary import Term, terms_in


def explain(
    page: nodes.document, glossary: Sequence[Term], lang: str, link: Callable[[Term, str], str]
) -> None:
    """`link` gives the HTML for a term as it is written."""
    explained: set[str] = set()
    for text in filter(_is_prose, list(page.findall(nodes.Text))):
        words, done = text.astext(), 0
        pieces: list[nodes.Node] = []
        for term, match in terms_in(words, glossary, lang):
            if term.id not in explained:
                explained.add(term.id)
                linked = nodes.raw("", link(term, match[0]), format="html")
                pieces += [nodes.Text(words[done : match.start()]), linked]
                done = match.end()
        if pieces:
            text.parent.replace(text, [*pieces, nodes.Text(words[done:])])


def _is_prose(text: nodes.Text) -> bool:
    parent = text.parent
    while isinstance(parent, nodes.strong | nodes.emphasis):
        parent = parent.parent
    return isinstance(parent, nodes.paragraph)
