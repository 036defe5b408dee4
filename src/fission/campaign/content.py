"""What a journey is made of, and whether its parts fit together."""

from collections.abc import Callable, Collection, Mapping

from msgspec import Struct

from fission.campaign.host import FACTS
from fission.campaign.places import SITES, Place
from fission.core.problems import Report, message, suggest
from fission.core.values import Value
from fission.story.script import Script
from fission.story.statements import Cue, Enter, Fight, Give, Take
from fission.story.survey import assignments
from fission.wasteland.battle import MOST_MONSTERS
from fission.wasteland.rules import Rules


class Content(Struct, frozen=True):
    rules: Rules
    script: Script
    places: Mapping[str, Place] = {}
    remembered: Mapping[str, Value] = {}  # the story's `persistent` variables


def places_named(script: Script, rules: Rules) -> list[str]:
    """Every place that the script enters or the map holds."""
    entered = [statement.place for statement in script.statements if isinstance(statement, Enter)]
    on_map = [SITES[site] for site, chance in rules.map.sites().items() if chance]
    return list(dict.fromkeys(entered + on_map))


def check_cues(
    script: Script,
    rules: Rules,
    places: Collection[str],
    other_items: Callable[[], Collection[str]],
    report: Report,
) -> None:
    """Report what the script asks for and the journey does not have.

    A story may name `other_items` under any rules. Under those that lack them, nothing is given or taken.
    """
    on_a_journey = any(isinstance(statement, Cue) for statement in script.statements)
    for line, name in assignments(script) if on_a_journey else ():
        if name in FACTS or name in rules.items:
            report.error(line, message("the journey keeps {name} itself; choose another name", name=name))
    for line, statement in script.numbered():
        match statement:
            case Give(item) | Take(item) if item not in rules.items and item not in other_items():
                unknown = message("there is no item called {name}", name=item)
                report.error(line, suggest(unknown, item, rules.items))
            case Fight(monsters) if monsters > MOST_MONSTERS:
                report.error(line, message("the limit is {limit} monsters a battle", limit=MOST_MONSTERS))
            case Fight(_, kinds) if rules.tactics:
                known = [*rules.tactics.monsters, *(rules.tactics.encounters if len(kinds) == 1 else ())]
                for kind in (kind for kind in kinds if kind not in known):
                    report.error(
                        line,
                        suggest(
                            message("there is no monster or encounter called {name}", name=kind), kind, known
                        ),
                    )
            case Enter(mode, pack) if statement.place not in places:
                unknown = message(
                    "there is no {mode} called {pack}, beside the script or built in", mode=mode, pack=pack
                )
                report.error(
                    line, suggest(unknown, f"{mode} {pack}", [each.replace("/", " ") for each in places])
                )
