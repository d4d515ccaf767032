# Every page of the releases (commits 588137b and aaa0053), and the anchors of its sections and exercises.
book/ask: >-
  ask-a-question count-with-the-working check-your-own-argument
book/calculator: >-
  calculator reading-the-table what-it-leaves-out who-wins
book/contributing: >-
  contributing commands architecture add-a-chapter what-guards-the-numbers publish
book/glossary: >-
  glossary cards poker-hands poker-games douniu counting who-wins symbols
book/reference: >-
  package-and-command the-games rules writing-cards the-command pokercalc-table pokercalc-hand
  pokercalc-duel limits the-package games-and-cards pokercalc.Card pokercalc.Card.face
  pokercalc.Card.value pokercalc.Douniu pokercalc.Douniu.vary pokercalc.Douniu.categories
  pokercalc.Douniu.rank_order pokercalc.Douniu.ladder pokercalc.Douniu.runs
  pokercalc.Douniu.suits_matter pokercalc.Douniu.deck pokercalc.Douniu.has_wilds
  pokercalc.Douniu.is_wild pokercalc.Douniu.suit_order pokercalc.Douniu.total pokercalc.Poker
  pokercalc.Poker.categories pokercalc.Poker.rank_order pokercalc.Poker.ladder pokercalc.Poker.runs
  pokercalc.Poker.suits_matter pokercalc.Poker.deck pokercalc.Poker.has_wilds
  pokercalc.Poker.is_wild pokercalc.Poker.suit_order pokercalc.Poker.total pokercalc.Poker.vary
  pokercalc.score counting pokercalc.Table pokercalc.Table.total pokercalc.Table.probability
  pokercalc.Table.rows pokercalc.Table.as_dict pokercalc.Table.format pokercalc.census
  pokercalc.count pokercalc.duel derivations-and-checks pokercalc.case pokercalc.check
  pokercalc.check_list pokercalc.choose pokercalc.lemma your-own-events-and-recipes pokercalc.audit
  pokercalc.category pokercalc.contains pokercalc.count_event pokercalc.hints pokercalc.where
  what-a-case-can-ask-about-a-hand pokercalc.scoring.profile.Profile
  pokercalc.scoring.profile.Profile.category pokercalc.scoring.profile.Profile.contains
  pokercalc.scoring.profile.Profile.wilds pokercalc.scoring.profile.Profile.ranks
  pokercalc.scoring.profile.Profile.shape pokercalc.scoring.profile.Profile.run
  pokercalc.scoring.profile.Profile.longest_suit pokercalc.scoring.profile.Profile.suited_run
  pokercalc.scoring.profile.Profile.values pokercalc.scoring.profile.Profile.tens
  recipes-listings-and-results pokercalc.auditing.Example pokercalc.auditing.Hints
  pokercalc.auditing.Hints.verdict pokercalc.auditing.Report pokercalc.auditing.Report.built
  pokercalc.auditing.Report.invalid pokercalc.auditing.Report.distinct
  pokercalc.auditing.Report.repeated pokercalc.auditing.Report.strays
  pokercalc.auditing.Report.missed pokercalc.auditing.Report.correct pokercalc.auditing.Report.times
  pokercalc.auditing.Report.stray_categories pokercalc.auditing.Report.examples
  pokercalc.auditing.Report.draw pokercalc.auditing.Report.orders_built
  pokercalc.auditing.Report.extra pokercalc.auditing.Report.right pokercalc.auditing.Report.verdict
  pokercalc.auditing.cards_of pokercalc.auditing.combine pokercalc.auditing.pick
  pokercalc.checking.Check pokercalc.checking.Check.names_cards pokercalc.checking.Check.count
  pokercalc.checking.CheckError pokercalc.checking.CheckError.add_note
  pokercalc.checking.CheckError.with_traceback pokercalc.checking.rank_sets
  pokercalc.checking.small_deck pokercalc.duels.Duel pokercalc.duels.Duel.as_dict
  pictures-tables-and-plots pokercalc.display.Shown pokercalc.display.bars
  pokercalc.display.equation pokercalc.display.facts pokercalc.display.fixed
  pokercalc.display.gallery pokercalc.display.grid pokercalc.display.lines pokercalc.display.markup
  pokercalc.display.one_in pokercalc.display.percent pokercalc.display.picture
  pokercalc.display.pictures pokercalc.display.plot pokercalc.display.title
book/results: >-
  all-the-results five-card-poker texas-hold-em hands-that-contain-each-category starting-with-a-k
  draws-on-the-flop who-wins different-values-of-a-hand hold-em-starts-against-a-random-hand
  three-starts-that-beat-each-other douniu the-article-s-game its-special-hands-alone points-only
  eight-special-hands two-jokers forty-cards the-banker-s-edge other-poker-games short-deck-hold-em
  suoha five-cards-from-two-decks zha-jin-hua the-best-five-of-thirteen-cards
  five-cards-with-one-joker five-cards-with-more-wild-cards six-cards-with-three-pair
  a-suited-full-house-and-its-rivals ace-to-five-lowball deuce-to-seven-lowball bridge
book/sources: >-
  sources the-three-articles published-tables earlier-work rules-and-facts software
book/speed: >-
  speed the-figures beside-a-native-evaluator reading-the-figures
book/teachers: >-
  for-teachers sheets-to-print lesson-1-count-each-hand-once lesson-2-does-the-flush-deserve-to-win
  lesson-3-is-the-game-fair
book/welcome: >-
  counting-hands what-the-book-found where-to-start run-it-yourself what-needs-a-computer
notebooks/ask: >-
  splitting-the-deck groups when-groups-overlap at-least-one the-lengths-of-the-suits a-missing-suit
  an-ace-or-the-ace-of-spades it-matters-what-you-asked when-the-cases-are-too-many
  your-own-question what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5
  exercise-6 exercise-7
notebooks/chance: >-
  chance conditional-chance independence expectation linearity spread simulation
  why-simulation-fails-for-a-royal-flush an-experiment-for-a-class what-we-found exercises
  exercise-1 exercise-2 exercise-3 exercise-4 exercise-5 exercise-6 exercise-7
notebooks/chance-to-win: >-
  the-chance-to-win a-match-up-on-paper what-the-queens-need what-you-need pot-odds
  when-you-cannot-see-their-cards before-the-flop the-169-starts against-a-random-hand
  three-hands-in-a-circle a-word-on-omaha what-we-found exercises exercise-1 exercise-2 exercise-3
  exercise-4 exercise-5 exercise-6 exercise-7
notebooks/design: >-
  design-a-game three-pair its-rivals rarest-first a-suited-full-house lowball ace-to-five
  deuce-to-seven what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5
  exercise-6 exercise-7
notebooks/douniu-article: >-
  douniu-the-article-s-argument the-rules the-straight the-claim the-faulty-step the-right-count
  the-flush the-straight-flush the-first-try the-second-try the-bomb who-was-right nine-runs-or-ten
  what-we-found exercises must-probability-be-right exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6
notebooks/douniu-banker: >-
  douniu-the-banker all-the-deals hands-that-share-no-card six-cards any-number-of-cards
  twelve-cards the-whole-deck are-the-two-hands-independent is-the-order-fair
  are-the-multipliers-fair the-banker-s-edge symmetric-rules-give-no-edge taking-the-ties
  a-commission when-you-have-seen-some-cards should-you-bid-for-the-bank every-start-at-once
  what-we-found exercises the-article-s-tie-rule exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6 exercise-7
notebooks/douniu-no-niu: >-
  douniu-no-niu what-to-avoid two-ten-valued-cards one-ten-valued-card no-ten-valued-card no-niu
  taking-out-the-special-hands straights hands-of-one-suit bombs what-is-left what-we-found
  exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5 exercise-6
notebooks/douniu-points: >-
  douniu-the-points one-hand-one-score ten-scores-four-counts the-cases-that-we-can-do-by-hand
  five-or-four-ten-valued-cards three-ten-valued-cards two-ten-valued-cards
  a-generating-function-for-totals four-cards-first all-the-low-cards the-cases-that-need-a-list
  one-ten-valued-card no-ten-valued-card adding-up-the-cases why-niu-niu-is-the-commonest-score
  taking-out-the-special-hands straights hands-of-one-suit bombs what-is-left what-we-found
  exercises value-lists every-niu niu-niu niu-1-to-niu-9 exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6
notebooks/douniu-published: >-
  douniu-tables-that-disagree three-of-a-kind-as-a-niu a-published-count forty-cards the-ace-high
  what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5 exercise-6
notebooks/douniu-rules: >-
  douniu-your-table-s-rules a-game-is-a-list-of-rules more-special-hands
  full-house-and-three-of-a-kind five-faces five-small putting-them-in-order the-ace-high
  three-of-a-kind-as-a-niu a-published-count forty-cards who-pays-what your-own-table what-we-found
  exercises each-card-under-five both-tests the-sum-alone two-jokers exercise-1 exercise-2
  exercise-3 exercise-4 exercise-5 exercise-6
notebooks/douniu-ties: >-
  douniu-counting-the-ties all-the-deals a-bomb-against-a-bomb twelve-cards
  a-straight-against-a-straight the-whole-deck the-article-s-tie-rule are-the-two-hands-independent
  hands-that-share-no-card what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6 exercise-7
notebooks/enumerator: >-
  how-the-enumerator-works the-plain-loop look-the-ranks-up cut-the-hand-into-parts
  go-back-for-the-flushes eight-counters-in-one-number compile-it-and-share-it
  why-it-is-still-a-check
notebooks/errata: >-
  errata the-tally the-five-card-article the-hold-em-article the-douniu-article
notebooks/find-the-mistake: >-
  find-the-mistake one-pair-then-the-other three-ranks-at-once a-card-of-each-suit
  an-ace-then-anything five-ranks-any-suits five-of-a-suit-then-any-two a-joker-for-any-card
  your-own-event contains-or-is hands-or-deals when-you-have-only-a-number what-we-found exercises
  your-own-attempt a-king-and-a-heart the-right-answer two-things-to-agree-first exercise-1
  exercise-2 exercise-3 exercise-4 exercise-5 exercise-6
notebooks/five-card: >-
  five-card-poker all-the-hands hands-with-equal-ranks four-of-a-kind full-house three-of-a-kind
  two-pair one-pair hands-of-five-different-ranks how-many-runs royal-flush straight-flush flush
  straight high-card nothing-is-missing the-table the-article-s-table-and-remarks
  when-the-order-flips what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6 exercise-7
notebooks/given-my-cards: >-
  given-my-cards what-seeing-a-card-does the-ace-of-spades-or-an-ace the-starting-hands
  what-each-one-becomes flopping-a-set draws-and-outs what-about-the-other-players-cards
  any-number-of-outs the-rule-of-four-and-two what-we-found exercises exercise-1 exercise-2
  exercise-3 exercise-4 exercise-5 exercise-6
notebooks/hand-sizes: >-
  three-cards-or-thirteen zha-jin-hua equal-ranks three-different-ranks two-rankings-against-rarity
  more-cards-in-the-hand what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6
notebooks/holdem: >-
  texas-hold-em seven-cards three-families-of-events where-categories-collide the-seven-derivations
  royal-flush straight-flush four-of-a-kind full-house flush three-of-a-kind two-pair
  ranks-and-suits-apart sets-of-ranks-that-hold-a-run all-the-suit-patterns
  suit-patterns-that-make-a-flush the-three-missing-counts straight one-pair high-card
  finishing-the-plan runs-of-an-exact-length the-plan-for-the-straight the-plan-for-one-pair
  the-plan-for-high-card nothing-is-missing the-table why-high-card-ranks-last the-article-s-table
  the-small-print when-the-order-flips what-we-found exercises exercise-1 exercise-2 exercise-3
  exercise-4 exercise-5 exercise-6
notebooks/holdem-missing: >-
  hold-em-straight-one-pair-high-card ranks-and-suits-apart sets-of-ranks-that-hold-a-run
  all-the-suit-patterns suit-patterns-that-make-a-flush the-three-missing-counts straight one-pair
  high-card what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5
  exercise-6
notebooks/holdem-order: >-
  hold-em-is-the-better-hand-rarer the-table why-high-card-ranks-last hands-that-contain-a-category
  when-the-order-flips nothing-is-missing what-we-found exercises exercise-1 exercise-2 exercise-3
  exercise-4 exercise-5 exercise-6
notebooks/holdem-plan: >-
  hold-em-finishing-the-article three-families-of-events finishing-the-plan runs-of-an-exact-length
  the-plan-for-the-straight the-plan-for-one-pair the-plan-for-high-card the-article-s-table
  the-small-print what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5
  exercise-6
notebooks/how-to-count: >-
  how-to-count multiply-choices order cases complements overlaps what-a-check-proves what-we-found
  exercises is-and-contains exercise-1 exercise-2 exercise-3 exercise-4 exercise-5 exercise-6
  exercise-7
notebooks/other-decks: >-
  other-decks counting-rank-by-rank a-map-of-the-flips short-deck-hold-em
  straight-or-three-of-a-kind suoha zha-jin-hua equal-ranks three-different-ranks
  two-rankings-against-rarity two-decks more-cards-in-the-hand what-we-found exercises exercise-1
  exercise-2 exercise-3 exercise-4 exercise-5 exercise-6
notebooks/playground: >-
  playground one-question the-controls the-panel
notebooks/which-wins: >-
  which-hand-wins the-deciding-card the-values-of-five-cards values-with-equal-ranks
  values-with-five-different-ranks all-the-values the-values-of-seven-cards
  straights-and-better-lose-nothing room-below-the-kickers three-of-a-kind one-pair high-card
  two-pair the-table what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4 exercise-5
  exercise-6 exercise-7
notebooks/wild-cards: >-
  wild-cards the-rules the-joker-with-equal-ranks five-of-a-kind four-of-a-kind full-house
  three-of-a-kind the-joker-with-four-different-ranks which-four-ranks-fit-in-a-run
  royal-flush-and-straight-flush flush straight one-pair the-hands-without-the-joker
  the-one-joker-table the-paradox no-ranking-escapes a-search-of-every-ranking more-wild-cards
  what-a-game-designer-can-do what-we-found exercises exercise-1 exercise-2 exercise-3 exercise-4
  exercise-5 exercise-6
