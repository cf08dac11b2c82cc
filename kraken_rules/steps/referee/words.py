"""The words that the widget and the site's form share."""

from kraken_rules.engine.text import _

WORDS = {
    "afresh": _("Clear this form"),
    "none": _("None"),
    "nobody": _("Nobody"),
    "zero": _("All are zero"),
    "new": _("New game"),
    "needs": _("Still needed: {question}"),
    "undo": _("Undo the last choice ({choice})"),
    "names": _("Names, clockwise round the table"),
}
