"""A whole argument from steps: its cases, and how often it counts one hand of each class."""

from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from operator import mul

from pokercalc.asking.printing import TEX, TEXT
from pokercalc.auditing.choices import Chooser
from pokercalc.auditing.comparing import Built, Wanted, report_on
from pokercalc.auditing.products import Product
from pokercalc.auditing.report import Example, Report, repeat_shown
from pokercalc.auditing.steps import Steps
from pokercalc.cards import Hand
from pokercalc.errors import InputError
from pokercalc.formulas import Formula, counting
from pokercalc.games import GameDeal
from pokercalc.hand_classes import SomeRuns, Viewpoint, named, unnamed
from pokercalc.hand_profiles import merger
from pokercalc.results import Block, Paragraph, Shown
from pokercalc.results.latex import inline
from pokercalc.running.progress import progress
from pokercalc.wording import N_, _, labelled, listed, refusal, times_in_words

_SEE_RANKS = ("ranks", "run", "run-each", "other-ranks")
_SEE_SUITS = ("suits", "suits-shared", "other-suits")


class Argument:
    """Some steps, in a deal. Unless every case makes a whole hand, `unfinished` says why not."""

    def __init__(self, steps: Steps, deal: GameDeal) -> None:
        if deal.game.decks > 1:
            raise refusal("steps are taken in one deck: for several, write a recipe", "game")
        self.deal, self._chooser = deal, Chooser(deal)
        self.signs, self.products = [sign for sign, _case in steps.cases], list[Product]()
        self.unfinished = ""
        for at, (_sign, case) in enumerate(steps.cases):
            with self._in_case(at):
                self.products.append(Product(case, self._chooser))
            self.unfinished = self.unfinished or self.said_of(at, self.products[-1].unfinished)

    def said_of(self, at: int, words: str) -> str:
        return labelled(_("Case {n}", n=at + 1), words) if words and self.signs[1:] else words

    @contextmanager
    def _in_case(self, at: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            error.args = (self.said_of(at, str(error)),)
            raise

    def formula(self) -> list[Block]:
        """One case to a line, and then their sum."""
        lines, terms = list[Shown](), []
        for at, (sign, case) in enumerate(zip(self.signs, self.products, strict=True)):
            if not case.steps:
                continue
            text, tex = (form.product(case.factors, case.value) for form in (TEXT, TEX))
            name = N_("Case {n}") if sign > 0 else N_("Case {n}, taken away")
            if self.signs[1:]:
                lines.append(Shown(_(name, n=at + 1), markdown=f"**{_(name, n=at + 1)}**"))
            lines.append(Shown(" ".join(text), markdown=inline(tex)))
            terms += ["+" if sign > 0 else "−", f"{case.value:,}"]
        if self.signs[1:] and not self.unfinished:
            total = sum(map(mul, self.signs, (case.value for case in self.products)))
            together = " ".join([*terms[1:], "=", f"{total:,}".replace("-", "−")])
            lines.append(Shown(_("Together: {sum}", sum=together)))
        return [Paragraph([_("Your formula")], "heading"), Paragraph(lines)] if lines else []

    def sight(self) -> tuple[list[Formula], list[SomeRuns]]:
        """All that the steps look at: some formulas, and some runs."""
        steps, chooser = [step for case in self.products for step in case.steps], self._chooser
        kinds = {step.kind for step in steps}
        formulas = [counting(chooser.named[kind]) for kind in kinds if kind in chooser.named]
        formulas += [unnamed(chooser.ranks)] if kinds.intersection(_SEE_RANKS) else []
        formulas += [unnamed(chooser.suits)] if kinds.intersection(_SEE_SUITS) else []
        if any(step.alone and step.kind in ("ranks-each", "run-each") for step in steps):
            formulas.append(named(chooser.suits))  # Suits that are served in turn have an order.
        lengths = {step.n for step in steps if step.kind.startswith("run")}
        return formulas, [*map(self.deal.game.runs_of, lengths)]

    def require_products(self) -> None:
        for at, case in enumerate(self.products):
            with self._in_case(at):
                case.require_a_product()


class BuiltBySteps(Built[int]):
    """One hand of each class that neither the steps nor the target can tell apart."""

    compared = 1

    def __init__(self, argument: Argument, wanted: Wanted) -> None:
        self.deal, self._argument = argument.deal, argument
        formulas, runs = argument.sight()
        more_formulas, more_runs = wanted.sight()
        own = Viewpoint(self.deal, formulas, runs)
        self._view = Viewpoint(self.deal, formulas + more_formulas, runs + more_runs)
        self._classes = classes = self._view.classes()
        self.outcomes = [*chain.from_iterable(some.hands for some in classes)]
        self.sizes = [*chain.from_iterable(some.sizes for some in classes)]
        self.times, self._overlap = list[int](), list[int]()
        by_heaps, by_sort = dict[Hashable, int](), dict[Hashable, list[int]]()

        def net(hand: int) -> int:
            seen = tuple((hand & heap).bit_count() for heap in own.heaps)
            if seen not in by_heaps:
                by_heaps[seen] = self._net(hand)
            return by_heaps[seen]

        # The target may tell far more hands apart than the steps do. Those are followed just once.
        with progress(_("Hands built"), len(self.outcomes)) as report:
            for some in classes:
                if (sort := (own.sort_of(some.ranks), some.columns)) not in by_sort:
                    by_sort[sort] = [*map(net, some.hands)]
                self.times += by_sort[sort]
                report(len(self.times))
        argument.require_products()

    def _by_case(self, hand: int) -> list[int]:
        """How many times each case adds a hand, or takes it away."""
        cases = zip(self._argument.signs, self._argument.products, strict=True)
        return [sign * case.times(hand) for sign, case in cases]

    def _net(self, hand: int) -> int:
        times = self._by_case(hand)
        adding = [at + 1 for at, n in enumerate(times) if n > 0]
        if sum(times) > 1 and adding[1:] and not self._overlap:
            self._overlap = adding
        return sum(times)

    def ways(self, outcome: int) -> Iterator[Hand]:
        cases = zip(self._argument.signs, self._argument.products, strict=True)
        return (way for sign, case in cases if sign > 0 for way in case.ways(outcome))

    def miscounted(self, outcome: int, times: int) -> Example:
        hand, cases = self.deal.deck.hand(outcome)[::-1], self._cases_with(outcome)
        if not cases:
            return Example(_("This hand belongs, and is never built:"), (hand,))
        if times < 1:
            caption = _("This hand is taken away too often, since {cases}:", cases=cases)
            return Example(caption, (hand,))
        example = repeat_shown(self.ways(outcome), times)
        said = N_("This one hand is counted {times}, since {cases}:")
        caption = _(said, times=times_in_words(times), cases=cases)
        return Example(caption, example.hands) if self._argument.signs[1:] else example

    def _cases_with(self, hand: int) -> str:
        adds, takes = N_("case {n} builds it {times}"), N_("case {n} takes it away {times}")
        return _("; ").join(
            _(adds if times > 0 else takes, n=n, times=times_in_words(abs(times)))
            for n, times in enumerate(self._by_case(hand), 1)
            if times
        )

    def report(self, wanted: Wanted) -> Report:
        known, hand_of = self.deal.deck.bits(self.deal.known), self.deal.deck.hand

        def judged(hands: Collection[int]) -> list[str | None]:
            cards = (self.deal.known + hand_of(hand - known) for hand in hands)
            return wanted.strays(cards, hands, len(hands))

        if wanted.event.by_profile and self._classes[0].columns and not self.deal.game.designed:
            # Many of these classes have one profile, which is slow to find.
            strays, merged = list[str | None](), merger(self._view, self.deal.game)
            for _hands, _sizes, ranks, columns in self._classes:
                few = merged(ranks, columns)
                strays += map(judged(few.hands(ranks)).__getitem__, few.classes)
        else:
            strays = judged(self.outcomes)
        report = report_on(self, strays, None)
        return replace(report, formula=self._argument.formula(), advice=[*self._advice(report)])

    def _advice(self, report: Report) -> Iterator[str]:
        """How the cases fit together, or what would mend a single product."""
        argument, signs = self._argument, self._argument.signs
        if min(signs) > 0 and signs[1:] and not (self._overlap or report.missed):
            yield _("The cases do not overlap, and leave no gap.")
        if report.right:
            if min(signs) < 0:
                yield _("What is taken away leaves each of them counted once.")
            return
        if self._overlap:
            yield _("Cases {cases} overlap.", cases=listed(self._overlap))
        parts = [argument.said_of(at, it.fixed_part) for at, it in enumerate(argument.products)]
        if report.missed and any(parts):
            yield next(filter(None, parts))
        elif report.missed and signs[1:]:
            yield _("The cases leave a gap.")
        if signs[1:]:
            return
        if _beyond_small_primes(report.correct, len(self.deal.deck)) > 1:
            yield _(
                "No single product can be right here: the true count has a prime factor above "
                "{cards}, which no choice among {cards} cards has. Add cases, or take some away.",
                cards=len(self.deal.deck),
            )
        elif report.repeated and len(report.times) > 1:
            yield _(
                "The hands are not built equally often, so no division can mend this product. "
                "Split it into cases, or take some away."
            )
        elif report.strays:
            yield _("Narrow a step, or take the hands that do not belong away in another case.")


def _beyond_small_primes(number: int, most: int) -> int:
    """What is left of a number without its factors up to `most`. C(n, k) has none above n."""
    for factor in range(2, most + 1):
        while number and number % factor == 0:
            number //= factor
    return number
