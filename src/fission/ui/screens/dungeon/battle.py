"""Draws a battle: the enemy, both sides' health, and the menu or the turn's result."""

from fission.dungeon.battle import Clashed
from fission.ui.present.dungeon.duel import Duel, Fighter, Stake
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, Span, fit, pad, paragraph, to_height
from fission.ui.screens.menu import Cursor
from fission.ui.text.i18n import _

_PORTRAIT_WIDTH, _PORTRAIT_ROWS, _BAR_WIDTH = 30, 7, 24


def duel_lines(duel: Duel, kind: str, glyphs: palette.Glyphs, flashing: Clashed | None) -> list[Line]:
    """The enemy's picture and both gauges. `flashing` is the turn whose blows have only just landed."""
    player, enemy = duel.player, duel.enemy
    picture = logos.parse(duel.portrait) if duel.portrait else logos.portrait(kind)
    player_hit, enemy_hit = bool(flashing and flashing.taken), bool(flashing and flashing.dealt)
    if enemy_hit or not enemy.hp:
        picture = logos.silhouette(picture, "w" if enemy_hit else "d")
    portrait = to_height(logos.draw(picture, glyphs.ascii), _PORTRAIT_ROWS)
    own = _gauge(player, palette.GOOD, glyphs, player_hit)
    other = _gauge(enemy, palette.DANGER, glyphs, enemy_hit)
    rows = zip(portrait, to_height([[], *other, [], *own], _PORTRAIT_ROWS), strict=True)
    return [[*fit(left, _PORTRAIT_WIDTH), Span("  "), *right] for left, right in rows]


def _gauge(fighter: Fighter, ink: str, glyphs: palette.Glyphs, hit: bool) -> list[Line]:
    name = Span(fighter.name, f"reverse {palette.DANGER}" if hit else palette.STRONG)
    bar = glyphs.bar(100 * fighter.hp / fighter.max_hp, _BAR_WIDTH, palette.STRONG if hit else ink)
    return [
        [name, Span("  " + _("damage") + f" {fighter.damage}", palette.PAST)],
        [*bar, Span(f" {fighter.hp}/{fighter.max_hp}")],
    ]


def menu_lines(duel: Duel, cursor: Cursor, glyphs: palette.Glyphs, size: Size) -> list[Line]:
    advice = paragraph(duel.advice, size.column, palette.ADVICE)
    entries = [
        [[Span(f"{number} ", palette.KEY), Span(pad(option.label, 14)), Span(option.about, palette.PAST)]]
        for number, (option, _stakes) in enumerate(duel.actions, 1)
    ]
    table = _stakes_lines(duel.actions[cursor.index][1])
    return [*cursor.rows(entries, glyphs, len(entries)), [], *table, [], *advice]


def _stakes_lines(stakes: list[Stake]) -> list[Line]:
    """A column for each thing that the enemy may do."""
    headings = (_("If it picks"), _("you deal"), _("you take"))
    picks, deals, takes = ([Span(pad(text, 18), palette.PAST)] for text in headings)
    for stake in stakes:
        picks.append(Span(pad(stake.answer, 16), palette.PAST))
        deals.append(_figure(stake.dealt, stake.kills, palette.GOOD))
        takes.append(_figure(stake.taken, stake.dies, palette.DANGER if stake.dies else palette.WARNING))
    return [picks, deals, takes]


def _figure(damage: int, is_fatal: bool, ink: str) -> Span:
    text = _("{damage}, fatal").format(damage=damage) if is_fatal else str(damage)
    return Span(pad(text, 16), ink if damage else palette.PAST)
