"""What leads a reader through the notebooks: the start page, and the link that ends each."""

from collections.abc import Mapping

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from kraken_book.authoring import lessons
from kraken_book.authoring.project import START, Page
from kraken_book.site.kinds import LEARN, NEEDS, kind_of
from kraken_rules import facade
from kraken_rules.engine.text import LANGUAGES, _

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_PROMISE = _("Learn a board game from lessons that you can run, step through and change.")
_HOME, _NEXT = _("All games and lessons"), _("Next: {title}")
_HOW_TITLE = _("How to run a lesson")
_HOW = (
    _("Open a lesson below. You can read it as it is."),
    _("Choose Run ▸ Run All Cells in the menu. Each example gets buttons to step through it."),
    _("Under “Try it”, change a move and press Shift+Enter to see what the rules make of it."),
)
_FOLDED = _(
    "Code that only sets the table, or that holds an answer, is folded. Click it to see it."
)


def onward(lang: str, following: tuple[Page, str] | None) -> NotebookNode:
    """The last cell of a notebook. `following` is the next page, with its title."""
    links = [f"[{_HOME.to(lang)}](../{START})"]
    if following:
        page, title = following
        links.insert(0, f"**[{_NEXT.fill(title=title).to(lang)} →]({page.name}.ipynb)**")
    locked = {"tags": [lessons.SIGNPOST], "editable": False}
    source = f"---\n\n{' · '.join(links)}"
    cell: NotebookNode = new_markdown_cell(source, id=lessons.SIGNPOST, metadata=locked)
    return cell


def start(lang: str, titles: Mapping[Page, str]) -> NotebookNode:
    others = [f"[{name}](../{code}/{START})" for code, name in LANGUAGES.items() if code != lang]
    how = "\n".join(f"{number}. {step.to(lang)}" for number, step in enumerate(_HOW, 1))
    parts = {
        "start": ["# Kraken Rules", _PROMISE.to(lang), " · ".join(others)],
        "how": [f"## {_HOW_TITLE.to(lang)}", how, _FOLDED.to(lang)],
    }
    for game in dict.fromkeys(page.game for page in titles):
        parts[game] = _shelf(game, lang, {p: t for p, t in titles.items() if p.game == game})
    cells = [new_markdown_cell("\n\n".join(part), id=id_) for id_, part in parts.items()]
    return lessons.stamped(new_notebook(cells=cells, metadata={"kernelspec": _KERNEL}))


def _shelf(name: str, lang: str, titles: Mapping[Page, str]) -> list[str]:
    game = facade.game(name)
    links = {page.name: f"[{title}]({name}/{page.name}.ipynb)" for page, title in titles.items()}
    taught = [page for page in links if page == "index" or kind_of(page).lesson]
    parts = [f"## {game.title}", game.rulebook.pitch.to(lang)]
    for need in NEEDS:
        pages = [page for page in links if page not in taught and kind_of(page).need == need]
        lines = [" · ".join(links[page] for page in pages)] if pages else []
        if need == LEARN:
            lines.append("\n".join(f"{n}. {links[page]}" for n, page in enumerate(taught, 1)))
        if lines:
            parts += [f"### {need.title.to(lang)}", *lines]
    return parts
