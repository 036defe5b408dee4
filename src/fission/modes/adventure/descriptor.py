"""The text adventure, as the rows above see it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from fission.adventure import solver
from fission.adventure.format import COMMANDS, PLAYER, ROOM, SAVE, TYPES
from fission.adventure.game import Adventure, first_moment
from fission.campaign.places import Place
from fission.core.game import State
from fission.core.modes import Mode
from fission.core.problems import BadInput, Report, message
from fission.files import catalogs
from fission.files.folders import CONTENT
from fission.files.packs import Pack
from fission.files.text import is_file
from fission.modes.adventure import adventures
from fission.modes.descriptor import Descriptor, Format, Summary, Template, Texts, Visits
from fission.modes.setup import PackSetup
from fission.modes.version_1 import OUTCOME, keeping


class AdventureSetup(PackSetup, frozen=True, tag="adventure"):
    MODE = Mode.ADVENTURE
    HAS_OWN_SAVE = True

    @classmethod
    def choose(cls, seed: int | None, folder: str | None = None) -> Self:
        kind = adventures.KIND
        return cls(
            seed or 0, Pack.open(kind, folder) if folder else Pack.built_in(kind, adventures.LABORATORY)
        )

    def start(self) -> Adventure:
        return self.restore(None)

    def restore(self, state: State | None) -> Adventure:
        return Adventure(adventures.load_adventure(self.pack), None, state)

    def take_over(self, text: str, file: str) -> Adventure:
        """Go on from Adventure Engine's save of this game. Raises `BadInput`."""
        game = self.start()
        game.world.imported = adventures.read_imported(text, file, game.world)
        self.pack.keep(SAVE, text)
        game.opening = game.take_over()
        return game


def is_engine_save(text: str) -> bool:
    """Whether Adventure Engine wrote it."""
    return "attributeValues" in text[:1000]


def _place(pack: Pack, report: Report) -> Place:
    world = adventures.load_adventure(pack, report)
    return lambda seed, loadout, saved: Adventure(world, loadout, saved)


def _carried_out(pack: Pack) -> list[str]:
    return [thing.entity.item for thing in adventures.load_adventure(pack).things.values()]


def _check(name: str, report: Report) -> Summary:
    pack = Pack.open(adventures.KIND, name)
    world = adventures.load_adventure(pack, report, strict=True)
    for language in catalogs.pack_catalogs(pack):
        file = f"{language}.po"
        texts = ((text, None) for text in world.texts())
        catalogs.review(texts, pack.require(file), pack.label(file), pack.report(file, report))
    verdict = solver.solve(world, first_moment(world))
    if not verdict.walkthrough:
        none = message(
            "the game cannot be won: none of its {count} positions leads to room -1", count=verdict.positions
        )
        unknown = message(
            "no way to win was found within the budget of {count} positions", count=solver.BUDGET
        )
        pack.report(adventures.INDEX, report).warn(1, none if verdict.exhaustive else unknown)
    winnable = True if verdict.walkthrough else False if verdict.exhaustive else None
    search = {"winnable": winnable, "positions": verdict.positions, "budget": solver.BUDGET}
    return {"rooms": len(world.files.rooms), **search, "walkthrough": verdict.walkthrough}


def _owner_of(path: Path) -> Path | None:
    inner = path.absolute().parent.name.casefold() in ("rooms", "events", "inventory")
    folder = Path(os.path.normpath(path.parent / "..")) if inner else path.parent
    is_part = path.suffix == ".po" or (
        path.suffix == ".json" and (inner or path.name in (COMMANDS, PLAYER, TYPES))
    )
    with suppress(BadInput):
        if is_part and is_file(path) and Pack.open("", str(folder)).has(adventures.INDEX):
            return folder
    return None


def _texts(name: str, language: str) -> Texts:
    pack = Pack.open(adventures.KIND, name)
    return Texts(adventures.load_adventure(pack).texts(), Path(pack.folder or name) / f"{language}.po")


_MOMENT = keeping("room attributes hands stages places wounds wear")

DESCRIPTOR = Descriptor(
    setup=AdventureSetup,
    example=AdventureSetup.choose,
    formats=[
        Format(
            kind="adventure",
            check=_check,
            markers=[adventures.INDEX, COMMANDS, ROOM.format(1)],
            owner_of=_owner_of,
            texts=_texts,
            open=lambda name, seed: AdventureSetup.choose(seed, name),
        )
    ],
    visits=Visits(_place, _carried_out),
    template=Template("adventure", CONTENT / "templates" / "adventure", "fission adventure {}"),
    as_version_1=keeping("type points it last nudged moves", now=_MOMENT, earlier=_MOMENT, outcome=OUTCOME),
)
