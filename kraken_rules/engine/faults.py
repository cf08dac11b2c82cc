"""A fault in a record or a card file has a full account in English, and a sentence for players."""

from kraken_rules.engine.text import Text


class Fault(ValueError):
    def __init__(self, account: str, words: Text | None = None) -> None:
        super().__init__(account)
        self.words = words


class Problem(str):
    """The account of a fault that is listed, not raised."""

    words: Text | None = None


def problem(account: str, words: Text | None) -> Problem:
    found = Problem(account)
    found.words = words
    return found


def words_of(fault: object) -> Text | None:
    return fault.words if isinstance(fault, Fault | Problem) else None
