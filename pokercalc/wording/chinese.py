"""The Chinese names of games, categories and rules, in both scripts."""

_NAMES = {
    "five-card": "五张 五張 五张牌 五張牌 五张扑克 五張撲克 五张牌扑克 五張牌撲克",
    "holdem": "德州扑克 德州撲克 德州 德扑 德撲",
    "omaha": "奥马哈 奧馬哈",
    "short-deck": "短牌 短牌德州",
    "suoha": "梭哈",
    "three-card": "炸金花 扎金花 诈金花 詐金花",
    "douniu": "斗牛 鬥牛",
    "douniu-plain": "普通斗牛 普通鬥牛",
    "douniu-40": "40张斗牛 40張鬥牛",
    "five_of_a_kind": "五条 五條",
    "royal_flush": "皇家同花顺 皇家同花順 同花大顺 同花大順",
    "straight_flush": "同花顺 同花順 同花顺牛 同花順牛 顺金 順金",
    "four_of_a_kind": "四条 四條 铁支 鐵支 鐵隻",
    "full_house": "葫芦 葫蘆 葫芦牛 葫蘆牛",
    "flush": "同花 同花牛 金花",
    "straight": "顺子 順子 顺子牛 順子牛",
    "three_of_a_kind": "三条 三條 豹子",
    "two_pair": "两对 兩對",
    "one_pair": "一对 一對 对子 對子",
    "high_card": "高牌 散牌",
    "five_small": "五小 五小牛",
    "five_faces": "五花 五花牛",
    "four_faces": "四花 四花牛",
    "bomb": "炸弹 炸彈 炸弹牛 炸彈牛",
    "no_niu": "没牛 沒牛 无牛 無牛",
    **{
        f"niu_{points}": f"牛{word} 牛{points}"
        for points, word in enumerate("一二三四五六七八九", 1)
    },
    "niu_niu": "牛牛",
    "wild": "癞子 癩子 百搭",
    "ten": "10 十",
    "dou-dizhu": "斗地主 鬥地主",
}
KEYS = {name: key for key, names in _NAMES.items() for name in names.split()}
"""The key that each name stands for. Taiwan says 妞 for the 牛 of a category."""
KEYS |= {name.replace("牛", "妞"): key for name, key in KEYS.items() if "douniu" not in key}
