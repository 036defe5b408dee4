"""Short ways to set a journey of edition 2 up, and to walk the built-in one."""

from functools import cache
from textwrap import dedent, indent

from fission.balance.habits import Style
from fission.balance.player import Player
from fission.core import codec
from fission.core.modes import Mode
from fission.core.streams import Stream
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.editions import RoadRulesFile
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import JourneySetup, built_in_story
from tests.support.builders import EMPTY

_normal = cache(load_rules)
#: Walking and waiting cost nothing.
FREE = {"step": {"sp": 0, "hunger": 0}, "hardship": {"waiting": {}}}
#: Notes that do nothing, such as `two_a`: three for each number of stars.
NOTES = {
    f"{word}_{letter}": {"name": f"{word} {letter}", "stars": stars, "section": section}
    for stars, word in enumerate(["one", "two", "three", "four"], 1)
    for letter, section in zip("abc", ["seating", "kitchen", "company"], strict=True)
}


def road_rules(**tables):
    """`normal`, with some figures changed, and an empty map unless `map` or `detours` is given."""
    data = codec.dump(_normal())
    tables.setdefault("detours", None)
    tables["map"] = EMPTY | tables.get("map", {})
    changed = {
        name: data[name] | changes if changes is not None else None for name, changes in tables.items()
    }
    return codec.load(data | changed, RoadRulesFile)


def rpy(body, cards=""):
    return f"label start:\n{indent(dedent(body).strip(), '    ')}\n    return\n{dedent(cards)}\n"


def road_setup(body, cards="", seed=1, **tables):
    source = ScriptSource("absent.rpy", "", {"absent.rpy": rpy(body, cards)})
    return JourneySetup(seed, source, road_rules(**tables))


def road_journey(body, cards="", seed=1, **tables):
    return road_setup(body, cards, seed, **tables).start()


def arrive(journey):
    """Travel until the scene that is aimed at begins. Returns all that happened."""
    events, scenes = [], journey.wasteland.state.scenes
    while journey.wasteland.state.scenes == scenes:
        events += journey.apply("travel")
    return events


def barren_setup(seed):
    """The built-in story on a road that gives nothing and costs nothing, so its own accounts decide."""
    tactics = {"ferocity": 0, "meat": 0}
    return JourneySetup(seed, built_in_story(), road_rules(**FREE, tactics=tactics, map={"roadside": 30}))


class Walker:
    """Plays with `decide(count)` choosing each option and route, by its number from 1."""

    def __init__(self, journey, decide, defends):
        self.decisions = []
        self._decide = decide
        self._defends = defends
        self._player = Player(journey.wasteland.rules, Style(), Stream(1))
        self._routes = []

    def __call__(self, journey):
        routes = journey.wasteland.state.road.routes
        if journey.mode is Mode.STORY and (choices := journey.view().choices):
            return f"choose {self._note(len(choices))}"
        if journey.mode is Mode.SIEGE and not self._defends:
            return "advance 600000"
        if journey.mode is not Mode.WASTELAND or journey.wasteland.state.in_battle:
            return self._player.move(journey)
        if routes != self._routes:
            self._routes = routes
            return f"aim {self._note(len(routes))}"
        return "travel"

    def _note(self, count):
        self.decisions.append(self._decide(count))
        return self.decisions[-1]
