format: jb-book
root: book/welcome
parts:
  - caption: The course
    numbered: 1
    chapters:
      - file: notebooks/how-to-count
      - file: notebooks/ask
      - file: notebooks/five-card
      - file: notebooks/find-the-mistake
      - file: notebooks/cards-in-order
      - file: notebooks/conditional
      - file: notebooks/douniu-article
      - file: notebooks/chance
      - file: notebooks/several-players
      - file: notebooks/given-my-cards
      - file: notebooks/chance-to-win
  - caption: With code
    numbered: 1
    chapters:
      - file: notebooks/write-your-own
  - caption: Hold'em in full
    numbered: 1
    chapters:
      - file: notebooks/holdem
      - file: notebooks/holdem-missing
      - file: notebooks/which-wins
      - file: notebooks/holdem-plan
  - caption: Douniu in full
    numbered: 1
    chapters:
      - file: notebooks/douniu-points
      - file: notebooks/douniu-no-niu
      - file: notebooks/douniu-banker
      - file: notebooks/douniu-ties
  - caption: Other games
    numbered: 1
    chapters:
      - file: notebooks/other-decks
      - file: notebooks/wild-cards
      - file: notebooks/design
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
