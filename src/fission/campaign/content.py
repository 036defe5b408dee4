"""What a journey is made of, and whether its script fits its rules."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from fission.campaign.host import FACTS, LandHost
from fission.campaign.places import Place
from fission.core.game import State
from fission.core.problems import Message, Report, message, suggest
from fission.core.values import Value
from fission.story.road import Ally, RoadCue
from fission.story.script import Script
from fission.story.statements import Cue, Enter, Fight, Give, Take
from fission.story.survey import assignments
from fission.wasteland.rules import LARGEST_PACK, Rules
from fission.wasteland.tiles import Tile


class JourneyParts(NamedTuple):
    """A rule set with the parts that play it. `classic_host` and `road_host` each make one."""

    rules: Rules
    #: Starts the wasteland with its host from a seed, or restores them from a snapshot of the wasteland.
    host: Callable[["Content", int, State | None], LandHost]
    #: The place behind each way in on the map, as `mode/pack`.
    sites: Mapping[Tile, str]
    #: What a script's conditions can read, besides `FACTS` and the items.
    facts: Collection[str] = ()
    #: What a script can `take`, besides the items.
    goods: Collection[str] = ()
    #: What is wrong with the monsters that a script's `battle` names.
    check_monsters: Callable[[Sequence[str]], Iterable[Message]] = lambda names: ()
    #: The encounters that a visit may have the journey fight.
    encounters: Collection[str] = ()
    #: Whom a script can make an `ally`.
    allies: Collection[str] = ()
    #: Why a script cannot deal cards or offer routes, if it cannot.
    no_routes: Message | None = None


class Content(Struct, frozen=True):
    parts: JourneyParts
    script: Script
    places: Mapping[str, Place] = {}
    remembered: Mapping[str, Value] = {}  # the story's `persistent` variables
    seen: Collection[str] = ()  # cards to hold back, under rules that do not leave that to the seed
    keeps_persistent: bool = False  # whether a retry leaves those variables as they are at the death
    tells_of_amy: bool = True  # whether a classic visit is told of her death
    deeds: Sequence[str] = ()  # of earlier journeys

    @property
    def rules(self) -> Rules:
        return self.parts.rules

    def land_host(self, seed: int, saved: State | None) -> LandHost:
        return self.parts.host(self, seed, saved)


def places_named(script: Script, parts: JourneyParts) -> list[str]:
    """Every place that the script enters or the map holds."""
    entered = [statement.place for statement in script.statements if isinstance(statement, Enter)]
    on_map = [parts.sites[site] for site, chance in parts.rules.map.sites().items() if chance]
    return list(dict.fromkeys(entered + on_map))


def check_variables(
    script: Script, parts: JourneyParts, common_items: Callable[[], Collection[str]], report: Report
) -> None:
    """Report each variable that would hide one of the journey's figures.

    A script without routes or cards plays under any rules. So that no rule set's new item makes it
    unplayable, only the `common_items` are errors in it. Another item is a warning if it is given or taken.
    """
    if not any(isinstance(statement, Cue) for statement in script.statements):
        return
    on_the_road = any(isinstance(statement, RoadCue) for statement in script.statements)
    handled = {each.item for each in script.statements if isinstance(each, Give | Take)}
    for line, name in assignments(script):
        if name in FACTS or name in parts.rules.items or (on_the_road and name in parts.facts):
            taken = message("the journey keeps {name} itself; choose another name", name=name)
            if on_the_road or name in FACTS or name in common_items():
                report.error(line, taken)
            elif name in handled:
                report.warn(line, taken)


def check_cues(
    script: Script,
    parts: JourneyParts,
    places: Collection[str],
    may_lack: Callable[[str], bool],
    report: Report,
) -> None:
    """Report what the script asks for and the journey does not have.

    Of an item that the rules lack, and `may_lack`, nothing is given or taken.
    """
    for line, statement in script.numbered():
        match statement:
            case RoadCue() if parts.no_routes:
                report.error(line, parts.no_routes)
                break
            case Take(item) if item in parts.goods:
                pass
            case Give(item) | Take(item) if item not in parts.rules.items and not may_lack(item):
                unknown = message("there is no item called {name}", name=item)
                report.error(line, suggest(unknown, item, parts.rules.items))
            case Fight(monsters) if monsters > LARGEST_PACK:
                report.error(line, message("the limit is {limit} monsters a battle", limit=LARGEST_PACK))
            case Enter(mode, pack) if statement.place not in places:
                unknown = message(
                    "there is no {mode} called {pack}, beside the script or built in", mode=mode, pack=pack
                )
                report.error(
                    line, suggest(unknown, f"{mode} {pack}", [each.replace("/", " ") for each in places])
                )


def check_cast(script: Script, parts: JourneyParts, report: Report) -> None:
    """Report each monster, encounter and ally that the script names and the rules lack."""
    for line, statement in script.numbered():
        match statement:
            case Fight(_, kinds):
                for problem in parts.check_monsters(kinds):
                    report.error(line, problem)
            case Ally(name) if name not in parts.allies and not parts.no_routes:
                unknown = message("there is no ally called {name}", name=name)
                report.error(line, suggest(unknown, name, parts.allies))
