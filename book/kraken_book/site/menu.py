"""The ways through one game's pages: its menu, the table's tabs, and what each page ends on."""

from collections.abc import Mapping, Sequence
from html import unescape

from kraken_book.site import kinds
from kraken_book.site.kinds import Kind, Need, Way, kind_of
from kraken_book.site.outputs import Asked, Output
from kraken_book.site.prose import Section


def tabs_of(sections: Sequence[Section], cells: Mapping[int, list[Output]]) -> list[Way]:
    """A section's id differs by language, so a tab's address names the companion part in it."""
    tabs = []
    for number, section in enumerate(sections, 1):
        shown = [out for block in section.blocks if isinstance(block, int) for out in cells[block]]
        part = next((output.part for output in shown if output.part), number)
        address = f"table.html#tab-{part}"
        main = address in (kinds.SET_UP, kinds.GUIDE)
        tabs.append(Way(address, unescape(section.heading), kinds.PLAY, main))
    return tabs


def is_mishap(rules: Sequence[str]) -> bool:
    return rules[0].startswith("oops.")


class Menu:
    def __init__(
        self, titles: Mapping[str, str], tabs: Sequence[Way], asked: Sequence[Asked]
    ) -> None:
        """`titles` has the game's pages by name, in reading order."""
        self.tabs = tabs
        self.lessons: list[Way] = []
        ways = [kinds.GUESTS] if "learn" in titles else []
        for name, title in titles.items():
            kind = kind_of(name)
            if name == "table":
                ways += tabs
            elif kind.need:
                way = Way(f"{name}.html", title, kind.need, kind.main)
                (self.lessons if kind.lesson else ways).append(way)
        if "characters" in titles:
            ways.append(kinds.MY_CHARACTER)
        if any(is_mishap(each.rules) for each in asked):
            ways.append(kinds.OOPS)
        self.ways = {way.address: way for way in [*ways, kinds.IN_PRINT]}
        # What follows the teaching. A game with a narrator has roles, which are seen only then.
        self.secrets = kinds.SECRETS if kinds.NARRATOR in self.ways else None
        self.taught = self.secrets or self.ways.get(kinds.GUIDE)
        self._front = Way("index.html", titles["index"], kinds.LEARN)

    def of(self, need: Need) -> list[Way]:
        return [way for way in self.ways.values() if way.need == need]

    def neighbours(self, name: str) -> tuple[Way | None, Way | None]:
        """The lessons before and after a page, if it is a lesson."""
        row = [None, *self.lessons, None]
        for before, lesson, after in zip(row, self.lessons, row[2:], strict=False):
            if lesson.address == f"{name}.html":
                return before, after
        return None, None

    def after(self, kind: Kind) -> list[Way]:
        """The first is the obvious one. The front page's introduction leads into the lessons."""
        if kind.need is None:
            return [*self.lessons, *self.ways.values()][:1]
        ways = (self.taught if to == kinds.TAUGHT else self.ways.get(to) for to in kind.then)
        return [way for way in ways if way] or [self._front]
