"""Sets up a current battle from a picture."""

from functools import cache

from msgspec.structs import replace

from fission.core.grid import Point
from fission.core.streams import Stream
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import JourneySetup
from fission.session.session import Session
from fission.ui.text.narration import NARRATOR
from fission.wasteland.tactics import rounds
from fission.wasteland.tactics.state import Body, FieldState, Fight
from tests.support.builders import wasteland_from

normal = cache(load_rules)


def fight_from(picture, weapons="curtain_pole", *, amy_hunger=0, moving=False, rules=None, notes=(), **field):
    """Drawn from the top left, in the marks of an encounter. Monsters stay as drawn, unless `moving`."""
    rules = rules or normal()
    tactics = rules.tactics
    if not moving:
        tactics = replace(
            tactics, monsters={name: replace(kind, moves=0) for name, kind in tactics.monsters.items()}
        )
    game = wasteland_from(replace(rules, tactics=tactics), 1)
    rows = [row.split() for row in picture.strip().splitlines()]
    marks = {Point(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    kinds = {kind.mark: name for name, kind in tactics.monsters.items()}
    grounds = {kind.mark: name for name, kind in tactics.ground.items() if kind.mark}
    where = {mark: cell for cell, mark in marks.items()}
    monsters = [(cell, kinds[mark]) for cell, mark in marks.items() if mark in kinds]
    state = game.state
    hold(game, notes)
    state.player.bag, state.player.in_hand = dict.fromkeys(weapons.split(), 1), weapons.split()[0]
    state.player.hp, state.player.sp, state.amy.following = 1000, 1000, "a" in where
    state.amy.set_hunger(amy_hunger)
    state.met = list(tactics.monsters)
    laid = FieldState(
        Body("you", where["@"], 100),
        Body("amy", where["a"], 0) if "a" in where else None,
        [
            Body(letter, cell, tactics.monsters[kind].hp, kind)
            for letter, (cell, kind) in zip("ABCDEFGH", monsters, strict=False)
        ],
        tuple(tuple(grounds.get(marks.get(Point(x, y)), "") for x in range(7)) for y in range(5)),
        goals=tuple(cell for cell, mark in marks.items() if mark == "*"),
        **field,
    )
    state.fight = Fight("porch", laid, Stream(1))
    rounds.run(rounds.declare(game.battles.field()))
    return game


def hold(game, notes):
    """Put exactly these notes in the Guide."""
    game.state.road.notes = list(notes)


def session_in(picture, weapons="curtain_pole", script='battle 1\nNULL "After."'):
    """A journey's session, whose first battle is replaced by the one in the picture."""
    session = Session.new(JourneySetup(1, ScriptSource("absent.txt", f"Plot_Start:\n{script}\n"), normal()))
    session.begin(NARRATOR)
    state, staged = session.game.wasteland.state, fight_from(picture, weapons).state
    state.fight, state.amy = staged.fight, staged.amy
    state.player.bag, state.player.in_hand, state.player.hp = staged.player.bag, staged.player.in_hand, 1000
    return session


def seen(game):
    return game.battles.view()


def monsters_of(game):
    return [(each.position, each.hp) for each in seen(game).monsters] if game.state.fight else []


def play(game, *commands):
    return [happened for command in commands for happened in game.apply(command)]
