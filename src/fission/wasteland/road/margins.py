"""Sets off the notes that work on the road."""

from collections.abc import Sequence

from fission.core.events import Event
from fission.wasteland.events import Arrived, Fed, NoteWorked, Used
from fission.wasteland.road.guide import Guide
from fission.wasteland.road.pursuer import Pursuer
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState
from fission.wasteland.state import WastelandState
from fission.wasteland.tactics.defences import COLLISION
from fission.wasteland.tactics.events import MonsterSlain, PlayerHurt
from fission.wasteland.tactics.fights import Fights


class Margins:
    """The road notes in force, and what their triggers and effects may ask about or change."""

    def __init__(
        self,
        rules: RoadRules,
        state: WastelandState,
        road: RoadState,
        guide: Guide,
        fights: Fights,
        pursuer: Pursuer,
    ) -> None:
        self.rules = rules
        self.state = state
        self.road: RoadState = road
        self.pursuer = pursuer
        self.arms = fights.arms
        self._guide = guide
        self._fights = fights
        self._fight = fights.fight  # as the latest command began, since a win takes it out of the state

    def react(self, events: Sequence[Event]) -> list[Event]:
        """Do what the notes say to the events of one command. A note that changes nothing is not used up."""
        told: list[Event] = []
        for name, note in self._guide.in_force().items():
            if note.road and name not in self.road.worked and note.road.when.meaning.holds(self, events):
                effects = [each for effect in note.road.do for each in effect.meaning.act(self, effect)]
                if effects:
                    self.road.worked.append(name)
                    told += [NoteWorked(name, note.name), *effects]
        self._fight = self._fights.fight
        if any(isinstance(each, Arrived) for each in events):
            self.road.worked, self.road.strayed = [], False
        return told

    def is_unhurt(self, events: Sequence[Event]) -> bool:
        """Whether the fight that these events end has cost no HP that was not mended."""
        if self._fight:
            return self._fight.field.player.harm <= 0
        return not any(isinstance(each, PlayerHurt) for each in events)

    def last_killer(self, events: Sequence[Event]) -> str:
        """What slew the last monster: `collision`, `monster`, `ground` (or a condition), or else nothing."""
        cause = next((each.cause for each in reversed(events) if isinstance(each, MonsterSlain)), "")
        tactics = self.rules.tactics
        if any(each.name == cause for each in tactics.monsters.values()):
            return "monster"
        hazards = {each.name for table in (tactics.ground, tactics.conditions) for each in table.values()}
        return "collision" if cause == COLLISION else "ground" if cause in hazards else ""

    def had_meal(self, events: Sequence[Event], way: type[Used | Fed]) -> bool:
        """Whether a meal was used or fed, outside a fight, where it could be undone."""
        eaten = (self.rules.items[each.item] for each in events if isinstance(each, way))
        return not self.state.in_battle and any(-item.hunger >= self.rules.hardship.meal for item in eaten)
