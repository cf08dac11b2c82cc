title: Kraken Rules
author: The Kraken Rules maintainers
exclude_patterns: [".*", node_modules, kraken_rules, kraken-rules-notebooks, tests, docs]

# The extension runs the notebooks itself; see docs/site.md.
execute:
  execute_notebooks: "off"

parse:
  myst_enable_extensions: [attrs_block]

latex:
  use_jupyterbook_latex: false

html:
  use_multitoc_numbering: false

sphinx:
  local_extensions:
    book_extension: book
  config:
    extensions: [myst_parser, jupyter_book, sphinx_external_toc, book_extension]
    # Sphinx only reads the prose. The pages are made from book/theme.
    html_theme: basic
    html_theme_options: {}
    html_permalinks: false
    # Links are checked on the built pages, where the rules' anchors exist.
    myst_all_links_external: true
    # It would give every language English quotation marks.
    smartquotes: false
