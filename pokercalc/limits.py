"""Every limit on the size of a job. The book's reference page prints `STATED`."""

STATED: dict[str, int] = {}


def _limit(most: int, of_what: str) -> int:
    STATED[of_what] = most
    return most


CENSUS_HANDS = _limit(110 * 10**9, "Hands in a poker `census`, if two flushes cannot fit in one")
PROFILED_HANDS = _limit(30 * 10**9, "Hands in any other `census`, or in a `check`")
THREADS = _limit(256, "Threads")
SEVEN_CARD_HANDS_WITHOUT_NUMBA = _limit(
    6_000_000, "Hands of six or seven cards without numba, up to renaming suits"
)
HANDS_WITHOUT_NUMBA = _limit(60_000, "The same, for larger hands or a game with its own categories")
HANDS_IN_PYTHON = _limit(25_000_000, "Hands put to an event written in Python")
HANDS_VISITED = _limit(3_000_000, "Hands visited to `check` a question; more are counted by class")
CLASSES = _limit(3_000_000, "Classes of hands, in such a `check` or in an `audit` of steps")
SPLITS = _limit(200_000, "Ways to split a hand among kinds of card, in making those classes")
STEPS = _limit(14, "Steps in one case of an argument")
CASES = _limit(10, "Cases in an argument")
MOVES = _limit(1_000_000, "Choices followed in one case of an argument")
OWN_CATEGORIES = _limit(16, "Categories of your own in a ranking")
KEY_LETTERS = _limit(40, "Characters in the key of a `Category`")
OWN_TESTS = _limit(100_000_000, "Hands put to a `Category` test that reads both ranks and suits")
OWN_CHOICES = _limit(10**11, "Choices of the cards that play, where a `Category` reads suits")
OWN_COUNTERS = _limit(60_000_000, "Kinds of hand that a game with its own categories tells apart")
CONSTRUCTIONS = _limit(8_000_000, "Constructions in an `audit`, unless given a `limit`")
CONSTRUCTIONS_ASKED = _limit(10**9, "The `limit` of an `audit`")
ARGUMENT = _limit(1_000, "A number in a choice, a factorial or an exponent, for `hints`")
NUMBER_BITS = _limit(20_000, "Binary digits of any number in such a formula")
NUMBER_DIGITS = _limit(300, "Digits of an `int` given to `hints`")
DECK_SIDE = _limit(1_000, "Ranks, or suits, of a deck for `check_list`")
QUESTION_LETTERS = _limit(1_000, "Characters in a question to `ask`, or a formula for `hints`")
QUESTION_DEPTH = _limit(130, "Phrases within one another, in a question")
QUESTION_PHRASES = _limit(150_000, "Phrases tried in reading a question")
READINGS = _limit(200, "Ways to read a question")
DRAWS = _limit(250, "Cards drawn and put back, in a question")
VALUES = _limit(1_000, "Values of a quantity")
CASES_SHOWN = _limit(300, "Cases written out in a working; the rest are one lump")
QUESTION_STEPS = _limit(800_000, "Steps in counting a question")
LISTED = _limit(3_000_000, "Things that `check_list` lists")
PLAYERS = _limit(9, "Players in a `showdown`")
SAMPLES = _limit(10_000_000, "Samples in a `showdown`")
SAMPLE_TRIES = _limit(2_000, "Tries for each sample, on average, to deal ranges that share cards")
CARDS_IN_LIST = _limit(1_000, "Items in a list of cards, or in a `pick`")
LETTERS = _limit(20_000, "Characters in a text of cards, a range, steps or a command")
GALLERY_HANDS = _limit(1_000, "Hands in a `gallery`")
MATCHUPS = {
    5: _limit(220_000, "Match-ups in an exact `showdown`, before the flop"),
    2: _limit(5_000_000, "Match-ups on the flop"),
    1: _limit(20_000_000, "Match-ups on the turn"),
    0: _limit(30_000_000, "Match-ups on the river"),
    4: _limit(400_000, "Match-ups in Omaha's table, with one card of the board known"),
    3: _limit(1_000_000, "Match-ups in Omaha's table, with two"),
}
"""By the number of board cards to come, and after renaming suits."""
SLOWER_WITHOUT_NUMBA = _limit(1_200, "Without numba, each limit on match-ups is divided by")
