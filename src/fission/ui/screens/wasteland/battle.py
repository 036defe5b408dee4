"""The classic battle's screen and keys: the field, and the table of who would do what to whom."""

from fission.core.grid import Point
from fission.ui.controls.actions import Action
from fission.ui.present.wasteland.view import MapScreen
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, in_middle, pad, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.wasteland.bag import KeyedBag
from fission.ui.screens.wasteland.frame import framed, main_height
from fission.ui.screens.wasteland.map import carried_lines
from fission.ui.screens.wasteland.map_panel import MapPanel
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.text.i18n import _
from fission.ui.text.wasteland_words import monster_name
from fission.wasteland.classic.view import BattleView
from fission.wasteland.tiles import Tile

#: The field is drawn at twice the scale of the map.
CELL = Point(4, 2)
_MONSTER_INK = "bold reverse #e0604c"


class ClassicBattlePanel(MapPanel):
    """The map's keys are passed on too, so that the rules can say why they are refused."""

    BAG, DIGIT = KeyedBag, "key"

    def map_hints(self, view: MapScreen) -> list[Hint]:
        return [Hint(self.shell.keys.move, _("move")), *self.keys_for(view, "attack", "escape", "bag")]

    def lay_out(self, view: MapScreen, size: Size) -> list[Line]:
        room = Size(size.width, main_height(size))
        return framed(self, view.header, self.covering(view, room) or self._battle_lines(view, room), size)

    def _battle_lines(self, view: MapScreen, room: Size) -> list[Line]:
        status, glyphs = view.status, self.shell.glyphs
        if not isinstance(status.battle, BattleView):  # the last monster's burst has killed the player
            return []
        field = field_lines(status.battle, glyphs)
        side = [*forecast_lines(status.battle, status.hp, glyphs), [], *carried_lines(view.carried)]
        height = min(room.height, max(len(field), len(side)))
        rows = zip(to_height(field, height), to_height(side, height), strict=True)
        return in_middle([[*fit(left, 39), *fit(right, 39)] for left, right in rows], room)


def field_lines(battle: BattleView, glyphs: palette.Glyphs) -> list[Line]:
    """The field. A click on a cell steps toward it, and a click on a monster attacks."""
    wall = tile_set(glyphs)[Tile.WALL]
    monsters = {monster.position: monster for monster in battle.monsters}

    def cell(place: Point) -> tuple[Span, Span]:
        if not (0 <= place.x < battle.size.x and 0 <= place.y < battle.size.y):
            return (wall._replace(text=wall.text * 2),) * 2
        if place in battle.cover:
            return Span(" /\\ ", "#a39f8c"), Span("/##\\", "#a39f8c")
        if place == battle.position:
            return Span(" @@ ", palette.PLAYER), Span(" /\\ ", palette.PLAYER)
        if monster := monsters.get(place):
            return Span(f"{monster.hp:^4}", _MONSTER_INK, Action.ATTACK), Span(
                f"{monster.name:^4}", _MONSTER_INK, Action.ATTACK
            )
        dx, dy = place.minus(battle.position)
        across, down = Action.EAST if dx > 0 else Action.WEST, Action.SOUTH if dy > 0 else Action.NORTH
        way = across if abs(dx) >= abs(dy) else down
        shade = f"{palette.FAINT} on #1c1d18" if (place.x + place.y) % 2 else palette.FAINT
        return Span(f" {glyphs.ground}  ", shade, way), Span("    ", shade, way)

    lines: list[Line] = []
    for y in range(-1, battle.size.y + 1):
        cells = [cell(Point(x, y)) for x in range(-1, battle.size.x + 1)]
        lines += [[halves[row] for halves in cells] for row in range(CELL.y)]
    return lines


def forecast_lines(battle: BattleView, hp: float, glyphs: palette.Glyphs) -> list[Line]:
    def row(name: str, *figures: tuple[object, str]) -> Line:
        columns = zip(figures, (3, 4, 8, 6, 6), strict=True)
        return [
            Span(pad(name, 11), palette.DANGER),
            *(Span(pad(str(text), width, right=True), ink) for (text, ink), width in columns),
        ]

    pips = " ".join(glyphs.full * 2 if n < battle.commands_left else glyphs.empty * 2 for n in range(2))
    sides = pad("", 18) + pad(_("You"), 8, right=True) + pad(_("It hits you"), 13, right=True)
    titles = (_("HP"), _("Atk"), _("hit it"), _("once"), _("worst"))
    lines = [
        [
            Span(_("Commands left: {count}").format(count=battle.commands_left), palette.STRONG),
            Span(f"  {pips}", palette.KEY),
        ],
        [Span(sides, palette.PAST)],
        row("", *((title, palette.PAST) for title in titles)),
    ]
    for each in battle.monsters:
        kill = _("{damage} kill").format(damage=each.takes), f"bold {palette.GOOD}"
        takes = kill if each.takes >= each.hp else (each.takes, palette.GOOD)
        harm = (each.deals, palette.WARNING), (each.worst, palette.WARNING)
        name = f"{each.name} {monster_name(each.kind)}"
        lines.append(row(name, (each.hp, ""), (each.attack, ""), takes, *harm))
    worst = sum(each.worst for each in battle.monsters)
    if worst >= hp:
        return [*lines, [Span(_("Staying here could kill you."), palette.DANGER)]]
    return [*lines, [Span(_("Staying here costs up to {hp} HP.").format(hp=worst), palette.PAST)]]
