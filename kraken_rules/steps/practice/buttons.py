"""The words that the practice widget and the site's form share."""

from kraken_rules.engine.text import _

BUTTONS = {
    "start": _("Start a game"),
    "cancel": _("Cancel"),
    "new": _("New game"),
    "undo": _("Undo"),
    "redo": _("Redo"),
    "hint": _("Hint"),
    "next": _("Next"),
    "skip": _("Skip to my move"),
    "end": _("Skip to the end"),
    "replay": _("Replay with every secret"),
}
REPLACING = _("This replaces the game that you were playing. Go ahead?")
