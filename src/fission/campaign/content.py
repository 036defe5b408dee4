"""What a journey is made of, and whether its parts fit together."""

from collections.abc import Mapping

from msgspec import Struct

from fission.campaign.places import Place
from fission.campaign.stage import FACTS
from fission.core.problems import Report, message, suggest
from fission.story.script import Script
from fission.story.statements import Enter, Fight, Give, Set, Take
from fission.wasteland.battle import MOST_MONSTERS
from fission.wasteland.rules import Rules


class Content(Struct, frozen=True):
    """Raises `BadInput` if the script asks for something that the journey does not have."""

    rules: Rules
    script: Script
    places: Mapping[str, Place] = {}

    def __post_init__(self) -> None:
        report = Report(self.script.file)
        check_cues(self.script, self.rules, self.places, report)
        report.raise_errors()


def check_cues(script: Script, rules: Rules, places: Mapping[str, Place], report: Report) -> None:
    for line, statement in script.numbered():
        match statement:
            case Give(item) | Take(item) if item not in rules.items:
                unknown = message("there is no item called {name}", name=item)
                report.error(line, suggest(unknown, item, rules.items))
            case Set(name) if name in FACTS or name in rules.items:
                report.error(line, message("the journey keeps {name} itself; choose another name", name=name))
            case Fight(monsters) if monsters > MOST_MONSTERS:
                report.error(line, message("the limit is {limit} monsters a battle", limit=MOST_MONSTERS))
            case Enter(mode) if mode not in places:
                unknown = message("a journey cannot enter a mode called {mode}", mode=mode)
                report.error(line, suggest(unknown, mode, places))
