"""The package in Chinese: its catalog, and all that it shows."""

import ast
import base64
import json
import re
import warnings
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import polib
import pytest

import pokercalc
from book.translation import catalogs, messages
from book.translation.traditional import to_traditional
from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    THREE_CARD,
    ask,
    audit,
    case,
    check,
    check_list,
    choose,
    count,
    hints,
    lemma,
    r,
    s,
    set_language,
    where,
)
from pokercalc.auditing import Steps, cards_of, pick
from pokercalc.auditing.slips import slips_of
from pokercalc.checking import CheckError, rank_sets
from pokercalc.cli import main
from pokercalc.display import bars, facts, ladder, overlap, picture, result
from pokercalc.games import POINTS
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.games.douniu import SPECIALS
from pokercalc.presets import PRESETS, preset
from pokercalc.validation import one_of
from pokercalc.wording import _, listed, title, width, wrap
from pokercalc.wording.language import get_language

CHINESE = ["zh-Hans", "zh-Hant"]
SOURCES = sorted(Path(pokercalc.__file__).parent.rglob("*.py"))


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


@pytest.fixture(params=CHINESE)
def chinese(request):
    set_language(request.param)


@contextmanager
def speaking(language):
    set_language(language)
    yield
    set_language("en")


def english_in(text):
    """Words of three letters or more, outside formulas and markup."""
    return re.findall(r"[A-Za-z]{3,}", re.sub(r"\$[^$]*\$|<[^>]*>|&\w+;", "", text))


def places(text):
    return {(name, form) for __, name, form, __ in Formatter().parse(text) if name is not None}


def calls(path):
    return [n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Call)]


def test_the_compiled_catalogs_are_their_source():
    for path, content in catalogs.compiled().items():
        assert path.read_bytes() == content, "run `make translations`"


def test_a_translation_keeps_the_places_that_argparse_fills():
    for entry in polib.pofile(messages.PACKAGE_CATALOG):
        forms = (re.findall(r"%(?:\(\w+\))?[sr]", text) for text in (entry.msgid, entry.msgstr))
        assert sorted(next(forms)) == sorted(next(forms))


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_message_is_marked_whole_and_given_its_values(path):
    for call in calls(path):
        name, first = getattr(call.func, "id", getattr(call.func, "attr", "")), call.args[:1]
        literal = first and isinstance(first[0], ast.Constant)
        texts = first and messages.literals(first[0])
        if name in ("_", "refusal", "too_large") and texts and all(k.arg for k in call.keywords):
            wanted = {n for text in texts for n, __ in places(text)}
            assert {k.arg for k in call.keywords} - {"field"} == wanted
        if name in ("InputError", "warn", "progress"):
            assert not (literal or (first and isinstance(first[0], ast.JoinedStr))), call.lineno


def test_each_name_is_translated_and_can_be_typed_back(chinese):
    keys = [*POKER_CATEGORIES, *SPECIALS, *POINTS]
    for key in keys:
        assert not title(key).isascii() and one_of("it", title(key), keys) == key
    for name, game in PRESETS.items():
        assert not _(name).isascii() and preset(_(name)) is game


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("en", ["EN", "en-US", "en_GB.UTF-8", "English"]),
        ("zh-Hans", ["zh", "zh-CN", "zh_SG", "zh-Hans-HK", "zh_CN.GBK", "简体中文"]),
        (
            "zh-Hant",
            ["ZH_hant", " ｚｈ－Ｈａｎｔ ", "zh_TW", "zh-HK", "zh-MO", "zh-Hant-CN", "繁體"],
        ),
    ],
)
def test_a_language_as_people_type_it(language, spellings):
    for typed in spellings:
        set_language("zh-Hans" if language == "en" else "en")
        set_language(typed)
        assert get_language() == language, typed


def test_the_suggestion_of_a_newer_argparse_is_translated():
    set_language("zh-Hans")
    said = _("invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)")
    assert "是不是" in said


def test_an_unknown_language_is_refused_and_changes_nothing():
    set_language("zh-Hans")
    with pytest.raises(ValueError, match="只能是 en、zh-Hans 或 zh-Hant"):
        set_language("../fr")
    assert (get_language(), _("")) == ("zh-Hans", "")


def test_only_latin_letters_and_numbers_are_set_off_by_spaces():
    set_language("zh-Hans")
    assert (listed(["A", "K"]), listed(["顺子", "同花", "葫芦"])) == ("A 和 K", "顺子、同花和葫芦")


COMMANDS = [
    ["table", "holdem", "--known", "As Ks"],
    ["table", "斗牛", "--format", "markdown"],
    ["table", "five-card", "--known", "As Ah Ac Ad"],
    ["hand", "holdem", "9h 8h 7c 5d 2s Kd"],
    ["hand", "five-card", "As Ah 2c 3d 王牌", "--jokers", "1"],
    ["duel", "douniu", "--known", "Ks Qh Td 9c"],
    ["showdown", "holdem", "AhQh", "JsJd", "--board", "Qd7h2h3c"],
    ["showdown", "holdem", "AhQh", "KsQs", "--board", "Qd7h2h3c9s"],
    ["ask", "红桃 == 2 且 Kh"],
]


@pytest.fixture
def say(capsys):
    def run(*arguments, status=0):
        try:
            assert main(arguments) == status
        except SystemExit as stop:
            assert stop.code == status
        return capsys.readouterr()[bool(status)]

    return run


def figures(text):
    """Chinese leaves out the "1 in N" of a common chance."""
    return set(re.findall(r"\d[\d,./]*\d", re.sub(r"or 1 in \S+", "", text)))


@pytest.mark.parametrize("language", CHINESE)
@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_each_command_gives_the_same_figures_in_chinese(say, command, language):
    english, chinese = say(*command), say(*command, "--lang", language)
    assert not english_in(chinese) and figures(chinese) == figures(english)
    assert say("--lang", language, *command) == chinese
    assert say(*command, "--lang", "en") == english and get_language() == "en"


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_json_changes_only_in_its_words(say, command):
    def data(*language):
        text = say(*command, "--format", "json", *language)
        return json.loads(text, object_hook=lambda keyed: keyed | {"label": "", "reading": ""})

    assert data("--lang", "zh-Hans") == data()


def test_csv_keeps_its_keys_and_its_empty_cells(say):
    command = "table", "five-card", "--known", "As Ah Ac Ad", "--format", "csv"
    assert say(*command, "--lang", "zh-Hant") == say(*command)


@pytest.mark.parametrize("language", CHINESE)
def test_a_text_table_aligns(say, language):
    lines = say("table", "holdem", "--lang", language).splitlines()
    # Big5 and GBK spend two bytes on just the characters that take two columns.
    assert len({len(line.encode("gbk")) for line in lines}) == 1


@pytest.mark.parametrize("language", CHINESE)
@pytest.mark.parametrize("command", [[], ["table"], ["hand"], ["duel"], ["showdown"], ["ask"]])
def test_help_is_in_chinese_and_fits(say, command, language, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    usage, *parts, examples = say(*command, "--help", "--lang", language).split("\n\n")
    assert usage.startswith("用法：") and "--lang" in usage and not examples[0].isascii()
    assert not re.search(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}", "\n".join(parts))
    assert max(map(width, "\n".join(parts).splitlines())) <= 80


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (["hand", "five-card", "As As 2d 3d 4d"], '"As" 出现了 2 次，而这副牌里只有 1 张'),
        (["table", "holdem", "--suits", "9"], "花色的种数（suits）必须是 2 至 8 的整数，不能是 9"),
        (["table"], "缺少必需的参数：GAME（参见 pokercalc table --help）"),
        (["table", "holdem", "--ranks"], "参数 --ranks：后面需要一个值"),
        (["tabel"], "不能是 'tabel'"),
        (["duel", "holdem"], "庄闲对局只适用于斗牛"),
        (["showdown", "holdem", "AsKs"], "摊牌需要 2 至"),
        (["ask", "acse > 1"], '不认识 "acse" 这个词：是不是“aces”？'),
    ],
)
def test_bad_input_is_refused_in_one_chinese_line(say, command, said):
    simplified = say(*command, "--lang", "zh-Hans", status=2)
    assert said in simplified and simplified.count("\n") == 1
    assert say(*command, "--lang", "zh-Hant", status=2) == to_traditional(simplified)


def test_a_check_has_no_english(chinese):
    runs = lemma("W_5", "连张", choose(r - 3, 1, "最大的一张"), domain=r >= 6)
    cases = case("全部", runs * choose(s, 1, "花色"), where(lambda hand: hand.suited_run == 5))
    cases -= case("最大的", choose(s, 1, "花色"), "royal_flush")
    for shown in (
        check(cases, FIVE_CARD, "straight_flush", on=[(6, 3)]),
        check(cases, FIVE_CARD, "straight_flush", on=[(6, 4), (7, 4)], brief=True),
        check_list(runs, rank_sets(5), lambda ranks: ranks.run == 5),
    ):
        assert not english_in(f"{shown}{shown._repr_markdown_()}")
    with pytest.raises(CheckError, match="6") as failure:
        check(choose(4, 1) + 0 * s, FIVE_CARD, "royal_flush", on=[(6, 3)])
    assert english_in(str(failure.value)) == ["domain"]


def test_an_audit_has_no_english(chinese):
    def pairs(game):
        for rank in game.rank_order[1:]:
            for pair in pick(2, cards_of(game, rank)):
                yield from ((*pair, third) for third in game.deck)

    game = THREE_CARD.vary(ranks=5)
    for ordered in False, True:
        report = audit(pairs(game), game, "one_pair", ordered=ordered)
        assert len(report.examples) == 4 - ordered
        assert not english_in(f"{report}{report._repr_markdown_()}")


@pytest.mark.parametrize(
    "steps",
    ["1.aces 4.cards", "1.aces 4.cards + 2.aces 3.cards - 5.hearts", "2.ranks 3.suits 2.suits"],
)
def test_an_audit_of_steps_has_no_english(chinese, steps):
    assert not english_in(str(audit(Steps(steps), ask("aces >= 1"))))


@pytest.mark.parametrize("question", ["aces >= 1", "two pair", "suits == 2", "aces>0 and hearts>1"])
def test_no_slip_has_english(chinese, question):
    causes = [cause for causes in slips_of(ask(question), True).values() for cause in causes]
    assert len(causes) > 5 and not english_in(" ".join(causes))


@pytest.mark.parametrize("number", [5108, 5148, 10216, 1277, 5072, 4047644, "0.1965%", 1234567])
def test_hints_have_no_english(chinese, number):
    assert not english_in(str(hints(number, FIVE_CARD, "flush")))


@pytest.mark.parametrize(
    "question",
    [
        *("aces >= 1 and kings >= 1", "suits < 4", "most_of_a_rank == 3", "most_of_a_suit == 4"),
        *("red == 3 and faces == 2", "ranks == 3 and hearts == 2", "aces + kings == spades"),
    ],
)
def test_a_working_has_no_english_but_the_question(chinese, question):
    answer = ask(question, known="2c")
    assert not english_in(str(answer).replace(question, ""))
    with speaking("en"):
        assert [c.count for c in ask(question, known="2c").working] == [
            c.count for c in answer.working
        ]


def test_tables_pictures_and_results_have_no_english(chinese):
    hand = picture("As joker | 2d", "两张")
    texts = [hand.text, hand.html, *re.findall('aria-label="(.*?)"', hand.html)]
    texts += [count(HOLDEM, "As Ah Ac Ad")._repr_markdown_(), str(count(DOUNIU))]
    texts += [result("概率", Fraction(1, 13), chance=True).markdown, facts({"够": True}).markdown]
    assert not english_in(" ".join(texts))


@pytest.mark.parametrize(
    ("label", "lines"),
    [
        ("两个对子的点数", ["两个对子的点数"]),
        ("另外两张单牌的花色", ["另外两张单牌的", "花色"]),
        ("三张牌，点数各不相同", ["三张牌，", "点数各不相同"]),
        ("从 2,598,960 手中选出", ["从 2,598,960", "手中选出"]),
        ("甲乙丙丁（戊己）庚", ["甲乙丙丁", "（戊己）庚"]),
    ],
)
def test_a_chinese_label_wraps_under_its_formula(label, lines):
    assert re.findall(r"\\text\{(.*?)\}", choose(r, 2, label).latex()) == lines


def test_a_long_label_loses_nothing_and_starts_no_line_with_a_mark():
    label = "先选对子的点数，再选花色（两种），然后从剩下的牌里选出三张点数各不相同的单张。"
    lines = wrap(label, 14)
    assert "".join(lines) == label and max(map(width, lines)) <= 14
    assert not any(line[0] in "，。）的" or line[-1] == "（" for line in lines)


def svg_of(html):
    return ElementTree.fromstring(base64.b64decode(re.search('base64,(.*?)"', html)[1]))


def lettering(html):
    return list(svg_of(html).iter("{http://www.w3.org/2000/svg}text"))


def test_long_chinese_labels_stay_inside_a_diagram():
    label, words = "最大的一张是十而且没有更长的连张", {"caption": "图", "alt": "图"}
    for shown, room in (
        (ladder(FIVE_CARD.ladder, {label: "6789T"}, **words), 134),
        (overlap(label * 2, "黑桃", (3, 1, 12), **words), 180),
    ):
        lines = [text for text in lettering(shown.html) if text.text in label * 2]
        assert len(lines) > 1 and label in "".join(line.text for line in lines)
        assert all(len(line.text) * int(line.get("font-size", 14)) <= room for line in lines)


def test_a_plot_keeps_its_chinese_as_text_and_converts():
    set_language("zh-Hans")
    with warnings.catch_warnings(action="error"):
        shown = bars(["四条"], {"手数": [624]}, caption="很少。", alt="一根横条", axis="概率")
    converted = to_traditional(shown.html)
    assert {"四条", "概率"} <= {text.text for text in lettering(shown.html)}
    assert {"鐵支", "機率"} <= {text.text for text in lettering(converted)}
    assert svg_of(converted).get("{http://www.w3.org/XML/1998/namespace}lang") == "zh-Hant"


@pytest.mark.parametrize(
    ("simplified", "traditional"),
    [
        ("斗牛的庄家和闲家", "鬥牛的莊家和閒家"),
        ("这副牌里只有一张王牌", "這副牌裡只有一張鬼牌"),
        ("方差不是平方差", "變異數不是平方差"),
        ("期望，即期望值", "期望值，即期望值"),
        ("发牌后，这张只算一次", "發牌後，這張只算一次"),
        ("生成函数和分类加法计数原理", "生成函數和加法原理"),
        ("简体的 3 个中最多只选一个", "簡體的 3 個中最多只選一個"),
        ("手数里的期望次数和平局数", "手數裡的期望次數和平手局數"),
        ("请看下表，怎样看表", "請看下表，怎樣看表"),
        ("开头发给你的两条几乎重合", "開頭發給你的兩條幾乎重合"),
        ("点明了花色，注明了出处，舍成整数", "點明了花色，註明了出處，捨成整數"),
        ("对照台北教师的报道算账，借助计算机", "對照台北教師的報導算帳，借助電腦"),
        ("不拿掉大小王（统称王牌），大王或小王", "不拿掉鬼牌，大鬼或小鬼"),
        ("一张王，两张王牌，加入大小王，国王和王炸", "一張鬼牌，兩張鬼牌，加入鬼牌，國王和王炸"),
        ("游园会的摊主，一刻钟，得数的末三位", "園遊會的老闆，十五分鐘，結果的末三碼"),
        ("古典概型的样本空间，互斥与对立事件", "古典機率的樣本空間，互斥與餘事件"),
        ("全概率公式、贝叶斯公式、中心极限定理", "全機率定理、貝氏定理、中央極限定理"),
        ("随机变量的分布列，按点数分布列出", "隨機變數的機率分布，依點數分布列出"),
        ("二项分布、超几何分布、多项式系数", "二項分布、超幾何分布、多項式係數"),
        ("树状图、隔板法、插空法、指示变量", "樹狀圖、隔板法、插空法、指示變數"),
        ("有放回抽取，发出的牌不放回，相互独立", "取後放回，發出的牌不放回，互相獨立"),
        ("这叫**不放回**抽取", "這叫**取後不放回**"),
        ("叫作数学期望，简称期望", "稱為數學期望值，簡稱期望值"),
        ("按顺序排成一列，只写一行", "依序排成一列，只寫一行"),
        ("斗牛：庄家，见斗牛详解", "妞妞（鬥牛）：莊家，見妞妞（鬥牛）詳解"),
        ("斗牛的牛数：没牛、牛七、牛牛、五花牛", "鬥牛的妞數：沒妞、妞七、妞妞、五花妞"),
        ("妞妞也叫牛牛，即鬥牛", "妞妞也叫牛牛，即鬥牛"),
        ("按花色依次选，按下按键，按理说", "依花色依序選，按下按鍵，按理說"),
        ("比如除去余下的牌，对比如下", "例如扣掉剩下的牌，對比如下"),
        ("点数依次相连，不重不漏", "點數連續，不重複、不遺漏"),
        ("梅花花牌，同花牌型及以上", "梅花人頭牌，同花牌型以上"),
        ("A 所在的列与红桃所在的行相交", "A 所在的欄與紅心所在的列相交"),
        ("九行六列，最后一列逐行增大", "九列六欄，最後一欄逐列增大"),
        ("逐一列出，一一列举，只改一行，一行算式", "逐一列出，一一列舉，只改一行，一行算式"),
        ("内层循环不是循环小数，胜负也会循环", "內層迴圈不是循環小數，勝負也會循環"),
        ("乘法公式、频率、算术平方根和韦恩图", "乘法定理、相對次數、正平方根和文氏圖"),
        ("当且仅当方程有解，方程式", "若且唯若方程式有解，方程式"),
        ("平均收益与期望收益", "平均報酬與期望報酬"),
        ("每组一个计算器，模拟的数据", "每組一台計算機，模擬的數據"),
        ("每次都新建一个计算器", "每次都新建一個計算機"),
        ("寄存器有八个字节，控件输完按回车", "暫存器有八個位元組，控制項輸完按 Enter 鍵"),
        ("3. 提高：核查锄大地，提高到十倍", "3. 進階：查核大老二，提高到十倍"),
        ("The player’s “edge”", "The player’s “edge”"),
    ],
)
def test_traditional_uses_taiwans_words(simplified, traditional):
    assert to_traditional(simplified) == traditional
