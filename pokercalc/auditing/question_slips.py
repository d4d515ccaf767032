"""Slips in the logic of a question. Each is another question, which is counted as `ask` would."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb, prod

from pokercalc import limits
from pokercalc.asking import Answer, ask, count_of
from pokercalc.asking.branching import Brancher
from pokercalc.asking.kinds import GROUPS
from pokercalc.asking.printing import TEXT
from pokercalc.asking.targets import arguments_of
from pokercalc.auditing.problems import Slip
from pokercalc.formulas import Formula, combined, members_of, union
from pokercalc.selecting.sets import these_hands
from pokercalc.wording import N_, _, ngettext, sentences

_FEW_PARTS = 4


class Variants:
    """Questions near to one that has a formula. Its `parts` are joined by one "and" or "or"."""

    def __init__(self, answer: Answer, formula: Formula) -> None:
        self.answer, self.deal, self.formula = answer, answer.dealing.deal, formula
        self._brancher = Brancher(answer.dealing)
        self._brancher.spend(limits.QUESTION_STEPS * 3 // 4)  # A guess is worth a shorter wait.
        self._given = answer.condition.formula if answer.condition else None
        self._news = answer.condition.reading if answer.condition else ""
        if self._given:
            told = _parts_of(self._given, "min")
            asked = [part for part in _parts_of(formula, "min") if part not in told]
            self.formula = combined("min", asked) if len(asked) != 1 else asked[0]
        self._joint = "max" if self.formula.operation == "max" else "min"
        self.parts = _parts_of(self.formula, self._joint)

    def _plain(self, formula: Formula, draw: int | None = None) -> int:
        """How many hands fit, whatever is given. They may be of fewer cards."""
        cards = self.deal.cards if draw is None else len(self.deal.known) + draw
        dealing = replace(self.answer.dealing, deal=replace(self.deal, cards=cards))
        self._brancher.dealing = dealing  # One brancher, so that all share its limit on steps.
        return count_of(formula, self._brancher, [dealing.to_come])[0]

    def _count(self, *formulas: Formula) -> int:
        return self._plain(combined("min", [*formulas, *filter(None, [self._given])]))

    def _least(self, formula: Formula) -> tuple[int, int]:
        """The fewest cards to draw that make it true, and the ways to do so."""
        deck = self.deal.deck
        if not these_hands([deck.bits(self.deal.known)], len(deck)).fitting(formula):
            for draw in range(1, self.deal.draw + 1):
                if ways := self._plain(formula, draw):
                    return draw, ways
        return 0, 0

    def any_others(self, is_chance: bool) -> Iterator[Slip]:
        """Make the question true with the fewest cards, or each of its parts, and fill the hand."""
        cores = [[self._least(self.formula)]]
        if self._joint == "min" and 1 < len(self.parts) <= _FEW_PARTS:
            cores.insert(0, [*map(self._least, self.parts)])
        everything = len(self.deal.rest)
        neither = (self.answer.dealing.pool & ~union(self.formula.sets())).bit_count()
        for core in cores:
            used, ways = sum(k for k, _ways in core), prod(ways for _k, ways in core)
            if (left := self.deal.draw - used) < 0 or not ways:
                continue
            if used == 1 and is_chance:
                said = _("Perhaps you added the chance for each card, though several may fit.")
                in_turn = sum(Fraction(ways, everything - n) for n in range(self.deal.draw))
                yield Slip(ways * comb(everything - 1, left), said)
                yield Slip(in_turn * self.deal.total, said)
            chose = ngettext(
                "Perhaps you chose a card that fits, and then any others.",
                "Perhaps you chose {n} cards that fit, and then any others.",
                used,
            )
            more = N_(
                "But the others may be more of the same. Such a hand is built once for each way "
                "to pick out the first choice."
            )
            faults = {everything - used: sentences(chose, _(more))} if left else {}
            if left:
                again = _("Those were from the whole deck, so a card may even be taken twice.")
                faults[everything] = sentences(chose, again)
            if core[1:] and ways > self._plain(self.formula, used):
                both = N_("Perhaps you chose for each condition apart, but one card can meet both.")
                faults[neither] = _(both)
            for pool, said in faults.items():
                formula = f"{ways:,} × {TEXT.factor(pool, left, 1)}"
                opening = _("It is {formula}.", formula=formula) if left and not is_chance else ""
                yield Slip(ways * comb(pool, left), said, opening=opening)
            if left and is_chance:
                said = _("Perhaps you dealt only the cards that matter, and not the whole hand.")
                yield Slip(Fraction(ways * self.deal.total, comb(everything, used)), said)

    def overlaps(self) -> Iterator[Slip]:
        """Add up some sets that overlap, or take them all away."""
        correct, total = self.answer.count, self.answer.total
        tests = {it for it in self.formula.walk() if it.parts and not it.parts[0].parts}
        tests = {it for it in tests if it.operation in (">=", "==")}
        pool, sets_counted = self.answer.dealing.pool, self.formula.sets()
        left = (pool & ~union(sets_counted)).bit_count()
        too_few = pool.bit_count() - sum((pool & cards).bit_count() for cards in sets_counted)
        right, wrong = (comb(max(n, 0), self.deal.draw) for n in (left, too_few))
        if correct in (right, total - right):
            said = _("Perhaps you took a card out of the deck twice, since it is of two kinds.")
            yield Slip(wrong if correct == right else total - wrong, said)
        groups = [self.answer.dealing.cards_of(*kinds) & pool for kinds in GROUPS.values()]
        for cards in sets_counted:  # "A heart or a king" may be taken for 13 + 4 cards.
            inside = [group for group in groups if not group & ~cards]
            widest = [it for it in inside if not any(it | one == one != it for one in inside)]
            twice = sum(map(int.bit_count, widest)) - (cards & pool).bit_count()
            if twice > 0 and not sets_counted - {cards}:
                more = union(1 << n for n in members_of(pool & ~cards)[:twice])
                said = _("Perhaps you counted a card twice, since it is of two kinds.")
                yield Slip(self._count(self.formula.recounted(more.__or__)), said)
        for family in dict.fromkeys(tuple(sorted({*some})) for some in (self.parts, tests)):
            for sets in [*family], [one.denied() for one in family]:
                if not 1 < len(sets) <= len(self.deal.deck.rank_order):
                    continue
                either = combined("max", sets)
                size, shared = self._count(either), self._count(either, self.formula)
                if size == shared == correct:
                    said = N_("Perhaps you added cases that overlap, so some hands count twice.")
                    yield Slip(sum(map(self._count, sets)), _(said))
                elif (size, shared) == (total - correct, 0):
                    said = N_(
                        "Perhaps you took away sets of hands that overlap, and did not add back "
                        "those that went twice."
                    )
                    yield Slip(total - sum(map(self._count, sets)), _(said))

    def misreadings(self, is_chance: bool) -> Iterator[Slip]:
        """Change one word of the question."""
        parts, total = self.parts, self.answer.total
        if len(parts) > _FEW_PARTS:
            return
        for at, part in enumerate(parts):
            others = [*parts[:at], *parts[at + 1 :]]
            without = self._count(combined(self._joint, others)) if others else total
            for changed, said in _amounts_near(part):
                # An amount that asks nothing is no misreading of the amount.
                if (count := self._count(combined(self._joint, [changed, *others]))) != without:
                    yield Slip(count, said)
            if others:
                yield Slip(without, _("Perhaps you left out one of the conditions."))
        faces, aces = (self.answer.dealing.cards_of(*ranks) for ranks in ("JQK", "A"))
        if faces in self.formula.sets():
            wider = self.formula.recounted(lambda cards: cards | aces if cards == faces else cards)
            yield Slip(self._count(wider), _("Perhaps you took the aces for face cards."))
        for cards in [] if parts[1:] or self._given else self.formula.sets():
            pool, draw = self.answer.dealing.pool, self.deal.draw
            ends = [comb((pool & side).bit_count(), draw) for side in (cards, ~cards)]
            for one, other in ends, ends[::-1]:
                if self.answer.count in (one, total - one):
                    said = N_(
                        'Perhaps you took "all" and "none" for opposites. The opposite of "none" '
                        'is "at least one".'
                    )
                    yield Slip(total - other, _(said))
        if parts[1:]:
            swapped = combined("max" if self._joint == "min" else "min", parts)
            yield Slip(self._count(swapped), _('Perhaps you mixed up "and" with "or".'))
        if parts[1:] and is_chance:
            chances = [Fraction(self._count(part), total) for part in parts]
            apart = prod(chances) if self._joint == "min" else 1 - prod(1 - p for p in chances)
            said = _("Perhaps you multiplied the chances of events that are not independent.")
            yield Slip(apart * total, said)

    def conditions(self) -> Iterator[Slip]:
        """Go wrong with what is given."""
        count, total, everything = self.answer.count, self.answer.total, self.deal.total
        if not self._given or not (alone := self._plain(self.formula)):
            return
        for chance, said in {
            Fraction(count, everything): N_(
                "Perhaps you divided by all the hands, and not by those that fit what is given."
            ),
            Fraction(count, alone): N_(
                "Perhaps you turned the question round, and found the chance of what is given."
            ),
        }.items():
            yield Slip(chance * total, _(said))
        yield Slip(Fraction(alone * total, everything), _("Perhaps you ignored what is given."))
        yield Slip(alone, _("Perhaps you also counted hands that do not fit what is given."))
        used, _ways = self._least(self._given)
        if used and not self.deal.known:
            known = ask(self._news, **arguments_of(self.deal, cards=used)).example
            told_more = ask(self.answer.reading, **arguments_of(self.deal, known=known))
            said = N_(
                "Perhaps you set aside particular cards that fit what is given. "
                "Knowing which they are tells you more than was given."
            )
            yield Slip(told_more.chance * total, _(said))


def _parts_of(formula: Formula, joint: str) -> Sequence[Formula]:
    return formula.parts if formula.operation == joint else [formula]


def _amounts_near(test: Formula) -> Iterator[tuple[Formula, str]]:
    if test.operation == "==" and test.parts[0].operation in ("count", "+"):
        said = _('Perhaps you counted "at least", where the question says "exactly".')
        yield test._replace(operation=">="), said
    if test.operation == ">=":
        said = _('Perhaps you counted "exactly" that many, where the question allows others too.')
        yield test._replace(operation="=="), said
        said = N_(
            'Perhaps you put the boundary one off. "At least" and "at most" take in the number '
            'itself, and "more than" and "fewer than" do not.'
        )
        for shift in 1, -1:
            yield test._replace(parts=(test.parts[0].plus(Formula(number=shift)),)), _(said)
