"""What is told when a game is over."""

from typing import NamedTuple

from fission.campaign.journey import Journey
from fission.core.game import Game
from fission.storage.sitting import story_of
from fission.ui.common.i18n import _, ngettext
from fission.ui.common.names import listed, rules_name, title_of
from fission.ui.common.wasteland_words import cause_of_death


class Closing(NamedTuple):
    lost: bool
    headline: str
    figures: str
    choices: list[str]


def closing_of(game: Game) -> Closing:
    ending = game.outcome and game.outcome.ending
    headline = _("Ending: {name}").format(name=title_of(ending)) if ending else _("The end")
    story = story_of(game)
    choices = list(story.state.choices) if story else []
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
