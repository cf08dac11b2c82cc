"""What the referee rules on. The words are in `text/referee.toml`."""

from kraken_rules.feed_the_kraken.teach.disputes import mutiny, posts, voyage
from kraken_rules.feed_the_kraken.teach.disputes.crew import WORDS
from kraken_rules.teach.referee.dispute import referee

REFEREE = referee(
    WORDS, mutiny.MUTINY, posts.APPOINTMENT, posts.TAKEOVER, voyage.VOYAGE, posts.OFF_DUTY
)
