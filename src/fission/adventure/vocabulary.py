"""The words of one game: its own, and the built-in ones that it has not taken or renamed."""

from collections.abc import Collection, Iterable

from fission.adventure.phrases import Lexicon, Phrase, phrase, unaccented
from fission.adventure.world import World

#: The game says which of its verbs stands for each of these.
ROLES = ("take", "drop", "attack", "equip", "unequip", "look", "use")
#: These are about the game, and no actions in it.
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
#: These stand between two nouns.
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


def _names_in(world: World) -> dict[str, list[str]]:
    """What each built-in word is called: the game's names for it, and then those of ours that are left."""
    setup = world.setup
    stated = {"inventory": [setup.inventory.word], "save": [setup.save], "load": [setup.load]}
    stated |= {"yes": [setup.yes], "no": [setup.no], "room": setup.room_names}
    renamed = {name.casefold(): words for name, words in world.files.commands.words.items()}
    ours = {name: words.split("|") for name, words in (VERBS | OTHERS).items()}
    own = {name: [word for word in (*renamed.get(name, []), *stated.get(name, [])) if word] for name in ours}
    for rivals in (VERBS | WAYS, ("yes", "no")):  # a Slovak `s` is north, and so no longer south
        taken = {phrase(word) for name in rivals for word in own[name]}
        ours |= {name: [word for word in ours[name] if phrase(word) not in taken] for name in rivals}
    return {name: own[name] + ours[name] for name in ours}


class Vocabulary:
    def __init__(self, world: World) -> None:
        self._world = world
        setup, commands = world.setup, world.files.commands
        self.names = _names_in(world)
        self.verbs = Lexicon(
            (words, verb)
            for verb, others in commands.commands.items()
            for words in self.phrases([verb, *others])
        )
        self.built_in = Lexicon((words, name) for name in VERBS for words in self.phrases(self.names[name]))
        self._others = Lexicon((words, name) for name in OTHERS for words in self.phrases(self.names[name]))
        self.ignored = {unaccented(phrase(word)) for word in (*setup.ignored, *_FILLERS.split("|"))}
        #: The game's verb for each role that has one.
        self.verb_for = {role: verb for role in ROLES if (verb := self._verb_for(role))}
        self._keys = {phrase(verb): verb for verb in commands.commands}

    def phrases(self, words: Iterable[str]) -> list[Phrase]:
        return [phrase(each) for word in words for each in self._world.spellings(word)]

    def _verb_for(self, role: str) -> str | None:
        stated = getattr(self._world.files.commands, role)
        guesses = [role, "examine"] if role == "look" else [role]
        return next(
            (verb for word in ([stated] if stated else guesses) for verb in self.verbs.get(phrase(word))),
            None,
        )

    def verb_of(self, key: str) -> str | None:
        """The verb that a key among an entity's responses stands for."""
        return self._keys.get(phrase(key)) or next(iter(self.verbs.get(phrase(key))), None)

    def role_of(self, verb: str) -> str | None:
        return next((role for role, found in self.verb_for.items() if found == verb), None)

    def means(self, words: Phrase, name: str) -> bool:
        return name in self._others.get(words)

    def markers(self, words: Phrase, names: Collection[str]) -> list[tuple[str, Phrase]]:
        """Each of these built-in words that the words begin with, and what follows it, if anything does."""
        lengths = range(min(self._others.longest, len(words) - 1), 0, -1)
        return [(name, words[n:]) for n in lengths for name in self._others.get(words[:n]) if name in names]

    def word_for(self, name: str) -> str:
        """What to type for a role or a built-in word."""
        if name in self.verb_for:
            return self.word_for_verb(self.verb_for[name])
        free = (word for word in self.names[name] if name not in ROLES or not self.verbs.get(phrase(word)))
        return next(free, name).lower()

    def word_for_verb(self, verb: str) -> str:
        """Its name, unless an earlier verb has that as a synonym."""
        words = [verb, *self._world.files.commands.commands[verb]]
        return next((word for word in words if self.verbs.get(phrase(word))[:1] == [verb]), verb).lower()
