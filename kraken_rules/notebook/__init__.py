"""What a notebook calls. These names are public: readers keep edited copies of the lessons."""

from kraken_rules.notebook.charts import odds
from kraken_rules.notebook.example import (
    Example,
    gallery,
    in_secret,
    option,
    saw,
    says,
    thinks,
    what_if,
)
from kraken_rules.notebook.owning import own_cards
from kraken_rules.notebook.pages import companion, glossary, in_the_box, reference, set_up
from kraken_rules.notebook.playing import practice
from kraken_rules.notebook.questions import faq, question
from kraken_rules.notebook.quizzes import ask, predict
from kraken_rules.notebook.refereeing import referee
from kraken_rules.notebook.stories import chapter, decide, line, path, watch

__all__ = [
    "Example",
    "ask",
    "chapter",
    "companion",
    "decide",
    "faq",
    "gallery",
    "glossary",
    "in_secret",
    "in_the_box",
    "line",
    "odds",
    "option",
    "own_cards",
    "path",
    "practice",
    "predict",
    "question",
    "referee",
    "reference",
    "saw",
    "says",
    "set_up",
    "thinks",
    "watch",
    "what_if",
]
