format: jb-book
root: book/welcome
parts:
  - caption: Counting
    chapters:
      - file: notebooks/how-to-count
  - caption: Poker
    chapters:
      - file: notebooks/five-card
      - file: notebooks/holdem
      - file: notebooks/holdem-missing
      - file: notebooks/holdem-order
      - file: notebooks/holdem-plan
  - caption: Chance
    chapters:
      - file: notebooks/chance
  - caption: Who wins
    chapters:
      - file: notebooks/which-wins
      - file: notebooks/chance-to-win
  - caption: Douniu
    chapters:
      - file: notebooks/douniu-article
      - file: notebooks/douniu-points
      - file: notebooks/douniu-no-niu
      - file: notebooks/douniu-banker
      - file: notebooks/douniu-ties
      - file: notebooks/douniu-rules
      - file: notebooks/douniu-published
  - caption: Your own game
    chapters:
      - file: notebooks/other-decks
      - file: notebooks/hand-sizes
      - file: notebooks/wild-cards
      - file: notebooks/given-my-cards
      - file: notebooks/ask
      - file: notebooks/design
      - file: notebooks/find-the-mistake
  - caption: Try it
    chapters:
      - file: book/calculator
      - file: book/ask
      - file: book/find-my-mistake
      - file: notebooks/playground
  - caption: Reference
    chapters:
      - file: book/results
      - file: book/teachers
      - file: notebooks/errata
      - file: book/glossary
      - file: book/sources
      - file: notebooks/enumerator
      - file: book/speed
      - file: book/reference
      - file: book/contributing
