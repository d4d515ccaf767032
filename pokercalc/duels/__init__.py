"""Two Douniu hands from one deck: the player's against the banker's, counted exactly."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from pokercalc.cards import JOKER, Cards, read_cards
from pokercalc.duels.pairs import count_pairs
from pokercalc.games import Douniu, Game, game_deal, require_game
from pokercalc.games.douniu import BY_HIGH_CARD
from pokercalc.results import Block, Grid, Paragraph, Result
from pokercalc.running.recording import recorded
from pokercalc.wording import _, bracketed, fixed, labelled, percent, refusal

__all__ = ["Duel", "duel"]


@dataclass(frozen=True, repr=False)
class Duel(Result):
    """Of all `deals`, how many the player wins, ties and loses, after the tie rule.

    `net` is the player's expected gain for each unit staked. `table[player][banker]` is the
    number of deals that give the two hands those categories, whatever the tie rule.

    >>> result = duel(Douniu())
    >>> result.table["bomb"]["bomb"], result.net
    (295152, Fraction(0, 1))
    """

    deals: int
    win: int
    tie: int
    lose: int
    net: Fraction
    table: Mapping[str, Mapping[str, int]] = field(hash=False)

    def __post_init__(self) -> None:
        if not self.deals:
            raise refusal("a duel needs at least one deal")

    def as_dict(self) -> dict[str, int | str]:
        """What the JSON form holds. `net` is an exact fraction, as text."""
        counts = {"deals": self.deals, "win": self.win, "tie": self.tie, "lose": self.lose}
        return {**counts, "net": str(self.net)}

    def blocks(self) -> list[Block]:
        counts = {_("Wins"): self.win, _("Ties"): self.tie, _("Loses"): self.lose}
        *rows, total = (
            (name, f"{n:,}", percent(Fraction(n, self.deals)))
            for name, n in [*counts.items(), (_("Total"), self.deals)]
        )
        rounded = ("+" if self.net > 0 else "") + fixed(self.net, 6)
        exact = str(self.net).replace("-", "−")
        net = bracketed(rounded, _("exactly {value}", value=exact)) if self.net else "0"
        grid = Grid((_("The player"), _("Deals"), _("Percent")), rows, total)
        return [grid, Paragraph([labelled(_("Net gain per unit staked"), net)])]


def duel(game: Game, known: Cards = "", dead: Cards = "") -> Duel:
    """Count every deal of a hand to the player, who holds `known`, and one to the banker.

    The better category wins, and is paid its multiplier. The game's `ties` settle equal
    categories, and its `commission` comes off the player's winnings. Nobody gets a `dead` card.

    >>> from pokercalc import DOUNIU
    >>> duel(DOUNIU, known="Ks Qh Td 9c")
    The player       Deals    Percent
    Wins        50,397,880   68.4483%
    Ties         4,463,367    6.0620%
    Loses       18,767,825   25.4897%
    Total       73,629,072  100.0000%
    Net gain per unit staked: +0.909190 (exactly 4183924/4601817)
    """
    require_game(game)
    if not isinstance(game, Douniu):
        raise refusal("a duel needs a Douniu game: poker has no banker and no multipliers", "game")
    if game.decks > 1:
        raise refusal(
            "a duel is dealt from one deck, and this game has {decks} decks",
            "decks",
            decks=game.decks,
        )
    known, dead, keys = read_cards(known), read_cards(dead), game.categories
    bare = [card for card in known + dead if not card.suit and card.rank != JOKER]
    if bare and game.ties in BY_HIGH_CARD:
        raise refusal(
            '"{bare}" has no suit, and suits matter when the high card settles ties',
            "known" if bare[0] in known else "dead",
            bare=bare[0],
        )
    # The stakes change no count, nor does a banker who takes the ties, so such games share one.
    ties = "push" if game.ties == "banker" else game.ties
    rules = replace(game, commission=0, multipliers=dict.fromkeys(keys, 1), ties=ties)
    deal = game_deal(rules, known, dead)
    if len(deal.rest) < deal.draw + game.cards:
        raise refusal("too many dead cards: too few are left for both hands", "dead")
    outcomes = recorded(("duel", deal), lambda: count_pairs(rules, deal))

    table = {key: dict.fromkeys(keys, 0) for key in keys}
    win, lose, gain = 0, 0, Fraction(0)
    for (mine, theirs, lead), deals in outcomes.items():
        player, banker = keys[-1 - mine], keys[-1 - theirs]
        table[player][banker] += deals
        if mine > theirs or lead > 0:
            win += deals
            gain += deals * game.multipliers[player] * (1 - game.commission)
        elif mine < theirs or lead < 0 or game.ties == "banker":
            lose += deals
            gain -= deals * game.multipliers[banker]
    total = sum(outcomes.values())
    return Duel(total, win, total - win - lose, lose, gain / total, table)
