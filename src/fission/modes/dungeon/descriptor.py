"""The dungeon, as the rows above see it."""

from collections import Counter
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from fission.campaign.places import Place
from fission.core.game import Game, State
from fission.core.modes import Mode
from fission.core.problems import Report
from fission.dungeon.game import Dungeon
from fission.dungeon.generator import LONGEST
from fission.files.folders import CONTENT
from fission.files.packs import Pack, listed_in
from fission.modes.descriptor import Descriptor, Format, Summary, Template, Visits
from fission.modes.dungeon import dungeons
from fission.modes.setup import PackSetup, Whereabouts, seed_or_fresh


class DungeonSetup(PackSetup, frozen=True, tag="dungeon"):
    MODE = Mode.DUNGEON

    rooms: Annotated[int, Meta(ge=1, le=LONGEST)] | None = None  # to generate

    @classmethod
    def choose(cls, seed: int | None, folder: str | None = None, rooms: int | None = None) -> Self:
        built_in = dungeons.BUNKER if rooms else dungeons.LAIR
        pack = Pack.open(dungeons.KIND, folder) if folder else Pack.built_in(dungeons.KIND, built_in)
        return cls(seed_or_fresh(seed), pack, rooms)

    def start(self) -> Dungeon:
        return self.restore(None)

    def restore(self, state: State | None) -> Dungeon:
        return Dungeon(dungeons.load_dungeon(self.pack, self.rooms)(self.seed), self.seed, None, state)

    def whereabouts(self, game: Game) -> Whereabouts:
        assert isinstance(game, Dungeon)
        figures = {"room": game.state.room + 1, "rooms": game.layout.length}
        name = game.layout.rules.name
        return Whereabouts(self.title if name == "Dungeon" else name, figures=figures)  # which is the default


def _place(pack: Pack, report: Report) -> Place:
    layout = dungeons.load_dungeon(pack, report=report)
    return lambda seed, loadout, saved: Dungeon(layout(seed), seed, loadout, saved)


def _check(name: str, report: Report) -> Summary:
    layout = dungeons.load_dungeon(Pack.open(dungeons.KIND, name), report=report)(0)
    enemies = Counter(each.kind for number in range(layout.length) for each in layout.room(number).enemies)
    return {"name": layout.rules.name, "rooms": layout.length, "enemies": dict(enemies)}


DESCRIPTOR = Descriptor(
    setup=DungeonSetup,
    example=DungeonSetup.choose,
    formats=[
        Format(
            kind="dungeon",
            check=_check,
            markers=[dungeons.INDEX],
            owner_of=partial(listed_in, dungeons.INDEX),
            open=lambda name, seed: DungeonSetup.choose(seed, name),
        )
    ],
    visits=Visits(_place, check_encounters=dungeons.check_encounters),
    template=Template("dungeon", CONTENT / dungeons.KIND / dungeons.LAIR, "fission dungeon {}"),
)
