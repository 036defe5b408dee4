"""The computer as the builder, which sees the field and the next wave, as a player does."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from fission.core.game import Command
from fission.core.grid import Point
from fission.siege.field import CELLS, ENTRY, EXIT, TILE, centre, distances, is_within, route, tile_at
from fission.siege.powered.waves import answer_to
from fission.siege.rules import Trait, is_shielded
from fission.siege.state import FULL, Tower

if TYPE_CHECKING:
    from fission.siege.powered.game import PoweredSiege

_FLIGHT_PATH = tuple(
    Point(TILE // 2 + EXIT.x * TILE * n // 24, TILE // 2 + EXIT.y * TILE * n // 24) for n in range(25)
)
#: A tower is put on the road if that makes the way longer by so many tiles.
_DETOUR = 6
_MOST_TOWERS = 60
#: The surge is used on this many enemies, or on one that is within this time of the exit.
_CROWD, _URGENT_MS = 4, 6000


class Style(NamedTuple):
    """What a builder allows itself. The partner allows itself everything."""

    kinds: Collection[str] | None = None
    upgrades: bool = True
    surges: bool = True


class _Purchase(NamedTuple):
    gain: int  # in damage over time, times the length of the way that it covers
    price: int
    command: Command
    site: Point | None = None  # of a new tower


def upgrade_to(speciality: str, tower: Tower) -> Command:
    return "upgrade {} {} {}".format(speciality, *tower.position)


def next_move(game: "PoweredSiege", style: Style) -> Command | None:
    if style.surges and game.state.turbines.charge == FULL and (cell := _surge_target(game)):
        return f"surge {cell.x} {cell.y}"
    kinds = [name for name in game.stage.towers if style.kinds is None or name in style.kinds]
    if game.state.money < min(game.stage.towers[name].price for name in kinds) * 3 // 4:
        return None
    if not (threats := _threats(game)):
        return None
    road = tuple(map(centre, game.defence.route))
    trait = max(threats, key=lambda each: threats[each] * 10**6 // (1 + _cover(game, each, road, threats)))
    best = max(game.stage.towers[name].against.percent(trait) for name in kinds)
    if not best:  # so it spends on what it can hit
        trait = "plain"
    answers = [name for name in kinds if game.stage.towers[name].against.percent(trait) >= best]
    purchases = (each for name in answers for each in _purchases(game, name, trait, road, style))
    for purchase in sorted(purchases, key=lambda each: -each.gain * 1000 // max(1, each.price)):
        if game.state.money < purchase.price:
            return None
        if not purchase.site or game.defence.is_free(purchase.site):
            return purchase.command
    return None


def _threats(game: "PoweredSiege") -> Counter[Trait]:
    """For each trait, the HP that is on the field or in the next wave, times its speed."""
    kinds, threats = game.stage.enemies, Counter[Trait]()
    coming = [(each.kind, each.hp) for each in game.state.enemies.values()]
    if wave := game.next_wave:
        coming += [
            (name, count * game.defence.toughened(kinds[name].hp, wave.time))
            for name, count in wave.counts.items()
        ]
    for name, hp in coming:
        threats[kinds[name].trait] += hp * kinds[name].speed // (2 if kinds[name].boss else 1)
    return threats


def _cover(game: "PoweredSiege", trait: Trait, road: tuple[Point, ...], threats: Mapping[Trait, int]) -> int:
    """The harm that the towers can do to a trait. One that has a job of its own has less time for others."""
    towers = game.stage.towers
    busy = {answer_to(each, towers) for each in threats if each != trait} - {answer_to(trait, towers)}
    return sum(
        _strength(game, each, trait, road) // (2 if each.kind in busy else 1) for each in game.state.towers
    )


def _strength(game: "PoweredSiege", tower: Tower, trait: Trait, road: tuple[Point, ...]) -> int:
    kind, speciality = game.defence.kind_of(tower), game.defence.speciality_of(tower)
    way = _FLIGHT_PATH if trait == "flying" else road
    crowd = 3 if kind.splash and trait in ("swarming", "plain") else 1
    level = game.stage.tuning.levels.damage[tower.level - 1]
    damage = kind.damage * kind.shots * level * kind.against.percent(trait)
    sturdiest = max((each.hp for each in game.stage.enemies.values() if each.trait == trait), default=1)
    useful = min(damage // 10_000, game.defence.toughened(sturdiest, game.state.ms))
    covered = _covered(way, tower.position, game.defence.range_of(tower))
    shots = game.shots_a_minute[tower.kind] * game.stage.towers[tower.kind].every // kind.every
    knack = 100 + 50 * (speciality.targets - 1) + 40 * bool(speciality.stun_ms or speciality.expose_ms)
    return useful * crowd * shots * covered * knack // 100_000


@lru_cache(maxsize=32_768)
def _covered(way: tuple[Point, ...], site: Point, reach: int) -> int:
    """The way in range, in hundredths of a tile. Its start counts for more, since early kills pay early."""
    (x, y), length = centre(site), len(way)
    near = (n for n, (px, py) in enumerate(way) if (px - x) ** 2 + (py - y) ** 2 <= reach * reach)
    return sum(130 - 60 * n // length for n in near)


@lru_cache(maxsize=256)
def _sites(road: tuple[Point, ...], reach: int, flying: bool, anti_air: bool) -> list[Point]:
    """The tiles off the road, best first. A tower that beats planes stands where it reaches both ways."""

    def worth(site: Point) -> int:
        air, ground = _covered(_FLIGHT_PATH, site, reach), _covered(road, site, reach)
        return 3 * air + ground if flying else air * anti_air + ground

    return sorted((cell for cell in CELLS if centre(cell) not in road), key=worth, reverse=True)


@lru_cache(maxsize=64)
def _roadblock(path: frozenset[Point]) -> Point | None:
    """The tile on which a tower would make the way longest, if it is worth it. Of equals, the last."""
    steps = distances(path)
    lengths = {cell: distances(path - {cell}).get(ENTRY, 0) for cell in reversed(route(steps))}
    best = max(lengths, key=lengths.__getitem__)
    return best if lengths[best] >= steps[ENTRY] + _DETOUR else None


def _purchases(
    game: "PoweredSiege", name: str, trait: Trait, road: tuple[Point, ...], style: Style
) -> Iterator[_Purchase]:
    kind, defence = game.stage.towers[name], game.defence
    if len(defence.towers) < _MOST_TOWERS:
        anti_air = answer_to("flying", game.stage.towers) == name
        sites = _sites(road, kind.range, trait == "flying", anti_air)
        free = (each for each in sites if each not in defence.towers and defence.is_free(each))
        if site := next(free, None):
            gain = _strength(game, Tower(name, site), trait, road)
            yield _Purchase(gain, kind.price, f"build {name} {site.x} {site.y}")
            if block := _roadblock(frozenset(defence.steps)):
                yield _Purchase(10 * gain, kind.price, f"build {name} {block.x} {block.y}", block)
    for tower in game.state.towers if style.upgrades else ():
        if tower.kind == name:
            for better, price, command in _improvements(game, tower):
                gain = _strength(game, better, trait, road) - _strength(game, tower, trait, road)
                yield _Purchase(gain, price, command)


def _improvements(game: "PoweredSiege", tower: Tower) -> Iterator[tuple[Tower, int, Command]]:
    if upgrade := game.defence.upgrade_of(tower):
        yield replace(tower, level=tower.level + 1), upgrade.price, "upgrade {} {}".format(*tower.position)
    for name, price in game.defence.specialities_for(tower).items():
        yield replace(tower, speciality=name), price, upgrade_to(name, tower)


def _surge_target(game: "PoweredSiege") -> Point | None:
    """Where the surge would catch most, once there is a crowd, a danger, or a boss with its shield down."""
    kinds, radius = game.stage.enemies, game.stage.tuning.surge.radius
    enemies = sorted(game.state.enemies.values(), key=game.defence.time_left)[:60]
    if not enemies:
        return None
    tiles = [tile_at(*each.position) for each in enemies]
    if game.defence.time_left(enemies[0]) <= _URGENT_MS and not kinds[enemies[0].kind].boss:
        return tiles[0]
    if boss := next((tile for tile, each in zip(tiles, enemies, strict=True) if kinds[each.kind].boss), None):
        return None if is_shielded(game.stage.chart.count_at(game.state.ms)) else boss
    caught = {tile: sum(is_within(radius, tile, other) for other in tiles) for tile in dict.fromkeys(tiles)}
    best = max(caught, key=caught.__getitem__)
    return best if caught[best] >= _CROWD else None
