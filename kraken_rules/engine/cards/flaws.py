"""The kinds of fault that a card file can have, as a player is told them."""

from kraken_rules.engine.text import _

NO_FILE = _("The file is missing. The game needs all of its card files together.")
WORKBOOK = _("A workbook cannot be read. Save the sheet as CSV UTF-8.")
ONLY_WORKBOOK = _("The file is missing, and {name} is a workbook. Save the sheet as CSV UTF-8.")
LETTERS = _("The letters cannot be read. Save the file as CSV UTF-8.")
TOO_MUCH = _("This is far more than a game can hold.")
NO_HEADER = _("There is no header row. The columns should be: {columns}.")
NO_COLUMN = _("This column is missing.")
NO_HEADING = _("This cell has no heading above it.")
QUOTE = _("A quotation mark opens a cell, and none closes it.")
ABOVE = _("This card is above the header row.")
NO_CARD = _("This row looks like a note or a total. If it is one, start it with # and a space.")
EMPTY = _("The cell is empty.")
NOT_WHOLE = _("{cell} is not a whole number.")
TOO_SMALL = _("The number must be {least} or more.")
NOT_AMONG = _("{cell} is not allowed here. Choose from: {allowed}.")
UNREADABLE = _("{cell} is not a value that this column can hold.")
TWICE = _("This is given more than once.")
NO_ROW = _("There is no row for {name}.")
COUNT = _("Rows needed: {needed}. Rows found: {found}.")
TOO_FEW = _("There are too few of these to play with.")
