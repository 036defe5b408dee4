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
        for line, statement in self.script.numbered():
            match statement:
                case Give(item) | Take(item) if item not in self.rules.items:
                    unknown = message("there is no item called {name}", name=item)
                    report.error(line, suggest(unknown, item, self.rules.items))
                case Set(name) if name in FACTS or name in self.rules.items:
                    report.error(
                        line, message("the journey keeps {name} itself; choose another name", name=name)
                    )
                case Fight(monsters) if monsters > MOST_MONSTERS:
                    report.error(line, message("the limit is {limit} monsters a battle", limit=MOST_MONSTERS))
                case Enter(mode) if mode not in self.places:
                    unknown = message("a journey cannot enter a mode called {mode}", mode=mode)
                    report.error(line, suggest(unknown, mode, self.places))
        report.raise_errors()
