"""A word of the game, for the glossary, the lessons' explanations and the search."""

import re
from dataclasses import dataclass

from kraken_rules.core.text import Text


@dataclass(frozen=True)
class Term:
    id: str
    name: Text
    meaning: Text
    icon: str  # within 32 by 32 round 0,0, from the shapes of the game's picture
    rule: str
    # How prose writes the term, and after a semicolon what else players call it.
    # A star stands for any ending: "mutin*; revolt, vote".
    words: Text

    def pattern(self, lang: str) -> re.Pattern[str]:
        forms = sorted(_listed(self.words.to(lang).partition(";")[0]), key=len, reverse=True)
        either = "|".join(re.escape(form).replace(r"\*", r"\w*") for form in forms)
        return re.compile(rf"(?<![\w-])(?:{either})(?![\w-])", re.IGNORECASE)

    def nicknames(self, lang: str) -> list[str]:
        return _listed(self.words.to(lang).partition(";")[2])


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]
