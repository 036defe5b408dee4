"""What a story is made from: a script, and the label to start at."""

from pathlib import Path
from typing import Self
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from fission.campaign.journey import Journey
from fission.core.game import Game, State
from fission.core.modes import Mode
from fission.core.problems import bad_input
from fission.core.values import Value
from fission.files.catalogs import RENAMED, Catalogs, script_catalogs
from fission.modes.setup import Setup, Whereabouts, fresh_seed, seed_or_fresh
from fission.modes.story import memory
from fission.modes.story.projects import PROJECT, is_zip
from fission.modes.story.scripts import BUILT_IN, ScriptSource, script_path
from fission.story.edits.following import follow_edit
from fission.story.edits.watching import hot_reload
from fission.story.game import Story, unplayed
from fission.story.launch import MAIN_MENU, TITLE
from fission.story.script import TOP

#: The end of the sample story's path, and the title that its script has no way to state.
_SAMPLE, _SAMPLE_TITLE = "fission/content/templates/story/story.txt", "The Night Watch"
#: The `persistent` variables of each running story, as it last stored them.
_stored: WeakKeyDictionary[Story, dict[str, Value]] = WeakKeyDictionary()


class ScriptSetup(Setup, frozen=True):
    script: ScriptSource

    @property
    def title(self) -> str:
        """Many scripts are called `story.txt`, and only their folders tell them apart."""
        path = Path(self.script.name).absolute()
        if path.match(_SAMPLE):
            return _SAMPLE_TITLE
        names = [path.stem, *(folder.name for folder in path.parents)]
        plain = ("story", "script", "game", "project") if self.script.files else ("story",)
        return self.script.title or next(name for name in names if name not in plain)

    @property
    def shown_title(self) -> str:
        """The title for a list of saves, in which the built-in journey needs none."""
        return "" if self.script.name in BUILT_IN else self.title

    def anchored(self) -> Self:
        return replace(self, script=self.script.anchored())

    def latest(self, path: str | None = None) -> Self:
        return replace(self, script=ScriptSource.read(path) if path else self.script.latest())

    def is_edit_of(self, stored: Self) -> bool:
        return (self.script.text, self.script.files) != (stored.script.text, stored.script.files)

    def unedited(self, latest: Self) -> Self:
        """If the story has moved, its pictures are looked for where it is now."""
        name = self.script.name if script_path(self.script.name).exists() else latest.script.name
        return replace(self, script=replace(self.script, name=name)).remembering()

    def catalogs(self) -> list[Catalogs]:
        catalogs = script_catalogs(self.script.catalog_files())
        if companion := self.script.project.companion:
            catalogs[RENAMED] = lambda: {"Amy": companion}
        return [catalogs]

    def remembering(self) -> Self:
        """This setup, with the `persistent` values that earlier games have left by now."""
        return replace(self, script=self.script.remembering())

    def reseeded(self) -> Self:
        return replace(self, seed=fresh_seed())

    def splash(self) -> Story | None:
        """What plays before a title screen, if anything. Raises `BadInput`."""
        return None

    def remember(self, game: Game) -> None:
        """Store the variables that a story has changed since it began, or since they were last stored."""
        story = game.story if isinstance(game, Journey) else game
        assert isinstance(story, Story)
        if not (now := story.state.persistent()):
            return
        if story not in _stored or memory.changed_names(_stored[story], now):
            before = _stored[story] if story in _stored else _at_the_start(story)
            memory.keep_persistent(self.script.register(), before, now)
            _stored[story] = now

    def part_with(self, game: Game) -> None:
        story = game.story if isinstance(game, Journey) else game
        assert isinstance(story, Story)
        if memory.changed_names(before := story.state.persistent(), after := story.farewell()):
            memory.keep_persistent(self.script.register(), before, after)

    def files(self) -> list[Path]:
        source, site = self.script, self.script.site
        named = filter(None, map(source.project_file, (PROJECT, source.project.rules)))
        texts = [site.folder / name for name in source.files if name != PROJECT] or [site.script]
        zipped = filter(is_zip, [script_path(source.name)])
        return [*zipped, *texts, *source.catalog_files().values(), *source.media_files(), *named]


def _at_the_start(story: Story) -> dict[str, Value]:
    """The variables with their defaults. A default is no change, and never replaces a stored value."""
    return unplayed(story.script, story.state.seed, story.remembered).persistent() | dict(story.remembered)


class StorySetup(ScriptSetup, frozen=True, tag="story"):
    MODE = Mode.STORY

    label: str = TOP  # to start from

    def start(self) -> Story:
        script = self.script.compile()
        if self.label not in script.labels:
            raise bad_input(self.script.name, None, script.no_label(self.label))
        return Story.start(script, label=self.label, seed=self.seed, remembered=self.script.persistent)

    def reseeded(self) -> Self:
        """The splash screen plays only in the first game of a sitting."""
        again = self.label == TOP and self.script.renpy and MAIN_MENU in self.script.compile().labels
        return replace(super().reseeded(), label=MAIN_MENU if again else self.label)

    def splash(self) -> Story | None:
        has_one = (
            self.label == TOP and self.script.renpy and TITLE in (script := self.script.compile()).labels
        )
        return Story.splash(script, self.seed, self.script.persistent) if has_one else None

    def restore(self, state: State) -> Story:
        return Story.restore(self.script.compile(), state, remembered=self.script.persistent)

    def whereabouts(self, game: Game) -> Whereabouts:
        assert isinstance(game, Story)
        title, heading = self.shown_title, game.state.heading
        return Whereabouts(title, heading if heading and heading != title else game.view().text)

    def follow(self, game: Game) -> Story | None:
        assert isinstance(game, Story)
        return follow_edit(game, self.script.compile(), self.script.persistent)

    def watched_script(self) -> Path:
        return self.script.site.script

    def resume_edited(self, game: Game) -> Story:
        assert isinstance(game, Story)
        return hot_reload(game, self.script.compile(), self.label)


def story_setup(source: ScriptSource, seed: int | None, label: str = TOP) -> StorySetup:
    """Only `.rpy` draws random numbers."""
    return StorySetup(seed_or_fresh(seed) if source.renpy else seed or 0, source, label)
