- id: eggcorn
  name: eggcorn
  description: Find misspellings and real words in the wrong place. Runs the installed eggcorn command.
  entry: eggcorn check
  language: system
  files: '(?i)\.(md|markdown|mdown|mkd|myst|mdx|qmd|rmd|txt|text|rst|rest|tex|ltx|latex|rnw|snw|typ|adoc|asciidoc|org|html|htm|xhtml|ipynb|docx)$'
  exclude: '(?i)(^|/)((requirements|constraints)[^/ ]*|robots|CMakeLists)\.txt$'
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
  # Each process would load the model again.
  require_serial: true

- id: eggcorn-commit-msg
  name: eggcorn (commit message)
  description: Check the commit message. Runs the installed eggcorn command.
  entry: eggcorn check
  language: system
  stages: [commit-msg]
