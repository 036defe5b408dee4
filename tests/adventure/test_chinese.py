"""The built-in adventures, played in Chinese."""

import re

import pytest

from fission.storage import adventures
from fission.storage.packs import Pack
from fission.storage.setups import AdventureSetup
from fission.ui.common.i18n import use_content, use_language
from fission.ui.common.narration import narrate

WALKTHROUGHS = {
    "laboratory": """
        看一下盖子 提示 提示 拉把手 读记录表 打开12号舱 往北走 去东边 搜口袋 捡起手电 西 西 拉开抽屉 拿勺子
        用勺子拧开插头 取出保险丝 东 下楼 换保险丝 上楼 南 打开十二号舱 北 问艾米 按下按钮 阅读字条 拿导航仪
        背包 推门
    """,
    "clinic": """
        看鱼缸 北 拿杆子 读日志 东 拿网 用捕犬杆打狗 打狗 攻击猎犬 拿罐头 西 南 用网捞钥匙 拿钥匙 北
        用钥匙打开柜子 拿全部 南 南
    """,
    "station": """
        看钟 给钟上发条 拿罐头 西 打开箱子 拿伞 东 北 用伞钩钱包 拿硬币 南 投硬币 踢售货机 拿蛋糕 拿水 帮助 南
    """,
}


def setup_of(name):
    return AdventureSetup(0, Pack.built_in(adventures.KIND, name))


@pytest.mark.parametrize("name", WALKTHROUGHS)
def test_it_is_won_without_a_word_of_english(name):
    setup = setup_of(name)
    use_language("zh")
    use_content(setup.catalogs())
    game = setup.start()
    events = list(game.opening)
    for line in WALKTHROUGHS[name].split():
        events += game.apply(line)
    assert game.outcome.result == "ended"
    assert re.findall("[A-Za-z]+", " ".join(map(narrate, events))) == []


def test_the_catalogs_agree_because_a_journey_merges_them():
    merged = {}
    for name in WALKTHROUGHS:
        for catalogs in setup_of(name).catalogs():
            for english, chinese in catalogs["zh"]().items():
                assert merged.setdefault(english, chinese) == chinese, english
