"""Run a reader's recipe, and read each construction as a list of the cards that it names."""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple, cast

from pokercalc import limits
from pokercalc.cards import Card, read_cards
from pokercalc.games import Game
from pokercalc.running.progress import progress
from pokercalc.wording import _, quote, refusal

Places = tuple[int, ...]
"""Physical cards, each as its place in the deck."""


class Name(NamedTuple):
    """A `card` as written, and the physical cards that it `fits`, or else its `fault`."""

    card: Card
    fits: Places
    fault: str = ""


class _Names(dict[Card | str, Name]):
    """What each `Card` or spelling means. A `Card` is one physical card; "As" fits every copy."""

    def __init__(self, game: Game) -> None:
        self.game = game
        for place, card in enumerate(game.deck):
            self[card] = Name(card, (place,))
            keys: set[Card | str] = {str(card), card.face}
            if card.suit and not game.suits_matter:
                keys |= {card.rank, Card(card.rank)}
            for key in keys:
                self[key] = Name(card, (*self.get(key, Name(card, ())).fits, place))
        self.by_identity = {id(card): self[card] for card in game.deck}  # A hash is slower.

    def read(self, item: Any, ordered: bool) -> list[Name]:
        is_short = type(item) is tuple and len(item) <= limits.CARDS_IN_LIST
        if is_short and all(names := [*map(self.by_identity.get, map(id, item))]):
            return cast(list[Name], names)
        if isinstance(item, set | frozenset):
            if ordered:
                raise refusal("a set has no order, and ordered=True needs one")
            item = sorted(item, key=str)  # so that the report is the same on every run
        many = isinstance(item, Iterable) and not isinstance(item, str | bytes | dict)
        parts = list(islice(item, limits.CARDS_IN_LIST + 1)) if many else [item]
        pieces = item.split() if isinstance(item, str) else parts
        try:
            if len(pieces) <= limits.CARDS_IN_LIST:
                return [self[piece] for piece in pieces]
        except (KeyError, TypeError):
            pass
        if isinstance(item, Iterator) and isinstance(parts[0], tuple):
            raise refusal("it is many hands, so write yield from")
        read_cards(parts)  # This names the cause, if they are not cards.
        return [self._name(card, part) for part in parts for card in read_cards(part)]

    def _name(self, card: Card, part: Card | str) -> Name:
        if (key := card if isinstance(part, Card) else str(card)) not in self:
            try:
                self.game.deck.require([card], self.game.suits_matter)
                fault = _(
                    "this deck has no {face} with copy={copy}", face=card.face, copy=card.copy
                )
            except ValueError as error:
                fault = str(error)
            self[key] = Name(card, (), fault)
        return self[key]


def constructions(recipe: Iterable[Any], game: Game, ordered: bool) -> Iterator[list[Name]]:
    """The names in each item of a recipe. If something goes wrong, say where."""
    names, done, item, fault = _Names(game), 0, None, None
    try:
        with progress(_("Hands built")) as report:
            for done, item in enumerate(recipe, 1):
                report(done)
                try:
                    yield names.read(item, ordered)
                except ValueError as error:
                    fault = refusal(
                        "item {done:,} of the recipe, {item}, is not a hand: {error}",
                        done=done,
                        item=quote(item, 120),
                        error=error,
                    )
                    if isinstance(recipe, Generator):
                        recipe.throw(fault)  # so that the line which gave it can be shown
                    raise fault from None
    except Exception as error:
        if error is fault:
            raise
        raise refusal(
            "the recipe raised {cause} after item {done:,}, {item}"
            if done
            else "the recipe raised {cause} before its first item",
            cause=f"{type(error).__name__} ({error})",
            done=done,
            item=quote(item, 120),
        ) from error
