"""The calculator's Python. It also runs at build time, for the standard tables."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from html import escape
from math import log10

from book.browser import workings
from book.browser.forms import Fields, Reply, captioned, fields_of, readings, replying
from pokercalc import Card, Douniu, InputError, Poker, Table, count, showdown
from pokercalc.cards import read_cards, spell
from pokercalc.errors import about
from pokercalc.games import POINTS, Game, game_deal
from pokercalc.games.douniu import SPECIALS
from pokercalc.games.options import UNPAID, with_options
from pokercalc.presets import preset
from pokercalc.results import Grid, Paragraph, Shown
from pokercalc.wording import N_, _, fixed, joined, percent, refusal, sentences, title

STANDARD_GAME = "holdem"
PILES = ("known", "dead", "banker")
PAYS = {f"pay_{key}": key for key in (*SPECIALS, *reversed(POINTS))}
"""The field of each Douniu category's multiplier."""
NEEDS = {
    "ace_high": ("straight", "straight_flush"),
    "tens_are_faces": ("five_faces",),
    "small": ("five_small",),
}
"""The special hands without which a Douniu variant changes nothing."""
VARIANTS = {
    ("triple_niu", True): N_("Three of a kind makes a niu."),
    ("ace_high", True): N_("10-J-Q-K-A is a run."),
    ("tens_are_faces", True): N_("Tens count towards five faces."),
    ("small", "each"): N_("Five small needs each card under 5."),
    ("small", "sum"): N_("Five small needs a sum of at most 10."),
    ("small", "both"): N_("Five small needs each card under 5 and a sum of at most 10."),
}
TIE_RULES = {
    "push": N_("Equal hands push."),
    "banker": N_("Equal hands go to the banker."),
    "high-card": N_("Equal hands go by high card."),
    "by-rank": N_("Equal hands go by rank, then high card."),
    "dou-dizhu": N_("Equal hands go as in Dou Dizhu."),
}


def _game(fields: Fields) -> Game:
    """The game, with the stakes that are typed. A blank one keeps the usual."""
    options = {name: text for name, text in fields.items() if text.strip() or name != "commission"}
    try:
        game = with_options(preset(fields.get("game", STANDARD_GAME)), options)
    except InputError as error:
        if error.field == "joker_value" and "joker_value" not in fields:
            raise refusal("Choose what a joker is: worth ten, or wild.", error.field) from None
        raise
    for field, key in PAYS.items():
        if text := fields.get(field, "").strip():
            with about(field):
                game = game.vary(multipliers={key: text})
    return game


def read(query: str) -> Reply:
    """For the grid of cards: the deck's cards and the typed ones, as far as they can be read."""
    fields = fields_of(query)
    reply: Reply = {"readings": readings(filter(None, map(fields.get, PILES)))}
    with suppress(InputError):
        reply["deck"] = sorted({str(card) for card in _game(fields).deck})
    return reply


@replying
def answer(fields: Fields) -> Reply:
    """The `table`, a line on its `workings` and the `chart`, as HTML.

    Counts cross as text: they outgrow JavaScript's numbers. With a hand for the banker, the
    `table` settles that one deal.
    """
    known, dead, banker = (fields.get(pile, "") for pile in PILES)
    game_deal(game := _game(fields), known, dead)
    if banker.strip():
        return _settlement(game, known, dead, fields)
    table = count(game, known, dead)
    grid, reply = table.grid(), {"chart": _chart(table)}
    if isinstance(game, Poker):
        links, note = workings.links(game, read_cards(known), read_cards(dead))
        grid, reply["workings"] = _linked(grid, table, links), escape(note)
    return reply | {"table": captioned([grid], *_caption(game, known, dead))}


def _linked(grid: Grid, keys: Iterable[str], links: Mapping[str, str]) -> Grid:
    """The name of each row that has a link becomes that link."""

    def name(key: str) -> str | Shown:
        if key not in links:
            return title(key)
        return Shown(title(key), f'<a href="{escape(links[key])}">{escape(title(key))}</a>')

    return grid._replace(
        rows=[(name(key), *row[1:]) for key, row in zip(keys, grid.rows, strict=True)]
    )


def _settlement(game: Game, known: str, dead: str, fields: Fields) -> Reply:
    """Who wins one deal of Douniu, and what is paid."""
    if not isinstance(game, Douniu):
        raise refusal("Only Douniu has a banker.", "game")
    with about("banker"):
        mine, theirs = read_cards(known), read_cards(fields["banker"])
        game.deck.require(mine + read_cards(dead) + theirs, game.suits_matter)
        if min(len(mine), len(theirs)) < game.cards:
            prompt = _(
                "A deal needs 5 cards in each hand. "
                "Mine has {mine}, and the banker's has {theirs}.",
                mine=len(mine),
                theirs=len(theirs),
            )
            return {"prompt": prompt}
        result = showdown(game, [mine, theirs], dead=dead)
    scores = [player.score for player in result.players if player.score]
    verdict = _("The hands tie, and nothing is paid.")
    if len(result.leaders) == 1:
        key = scores[result.leaders[0]].category
        if key in UNPAID and not fields.get(field := f"pay_{key}", "").strip():
            raise refusal(
                "{category} wins this deal: say what it pays.", field, category=title(key)
            )
        paid = Fraction(game.multipliers[key])
        if result.leaders == (0,):
            gain = _amount(paid * (1 - game.commission))
            verdict = _("I win {amount} for each unit staked.", amount=gain)
        else:
            verdict = _("The banker wins {amount} for each unit staked.", amount=_amount(paid))
        verdict = sentences(verdict, result.decided_by())
    rows = [(_("Mine"), str(scores[0])), (_("The banker's"), str(scores[1]))]
    blocks = Grid((_("Hand"), _("Makes")), rows), Paragraph([verdict])
    rules = [*_deck(game), *_house_rules(game), _(TIE_RULES[game.ties]), _commission(game)]
    return {"table": captioned(blocks, _("One deal against the banker"), rules)}


def _commission(game: Douniu) -> str:
    if not game.commission:
        return _("There is no commission.")
    hundredths = _amount(Fraction(100 * game.commission))
    share = str(game.commission) if "/" in hundredths else f"{hundredths}%"
    return _("The banker takes a commission of {share} of my winnings.", share=share)


def _amount(money: Fraction) -> str:
    """As a decimal, if four places hold it exactly."""
    return str(money) if 10_000 % money.denominator else fixed(money, 4).rstrip("0").rstrip(".")


def _caption(game: Game, known: str, dead: str) -> tuple[str, list[str]]:
    sizes, details = {"cards": game.cards, "deck": len(game.deck)}, list(_deck(game))
    if isinstance(game, Douniu):
        heading = _("Douniu hands of {cards} cards from a deck of {deck}", **sizes)
        details += _house_rules(game)
    else:
        heading = _("Poker hands of {cards} cards from a deck of {deck}", **sizes)
        details += _poker_rules(game)
    if held := read_cards(known):
        details.append(_("In my hand: {cards}.", cards=spell(held)))
    if gone := read_cards(dead):
        details.append(_("Out of the deck: {cards}.", cards=spell(gone)))
    return heading, details


def _deck(game: Game) -> Iterator[str]:
    low, high = (Card(game.rank_order[end]).face for end in (0, -1))
    yield _(
        "{ranks} ranks ({low} to {high}) in {suits} suits.",
        ranks=game.ranks,
        low=low,
        high=high,
        suits=game.suits,
    )
    if game.decks > 1:
        yield _("{copies} copies of each card.", copies=game.decks)
    if game.jokers and game.is_wild(game.deck[-1]):
        yield _("Wild jokers: {jokers}.", jokers=game.jokers)
    elif game.jokers:
        yield _("Jokers worth ten: {jokers}.", jokers=game.jokers)
    if game.wild:
        yield _("Every {rank} is wild.", rank=Card(game.wild).face)


def _poker_rules(game: Poker) -> Iterator[str]:
    """The rules that an address can change, though the form has no menu for them."""
    if game.plays != min(game.cards, 5):
        yield _("The best {plays} cards play.", plays=game.plays)
    if game.ace == "high":
        yield _("In a straight, the ace is only high.")


def _house_rules(game: Douniu) -> Iterator[str]:
    specials = joined(title(key).lower() for key in game.specials)
    yield (
        _("Special hands, best first: {hands}.", hands=specials)
        if specials
        else _("No special hands.")
    )
    for (rule, value), sentence in VARIANTS.items():
        in_play = rule not in NEEDS or any(key in game.specials for key in NEEDS[rule])
        if in_play and getattr(game, rule) == value:
            yield _(sentence)


def _chart(table: Table) -> str:
    """A bar for each category, with its length on both scales. The style sheet picks one."""
    most = max(table.values())
    bars = "".join(
        f'<span>{escape(title(key))}</span><span class="bar" style="--linear:{hands / most:.4f};'
        f'--log:{log10(1 + hands) / log10(1 + most):.4f}">'
        f"{percent(Fraction(hands, table.total), 1)}</span>"
        for key, hands in table.items()
    )
    commonest = title(max(table, key=table.__getitem__)).lower()
    label = _("Bar chart of the table above. The longest bar is {category}.", category=commonest)
    return f'<div class="bars" role="img" aria-label="{escape(label)}">{bars}</div>'
