"""The road's side of a story: it deals cards, offers routes and keeps the Guide."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Self

from msgspec.structs import replace

from fission.campaign.content import Content, JourneyParts
from fission.campaign.deck import Deck, Entry
from fission.campaign.host import LandHost
from fission.core.events import Event, event
from fission.core.expressions import JOURNEY_FACT
from fission.core.game import State
from fission.core.problems import Message, message, suggest
from fission.core.streams import Stream, stream
from fission.core.values import Value
from fission.story import road
from fission.story.game import Story
from fission.story.host import Offer
from fission.story.statements import Cue, Fight, Take, Wait
from fission.wasteland.events import Healed, SetUpon
from fission.wasteland.hours import Hour
from fission.wasteland.reviews import MOST_STARS, Review
from fission.wasteland.road.game import road_wasteland
from fission.wasteland.road.land import Road
from fission.wasteland.road.notes import printing_of
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import Way
from fission.wasteland.road.variants import PLAIN_OUTSET, Outset
from fission.wasteland.rules import MOST_ROUTES
from fission.wasteland.tactics.fights import Fights
from fission.wasteland.tactics.rules import Tactics
from fission.wasteland.tiles import Tile

#: In `take`, it stands for any food that is a meal.
_MEALS = "meals"
#: What conditions can read on the road, besides what they can on any land.
_FACTS = (
    _MEALS,
    "hour",
    "reviews",
    "way",
    *(JOURNEY_FACT + name for name in ("start", "grade", "printing", "stars", "deeds")),
)
_TAKE = message("One note will fit in the margin.")
_TEAR = message("The margins are full. Tear one note out.")
#: So many ordinary monsters are fought in place of an encounter that the rules lack.
_STAND_INS = 2
_SITES = {
    Tile.BUNKER: "dungeon/shelter",
    Tile.MINE: "cave/workings",
    Tile.CLINIC: "adventure/clinic",
    Tile.STATION: "adventure/station",
}


def road_parts(rules: RoadRules, outset: Outset = PLAIN_OUTSET) -> JourneyParts:
    return JourneyParts(
        rules,
        partial(RoadHost, rules, outset),
        _SITES,
        facts=_FACTS,
        goods=[_MEALS],
        check_monsters=partial(_check_monsters, rules.tactics),
        encounters=rules.tactics.encounters,
        allies=rules.tactics.allies,
    )


def _check_monsters(tactics: Tactics, names: Sequence[str]) -> Iterator[Message]:
    known = [*tactics.monsters, *(tactics.encounters if len(names) == 1 else ())]
    for name in (name for name in names if name not in known):
        yield suggest(message("there is no monster or encounter called {name}", name=name), name, known)


class RoadHost(LandHost):
    SHOWS_PRICES = True

    def __init__(
        self, rules: RoadRules, outset: Outset, content: Content, seed: int, saved: State | None
    ) -> None:
        self.wasteland = road_wasteland(rules, seed, saved, outset)
        assert isinstance(self.wasteland.land, Road)
        self._land = self.wasteland.land
        self._road = self._land.road
        assert isinstance(self.wasteland.battles, Fights)
        self._fights = self.wasteland.battles
        self._guide = self._land.guide
        self._earlier_deeds = list(content.deeds)
        if rules.deck:
            self._deck = Deck.of_seed(content.script, seed, rules.deck.lean)
        else:
            self._deck = Deck(content.script, content.seen.__contains__)

    @property
    def busy(self) -> bool:
        return self._road.dealing is not None and not self._road.reached

    @property
    def played(self) -> list[str]:
        return self._road.played

    @property
    def guide(self) -> list[Review]:
        return self._road.guide

    @property
    def deeds(self) -> list[str]:
        return self._road.deeds

    def facts(self) -> dict[str, Value]:
        guide, hour = self._guide, self.wasteland.state.minutes // 60 % 24
        of_road = (self._land.bag.meals(), hour, len(self.guide), self._road.way)
        of_journey = (*guide.outset, printing_of(self.wasteland.seed), guide.stars, self._earlier_deeds)
        return dict(zip(_FACTS, (*of_road, *of_journey), strict=True))

    def is_meal(self, item: str) -> bool:
        rules = self._land.rules
        return item in rules.items and -rules.items[item].hunger >= rules.hardship.meal

    def flags(self) -> dict[str, Value]:
        return {"amy_alive": self.wasteland.state.amy.present}

    def perform(self, cue: Cue, variables: Mapping[str, Value]) -> list[Event] | None:
        wasteland, state = self.wasteland, self.wasteland.state
        match cue:
            case road.Card() | road.Payoff() | road.Surprise():
                pass
            case road.Setting(region, hour):
                return self._land.set_scene(Tile(region) if region else None, Hour(hour) if hour else None)
            case road.Route(rumour, ground, km):
                tile = Tile(ground) if ground else wasteland.actions.region_name()
                ways = [*self._road.ways, Way(rumour, km, tile, tile, maze=not ground)]
                self._road.ways = ways[-MOST_ROUTES:]
            case road.Reach(setting):
                return self._reach(setting)
            case road.Deal(chapter):
                self._road.dealing = chapter
            case road.Eat() | road.Heal():
                return self._tend(cue)
            case road.Review(place, line, final):
                given = variables.get(road.STARS)
                stars = max(1, min(MOST_STARS, given)) if isinstance(given, int) else 1
                return self._guide.write(Review(place, line, stars), final=final)
            case road.Deed(name):
                self._road.deeds = list(dict.fromkeys([*self._road.deeds, name]))
            case road.Ally(name):
                return self._fights.enlist(name)
            case Fight(_, kinds) if any(_check_monsters(self._land.rules.tactics, kinds)):
                return self._fights.open(SetUpon, _STAND_INS)  # for the built-in story, under anybody's rules
            case road.Shelter(hours):
                since, state.minutes = state.minutes, state.minutes + 60 * hours
                return self._land.for_scene(wasteland.bag.age(since))
            case road.Pursuer(follows):
                self._land.pursuer.follow(follows)
            case road.Hush(hours):
                self._land.needs.hush(hours)
            case Take(item, count) if item == _MEALS:
                meals = self._land.bag.meals_to_take(count)
                return [told for meal, taken in meals.items() for told in wasteland.bag.receive(meal, -taken)]
            case Wait(hours):
                return wasteland.pass_time(60 * hours)
            case _:
                return None
        return []

    def _tend(self, cue: road.Eat | road.Heal) -> list[Event]:
        player, amy = self.wasteland.state.player, self.wasteland.state.amy
        if isinstance(cue, road.Eat):
            player.change(hunger=0 if cue.who == "amy" else -10 * cue.hunger)
            amy.grow_hungry(0 if cue.who == "me" else -20 * cue.hunger)
            return []
        player.change(hp=max(10 * cue.hp, min(0, 10 - player.hp)))
        return [Healed(cue.hp) if cue.hp > 0 else event("wounded", hp=-cue.hp)] if cue.hp else []

    def _reach(self, setting: road.Setting) -> list[Event]:
        """With no routes listed there is one, of the usual length."""
        wasteland, (ways, self._road.ways) = self.wasteland, (self._road.ways, [])
        region = Tile(setting.region or wasteland.actions.region_name())
        ways = ways or [
            Way("", self._dice("reach").between(*wasteland.rules.map.scene_distance), region, region)
        ]
        return self._land.offer([_ending_in(setting, way) for way in ways])

    def offer(self) -> Offer | None:
        if not (ids := list(self._guide.choices)):
            return None
        question = _TEAR if self._guide.is_overfull else _TAKE
        return Offer(question.render(), ids, [self._land.rules.notes[each].name for each in ids])

    def accept(self, chosen: str) -> list[Event]:
        return self._guide.choose(chosen)

    def pay_for_retry(self, dead: Self) -> list[Event]:
        return self._guide.forfeit(dead._road.torn, self._land.rules.hardship.retry_notes)

    def abandon(self) -> None:
        self._land.withdraw()
        self._guide.withdraw_offer()
        self._road.dealing, self._road.ways = None, []

    # Between the story's statements

    def step_in(self, story: Story) -> list[Event] | None:
        """Mourn Amy if she has just starved, and deal if the story waits for that."""
        state = self._road
        if self.wasteland.state.in_battle or story.state.caller:
            return None
        if state.mourning:
            state.mourning = False
            if state.dealing is not None:  # the cards on offer were dealt for two
                self._land.withdraw()
            card = self.interlude(story, "grief", self._dice("grief"))
            return story.interrupt(card) if card else []
        if state.dealing is None or state.routes or state.reached:
            return None
        chapter = state.dealing
        hand = self._deck.deal(
            state.played,
            lambda card: chapter in card.chapters and self._fits(card, story),
            self._dice("deal"),
            self._guide.outset.start,
        )
        if not hand:  # so the road is walked, and nothing is met
            state.dealing = None
            return self._land.set_target()
        return self._land.offer([_way_to_card(each) for each in hand])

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

    def rename_cards(self, renamed: Callable[[str], str]) -> None:
        def follow(way: Way) -> Way:
            return replace(way, card=way.card and renamed(way.card))

        state = self._road
        state.played = list(map(renamed, state.played))
        state.routes = [replace(route, way=follow(route.way)) for route in state.routes]
        state.reached = state.reached and (state.reached[0], follow(state.reached[1]))

    def _fits(self, card: road.Card, story: Story) -> bool:
        return card.suits(with_amy=self.wasteland.state.amy.present) and story.holds(card.condition)

    def _dice(self, purpose: str) -> Stream:
        return stream(self.wasteland.seed, purpose, self.wasteland.state.scenes)


def _ending_in(setting: road.Setting, way: Way) -> Way:
    hour = Hour(setting.hour) if setting.hour else None
    return replace(way, region=Tile(setting.region or way.ground), hour=hour, river=setting.river)


def _way_to_card(entry: Entry) -> Way:
    card, ground = entry.card, Tile(entry.card.setting.region or "")
    return _ending_in(card.setting, Way(card.rumour, card.km, ground, ground, card=entry.label))
