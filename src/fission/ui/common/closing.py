"""What is told when a game is over."""

from typing import NamedTuple

from fission.adventure.game import Adventure
from fission.campaign.journey import Journey
from fission.cave.game import Expedition
from fission.core.game import Game
from fission.dungeon.game import Dungeon
from fission.siege.game import Siege
from fission.storage.sitting import story_of
from fission.ui.common.cave_words import score_line
from fission.ui.common.dungeon_words import name_of
from fission.ui.common.i18n import _, authored, ngettext
from fission.ui.common.names import listed, rules_name, title_of
from fission.ui.common.siege_words import accuracy
from fission.ui.common.wasteland_words import cause_of_death


class Closing(NamedTuple):
    lost: bool
    headline: str
    figures: str
    choices: list[str]


def _of_dungeon(dungeon: Dungeon) -> Closing:
    state = dungeon.state
    figures = [
        ngettext("{count} enemy beaten", "{count} enemies beaten", state.kills).format(count=state.kills),
        _("room {room} of {rooms}").format(room=state.room + 1, rooms=dungeon.layout.length),
        ngettext("{count} retry", "{count} retries", state.retries).format(count=state.retries),
        _("seed {seed}").format(seed=dungeon.seed),
    ]
    if state.hero.hp or not state.battle:
        return Closing(False, _("Dungeon cleared"), listed(figures), [])
    headline = _("Game over: beaten by the {enemy}").format(enemy=name_of(state.battle.enemy.kind))
    return Closing(True, headline, listed(figures), [])


def closing_of(game: Game) -> Closing:
    if isinstance(game, Dungeon):
        return _of_dungeon(game)
    if isinstance(game, Siege):
        state = game.state
        figures = [
            f"{_('Money')} ${state.money}",
            f"{_('Lives')} {state.lives}",
            f"{accuracy(state.rhythm):.1f}%",
        ]
        return Closing(
            not state.lives, _("The line held") if state.lives else _("The line broke"), listed(figures), []
        )
    if isinstance(game, Expedition):
        score = game.score()
        return Closing(
            not score.alive, _("Out in time") if score.alive else _("Out of air"), score_line(score), []
        )
    if isinstance(game, Adventure):
        lost = bool(game.outcome and game.outcome.result == "lost")
        return Closing(lost, _("Game over") if lost else _("The end"), "", [])
    ending = game.outcome and game.outcome.ending
    headline = _("Ending: {name}").format(name=title_of(authored(ending))) if ending else _("The end")
    story = story_of(game)
    choices = [authored(choice) for choice in story.state.choices] if story else []
    if not isinstance(game, Journey):
        return Closing(False, headline, "", choices)
    record = game.record()
    figures = [
        ngettext("{count} day", "{count} days", record.days).format(count=record.days),
        _("{km} km").format(km=record.distance),
        ngettext("{count} monster slain", "{count} monsters slain", record.kills).format(count=record.kills),
        _("{name} rules").format(name=rules_name(record.rules)),
        _("seed {seed}").format(seed=record.seed),
    ]
    if record.cause_of_death:
        headline = cause_of_death(record.cause_of_death)
    return Closing(bool(record.cause_of_death), headline, listed(figures), choices)
