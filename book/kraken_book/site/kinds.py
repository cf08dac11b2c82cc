"""Every kind of page. Nothing else in the build or the templates goes by a page's name."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from kraken_rules.engine.text import Text, _


class Need(NamedTuple):
    """Why a reader comes. The menus, the front pages and the start page are grouped by it."""

    id: str
    title: Text
    doors: tuple[str, ...]  # the landing page leads to the first of these pages that a game has


LEARN = Need("learn", _("Learn it"), ("learn", "index"))
PLAY = Need("play", _("At the table"), ("table",))
LOOK_UP = Need("look-up", _("Look it up"), ("faq", "rules"))
NEEDS = (LEARN, PLAY, LOOK_UP)


class Way(NamedTuple):
    """A link in the menu."""

    address: str
    title: Text | str
    need: Need
    main: bool = False  # a button on the game's front page


GUESTS = Way("index.html#guests", _("Get the guests in"), PLAY, main=True)
MY_CHARACTER = Way("characters.html#my-character", _("My character"), PLAY)
OOPS = Way("faq.html#mishaps", _("Oops"), LOOK_UP, main=True)
IN_PRINT = Way("print.html", _("Rulebook for printing"), LOOK_UP)
SECRETS = Way("table.html#tab-secrets", _("The secret roles"), PLAY)  # the end of the checklist
SET_UP, GUIDE = "table.html#tab-checklist", "table.html#tab-guide"
NARRATOR = "table.html#tab-narrator"
TAUGHT = "taught"  # stands for `Menu.taught`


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
    need: Need | None = LEARN
    main: bool = False  # a button on the game's front page
    lesson: bool = False  # numbered, and linked to its neighbours
    then: tuple[str, ...] = ()  # the addresses that it ends on, if it has no next lesson
    side_trip: bool = False  # it leads back to the place that the reader came from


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

LESSON = _tried(Kind(searched="prose", printed=True, lesson=True, then=("practice.html",)))

# By name within a game's folder.
KINDS = {
    "*": LESSON,
    "index": _tried(Kind("cover.html", (SHARE, SAVE), searched="prose", printed=True, need=None)),
    "learn": Kind("path.html", (Script("path.js"),), ("path.css",), main=True, then=(SET_UP,)),
    "watch": Kind(
        "watch.html",
        (Script("watch.js"),),
        ("watch.css",),
        main=True,
        then=(SET_UP, TAUGHT),
        side_trip=True,
    ),
    "quiz": Kind("quiz.html", (Script("quiz.js"),), ("table.css",), then=("practice.html",)),
    "practice": Kind(
        scripts=(Script("practice.js"),), styles=("practice.css",), runs_python=True, then=(SET_UP,)
    ),
    "cards": Kind(
        scripts=(Script("cards.js"),),
        styles=("cards.css",),
        searched="prose",
        runs_python=True,
        need=PLAY,
        then=(SET_UP,),
        side_trip=True,
    ),
    "table": Kind(
        "table.html", TABLE, ("table.css", "narrator.css", "seating.css"), "prose", need=PLAY
    ),
    "referee": Kind(
        scripts=(Script("referee.js"),),
        styles=("referee.css", "seating.css"),
        searched="disputes",
        runs_python=True,
        need=PLAY,
        main=True,
        then=(GUIDE,),
        side_trip=True,
    ),
    "characters": replace(
        LESSON,
        template="characters.html",
        scripts=(Script("my-character.js"),),
        styles=("my-character.css",),
    ),
    "your-round": replace(LESSON, lesson=False, printed=False),
    "odds": _tried(Kind(searched="prose", then=("practice.html",))),
    "faq": _tried(
        Kind(
            "faq.html",
            (Script("faq.js"),),
            searched="questions",
            need=LOOK_UP,
            main=True,
            then=("referee.html",),
            side_trip=True,
        )
    ),
    "rules": Kind(
        "rules.html",
        searched="rules",
        printed=True,
        need=LOOK_UP,
        then=("faq.html",),
        side_trip=True,
    ),
    "glossary": Kind("look-up.html", need=LOOK_UP, then=("rules.html",), side_trip=True),
    # These have no notebook.
    "*/*": Kind("case.html"),  # a question's demonstration
    "print": Kind("rulebook.html", styles=("rulebook.css",)),
    "pocket": Kind("pocket.html"),  # the file for the group chat
}
# Outside the games' folders.
FRONT, LOST = Kind("landing.html"), Kind("404.html")


def kind_of(name: str) -> Kind:
    return KINDS.get(name, KINDS["*/*" if "/" in name else "*"])
