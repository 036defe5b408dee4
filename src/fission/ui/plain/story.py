"""A scene, in lines."""

from collections.abc import Iterable

from fission.core.game import Command, whole_number, words
from fission.story.events import Asked, Spoken
from fission.story.game import Story, StoryView
from fission.ui.plain.voice import Voice
from fission.ui.text.i18n import _, authored
from fission.ui.text.narration import narrate

_NEVER_ANSWERS = ("quit", "help", "back", "next", "skip", "look", "history")


class StoryVoice(Voice):
    @property
    def _view(self) -> StoryView:
        return self.session.running(Story).view()

    @property
    def can_skip(self) -> bool:
        return self.session.game.commands() == ["next"]

    def help(self) -> list[str]:
        return [
            _("In a scene: an empty line or next goes on, a number chooses, and skip finds the next choice."),
            _("back shows the line before."),
        ]

    def takes_whole(self, line: str) -> Command | None:
        """At a question, all but a few words are the answer. Those can be given as `answer quit`."""
        first, *others = words(line) or [""]
        if self._view.asking is None or first == "save" or (first in _NEVER_ANSWERS and not others):
            return None
        return line if first == "answer" else f"answer {line}"

    def commands_for(self, typed: str) -> Iterable[Command]:
        if whole_number(typed) is not None:
            return [f"choose {typed}"]
        return super().commands_for(typed or ("" if self._view.choices else "next"))

    def describe(self) -> list[str]:
        return [f"{number}. {authored(choice)}" for number, choice in enumerate(self._view.choices, 1)]

    def look(self) -> list[str]:
        return [
            narrate(Spoken(self._view.speaker or "", self._view.text)),
            *([] if self._view.asking is None else [narrate(Asked(self._view.asking))]),
            *self.describe(),
        ]
