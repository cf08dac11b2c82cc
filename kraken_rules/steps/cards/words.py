"""The words that the widget and the site's form share."""

from kraken_rules.engine.text import _

WORDS = {
    "previous": _("Previous"),
    "next": _("Next"),
    "save": _("Save"),
    "done": _("Done"),
    "another": _("Another like this"),
    "delete": _("Delete"),
    "undelete": _("Put it back"),
    "confirm": _("This matches my card"),
    "make-up": _("Make this deck up with stand-ins"),
    "erase": _("Take back the last"),
    "other": _("Another number"),
    "progress": _("{n} of {size}"),
    "numbered": _("Card {n}"),
    "unanswered": _("Still to be answered: {field}"),
    "overfull": _("The box has only {size} of these. Mend or delete one that you have entered."),
    "too-many": _("The box has only {size} of these, so “How many” can be at most {n}."),
    "full": _("This deck has all its cards."),
    "saved": _("Saved: {n} of {size}."),
    "deleted": _("The card is deleted."),
}
