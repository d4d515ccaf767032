"""For each row of a poker table, the address at which "Ask a question" works out the same count."""

from collections.abc import Sequence
from itertools import takewhile
from urllib.parse import urlencode

from book.browser.ask import USUAL
from pokercalc import FIVE_CARD, THREE_CARD, Card, Poker
from pokercalc.asking.dealing import Dealing, dealing_of
from pokercalc.asking.grammar import Phrase
from pokercalc.asking.reading import read_back
from pokercalc.cards import JOKER, Hand
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.games.deck import DECK_NUMBERS
from pokercalc.wording import _, sentences

TYPED_SUITS = 4
MOST_EFFORT = 8
"""A question up to this takes a few seconds. Beyond it, some are refused as too costly."""
MANY_DEAD = 8
MOST_CARDS_FOR_A_HIGH_ACE = 8
"""One more, and a hand could hold A-2-3-4-5 and 10-J-Q-K-A, which `_contains` would rule out."""


def links(game: Poker, known: Hand, dead: Hand) -> tuple[dict[str, str], str]:
    """Each row's link, by its key, and a line that explains them; or none, and a line on why."""
    if obstacle := _obstacle(game, known, dead):
        return {}, obstacle
    deal = {name: it for name, it in _deal(game, known, dead).items() if it != USUAL[name]}
    dealing = dealing_of(game.deck, game.cards, None, False, "", "")

    def link(key: str) -> str:
        question = read_back(_row(game, key, dealing), dealing)
        return f"ask.html?{urlencode({'q': question} | deal)}#question-actions"

    note = _("Each category's name leads to the working of its count.")
    if game.wild:
        swapped = _("There, a joker takes the place of every {rank}.", rank=Card(game.wild).face)
        note = sentences(note, swapped)
    return {key: link(key) for key in game.categories}, note


def _obstacle(game: Poker, known: Hand, dead: Hand) -> str:
    """Why no question gives this table's rows, if none does."""
    plays = 3 if game.cards == 3 else 5
    if game.plays != plays or not set(game.categories) <= set(_assumed(game)):
        return _("No working is linked: a question knows only poker's and Zha Jin Hua's hands.")
    if game.ace == "high" and (game.has_wilds or game.cards > MOST_CARDS_FOR_A_HIGH_ACE):
        return _("No working is linked: in a question, the ace is low as well as high.")
    wilds = sum(map(game.is_wild, game.deck))
    if game.wild and (game.suits > TYPED_SUITS or wilds > DECK_NUMBERS["jokers"][1]):
        return _("No working is linked: a question cannot make so many suits or cards wild.")
    if _effort(game, known, dead) > MOST_EFFORT:
        return _("No working is linked: this deal has too many cases to write out in a page.")
    return ""


def _effort(game: Poker, known: Hand, dead: Hand) -> int:
    """The cards to come, and one for each thing that multiplies the cases about as a card does."""
    wilds = sum(map(game.is_wild, game.deck))
    two_flushes_fit = game.cards + wilds >= 2 * game.plays
    burdens = [bool(known), wilds > 0, two_flushes_fit]
    if game.suits * game.decks > 4:
        burdens += [bool(known or dead), len(dead) > MANY_DEAD]
    return game.cards - len(known) + burdens.count(True)


def _deal(game: Poker, known: Hand, dead: Hand) -> dict[str, str]:
    """A question has no wild rank. So that rank leaves the deck, and as many jokers join it."""
    wild = [card for card in game.deck if card.rank == game.wild]

    def written(cards: Sequence[Card]) -> list[str]:
        return [str(Card(JOKER) if card.rank == game.wild else card) for card in cards]

    sizes = {name: str(getattr(game, name)) for name in ("cards", "ranks", "suits", "decks")}
    return sizes | {
        "jokers": str(game.jokers + len(wild)),
        "known": " ".join(written(known)),
        "dead": " ".join([*written(dead), *map(str, wild)]),
    }


def _assumed(game: Poker) -> tuple[str, ...]:
    """The categories that a question gives to a hand of this deck and size, best first."""
    ranking = (THREE_CARD if game.cards == 3 else FIVE_CARD).ranking
    return game.vary(ranking=ranking).categories


def _row(game: Poker, key: str, dealing: Dealing) -> Phrase:
    """A row's hands contain its category, and none that ranks above it."""
    assumed, above = _assumed(game), game.categories[: game.categories.index(key)]
    if game.ace == "high":
        assumed = tuple(takewhile(lambda other: other != "straight_flush", assumed))
    top = [*takewhile(above.__contains__, assumed)]
    # Asked by its name alone, the category of a large or wild hand is read from a table.
    is_worked_out = not game.has_wilds and game.cards <= 7
    if is_worked_out and assumed[: len(above) + 1] == (*top, key):
        return ("category", key)
    least = _least(above)
    rivals = [_contains(game, other, dealing) for other in least if other not in top]
    if len(rivals) < len(least):
        rivals.insert(0, ("or_better" if top[1:] else "contains", top[-1]))
    parts = [("denied", rival) for rival in rivals]
    if key != "high_card" or not parts:
        parts.insert(0, _contains(game, key, dealing))
    return ("all_of", *parts) if parts[1:] else parts[0]


def _least(keys: Sequence[str]) -> list[str]:
    """Those that imply no other. A hand without them has none of the rest."""
    some = [POKER_CATEGORIES[key] for key in keys]
    return [one.key for one in some if sum(map(one.implies, some)) == 1]


def _contains(game: Poker, key: str, dealing: Dealing) -> Phrase:
    """A question's ace is low as well as high, so a run that needs a low one is ruled out."""
    if game.ace == "both" or game.ranks == game.plays or key not in ("straight", "straight_flush"):
        return ("contains", key)
    low, next_up = "A" + game.rank_order[: game.plays - 1], game.rank_order[game.plays - 1]
    held = [("so_many", dealing.cards_of(rank), ("at_least", 1)) for rank in low]
    low_run: Phrase = ("all_of", *held, ("none", dealing.cards_of(next_up)))
    if key == "straight_flush":
        low_run = ("some_has", "suit", low_run)
    return ("all_of", ("contains", key), ("denied", low_run))
