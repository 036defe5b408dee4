"""Moves a story's state into an edited script: to the same place, or else to the start of a scene."""

from collections.abc import Callable, Iterator, Mapping
from operator import is_
from typing import NamedTuple

from msgspec.structs import replace

from fission.core import codec
from fission.core.events import Event
from fission.core.game import State
from fission.core.values import Value
from fission.story import keeping, waiting
from fission.story.edits.comparison import Comparison
from fission.story.edits.hazards import Hazards, Position
from fission.story.events import SceneChanged, SceneGone
from fission.story.game import Story
from fission.story.python.values import Set
from fission.story.script import Script
from fission.story.state import SceneStart, StoryState
from fission.story.statements import Menu
from fission.story.text import Text


class Followed(NamedTuple):
    """A state in the edited script. The last two are set if it has gone back to the start of a scene."""

    state: StoryState
    notice: Event | None = None
    around: State | None = None  # the game around the story, as that scene began


class Edit:
    def __init__(self, old: Script, new: Script) -> None:
        self._old, self._new = old, new
        self._comparison = Comparison(old, new)
        self._hazards = Hazards(self._comparison)
        self._option_lists = {each.taken for each in old.statements if isinstance(each, Menu)}

    def label(self, name: str) -> str:
        """What a scene is called now."""
        return self._comparison.labels.get(name, name)

    def follow(self, state: StoryState, may_restart: Callable[[SceneStart], bool]) -> Followed | None:
        """None if neither the place nor the start of a scene that may be restarted is certain.

        Both states are as a save holds them.
        """
        followed = self._follow(keeping.unpacked(state, self._old), may_restart)
        return followed and followed._replace(state=keeping.packed(followed.state))

    def _follow(self, state: StoryState, may_restart: Callable[[SceneStart], bool]) -> Followed | None:
        starts = list(self._moved_starts(state))
        if moved := self._moved(state):
            return Followed(replace(moved, starts=_bare(starts)))
        while starts:
            label, start = starts.pop()
            # Other games share the persistent variables, so a change to one cannot be taken back.
            if may_restart(start) and start.story.persistent() == state.persistent():
                notice = SceneChanged if label == state.label else SceneGone
                again = replace(start.story, scenes=list(start.story.passed), starts=_bare(starts))
                return Followed(again, notice(state.label, again.label), start.around)
        return None

    def _moved_starts(self, state: StoryState) -> Iterator[tuple[str, SceneStart]]:
        """The starts of scenes that still hold, each with its old label."""
        for start in state.starts:
            passed = {label: rank for label, rank in state.passed.items() if rank < start.passed}
            if moved := self._moved(replace(start.story, passed=passed)):
                yield start.story.label, replace(start, story=moved)

    def _moved(self, state: StoryState) -> StoryState | None:
        """The same state at the same place, if that is certain."""
        written = [*((frame.label, frame.line) for frame in state.calls), *filter(None, [state.caller])]
        before, after = [], []
        for label, line in (*written, (state.label, state.line)):
            index = self._old.find(label, line)
            if index is None or (moved := self._comparison.counterpart(index)) is None:
                return None
            before.append(index)
            after.append(moved)
        old = Position(self._old, before, state.passed)
        passed = self._passed(state, old)
        if self._hazards.any_at(old, Position(self._new, after, passed), state.variables):
            return None
        *outer, (label, line) = map(self._new.locate, after)
        result = replace(
            state,
            label=label,
            line=line,
            calls=[
                replace(frame, label=at[0], line=at[1]) for frame, at in zip(state.calls, outer, strict=False)
            ],
            caller=state.caller and outer[-1],
            variables={name: self._reworded(name, value) for name, value in state.variables.items()},
            said=state.said and replace(state.said, text=self._mended(state.said.text)),
            heading=self._mended(state.heading),
            scenes=list(map(self.label, state.scenes)),
            interludes=list(map(self.label, state.interludes)),
            passed=passed,
        )
        has_its_code = all(map(self._new.codes.__contains__, keeping.functions_in(result)))
        return result if has_its_code and waiting.fits(self._new, result) else None

    def _passed(self, state: StoryState, old: Position) -> dict[str, int]:
        """The labels passed, with those that an edit has since put above a statement that was passed."""
        passed = {self.label(label): rank for label, rank in state.passed.items()}
        for label, sources in self._comparison.sources.items():
            for source, first in () if label in self._old.labels else sources.items():
                if source in state.passed and old.has_passed(first):
                    passed.setdefault(label, state.passed[source])
        return passed

    def _mended(self, shown: Text) -> Text:
        """A line that is still on show, in its new words."""
        lines = self._comparison.lines
        if shown.sources:
            return Text.filled([lines.get(each, each) for each in shown.sources], shown.values)
        return Text(lines.get(shown, shown))

    def _reworded(self, name: str, value: Value) -> Value:
        """A variable's value, if it holds a character or lists the options that have been taken."""
        reworded = self._comparison.reworded
        if name in self._option_lists and isinstance(value, list | Set):
            items = [reworded.get(each, each) if isinstance(each, str) else each for each in value]
            return value if all(map(is_, items, value)) else type(value)(items)
        is_character = isinstance(value, str) and value in self._old.characters
        return reworded.get(value, value) if is_character else value


def follow_edit(
    story: Story, script: Script, remembered: Mapping[str, Value], *, out_of_calls: bool = False
) -> Story | None:
    """A story that plays by itself, in an edited script. None if no place in that is certain.

    A scene that has called the reader's may be the whole story, so it restarts only with `out_of_calls`.
    """
    state = codec.load(story.snapshot(), StoryState)
    edit = Edit(story.script, script)
    if not (followed := edit.follow(state, lambda start: out_of_calls or start.story.depth == state.depth)):
        return None
    edited = Story.restore(script, codec.dump(followed.state), remembered=remembered)
    edited.opening = [*filter(None, [followed.notice]), *edited.opening]
    return edited


def _bare(starts: list[tuple[str, SceneStart]]) -> list[SceneStart]:
    """Starts as a state keeps them, which is without their own lists of labels."""
    return [replace(start, story=replace(start.story, passed={})) for _, start in starts]
