"""A player of whole journeys. It is given the view and the commands, and nothing else."""

from collections.abc import Callable

from fission.balance.dungeon import Delver
from fission.balance.siege import defend
from fission.balance.tactics import Planner
from fission.balance.wanderers import careful, careless
from fission.cave.game import CaveView
from fission.cave.routes import step_to_explore, way_home
from fission.core.game import Command, View
from fission.dungeon.view import DungeonView
from fission.siege.view import SiegeView
from fission.story.game import StoryView
from fission.wasteland.tactics.rules import Tactics
from fission.wasteland.tactics.view import FightView
from fission.wasteland.view import WastelandView

WANDERERS = {"careful": careful, "careless": careless}


def prospect(view: CaveView) -> Command:
    if view.prices:
        return next((f"buy {item}" for item, price in view.prices.items() if price <= view.gold), "leave")
    return step_to_explore(view) or [*way_home(view), "leave"][0]


class Player:
    """In a scene it asks `choose`. It skips text adventures, which it cannot read."""

    def __init__(
        self, style: str, choose: Callable[[list[str]], int], tactics: Tactics | None = None
    ) -> None:
        self._planner = Planner(tactics, 1) if tactics and style != "careless" else None
        self._wander = WANDERERS[style]
        self._choose = choose
        self._delver = Delver()

    def decide(self, view: View, commands: list[Command]) -> Command:
        match view:
            case StoryView():
                return f"choose {self._choose(view.choices) + 1}" if view.choices else "next"
            case WastelandView(battle=FightView() as fight) if self._planner:
                command = self._planner.decide(fight)
                in_danger = view.hp < self._planner.expected_harm + 20 and self._planner.expected_harm
                return "use bandage" if in_danger and "use bandage" in commands else command
            case WastelandView():
                self._delver = Delver()
                return self._wander(view, commands)
            case DungeonView():
                return self._delver.decide(view)
            case CaveView():
                return prospect(view)
            case SiegeView():
                return defend(view)
        return commands[-1]
