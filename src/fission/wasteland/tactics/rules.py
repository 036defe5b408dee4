"""What `[tactics]` in a rules file holds. The built-in rules files say what each key means."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fission.core.codec import Chance
from fission.core.problems import Invalid, message, suggest
from fission.wasteland.rules import Effect
from fission.wasteland.tactics.board import HEIGHT, WIDTH
from fission.wasteland.tactics.effects import BlowEffect
from fission.wasteland.tactics.reactions import Action, Reaction
from fission.wasteland.tactics.shapes import SHAPES
from fission.wasteland.tactics.triggers import Check
from fission.wasteland.tiles import REGIONS, Tile

#: The marks of an encounter's map that the rules do not define.
PLAYER, AMY, FLOOR, GOAL, COVER, HAZARD, MAYBE = "@a.*#^?"
_OWN_MARKS = (PLAYER, AMY, FLOOR, GOAL, COVER, HAZARD, MAYBE)
MOST_MONSTERS = 8  # on the field at once; the rest wait their turn

Amount = Annotated[int, Meta(ge=0, le=999)]
Few = Annotated[int, Meta(ge=0, le=20)]
Percent = Annotated[int, Meta(ge=0, le=1000)]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]
Title = Annotated[str, Meta(min_length=1, max_length=40)]
Sentence = Annotated[str, Meta(max_length=200)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Picture = list[Annotated[str, Meta(max_length=12)]]
Prize = dict[str, Annotated[int, Meta(ge=1, le=99)]]
Aim = Literal["kill", "survive", "escort", "reach", "hold"]
#: The aims that need goals on the map, and those that need a number of rounds.
AIMS_WITH_GOALS, TIMED_AIMS = ("escort", "reach", "hold"), ("survive", "hold")


def check_names(names: Iterable[str | None], known: Collection[str], *keys: str) -> None:
    """Check that each name that is given is a known one. `keys` lead to the names in the file."""
    for name in names:
        if name is not None and name not in known:
            raise Invalid(suggest(message("nothing is called {name}", name=name), name, known), *keys)


class Blow(Struct, frozen=True, kw_only=True):
    shape: Title = "ray"
    damage: Amount = 0
    reach: Annotated[int, Meta(ge=1, le=10)] = 1
    effects: list[BlowEffect] = []

    def __post_init__(self) -> None:
        if self.shape not in SHAPES:
            known = message("the shapes are {names}", names=", ".join(SHAPES))
            unknown = message("nothing is called {name}", name=self.shape)
            raise Invalid(suggest(unknown, self.shape, SHAPES, known), "shape")


class Weapon(Blow, frozen=True, kw_only=True):
    sp: Few = 1
    shots: Few = 0  # in one fight; 0 is no limit
    slow: bool = False  # it strikes once a round
    careful: bool = False  # it hits monsters only
    tip: Sentence = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.shape == "lob":
            raise Invalid(message("a weapon is aimed in one of four directions, and a lob is not"), "shape")


class Modification(Struct, frozen=True, kw_only=True):
    """A change that a weapon shop makes to a weapon."""

    name: Title
    fits: list[Title] = []  # weapons; none means all
    damage: Annotated[int, Meta(ge=-99, le=99)] = 0
    reach: Few = 0
    sp: Annotated[int, Meta(ge=-20, le=20)] = 0
    effects: list[BlowEffect] = []


class Condition(Struct, frozen=True, kw_only=True):
    name: Title
    mark: Mark = "!"
    onset: Sentence = ""  # the words for catching it, such as "catches fire", in place of "is NAME"
    rounds: Few = 2  # counting the one in which it is caught; 0 lasts the fight
    damage: Amount = 0  # at the end of each round
    extra: Percent = 0  # added to all other damage
    shield: Amount = 0  # taken off each harm
    might: Annotated[int, Meta(ge=-100, le=1000)] = 0  # a percentage added to its bearer's blows
    once: bool = False  # it ends as soon as its `extra`, `shield` or `might` has counted
    immune: list[Title] = []  # to these conditions and kinds of ground
    roots: bool = False
    stuns: bool = False


class Ground(Struct, frozen=True, kw_only=True):
    name: Title
    mark: Mark | None = None
    figure: Picture = []
    colour: Colour = "#a39f8c"
    solid: bool = False
    breaks: bool = False  # under a blow, or a body that is shoved into it
    bursts: Blow | None = None  # as it breaks
    hole: bool = False
    damage: Amount = 0  # to whoever comes onto it, or is on it as a round ends
    inflicts: Title | None = None  # on whoever comes onto it
    becomes: Title | None = None  # as a round ends; `floor` is open floor


class Terrain(Struct, frozen=True):
    """What the marks `#` and `^` are in one region."""

    cover: Title
    hazard: Title


class Guard(Struct, frozen=True, kw_only=True):
    """What keeps harm off a monster, and the ways past it."""

    stops: Annotated[int, Meta(ge=1, le=100)] = 100  # the percentage of each harm
    unless: list[Check] = []  # any one of these opens it
    lets_in: list[Literal["collisions", "monsters", "ground"]] = []  # `ground` includes bursts and conditions


class Phase(Action, frozen=True, kw_only=True):
    """At `hp` or less a monster becomes another kind, with its HP and letter. It loses its declared blow."""

    hp: Annotated[int, Meta(ge=1, le=999)]
    becomes: Title
    line: Sentence = ""


class Ally(Action, frozen=True, kw_only=True):
    """Somebody whom the player can call once, for a command."""

    name: Title
    line: Sentence = ""


class Monster(Struct, frozen=True, kw_only=True):
    name: (
        Title  # one with a capital letter is a proper name, which the log gives without the monster's letter
    )
    mark: Mark | None = None
    tip: Sentence = ""
    figure: Picture = []
    portrait: Picture = []
    colour: Colour = "#e0604c"
    hp: Annotated[int, Meta(ge=1, le=999)]
    moves: Few = 1
    gait: Literal["walks", "leaps", "shies"] = "walks"
    hunts: Literal["player", "amy", "nearest", "goal"] = "player"
    blow: Blow
    next_blow: Blow | None = None  # alternates with `blow`
    rests: bool = False  # for a round after each blow
    dying: Blow | None = None
    immune: list[Title] = []  # to these conditions and kinds of ground
    boss: bool = False
    routs: bool = False  # it runs away once it is the last one left
    scene: Amount = 0  # the first at which `battle N` may bring it
    story: bool = False  # it is met only where it is named, and the manual does not list it
    begins: list[Title] = []  # with these conditions, until they are cured
    reactions: list[Reaction] = []
    guard: Guard | None = None
    phase: Phase | None = None

    @property
    def roams(self) -> bool:
        """Whether this is an ordinary kind, which `battle N` may draw and the manual lists."""
        return not (self.boss or self.story)


class Encounter(Struct, frozen=True, kw_only=True):
    name: Title | None = None  # shown above the field, in place of the region
    map: Annotated[str, Meta(max_length=400)]
    cast: dict[str, list[Title]] = {}  # for a mark, the monsters that it may be
    props: dict[str, Title] = {}  # for a mark, the ground that it is
    aim: Aim = "kill"
    rounds: Few = 0  # to survive or hold
    alone: bool = False  # Amy stays out of it
    again: Title | None = None  # the encounter that takes its place once it has been met
    coming: list[Title] = []  # monsters, of which one arrives each round
    prize: Prize = {}
    scenes: tuple[Amount, Amount] = (0, 999)  # between which it is met on the map
    regions: list[Title] = []  # none means all
    weight: Amount = 1  # 0 if it is met only when a script names it

    def rows(self) -> list[str]:
        return ["".join(row.split()) for row in self.map.split("\n") if row.strip()]

    def __post_init__(self) -> None:
        rows = self.rows()
        marks = "".join(rows)
        if [len(row) for row in rows] != [WIDTH] * HEIGHT:
            sizes = ", ".join(str(len(row)) for row in rows)
            wrong = message(
                "a map is {height} rows of {width} marks, and these rows have {sizes}",
                height=HEIGHT,
                width=WIDTH,
                sizes=sizes,
            )
            raise Invalid(wrong, "map")
        if marks.count(PLAYER) != 1 or marks.count(AMY) not in (1, int(not self.alone)):
            raise Invalid(message("a map has one @ for the player and one a for Amy"), "map")
        if (self.aim in AIMS_WITH_GOALS) != (GOAL in marks):
            raise Invalid(
                message("the aims escort, reach and hold need a * on the map, and no other has one"), "map"
            )
        if (self.aim in TIMED_AIMS) != bool(self.rounds):
            raise Invalid(message("the aims survive and hold need rounds, and no other has them"), "aim")
        for mark, kinds in self.cast.items():
            if len(mark) != 1 or mark in _OWN_MARKS or not kinds:
                raise Invalid(message("give a letter or a digit, and at least one monster"), "cast", mark)
        for mark in self.props:
            if len(mark) != 1 or mark in _OWN_MARKS or mark in self.cast:
                raise Invalid(message("give a letter or a digit that the cast does not have"), "props", mark)


class Tactics(Struct, frozen=True, kw_only=True):
    ferocity: Percent = 100
    escape: Chance
    flight: Effect = Effect()  # what an escape costs, if it works
    second_attack: Few
    stagger: bool = False  # whether a round's first command may be a step at 0 SP
    second_wind: Annotated[int, Meta(ge=0, le=100)] = 0  # the least SP with which a boss is met
    collision: Amount
    amy_hunger: Percent
    amy_weak: Annotated[int, Meta(ge=0, le=100)]
    meat: Chance
    spoils: Title = "meat"
    carved: Amount = 999  # the most of the slain in one fight that may give spoils
    lessons: list[Title] = []
    repeats: bool = True  # whether the map may deal an encounter twice while it has others
    prizes: list[Prize] = []  # each monster that is seen on the map has one of these
    duplicates: list[Title] = []  # the modifications that stand in for a weapon that is already held
    conditions: dict[str, Condition] = {}
    ground: dict[str, Ground] = {}
    terrain: dict[str, Terrain]
    monsters: dict[str, Monster]
    modifications: dict[str, Modification] = {}
    encounters: dict[str, Encounter]
    allies: dict[str, Ally] = {}

    def __post_init__(self) -> None:
        for table in ("monsters", "encounters", "allies"):
            for name in getattr(self, table):
                if not (name.isidentifier() and name == name.casefold()):
                    raise Invalid(message("an id is a lower-case word, such as mud_crab"), table, name)
        self._check_references()
        if Tile.GROUND not in self.terrain:
            raise Invalid(message("add the missing {names}", names=Tile.GROUND), "terrain")
        if not any(kind.roams and not kind.scene for kind in self.monsters.values()):
            raise Invalid(
                message("at least one that is no boss must be met from the first scene"), "monsters"
            )
        if not any(each.aim == "kill" and each.weight for each in self.encounters.values()):
            raise Invalid(message("at least one must have the aim kill, and a weight above 0"), "encounters")
        bursting = {name: each.bursts for name, each in self.ground.items() if each.bursts}
        for name, blow in bursting.items():
            if any(effect.NAMES == "ground" and effect.name in bursting for effect in blow.effects):
                endless = message("this could burst for ever; leave ground that does not burst")
                raise Invalid(endless, "ground", name, "bursts")
        self._check_marks()

    def _check_references(self) -> None:
        check_names(self.lessons, self.encounters, "lessons")
        check_names(self.duplicates, self.modifications, "duplicates")
        for key, ground in self.ground.items():
            self._check_effects(ground.bursts.effects if ground.bursts else [], "ground", key, "bursts")
            check_names([ground.becomes], (*self.ground, "floor"), "ground", key, "becomes")
            check_names([ground.inflicts], self.conditions, "ground", key, "inflicts")
        for key, terrain in self.terrain.items():
            check_names([key], (Tile.GROUND, *REGIONS), "terrain", key)
            check_names([terrain.cover, terrain.hazard], self.ground, "terrain", key)
        for key, kind in self.monsters.items():
            check_names(kind.immune, (*self.conditions, *self.ground), "monsters", key, "immune")
            for which, blow in {"blow": kind.blow, "next_blow": kind.next_blow, "dying": kind.dying}.items():
                self._check_effects(blow.effects if blow else [], "monsters", key, which)
            check_names(kind.begins, self.conditions, "monsters", key, "begins")
            self._check_tricks(kind, "monsters", key)
        for key, condition in self.conditions.items():
            check_names(condition.immune, (*self.conditions, *self.ground), "conditions", key, "immune")
        for key, ally in self.allies.items():
            if not ally.do:
                raise Invalid(message("add the missing {names}", names="do"), "allies", key)
            self.check_action(ally, "allies", key)
        for key, change in self.modifications.items():
            self._check_effects(change.effects, "modifications", key)
        for key, each in self.encounters.items():
            check_names(chain(*each.cast.values()), self.monsters, "encounters", key, "cast")
            check_names(each.coming, self.monsters, "encounters", key, "coming")
            check_names(each.props.values(), self.ground, "encounters", key, "props")
            check_names([each.again], self.encounters, "encounters", key, "again")
            check_names(each.regions, REGIONS, "encounters", key, "regions")

    def _check_tricks(self, kind: Monster, *keys: str) -> None:
        for number, reaction in enumerate(kind.reactions):
            self.check_action(reaction, *keys, "reactions", str(number), of_monster=True)
        for check in kind.guard.unless if kind.guard else []:
            if check.meaning.names:
                check_names([check.name], getattr(self, check.meaning.names), *keys, "guard", "unless")
        if phase := kind.phase:
            self.check_action(phase, *keys, "phase", of_monster=True)
            check_names([phase.becomes], self.monsters, *keys, "phase", "becomes")
            following = self.monsters[phase.becomes].phase
            if following and following.hp >= phase.hp:
                raise Invalid(message("each phase must begin at less HP than the one before"), *keys, "phase")

    def check_action(self, action: Action, *keys: str, of_monster: bool = False) -> None:
        """Check that a reaction, an ally or a phase can work. `keys` lead to it in the file."""
        for key, term in action.terms():
            if term.meaning.names:
                check_names([term.name], getattr(self, term.meaning.names), *keys, key)
        try:
            action.check(of_monster=of_monster)
        except Invalid as error:
            raise Invalid(error.message, *keys, *error.keys) from None

    def _check_effects(self, effects: list[BlowEffect], *keys: str) -> None:
        for effect in effects:
            if effect.NAMES:
                check_names([effect.name], getattr(self, effect.NAMES), *keys, "effects")

    def _check_marks(self) -> None:
        taken = set(_OWN_MARKS)
        tables: dict[str, Mapping[str, Ground | Monster]] = {"ground": self.ground, "monsters": self.monsters}
        for table, kinds in tables.items():
            for name, kind in kinds.items():
                if kind.mark in taken:
                    raise Invalid(message("something else has this mark"), table, name, "mark")
                taken.update(kind.mark or ())
        monsters = {kind.mark for kind in self.monsters.values()}
        for name, encounter in self.encounters.items():
            marks = [mark for mark in "".join(encounter.rows()) if mark not in encounter.props]
            if unknown := sorted(set(marks) - taken - encounter.cast.keys()):
                unmarked = message("no monster, ground or cast has the mark {mark}", mark=unknown[0])
                raise Invalid(unmarked, "encounters", name, "map")
            if not 0 < sum(mark in monsters or mark in encounter.cast for mark in marks) <= MOST_MONSTERS:
                miscounted = message("a map has 1 to {most} monsters", most=MOST_MONSTERS)
                raise Invalid(miscounted, "encounters", name, "map")

    def check_items(self, items: Collection[str], weapons: Mapping[str, Weapon]) -> None:
        """Check the references between `[tactics]` and the file's items. Raises `Invalid`."""
        check_names([self.spoils], items, "tactics", "spoils")
        check_names(chain(*self.prizes), items, "tactics", "prizes")
        for key, weapon in weapons.items():
            self._check_effects(weapon.effects, "items", key, "weapon")
        for key, change in self.modifications.items():
            check_names(change.fits, weapons, "tactics", "modifications", key, "fits")
        for key, encounter in self.encounters.items():
            check_names(encounter.prize, items, "tactics", "encounters", key, "prize")
