"""The players' words for the pieces."""

from kraken_rules.core.text import Text, _, pgettext

FACTIONS = {
    "sailor": _("sailor"),
    "pirate": _("pirate"),
    "cult_leader": _("cult leader"),
    "cultist": _("cultist"),
}
SIDES = {"sailors": _("Sailors"), "pirates": _("Pirates"), "cult": _("Cult")}
COASTS = {"sailors": _("Bluewater Bay"), "pirates": _("Crimson Cove")}
JOURNEYS = {"quick": _("Quick journey"), "long": _("Long journey")}
CARDS = {
    "yellow uprising": _("yellow Cult Uprising"),
    "blue drunk": _("blue Drunk"),
    "blue disarmed": _("blue Disarmed"),
    "red drunk": _("red Drunk"),
    "red mermaid": _("red Mermaid"),
    "red telescope": _("red Telescope"),
    "red armed": _("red Armed"),
}
CARD_ACTIONS = {
    "drunk": _("Drunk"),
    "mermaid": _("Mermaid"),
    "telescope": _("Telescope"),
    "armed": _("Armed"),
    "disarmed": _("Disarmed"),
    "cult_uprising": _("Cult Uprising"),
}
MAP_ACTIONS = {
    "cabin_search": _("Cabin Search"),
    "flogging": _("Flogging"),
    "off_with_the_tongue": _("Off with the Tongue"),
    "feed_the_kraken": pgettext("map action", "Feed the Kraken"),
}
RITUALS = {
    "conversion": _("Conversion"),
    "guns_stash": _("Guns Stash"),
    "cult_cabin_search": _("Cult Cabin Search"),
}
PIECES: dict[str, Text] = FACTIONS | CARDS | MAP_ACTIONS | RITUALS
