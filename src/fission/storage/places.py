"""Finds the packs that a journey enters, and makes places of them."""

from collections.abc import Callable, Iterable
from pathlib import Path

from fission.adventure.game import Adventure
from fission.campaign.places import Place
from fission.core.problems import BadInput, Report
from fission.dungeon.game import Dungeon
from fission.siege.game import Siege
from fission.storage.adventures import load_adventure
from fission.storage.assets import OutsideThePack, find_asset
from fission.storage.caves import load_mine
from fission.storage.dungeons import load_dungeon
from fission.storage.packs import Pack, built_in_packs
from fission.storage.stages import load_stage


def _dungeon(pack: Pack, report: Report) -> Place:
    layout = load_dungeon(pack, report=report)
    return lambda seed, entry, saved: Dungeon(layout(seed), seed, entry, saved)


def _adventure(pack: Pack, report: Report) -> Place:
    world = load_adventure(pack, report)
    return lambda seed, entry, saved: Adventure(world, entry, saved)


def _siege(pack: Pack, report: Report) -> Place:
    stage = load_stage(pack, report=report)
    return lambda seed, entry, saved: Siege(stage, seed, ["rhythm"], entry=entry, saved=saved)


_LOADERS: dict[str, Callable[[Pack, Report], Place]] = {
    "dungeon": _dungeon,
    "adventure": _adventure,
    "cave": load_mine,
    "siege": _siege,
}


def load_places(keys: Iterable[str], packs: dict[str, Pack], home: Path, report: Report) -> dict[str, Place]:
    """The place for each `mode/pack` that can be found. `packs` holds those found before, and gains the rest.

    A folder in `home`, beside the script, comes before a built-in pack of the same name.
    """
    places = {}
    for key in keys:
        mode, _, name = key.partition("/")
        if mode in _LOADERS and (pack := packs.get(key) or _find(mode, name, home)):
            part = Report(pack.name)
            try:
                places[key] = _LOADERS[mode](pack, part)
                packs[key] = pack
            except BadInput as error:
                report.errors += error.problems
            report.warnings += part.warnings
    return places


def known_places() -> list[str]:
    return [f"{mode}/{name}" for mode in _LOADERS for name in built_in_packs(mode)]


def _find(mode: str, name: str, home: Path) -> Pack | None:
    try:
        if folder := find_asset(name, [home], [home], Path.is_dir):
            return Pack(str(folder), {}, folder)
    except OutsideThePack:
        return None
    return Pack.built_in(mode, name) if name in built_in_packs(mode) else None


def carried_out(packs: dict[str, Pack]) -> set[str]:
    """The names that visits may set in the story."""
    worlds = [load_adventure(pack) for key, pack in packs.items() if key.startswith("adventure/")]
    return {"gold", "lives"} | {thing.entity.item for world in worlds for thing in world.things.values()}
