"""The text adventure, as the rows above see it."""

import os
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from fission.adventure.common import marks
from fission.adventure.common.game import Adventure
from fission.adventure.common.search import BUDGET
from fission.adventure.staged.format import COMMANDS, PLAYER, ROOM, SAVE, TYPES
from fission.adventure.staged.game import StagedAdventure
from fission.adventure.staged.world import StagedWorld
from fission.adventure.standard.game import StandardAdventure
from fission.adventure.standard.world import StandardWorld
from fission.campaign.places import Place
from fission.core.events import event
from fission.core.game import Game, Loadout, State
from fission.core.modes import Mode
from fission.core.problems import BadInput, Report, bad_input, message
from fission.files import catalogs
from fission.files.folders import CONTENT
from fission.files.packs import Pack, built_in_packs
from fission.files.text import is_file, read_text
from fission.modes.adventure import adventures
from fission.modes.adventure.one_file import ONE_FILE, label_of, looks_like_one, pack_of, stands_alone
from fission.modes.descriptor import Descriptor, Format, Starter, Summary, Template, Texts, Visits
from fission.modes.setup import PackSetup, Whereabouts


class AdventureSetup(PackSetup, frozen=True, tag="adventure"):
    MODE = Mode.ADVENTURE
    HAS_OWN_SAVE = True

    @classmethod
    def choose(cls, seed: int | None, folder: str | None = None) -> Self:
        pack = _open(folder) if folder else Pack.built_in(adventures.KIND, adventures.LABORATORY)
        return cls(seed or 0, pack)

    @property
    def title(self) -> str:
        return super().title.removesuffix(".toml")

    def start(self) -> Adventure:
        return self.restore(None)

    def restore(self, state: State | None) -> Adventure:
        return _game(adventures.load_adventure(self.pack), self.seed, None, state)

    def whereabouts(self, game: Game) -> Whereabouts:
        assert isinstance(game, Adventure)
        return Whereabouts(game.world.title or self.title, game.view().name, {"turn": game.turns})

    def files(self) -> list[Path]:
        path = Path(self.pack.name)
        return [path, *catalogs.beside(path).values()] if stands_alone(self.pack.name) else super().files()

    def anchored(self) -> Self:
        folder, name = self.pack.folder, self.pack.name
        if folder.is_relative_to(CONTENT) if folder else not stands_alone(name):
            return self
        return replace(self, pack=Pack.from_data(self.pack.to_data() | {"name": str(Path(name).absolute())}))

    def latest(self, path: str | None = None) -> Self:
        """A stored path is followed only if it is a full one, since another folder may hold another game."""
        name = self.pack.name
        if path or (Path(name).is_absolute() and os.path.exists(name)):  # noqa: PTH110 (which never raises)
            return self.choose(self.seed, path or name)
        if name in built_in_packs(adventures.KIND) and self.pack.has(ONE_FILE):
            return replace(self, pack=Pack.built_in(adventures.KIND, name))
        return self

    def is_edit_of(self, stored: Self) -> bool:
        return any(self.pack.text(name) != text for name, text in stored.pack.to_data()["files"].items())

    def follow(self, game: Game) -> Adventure | None:
        assert isinstance(game, Adventure)
        return edited if (edited := self.start()).follow(game) else None

    def watched_script(self) -> Path | None:
        if stands_alone(self.pack.name):
            return Path(self.pack.name)
        return self.pack.folder if self.pack.has(ONE_FILE) else None

    def edited(self) -> Self:
        return self.choose(self.seed, self.pack.name)

    def resume_edited(self, game: Game) -> Game:
        if not (edited := self.follow(game)):
            edited = self.start()
            edited.opening.insert(0, event("edit_restarted"))
        edited.opening = edited.opening or [event("edit_followed"), *edited.recap()]
        return edited

    def take_over(self, text: str, file: str) -> Adventure:
        """Go on from Adventure Engine's save of this game. Raises `BadInput`."""
        if not isinstance(game := self.start(), StagedAdventure):
            raise bad_input(file, 1, adventures.SAVE_DOES_NOT_FIT)
        game.world.imported = adventures.read_imported(text, file, game.world)
        self.pack.keep(SAVE, text)
        game.opening = game.load_own_save()
        return game


def _open(name: str) -> Pack:
    return pack_of(name) if stands_alone(name) else Pack.open(adventures.KIND, name)


def _game(
    world: StagedWorld | StandardWorld, seed: int, loadout: Loadout | None, saved: State | None
) -> Adventure:
    if isinstance(world, StandardWorld):
        return StandardAdventure(world, loadout, saved, seed)
    return StagedAdventure(world, loadout, saved, seed)


def is_engine_save(text: str) -> bool:
    """Whether a save's text is one that Adventure Engine wrote."""
    return "attributeValues" in text[:1000]


def _place(pack: Pack, report: Report) -> Place:
    return partial(_game, adventures.load_adventure(pack, report))


@lru_cache(maxsize=16)
def _carried_out(pack: Pack) -> list[str]:
    return [thing.item for thing in adventures.load_adventure(pack).things.values()]


def _check(name: str, report: Report) -> Summary:
    pack = _open(name)
    world = adventures.load_adventure(pack, report, strict=True)
    for language in catalogs.pack_catalogs(pack):
        file = f"{language}.po"
        texts = ((text, None) for text in world.texts())
        catalogs.review(texts, pack.require(file), label_of(pack, file), report.about(label_of(pack, file)))
        _review_marks(world, pack.require(file), report.about(label_of(pack, file)))
    with report.progress(0, BUDGET) as advance:
        verdict = _game(world, 0, None, None).solve(BUDGET, advance)
    if not verdict.walkthrough:
        none = message(
            "the game cannot be won: none of its {count} positions leads to room -1", count=verdict.positions
        )
        unknown = message(
            "no way to win was found in the {count} positions that were tried", count=verdict.positions
        )
        index = label_of(pack) if isinstance(world, StandardWorld) else pack.label(adventures.INDEX)
        report.about(index).warn(1, none if verdict.exhaustive else unknown)
        report.warnings += verdict.unproved
    winnable = True if verdict.walkthrough else False if verdict.exhaustive else None
    search = {"winnable": winnable, "positions": verdict.positions, "budget": BUDGET}
    return {"rooms": world.room_count, **search, "walkthrough": verdict.walkthrough}


def _review_marks(world: StagedWorld | StandardWorld, catalog: str, report: Report) -> None:
    """Warn of each translation that has other marks than its text."""
    translations = catalogs.translations(catalog)
    for text, marked in world.marked.items() if isinstance(world, StandardWorld) else ():
        has_marks = marked.codes or any(isinstance(each, marks.Variety) for each in marked.pieces)
        if has_marks and marks.marks_of(translations.get(text, text)) != marks.marks_of(text):
            line = catalog.count("\n", 0, max(0, catalog.find(translations[text][:20]))) + 1
            report.warn(line, message('keep the marks in [brackets] of "{text}" as they are', text=text[:40]))


def _owner_of(path: Path) -> Path | None:
    inner = path.absolute().parent.name.casefold() in ("rooms", "events", "inventory")
    folder = Path(os.path.normpath(path.parent / "..")) if inner else path.parent
    is_json_part = path.suffix == ".json" and (inner or path.name in (COMMANDS, PLAYER, TYPES))
    alone = path.with_name(Path(path.stem).stem + ".toml")
    with suppress(BadInput):
        if path.suffix == ".po" and is_file(alone) and looks_like_one(read_text(alone)):
            return alone
        if (path.suffix == ".po" or is_json_part) and is_file(path):
            pack = Pack.open("", str(folder))
            return folder if pack.has(adventures.INDEX) or pack.has(ONE_FILE) else None
    return None


def _texts(name: str, language: str) -> Texts:
    pack, file = _open(name), f"{language}.po"
    catalog = pack.folder / file if pack.folder else Path(label_of(pack, file))
    return Texts(adventures.load_adventure(pack).texts(), catalog)


_FOLDER = Format(
    kind="adventure",
    check=_check,
    markers=[adventures.INDEX, COMMANDS, ROOM.format(1)],
    owner_of=_owner_of,
    texts=_texts,
    open=lambda name, seed: AdventureSetup.choose(seed, name),
)

DESCRIPTOR = Descriptor(
    setup=AdventureSetup,
    example=AdventureSetup.choose,
    formats=[_FOLDER, replace(_FOLDER, markers=[ONE_FILE], looks_like=looks_like_one)],
    visits=Visits(_place, _carried_out, lone_file=(".toml", pack_of)),
    template=Template(
        "adventure",
        CONTENT / "templates" / "adventure",
        "fission adventure {}",
        {"toml": Starter(CONTENT / "templates" / "adventure-toml", "fission adventure {} --watch")},
    ),
)
