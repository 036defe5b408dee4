"""Chooses an encounter, and lays it out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from string import ascii_uppercase

from fission.core.grid import Point
from fission.core.streams import Stream, stream
from fission.wasteland.tactics import rules as marks
from fission.wasteland.tactics.board import CELLS, HEIGHT, WIDTH
from fission.wasteland.tactics.monsters import fresh_monster
from fission.wasteland.tactics.rules import MOST_MONSTERS, Encounter, Tactics
from fission.wasteland.tactics.state import AMY, YOU, Body, FieldState
from fission.wasteland.tiles import Tile


def suitable(
    rules: Tactics, region: str, scenes: int, met: Collection[str], *, plain: bool = False
) -> dict[str, int]:
    """The encounters that the map may deal here and now, each with its weight. `plain` means aim kill."""
    pool = {
        name: each
        for name, each in rules.encounters.items()
        if each.weight and (each.aim == "kill" or not plain)
    }
    if not rules.repeats:  # a new layout comes first, even if it is a little early or late for it
        pool = {name: each for name, each in pool.items() if name not in met} or pool
        scenes = min((sorted((scenes, *each.scenes))[1] for each in pool.values()), key=partial(_gap, scenes))
    filters: list[Callable[[str, Encounter], bool]] = [
        lambda name, each: each.scenes[0] <= scenes <= each.scenes[1],
        lambda name, each: not each.regions or region in each.regions,
        lambda name, each: name not in met,
    ]
    for suits in filters:  # a filter that would leave nothing is skipped
        pool = {name: each for name, each in pool.items() if suits(name, each)} or pool
    return {name: each.weight for name, each in pool.items()}


def _gap(one: int, other: int) -> int:
    return abs(one - other)


def at_place(weights: Mapping[str, int], seed: int, cell: Point) -> str:
    """The encounter of a cell of the map. Taking other encounters out of `weights` does not change it."""
    return max(weights, key=lambda name: weights[name] * stream(seed, f"lair {name}", *cell).below(2**20))


def unmet(rules: Tactics, name: str, met: Collection[str]) -> str:
    """The named encounter or, if it has been met, the first unmet one along its chain of `again`."""
    passed = set()
    while name in met and name not in passed and (other := rules.encounters[name].again):
        passed.add(name)
        name = other
    return name


def pack(rules: Tactics, count: int, scenes: int, dice: Stream) -> list[str]:
    """Draw the kinds of monster for `battle N`. No kind is repeated until each has been drawn."""
    kinds = sorted(name for name, kind in rules.monsters.items() if kind.roams and kind.scene <= scenes)
    left: list[str] = []
    return [(left := left or list(kinds)).pop(dice.below(len(left))) for _ in range(count)]


def lay_out(
    rules: Tactics, encounter: Encounter, region: str, dice: Stream, kinds: Sequence[str] = ()
) -> FieldState:
    """Make an encounter's field, at random mirrored, cast and with each `?` settled.

    If `kinds` are given, they replace the encounter's own monsters.
    """
    terrain = rules.terrain.get(region) or rules.terrain[Tile.GROUND]
    rows = encounter.rows()[:: dice.pick((1, -1))]
    across = dice.pick((1, -1))
    drawn = {Point(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row[::across])}
    grounds = {
        each.mark: name
        for name, each in rules.ground.items()
        if each.mark and each.mark not in encounter.cast
    }
    grounds |= {marks.COVER: terrain.cover, marks.HAZARD: terrain.hazard} | encounter.props
    maybe = ("", terrain.cover, terrain.hazard)
    ground = {
        cell: dice.pick(maybe) if mark == marks.MAYBE else grounds.get(mark, "")
        for cell, mark in drawn.items()
    }
    cast = {
        each.mark: [name]
        for name, each in rules.monsters.items()
        if each.mark and each.mark not in encounter.props
    }
    cast |= encounter.cast
    placed = {cell: dice.pick(cast[mark]) for cell, mark in drawn.items() if mark in cast}
    where = {mark: cell for cell, mark in drawn.items()}
    player = where[marks.PLAYER]
    coming = tuple(encounter.coming)
    if kinds:
        spare = [cell for cell in CELLS if drawn[cell] == marks.FLOOR]
        cells = [*placed, *sorted(spare, key=player.steps_to, reverse=True)][:MOST_MONSTERS]
        placed, coming = dict(zip(cells, kinds, strict=False)), tuple(kinds[len(cells) :])
    return FieldState(
        player=Body(YOU, player, 100),
        amy=None if encounter.alone else Body(AMY, where[marks.AMY], 0),
        monsters=[
            fresh_monster(rules, kind, letter, cell)
            for letter, (cell, kind) in zip(ascii_uppercase, placed.items(), strict=False)
        ],
        ground=tuple(tuple(ground[Point(x, y)] for x in range(WIDTH)) for y in range(HEIGHT)),
        ferocity=rules.ferocity,
        aim=encounter.aim,
        rounds=encounter.rounds,
        goals=tuple(cell for cell in CELLS if drawn[cell] == marks.GOAL),
        coming=coming,
    )
