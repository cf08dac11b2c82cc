# The English entries set the order of the chapters in every language.
format: jb-book
root: book/index
parts:
  - caption: Feed the Kraken
    chapters:
      - file: notebooks/en/feed-the-kraken/index
      - file: notebooks/en/feed-the-kraken/learn
      - file: notebooks/en/feed-the-kraken/quiz
      - file: notebooks/en/feed-the-kraken/table
      - file: notebooks/en/feed-the-kraken/setup
      - file: notebooks/en/feed-the-kraken/factions
      - file: notebooks/en/feed-the-kraken/captain
      - file: notebooks/en/feed-the-kraken/appointment
      - file: notebooks/en/feed-the-kraken/mutiny
      - file: notebooks/en/feed-the-kraken/navigation
      - file: notebooks/en/feed-the-kraken/denial
      - file: notebooks/en/feed-the-kraken/off-duty
      - file: notebooks/en/feed-the-kraken/map-actions
      - file: notebooks/en/feed-the-kraken/card-actions
      - file: notebooks/en/feed-the-kraken/rituals
      - file: notebooks/en/feed-the-kraken/characters
      - file: notebooks/en/feed-the-kraken/winning
      - file: notebooks/en/feed-the-kraken/whole-game
      - file: notebooks/en/feed-the-kraken/faq
      - file: notebooks/en/feed-the-kraken/rules
      - file: notebooks/en/feed-the-kraken/glossary
  - caption: Tiny Epic Pirates
    chapters:
      - file: notebooks/en/tiny-epic-pirates/index
      - file: notebooks/en/tiny-epic-pirates/learn
      - file: notebooks/en/tiny-epic-pirates/quiz
      - file: notebooks/en/tiny-epic-pirates/table
      - file: notebooks/en/tiny-epic-pirates/setup
      - file: notebooks/en/tiny-epic-pirates/turn
      - file: notebooks/en/tiny-epic-pirates/wheel
      - file: notebooks/en/tiny-epic-pirates/deckhands
      - file: notebooks/en/tiny-epic-pirates/sailing
      - file: notebooks/en/tiny-epic-pirates/search
      - file: notebooks/en/tiny-epic-pirates/plunder
      - file: notebooks/en/tiny-epic-pirates/trade
      - file: notebooks/en/tiny-epic-pirates/crew
      - file: notebooks/en/tiny-epic-pirates/merchants
      - file: notebooks/en/tiny-epic-pirates/rivals
      - file: notebooks/en/tiny-epic-pirates/hiding
      - file: notebooks/en/tiny-epic-pirates/legend
      - file: notebooks/en/tiny-epic-pirates/bonus
      - file: notebooks/en/tiny-epic-pirates/ship-line
      - file: notebooks/en/tiny-epic-pirates/winning
      - file: notebooks/en/tiny-epic-pirates/whole-game
      - file: notebooks/en/tiny-epic-pirates/faq
      - file: notebooks/en/tiny-epic-pirates/rules
      - file: notebooks/en/tiny-epic-pirates/glossary
  - caption: Kraken Up
    chapters:
      - file: notebooks/en/kraken-up/index
      - file: notebooks/en/kraken-up/learn
      - file: notebooks/en/kraken-up/quiz
      - file: notebooks/en/kraken-up/table
      - file: notebooks/en/kraken-up/setup
      - file: notebooks/en/kraken-up/drafting
      - file: notebooks/en/kraken-up/placing
      - file: notebooks/en/kraken-up/growing
      - file: notebooks/en/kraken-up/retracting
      - file: notebooks/en/kraken-up/ship
      - file: notebooks/en/kraken-up/round-end
      - file: notebooks/en/kraken-up/scoring
      - file: notebooks/en/kraken-up/whole-game
      - file: notebooks/en/kraken-up/faq
      - file: notebooks/en/kraken-up/rules
      - file: notebooks/en/kraken-up/glossary
  - caption: Translations
    chapters:
      - glob: notebooks/fi/*/*
      - glob: notebooks/nl/*/*
      - glob: notebooks/fr/*/*
