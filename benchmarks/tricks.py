"""Whether a cheap trick pays. Each is the careful player with one idea more, on the same journeys."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from harness import Result
from journeys import CHANCE, EVERY_RETRY, Trial, finish_rate, lead_over, runs_of, wanted

from fission.balance.player import Player
from fission.balance.reviewer import stars_offered
from fission.balance.simulation import take_turn
from fission.campaign.journey import Journey
from fission.core.events import Event, Refused
from fission.core.game import Command
from fission.core.modes import Mode
from fission.wasteland.tiles import Tile

#: How far a wanderer strays on each stretch, in minutes.
_STRAY = 8 * 60
#: A farmer draws each fight out for so many rounds.
_STALLING = 6

#: Given the journey and the careful command, a trick returns its own command.
Trick = Callable[[Journey, Command], Command]

#: For each journey, the minute at which it set out after each count of scenes.
_departures: WeakKeyDictionary[Journey, dict[int, int]] = WeakKeyDictionary()


def wandering_to_stock_up(journey: Journey, command: Command) -> Command:
    if not command.startswith("travel"):
        return command
    state, status = journey.wasteland.state, journey.wasteland.status()
    set_out = _departures.setdefault(journey, {}).setdefault(state.scenes, state.minutes)
    if state.minutes - set_out >= _STRAY or status.meals >= 4:
        return command
    stores = [each.position for each in status.places if each.kind is Tile.FOOD_STORE]
    x, y = stores[0] if stores else (status.position.x - 1, status.position.y - 3)
    return f"toward {x} {y}"


def sleeping_until_whole(journey: Journey, command: Command) -> Command:
    road = journey.wasteland
    hurt = road.state.player.hp < 900 and road.actions.needs.heals()
    return "rest" if command.startswith("travel") and hurt else command


def fleeing_every_fight(journey: Journey, command: Command) -> Command:
    return "escape" if journey.wasteland.state.in_battle else command


def letting_amy_starve(journey: Journey, command: Command) -> Command:
    """What she would have had is eaten if there is room for it, and otherwise kept."""
    if not command.startswith("feed"):
        return command
    return command.replace("feed", "use") if journey.wasteland.state.player.hunger >= 500 else "toward"


def _giving_stars(pick: Callable[[list[int]], int], journey: Journey, command: Command) -> Command:
    stars = (
        stars_offered(journey.view()) if command.startswith("choose") and journey.mode is Mode.STORY else []
    )
    return f"choose {stars.index(pick(stars)) + 1}" if stars else command


def giving_one_star(journey: Journey, command: Command) -> Command:
    return _giving_stars(min, journey, command)


def giving_every_star(journey: Journey, command: Command) -> Command:
    return _giving_stars(max, journey, command)


def never_leaving_the_route(journey: Journey, command: Command) -> Command:
    return "travel" if command.startswith("travel") else command


def drawing_fights_out(journey: Journey, command: Command) -> Command:
    """Wait whenever that is safe, so that notes which work in each round work more often."""
    fight = journey.wasteland.battles.view()
    is_safe = fight and max(fight.forecast.player, fight.forecast.amy) <= 0
    return "wait" if is_safe and fight.round <= _STALLING else command


def _with_trick(trick: Trick, journey: Journey, player: Player) -> list[Event]:
    """A trick that the game refuses, or that leads nowhere, gives way to the careful command."""
    command = player.move(journey)
    if (own := trick(journey, command)) != command:
        with suppress(Refused):
            events = journey.apply(own)
            if [each.type for each in events] != ["way_blocked"]:
                return events
    return journey.apply(command)


def _dying_when_it_suits(journey: Journey, player: Player) -> list[Event]:
    """Die on the road whenever hurt or hungry, while there is a retry. How one dies makes no difference."""
    road, me = journey.wasteland, journey.wasteland.state.player
    is_badly_off = me.hp <= 400 or me.hunger >= 850
    if is_badly_off and journey.active is road and not road.state.in_battle and road.retries_left:
        me.hp = 0
        return road.actions.check_death("starvation")
    return take_turn(journey, player)


def _gain(name: str, trick: Trial, usual: Trial) -> Result:
    runs, others = runs_of(trick), runs_of(usual)
    detail = f"{finish_rate(runs):.0%} finish, against {finish_rate(others):.0%}"
    return Result(f"Standard errors gained by {name}", lead_over(runs, others), CHANCE, detail)


def _gains(*tricks: Trick) -> Iterator[Result]:
    for trick in tricks:
        name = trick.__name__.replace("_", " ").replace("amy", "Amy")
        yield _gain(name, Trial(turn=partial(_with_trick, trick)), Trial())


def dying() -> Iterator[Result]:
    """Against a player who retries only when killed."""
    usual = Trial(retries=EVERY_RETRY)
    yield _gain("dying on purpose", usual._replace(turn=_dying_when_it_suits), usual)


def road() -> Iterator[Result]:
    return _gains(wandering_to_stock_up, sleeping_until_whole, letting_amy_starve, never_leaving_the_route)


def fights() -> Iterator[Result]:
    return _gains(fleeing_every_fight, drawing_fights_out)


def stars() -> Iterator[Result]:
    return _gains(giving_one_star, giving_every_star)


GROUPS = (dying, road, fights, stars)


def measure(scratch: Path) -> Iterator[Result]:
    return wanted(GROUPS)
