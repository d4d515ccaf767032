# Each chapter that has gone, and the one that took it over, with any edits that a browser kept.
chapters:
  notebooks/douniu-published: notebooks/douniu-no-niu
  notebooks/douniu-rules: notebooks/design
  notebooks/hand-sizes: notebooks/other-decks
  notebooks/holdem-order: notebooks/other-decks

# For each page: the anchors that it once had, and where their content is.
sections:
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
  book/teachers:
    lesson-3-is-the-game-fair: book/teachers#lesson-4-is-the-game-fair
  notebooks/ask:
    an-ace-or-the-ace-of-spades: notebooks/given-my-cards#an-ace-or-the-ace-of-spades
    it-matters-what-you-asked: notebooks/given-my-cards#it-matters-what-you-asked
    exercise-5: notebooks/given-my-cards#exercise-11
  notebooks/chance:
    chance: notebooks/chance#chance-expectation-and-variance
    conditional-chance: notebooks/conditional#what-news-does
    independence: notebooks/conditional#independence
    exercise-1: notebooks/given-my-cards#exercise-10
    exercise-2: notebooks/cards-in-order#exercise-4
    exercise-3: notebooks/conditional#exercise-4
  notebooks/chance-to-win:
    the-169-starts: notebooks/given-my-cards#the-starting-hands
    a-word-on-omaha: notebooks/holdem#a-word-on-omaha
  notebooks/douniu-banker:
    all-the-deals: notebooks/douniu-ties#all-the-deals
    hands-that-share-no-card: notebooks/douniu-ties#hands-that-share-no-card
    six-cards: notebooks/douniu-ties#hands-that-share-no-card
    any-number-of-cards: notebooks/douniu-ties#hands-that-share-no-card
    twelve-cards: notebooks/several-players#two-hands-from-one-deck
    the-whole-deck: notebooks/douniu-ties#the-whole-deck
    are-the-two-hands-independent: notebooks/douniu-ties#are-the-two-hands-independent
    is-the-order-fair: notebooks/douniu-banker#are-the-multipliers-fair
    the-banker-s-edge: notebooks/douniu-banker#symmetric-rules-give-no-edge
    exercise-3: notebooks/douniu-banker#exercises
    exercise-4: notebooks/douniu-banker#exercises
  notebooks/douniu-no-niu:
    douniu-no-niu: notebooks/douniu-no-niu#douniu-no-niu-for-reference
  notebooks/douniu-points:
    the-cases-that-we-can-do-by-hand: notebooks/douniu-points#niu-niu
    five-or-four-ten-valued-cards: notebooks/douniu-points#niu-niu
    three-ten-valued-cards: notebooks/douniu-points#niu-niu
    two-ten-valued-cards: notebooks/douniu-points#niu-niu
    a-generating-function-for-totals: notebooks/douniu-points#exercises
    four-cards-first: notebooks/douniu-points#exercises
    all-the-low-cards: notebooks/douniu-points#exercises
    the-cases-that-need-a-list: notebooks/douniu-no-niu#what-to-avoid
    one-ten-valued-card: notebooks/douniu-no-niu#one-ten-valued-card
    no-ten-valued-card: notebooks/douniu-no-niu#no-ten-valued-card
    adding-up-the-cases: notebooks/douniu-points#niu-1-to-niu-9
    taking-out-the-special-hands: notebooks/douniu-no-niu#taking-out-the-special-hands
    straights: notebooks/douniu-no-niu#straights
    hands-of-one-suit: notebooks/douniu-no-niu#hands-of-one-suit
    bombs: notebooks/douniu-no-niu#bombs
    what-is-left: notebooks/douniu-no-niu#what-is-left
    exercise-6: notebooks/write-your-own#exercise-4
  notebooks/douniu-published:
    douniu-tables-that-disagree: notebooks/douniu-no-niu#at-other-tables
    three-of-a-kind-as-a-niu: notebooks/douniu-no-niu#three-of-a-kind-as-a-niu
    a-published-count: notebooks/douniu-no-niu#a-published-count
    forty-cards: notebooks/douniu-no-niu#forty-cards
    the-ace-high: notebooks/douniu-no-niu#what-is-left
    what-we-found: notebooks/douniu-no-niu#what-we-found
    exercises: notebooks/douniu-no-niu#exercises
    exercise-1: notebooks/douniu-no-niu#exercise-10
    exercise-2: notebooks/douniu-no-niu#exercises
    exercise-3: notebooks/douniu-no-niu#exercises
    exercise-4: notebooks/douniu-no-niu#exercise-11
    exercise-5: notebooks/douniu-no-niu#exercises
    exercise-6: notebooks/douniu-no-niu#exercise-9
  notebooks/douniu-rules:
    douniu-your-table-s-rules: notebooks/design#new-hands-for-douniu
    a-game-is-a-list-of-rules: book/reference#house-rules-for-douniu
    more-special-hands: notebooks/design#full-house-and-three-of-a-kind
    full-house-and-three-of-a-kind: notebooks/design#full-house-and-three-of-a-kind
    five-faces: notebooks/design#five-faces
    five-small: notebooks/design#five-small
    putting-them-in-order: notebooks/design#putting-them-in-order
    the-ace-high: notebooks/douniu-no-niu#what-is-left
    three-of-a-kind-as-a-niu: notebooks/douniu-no-niu#three-of-a-kind-as-a-niu
    a-published-count: notebooks/douniu-no-niu#a-published-count
    forty-cards: notebooks/douniu-no-niu#forty-cards
    who-pays-what: notebooks/douniu-banker#who-pays-what
    your-own-table: book/reference#house-rules-for-douniu
    what-we-found: notebooks/design#what-we-found
    exercises: notebooks/design#exercises
    each-card-under-five: notebooks/design#each-card-under-five
    both-tests: notebooks/design#both-tests
    the-sum-alone: notebooks/design#the-sum-alone
    two-jokers: notebooks/douniu-no-niu#two-jokers
    exercise-1: notebooks/design#exercise-10
    exercise-2: notebooks/design#exercises
    exercise-3: notebooks/design#exercises
    exercise-4: notebooks/design#exercises
    exercise-5: notebooks/douniu-banker#exercise-8
    exercise-6: notebooks/design#exercise-11
  notebooks/douniu-ties:
    a-bomb-against-a-bomb: notebooks/several-players#a-bomb-against-a-bomb
    twelve-cards: notebooks/several-players#two-hands-from-one-deck
    exercise-1: notebooks/several-players#exercise-4
    exercise-2: notebooks/several-players#exercise-5
    exercise-3: notebooks/several-players#exercise-8
    exercise-6: notebooks/douniu-ties#a-flush-against-a-flush
  notebooks/find-the-mistake:
    an-ace-then-anything: notebooks/how-to-count#cases
    your-own-event: notebooks/find-the-mistake#your-own-attempt
  notebooks/five-card:
    when-the-order-flips: notebooks/other-decks#when-the-order-flips
    exercise-7: notebooks/cards-in-order#exercise-8
  notebooks/given-my-cards:
    the-ace-of-spades-or-an-ace: notebooks/given-my-cards#an-ace-or-the-ace-of-spades
    exercise-3: notebooks/given-my-cards#exercises
  notebooks/hand-sizes:
    three-cards-or-thirteen: notebooks/other-decks#zha-jin-hua
    zha-jin-hua: notebooks/other-decks#zha-jin-hua
    equal-ranks: notebooks/other-decks#equal-ranks
    three-different-ranks: notebooks/other-decks#three-different-ranks
    two-rankings-against-rarity: notebooks/other-decks#two-rankings-against-rarity
    more-cards-in-the-hand: notebooks/other-decks#more-cards-in-the-hand
    what-we-found: notebooks/other-decks#what-we-found
    exercises: notebooks/other-decks#exercises
    exercise-1: notebooks/other-decks#exercises
    exercise-2: notebooks/other-decks#exercise-10
    exercise-3: notebooks/other-decks#exercises
    exercise-4: notebooks/other-decks#exercise-7
    exercise-5: notebooks/other-decks#exercises
    exercise-6: notebooks/other-decks#exercises
  notebooks/holdem:
    three-families-of-events: notebooks/holdem-plan#three-families-of-events
    ranks-and-suits-apart: notebooks/holdem-missing#ranks-and-suits-apart
    sets-of-ranks-that-hold-a-run: notebooks/holdem-missing#sets-of-ranks-that-hold-a-run
    all-the-suit-patterns: notebooks/holdem-missing#all-the-suit-patterns
    suit-patterns-that-make-a-flush: notebooks/holdem-missing#suit-patterns-that-make-a-flush
    the-three-missing-counts: notebooks/holdem-missing#the-three-missing-counts
    straight: notebooks/holdem-missing#straight
    one-pair: notebooks/holdem-missing#one-pair
    high-card: notebooks/holdem-missing#high-card
    finishing-the-plan: notebooks/holdem-plan#finishing-the-plan
    runs-of-an-exact-length: notebooks/holdem-plan#runs-of-an-exact-length
    the-plan-for-the-straight: notebooks/holdem-plan#the-plan-for-the-straight
    the-plan-for-one-pair: notebooks/holdem-plan#the-plan-for-one-pair
    the-plan-for-high-card: notebooks/holdem-plan#the-plan-for-high-card
    nothing-is-missing: notebooks/holdem-missing#nothing-is-missing
    the-table: notebooks/holdem-missing#the-table
    why-high-card-ranks-last: notebooks/other-decks#why-high-card-ranks-last
    the-article-s-table: notebooks/holdem-plan#the-article-s-table
    the-small-print: notebooks/holdem-plan#the-small-print
    when-the-order-flips: notebooks/other-decks#when-the-order-flips
  notebooks/holdem-order:
    hold-em-is-the-better-hand-rarer: notebooks/other-decks#is-the-better-hand-rarer
    the-table: notebooks/holdem-missing#the-table
    why-high-card-ranks-last: notebooks/other-decks#why-high-card-ranks-last
    hands-that-contain-a-category: notebooks/other-decks#hands-that-contain-a-category
    when-the-order-flips: notebooks/other-decks#when-the-order-flips
    nothing-is-missing: notebooks/holdem-missing#nothing-is-missing
    what-we-found: notebooks/other-decks#what-we-found
    exercises: notebooks/other-decks#exercises
    exercise-1: notebooks/holdem-missing#exercise-8
    exercise-2: notebooks/other-decks#exercise-11
    exercise-3: notebooks/other-decks#exercise-12
    exercise-4: notebooks/other-decks#exercises
    exercise-5: notebooks/other-decks#exercises
    exercise-6: notebooks/other-decks#exercises
  notebooks/holdem-plan:
    hold-em-finishing-the-article: notebooks/holdem-plan#hold-em-finishing-the-article-for-reference
    exercise-4: notebooks/holdem-plan#exercises
    exercise-5: notebooks/holdem-plan#exercises
  notebooks/other-decks:
    other-decks: notebooks/other-decks#is-the-better-hand-rarer
    counting-rank-by-rank: notebooks/enumerator#counting-rank-by-rank
    exercise-2: notebooks/other-decks#exercises
  notebooks/which-wins:
    exercise-5: notebooks/which-wins#exercises
    exercise-7: notebooks/which-wins#exercises
  notebooks/wild-cards:
    the-hands-without-the-joker: notebooks/wild-cards#the-one-joker-table
