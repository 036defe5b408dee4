"""Draws a battle: the enemy, both sides' health, and the menu or the turn's result."""

from fission.dungeon.battle import ACTIONS
from fission.dungeon.figures import EnemyKind
from fission.dungeon.view import BattleView, DungeonView
from fission.ui.common.dungeon_words import ACTION_NAMES, about, name_of, should_heal, stakes
from fission.ui.common.i18n import _
from fission.ui.common.names import capital
from fission.ui.terminal import logos, palette
from fission.ui.terminal.drawing import Line, Span, fit, pad, to_height
from fission.ui.terminal.menu import Cursor

_PORTRAIT_WIDTH, _PORTRAIT_ROWS = 30, 7


def duel_lines(
    view: DungeonView,
    battle: BattleView,
    kind: EnemyKind,
    glyphs: palette.Glyphs,
    flashing: tuple[bool, bool],
) -> list[Line]:
    """`flashing` says whether the player and the enemy have just been hit."""
    picture = logos.parse(kind.portrait) if kind.portrait else logos.portrait(battle.enemy)
    if flashing[1] or not battle.enemy_hp:
        picture = logos.silhouette(picture, "w" if flashing[1] else "d")
    gauges = [
        [],
        *_gauge(
            capital(name_of(battle.enemy)),
            battle.enemy_hp,
            battle.enemy_max_hp,
            battle.enemy_damage,
            palette.DANGER,
            glyphs,
            flashing[1],
        ),
        [],
        *_gauge(_("You"), view.hp, view.max_hp, view.damage, palette.GOOD, glyphs, flashing[0]),
    ]
    portrait = to_height(logos.draw(picture, glyphs.ascii), _PORTRAIT_ROWS)
    rows = zip(portrait, to_height(gauges, _PORTRAIT_ROWS), strict=True)
    return [[*fit(left, _PORTRAIT_WIDTH), Span("  "), *right] for left, right in rows]


def _gauge(
    name: str, hp: int, most: int, damage: int, ink: str, glyphs: palette.Glyphs, hit: bool
) -> list[Line]:
    return [
        [
            Span(name, f"reverse {palette.DANGER}" if hit else palette.STRONG),
            Span("  " + _("damage") + f" {damage}", palette.PAST),
        ],
        [*glyphs.bar(100 * hp / most, 24, palette.STRONG if hit else ink), Span(f" {hp}/{most}")],
    ]


def menu_lines(view: DungeonView, battle: BattleView, cursor: Cursor, glyphs: palette.Glyphs) -> list[Line]:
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
    action = ACTIONS[cursor.index]
    hp = min(view.max_hp, view.hp + view.heal) if action == "heal" else view.hp
    table = [[Span(pad(text, 18), palette.PAST)] for text in (_("If it picks"), _("you deal"), _("you take"))]
    for answer, dealt, taken in stakes(view, battle, action):
        table[0].append(Span(pad(_(ACTION_NAMES[answer]), 16), palette.PAST))
        table[1].append(
            Span(pad(_figure(dealt, battle.enemy_hp), 16), palette.GOOD if dealt else palette.PAST)
        )
        table[2].append(
            Span(
                pad(_figure(taken, hp), 16),
                palette.DANGER if taken >= hp else palette.WARNING if taken else palette.PAST,
            )
        )
    advice = (
        _("You are hurt. Heal now, while you can still take the blow.") if should_heal(view, battle) else ""
    )
    return [*cursor.rows(entries, glyphs, len(entries)), [], *table, [], [Span(advice, palette.ADVICE)]]


def _figure(damage: int, hp: int) -> str:
    return _("{damage}, fatal").format(damage=damage) if damage >= hp else str(damage)
