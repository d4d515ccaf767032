"""Who wins: known match-ups, second opinions, ranges, estimates and refusals."""

import json
import random
import re
import shlex
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations, permutations, product
from math import comb

import poker_equity
import pytest

from book.extension.forms import starts_table
from pokercalc import (
    DOUNIU,
    DOUNIU_PLAIN,
    FIVE_CARD,
    HOLDEM,
    OMAHA,
    SHORT_DECK,
    THREE_CARD,
    score,
    showdown,
)
from pokercalc.cli import main
from pokercalc.showdowns import kernel, matchups, starts
from pokercalc.showdowns.ranges import read_range

# Each was computed by a separate plain enumeration, except that the two against a random hand
# before the flop are from github.com/cardrank/cardrank, starting.csv.
# The deals, then each player's wins, ties and equity.
KNOWN = {
    "holdem AsAh KsKh": (
        1_712_304,
        (1_410_336, 9_308, "707495/856152"),
        (292_660, 9_308, "148657/856152"),
    ),
    "holdem AsKh JdTd 2s2c": (
        1_370_754,
        (487_593, 5_463, "81569/228459"),
        (491_838, 5_463, "54851/152306"),
        (385_860, 5_463, "18461/65274"),
    ),
    "holdem AsKs AhKd QcQd": (
        1_370_754,
        (96_209, 412_870, "86233/391644"),
        (28_027, 412_870, "467267/2741508"),
        (833_648, 4_971, "278435/456918"),
    ),
    "holdem AsKs QdQc --board Qs7s2d": (990, (253, 0, "23/90"), (737, 0, "67/90")),
    "holdem Kd8d random --board 2d9s4hKsJh": (990, (847, 6, "85/99"), (137, 6, "14/99")),
    "holdem 8hKs 4dQs --board 9c7s5h5s3c": (1, (1, 0, "1"), (0, 0, "0")),
    "holdem 22 AKo": (
        123_285_888,
        (64_528_740, 760_500, "156785/297792"),
        (57_996_648, 760_500, "141007/297792"),
    ),
    "holdem AhQh TT+,AQs+ --board Qd7h2h --dead 3h": (
        25_542,
        (17_983, 1_260, "18613/25542"),
        (6_299, 1_260, "6929/25542"),
    ),
    "holdem AsAh random": (
        2_097_572_400,
        (1_781_508_418, 11_402_312, "893604787/1048786200"),
        (304_661_670, 11_402_312, "155181413/1048786200"),
    ),
    "holdem 7s2h random": (
        2_097_572_400,
        (665_146_081, 120_541_920, "725417041/2097572400"),
        (1_311_884_399, 120_541_920, "1372155359/2097572400"),
    ),
    "short-deck AsKs JhTh": (
        201_376,
        (103_860, 1_561, "6751/12992"),
        (95_955, 1_561, "6241/12992"),
    ),
    "omaha AsAhKsKh JdTd9c8c": (
        1_086_008,
        (667_649, 86, "166923/271502"),
        (418_273, 86, "104579/271502"),
    ),
}


def command(capsys, line):
    assert main(["showdown", *shlex.split(line)]) == 0
    return capsys.readouterr().out


def figures(result):
    return result.deals, *((p.win, p.tie, p.equity) for p in result.players)


def by_the_scorer(game, ranges, board, dead=()):
    """Visit every deal, and score every hand in it."""
    deals, wins, ties, pots = 0, Counter(), Counter(), Counter()
    for hands in product(*ranges):
        used = [*board, *dead, *(card for hand in hands for card in hand)]
        if len(set(used)) < len(used):
            continue
        for more in combinations([card for card in game.deck if card not in used], 5 - len(board)):
            values = [score(game, [*hand, *board, *more]).value for hand in hands]
            best = [seat for seat, value in enumerate(values) if value == max(values)]
            deals += 1
            (wins if len(best) == 1 else ties).update(best)
            pots.update(dict.fromkeys(best, Fraction(1, len(best))))
    return deals, *((wins[n], ties[n], Fraction(pots[n], deals)) for n in range(len(ranges)))


def dealt(game, rng, players, shown, left=None):
    """Hands, a board, and so many dead cards that only `left` remain."""
    deck = rng.sample(game.deck, len(game.deck))
    hands = [[deck.pop() for _ in range(game.own)] for _ in range(players)]
    board = [deck.pop() for _ in range(shown)]
    return hands, board, deck[left:] if left else deck[: rng.randrange(3)]


def text(cards):
    return "".join(map(str, cards))


@pytest.mark.parametrize("line", KNOWN)
def test_known_matchups(line, capsys):
    answer = json.loads(command(capsys, f"{line} --format json"))
    players = ((p["win"], p["tie"], p["equity"]) for p in answer["players"])
    assert (answer["deals"], *players) == KNOWN[line]
    assert answer["estimate"] is False


SMALL = [HOLDEM.vary(ranks=7, suits=3), HOLDEM.vary(suits=2), OMAHA.vary(ranks=8)]


@pytest.mark.parametrize("seed", range(36))
def test_named_hands_agree_with_the_scorer(seed):
    rng, game = random.Random(seed), [HOLDEM, SHORT_DECK, OMAHA, *SMALL][seed % 6]
    shown = (0, 3, 4)[seed // 6 % 3]
    hands, board, dead = dealt(game, rng, rng.randint(2, 3), shown, left=7 if game.hole else 9)
    wanted = by_the_scorer(game, [[hand] for hand in hands], board, dead)
    assert figures(showdown(game, hands, board, dead)) == wanted


@pytest.mark.filterwarnings("ignore:.*can never be reached")
@pytest.mark.parametrize("seed", range(24))
def test_any_ranking_agrees_with_the_scorer(seed):
    rng, game = random.Random(seed), [HOLDEM, OMAHA][seed % 4 == 0]
    ranking = [*rng.sample(game.ranking[:-1], rng.randint(2, 10)), "high_card"]
    deck = {"ranks": rng.randint(8, 13), "suits": rng.randint(3 if game.hole else 2, 4)}
    game = game.vary(**deck, ranking=ranking, ace=rng.choice(["both", "high"]))
    hands, board, dead = dealt(game, rng, 2, rng.choice([0, 3, 4]), left=7)
    wanted = by_the_scorer(game, [[hand] for hand in hands], board, dead)
    assert figures(showdown(game, hands, board, dead)) == wanted


@pytest.mark.parametrize(
    ("game", "hands", "board", "dead"),
    [
        (HOLDEM, ["AKs,QQ", "AQs+", "KK"], "Qs Js 4s 4h Ah", ""),
        (HOLDEM, ["AsKs,AhKh,AdKd", "TT"], "2c 7c 8c 9c", ""),
        (HOLDEM.vary(ranks=5, suits=3), ["random", "random"], "As Ks Qs Jh Th", "Ts Js"),
        (HOLDEM.vary(ranks=5, suits=3), ["AKs", "QQ"], "", "Ts Th"),
        (OMAHA.vary(ranks=5), ["AsAhKsKh", "random"], "Qs Js Qh Jh Tc", "Ac Ad Kc Kd"),
    ],
)
def test_ranges_agree_with_the_scorer(game, hands, board, dead):
    cards = [[c for c in game.deck if str(c) in part.split()] for part in (board, dead)]
    ranges = [read_range(game, hand) or list(combinations(game.deck, game.own)) for hand in hands]
    assert figures(showdown(game, hands, board, dead)) == by_the_scorer(game, ranges, *cards)


@pytest.mark.parametrize(
    "seed",
    [
        *range(3, 60),
        *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(3)),
    ],
)
def test_named_hands_agree_with_an_outside_evaluator(seed):
    rng = random.Random(seed)
    name, game = [("holdem", HOLDEM), ("short_deck", SHORT_DECK), ("omaha", OMAHA)][seed % 3]
    shown = 0 if seed < 6 else rng.choice([3, 4, 5])
    hands, board, dead = dealt(game, rng, 9 if 3 <= seed < 9 else rng.randint(2, 6), shown)
    ours = showdown(game, hands, board, dead)
    theirs = poker_equity.exact_from_text(name, list(map(text, hands)), text(board), text(dead))
    assert ours.deals == theirs["samples"]
    assert [p.win for p in ours.players] == theirs["win_count"]
    assert [p.tie for p in ours.players] == theirs["tie_count"]
    assert [p.equity * ours.deals for p in ours.players] == pytest.approx(theirs["share_sum"])
    assert sum(p.equity for p in ours.players) == 1


def test_renaming_suits_and_sharing_among_threads_change_nothing():
    results = set()
    for turn, suits in enumerate(list(permutations("shcd"))[::5]):
        a, b, c, d = suits
        hands = [f"A{a}K{a}", f"JJ+,T{b}9{b},AQs", "55,A5s"]
        results.add(figures(showdown(HOLDEM, hands, dead=f"2{c}3{d}", threads=1 + turn % 3)))
    [(_, *players)] = results
    assert sum(equity for _, _, equity in players) == 1


def test_it_runs_with_neither_numba_nor_numpy():
    program = """if True:
        import sys; sys.modules["numba"] = sys.modules["numpy"] = None
        from pokercalc import HOLDEM, showdown
        print(showdown(HOLDEM, ["AsAh", "KsKh"]).players[0].win)
        print(showdown(HOLDEM, ["AsKs", "random"], "Qs7s2d").players[0].win)
        showdown(HOLDEM, ["AsKs", "random"])"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    compiled = showdown(HOLDEM, ["AsKs", "random"], "Qs7s2d").players[0].win
    assert run.stdout.split() == ["1410336", str(compiled)]
    assert "--samples" in run.stderr


def test_three_hands_beat_each_other_in_a_circle():
    circle = {("22", "AKo"): 52.65, ("AKo", "JTs"): 59.49, ("JTs", "22"): 53.84}
    for hands, percent in circle.items():
        assert round(100 * float(showdown(HOLDEM, hands).players[0].equity), 2) == percent


@pytest.mark.sweep
def test_every_start_against_every_start():
    grid = matchups(HOLDEM)
    assert set(grid) == set(product(starts(HOLDEM), repeat=2))
    assert len(grid) == 169**2
    assert sum(result.deals for result in grid.values()) == 2_781_381_002_400
    assert sum(result.players[0].tie for result in grid.values()) == 113_130_263_816
    assert sum(grid["AA", other].players[0].win for other in starts(HOLDEM)) == 6 * 1_781_508_418
    assert grid["22", "AKo"] == showdown(HOLDEM, ["22", "AKo"])


def up_to_suits(own, deals):
    """The deals that the kernel keeps: one of each set that differs only by the suits' names."""
    seats = kernel.Seats(own, 0, [], [], list(chain(*permutations(range(4)))))
    return [held for held in deals if kernel._alike(seats, held)]


def test_the_boards_and_the_matchups_up_to_suits():
    """134,459 is in OEIS A181430. Which ranks a deal has changes nothing, only how many."""

    def on_exactly(ranks, deals):
        return (held for held in deals if len({card // 4 for card in held}) == ranks)

    def is_its_own_mirror(held):
        renamed = ([c & ~3 | order[c & 3] for c in held] for order in permutations(range(4)))
        return any((*sorted(new[2:]), *sorted(new[:2])) == held for new in renamed)

    boards = seated = 0
    for ranks in range(1, 6):
        deck, choices = range(4 * ranks), comb(13, ranks)
        boards += choices * len(up_to_suits(5, on_exactly(ranks, combinations(deck, 5))))
        pairs = (a + b for a, b in permutations(combinations(deck, 2), 2) if not {*a} & {*b})
        kept = up_to_suits(2, on_exactly(ranks, pairs))
        seated += choices * (len(kept) + sum(map(is_its_own_mirror, kept)))
    assert (len(starts(HOLDEM)), boards, seated / 2) == (169, 134_459, 47_008)


def test_every_start_against_a_random_hand():
    game = HOLDEM.vary(ranks=6)
    table = starts_table(game)
    assert list(table) == starts(game)
    for start, counts in table.items():
        result, hands = showdown(game, [start, "random"]), len(read_range(game, start))
        player = result.players[0]
        assert [n * hands for n in counts] == [player.win, player.tie, result.deals]


@pytest.mark.parametrize("seed", range(12))
def test_the_cards_that_change_the_lead(seed):
    game = [HOLDEM, SHORT_DECK, OMAHA][seed % 3]
    hands, board, dead = dealt(game, random.Random(seed), 3, 3 + seed % 2, left=12)

    def ahead(*cards):
        values = [score(game, [*hand, *board, *cards]).value for hand in hands]
        return tuple(seat for seat, value in enumerate(values) if value == max(values))

    result, seen = showdown(game, hands, board, dead), sum(hands, board + dead)
    after = {card: ahead(card) for card in game.deck if card not in seen}
    assert result.leaders == ahead()
    assert result.changes == {card: to for card, to in after.items() if to != ahead()}


@pytest.mark.parametrize(
    ("game", "hands", "board", "leaders", "verdict"),
    [
        (HOLDEM, ["8hKs", "4dQs"], "9c7s5h5s3c", (0,), "8♥ K♠ wins. K♠ against Q♠ decides it."),
        (HOLDEM, ["2h3d", "2d4h"], "AsKsQdJc9c", (0, 1), "The pot is split: 2♥ 3♦, 2♦ 4♥."),
        (HOLDEM.vary(jokers=1), ["AsAh", "joker 2c"], "3c4c5d6h9s", (1,), "2♣ wins."),
        (OMAHA, ["AsKd8d7c", "2s3s9h9d"], "KsQsJs4s5h", (1,), "2♠ 3♠ 9♥ 9♦ wins."),
        (FIVE_CARD, ["As2d3h4c5s", "2s3d4h5c6s"], "", (1,), "6♠ against 5♠ decides it."),
        (FIVE_CARD.vary(decks=2), ["AsAs2d3d4d", "AhAh2c3c4c"], "", (0, 1), "split"),
        (THREE_CARD, ["As Ks Qd", "2h 5h 9h", "3c 3d 9s"], "", (1,), "2♥ 5♥ 9♥ wins."),
        (DOUNIU_PLAIN, ["J Q A 10 3", "K K Q 5 4"], "", (1,), "K K Q 5 4 wins."),
        (DOUNIU, ["JsQhAdTc3s", "KsKhQd2c2s"], "", (0, 1), "split"),
        (DOUNIU.vary(ties="high-card"), ["JsQhAdTc3s", "KsKhQd2c2s"], "", (1,), "K♠ against Q♥"),
        (DOUNIU.vary(ties="high-card"), ["KhQhAdTc3s", "KsKcQd2c2s"], "", (1,), "K♠ against K♥"),
        (DOUNIU.vary(ties="by-rank"), ["2s2h2d2cKs", "3s3h3d3c4s"], "", (1,), "3♠ against 2♠"),
        (DOUNIU.vary(ties="dou-dizhu"), ["2s2h2d2cKs", "3s3h3d3c4s"], "", (0,), "2♠ against 3♠"),
        (DOUNIU.vary(ties="dou-dizhu"), ["As2h3d4c5s", "2s3h4d5c6s"], "", (1,), "6♠ against 5♠"),
        (DOUNIU.vary(ties="banker"), ["KsKhQd2c2s", "JsQhAdTc3s"], "", (1,), "wins"),
    ],
)
def test_complete_hands_of_any_game(game, hands, board, leaders, verdict):
    result = showdown(game, hands, board)
    assert (result.deals, result.leaders) == (1, leaders)
    assert {result.players[seat].equity for seat in leaders} == {Fraction(1, len(leaders))}
    assert verdict in str(result)


@pytest.mark.parametrize(
    ("written", "same"),
    [
        ("QQ+", "QQ,KK,AA"),
        ("22-44", "44 33 22"),
        ("44 - 22", "22,33,44,33"),
        ("AJs+", "AJs,AQs,AKs"),
        ("KJ+", "KJs,KJo,KQ"),
        ("AKs+", "AKs"),
        ("QJo-AKo", "QJo,KQo,AKo"),
        ("A4o-A2o", "A2o,A3o,A4o"),
        ("T9s–87s", "87s,98s,T9s"),
        ("aks, qq+,", "AKs,QQ+"),
        ("KA", "AK"),
        ("66-", "22-66"),
        ("A5s-", "A2s,A3s,A4s,A5s"),
        ("J4o -", "J4o,J3o,J2o"),
        ("32s-", "32s"),
        ("33- AKs QQ+", "22,33,AKs,QQ,KK,AA"),
        ("33-, AA", "22,33,AA"),
        ("22~44", "22,33,44"),
        ("22 to 44", "22,33,44"),
        ("22到44，QQ以上", "22-44,QQ+"),
        ("44及以下", "22-44"),
        ("AXs", "A2s+"),
        ("A10s;1010", "ATs,TT"),
        ("ＡＫｓ，ＱＱ", "AKs,QQ"),
        ("AsKs,AhKh AcKc,A♦K♦", "AKs"),
        ("As Ks, Ah Kh, KcAc, A♦ K♦", "AKs"),
        ("as,ks", "AsKs"),
        ("ace of spades, ten of hearts", "AsTh"),
        ("黑桃A、紅心10", ["As", "Th"]),
    ],
)
def test_ranges_as_players_write_them(written, same):
    one, other = (list(map(frozenset, read_range(HOLDEM, each))) for each in (written, same))
    assert Counter(one) == Counter(set(other))


@pytest.mark.parametrize(
    ("written", "same"),
    [
        ("22+", "66+"),
        ("A2s+", "A6s+"),
        ("22-99", "66-99"),
        ("88-", "66-88"),
        ("54s-87s", "76s,87s"),
        ("76s-", "76s"),
    ],
)
def test_a_range_keeps_what_the_short_deck_has(written, same):
    assert read_range(SHORT_DECK, written) == read_range(SHORT_DECK, same)


@pytest.mark.parametrize(
    "written",
    ["Random", "any two", "Any  2 cards", "ATC", "xx", "任意两张", "任意兩張牌", "随机手牌"],
)
def test_every_hand_has_many_names(written):
    assert read_range(HOLDEM, written) is None


def test_any_two_is_one_player_in_the_command(capsys):
    answer = command(capsys, "holdem AsKs any two cards --board 2c3c4d9hJh --format json")
    assert [player["hand"] for player in json.loads(answer)["players"]][1:] == ["any two cards"]


@pytest.mark.parametrize(
    ("game", "written", "sizes"),
    [
        (HOLDEM, "T9o+", [12, 60]),
        (HOLDEM, "T9s-", [32, 32]),
        (HOLDEM, "AKs-", [48, 48]),
        (SHORT_DECK, "T9s-", [16, 16]),
        (HOLDEM, "Kxs", [44, 48]),
        (HOLDEM, "Ax", [192, 198]),
        (HOLDEM, "66- 99", [24, 36]),
    ],
)
def test_both_readings_are_offered_and_can_be_typed(game, written, sizes):
    with pytest.raises(ValueError, match="could mean two things") as caught:
        read_range(game, written)
    offered = re.search(r"write (\S+) .*, or (\S+) ", str(caught.value)).groups()
    one, other = (set(read_range(game, text)) for text in offered)
    assert one != other and [len(one), len(other)] == sizes


WEIGHTED = ["AKs:0.5", "50%AKs", "[50]AKs[/50]", "QQ+, AsKs:1", "AKs@50", "0.5*AKs", "AKs 50%"]
SHARES = ["15%", "top 15%", "Top 15", "10%-20%", "12.5 % of hands", "前15％", "QQ+,5%"]


@pytest.mark.parametrize(
    ("written", "what"),
    [*((it, "weights") for it in WEIGHTED), *((it, "percentages") for it in SHARES)],
)
def test_weights_and_percentages_are_refused_with_what_to_write(written, what):
    with pytest.raises(ValueError, match=f"{what} are not read") as caught:
        read_range(HOLDEM, written)
    assert read_range(HOLDEM, re.search(r"as in (\S+?),? ", str(caught.value))[1])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("holdem AsKs AsQd", '"As" appears twice'),
        ("holdem AsAs KK", '"As" appears twice'),
        ("holdem AsKs QQ --board As2d3c", '"As" appears twice'),
        ("holdem AsKs QQ --dead Ks", '"Ks" appears twice'),
        ("holdem AsKs '' ", 'the range "" is empty'),
        ("holdem AsKs ,", 'the range "," is empty'),
        ("holdem AsAh AA --dead Ac", 'the range "AA" is empty'),
        ("holdem AA AA AA", '"AA, AA and AA"'),
        ("holdem AA AA AA --samples 10", "share so many cards"),
        ("holdem AsKs T9o+", "write T9o for that hand alone, or T9o-AKo for"),
        ("short-deck AsKs QQ,76s+", "write 76s for that hand alone, or 76s-AKs for"),
        ("holdem AsKs QK+", "write KQ for that hand alone, or KQ-AK for"),
        ("holdem AsKs QQ, JJ", "write QQ,JJ for one, or QQ JJ for two"),
        ("holdem AsKs QQ ，JJ", "write QQ,JJ for one, or QQ JJ for two"),
        ("holdem AsKs AKx", '"AKx" is not a hand or a range'),
        ("holdem AsKs QQ+,K", '"K" is not a hand or a range'),
        ("holdem AsKs QQ++", "is not a hand or a range"),
        ("holdem AsKs QhJh+", '"QhJh+" is not a hand or a range'),
        ("holdem AsKs QQs", "a pair is neither suited nor offsuit"),
        ("holdem AsKs 22-AK", '"22-AK" is not a range'),
        ("holdem AsKs A2-AA", '"A2-AA" is not a range'),
        ("holdem AsKs A2s-A5o", '"A2s-A5o" is not a range'),
        ("holdem AsKs QhJh2h", '"Qh Jh 2h" has 3'),
        ("holdem AsKs QhJh2h3h", '"Qh Jh 2h 3h" has 4'),
        ("holdem AsKs 'Qh Jh 2h 3h'", '"Qh Jh 2h 3h" has 4'),
        ("holdem AsKs QQ --board 2c3c", 'a board has 3, 4 or 5 cards, or none, and "2c 3c" has 2'),
        ("holdem AsKs QQ --board 2c3c4c5c6c7c", "has 6"),
        ("holdem AsKs", "2 to 9 players, and this has 1"),
        ("holdem" + " random" * 10, "2 to 9 players, and this has 10"),
        ("holdem AsKs random random", "--samples"),
        ("omaha" + " random" * 9, "--samples"),
        ("holdem AsKs QQ --seed 1", "give the number of samples"),
        ("holdem AsKs QQ --samples 0", "samples must be a whole number"),
        ("holdem AsKs QQ --jokers 1", "no wild cards"),
        ("holdem AsKs QQ --suits 5", "at most four suits"),
        ("holdem --ranks 5" + " random" * 8, "need 21 cards"),
        ("short-deck AsKs 22-55", "not in this deck"),
        ("short-deck AsKs AA,A5s-", "not in this deck"),
        ("short-deck AsKs 54s+", "not in this deck"),
        ("omaha AsKsQsJs ATC", '"ATC" is a range of two cards'),
        ("holdem AsKs any four", '"any four" has 4'),
        ("holdem AsKs QQ+,random", "write it alone"),
        ("omaha AsKs QdQc", '"As Ks" has 2'),
        ("omaha AsKsQsJs AAKK", '"AAKK" is not a hand: write it like AsKsQdJd'),
        ("omaha AsKsQsJs AA", '"AA" is a range of two cards'),
        ("five-card AsKsQsJs9s random", "name all 5 cards"),
        ("five-card AsKsQsJs9s 2h3h4h5h7h --board 2c3c4c", "has no board"),
    ],
)
def test_bad_input_is_named(line, cause, capsys):
    assert main(["showdown", *shlex.split(line)]) == 2
    out, error = capsys.readouterr()
    assert cause in error
    assert (out, error.count("\n")) == ("", 1)


def test_hands_must_be_a_list():
    with pytest.raises(ValueError, match="must be a list"):
        showdown(HOLDEM, "AsKs QdQc")


def test_an_estimate_says_so_and_repeats(capsys):
    line = "holdem AsKs random random random --samples 500 --seed"
    first = command(capsys, f"{line} 7")
    assert "An estimate, from 500 random deals with seed 7." in first
    assert "95% interval" in first
    assert first == command(capsys, f"{line} 7")
    answer = json.loads(command(capsys, f"{line} 8 --format json"))
    assert (answer["estimate"], answer["samples"], answer["seed"]) == (True, 500, 8)
    assert f"{float(Fraction(answer['players'][0]['equity'])):.2%}" not in first


@pytest.mark.parametrize(
    ("game", "hands", "board"),
    [
        # Drawn one after the other, the first hand would be aces half the time, not one in seven.
        (HOLDEM, ["AsAh,7c2d", "random", "AA"], "Kd8s3h"),
        (SHORT_DECK, ["AsKs", "JhTh"], ""),
        (OMAHA, ["random", "AsKs7d7c"], "Qs7s2dJh"),
    ],
)
def test_intervals_hold_the_exact_equity_as_often_as_they_claim(game, hands, board):
    truth = showdown(game, hands, board).players[0].equity
    runs = [showdown(game, hands, board, samples=200, seed=seed).players[0] for seed in range(60)]
    assert sum(run.interval[0] <= truth <= run.interval[1] for run in runs) >= 53
    assert max(run.interval[1] - run.interval[0] for run in runs) < 0.14
    assert sum(run.equity for run in runs) / 60 == pytest.approx(truth, abs=0.015)


def test_a_notebook_gets_markdown():
    shown = showdown(HOLDEM, ["AsKs", "QdQc"], "Qs7s2d")._repr_markdown_()
    assert "| A♠ K♠ | 25.56% | 0.00% | 25.56% |" in shown
    assert "| A♠ K♠ | 253 | 0 | 23/90 |" in shown


def test_a_result_says_how_many_hands_each_range_holds():
    result = showdown(HOLDEM, ["AsKs", "QQ+", "87s"], board="2c 3d 4h")
    assert "QQ+ holds 18 hands, and the cards seen elsewhere leave 12." in str(result)
    assert "87s holds 4 hands." in result._repr_markdown_()
    sizes = [(p.get("holds"), p.get("possible")) for p in result.as_dict()["players"]]
    assert sizes == [
        (None, None),
        (18, 12),
        (4, 4),
    ]
