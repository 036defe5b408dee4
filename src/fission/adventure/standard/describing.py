"""What the player is told of a room, of what a thing holds, and of what is carried."""

from collections import Counter

from fission.adventure.common.events import Described, Entered, Reply, Seen
from fission.adventure.common.marks import filled
from fission.adventure.common.world import CARRIED
from fission.adventure.standard.plurals import plural_of
from fission.adventure.standard.rules import Text, kind_of
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.wording import values_in
from fission.adventure.standard.world import StandardThing
from fission.core.events import Event, Notice, event


def told(scene: Surroundings, text: str) -> list[Event]:
    """The values that a text names go with it, to be filled in once it is translated."""
    if (values := values_in(scene, text)) and not filled(text, values).strip():
        return []
    return [Notice("told", {"text": text} | ({"values": values} if values else {}))] if text else []


def prose(scene: Surroundings, text: Text) -> list[Event]:
    return told(scene, scene.chosen(text))


def room(scene: Surroundings) -> list[Event]:
    if scene.is_dark():
        return [Reply("darkness"), *(Reply("follows", scene.name(key)) for key in scene.followers)]
    described = prose(scene, scene.place.text)
    plain = described and "values" not in described[0].args
    events = [Entered(scene.place.name), *([Described(described[0].args["text"])] if plain else described)]
    if inside := scene.now.inside:
        events.append(Reply("is_in" if scene.has(inside, "container") else "is_on", scene.name(inside)))
    if scene.place.end:  # whose text is the last word
        return events
    events += _things_in(scene, inside if inside and scene.hides(inside) else scene.here)
    return [*events, event("exits", ways=scene.ways())] if scene.place.exits else events


def _things_in(scene: Surroundings, place: str) -> list[Event]:
    """A thing's own sentence stands for it until it is moved. The rest are listed."""
    events, listed, things = list[Event](), list[StandardThing](), scene.contents(place)
    kinds_told = set()
    for thing in things:
        is_in_place = thing.id not in scene.now.places or not scene.is_portable(thing.id)
        if is_in_place and kind_of(thing.id) in kinds_told:
            continue
        if is_in_place and (own := prose(scene, thing.here)):
            events += own
            kinds_told.add(kind_of(thing.id))
        elif thing.id in scene.followers:
            events.append(Reply("follows", thing.name))
        elif scene.has(thing.id, "person") and place == scene.here and not thing.plural:
            events.append(Reply("present", thing.name))
        elif not (scene.has(thing.id, "scenery") or thing.id == scene.now.inside):
            listed.append(thing)
    if listed:
        relation = "here" if place == scene.here else _relation(scene, place)
        holder = "" if place == scene.here else scene.name(place)
        events.append(_listing(relation, holder, listed))
    for thing in things:
        if not scene.has(thing.id, "person"):
            events += contents(scene, thing.id)
    return events


def _listing(relation: str, holder: str, things: list[StandardThing]) -> Seen:
    """Things of one name are counted."""
    counts, named = Counter(each.name for each in things), {each.name: each for each in things}
    plurals = {name: plural_of(each) for name, each in named.items() if counts[name] > 1}
    articles = [
        (str(counts[name]) if name in plurals else _article(each), name) for name, each in named.items()
    ]
    return Seen(relation, holder, articles, plurals)


def _relation(scene: Surroundings, holder: str) -> str:
    return "with" if scene.has(holder, "person") else "in" if scene.has(holder, "container") else "on"


def contents(scene: Surroundings, key: str) -> list[Event]:
    """What can be seen in and on a thing and its parts."""
    events = [] if scene.hides(key) else _things_in(scene, key)
    return events + [each for part in scene.parts(key) for each in contents(scene, part.id)]


def _article(thing: StandardThing) -> str:
    name = thing.name
    if thing.article is not None:
        return thing.article
    if name[:1].isupper():
        return ""
    if name.endswith("s") and not name.endswith(("ss", "us")):
        return "some"
    return "an" if name[:1] in "aeiou" else "a"


def inventory(scene: Surroundings) -> list[Event]:
    carried, events = scene.contents(CARRIED), list[Event]()
    for relation in ("carried", "worn"):
        if things := [each for each in carried if scene.has(each.id, "worn") == (relation == "worn")]:
            events.append(_listing(relation, "", things))
    events += [each for thing in carried for each in contents(scene, thing.id)]
    return events or [Reply("empty_handed")]
