"""Simulated players. They see only what `--json` shows, and answer with a command."""

from weakref import WeakKeyDictionary

from fission.balance.dungeon import Delver
from fission.cave.routes import step_to_explore, way_home
from fission.core import codec
from fission.siege.partners import next_building

_delvers = WeakKeyDictionary()
STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def _squared(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def _first(commands, *wanted):
    return next((command for command in wanted if command in commands), None)


def _harm(monster, place):
    """A guess at what a monster deals in its turn: it closes in, and strikes when it is near."""
    dx, dy = sorted(abs(a - b) for a, b in zip(monster["position"], place, strict=True))
    return monster["attack"] * {(0, 1): 2, (1, 1): 1, (0, 2): 1, (1, 2): 0.5}.get((dx, dy), 0)


def _rounds(view, place, hps, left):
    """Every way to spend the commands that are left, as its commands, gain and harm."""
    battle = view["battle"]
    alive = [monster for monster, hp in zip(battle["monsters"], hps, strict=True) if hp]
    if not left or not alive:
        gain = sum(each["hp"] for each in battle["monsters"]) - sum(hps) - 25 * len(alive)
        yield [], gain, sum(_harm(monster, place) for monster in alive)
        return
    hits = [
        hp and view["attack"] // _squared(place, each["position"])
        for each, hp in zip(battle["monsters"], hps, strict=True)
    ]
    options = [("attack", place, [max(0, hp - hit) for hp, hit in zip(hps, hits, strict=True)])] * any(hits)
    for way, (dx, dy) in STEPS.items():
        x, y = cell = (place[0] + dx, place[1] + dy)
        if 0 <= x < 7 and 0 <= y < 5 and all(tuple(each["position"]) != cell for each in alive):
            options.append((way, cell, hps))
    for command, after, hps_after in options:
        for rest, gain, harm in _rounds(view, after, hps_after, left - 1):
            yield [command, *rest], gain, harm


def fight(view, commands):
    """Looks one round ahead, heals, and flees from what it cannot beat."""
    battle, hp = view["battle"], view["hp"]
    hps = [monster["hp"] for monster in battle["monsters"]]
    rounds = [
        each
        for each in _rounds(view, battle["position"], hps, battle["commands_left"])
        if each[0][0] in commands
    ]
    if not rounds:
        return "escape"
    plan, _gain, harm = max(rounds, key=lambda each: each[1] - each[2] * (0.7 if hp > 60 else 1.5))
    if harm and hp < harm + 25:
        return _first(commands, "use bandage", "use unknown_potion", "use meat") or "escape"
    return "escape" if sum(hps) > 6 * view["attack"] else plan[0]


def roam(view, commands):
    amy = view["amy"]
    meals = {
        ("feed radiated_meat", "feed radiated_cake", "feed meat"): amy and amy["hunger"] >= 70,
        ("use meat", "use pure_water"): view["hunger"] >= 70,
        ("use radiated_meat", "use radiated_cake"): view["hunger"] >= 85 and view["hp"] > 35,
        ("use adrenaline", "use iodophor"): view["sp"] < 10,
        ("use bandage",): view["hp"] < 25,
        ("rest",): view["hunger"] < 85 and (view["hp"] < 75 or view["sp"] < 25),
    }
    for options, wanted in meals.items():
        if wanted and (command := _first(commands, *options)):
            return command
    return _first(commands, "travel", "rest")


def decide(mode, view, commands, prefer=()):
    """In a scene, take the first option that starts with one of `prefer`, or else the first."""
    if mode == "story":
        wanted = (
            n for start in prefer for n, text in enumerate(view["choices"], 1) if text.startswith(start)
        )
        return f"choose {next(wanted, 1)}" if view["choices"] else "next"
    if mode == "adventure":
        return "skip"
    return fight(view, commands) if view["battle"] else roam(view, commands)


def follow_hints(game):
    """It asks a twin for the hint, so that the game itself hears only the command."""
    game = getattr(game, "active", game)
    twin = type(game)(game.world, game.entry, game.snapshot())
    twin.state.nudged = True
    return "{verb} {noun}".format(**twin.apply("hint")[0].args).strip()


def careful(game, prefer=()):
    if game.mode == "siege":
        siege = getattr(game, "active", game)
        building = next_building(siege.stage, siege.state, siege.defence)
        return "build {} {} {}".format(building[0], *building[1]) if building else "advance 1000"
    if game.mode == "cave":
        view = game.view()
        wares = [f"buy {item}" for item, price in view.prices.items() if price <= view.gold]
        return (
            (wares or ["leave"])[0] if view.prices else step_to_explore(view) or [*way_home(view), "leave"][0]
        )
    if game.mode == "adventure":
        return follow_hints(game)
    if game.mode == "dungeon":
        return _delvers.setdefault(getattr(game, "active", game), Delver()).decide(game.view())
    return decide(game.mode, codec.dump(game.view()), game.commands(), prefer)


def play_out(game, player=careful, limit=20_000):
    """Play until the game ends. Returns the commands and all that happened."""
    commands, events = [], []
    while not game.outcome:
        assert len(commands) < limit, "the game does not end"
        commands.append(player(game))
        events += game.apply(commands[-1])
    return commands, events
