"""A player of whole journeys. It is given what the screen shows and the manual says, and nothing else."""

from collections.abc import Callable

from fission.balance.cave import prospect
from fission.balance.dungeon import Delver
from fission.balance.habits import Habit, Style
from fission.balance.lore import Lore
from fission.balance.siege import defend
from fission.balance.tactics import Planner, walk_up_and_hit
from fission.balance.traveller import Traveller
from fission.balance.wanderers import careful, careless
from fission.cave.state import CaveView
from fission.core.game import Command, Game, View
from fission.core.streams import Stream
from fission.dungeon.view import DungeonView
from fission.siege.view import SiegeView
from fission.story.state import StoryView
from fission.wasteland.game import Wasteland
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.rules import Rules
from fission.wasteland.tactics.view import FightView
from fission.wasteland.view import RouteView, Status

#: One who has not played before takes a scene's first option so often, and otherwise any.
_CONVENTIONAL = 5000
#: How far a rumour may tempt such a player, in points of hunger.
_WHIM = 25


class Player:
    """Plays every mode but the text adventures, which it skips."""

    def __init__(
        self, rules: Rules, style: Style, dice: Stream, lore: Lore | None = None, *, learning: bool = False
    ) -> None:
        """With `lore` it chooses by what it has learnt, or if it is `learning`, by what it has not."""
        self._style = style
        self._dice = dice
        self._lore = lore
        self._learning = learning
        #: Made for the road alone. The classic wasteland is played by `wanderers`.
        self._traveller = Traveller(rules, style, self._appeal) if isinstance(rules, RoadRules) else None
        self._delver = Delver(sparing=bool(self._traveller))
        self._planner = self._new_planner()
        self._before: Status | None = None  # the scene that is being played
        self._trail: list[str] = []  # its rumour, and the options taken in it

    def _new_planner(self) -> Planner | None:
        if self._traveller and self._style.has(Habit.LOOKAHEAD):
            return Planner(self._traveller.rules.tactics, 2 if self._style.skill == "expert" else 1)
        return None

    def move(self, game: Game) -> Command:
        """The next command. In the wasteland the map is not asked for, since that is slow."""
        if isinstance(wasteland := game.active, Wasteland):
            return self._in_the_wasteland(wasteland.status(), wasteland.commands)
        view = game.view()
        needs_none = isinstance(view, StoryView | DungeonView | CaveView | SiegeView)
        return self.decide(view, [] if needs_none else game.commands())

    def decide(self, view: View, commands: list[Command]) -> Command:
        match view:
            case StoryView():
                return f"choose {self._choose(view.choices) + 1}" if view.choices else "next"
            case Status():
                return self._in_the_wasteland(view, lambda: commands)
            case DungeonView():
                return self._delver.decide(view)
            case CaveView():
                return prospect(view, careful=self._style.skill != "careless")
            case SiegeView():
                return defend(view)
        return commands[-1]

    def _in_the_wasteland(self, status: Status, commands: Callable[[], list[Command]]) -> Command:
        if not self._traveller:
            self._delver = Delver(sparing=False)
            return (careless if self._style.skill == "careless" else careful)(status, commands())
        if isinstance(status.battle, FightView):
            return self._fight(status, status.battle, commands)
        if self._learning:
            if self._before and self._ends(self._before) != self._ends(status):
                self.reflect(status)
            self._before, self._trail = status, []
        return self._traveller.decide(status, commands)

    def _fight(self, status: Status, fight: FightView, commands: Callable[[], list[Command]]) -> Command:
        can_heal = status.bag.get("bandage")
        if not self._planner:
            is_hurt = "low_hp" in status.warnings
            return "use bandage" if can_heal and is_hurt else walk_up_and_hit(fight, commands())
        command, harm = self._planner.decide(fight), self._planner.expected_harm
        if not (harm and status.hp <= harm + (15 if can_heal else 0)):
            return command
        self._planner = self._new_planner()  # since its plan is not followed
        return "use bandage" if can_heal else "escape"

    # Choosing

    def _choose(self, options: list[str]) -> int:
        lore = self._lore
        if self._style.choices != "own":
            return 0 if self._style.choices == "first" else len(options) - 1
        if not lore:
            return 0 if self._dice.chance(_CONVENTIONAL) else self._dice.below(len(options))
        if not self._learning:
            return options.index(max(options, key=lore.gain))
        self._trail.append(min(options, key=lambda text: (lore.tries(text), self._dice.below(100))))
        return options.index(self._trail[-1])

    def _appeal(self, route: RouteView) -> float:
        if not self._lore:
            return self._dice.below(_WHIM)
        return -100 * self._lore.tries(route.rumour) if self._learning else self._lore.best_gain(route.rumour)

    @staticmethod
    def _ends(status: Status) -> list[object]:
        return [route.position for route in status.routes]

    def reflect(self, status: Status) -> None:
        """Note what the last scene did, from how things stood on the road before it and stand now."""
        if self._lore and self._traveller and (before := self._before):
            worth = self._traveller.worth
            gain = worth.of_all(status) - worth.of_all(before) if status.hp else -worth.of_all(before)
            reached = [route.rumour for route in before.routes if route.position == status.position]
            self._lore.note([*reached, *self._trail], gain)
        self._before, self._trail = None, []
