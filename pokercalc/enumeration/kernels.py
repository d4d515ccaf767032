"""The compiled loops. They know no rule of any game: the rules arrive as tables.

Each visits the hands whose high part is one of the choices from `first` up to `last`, and adds
to `tally`. Indices are unsigned, which spares numba a test for negative ones at every look-up.
"""

import numpy as np
from numpy import uint64

from pokercalc.enumeration.designed import Subsets
from pokercalc.enumeration.features import MASKS, Integers
from pokercalc.enumeration.layout import Part
from pokercalc.running.compiling import compiled


@compiled
def tally_ranks(
    first: int, last: int, tally: Integers, high: Part, middle: Part, low: Part, ones: Integers
) -> None:
    """Count each hand by its ranks alone: `ones` has a 1 in the byte of its counter."""
    shares = low.shares
    for h in range(first, last):
        for m in range(high.fits[h]):
            index, fits = uint64(high.shares[h] + middle.shares[m]), middle.fits[m]
            j = 0
            while j < fits:
                # Eight counters share one register, and are emptied before any can pass 255.
                counters, stop = uint64(0), min(j + 248, fits)
                while j + 8 <= stop:  # A fixed eight at a time compiles to straight-line code.
                    for ahead in range(8):
                        counters += ones[index + shares[uint64(j + ahead)]]
                    j += 8
                while j < stop:
                    counters += ones[index + shares[uint64(j)]]
                    j += 1
                for byte in range(8):
                    tally[byte] += (counters >> uint64(8 * byte)) & uint64(255)


@compiled
def tally_flushes(
    first: int,
    last: int,
    tally: Integers,
    high: Part,
    middle: Part,
    low: Part,
    by_ranks: Integers,
    by_suit: Integers,
    suited: Integers,
    starts: Integers,
) -> None:
    """Count each hand that holds a flush, by what its ranks make and by what that suit makes.

    `tally` is 16 × 16 × 4, flattened. No hand may hold two flushes. `suited` has rising lists of
    low choices, and those that complete a flush begin at `starts[suit, word // MASKS]`.
    """
    shares, words = low.shares, low.words
    found = np.empty(len(shares), np.uint8)
    for h in range(first, last):
        for m in range(high.fits[h]):
            index, fits = uint64(high.shares[h] + middle.shares[m]), middle.fits[m]
            flushes = uint64(0)
            for suit in range(len(words)):
                held, sizes = _split(high.words[suit, h], middle.words[suit, m])
                at = starts[suit, sizes // uint64(MASKS)]
                while suited[at] < fits:
                    j = suited[at]
                    word = sizes + (held | words[suit, j])
                    found[flushes] = 16 * by_ranks[index + shares[j]] + by_suit[word]
                    flushes += uint64(1)
                    at += uint64(1)
            # Neighbours are often alike, and one counter can only be raised so fast. So count in
            # a loop of its own, and take four copies of each counter in turn.
            for flush in range(flushes):
                tally[uint64(4) * found[flush] + (flush & uint64(3))] += 1


@compiled
def tally_classes(
    first: int,
    last: int,
    tally: Integers,
    high: Part,
    middle: Part,
    low: Part,
    rows: Integers,
    traits: Integers,
    columns: Integers,
    subsets: Subsets,
) -> None:
    """Count each hand in the row that its ranks give and the column that its suits give.

    The `traits` of its suits are merged by `|`, and each half of the result adds to the column.
    So do the marks of its `subsets`, if the game has any.
    """
    shares, words = low.shares, low.words
    found = np.zeros(len(shares), np.uint32)
    for h in range(first, last):
        for m in range(high.fits[h]):
            index, fits = uint64(high.shares[h] + middle.shares[m]), uint64(middle.fits[m])
            for suit in range(0, len(words), 2):
                other = min(suit + 1, len(words) - 1)  # Merging an odd suit twice does no harm.
                held, sizes = _split(high.words[suit, h], middle.words[suit, m])
                held2, sizes2 = _split(high.words[other, h], middle.words[other, m])
                for j in range(fits):
                    found[j] |= (
                        traits[sizes + (held | words[suit, j])]
                        | traits[sizes2 + (held2 | words[other, j])]
                    )
            for j in range(fits):
                column = columns[0, uint64(found[j] & 0xFFFF)] + columns[1, uint64(found[j] >> 16)]
                found[j] = rows[index + shares[j]] + column
            if len(subsets.low):
                _add_marks(found[:fits], h, m, subsets, columns[2])
            for j in range(fits):
                tally[found[j]] += 1
                found[j] = 0


@compiled
def _add_marks(found: Integers, h: int, m: int, subsets: Subsets, columns: Integers) -> None:
    """Try every way to pick the cards that play, and add the column of all that they make."""
    starts, table = subsets.starts, subsets.marks
    marks = np.zeros(len(found), np.uint16)
    for way in range(len(subsets.low)):
        upper, shares = subsets.high[way, h] + subsets.middle[way, m], subsets.low[way]
        for j in range(uint64(len(found))):
            index = upper + shares[j]
            marks[j] |= table[starts[index >> uint64(32)] + (index & uint64(0xFFFFFFFF))]
    for j in range(len(found)):
        found[j] += columns[marks[j]]


@compiled
def _split(one: int, other: int) -> tuple[uint64, uint64]:
    """Two words joined, as the ranks (which merge by `|`) and the sizes (which add)."""
    return uint64((one | other) & (MASKS - 1)), uint64((one & -MASKS) + (other & -MASKS))
