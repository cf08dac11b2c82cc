"""Every kind of page. Nothing else in the build or the templates goes by a page's name."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple


class Script(NamedTuple):
    name: str
    # Left out unless the game has a page of this name, or the page shows this companion part.
    needs: str | None = None


@dataclass(frozen=True)
class Kind:
    template: str = "page.html"
    scripts: tuple[Script, ...] = ()  # besides those that its template gives every page
    styles: tuple[str, ...] = ()
    searched: Literal["prose", "rules", "questions", "disputes"] | None = None
    printed: bool = False
    runs_python: bool = False  # in the browser
    tried: bool = False  # its Try it cell can be run on the page


def _tried(kind: Kind) -> Kind:
    return replace(kind, runs_python=True, tried=True)


SHARE = Script("share.js", needs="learn")
SAVE = Script("save-panel.js", needs="learn")
TABLE = (
    Script("table.js"),
    Script("narrator.js", needs="narrator"),
    Script("score-pad.js", needs="score-pad"),
    SHARE,
)

# By name within a game's folder.
KINDS = {
    "*": _tried(Kind(searched="prose", printed=True)),  # a lesson
    "index": _tried(Kind("cover.html", (SHARE, SAVE), searched="prose", printed=True)),
    "learn": Kind("path.html", (Script("path.js"),), ("path.css",)),
    "watch": Kind("watch.html", (Script("watch.js"),), ("watch.css",)),
    "quiz": Kind("quiz.html", (Script("quiz.js"),), ("table.css",)),
    "practice": Kind("page.html", (Script("practice.js"),), ("practice.css",), runs_python=True),
    "cards": Kind("page.html", (Script("cards.js"),), ("cards.css",), "prose", runs_python=True),
    "table": Kind("table.html", TABLE, ("table.css", "narrator.css", "seating.css"), "prose"),
    "referee": Kind(
        scripts=(Script("referee.js"),),
        styles=("referee.css", "seating.css"),
        searched="disputes",
        runs_python=True,
    ),
    "characters": _tried(
        Kind(
            "characters.html",
            (Script("my-character.js"),),
            ("my-character.css",),
            searched="prose",
            printed=True,
        )
    ),
    "odds": _tried(Kind(searched="prose")),
    "faq": _tried(Kind("faq.html", (Script("faq.js"),), searched="questions")),
    "rules": Kind("rules.html", searched="rules", printed=True),
    "glossary": Kind("look-up.html"),
    # These have no notebook.
    "*/*": Kind("case.html"),  # a question's demonstration
    "print": Kind("rulebook.html", styles=("rulebook.css",)),
    "pocket": Kind("pocket.html"),  # the file for the group chat
}
# Outside the games' folders.
FRONT, LOST = Kind("landing.html"), Kind("404.html")


def kind_of(name: str) -> Kind:
    return KINDS.get(name, KINDS["*/*" if "/" in name else "*"])
