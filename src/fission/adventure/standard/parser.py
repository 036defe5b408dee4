"""Works out which actions a typed line asks for."""

from collections.abc import Callable, Sequence
from itertools import product

from fission.adventure.common.events import LONGEST_QUOTE, Aside, Reply, UnknownVerb
from fission.adventure.common.grammar import Reading
from fission.adventure.common.phrases import (
    Phrase,
    after_ignored,
    contains,
    nearest,
    phrase,
    spelt,
    unaccented,
)
from fission.adventure.common.steps import quotations
from fission.adventure.common.verbs import ASIDES, NEEDS_TWO, SPOKEN, VERBS, needs_noun
from fission.adventure.common.vocabulary import ASIDES as SHARED_ASIDES
from fission.adventure.common.world import PLAYER
from fission.adventure.standard.naming import Names
from fission.adventure.standard.offers import suits, suits_as_second
from fission.adventure.standard.plurals import ALL, counted, plural_of
from fission.adventure.standard.questions import Unfinished
from fission.adventure.standard.rules import Action, kind_of
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.world import EVERYWHERE, StandardThing, is_backdrop
from fission.core.events import Event, Notice, Refused, event

MOST_WORDS = 30
_POLITE = "please|i|try to|try and|want to|now|just|let's|can i|carefully|gently|slowly|quietly"
#: Words that may stand before a verb, and mean nothing.
_OPENERS = set(map(phrase, f"{_POLITE}|请|我|先|试着".split("|")))
_THEM = (("them",), ("them", "all"), ("them", "both"), ("它", "们"))
_EXCEPT = (("except",), ("but",), ("apart", "from"), ("除", "了"))
#: Verbs for which one of several alike will do.
_SAMPLING = ("examine", "read", "search", "count", "smell", "listen", "touch", "show", "talk", "ask", "tell")
#: Words, with the things that they could name.
_Group = tuple[Phrase, list[StandardThing]]


class _Unknown(Exception):
    """The words in a slot name nothing."""

    def __init__(self, slot: str, words: Phrase) -> None:
        self.slot = slot
        self.words = words


class Misread(Refused):
    """A refusal that the next line may mend: with an answer, or with `oops`."""

    def __init__(self, reason: Event, unfinished: Unfinished) -> None:
        super().__init__(reason)
        self.unfinished = unfinished


def typed_words(line: str) -> Phrase:
    """A comma parts things as `and` does."""
    return phrase(line.replace("，", ",").replace("、", ",").strip(", ").replace(",", " and "))[:MOST_WORDS]


class Parser:
    """Reads one command, and changes nothing. Raises `Refused` or `Aside`."""

    def __init__(
        self, scene: Surroundings, it: str | None = None, them: Sequence[str] = (), told: Sequence[str] = ()
    ) -> None:
        self._scene = scene
        self._names = Names(scene, it, told)
        self._them = [each for each in self._names.in_sight if each.id in them]
        self._seen = [each.id for each in self._names.in_sight]
        self._words: Phrase = ()
        self._quoted: list[Phrase] = []

    def command(self, line: str) -> list[Action]:
        """Words in quotes are kept together. Alone, they are a remark unless they are a command."""
        quoted = quotations(line) if self._scene.world.has("quotes") else []
        self._quoted = list(filter(None, map(typed_words, quoted)))
        try:
            return self.actions(words := typed_words(line))
        except Refused:
            if self._quoted != [words]:
                raise
        return [Action("say", topic=spelt(words))]

    def _readings(self, words: Phrase) -> list[Reading]:
        """Those that would part a quotation, or a name such as `jack in the box`, come after the others."""
        world = self._scene.world
        readings, plain = world.grammar.readings(words), unaccented(words)
        wholes = self._names.long_names() if world.has("long_names") and words[2:] and readings[1:] else []
        spans = [
            (at, at + len(whole))
            for whole in (*wholes, *map(unaccented, self._quoted))
            for at in range(1, len(words))
            if plain[at : at + len(whole)] == whole
        ]

        def is_parted(reading: Reading) -> bool:
            return any(
                start < slot.stop and slot.start < end and (start < slot.start or slot.stop < end)
                for slot in reading.spans.values()
                for start, end in spans
            )

        return (
            sorted(readings, key=lambda each: (each.partial and not each.own, is_parted(each)))
            if spans
            else readings
        )

    def actions(self, words: Phrase) -> list[Action]:
        """The first reading whose nouns are all in sight."""
        if not words:
            raise Refused("nothing_typed")
        failures: list[tuple[Phrase, Reading, _Unknown]] = []
        addressed: list[Phrase] = []
        for form in self._forms(words):
            self._words, readings = form, self._readings(form)
            if not any(each.own for each in readings):
                self._check_asides()
            for reading in readings:
                try:
                    return self._understand(reading)
                except _Unknown as unknown:
                    if _is_vocative(reading) and reading.verb == "order":
                        addressed.append(unknown.words)
                    elif reading.looseness < len(form) and not _is_vocative(reading):
                        failures.append((form, reading, unknown))
        if any(each == words or (not failures and contains(words, each)) for each in self._passwords()):
            return [Action("say", topic=spelt(words))]
        if not failures and (listener := self._listener(words)):
            return [Action("tell", listener, topic=spelt(words))]
        missed = [(each, False) for each in addressed] + [(each[2].words, True) for each in failures]
        for name, met in missed if not self._scene.is_dark() else ():
            if absent := self._names.absentee(name, met=met):
                raise Refused(absent)
        if not failures:
            raise self._no_verb(words)
        if self._scene.is_dark():
            return [Action("grope")]
        self._words, reading, unknown_words = min(
            failures, key=lambda each: (each[2].slot == ">", len(each[2].words))
        )
        raise self._no_noun(reading, unknown_words)

    def _forms(self, words: Phrase) -> list[Phrase]:
        """The line, and then without the idle words at either end."""
        forms = [words]
        while (rest := after_ignored(forms[-1], _OPENERS)) and rest != forms[-1]:
            forms.append(rest)
        while end := next((n for n in (2, 1) if forms[-1][-n:] in self._names.ignored), 0):
            if end >= len(forms[-1]):
                break
            forms.append(forms[-1][:-end])
        return forms

    def _passwords(self) -> list[Phrase]:
        """The words that rules listen for."""
        patterns = (each for _, each in self._scene.world.rulebook.acting_on(None) if each.verb == "say")
        return list(self._scene.words.phrases(each.topic for each in patterns if each.topic))

    def _listener(self, words: Phrase) -> str:
        """Someone in sight who has an answer to just this remark, such as `good dog`."""
        scene = self._scene
        for each in self._names.in_sight if words[1:] and not self._names.things(words) else ():
            topics = [name for names, _ in each.topics for name in names]
            if scene.has(each.id, "person") and words in scene.words.phrases(topics):
                return each.id
        return ""

    def _check_asides(self) -> None:
        for name, rest in self._scene.words.built_in.starting(self._words):
            if name in ("save", "load") and not (rest and name == "load" and self._names.things(rest[:1])):
                raise Aside(name, rest if rest != ("game",) else ())
            if name in SHARED_ASIDES and self._names.bare(rest) in ((), ("me",), ("game",)):
                raise Aside(name)

    def _understand(self, reading: Reading) -> list[Action]:
        verb, slots = reading.verb, reading.slots
        topic = self._topic(slots.get("?", ())) if verb in SPOKEN else spelt(slots.get("?", ()))
        if verb in ASIDES:
            raise Aside(verb, slots.get("?", ()))
        if verb == "xyzzy" and not self._scene.world.rulebook.answers(verb):
            raise Refused(Reply(verb))
        if verb == "order":
            return self._order(reading)
        if ">" in slots and "1" not in slots:
            return self._toward(reading)
        if ">" in slots and not self._names.way(slots[">"]):
            raise _Unknown(">", slots[">"])
        if verb in ("go", "peer"):
            raise Misread(event("which_exit", ways=self._scene.ways()), Unfinished(self._words))
        for slot in filter(slots.__contains__, "12"):  # so that nothing is asked about a reading that fails
            self._groups(verb, slot, slots[slot], None)
        second = self._one(reading, "2") if "2" in slots else ""
        nouns = self._several(reading, second) if "1" in slots else [self._obvious(reading, topic)]
        if verb in NEEDS_TWO and not second:
            second = self._obvious_second(reading, nouns[0])
        if verb == "exit" and "1" in slots and all(map(self._can_be_left_behind, nouns)):
            verb = "drop"
        if verb == "use" and "1" not in slots:
            nouns, second = [second], ""
        return [Action(verb, noun, second, topic) for noun in nouns if noun != second or len(nouns) == 1]

    def _topic(self, words: Phrase) -> str:
        """`ask meg about it` is about the thing."""
        is_pronoun = self._scene.world.has("short_topics") and self._scene.words.means(words, "it")
        things = self._names.things(words) if is_pronoun else []
        return things[0].name if len(things) == 1 else spelt(words)

    def _can_be_left_behind(self, key: str) -> bool:
        return self._scene.is_portable(key) and key not in self._scene.holders(PLAYER)

    def _order(self, reading: Reading) -> list[Action]:
        """`amy, go north`. What is no command is a remark."""
        named = self._names.things(reading.slots.get("1", ()))
        people = [each for each in named if self._scene.has(each.id, "person")]
        if not (people and "?" in reading.slots):
            raise _Unknown("1", reading.slots.get("1", self._words))
        person, said = people[0].id, reading.slots["?"]
        try:
            first = Parser(self._scene).actions(said)[0]
        except (Refused, Aside):
            readings = self._scene.world.grammar.readings(said)
            commands = any("1" in each.slots and not _is_vocative(each) for each in readings)
            is_remark = said in self._quoted or (_is_vocative(reading) and not commands)
            verb = "tell" if is_remark else "order"
            return [Action(verb, person, topic=spelt(said))]
        if first.verb in ("talk", "thank", "sorry"):
            return [Action(first.verb, person)]
        if first.topic or first.verb in ("yes", "no"):
            return [Action("ask", person, topic=spelt(said))]
        return [first._replace(actor=person)]

    def _toward(self, reading: Reading) -> list[Action]:
        scene, words = self._scene, reading.slots[">"]
        if "2" in reading.slots and not self._names.things(reading.slots["2"]):
            raise _Unknown("2", reading.slots["2"])
        if way := self._names.way(words):
            return [Action(reading.verb, way)]
        if (self._names.things(words) and reading.verb == "peer") or not (room := self._names.room(words)):
            raise _Unknown(">", words)
        if room == scene.here:
            if self._names.things(words):
                raise _Unknown(">", words)
            return [Action("exit" if self._words[0] in ("leave", "exit") else "look")]
        route = scene.route_to(room)[: None if reading.verb == "go" else 1]
        return [Action(reading.verb, way) for way in route] or [Action("go", room)]

    # Nouns

    def _groups(self, verb: str, slot: str, words: Phrase, source: str | None) -> list[_Group]:
        """For each thing that the words list, those that it could be. `source` is None until known."""
        if slot == "1" and words in _THEM and self._them[1:]:
            return [((), [each]) for each in self._them]
        if slot == "1" and (many := self._many(verb, words, source)):
            return many
        if things := self._names.things(words):
            return [(words, things)]
        if slot == "1" and (everything := self._all(verb, words, source)) is not None:
            return [((), [each]) for each in everything]
        for at in range(1, len(words)) if slot == "1" else ():
            for _, rest in self._scene.words.markers(words[at:], ("and",)):
                parts = words[:at], rest[1:] if rest[:1] == ("and",) else rest
                return [group for part in parts for group in self._groups(verb, slot, part, source)]
        raise _Unknown(slot, words)

    def _many(self, verb: str, words: Phrase, second: str | None) -> list[_Group]:
        """`coins`, `two coins` and `all the coins`. Of the coins in sight, those that suit the verb."""
        scene, names = self._scene, self._names
        if not scene.world.has("plurals"):
            return []
        count, things = ALL, names.several(words)
        if not (things or names.is_whole_name(words)) and (number := counted(names.bare(words) or words)):
            count, words = number
            things = names.several(words) or names.things(words)
        if not things:
            return []
        if verb in _SAMPLING or (count == 1 and things[1:]):
            return [(words, things)]
        things = self._likeliest(things, verb, second or "")
        suited = [each for each in things if suits(scene, verb, each.id)]
        things = suited if len(suited) >= (count or 1) or (suited and verb in ("take", "drop")) else things
        if count > len(things) and second is not None:
            raise Refused(
                "too_few_things", thing=things[0].name, plural=plural_of(things[0]), count=len(things)
            )
        return [((), [each]) for each in things[: count or None]]

    def _all(self, verb: str, words: Phrase, source: str | None) -> list[StandardThing] | None:
        """The things that `all` stands for, less any exceptions. None if the words are no such phrase."""
        whole, left_out = _split_exception(words)
        if whole != ("both",) and not self._scene.words.means(self._names.bare(whole), "all"):
            return None
        groups = self._groups(verb, "1", left_out, None) if left_out else []
        wanted = [each for each in self._names.in_sight if not any(each in spared for _, spared in groups)]
        if verb == "take" and source:
            return [each for each in wanted if self._scene.holder(each.id) == source]
        return [each for each in wanted if suits(self._scene, verb, each.id)]

    def _several(self, reading: Reading, second: str) -> list[str]:
        if not (groups := self._groups(reading.verb, "1", reading.slots["1"], second)):
            raise Refused("nothing_to_move")
        return list(
            dict.fromkeys(
                self._choose(reading, "1", words, self._likeliest(things, reading.verb, second))
                for words, things in groups
            )
        )

    def _likeliest(self, things: list[StandardThing], verb: str, second: str) -> list[StandardThing]:
        """`take coin from purse` means a coin that is there, and `put coin in purse` one that is not."""
        if not (second and self._scene.world.has("plurals")):
            return things
        return [
            each for each in things if (self._scene.holder(each.id) == second) == (verb == "take")
        ] or things

    def _one(self, reading: Reading, slot: str) -> str:
        return self._choose(reading, slot, reading.slots[slot], self._names.things(reading.slots[slot]))

    def _choose(self, reading: Reading, slot: str, words: Phrase, things: list[StandardThing]) -> str:
        """The thing that suits the verb, or that a rule is about. Otherwise the player is asked."""
        scene, verb = self._scene, reading.verb
        rules = scene.world.rulebook
        tests: list[Callable[[str], bool]] = [
            lambda key: (suits if slot == "1" else suits_as_second)(scene, verb, key),
            lambda key: rules.acts_on(verb, key),
            lambda key: not is_backdrop(key),
            lambda key: not key.startswith(EVERYWHERE),
        ]
        for test in tests:
            things = [each for each in things if test(each.id)] or things
        if len(names := list(dict.fromkeys(each.name for each in things))) == 1:
            return things[0].id
        span = reading.spans[slot]
        start = next(at for at in range(span.start, span.stop) if self._words[at : at + len(words)] == words)
        options = [(each.name, scene.words.phrases([*each.names, *each.adjectives])) for each in things]
        unfinished = Unfinished(self._words, slice(start, start + len(words)), options)
        raise Misread(Notice("which_one", {"things": names}), unfinished)

    def _obvious(self, reading: Reading, topic: str) -> str:
        """The noun that was left out, if only one thing in sight would do."""
        scene, verb = self._scene, reading.verb
        if verb in ("say", "use") and reading.slots:
            return ""
        rules = scene.world.rulebook
        if verb not in VERBS and not rules.answers(verb):
            suited = [key for key in self._seen if rules.acts_on(verb, key)]
        else:
            suited = [key for key in self._seen if verb != "examine" and suits(scene, verb, key)]
        suited = suited if not scene.world.alike else _one_of_a_kind(suited)
        if len(suited) == 1 or not (needs_noun(verb) or verb == "say"):
            return suited[0] if len(suited) == 1 and verb != "say" else ""
        if topic and not suited:
            return PLAYER
        words = self._words if reading.partial else phrase(verb)  # `dress` takes no noun, and `wear` does
        raise Misread(event("what_with", verb=spelt(words)), Unfinished(words))

    def _obvious_second(self, reading: Reading, noun: str) -> str:
        scene, verb, seen = self._scene, reading.verb, self._seen
        patterns = (each for _, each in scene.world.rulebook.acting_on(noun) if each.verb == verb)
        ruled = [key for each in patterns if (key := scene.one_of(each.second or "")) in seen]
        suited = _one_of_a_kind(
            ruled or [key for key in seen if key != noun and suits_as_second(scene, verb, key)]
        )
        if len(suited) == 1 and self._words[0] != "put":
            return suited[0]
        joint = {"put": "on", "insert": "in"}.get(verb, "to")
        words = ({"insert": "put"}.get(verb, verb), *phrase(scene.name(noun)), joint)
        raise Misread(event("where_to", verb=verb, thing=scene.name(noun)), Unfinished(words))

    # What went wrong

    def _no_verb(self, words: Phrase) -> Refused:
        if things := self._names.things(words):
            return Refused("which_verb", text="", thing=things[0].name)
        known = [*self._scene.world.grammar.first_words(), *self._scene.words.built_in.spellings()]
        end = 1
        if len(words[0]) == 1:  # in a script without spaces, the verb is all that comes before a thing
            end = next((n for n in range(1, len(words)) if self._names.things(words[n:])), len(words))
        verb = spelt(words[:end])
        if words[end:] and len(words[0]) > 1 and verb in known:
            return Refused("only_the_verb", word=verb)
        reason = UnknownVerb("", verb[:LONGEST_QUOTE], nearest(verb, known))
        return Misread(reason, Unfinished(words, slice(0, end), mistyped=True))

    def _no_noun(self, reading: Reading, unknown: _Unknown) -> Refused:
        words, span = self._names.bare(unknown.words), reading.spans.get(unknown.slot)
        if not (words and span) or self._scene.words.means(words, "it"):
            return Refused("which_thing", text="")
        known = self._names.known_words()
        wrong = next((word for word in words if word not in known), words[-1])
        at = self._words.index(wrong, span.start)
        mending = Unfinished(self._words, slice(at, at + 1) if len(wrong) > 1 else span, mistyped=True)
        if self._names.is_mentioned(words):
            return Misread(event("only_scenery", word=spelt(words)[:LONGEST_QUOTE]), mending)
        near = nearest(wrong, known, 0.75) if wrong not in known and len(wrong) > 2 else ""
        return Misread(event("not_in_sight", word=spelt(words)[:LONGEST_QUOTE], near=near), mending)


def _one_of_a_kind(keys: list[str]) -> list[str]:
    return list({kind_of(key): key for key in reversed(keys)}.values())[::-1]


def _split_exception(words: Phrase) -> tuple[Phrase, Phrase]:
    """The whole and what is left out of it, in `all except the key` and in 除了钥匙以外的所有东西."""
    for at, marker in product(range(len(words)), _EXCEPT):
        if words[at : at + len(marker)] == marker:
            rest = words[at + len(marker) :]
            if at or "外" not in rest:
                return words[:at], rest
            end = next(n for n, word in enumerate(rest) if word in ("以", "之", "外"))
            return rest[rest.index("外") + 1 :], rest[:end]
    return words, ()


def _is_vocative(reading: Reading) -> bool:
    """Whether a reading takes the line to begin with someone's name."""
    return "1" in reading.spans and not reading.spans["1"].start
