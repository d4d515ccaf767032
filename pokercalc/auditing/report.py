"""What an audit found, and how it reads: a verdict, the arithmetic, an example of each fault."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import islice
from math import factorial

from pokercalc.cards import Hand
from pokercalc.results import Block, Grid, Hands, Paragraph, Result, as_text, emphasised
from pokercalc.wording import _, bracketed, labelled, ngettext, sentences, times_in_words, title

_MOST_WAYS_SHOWN = 6


@dataclass(frozen=True)
class Example:
    """One hand that shows a fault: a `caption`, and its cards in one or more orders."""

    caption: str
    hands: tuple[Hand, ...]

    def __str__(self) -> str:
        return as_text([Hands(self.caption, self.hands)])


@dataclass(frozen=True, repr=False)
class Report(Result):
    """The result of `audit`. Always `distinct - strays + missed == correct`.

    The recipe `built` so many constructions, of which some are `invalid` and the rest make
    `distinct` hands. Some of those were `repeated`: `times` says how many were built once, twice,
    and so on. Some are `strays`, outside the target, of the `stray_categories`. Hands of the target
    that were never built are `missed`. `examples` has one of each of these four faults, by name.
    `untested` says why, if there was no legal hand to compare.

    If `ordered`, each order of the `draw` unknown cards is a hand of its own, and `orders_built` is
    how many of them were built, if that is the same for every wanted hand.

    Of `Steps`, `built` is what the cases come to together, and `overdrawn` is how many times a hand
    was taken away beyond those that it was built. Their `advice` ends the verdict.
    """

    built: int
    invalid: int
    distinct: int
    repeated: int
    strays: int
    missed: int
    correct: int
    times: Mapping[int, int]
    stray_categories: Mapping[str, int]
    examples: Mapping[str, Example]
    draw: int
    ordered: bool = False
    orders_built: int = 0
    untested: str = ""
    overdrawn: int = 0
    formula: Sequence[Block] = ()
    advice: Sequence[str] = ()

    @property
    def extra(self) -> int:
        """Constructions of a hand that had been built already."""
        return self.built + self.overdrawn - self.invalid - self.distinct

    @property
    def right(self) -> bool:
        """Whether the recipe builds every hand of the target once, and nothing else."""
        return not (self.untested or any(self.faults()))

    @property
    def verdict(self) -> str:
        """The finding in a sentence, and then any advice."""
        return reduce(sentences, self.advice, self._finding())

    def _finding(self) -> str:
        if self.untested:
            return _("Nothing was tested: {untested}.", untested=self.untested)
        if self.right:
            return _(
                "Your count of {built:,} is right: "
                "the recipe builds every deal wanted exactly once, and nothing else."
                if self.ordered
                else "Your count of {built:,} is right: "
                "the recipe builds every hand wanted exactly once, and nothing else.",
                built=self.built,
            )
        found = {"built": self.built, "faults": clauses(self.faults())}
        if self.built > self.correct:
            return _("Your count of {built:,} is too high: the recipe {faults}.", **found)
        if self.built < self.correct:
            return _("Your count of {built:,} is too low: the recipe {faults}.", **found)
        return _("Your count of {built:,} is right only by luck: the recipe {faults}.", **found)

    def _some(self, n: int) -> str:
        if self.ordered:
            return ngettext("{n:,} deal", "{n:,} deals", n)
        return ngettext("{n:,} hand", "{n:,} hands", n)

    def faults(self) -> Iterator[str]:
        """What the recipe does wrong, a clause for each fault."""
        if self.invalid:
            yield ngettext(
                "makes {n:,} impossible hand", "makes {n:,} impossible hands", self.invalid
            )
        if self.repeated:
            repeats = [times for times in self.times if times > 1]
            times = times_in_words(repeats[0]) if len(repeats) == 1 else _("more than once")
            hands = self._some(self.repeated)
            if self.repeated == 1 or self.repeated < self.distinct:
                yield _("builds {hands} {times}", hands=hands, times=times)
            elif self.missed:
                yield _("builds each of its {hands} {times}", hands=hands, times=times)
            elif self.ordered:
                yield _("builds every deal {times}", times=times)
            else:
                yield _("builds every hand {times}", times=times)
        if self.strays:
            yield ngettext(
                "lets in {hands} that does not belong",
                "lets in {hands} that do not belong",
                self.strays,
                hands=self._some(self.strays),
            )
        if self.overdrawn:
            yield _("takes away {n:,} more than it has built of some hands", n=self.overdrawn)
        if self.missed and self.orders_built:
            orders = factorial(self.draw)
            yield ngettext(
                "misses {n:,} order in {orders:,}",
                "misses {n:,} orders in {orders:,}",
                orders - self.orders_built,
                orders=orders,
            )
        elif self.missed:
            part, parts = Fraction(self.missed, self.correct).as_integer_ratio()
            simple = 1 < parts <= 12 and parts < self.correct
            share = _("{part} in {parts}", part=part, parts=parts) if simple else ""
            yield bracketed(_("misses {hands}", hands=self._some(self.missed)), share)

    def _arithmetic(self) -> Grid:
        """From the recipe's count to the true one."""
        rows = [(_("Built by the recipe"), f"{self.built:,}")]
        if self.invalid:
            rows.append((_("Impossible"), f"− {self.invalid:,}"))
        if self.extra:
            parts = [
                _("{hands} built {times}", hands=self._some(hands), times=times_in_words(times))
                for times, hands in self.times.items()
                if times > 1
            ]
            rows.append((bracketed(_("Repeats"), _first_few(parts)), f"− {self.extra:,}"))
        if self.strays:
            kinds = self.stray_categories.items()
            parts = [labelled(title(key).lower(), f"{n:,}") for key, n in kinds]
            rows.append((bracketed(_("Not wanted"), _first_few(parts)), f"− {self.strays:,}"))
        if self.overdrawn:
            rows.append((_("Taken away too often"), f"+ {self.overdrawn:,}"))
        if self.missed:
            rows.append((_("Missed" if self.formula else "Never built"), f"+ {self.missed:,}"))
        orders = factorial(self.draw) if self.ordered else 1
        each = ngettext(
            "{n:,} hand, in {orders:,} orders each",
            "{n:,} hands, in {orders:,} orders each",
            self.correct // orders,
            orders=orders,
        )
        total = bracketed(_("The true count"), each if orders > 1 else ""), f"= {self.correct:,}"
        header = _("Step"), _("Deals" if self.ordered else "Hands")
        return Grid(header, rows, [emphasised(f"**{cell}**") for cell in total])

    def blocks(self) -> list[Block]:
        arithmetic = [] if self.right or self.untested else [self._arithmetic()]
        examples = (Hands(one.caption, one.hands) for one in self.examples.values())
        heading = [Paragraph([_("What it builds")], "heading")] if self.formula else []
        advice = [Paragraph([reduce(sentences, self.advice)])] if self.advice else []
        verdict = Paragraph([self._finding()], "strong")
        return [*self.formula, *heading, verdict, *advice, *arithmetic, *examples]


def repeat_shown(ways: Iterable[Hand], times: int, ordered: bool = False) -> Example:
    """The first few of the ways in which one hand was built so many times."""
    shown = tuple(islice(ways, min(times, _MOST_WAYS_SHOWN)))
    said = _(
        "This one deal was built {times}" if ordered else "This one hand was built {times}",
        times=times_in_words(times),
    )
    if times > len(shown):
        said = bracketed(said, _("here are the first {n}", n=len(shown)))
    return Example(_("{caption}:", caption=said), shown)


def stray_shown(hand: Hand, category: str) -> Example:
    """A hand that was built and is not wanted, with its category if it has one."""
    if not category:
        return Example(_("This hand is built, and does not belong:"), (hand,))
    kind = title(category).lower()
    return Example(_("This hand does not belong. Its category is {kind}:", kind=kind), (hand,))


def _first_few(parts: list[str], most: int = 4) -> str:
    return _("; ").join([*parts[:most], _("and more")] if len(parts) > most else parts)


def clauses(parts: Iterable[str]) -> str:
    """Clauses that share a subject. Chinese does not join them as it does nouns."""
    *others, last = [*parts] or [""]
    if not others:
        return last
    said = reduce(lambda one, other: _("{clause}, {next}", clause=one, next=other), others)
    return _("{clauses} and {last}", clauses=said, last=last)
