"""The words of a question, in English and Chinese, and where each may stand in a text.

A line of the lexicon is a symbol of the grammar, any value, and its phrases, with _ for a space.
"""

import re
from collections import defaultdict
from functools import cache

from pokercalc.asking.dealing import RANK_WORDS, SUIT_WORDS, singular
from pokercalc.asking.meanings import Amount
from pokercalc.cards import CARD_PATTERN, CHINESE_SUITS, RANK_PATTERN, SYMBOLS, Card, read_rank
from pokercalc.games.categories import POKER_CATEGORIES, SPECIAL_HANDS
from pokercalc.games.douniu import POINTS
from pokercalc.wording.chinese import KEYS
from pokercalc.wording.language import get_language

_LEXICON = """
SKIP: the what_is what_are what's find calculate compute determine probability probability_of
SKIP: probability_that chance chances chance_of chances_of chance_that odds_of that ? . 。 : either
SKIP: get gets getting got draw drawing drawn dealt being_dealt pick picking picked select selecting
SKIP: selected choose choosing chosen obtain obtaining receiving you i we will would it there
SKIP: expected expected_value_of expectation_of mean mean_of average distribution_of inclusive
SKIP: in_any_order 的 概率 机率 几率 是多少 为多少 多少 求 问 抽到 抽出 抽得 抽中 取到 取出 取得 摸到
SKIP: 摸出 所抽 所取 拿到 得到 分到 了 其中 手中 手里 这 该 期望 数学期望 期望值 分布列 分布 平均 要么
AND: and && & but while as_well_as plus with 且 并且 而且 和 与 及 以及 但 但是 而 又 又是 同时 加
OR: or || ,_or / 或 或者 或是 ,_或 ,_或者 ,_要么
COMMA: , ; 、
NOT: not ! isn't aren't does_not do_not doesn't don't not_be 不 不是 不为 非 并非
NON: non not ! 非
NO: no none neither without zero not_any void_in void_of a_void_in 没有 没 无 不含 不含有 都不是 全不是
NO: 均不是 都没有 未 缺
NEITHER: neither 既不是 既非 既没有 既无 不是
NOR: nor 也不是 又不是 也非 也没有 也无 ,_也不是
GIVEN: given if knowing provided conditional_on ,_given when 已知 给定 如果 若
GRANTED: 条件下 情况下 前提下
A: a an any some
IS: is are be being was were comes come appears occurs falls lands turns_out_to_be 是 为 既是 属于
HAS: has have having holds hold holding gets get receives receive is_dealt are_dealt with includes
HAS: include including contains contain containing consists_of 有 含 含有 包含 持有 拿到 得到 分到 得
HAS: 抽到 摸到 取到 出现 既有 又有 也有 拥有
OF: of from in belong_to belongs_to 来自
IN: in on at among within 在 中 里 之中 当中 出现在
CARDS: card cards them draw draws 牌
COUNTER: card cards times 张 个 次 张牌
SORTS: 种 个 门 位 名 家
ONLY: only nothing_but 只有 只含 仅有
THAT: that_is that_are which_is which_are 是
EXCEPT: other_than except but_not excluding
BESIDES: 以外 之外
SAME: same of_one of_a of_a_single from_one from_a_single of_any of_any_one in_any in_one matching
SAME: equal identical 同 同一 同一种 同一个 同种 相同 一样
DIFFERENT: different distinct unique 不同 不相同 不一样 各不相同 互不相同 都不同 都不相同 均不相同 各异
DIFFERENT: 全不同 全不相同 两两不同
ANOTHER: of_another of_a_different of_a_second 另一种 另一
REST: other others rest remaining remainder another 另 另外 其余 其他 剩下 剩余
EVERY: every each each_of all 每 每一 各 所有
SOME: some a one_of 某 某一 存在 有
APIECE: each 各 都 均 每人
TOGETHER: together between_them combined in_total in_all 共 一共 共有 合计 总共 合起来
APPEAR: appear appears represented present 都有 齐全 俱全 齐 都出现 出现 均有 同时出现
MISSING: missing absent void 缺 缺少
THEN: then and_then ,_then followed_by 再 然后 后 接着 ,_再 ,_然后 ,_后
FIRSTLY: first 先
IN_ORDER: in_that_order in_order in_this_order respectively 依次 按顺序 顺序
BEFORE: before earlier_than 先于 早于
AFTER: after later_than 晚于
EARLIER: 之前 前 以前 前面
UNTIL: until up_to_and_including to_get needed_to to_reach needed_for
AT_LAST: 才 首次 第一次 才首次 才第一次 for_the_first_time
PLACE: place position location 位置 序号
NUMBER_OF: number_of count_of how_many #
NUMBER: 数 张数 个数 数量 数目 种数 种类数 人数
THAN: than as
BY: 比
BETWEEN: between from 从 介于
TO: to through ~ 到 至
TO_END: 之间
RUN: run run_of sequence_of consecutive_ranks consecutive_values in_sequence 连张 点数连续 连续点数
SPLIT: split distribution shape pattern 牌型 型 分布 分配
EQUALLY: equal_numbers_of equal_number_of same_number_of equally_many 一样多 相等 数量相等 张数相等
EQUALLY: 张数相同 数量相同
BETTER: or_better or_higher or_above 或更好 或以上 及以上 以上
THE_HAND: hand a_hand hands poker_hand bridge_hand a_bridge_hand a_poker_hand 手牌 一手牌
NTH: 第
ORDINAL: st nd rd th
FIRST_FEW: first top 前
LAST_FEW: last bottom 最后 后
PLUS: + plus
MINUS: - − – minus
TIMES: * × times
OPEN: ( [
CLOSE: ) ]
BAR: |
ONE: one
WITH: with
NUMBERED: number no_. #
RANK: rank value 点数
CHANCE: p pr
IMPLIES: =>
all 0: all every each 都 全 全部 均 皆 全都 所有
all 2: both
symbol ==: == =
symbol >=: >= ≥
symbol <=: <= ≤ =<
symbol >: >
symbol <: <
symbol !=: != ≠ <>
sign ==: exactly just precisely only equal_to equals 恰好 恰 正好 刚好 恰巧 只 仅 等于 有且只 有且仅
sign >=: at_least atleast no_fewer_than no_less_than not_less_than 至少 最少 起码 不少于 不小于 大于等于
sign <=: at_most atmost no_more_than not_more_than up_to 至多 最多 不超过 不多于 不大于 小于等于
sign >: more_than greater_than over exceeds outnumber 超过 多于 大于
sign <: fewer_than less_than under 少于 不足 不到 小于
sign !=: not_exactly is_not 不等于 不是恰好
bound >=: or_more or_higher or_above or_greater or_over and_above or_longer 以上 及以上 或以上 或更多
bound <=: or_fewer or_less or_lower or_below 以下 及以下 或以下 或更少
bound <: 以下
more >: more 多
more <: fewer less 少
more ==: as_many
higher >: higher_than above greater_than larger_than bigger_than more_than over 大于 高于 超过
higher <: lower_than below less_than smaller_than under 小于 低于
ace high: aces_high ace_high aces_are_high ace_is_high a最大
ace low: aces_low ace_low aces_are_low ace_is_low ace_is_1 ace_=_1 a最小 a算1 a为1 a记为1
each suit: suit suits 花色
each rank: rank ranks value values denomination denominations face_value face_values number numbers
each rank: kind kinds 点数 点 数字 号码
each colour: colour colours color colors 颜色 色
each card: card cards
each hand: hand hands player players person people 人 手 手牌 家 玩家
trait rank: rank value face_value number numbered 点数 数字
trait suit: suit colour color 花色 颜色
several suit: suits
several rank: ranks
most suit: most_of_a_suit longest_suit length_of_the_longest_suit 最长花色 最长花色长度
most rank: most_of_a_rank largest_group 同点最多张数
MOST: most_cards_of_one
MOST_AFTER: 最多张数
groups 2: pairs pair 对子 对
groups 3: triples triple triplets
LONGEST_RUN: run longest_run length_of_the_longest_run 最长连张
POINTS: high_card_points hcp hcps 大牌点
quality red: red 红 红色 red_colour red_color red_coloured red_colored red_suit
quality black: black 黑 黑色 black_colour black_color black_coloured black_colored black_suit
suit red: reds
suit black: blacks
group faces: face faces court picture pictures 花牌 人头牌 人像牌 人头 公仔牌
group jokers: joker jokers 王 王牌 鬼牌 鬼 大小王
plural 2: deuces
numeral 2: deuce
ordinal 1: top 最上面
ordinal -1: last bottom final 最后 最后一 最下面
seat 1: north me a_particular_player a_given_player a_specified_player 甲 我 北家 指定一人
seat 2: east 乙 东家
seat 3: south 丙 南家
seat 4: west 丁 西家
idiom some suit has no cards: void a_void void_suit a_void_suit void_in_some_suit 缺门 有缺门
idiom some suit has exactly 1 card: singleton a_singleton
idiom some rank has at least 4 cards: bomb a_bomb 炸弹
idiom exactly 2 jokers: rocket a_rocket 王炸 火箭 双王 大小王都有 大王和小王
idiom exactly 1 ace and exactly 1 card that is a ten or a face card: blackjack a_blackjack 黑杰克
idiom no cards that are tens or face cards or aces: yarborough a_yarborough
idiom full house: three_of_a_kind_and_a_pair a_pair_and_three_of_a_kind 三带二 三条加一对
"""
_OTHER_NAMES = {
    "one_pair": "pair|1 pair|single pair|一个对子|1 对",
    "two_pair": "two pairs|2 pair|2 pairs|两个对子",
    "three_of_a_kind": "trips|3 of a kind|three of kind",
    "four_of_a_kind": "quads|4 of a kind|four of kind",
    "full_house": "fullhouse|满堂红",
    "royal_flush": "royal straight flush",
}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SIMPLIFIED = str.maketrans(
    "與東兩個爲麼於僅從餘況幾剛雙號後塊頭學對屬帶並異張彈當總擁數鬥無時機條來傑樣沒滿點現碼磚種"
    "類紅給續蘆計記該過這連裏長門問間順顏齊為著裡隻祇併佈麵",
    "与东两个为么于仅从余况几刚双号后块头学对属带并异张弹当总拥数斗无时机条来杰样没满点现码砖种"
    "类红给续芦计记该过这连里长门问间顺颜齐为着里只只并布面",
)
_ATOM = re.compile(
    rf"(?<![a-z\d])(?:{CARD_PATTERN}|{RANK_PATTERN}'s)(?![a-z\d])|[a-z]+(?:'[a-z]+)?|\d+"
    r"|[零一二两三四五六七八九]?十[一二三四五六七八九]?|[<>=!]=|=[<>]|<>|&&|\|\||[^\s_]"
)
Word = tuple[str, int, object]
"""Its symbol, the atom before which it ends, and its value."""


def atoms_of(text: str) -> list[re.Match[str]]:
    return list(_ATOM.finditer(text.lower().replace("’", "'").translate(_SIMPLIFIED)))


@cache
def lexicon() -> dict[tuple[str, ...], list[tuple[str, object]]]:
    """Each phrase, as its atoms, with all that it may be. The start of a phrase is there too."""
    entries = defaultdict[tuple[str, ...], list[tuple[str, object]]](list)

    def add(symbol: str, value: object, *phrases: str) -> None:
        for phrase in phrases:
            atoms = tuple(atom[0] for atom in atoms_of(phrase))
            for length in range(1, len(atoms)):
                entries.setdefault(atoms[:length], [])
            entries[atoms].append((symbol, value))

    for line in _LEXICON.strip().splitlines():
        head, phrases = line.split(": ", 1)
        symbol, _space, value = head.partition(" ")
        add(symbol, int(value) if value.lstrip("-").isdigit() else value, *phrases.split())
    for rank, plural in RANK_WORDS.items():
        add("plural", rank, plural)
        add("numeral" if rank in "23456789T" else "letter", rank, singular(plural), Card(rank).face)
    for suit, plural in SUIT_WORDS.items():
        chinese = (name for name, letter in CHINESE_SUITS.items() if letter == suit)
        add("suit", plural, plural)
        add("quality", plural, singular(plural), SYMBOLS[suit], *chinese)
    for place, word in enumerate(_ORDINALS.split(), 1):
        add("ordinal", place, word)
    for key in {*POKER_CATEGORIES, *SPECIAL_HANDS, *POINTS} - {"bomb"}:
        chinese = (name for name in KEYS if KEYS[name] == key)
        for name in key, *chinese, *filter(None, _OTHER_NAMES.get(key, "").split("|")):
            meant = key if key in POKER_CATEGORIES and "牛" not in name else f"douniu {key}"
            add("category", meant, name, f"a {name}")
            if key in SPECIAL_HANDS or key in POINTS:
                add("category", f"douniu {key}", f"douniu {name}", f"斗牛{name}")
            for verb in "contains", "contain", "containing", "含有", "包含":
                add("contained", meant, f"{verb} {name}", f"{verb} a {name}")
    return dict(entries)


def _number(atom: str) -> int | None:
    if atom.isascii():
        words = _NUMBERS.split()
        return int(atom) if atom.isdigit() else words.index(atom) if atom in words else None
    digits = [
        "零一二三四五六七八九".find(half) if half else None
        for half in atom.replace("两", "二").split("十")
    ]
    if -1 in digits:
        return None
    return digits[0] if len(digits) == 1 else 10 * (digits[0] or 1) + (digits[1] or 0)


def _of_one_atom(atom: re.Match[str], bare: str) -> list[tuple[str, object]]:
    """What no lexicon could list: a card, a number, or a sign that touches its neighbours."""
    text, found = atom[0], list[tuple[str, object]]()
    if re.fullmatch(CARD_PATTERN, text):
        found.append(("card", text))
    if re.fullmatch(rf"{RANK_PATTERN}'?s", text):
        found.append(("spelled_plural", read_rank(text.rstrip("'s"))))
    if (number := _number(text)) is not None:
        is_native = text.isascii() == (get_language() == "en") and not text.isdigit()
        typed = atom.string[atom.start() : atom.end()]
        found.append(("number", Amount(number, typed if is_native else str(number), bare)))
    around = atom.string[max(atom.start() - 1, 0) : atom.end() + 1]
    if re.fullmatch(r"\w[-−–]\w", around):
        found.append(("TO", ""))
    if re.fullmatch(r"[^\W\d][-−–*][^\W\d]|\d-c", around):  # As in "red-aces" and "5-card".
        found.append(("SKIP", ""))
    return found


def words_in(atoms: list[re.Match[str]], bare: str) -> list[list[Word]]:
    """The words that may begin at each atom. A number with no sign has the `bare` one.

    In "exactly 2 aces and 3 kings", the first sign does for both.
    """
    words, texts, sign = list[list[Word]](), [atom[0] for atom in atoms], bare
    for start, atom in enumerate(atoms):
        found = [(symbol, start + 1, value) for symbol, value in _of_one_atom(atom, sign)]
        for end in range(start + 1, len(atoms) + 1):
            if (entries := lexicon().get(tuple(texts[start:end]))) is None:
                break
            if any(symbol in ("category", "contained", "idiom") for symbol, _value in entries):
                found = []  # A name is not also read in its parts.
            found += [(symbol, end, value) for symbol, value in entries]
        for symbol, _end, value in found:
            if symbol in ("sign", "OR", "GIVEN"):
                sign = "==" if value == "==" else bare
        words.append(found)
    return words
