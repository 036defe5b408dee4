"""Dungeons from small pictures."""

from textwrap import dedent

from fission.dungeon.game import Dungeon
from fission.files.packs import Pack
from fission.modes.dungeon.dungeons import load_dungeon

CAST = """
[enemies.slime]
mark = "s"
glyph = "=="
hp = 5
damage = 1
moves = "wandering"

[enemies.dragon]
mark = "D"
glyph = "Dn"
hp = 30
damage = 3
boss = true
"""


def room(picture):
    """The picture at the top left of a room of wall. A row's `>` stands for floor as far as the edge."""
    rows = [row[:-1].ljust(35, ".") if row.endswith(">") else row for row in picture.split()]
    return "".join(row.ljust(35, "#") + "\n" for row in rows + [""] * (20 - len(rows)))


def dungeon_files(*pictures, more=""):
    rooms = {f"{number}.txt": room(picture) for number, picture in enumerate(pictures)}
    return rooms | {"dungeon.toml": f"rooms = {list(rooms)}\n{CAST}{dedent(more)}"}


def dungeon_from(*pictures, more="", seed=1, entry=None):
    return Dungeon(load_dungeon(Pack("test", dungeon_files(*pictures, more=more)))(seed), seed, entry)


def kind(moves, pace=1):
    """An enemy `e` that moves so."""
    return f'[enemies.it]\nmark = "e"\nglyph = "ee"\nhp = 2\ndamage = 0\nmoves = "{moves}"\npace = {pace}\n'
