"""The journey's side of a story under edition 2: it also deals cards, offers routes and keeps the Guide."""

from collections.abc import Mapping

from fission.campaign.deck import Deck, Entry
from fission.campaign.host import JourneyHost
from fission.campaign.places import ROAD_SITES, Place, SavedVisit
from fission.core.events import Event, event
from fission.core.streams import Stream, stream
from fission.core.values import Value
from fission.story import road
from fission.story.game import Story
from fission.story.statements import Cue, Give, Take, Wait
from fission.wasteland.road.country import MOST_ROUTES
from fission.wasteland.road.game import Road
from fission.wasteland.road.state import MOST_STARS, Hour, Review, Way
from fission.wasteland.tiles import Tile

#: In `take`, it stands for any food that is a meal.
MEALS = "meals"
#: What conditions can read under edition 2, besides what they can under any.
ROAD_FACTS = (MEALS, "hour", "reviews", "way")


class RoadHost(JourneyHost):
    SITES = ROAD_SITES
    wasteland: Road

    def __init__(
        self, wasteland: Road, places: Mapping[str, Place], deck: Deck, saved: SavedVisit | None = None
    ) -> None:
        super().__init__(wasteland, places, saved)
        self._road = wasteland.road
        self._deck = deck

    @property
    def busy(self) -> bool:
        return super().busy or (self._road.dealing is not None and not self._road.reached)

    def facts(self) -> dict[str, int]:
        wasteland, state = self.wasteland, self._road
        figures = (wasteland.bag.meals(), wasteland.state.minutes // 60 % 24, len(state.guide), state.way)
        return super().facts() | dict(zip(ROAD_FACTS, figures, strict=True))

    def perform(self, cue: Cue, variables: Mapping[str, Value]) -> list[Event]:
        wasteland, state = self.wasteland, self.wasteland.state
        match cue:
            case road.Card() | road.Payoff():
                pass
            case road.Setting(region, hour):
                return wasteland.set_scene(Tile(region) if region else None, Hour(hour) if hour else None)
            case road.Route(rumour, ground, km):
                tile = Tile(ground) if ground else wasteland.world.regions.at(*state.position)
                self._road.ways = [*self._road.ways, Way(rumour, km, tile, tile, maze=not ground)][
                    -MOST_ROUTES:
                ]
            case road.Reach(setting):
                return self._reach(setting)
            case road.Deal(chapter):
                self._road.dealing = chapter
            case road.Eat(hunger, who):
                state.player.change(hunger=0 if who == "amy" else -10 * hunger)
                state.amy.grow_hungry(0 if who == "me" else -20 * hunger)
            case road.Heal(hp):
                state.player.change(hp=max(10 * hp, min(0, 10 - state.player.hp)))
                return [event("healed" if hp > 0 else "wounded", hp=abs(hp))] if hp else []
            case road.Review(place, line):
                return self._review(place, line, variables.get(road.STARS))
            case Take(item, count) if item == MEALS:
                meals = wasteland.bag.meals_to_take(count)
                return [
                    told for meal, taken in meals.items() for told in wasteland.actions.receive(meal, -taken)
                ]
            case Give():
                return super().perform(cue, variables) + wasteland.bag.age(state.minutes)
            case Wait(hours):
                return wasteland.pass_time(60 * hours)
            case _:
                events = super().perform(cue, variables)
                return wasteland.bag.settle(state.minutes) + events if wasteland.state.in_battle else events
        return []

    def enter(self, place: str, variables: Mapping[str, Value]) -> list[Event]:
        return super().enter(place, {**variables, "amy_alive": self.wasteland.state.amy.present})

    def _reach(self, setting: road.Setting) -> list[Event]:
        """With no routes listed there is one, of the usual length."""
        wasteland, (ways, self._road.ways) = self.wasteland, (self._road.ways, [])
        region = Tile(setting.region or wasteland.world.regions.at(*wasteland.state.position))
        ways = ways or [
            Way("", self._dice("reach").between(*wasteland.rules.map.scene_distance), region, region)
        ]
        return wasteland.offer(
            [_way_to(setting, way.rumour, way.km, way.ground, maze=way.maze) for way in ways]
        )

    def _review(self, place: str, line: str, stars: object) -> list[Event]:
        review = Review(place, line, max(1, min(MOST_STARS, stars)) if isinstance(stars, int) else 1)
        self._road.guide = [*(each for each in self._road.guide if each.place != place), review]
        return [event("reviewed", place=place, line=line, stars=review.stars)]

    def abandon(self) -> None:
        super().abandon()
        self.wasteland.withdraw()
        self._road.dealing, self._road.ways = None, []

    # Between the story's statements

    def step_in(self, story: Story) -> list[Event] | None:
        """Mourn Amy if she has just starved, and deal if the story waits for that."""
        state = self._road
        if self.visit or self.wasteland.state.in_battle or story.state.caller:
            return None
        if state.mourning:
            state.mourning = False
            if state.dealing is not None:  # the cards on offer were dealt for two
                self.wasteland.withdraw()
            card = self.interlude(story, "grief", self._dice("grief"))
            return story.interrupt(card) if card else []
        if state.dealing is None or state.routes or state.reached:
            return None
        chapter = state.dealing
        hand = self._deck.deal(
            state.played,
            lambda card: chapter in card.chapters and self._fits(card, story),
            self._dice("deal"),
        )
        if not hand:  # so the road is walked, and nothing is met
            state.dealing = None
            return self.wasteland.set_target()
        return self.wasteland.offer([_way_to_card(each) for each in hand])

    def go_on(self, story: Story) -> list[Event]:
        state = self._road
        if not state.reached:
            return story.resume()
        (state.way, way), state.reached, state.dealing = state.reached, None, None
        if way.card not in story.script.labels or way.card is None:
            return story.resume()
        state.played.append(way.card)
        return story.call(way.card)

    def interlude(self, story: Story, when: str, dice: Stream) -> str | None:
        if self._road.mourning:
            return None
        cards = self._deck.unplayed(
            self._road.played, lambda card: card.occasion == when and self._fits(card, story)
        )
        for drawn in self._deck.draw(cards, 1, dice):
            self._road.played.append(drawn.label)
            return drawn.label
        return super().interlude(story, when, dice)

    def _fits(self, card: road.Card, story: Story) -> bool:
        return card.suits(with_amy=self.wasteland.state.amy.present) and story.holds(card.condition)

    def _dice(self, purpose: str) -> Stream:
        return stream(self.wasteland.seed, purpose, self.wasteland.state.scenes)


def _way_to(
    setting: road.Setting, rumour: str, km: int, ground: Tile, *, maze: bool = False, card: str | None = None
) -> Way:
    hour = Hour(setting.hour) if setting.hour else None
    return Way(rumour, km, ground, Tile(setting.region or ground), hour, maze, setting.river, card)


def _way_to_card(entry: Entry) -> Way:
    card = entry.card
    return _way_to(card.setting, card.rumour, card.km, Tile(card.setting.region or ""), card=entry.label)
