"""A notebook's prose, as Sphinx reads it and the templates get it. Outputs are left as gaps."""

import re
from collections.abc import Callable, Iterable
from textwrap import shorten
from typing import NamedTuple

from docutils import nodes
from nbformat import NotebookNode
from sphinx.builders.html import StandaloneHTMLBuilder

from kraken_book.authoring.at_rest import TRY_IT
from kraken_book.authoring.lessons import SIGNPOST
from kraken_book.authoring.project import BookError, Page

# Cell tags that the style sheet sets apart.
PANELS = ("at-the-table", "mistake", "small-print")
# Names and punctuation in code, which get no colour. Their marks would be most of an FAQ's page.
_UNSTYLED = re.compile(r'<span class="(?:n|nn|o|p|w)">([^<]*)</span>')


class Section(NamedTuple):
    id: str
    classes: list[str]
    level: int
    heading: str
    blocks: list[str | int]  # HTML, or the number of a cell whose outputs go here
    sections: list["Section"]


class Prose(NamedTuple):
    title: str
    description: str
    main: Section
    code: str  # for the fold at the end
    invitation: str  # to try the `cell`, where that can be run on the page
    cell: str
    images: list[str]  # from the project's root


def markdown(notebook: NotebookNode, tried: bool) -> str:
    """A Try it cell that can be `tried` stands apart. Otherwise it is folded with the rest."""
    blocks = []
    folded: list[str] = []
    invitation: list[str] = []
    cells = [(cell, cell.metadata.get("tags", [])) for cell in notebook.cells]
    to_try = [cell for cell, tags in cells if tried and cell.cell_type == "code" and TRY_IT in tags]
    for number, (cell, tags) in enumerate(cells):
        if cell.cell_type == "code" and cell.source:
            apart = to_try and cell is to_try[-1]
            (invitation if apart else folded).append(f"````python\n{cell.source}\n````")
            if TRY_IT not in tags:
                blocks.append(f"```{{raw}} cell\n{number}\n```")
        elif cell.cell_type == "markdown" and SIGNPOST not in tags:
            prose = re.sub(r"(\]\([\w/.-]+)\.ipynb(?=[#)])", r"\1.html", cell.source)
            if TRY_IT not in tags:
                blocks.append("".join(f"{{.{tag}}}\n" for tag in tags if tag in PANELS) + prose)
            elif to_try:
                invitation.append(re.sub(r"^#+ .*", "", prose))
            else:
                folded.append(re.sub(r"^#+ (.*)", r"**\1**", prose))
    for name, held in (("fold", folded), ("invitation", invitation)):
        if held:
            blocks.append("\n\n".join([f"~~~~~~{{container}} {name}", *held, "~~~~~~"]))
    return "\n\n+++\n\n".join(blocks)  # MyST's break between cells


def _taken_out(tree: nodes.document, name: str) -> list[nodes.Node]:
    held = []
    for container in [each for each in tree.findall(nodes.container) if name in each["classes"]]:
        held += container.children
        container.parent.remove(container)
    return held


class ProseBuilder(StandaloneHTMLBuilder):
    """Stands in for Sphinx's HTML builder, and writes no file: our templates make the pages."""

    search = False

    def copy_assets(self) -> None:
        pass

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        pass

    def finish(self) -> None:
        pass

    def prose(
        self, page: Page, tree: nodes.document, explain: Callable[[nodes.document], None]
    ) -> Prose:
        """`explain` links the terms."""
        title, opening = tree.next_node(nodes.title), tree.next_node(nodes.paragraph)
        if title is None:
            raise BookError(f"{page.docname}.ipynb: the notebook needs a title, such as # Mutiny")
        name = title.astext()
        description = shorten(opening.astext(), 200, placeholder="…") if opening else ""
        explain(tree)
        images = []
        for image in tree.findall(nodes.image):
            if ":" not in image["uri"]:
                images.append(image["uri"])
                image["uri"] = "../" * page.docname.count("/") + image["uri"]

        tree.settings, self.current_docname = self.docsettings, page.docname
        self.secnumbers, self.fignumbers, self.images = {}, {}, {}
        code = _UNSTYLED.sub(r"\1", self._html(tree, _taken_out(tree, "fold")))
        invited = _taken_out(tree, "invitation")
        cell = [node for node in invited if isinstance(node, nodes.literal_block)][-1:]
        invitation = self._html(tree, [node for node in invited if node not in cell])
        source = "".join(node.astext() for node in cell).rstrip()
        before, (main, *more) = self._contents(tree, tree, level=1)
        main = main._replace(blocks=before + main.blocks, sections=main.sections + more)
        return Prose(
            name,
            description,
            main,
            code,
            invitation,
            source,
            images,
        )

    def _contents(
        self, tree: nodes.document, parent: nodes.Element, level: int
    ) -> tuple[list[str | int], list[Section]]:
        blocks: list[str | int] = []
        sections = []
        for node in parent.children:
            if isinstance(node, nodes.section):
                heading = self._html(tree, node[0].children)
                within = self._contents(tree, node, level + 1)
                sections.append(Section(node["ids"][0], node["classes"], level, heading, *within))
            elif isinstance(node, nodes.raw) and node["format"] == "cell":
                blocks.append(int(node.astext()))
            elif not isinstance(node, nodes.title | nodes.comment):
                blocks.append(self._html(tree, [node]))
        return blocks, sections

    def _html(self, tree: nodes.document, content: Iterable[nodes.Node]) -> str:
        translator = self.create_translator(tree, self)
        for node in content:
            node.walkabout(translator)
        return "".join(translator.body)
