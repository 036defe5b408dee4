"""The words of one game: its own, and the built-in ones that it has not taken or renamed."""

from collections.abc import Iterable

from fission.adventure.phrases import Lexicon, Phrase, phrase, unaccented
from fission.adventure.world import World

#: These act on a thing. The game says which of its verbs stands for each of the first seven.
ROLES = ("take", "drop", "attack", "equip", "unequip", "look", "use")
VERBS = {
    "take": "take|get|grab|pick up|拿|拿起|捡起|取出",
    "drop": "drop|put down|放下|丢下",
    "attack": "attack|hit|fight|kill|攻击",
    "equip": "equip|wield|hold|装备",
    "unequip": "unequip|卸下",
    "look": "look|l|x|examine|look at|look in|inspect|看|查看|观察|检查",
    "use": "use|用|使用",
    "put": "put|insert|把|放",
    "empty": "empty|倒空",
    "go": "go|walk|去|往|向|走",
    "inventory": "inventory|i|inv|背包|物品",
    "help": "help|h|帮助",
    "hint": "hint|hints|提示",
    "undo": "undo|撤销",
    "again": "again|g|重复",
    "leave": "skip|leave|跳过|离开",
    "save": "save|保存",
    "load": "load|restore|读取",
    "quit": "quit|q|退出",
}
OTHERS = {
    "it": "it|them|him|her|它|他|她",
    "all": "all|everything|全部|所有",
    "in": "in|into|inside|放进|放入|进",
    "on": "on|with|to|onto|在|对|开|打开|给",
    "from": "from|out of|从",
    "left": "left|left hand|左|左手",
    "right": "right|right hand|右|右手",
    "room": "room|around|here|房间|四周",
    "yes": "yes|y|retry|是",
    "no": "no|n|否",
    "north": "north|n|北",
    "south": "south|s|南",
    "east": "east|e|东",
    "west": "west|w|西",
    "up": "up|u|上|上去|上楼",
    "down": "down|d|下|下去|下楼",
}
_FILLERS = ("the", "a", "an", "at", "my", "to", "一下", "里", "上", "走")


class Vocabulary:
    def __init__(self, world: World) -> None:
        self._world = world
        setup, commands = world.setup, world.files.commands
        own = {"inventory": [setup.inventory.word], "save": [setup.save], "load": [setup.load]}
        own |= {"yes": [setup.yes], "no": [setup.no], "room": setup.room_names}
        renamed = {name.casefold(): words for name, words in commands.words.items()}
        #: The first of each is the game's, if it has one.
        self.names = {
            name: [*filter(None, [*renamed.get(name, []), *own.get(name, [])]), *words.split("|")]
            for name, words in (VERBS | OTHERS).items()
        }
        self.verbs = Lexicon(
            (words, verb)
            for verb, others in commands.commands.items()
            for words in self.phrases([verb, *others])
        )
        self.built_in = Lexicon((words, name) for name in VERBS for words in self.phrases(self.names[name]))
        self._others = Lexicon((words, name) for name in OTHERS for words in self.phrases(self.names[name]))
        self.ignored = {unaccented(phrase(word)) for word in (*setup.ignored, *_FILLERS)}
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
