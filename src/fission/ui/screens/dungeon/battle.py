"""Draws a battle: the enemy, both sides' health, and the menu or the turn's result."""

from typing import NamedTuple

from fission.dungeon.battle import ACTIONS, Turn
from fission.dungeon.rules import EnemyKind
from fission.dungeon.view import BattleView, DungeonView
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, Span, fit, indent, pad, paragraph, to_height
from fission.ui.screens.menu import Cursor
from fission.ui.text.dungeon_words import ACTION_NAMES, about, name_of, should_heal, stakes
from fission.ui.text.i18n import _
from fission.ui.text.names import capital

_PORTRAIT_WIDTH, _PORTRAIT_ROWS = 30, 7


class _Fighter(NamedTuple):
    name: str
    hp: int
    max_hp: int
    damage: int


def duel_lines(
    view: DungeonView,
    battle: BattleView,
    kind: EnemyKind,
    glyphs: palette.Glyphs,
    flashing: Turn | None,
    size: Size,
) -> list[Line]:
    """`flashing` is the turn whose blows have only just landed."""
    picture = logos.parse(kind.portrait) if kind.portrait else logos.portrait(battle.enemy)
    player_hit, enemy_hit = bool(flashing and flashing.taken), bool(flashing and flashing.dealt)
    if enemy_hit or not battle.enemy_hp:
        picture = logos.silhouette(picture, "w" if enemy_hit else "d")
    enemy = _Fighter(
        capital(name_of(battle.enemy)), battle.enemy_hp, battle.enemy_max_hp, battle.enemy_damage
    )
    player = _Fighter(_("You"), view.hp, view.max_hp, view.damage)
    gauges = [
        [],
        *_gauge(enemy, palette.DANGER, glyphs, enemy_hit),
        [],
        *_gauge(player, palette.GOOD, glyphs, player_hit),
    ]
    portrait = to_height(logos.draw(picture, glyphs.ascii), _PORTRAIT_ROWS)
    if size.narrow:
        half = size.column // 2
        own, other = (
            _gauge(player, palette.GOOD, glyphs, player_hit, half),
            _gauge(enemy, palette.DANGER, glyphs, enemy_hit, half),
        )
        picture_lines = indent(portrait, (size.column - len(picture[0])) // 2)
        return picture_lines + [[*fit(left, half), *right] for left, right in zip(own, other, strict=True)]
    rows = zip(portrait, to_height(gauges, _PORTRAIT_ROWS), strict=True)
    return [[*fit(left, _PORTRAIT_WIDTH), Span("  "), *right] for left, right in rows]


def _gauge(fighter: _Fighter, ink: str, glyphs: palette.Glyphs, hit: bool, width: int = 34) -> list[Line]:
    name = Span(fighter.name, f"reverse {palette.DANGER}" if hit else palette.STRONG)
    bar = glyphs.bar(100 * fighter.hp / fighter.max_hp, width - 10, palette.STRONG if hit else ink)
    return [
        [name, Span("  " + _("damage") + f" {fighter.damage}" if width > 30 else "", palette.PAST)],
        [*bar, Span(f" {fighter.hp}/{fighter.max_hp}")],
    ]


def menu_lines(
    view: DungeonView, battle: BattleView, cursor: Cursor, glyphs: palette.Glyphs, size: Size
) -> list[Line]:
    hurt = _("You are hurt. Heal now, while you can still take the blow.")
    advice = paragraph(hurt if should_heal(view, battle) else "", size.column, palette.ADVICE)
    if size.narrow:
        return [*_table_menu(view, battle, cursor, glyphs), *advice]
    entries = [
        [
            [
                Span(f"{number} ", palette.KEY),
                Span(pad(_(ACTION_NAMES[action]), 14)),
                Span(about(action, view.heal), palette.PAST),
            ]
        ]
        for number, action in enumerate(ACTIONS, 1)
    ]
    table = _stakes_lines(view, battle, ACTIONS[cursor.index])
    return [*cursor.rows(entries, glyphs, len(entries)), [], *table, [], *advice]


def _table_menu(view: DungeonView, battle: BattleView, cursor: Cursor, glyphs: palette.Glyphs) -> list[Line]:
    """A finger cannot point at an action without taking it, so each shows all its stakes at once."""
    entries = []
    for action in ACTIONS:
        hp = min(view.max_hp, view.hp + view.heal) if action == "heal" else view.hp
        row = [Span(pad(_(ACTION_NAMES[action]), 13), palette.STRONG)]
        for _answer, dealt, taken in stakes(view, battle, action):
            figures = f"{dealt}{'!' * (dealt >= battle.enemy_hp)}/{taken}{'!' * (taken >= hp)}"
            row.append(
                Span(
                    pad(figures, 8),
                    palette.DANGER if taken >= hp else palette.WARNING if taken else palette.GOOD,
                )
            )
        entries.append([row])
    answers = (
        _(ACTION_NAMES[answer]).split()[0] for answer, _dealt, _taken in stakes(view, battle, ACTIONS[0])
    )
    heading = [Span(pad(_("If it picks"), 15) + "".join(pad(each, 8) for each in answers), palette.PAST)]
    legend = [Span(_("you deal / you take; ! is fatal"), palette.PAST)]
    return [heading, *cursor.rows(entries, glyphs, 2 * len(entries), spaced=True), legend]


def _stakes_lines(view: DungeonView, battle: BattleView, action: str) -> list[Line]:
    """A column for each thing that the enemy may do."""
    hp = min(view.max_hp, view.hp + view.heal) if action == "heal" else view.hp
    headings = (_("If it picks"), _("you deal"), _("you take"))
    picks, deals, takes = ([Span(pad(text, 18), palette.PAST)] for text in headings)
    for answer, dealt, taken in stakes(view, battle, action):
        danger = palette.DANGER if taken >= hp else palette.WARNING
        picks.append(Span(pad(_(ACTION_NAMES[answer]), 16), palette.PAST))
        deals.append(Span(pad(_figure(dealt, battle.enemy_hp), 16), palette.GOOD if dealt else palette.PAST))
        takes.append(Span(pad(_figure(taken, hp), 16), danger if taken else palette.PAST))
    return [picks, deals, takes]


def _figure(damage: int, hp: int) -> str:
    return _("{damage}, fatal").format(damage=damage) if damage >= hp else str(damage)
