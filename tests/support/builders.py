"""Short ways to set a game up."""

from functools import cache, partial
from textwrap import dedent

import pytest
from msgspec.structs import replace

from fission.campaign.content import Content
from fission.campaign.journey import Journey
from fission.core import codec
from fission.core.events import Refused
from fission.core.grid import Point
from fission.core.problems import BadInput, Report
from fission.core.streams import Stream
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.editions import ClassicRulesFile
from fission.modes.wasteland.rulesets import built_in_rules
from fission.modes.wasteland.setup import JourneySetup
from fission.story.compiler import draft_script
from fission.story.game import Story
from fission.ui.text.narration import NARRATOR
from fission.wasteland.classic.battle import Battle, Monster
from fission.wasteland.classic.game import classic_wasteland
from fission.wasteland.road.game import road_wasteland

built_in = cache(partial(built_in_rules, edition=1))
EMPTY = {
    "buildings": 0,
    "monsters": 0,
    "mazes": 0,
    "bunkers": 0,
    "interiors": 0,
    "mines": 0,
    "traders": 0,
    "landmarks": 0,
    "roadside": 0,
    "onward": False,
}
#: The tables that a test of the basic rules leaves out, unless it names them.
PLAIN = {"monsters": {}, "regions": {}, "road": None, "night": None}


def rules_with(base="normal", **tables):
    """A built-in set of edition 1, with some figures changed, as a rules file would write them."""
    data = codec.dump(built_in(base))
    data["battle"] |= {"cover": 0, "growth": 0}
    return codec.load(
        data | PLAIN | {name: data[name] | changes for name, changes in tables.items()}, ClassicRulesFile
    )


def wasteland_from(rules, seed=1, snapshot=None):
    """A wasteland by itself, with the parts of these rules."""
    return (classic_wasteland if rules.edition == 1 else road_wasteland)(rules, seed, snapshot)


def open_country(base="normal", seed=1, **tables):
    """A wasteland with nothing in it, unless `map` says otherwise."""
    return wasteland_from(rules_with(base, **tables | {"map": EMPTY | tables.get("map", {})}), seed)


def battle_from(picture, *, attack=20, hp=50, bite=20, whim=0, seed=1):
    """A fight drawn from the top left of the field: `@` is the player, and letters are monsters."""
    game = open_country(start={"attack": attack}, battle={"monster_whim": whim})
    rows = [row.split() for row in picture.strip().splitlines()]
    marks = {mark: Point(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
    here = marks.pop("@")
    monsters = [Monster(name, place, hp, bite) for name, place in sorted(marks.items())]
    game.state.battle = Battle(here, monsters, len(monsters), Stream(seed))
    return game


def compile_script(text, file):
    script = draft_script(text, report := Report(file))
    report.raise_errors()
    return script


def script_from(body, head=""):
    return compile_script(f"{dedent(head)}Plot_Start:\n{dedent(body).strip()}\n", "test.txt")


def story_from(body, head=""):
    return Story.start(script_from(body, head))


def journey_from(body, rules=None, seed=1, places=None):
    rules = rules or rules_with(map=EMPTY)
    if places:
        return Journey.start(Content(rules.parts(), script_from(body), places), seed)
    return JourneySetup(
        seed, ScriptSource("test.txt", f"Plot_Start:\n{dedent(body).strip()}\n"), rules
    ).start()


def without_retry(rules):
    return replace(rules, retry=False)


def types(events):
    return [happened.type for happened in events]


def refusal(game, command):
    """Why a command is refused, once it is sure that nothing has changed."""
    return refusals(game, [command])[0]


def refusals(game, commands):
    """As `refusal`, for each of several commands."""
    before, reasons = game.snapshot(), []
    for command in commands:
        with pytest.raises(Refused) as refused:
            game.apply(command)
        assert game.snapshot() == before
        reasons.append(refused.value.event.type)
    return reasons


def problems_of(read, *args):
    """Each problem that a reader raises, as its line and its text."""
    with pytest.raises(BadInput) as raised:
        read(*args)
    return [(problem.line, problem.message.render()) for problem in raised.value.problems]


def assert_odds(hits, trials, percent):
    """Within four standard deviations of the stated odds."""
    chance = percent / 100
    assert abs(hits - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5


def narrated(session):
    """The session as a front end has it."""
    session.begin(NARRATOR)
    return session
