"""What the words of a line name, among the things in sight."""

from collections.abc import Sequence
from functools import cached_property

from fission.adventure.common.events import Absent
from fission.adventure.common.phrases import Phrase, contains, phrase, singular, unaccented, without
from fission.adventure.common.vocabulary import BACK, direction
from fission.adventure.common.world import NOWHERE
from fission.adventure.standard.format import Pronoun
from fission.adventure.standard.plurals import plural_of, singulars
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.world import StandardThing, is_backdrop

_IDLE = "some|this|that|these|those|your|s|own|other|carefully|closely|hard|again|gently|quickly"
_IDLE += "|slowly|quietly|softly|firmly|harder|loudly|politely|properly|closer"
_IDLE += "|的|色|那|这|个|把|扇|张|看"
IDLE = {phrase(word) for word in _IDLE.split("|")}
_LINKS = ("of", "on", "in", "from", "by")
_JOINTS = {"to", "with"}
_BODY = {"hand", "arm", "face", "forehead", "head", "hair", "eye", "shoulder", "back"}
_BODY |= {"finger", "leg", "foot", "feet", "nose", "mouth", "ear", "clothe", "sleeve", "gown"}
_PERSONAL: dict[Phrase, Pronoun] = {("him",): "he", ("her",): "she", ("她",): "she", ("他",): "he"}


def _loose(words: Phrase) -> Phrase:
    return singular(unaccented(words))


class Names:
    def __init__(
        self,
        scene: Surroundings,
        it: str | None,
        told: Sequence[str],
        things: list[StandardThing] | None = None,
    ) -> None:
        """`told` has the texts lately shown in this room. `things` are taken to be all that is in sight."""
        self._told = told
        self._scene = scene
        self._it = it
        self.ignored = scene.words.ignored | IDLE
        self.in_sight = scene.in_sight() if things is None else things

    def bare(self, words: Phrase) -> Phrase:
        return without(words, self.ignored)

    @cached_property
    def _names(self) -> list[tuple[StandardThing, list[Phrase]]]:
        """The names of each, beginning with that under which it is shown."""
        return [
            (each, list(map(unaccented, self._scene.words.phrases(each.names)))) for each in self.in_sight
        ]

    def things(self, words: Phrase) -> list[StandardThing]:
        """The things that fit the words equally well."""
        if words in _PERSONAL:
            people = self._called(_PERSONAL[words])
            return [each for each in people if each.id == self._it] or people or self._named(words)
        if words[:-1] in _PERSONAL and singular(words)[-1] in _BODY and (owners := self.things(words[:-1])):
            return owners
        if self._scene.words.means(self.bare(words) or words, "it"):
            named = [each for each in self.in_sight if each.id == self._it]
            stated = [each for each in self.in_sight if each.pronoun == "they" and words == ("them",)]
            return [each for each in named if each in stated] or stated or named
        trimmed = words[1:] if words[:1] in self.ignored else words
        forms = dict.fromkeys(filter(None, (words, trimmed, self.bare(words))))
        ways = [self._shown_as, self._named]
        if _JOINTS.isdisjoint(words[1:-1]):  # `coat to amy` is two things, whatever her description says
            ways += [self._described, self._qualified]
        return next((found for way in ways for form in forms if (found := way(form))), [])

    def _called(self, pronoun: Pronoun) -> list[StandardThing]:
        """Those whose pronoun it is. Failing them, and anyone who has left, those who have none."""
        people = [each for each in self.in_sight if self._scene.has(each.id, "person")]
        if not self._scene.world.has("pronouns"):
            return people
        unknown = [each for each in people if not each.pronoun]
        if fitting := [each for each in self.in_sight if each.pronoun == pronoun]:
            return fitting
        is_away = any(each.pronoun == pronoun for each in self._acquaintances())
        return [each for each in unknown if each.id == self._it or not is_away]

    def _people(self) -> list[StandardThing]:
        return [each for each in self._scene.world.people if self._scene.holder(each.id) != NOWHERE]

    def _acquaintances(self) -> list[StandardThing]:
        """The people whom the player may have met."""
        scene = self._scene
        return [
            each
            for each in self._people()
            if each.id in scene.now.places or f"{each.home} is visited" in scene.now.values
        ]

    def absentee(self, words: Phrase, *, met: bool) -> Absent | None:
        """That the person whom the words name is not here, if they name one."""
        if self.things(words):
            return None
        if words in _PERSONAL:
            return Absent(pronoun=_PERSONAL[words])
        people = self._acquaintances() if met else self._people()
        found = Names(self._scene, None, (), people)._named(self.bare(words))
        return Absent(found[0].name) if found else None

    def several(self, words: Phrase) -> list[StandardThing]:
        """The things that the words name, if they are a plural and not one thing's name."""
        bare, phrases = unaccented(self.bare(words)), self._scene.words.phrases
        alike = [each for each in self.in_sight if bare in map(unaccented, phrases([plural_of(each)]))]
        if alike and not self._shown_as(bare):
            return alike
        if not bare or any(bare[-1] in name for _, names in self._names for name in names):
            return []
        return next(filter(None, map(self.things, singulars(bare))), [])

    def is_whole_name(self, words: Phrase) -> bool:
        return bool(self._named(words))

    def long_names(self) -> list[Phrase]:
        return list({name: None for _, names in self._names for name in names if name[1:]})

    def _shown_as(self, words: Phrase) -> list[StandardThing]:
        spellings, plain = self._scene.world.spellings, unaccented(words)
        return [
            thing
            for thing, names in self._names
            if plain in names and any(unaccented(phrase(each)) == plain for each in spellings(thing.name)[:2])
        ]

    def _named(self, words: Phrase) -> list[StandardThing]:
        exact = [thing for thing, names in self._names if unaccented(words) in names]
        return exact or [thing for thing, names in self._names if _loose(words) in map(singular, names)]

    def _described(self, words: Phrase) -> list[StandardThing]:
        """By words of its names and its adjectives. Before a name, any word of a description will do too."""
        wanted, found = _loose(words), []
        if any(self._scene.words.means((word,), "and") for word in words):  # which is in most descriptions
            return []
        for thing, names in self._names:
            adjectives = self._scene.words.phrases(thing.adjectives)
            own = {word for name in (*names, *adjectives) for word in _loose(name)}
            if thing.whole and own.intersection(wanted):  # `desk drawer`
                wholes = self._scene.words.phrases(self._scene.thing(thing.whole).names)
                own |= {word for name in wholes for word in _loose(name)}
            if set(wanted) <= own and (len(wanted) > 1 or len(wanted[0]) > 1):
                found.append(thing)
        return found or [
            thing
            for thing, names in self._names
            if any(
                wanted[-len(name) :] == singular(name) and set(wanted[: -len(name)]) <= self._told_of(thing)
                for name in names
                if name
            )
        ]

    def _told_of(self, thing: StandardThing) -> set[str]:
        scene, shown = self._scene, self._scene.thing(thing.id)
        texts = [scene.chosen(text) for text in (shown.text, shown.here, scene.place.text)]
        return {word for each in scene.words.phrases([*texts, *thing.names]) for word in _loose(each)}

    def _qualified(self, words: Phrase) -> list[StandardThing]:
        """`label on the pod`, `the pod's label`, and `pod label`. `amy's hand` is Amy."""
        for at in range(1, len(words)):
            whole, part = self.bare(words[:at]), self.bare(words[at:])
            if words[at] in _LINKS:
                part, whole = whole, self.bare(words[at + 1 :])
            if len(part) == 1 and singular(part)[0] in _BODY and whole:
                owners = self.things(whole) if whole in _PERSONAL else self._named(whole)
                if people := [each for each in owners if self._scene.has(each.id, "person")]:
                    return people
            is_qualifier = whole and (self._named(whole) or whole == ("her",))
            if part and is_qualifier and (found := self._named(part) or self._described(part)):
                wholes = [each.id for each in self._named(whole)]
                return [each for each in found if each.whole in wholes] or found
        return []

    def way(self, words: Phrase) -> str | None:
        """An exit of the room, or any direction."""
        scene = self._scene
        for form in filter(None, (words, self.bare(words))):
            own = next((way for way in scene.place.exits if form in scene.words.phrases([way])), None)
            if found := own or direction(form):
                back = (way for way, beyond in scene.place.exits.items() if beyond == scene.now.came_from)
                return next(back, BACK) if found == BACK else found
        return None

    def room(self, words: Phrase) -> str | None:
        """The room that the words name: this one, one that the player has been in, or one beside either."""
        scene, bare = self._scene, _loose(self.bare(words))
        known = [*scene.place.exits.values(), scene.here]
        visited = [key for key in scene.world.rooms if f"{key} is visited" in scene.now.values]
        known += [*visited, *(beyond for key in visited for beyond in scene.world.rooms[key].exits.values())]
        for key in known if bare and (len(bare) > 1 or len(bare[0]) > 1) else ():
            names = scene.words.phrases([scene.world.rooms[key].name]) if key in scene.world.rooms else []
            names += [(*name, *phrase(key)) for name in names]  # `Lost Property`, whose id is `office`
            if any(contains(_loose(name), bare) for name in names) and bare != ("room",):
                return key
        return None

    def is_mentioned(self, words: Phrase) -> bool:
        """Whether what is in sight or was just told has these words, and no thing elsewhere is so called."""
        scene = self._scene
        names = (each.name for key, each in scene.world.things.items() if not is_backdrop(key))
        if words in scene.words.phrases(names):
            return False
        things = [scene.thing(each.id) for each in self.in_sight]
        proses = [scene.place.text, *(text for each in things for text in (each.text, each.here))]
        texts = [*self._told, *map(scene.chosen, proses)]
        return any(contains(_loose(each), _loose(words)) for each in scene.words.phrases(texts))

    def known_words(self) -> list[str]:
        return [word for _, names in self._names for name in names for word in name]
