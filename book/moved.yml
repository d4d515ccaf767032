# Each chapter that has gone, and the one that took it over, with any edits that a browser kept.
chapters:
  notebooks/douniu-published: notebooks/douniu-no-niu
  notebooks/douniu-rules: notebooks/design
  notebooks/hand-sizes: notebooks/other-decks
  notebooks/holdem-order: notebooks/other-decks

# For each page: the anchors that it once had, and where their content is.
sections:
  notebooks/douniu-banker:
    all-the-deals: notebooks/douniu-ties#all-the-deals
    hands-that-share-no-card: notebooks/douniu-ties#hands-that-share-no-card
    six-cards: notebooks/douniu-ties#hands-that-share-no-card
    any-number-of-cards: notebooks/douniu-ties#hands-that-share-no-card
    twelve-cards: notebooks/douniu-ties#twelve-cards
    the-whole-deck: notebooks/douniu-ties#the-whole-deck
    are-the-two-hands-independent: notebooks/douniu-ties#are-the-two-hands-independent
    is-the-order-fair: notebooks/douniu-banker#are-the-multipliers-fair
    the-banker-s-edge: notebooks/douniu-banker#symmetric-rules-give-no-edge
  notebooks/douniu-points:
    the-cases-that-we-can-do-by-hand: notebooks/douniu-points#niu-niu
    five-or-four-ten-valued-cards: notebooks/douniu-points#niu-niu
    three-ten-valued-cards: notebooks/douniu-points#niu-niu
    two-ten-valued-cards: notebooks/douniu-points#niu-niu
    a-generating-function-for-totals: notebooks/douniu-points#exercises
    four-cards-first: notebooks/douniu-points#exercises
    all-the-low-cards: notebooks/douniu-points#exercises
    adding-up-the-cases: notebooks/douniu-points#niu-1-to-niu-9
    the-cases-that-need-a-list: notebooks/douniu-no-niu#what-to-avoid
    one-ten-valued-card: notebooks/douniu-no-niu#one-ten-valued-card
    no-ten-valued-card: notebooks/douniu-no-niu#no-ten-valued-card
    taking-out-the-special-hands: notebooks/douniu-no-niu#taking-out-the-special-hands
    straights: notebooks/douniu-no-niu#straights
    hands-of-one-suit: notebooks/douniu-no-niu#hands-of-one-suit
    bombs: notebooks/douniu-no-niu#bombs
    what-is-left: notebooks/douniu-no-niu#what-is-left
  notebooks/douniu-rules:
    a-game-is-a-list-of-rules: book/reference#house-rules-for-douniu
    your-own-table: book/reference#house-rules-for-douniu
    more-special-hands: notebooks/douniu-rules#full-house-and-three-of-a-kind
    the-ace-high: notebooks/douniu-published#the-ace-high
    three-of-a-kind-as-a-niu: notebooks/douniu-published#three-of-a-kind-as-a-niu
    a-published-count: notebooks/douniu-published#a-published-count
    forty-cards: notebooks/douniu-published#forty-cards
  notebooks/find-the-mistake:
    an-ace-then-anything: notebooks/how-to-count#cases
    your-own-event: notebooks/find-the-mistake#your-own-attempt
  notebooks/holdem:
    ranks-and-suits-apart: notebooks/holdem-missing#ranks-and-suits-apart
    sets-of-ranks-that-hold-a-run: notebooks/holdem-missing#sets-of-ranks-that-hold-a-run
    all-the-suit-patterns: notebooks/holdem-missing#all-the-suit-patterns
    suit-patterns-that-make-a-flush: notebooks/holdem-missing#suit-patterns-that-make-a-flush
    the-three-missing-counts: notebooks/holdem-missing#the-three-missing-counts
    straight: notebooks/holdem-missing#straight
    one-pair: notebooks/holdem-missing#one-pair
    high-card: notebooks/holdem-missing#high-card
    three-families-of-events: notebooks/holdem-plan#three-families-of-events
    finishing-the-plan: notebooks/holdem-plan#finishing-the-plan
    runs-of-an-exact-length: notebooks/holdem-plan#runs-of-an-exact-length
    the-plan-for-the-straight: notebooks/holdem-plan#the-plan-for-the-straight
    the-plan-for-one-pair: notebooks/holdem-plan#the-plan-for-one-pair
    the-plan-for-high-card: notebooks/holdem-plan#the-plan-for-high-card
    the-small-print: notebooks/holdem-plan#the-small-print
    nothing-is-missing: notebooks/holdem-order#nothing-is-missing
    the-table: notebooks/holdem-order#the-table
    why-high-card-ranks-last: notebooks/holdem-order#why-high-card-ranks-last
    when-the-order-flips: notebooks/holdem-order#when-the-order-flips
    the-article-s-table: notebooks/holdem-plan#the-article-s-table
  notebooks/other-decks:
    zha-jin-hua: notebooks/hand-sizes#zha-jin-hua
    equal-ranks: notebooks/hand-sizes#equal-ranks
    three-different-ranks: notebooks/hand-sizes#three-different-ranks
    two-rankings-against-rarity: notebooks/hand-sizes#two-rankings-against-rarity
    more-cards-in-the-hand: notebooks/hand-sizes#more-cards-in-the-hand
  notebooks/wild-cards:
    the-hands-without-the-joker: notebooks/wild-cards#the-one-joker-table
  book/ask:
    check-your-own-argument: book/find-my-mistake#check-your-own-argument
  book/reference:
    pokercalc.checking.CheckError.add_note: book/reference#pokercalc.checking.CheckError
    pokercalc.checking.CheckError.with_traceback: book/reference#pokercalc.checking.CheckError
    pokercalc.auditing.Report.built: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.invalid: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.distinct: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.repeated: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.strays: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.missed: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.correct: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.times: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.stray_categories: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.examples: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.draw: book/reference#pokercalc.auditing.Report
    pokercalc.auditing.Report.orders_built: book/reference#pokercalc.auditing.Report
