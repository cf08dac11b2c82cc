"""The players' words for the pieces."""

from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken.text import _, pgettext

FACTIONS = {
    "sailor": _("sailor"),
    "pirate": _("pirate"),
    "cult_leader": _("cult leader"),
    "cultist": _("cultist"),
}
SIDES = {"sailors": _("Sailors"), "pirates": _("Pirates"), "cult": _("Cult")}
POSTS = {"captain": _("captain"), "lieutenant": _("lieutenant"), "navigator": _("navigator")}
COASTS = {"sailors": _("Bluewater Bay"), "pirates": _("Crimson Cove")}
JOURNEYS = {"quick": _("Quick journey"), "long": _("Long journey")}
COLOURS = {
    "red": pgettext("card colour", "red"),
    "yellow": pgettext("card colour", "yellow"),
    "blue": pgettext("card colour", "blue"),
}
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
CHARACTERS = {
    "kleptomaniac": _("Kleptomaniac"),
    "gunslinger": _("Gunslinger"),
    "gunsmith": _("Gunsmith"),
    "look_out": _("Look-Out"),
    "mentor": _("Mentor"),
    "herbalist": _("Herbalist"),
    "consultant": _("Consultant"),
    "chief_cook": _("Chief Cook"),
    "minstrel": _("Minstrel"),
    "agitator": _("Agitator"),
    "equalizer": _("Equalizer"),
    "debt_collector": _("Debt Collector"),
    "troublemaker": _("Troublemaker"),
    "peacemaker": _("Peacemaker"),
    "rabble_rouser": _("Rabble-rouser"),
    "master_strategist": _("Master Strategist"),
    "instigator": _("Instigator"),
    "bosun": _("Bosun"),
    "smuggler": _("Smuggler"),
    "archivist": _("Archivist"),
    "spiritualist": _("Spiritualist"),
}
WINDOWS = {
    None: _("at any moment"),
    "before_appointment": _("before the appointment"),
    "after_appointment": _("after the appointment"),
    "after_bids": _("when the fists have opened"),
    "before_draw": _("before the cards are drawn"),
    "before_steering": _("before the navigator looks"),
    "after_reveal": _("when the card has been revealed"),
    "yellow_card": _("when a yellow card has been played"),
    "end_of_round": _("at the end of the round"),
}
PIECES: dict[str, Text] = FACTIONS | CARDS | MAP_ACTIONS | RITUALS | CHARACTERS
