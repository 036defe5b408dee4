"""A script as a `Game`: its commands, its view, and its saves."""

import json
from collections.abc import Mapping
from itertools import islice
from typing import Self

from msgspec.structs import replace

from fission.core import codec
from fission.core.events import Event, Refused, UnknownCommand
from fission.core.game import Command, State, whole_number, words
from fission.core.problems import Invalid
from fission.core.values import Value
from fission.story import (
    keeping,
    queries,  # noqa: F401  # which registers itself
    waiting,
)
from fission.story.depiction import words_in
from fission.story.events import Answered, Chose
from fission.story.host import Alone, Host
from fission.story.launch import QUIT
from fission.story.python.packing import summary
from fission.story.python.values import reachable
from fission.story.runner import STEPS_BACK
from fission.story.screens.playing import ScreenPlayer
from fission.story.script import TOP, Script
from fission.story.standpoint import spoken
from fission.story.state import LASTING, Journal, Said, StoryState, StoryView
from fission.story.statements import ANSWER, Ask, Label, Option, Speech
from fission.story.text import Text, masked, unmasked

__all__ = ["Journal", "Story", "StoryState", "StoryView", "spoken", "unplayed"]

_NOTHING = Said(None, Text())
#: These change only the look, so a replay does not depend on them.
_SETTINGS = ("config.", "gui.")
_LONGEST_FAREWELL = 200  # lines


def unplayed(script: Script, seed: int = 0, remembered: Mapping[str, Value] | None = None) -> StoryState:
    """The state before a script's first statement, with each `default` worked out. Raises `BadInput`."""
    return Story(script, Alone(), StoryState(seed=seed), remembered).state


class Story(ScreenPlayer):
    @classmethod
    def start(
        cls,
        script: Script,
        host: Host | None = None,
        label: str = TOP,
        seed: int = 0,
        remembered: Mapping[str, Value] | None = None,
    ) -> Self:
        story = cls(script, host or Alone(), StoryState(seed=seed if script.renpy else 0), remembered)
        story.opening = story._run(script.labels[label])
        return story

    @classmethod
    def splash(cls, script: Script, seed: int, remembered: Mapping[str, Value]) -> Self:
        """A story that goes only as far as its title screen. A `snapshot` there begins the game."""
        story = cls(script, Alone(), StoryState(seed=seed), remembered)
        story.before_title = True
        story.opening = story._run(script.labels[TOP])
        return story

    @classmethod
    def restore(
        cls,
        script: Script,
        state: State,
        host: Host | None = None,
        remembered: Mapping[str, Value] | None = None,
    ) -> Self:
        """Go on from a state of this very script. `story/edits` moves one into an edited script."""
        saved = keeping.unpacked(codec.load(state, StoryState), script)
        story = cls(script, host or Alone(), saved, remembered)
        if not waiting.fits(script, saved):
            saved.line, saved.calls = "?", []
        if (index := script.find(saved.label, saved.line)) is None:
            saved.variables.pop(waiting.WAITING, None)
            if not saved.outcome:
                story.opening = story._come_back() if saved.caller else story._restart(saved.label)
        elif isinstance(script.statements[index], Label) and not saved.outcome:
            story.opening = story._run(index)
        else:
            story.index = index
            story.show_line_afresh()
        if not (story.outcome or story.needs_player or story._host.busy):  # an edit emptied the menu
            story.opening += story.resume()
        return story

    def fork(self, host: Host) -> "Story":
        """A copy at the same place, in another host, to try a choice on."""
        twin = Story(self.script, host, keeping.copied(self.state))
        twin.index = self.index
        return twin

    def farewell(self) -> dict[str, Value]:
        """The `persistent` variables as `label quit` would leave them. Raises `BadInput`.

        It plays on a copy and unseen, until it returns or needs more of the reader than to read on.
        """
        label, now = self.script.labels.get(QUIT), self.state.persistent()
        if not (label and self.script.renpy) or self.at_title or (self.outcome and QUIT in self._passed):
            return now
        if self.outcome:  # Ren'Py would be at its main menu, where the variables are new
            twin = Story(self.script, Alone(), StoryState(seed=self.state.seed), now)
        else:
            state = replace(self.state, calls=[], calls_outside=0, caller=None, screens=[], starts=[])
            twin = Story(self.script, Alone(), keeping.copied(state))
        twin._run(label)
        for _ in range(_LONGEST_FAREWELL):
            if "next" not in twin.commands() or twin._prompt() is not None:
                break
            twin.apply("next")
        return twin.state.persistent()

    def snapshot(self) -> State:
        self.state.label, self.state.line = self.script.locate(self.index)
        self.state.scenes, self.state.passed = list(self._scenes), dict(self._passed)
        state: State = codec.dump(keeping.packed(self.state))
        return state

    def fingerprint(self) -> list[object]:
        state = self.state
        told = {name: each for name, each in state.variables.items() if not name.startswith(_SETTINGS)}
        variables = summary(told)
        if any(masked(answer) != answer for answer in state.answers):  # replays hash what was typed
            variables = json.loads(unmasked(json.dumps(variables, ensure_ascii=False)))
        return [self.script.locate(self.index), variables, len(state.choices), bool(state.outcome)]

    def apply(self, command: Command) -> list[Event]:
        if self.outcome or self.at_title:
            raise Refused("game_over")
        options, offer, current = self._options(), self._offer(), self._current
        if self._has_screens and not offer and (events := self._apply_to_screens(command)) is not None:
            return events
        count = len(offer.ids if offer else options)
        match words(command):
            case ["next"] | ["answer", *_] if isinstance(current, Ask):
                return self._answer(current, "".join(command.split(maxsplit=1)[1:]))
            case ["next"] if not count or isinstance(current, Speech):
                self._remember_place()
                return self.resume()
            case ["choose", word] if (number := whole_number(word)) and 0 < number <= count:
                return self._accept(offer.ids[number - 1]) if offer else self._choose(options[number - 1])
            case ["next"] | ["choose", *_]:
                raise Refused("must_choose", count=count) if count else Refused("nothing_to_choose")
            case ["back"]:  # which comes this far only when there is no step to take back
                raise Refused("no_step_back")
        raise Refused(UnknownCommand())

    def _choose(self, option: Option) -> list[Event]:
        self._remember_place()
        self._commit()
        menu = self._menu
        assert menu
        with self.script.blaming(self.index):
            store = self._store(peek=True)
            text = store.text(store.cast.filtered(option.text))
            self._store().note_taken(menu, option)
            if option.label and option.label not in self.script.labels:
                raise Invalid(self.script.no_label(option.label))
        if not (option.label or option.block):
            return self.resume()
        self.state.choices = [*self.state.choices, text]
        if option.calls:
            return [Chose(text), *self.call(option.label)]
        if option.block and waiting.WAITING in self.state.variables:
            self.state.variables[waiting.CHOSEN] = option.block - 1
            return [Chose(text), *self.resume()]
        return [Chose(text), *self._run(option.block or self.script.labels[option.label])]

    def _accept(self, chosen: str) -> list[Event]:
        events = self._host.accept(chosen)
        return events if self._offer() else events + self.resume()

    def _answer(self, question: Ask, typed: str) -> list[Event]:
        self._remember_place()
        with self.script.blaming(self.index):
            self.state.variables[ANSWER] = value = self._store(peek=True).answer(question, typed)
        answer = unmasked(value)
        self.state.answers = [*self.state.answers, answer]
        return [Answered(answer), *self.resume()]

    def _remember_place(self) -> None:
        if self._continues_step():
            return
        variables = keeping.kept(self.state.variables, self._workings.heap)
        if (oldest := variables.mark.number - STEPS_BACK) > 0:
            self.state.starts = [keeping.settled(each, oldest) for each in self.state.starts]
        self._history.append((self.index, replace(self.state, variables=variables), len(self._passed)))

    def take_history(self, other: "Story") -> None:
        """Step back as another game of this script would, which stands at the same place."""
        self._history, self._workings = other._history, other._workings
        self.state.variables, self.state.calls = other.state.variables, other.state.calls

    def before_last_command(self) -> "Story":
        """Another game, as this one would be after a step back."""
        index, state, passed = self._history[-1]
        earlier = Story(self.script, self._host, keeping.copied(state), self.state.persistent())
        earlier.index, earlier._scenes = index, dict(self._scenes)
        earlier._passed = dict(islice(self._passed.items(), passed))
        return earlier

    @property
    def can_step_back(self) -> bool:
        return (
            len(self._history) > self._waited
            and self._store().setting("config.rollback_enabled", True) is not False
        )

    def step_back(self) -> list[Event]:
        """Take back a command. The history is not saved, so it starts where the story was loaded."""
        if not self.can_step_back:
            raise Refused("no_step_back")
        if self._continues_step():
            self.step_back()
        self._stepped_back()
        lasting = {name: each for name, each in self.state.variables.items() if name.startswith(LASTING)}
        self.index, self.state, passed = self._history.pop()
        while len(self._passed) > passed:
            self._passed.popitem()
        earlier = self.state.variables
        assert isinstance(earlier, keeping.Kept)
        self._workings.heap.go_back(earlier.mark, spared=reachable(lasting.values()))
        self.state.variables = earlier | lasting
        self.stagehand.cues = []
        return self.recap()

    def commands(self) -> list[Command]:
        if self.outcome or self.at_title:
            return []
        if self._has_screens and not self._offer():
            return self._screen_commands()
        if isinstance(self._current, Ask):
            return ["next", "answer Sam"]
        count = len(offer.ids if (offer := self._offer()) else self._options())
        return [f"choose {number + 1}" for number in range(count)] or ["next"]

    def view(self) -> StoryView:
        state, said, choices = self.state, self.state.said or _NOTHING, list[str]()
        disabled: list[tuple[int, str]] = []
        if (options := self._options()) and (menu := self._menu):
            with self.script.blaming(self.index):
                store = self._store(peek=True)
                choices = [store.text(store.cast.filtered(option.text)) for option in options]
                disabled = [
                    (place, store.text(store.cast.filtered(each.text)))
                    for place, each in store.disabled(menu, options)
                ]
        stage = list(state.images), state.sprites
        if offer := self._offer():
            return StoryView(None, offer.question, offer.names, False, state.heading, *stage, offer=offer.ids)
        view = StoryView(
            said.speaker,
            said.text,
            choices,
            said.middle,
            state.heading,
            *stage,
            self._prompt(),
            disabled=disabled,
            shown=self._shown(),
        )
        return self._with_screens(view) if self._has_screens else view

    def _shown(self) -> list[str]:
        made = list(filter(self.stagehand.is_made, self.state.sprites))
        return [*words_in(map(self.depiction().of_sprite, made))] if made else []

    def journal(self) -> Journal:
        return Journal(self.state.aim, self.state.choices)
