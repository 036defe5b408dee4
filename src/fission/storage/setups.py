"""A setup is all that a game is made from. With it, a snapshot is a save and commands are a replay."""

import secrets
from hashlib import sha256
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fission.campaign.content import Content
from fission.campaign.journey import Journey
from fission.core import codec
from fission.core.game import State
from fission.storage.scripts import ScriptSource
from fission.story.game import Story
from fission.wasteland.rules import Rules


def fresh_seed() -> int:
    """Short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


def digest(data: object) -> str:
    return sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:32]


class _Scripted(Struct, frozen=True, tag_field="mode"):
    seed: int
    script: ScriptSource

    def anchored(self) -> Self:
        return replace(self, script=self.script.anchored())

    def latest(self) -> Self:
        """With the content as it is on disk today, so that a save follows an author's edits."""
        return replace(self, script=self.script.latest())


class JourneySetup(_Scripted, frozen=True, tag="journey"):
    rules: Rules

    def content(self) -> Content:
        return Content(self.rules, self.script.compile())

    def start(self) -> Journey:
        return Journey.start(self.content(), self.seed)

    def restore(self, state: State) -> Journey:
        return Journey.restore(self.content(), self.seed, state)


class StorySetup(_Scripted, frozen=True, tag="story"):
    def start(self) -> Story:
        return Story.start(self.script.compile())

    def restore(self, state: State) -> Story:
        return Story.restore(self.script.compile(), state)


Setup = JourneySetup | StorySetup


def dump_setup(setup: Setup) -> State:
    data: State = codec.dump(setup.anchored())
    return data
