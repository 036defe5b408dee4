"""A player of whole journeys. It is given what the screen shows and the manual says, and nothing else."""

from collections.abc import Callable

from fission.balance.cave import prospect
from fission.balance.choices import Chooser
from fission.balance.dungeon import Delver
from fission.balance.habits import Habit, Style
from fission.balance.lore import Lore
from fission.balance.reviewer import Reviewer
from fission.balance.siege import defend
from fission.balance.tactics import Follower, Planner, walk_up_and_hit
from fission.balance.traveller import Traveller
from fission.balance.wanderers import careful, careless
from fission.balance.worth import Worth
from fission.campaign.journey import Journey
from fission.campaign.prices import Price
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
from fission.wasteland.view import Status

#: With less SP than this a fighter takes one of these, since each step needs some.
_WINDED, _TONICS = 4, ("adrenaline", "iodophor")


class Player:
    """Plays every mode but the text adventures, which it skips."""

    def __init__(self, rules: Rules, style: Style, dice: Stream, lore: Lore | None = None) -> None:
        self._style = style
        self._status: Status | None = None  # as last seen
        #: The parts that only the road needs. The classic wasteland is played by `wanderers`.
        self._traveller: Traveller | None = None
        self._reviewer: Reviewer | None = None
        self._fighter: Planner | Follower | None = None
        worth = Worth(rules) if isinstance(rules, RoadRules) else None
        self._chooser = Chooser(style, dice, worth, lore)
        self._delver = Delver(sparing=bool(worth))
        if worth:
            self._reviewer = Reviewer(worth, style, dice)
            self._traveller = Traveller(worth, style, self._reviewer, self._chooser.appeal)
            if style.skill == "follower":
                self._fighter = Follower(worth.rules.tactics)
            elif style.has(Habit.LOOKAHEAD):
                self._fighter = Planner(worth.rules.tactics, 2 if style.skill == "expert" else 1)

    def move(self, game: Game) -> Command:
        """The next command. The map and the list of commands are asked for only where needed, being slow."""
        if isinstance(wasteland := game.active, Wasteland):
            return self._in_the_wasteland(wasteland.status(), wasteland.commands)
        view = game.view()
        if isinstance(game, Journey) and isinstance(view, StoryView) and view.choices:
            self._status = game.wasteland.status()
            return self._choose(view, game.prices)
        needs_none = isinstance(view, StoryView | DungeonView | CaveView | SiegeView)
        return self.decide(view, [] if needs_none else game.commands())

    def decide(self, view: View, commands: list[Command]) -> Command:
        match view:
            case StoryView():
                return self._choose(view, list) if view.choices else "next"
            case Status():
                return self._in_the_wasteland(view, lambda: commands)
            case DungeonView():
                return self._delver.decide(view)
            case CaveView():
                return prospect(view, careful=self._style.skill != "careless")
            case SiegeView():
                return defend(view)
        return commands[-1]

    def reflect(self, status: Status) -> None:
        """Learn from how the journey has ended."""
        self._chooser.reflect(status)

    def _choose(self, view: StoryView, prices: Callable[[], list[Price]]) -> Command:
        status = self._status
        index = self._reviewer.choose(view, status) if self._reviewer and status else None
        if index is None:
            index = self._chooser.option(view.choices, status, prices)
        return f"choose {index + 1}"

    def _in_the_wasteland(self, status: Status, commands: Callable[[], list[Command]]) -> Command:
        self._status = status
        if not self._traveller:
            self._delver = Delver(sparing=False)
            return (careless if self._style.skill == "careless" else careful)(status, commands())
        if isinstance(status.battle, FightView):
            return self._fight(status, status.battle, commands)
        self._chooser.reflect(status)
        return self._traveller.decide(status, commands)

    def _fight(self, status: Status, fight: FightView, commands: Callable[[], list[Command]]) -> Command:
        can_heal = status.bag.get("bandage")
        if not self._fighter:
            is_hurt = "low_hp" in status.warnings
            return "use bandage" if can_heal and is_hurt else walk_up_and_hit(fight, commands())
        if status.sp < _WINDED and (tonic := next(filter(status.bag.get, _TONICS), None)):
            self._fighter.forget_plan()
            return f"use {tonic}"
        command, harm = self._fighter.decide(fight), self._fighter.expected_harm
        if not (harm > 0 and status.hp <= harm + (15 if can_heal else 0)):
            return command
        self._fighter.forget_plan()
        return "use bandage" if can_heal else "escape"
