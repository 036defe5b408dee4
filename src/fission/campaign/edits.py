"""Moves a journey in progress into an edited script."""

from collections.abc import Callable

from msgspec.structs import replace

from fission.campaign.content import Content
from fission.campaign.host import LandHost
from fission.campaign.journey import Journey, JourneyState
from fission.campaign.retries import Checkpoint
from fission.core import codec
from fission.core.events import Event
from fission.core.game import State
from fission.story.edits.following import Edit
from fission.story.state import SceneStart, StoryState


def follow_edit(journey: Journey, content: Content) -> Journey | None:
    """The journey at the same place in this content's script, or else at the start of its scene.

    None if neither is certain. The rules and the places that it has entered must be the journey's own.
    """

    def host_of(wasteland: State | None) -> LandHost:
        return content.land_host(
            journey.wasteland.seed, wasteland or {}
        )  # a missing one is damage, and no new game

    edit, saved = Edit(journey.story.script, content.script), codec.load(journey.snapshot(), JourneyState)
    if not (followed := _follow(edit, Checkpoint(saved.wasteland, saved.story), journey.retries, host_of)):
        return None
    now, notice = followed
    checkpoint = saved.checkpoint and now
    if saved.checkpoint and not notice:
        if moved := _follow(edit, saved.checkpoint, journey.retries, host_of):
            checkpoint = moved[0]
        elif saved.visit or journey.wasteland.state.in_battle:  # a retry cannot begin in these
            return None
    state = JourneyState(now.wasteland, now.story, None if notice else saved.visit, checkpoint)
    edited = Journey.restore(content, journey.wasteland.seed, codec.dump(state))
    edited.opening = [*filter(None, [notice]), *edited.opening]
    return edited


def _follow(
    edit: Edit, old: Checkpoint, retries: int, host_of: Callable[[State | None], LandHost]
) -> tuple[Checkpoint, Event | None] | None:
    """The same moment in the edited script, or an earlier one with the notice that says so."""
    story, land = codec.load(old.story, StoryState), host_of(old.wasteland)

    def may_restart(start: SceneStart) -> bool:
        """One label may span a whole journey, and an edit must not cost more than one stretch of road."""
        walks = land.wasteland.state.scenes - host_of(start.around).wasteland.state.scenes
        return start.story.depth == story.depth and walks <= 1

    def carried(wasteland: State | None) -> State:
        """A wasteland's state, with its cards under their new names and with every retry still counted."""
        host = host_of(wasteland)
        host.rename_cards(edit.label)
        host.wasteland.state.luck = retries
        return host.wasteland.snapshot()

    story.passed = dict.fromkeys(land.played, 0) | story.passed
    if not (followed := edit.follow(story, may_restart)):
        return None
    starts = [replace(each, around=carried(each.around)) for each in followed.state.starts]
    around = carried(followed.around or old.wasteland)
    return Checkpoint(around, codec.dump(replace(followed.state, starts=starts))), followed.notice
