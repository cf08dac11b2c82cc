"""A dispute's description, and all that one game has."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from kraken_rules.engine.prose import Wording
from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee.facts import Fact
from kraken_rules.teach.referee.hearing import Hearing


@dataclass(frozen=True)
class Dispute:
    id: str  # it is in links, so it never changes
    rules: str  # the ids and topics of those that lead here; the first is an id
    facts: tuple[Fact, ...]
    hear: Callable[[Hearing], None]  # sets the position, makes the moves and says the verdict
    events: str  # the kinds that are told. Any other may rest on what nobody entered
    draw: Callable[[Hearing, Any], Picture]  # of a view, only what follows from the facts


@dataclass(frozen=True)
class Referee:
    words: Wording
    disputes: Mapping[str, Dispute]

    def dispute_about(self, rules: Iterable[str]) -> Dispute | None:
        """By the first of these rules that any dispute is about."""
        subjects = {name: each for each in self.disputes.values() for name in each.rules.split()}
        found = (subjects.get(rule) or subjects.get(rule.partition(".")[0]) for rule in rules)
        return next(filter(None, found), None)


def referee(words: Wording, *disputes: Dispute) -> Referee:
    return Referee(words, {dispute.id: dispute for dispute in disputes})
