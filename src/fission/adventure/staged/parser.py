"""Works out what a typed line asks for, and does it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, product

from fission.adventure.common import verbs
from fission.adventure.common.events import LONGEST_QUOTE, Aside, UnknownVerb
from fission.adventure.common.grammar import Grammar
from fission.adventure.common.phrases import Phrase, nearest, phrase, spelt
from fission.adventure.common.verbs import SPOKEN, idle_reason, needs_noun
from fission.adventure.common.vocabulary import ASIDES
from fission.adventure.common.world import CARRIED
from fission.adventure.staged.actions import Actions
from fission.adventure.staged.nouns import Nouns
from fission.adventure.staged.sentences import Sentence, SentenceReader
from fission.adventure.staged.world import StagedThing
from fission.core.events import Event, Refused
from fission.core.game import Plan

MOST_WORDS = 40

PlanFor = Callable[[StagedThing], list[Event]]

#: What some standard verbs come to, among the few that a game of stages may have.
_NEAREST = {
    "examine": "look",
    "search": "look",
    "ask": "talk",
    "tell": "talk",
    "switch on": "use",
    "wear": "equip",
}
#: Verbs whose reply is not under their own names.
_REASONS = dict.fromkeys((*SPOKEN, "show"), "no_answer")
_REASONS |= {"switch on": "switch", "switch off": "switch", "peer": "nothing"}


class Parser:
    """Reads and carries out one line. Raises `Refused` or `Aside`."""

    def __init__(self, scene: Actions, it: str | None = None, came_from: int | None = None) -> None:
        self.it = it
        self._scene = scene
        self._words = scene.words
        self._nouns = Nouns(scene, it, came_from)

    def obey(self, line: str, *, restate: bool = True) -> list[Event]:
        """The first reading whose nouns are all here is carried out. Those with two nouns go first."""
        if not (typed := phrase(line)[:MOST_WORDS]):
            raise Aside("help") if line.strip() in ("?", "？") else Refused("nothing_typed")
        sentences = SentenceReader(self._words).sentences(typed)
        # `look man in black` has one noun, if that is his name.
        if not any(self._nouns.is_a_name(each.first) for each in sentences if not each.joint):
            for sentence in sentences:
                if sentence.joint and (action := self._with_two_nouns(sentence)):
                    return action()
        if not self._words.verbs.starting(typed) and (way := self._nouns.exit(typed)):
            return self._scene.go(way)
        for sentence in sentences:
            if not sentence.joint and (action := self._with_one_noun(sentence)):
                return action()
        refusal = self._no_noun(sentences) if sentences else self._no_verb(typed)
        if restate and isinstance(refusal.event, UnknownVerb) and (again := self._restated(typed)):
            return self.obey(again, restate=False)
        raise refusal

    def _restated(self, typed: Phrase) -> str | None:
        """A line with a standard verb that the game does not list, in a like verb of its own.

        Otherwise it raises `Refused` with the usual reply, or `Aside`. For no verb at all it returns None.
        """
        scene, nouns = self._scene, self._nouns
        for reading in Grammar({}).readings(typed[:30]):
            verb, slots = reading.verb, reading.slots
            if verb in verbs.ASIDES:
                raise Aside(verb, slots.get("?", ()))
            things = [nouns.things(slots[slot]) for slot in "12" if slot in slots]
            if not all(things) or ">" in slots or (needs_noun(verb) and not things):
                continue
            names = [each[0].name for each in things]
            alike = (self._words.verbs.get(phrase(word)) for word in (verb, _NEAREST.get(verb, verb)))
            for own in chain(*alike) if things else ():
                if own in scene.responses(things[0][0]) or verb == "examine":
                    return f"{scene.words.word_for_verb(own)} {' with '.join(names)}"
            kind = things[0][0].kind if things else None
            reason = _REASONS.get(verb) or idle_reason(
                verb, bool(things), kind == "player", kind == "characters"
            )
            thing, other = [*names, "", ""][:2]
            raise self._refusal("idle", reason=reason, thing=thing, other=other)
        return None

    # One noun

    def _with_one_noun(self, sentence: Sentence) -> Plan | None:
        scene, nouns, role, words = self._scene, self._nouns, sentence.role, sentence.first
        things = nouns.things(words)
        if role in ASIDES:
            about_player = any(each.kind == "player" for each in things)  # help me
            if role in ("save", "load") or not nouns.bare(words) or about_player:
                raise Aside(role, words if role in ("save", "load") else ())
            return None
        if things:
            return _first_that_works([partial(self._do, sentence, each) for each in things])
        if role == "go":
            return self._through(nouns.way_to(words))
        if nouns.means(words, "room") or (role == "look" and not nouns.bare(words)):
            return scene.describe
        if role == "equip":
            return self._with_a_hand(words)
        if role in ("take", "drop"):
            place = scene.here if role == "take" else CARRIED
            return self._with_several(words, scene.contents(place), partial(self._do, sentence))
        return None if role else self._through(nouns.exit(words))  # a game's own word for `go`

    def _through(self, way: str | None) -> Plan | None:
        return partial(self._scene.go, way) if way else None

    def _do(self, sentence: Sentence, thing: StagedThing) -> list[Event]:
        self.it = thing.id
        if sentence.role == "empty":
            return self._scene.empty(thing)
        if sentence.role in ("use", "put"):
            return self._scene.use(thing)
        return self._scene.act(sentence.verb, sentence.role, thing)

    def _with_a_hand(self, words: Phrase) -> Plan | None:
        """`equip knife left`."""
        for end in range(1, len(words)):
            things, hand = self._nouns.things(words[:end]), self._nouns.hand(words[end:])
            if things and hand is not None:
                return partial(self._scene.equip, things[0], hand)
        return None

    def _with_several(self, words: Phrase, everything: list[StagedThing], do: PlanFor) -> Plan | None:
        """`key and cup`, or `all`."""
        if self._nouns.means(words, "all"):
            return partial(self._do_to_each, [each for each in everything if each.kind == "takable"], do)
        things = self._nouns.listed(words)
        return partial(self._do_to_each, things, do) if things else None

    def _do_to_each(self, things: list[StagedThing], do: PlanFor) -> list[Event]:
        """Act on each thing, until one is refused, or leads out of the room or the game."""
        scene, room, events = self._scene, self._scene.here, list[Event]()
        if not things:
            raise Refused("nothing_to_move")
        for thing in things:
            try:
                events += do(thing)
            except Refused as refusal:
                if not events:
                    raise
                return [*events, refusal.event]
            if scene.result or scene.here != room:
                break
        return events

    # Two nouns

    def _with_two_nouns(self, sentence: Sentence) -> Plan | None:
        scene, nouns, role = self._scene, self._nouns, sentence.role
        if role in (*ASIDES, "go"):
            return None
        things, others = nouns.things(sentence.first), nouns.things(sentence.second)
        if things and others:
            pairs = product(things, others)
            return _first_that_works([partial(self._do_with, sentence, *pair) for pair in pairs])
        if things and role in ("equip", "put") and (hand := nouns.hand(sentence.second)) is not None:
            return partial(scene.equip, things[0], hand)
        bag = next((each for each in others if each.is_bag), None)
        if bag and role == "take":
            return self._with_several(sentence.first, scene.contents(bag.id), partial(self._do, sentence))
        if bag and role == "put":
            loose = [each for each in scene.contents(CARRIED) if not each.is_bag]
            return self._with_several(sentence.first, loose, partial(scene.put, bag=bag))
        return None

    def _do_with(self, sentence: Sentence, thing: StagedThing, other: StagedThing) -> list[Event]:
        scene, verb, role = self._scene, sentence.verb, sentence.role
        self.it = thing.id
        if role in ("put", "drop") and other.is_bag:
            return scene.put(thing, other)
        if role == "attack":
            return scene.act(verb, role, thing, other)
        if thing is other or role not in (None, "use", "put"):  # take key from bag
            return self._do(sentence, thing)
        # The tool comes first in `use key on door` and `give coin to man`, and last in `open door with key`.
        first_is_tool = scene.carries(thing) if scene.carries(thing) != scene.carries(other) else bool(role)
        tool, target = (thing, other) if first_is_tool else (other, thing)
        return scene.use_on(tool, target, verb)

    # What went wrong

    def _refusal(self, kind: str, **args: str) -> Refused:
        return Refused(kind, text=self._scene.world.setup.wrong, **args)

    def _no_verb(self, typed: Phrase) -> Refused:
        words, nouns = self._words, self._nouns
        if nouns.is_direction(typed):
            return self._no_exit()
        if things := nouns.things(typed):
            return self._refusal("which_verb", thing=things[0].name)
        typed = nouns.bare(typed) or typed
        if len(typed[0]) > 1:
            verb = typed[0]
        else:  # in a script without spaces, the verb is the longer of what lies before and after the noun
            before, _, after = spelt(typed).partition(spelt(nouns.name_within(typed)) or " ")
            verb = max(before, after, key=len).strip()
        known = [*words.verbs.spellings(), *words.built_in.spellings(), *self._scene.exits()]
        return Refused(UnknownVerb(self._scene.world.setup.wrong, verb[:LONGEST_QUOTE], nearest(verb, known)))

    def _no_exit(self) -> Refused:
        return Refused("no_exit", ways=self._scene.ways())

    def _no_noun(self, sentences: list[Sentence]) -> Refused:
        nouns = self._nouns
        unmatched = []  # of two nouns, where the other is here
        for each in sentences:
            if each.joint and bool(nouns.things(each.first)) != bool(nouns.things(each.second)):
                unmatched.append(each.second if nouns.things(each.first) else each.first)
        likeliest = min(sentences, key=lambda each: (bool(each.joint), len(each.first)))
        missing = min(unmatched, key=len, default=likeliest.first)
        if likeliest.role in ASIDES:
            return self._refusal("no_noun_wanted")
        if not unmatched and (likeliest.role == "go" or (not likeliest.role and nouns.is_direction(missing))):
            return self._no_exit()
        if not (bare := nouns.shortest(missing)):
            return self._refusal("which_thing")
        kind = "scenery" if nouns.is_scenery(missing) else "unknown_noun"
        return self._refusal(kind, word=spelt(bare)[:LONGEST_QUOTE], near=nouns.nearest(bare))


def _first_that_works(actions: Sequence[Plan]) -> Plan:
    """Try each of the things that share a name. If none works, the refusal is that of the first."""

    def do() -> list[Event]:
        refusals = []
        for action in actions:
            try:
                return action()
            except Refused as refusal:
                refusals.append(refusal)
        raise refusals[0]

    return do
