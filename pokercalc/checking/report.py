"""What a check that passed has to say."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

import sympy

from pokercalc.checking.claims import OTHER_DECKS, Claim, Counts
from pokercalc.notation.terms import Case, Term
from pokercalc.notation.tree import DeckSize, r, s
from pokercalc.notation.typeset import condition
from pokercalc.results import Block, Fold, Grid, Paragraph, Result, Shown, as_text
from pokercalc.wording import (
    _,
    bracketed,
    escape_markdown,
    joined,
    labelled,
    likelihood,
    ngettext,
    sentences,
)
from pokercalc.wording.regional import hedged_if_rounded, with_myriads


@dataclass(frozen=True, repr=False)
class Check(Result):
    """A check that passed: `counts` holds the true count of each claim on each deck tried."""

    derivation: Term
    total: Claim
    deck: DeckSize
    counts: Counts
    source: str
    brief: bool
    in_full: bool
    names_cards: bool = False
    """Whether the check had known or dead cards, which another deck must hold too."""
    out_of: int | None = None
    """How many hands there are in all, where the things counted are hands."""
    doubts: Sequence[str] = ()
    """Conditions that look like slips, and decks that were out of reach."""
    to_come: int | None = None
    """How many cards are still to come, where some of the hand is known."""

    @property
    def count(self) -> int:
        """The number that the formula and the enumeration agree on."""
        return self.counts[self.deck][self.total]

    def _grid(self) -> Grid:
        here = self.counts[self.deck]
        ranks, suits = self.deck
        suitless = s not in self.derivation.expr.free_symbols and self.source == "Listed"
        deck = _(
            "{ranks} ranks" if suitless else "{ranks} ranks, {suits} suits",
            ranks=ranks,
            suits=suits,
        )
        rows, plus = [], ""
        for claim in self.total.walk():
            sign = {1: plus, 0: "", -1: "− "}[claim.sign] if claim.depth else ""
            if claim.sign < 0:  # From here on, a bare label could be taken for another subtraction.
                plus = "+ "
            cells = [_("outside its domain")] * 2
            if claim in here:
                cells = [f"{claim.formula.value(self.deck):,}", f"{here[claim]:,}"]
            rows.append(["· " * (claim.depth - 1) + sign + claim.label, *cells])
        return Grid([deck, _("Formula"), _(self.source)], rows)

    def _others(self, claim: Claim) -> list[DeckSize]:
        return [deck for deck, found in self.counts.items() if claim in found and deck != self.deck]

    def _decks_sentence(self, write: Callable[[sympy.Basic], str]) -> str:
        others = self._others(self.total)
        if not others:
            return _("✓ Equal on this deck. No other deck was tried.")
        ranks, suits = zip(*others, strict=True)
        if {*suits} == {self.deck[1]}:
            decks = _("for {letter} = {values}", letter=write(r), values=joined(ranks))
        elif {*ranks} == {self.deck[0]}:
            decks = _("for {letter} = {values}", letter=write(s), values=joined(suits))
        else:
            decks = _("on {decks} (ranks×suits)", decks=joined(map("{}×{}".format, ranks, suits)))
        domain = _("any deck") if self.total.domain is sympy.true else write(self.total.domain)
        if self.names_cards:
            domain = _("{domain} with these cards", domain=domain)
        limited = (case.domain for case in self.total.walk() if self._others(case) != others)
        narrower = _(" or ").join(dict.fromkeys(map(write, limited)))
        domain = bracketed(domain, narrower and _("for some cases, {narrower}", narrower=narrower))
        equal = _(
            "✓ Also equal, case by case, {decks}." if self.total.cases else "✓ Also equal {decks}.",
            decks=decks,
        )
        return sentences(equal, _("Claimed for {domain}, and tried on no others.", domain=domain))

    def _cautions(self) -> Iterable[str]:
        """Where the check was weaker than usual."""
        yield from self.doubts
        for claim in self.total.walk():
            label, others = claim.label, self._others(claim)
            if not claim.complete:
                yield _(
                    "{label} has terms that are not cases, so they were not tested alone.",
                    label=label,
                )
            if len(self.counts) == 1 or not (others or claim in self.counts[self.deck]):
                continue
            varied = [deck for deck in others if deck[1] != 4] or others
            if len(others) < OTHER_DECKS:
                n = len(others)
                yield _("{label} could be tried on only {n} other decks.", label=label, n=n)
            elif not any(self.counts[deck][claim] for deck in varied):
                yield _("{label} is 0 on the other decks, which shows little.", label=label)

    def _evidence(self) -> list[Block]:
        decks = Shown(self._decks_sentence(str), markdown=self._decks_sentence(condition))
        counted = _(
            "The hands are too many to visit, so they were counted class by class. "
            "One hand of each class was tested, and no working was read."
        )
        return [self._grid(), Paragraph([decks, counted] if self.source == "Counted" else [decks])]

    def __repr__(self) -> str:
        """A terminal cannot typeset the working, so it gets just the evidence."""
        cautions = (_("Caution: {caution}", caution=caution) for caution in self._cautions())
        return "\n".join([as_text(self._evidence()), *cautions])

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        label, lines = escape_markdown(self.total.label), []
        if not self.brief:
            blocks.append(Paragraph([self.derivation.worked(self.deck, in_full=self.in_full)]))
        elif self.total.cases:
            header = _("Case"), _("Hands") if self.out_of and not self.to_come else _("Number")
            cases = [(row[0], row[2]) for row in self._grid().rows[:-1]]
            total = [Shown("", markdown=f"**{cell}**") for cell in (label, f"{self.count:,}")]
            blocks.append(Grid(header, cases, total))
        if self.out_of and self.count < self.out_of and not self._is_a_step():
            lines.append(f'<span class="result">{self._chance_sentence(self.out_of)}</span>')
        elif self.brief and not self.total.cases:
            lines.append(labelled(label, f"**{self.count:,}**"))
        every_time = {self.out_of or 0} - {self.count}  # The total would tire the reader.
        lines = [with_myriads(line, seen=every_time) for line in lines]
        for caution in self._cautions():
            lines.append(_("**Caution:** {caution}", caution=escape_markdown(caution)))
        outcome = Paragraph([Shown("", markdown=line) for line in lines])
        return [*blocks, outcome, Fold("check", _("✓ Checked"), self._evidence(), self.count)]

    def _chance_sentence(self, out_of: int) -> str:
        """With known cards, what is counted is the rest of the deal, such as a flop."""
        chance = Fraction(self.count, out_of)
        numbers = {"count": self.count, "out_of": out_of, "chance": likelihood(chance)}
        if not self.to_come:
            said = _("**{count:,}** of the {out_of:,} hands: a chance of {chance}.", **numbers)
            return hedged_if_rounded(said, chance)
        said = ngettext(
            "**{count:,}** of the {out_of:,} ways to deal {n} more card: a chance of {chance}.",
            "**{count:,}** of the {out_of:,} ways to deal {n} more cards: a chance of {chance}.",
            self.to_come,
            **numbers,
        )
        return hedged_if_rounded(said, chance)

    def _is_a_step(self) -> bool:
        """A lone case, or a lemma that is no category, is on the way to a result."""
        if isinstance(self.derivation, Case):
            return self.derivation.hands is self.total.hands
        return self.derivation.kind == "lemma" and not isinstance(self.total.hands, str)
