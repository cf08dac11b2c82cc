# The English entries set the order of the chapters in every language.
format: jb-book
root: book/index
parts:
  - caption: Feed the Kraken
    chapters:
      - file: notebooks/en/feed-the-kraken/index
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
      - file: notebooks/en/feed-the-kraken/winning
      - file: notebooks/en/feed-the-kraken/whole-game
      - file: notebooks/en/feed-the-kraken/rules
  - caption: Translations
    chapters:
      - glob: notebooks/fi/*/*
      - glob: notebooks/nl/*/*
      - glob: notebooks/fr/*/*
