"""What each option of a menu costs, found by playing it on a copy of the journey."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from fission.campaign.host import JourneyHost, LandHost
from fission.core.events import Event
from fission.core.problems import BadInput
from fission.core.values import Value
from fission.story.game import Story
from fission.story.road import Deal, Reach, Review, Surprise
from fission.story.statements import Cue, Enter, Fight, Take, Travel

#: An option is followed for so many lines at most.
_LONGEST = 200


class Price(Struct, frozen=True, kw_only=True):
    """What an option is known to cost. What it brings is no part of that."""

    hours: int = 0
    meals: int = 0
    items: dict[str, int] = {}  # that are not meals
    hp: int = 0
    fight: bool = False
    # The rest are warnings, which are given even of a surprise.
    leaves_hp: int | None = None  # if that is dangerously little
    starves: bool = False
    starves_amy: bool = False
    kills_amy: bool = False


FREE = Price()


def price_of(number: int, story: Story, land: LandHost) -> Price:
    """The price of the option with this number. `land` is a copy, which is used up.

    The price ends at the next question, walk, fight or visit, or where the scene returns.
    """
    host = _Rehearsal(land)
    twin = story.fork(host)
    host.watch(twin)
    try:
        twin.apply(f"choose {number}")
        for _ in range(_LONGEST):
            if not host.is_watching or not twin.needs_player or not twin.can_skip:
                break
            twin.apply("next")
    except BadInput:  # which is reported if the player comes this way
        pass
    return host.price()


class _Rehearsal(JourneyHost):
    """A host that keeps an account of the cues, and stops at the first whose result is not known."""

    def __init__(self, land: LandHost) -> None:
        super().__init__(land, {})
        state = self.wasteland.state
        self._minutes, self._hp, self._warnings = state.minutes, self.health, state.warnings()
        self._amy_lived = state.amy.alive
        self._taken = Counter[str]()
        self._known = FREE
        self._stopped = self._surprised = False

    def watch(self, story: Story) -> None:
        self._story, self._depth, self._draws = story, story.state.depth, story.state.draws

    @property
    def is_watching(self) -> bool:
        return not self._stopped and self._story.state.depth >= self._depth

    @property
    def busy(self) -> bool:
        return self._stopped

    def snapshot(self) -> None:
        return None

    def perform(self, cue: Cue, variables: Mapping[str, Value]) -> list[Event]:
        self._surprised |= isinstance(cue, Surprise) or self._story.state.draws != self._draws
        is_skipped = isinstance(cue, Review)  # whose offer of notes costs nothing
        if not self.is_watching or isinstance(cue, Travel | Deal | Reach | Enter | Fight):
            if self.is_watching and isinstance(cue, Fight) and not self._surprised:
                self._known = replace(self._known, fight=True)
            self._stopped = True
        elif not is_skipped:
            before = Counter(self.wasteland.state.player.bag)
            super().perform(cue, variables)
            if isinstance(cue, Take):
                self._taken += before - Counter(self.wasteland.state.player.bag)
            self._known = self._known if self._surprised else self._so_far()
        return []

    def _so_far(self) -> Price:
        items = {item: count for item, count in self._taken.items() if not self.land.is_meal(item)}
        return Price(
            hours=round((self.wasteland.state.minutes - self._minutes) / 60),
            meals=self._taken.total() - sum(items.values()),
            items=items,
            hp=max(0, self._hp - self.health),
        )

    def price(self) -> Price:
        state = self.wasteland.state
        warnings = state.warnings()
        return replace(
            self._known,
            leaves_hp=self.health if "low_hp" in warnings and self.health < self._hp else None,
            starves="starving" in warnings and "starving" not in self._warnings,
            starves_amy="amy_starving" in warnings and "amy_starving" not in self._warnings,
            kills_amy=self._amy_lived and not state.amy.alive,
        )
