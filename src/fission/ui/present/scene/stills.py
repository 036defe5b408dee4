"""A story's stage as it stands at rest, for a save's thumbnail."""

from msgspec import Struct

from fission.campaign.journey import Journey
from fission.core.game import Game
from fission.modes.setup import Setup
from fission.modes.story.setup import ScriptSetup
from fission.story.game import Story
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.staging import Staging


class Still(Struct, frozen=True):
    size: tuple[int, int]
    layers: tuple[Layer, ...]


def still_of(setup: Setup, game: Game, front: FrontEnd) -> Still | None:
    """None for a game that is no story, or that has no picture on show."""
    story = game.story if isinstance(game, Journey) else game
    if not (isinstance(setup, ScriptSetup) and isinstance(story, Story)):
        return None
    assets = Assets(setup.script, story.script, front)
    staging = Staging(story, assets, animated=False)
    staging.set(None, assets.layers(story.state.images), story.state.sprites)
    return Still(assets.stage, staging.pictures) if staging.pictures else None
