"""The built-in words that every adventure knows, in English and in Chinese."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache

from fission.adventure.common.phrases import Lexicon, Phrase, phrase, unaccented

#: Words about the game, which are no actions in it.
ASIDES = {
    "inventory": "inventory|i|inv|背包|物品",
    "help": "help|h|帮助",
    "hint": "hint|hints|提示",
    "undo": "undo|撤销",
    "again": "again|g|重复",
    "leave": "skip|跳过",
    "save": "save|保存",
    "load": "load|restore|读取",
    "quit": "quit|q|退出",
}
VERBS = {
    "take": "take|get|grab|pick up|take out|拿|拿起|拿出|捡|捡起|取出",
    "drop": "drop|put down|放下|丢下|丢掉|扔掉",
    "attack": "attack|hit|fight|kill|攻击",
    "equip": "equip|wield|hold|装备",
    "unequip": "unequip|卸下",
    "look": "look|l|x|examine|inspect|read|exits|看|看看|查看|观察|检查",
    "use": "use|用|使用",
    "put": "put|place|insert|give|放|装|塞|交|递",
    "empty": "empty|倒空|清空",
    "go": "go|walk|enter|climb|leave|get out|去|往|向|朝|走|进|进入|回|回到|离开",
    **ASIDES,
}
WAYS = {
    "north": "north|n|北",
    "south": "south|s|南",
    "east": "east|e|东",
    "west": "west|w|西",
    "north-east": "north-east|northeast|ne|东北",
    "north-west": "north-west|northwest|nw|西北",
    "south-east": "south-east|southeast|se|东南",
    "south-west": "south-west|southwest|sw|西南",
    "up": "up|u|upstairs|上|上去|上楼",
    "down": "down|d|downstairs|下|下去|下楼",
    "out": "out|outside|出去|外面",
    "back": "back|回|回去|返回",
}
BACK = "back"
_PAIRS = [("north", "south"), ("east", "west"), ("north-east", "south-west"), ("north-west", "south-east")]
_PAIRS += [("up", "down"), ("in", "out")]
OPPOSITE = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_COMPASS = WAYS | {"in": "in|inside|进去|里面"}
_DIRECTIONS = {phrase(name): way for way, names in _COMPASS.items() for name in names.split("|")}
#: Words that stand between two nouns.
JOINTS = {
    "in": "in|into|inside|进|入|到|往",
    "on": "on|onto|with|using|to|at|在|对|给|用|使用|拿|和|跟|与|向|朝",
    "from": "from|out of|off|从",
}
OTHERS = {
    **WAYS,
    **JOINTS,
    "near": "under|behind|through|over|for|about",
    "object": "把|将",
    "and": "and|和|跟|与",
    "it": "it|them|him|her|它|他|她",
    "all": "all|everything|全部|所有|所有东西",
    "left": "left|left hand|左|左手",
    "right": "right|right hand|右|右手",
    "room": "room|around|here|房间|四周|周围",
    "yes": "yes|y|retry|是",
    "no": "no|n|否",
}
_FILLERS = "the|a|an|at|my|to|please|请|一下|里|里面|上|上面|底下|走|来|去|了|吧|这个|那个"
#: What each built-in word is called, unless a game renames it.
NAMES = {name: words.split("|") for name, words in (VERBS | OTHERS).items()}


def direction(words: Phrase) -> str | None:
    """`north` for `n` or 北边."""
    has_suffix = words[1:] and words[-1] in ("边", "面", "方") and words not in _DIRECTIONS
    return _DIRECTIONS.get(words[:-1] if has_suffix else words)


class Vocabulary:
    def __init__(
        self,
        spellings: Callable[[str], list[str]],
        names: Mapping[str, list[str]] = NAMES,
        ignored: Iterable[str] = (),
    ) -> None:
        """`spellings` gives a word with its translations, and `ignored` has the game's own filler words."""
        self._phrases = lru_cache(maxsize=8192)(lambda word: list(map(phrase, spellings(word))))
        self.names = names
        self.built_in = Lexicon((words, name) for name in VERBS for words in self.phrases(names[name]))
        self._others = Lexicon((words, name) for name in OTHERS for words in self.phrases(names[name]))
        self.ignored = {unaccented(phrase(word)) for word in (*ignored, *_FILLERS.split("|"))}

    def phrases(self, words: Iterable[str]) -> list[Phrase]:
        return [each for word in words for each in self._phrases(word)]

    def means(self, words: Phrase, name: str) -> bool:
        return name in self._others.get(words)

    def markers(self, words: Phrase, names: Collection[str]) -> list[tuple[str, Phrase]]:
        """Each of these built-in words that the words begin with, and what follows it, if anything does."""
        lengths = range(min(self._others.longest, len(words) - 1), 0, -1)
        return [(name, words[n:]) for n in lengths for name in self._others.get(words[:n]) if name in names]

    def word_for(self, name: str) -> str:
        """What to type for a built-in word."""
        return self.names[name][0]
