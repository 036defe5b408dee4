"""Where a story's names lead, and the running of its Python. The methods here raise `Invalid`."""

import ast
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cached_property, lru_cache
from typing import Self, TypeVar

from fission.core.expressions import ALWAYS, MOST_STEPS, PERSISTENT, Expression
from fission.core.problems import Invalid, Message, message
from fission.core.streams import Stream, stream
from fission.core.values import Value
from fission.story import launch, statements
from fission.story.host import Alone, Host
from fission.story.python import formatting
from fission.story.python.code import Code
from fission.story.python.compiler import compiled, compiled_block
from fission.story.python.frames import Frame, Request, Scopes
from fission.story.python.heap import Heap
from fission.story.python.machine import FAILURES, Machine
from fission.story.python.operators import compare
from fission.story.python.registry import DEVICES, FUNCTIONS, is_ours
from fission.story.python.values import MOST_HELD, Named, Speaker, reachable, total_size
from fission.story.script import Script
from fission.story.state import StoryState

T = TypeVar("T")
Performer = Callable[[Request, Scopes], None]
UNSET = object()
_BETWEEN_MEASURES = MOST_HELD // 16
_LANGUAGE = "preferences.language"
_PREFERENCES = {
    **dict.fromkeys(("fullscreen", "skip_unseen", "skip_after_choices", "afm_enable", "self_voicing"), False),
    "text_cps": 0,
    "afm_time": 0,
    "transitions": 2,
}
#: Ren'Py's own variables, until a script sets them.
OWN_VALUES: dict[str, Value] = {
    statements.RETURNED: None,
    "_in_replay": None,
    "main_menu": False,
    "config.developer": False,
    "config.name": "",
    "config.version": "",
    **dict.fromkeys(("config.language", "config.default_language", _LANGUAGE)),
    **{f"preferences.{name}": value for name, value in _PREFERENCES.items()},
    **dict.fromkeys(DEVICES, False),
}


class Spoiled(Invalid):
    """A name has no value, because the Python that would have given it one could not be run."""

    def __init__(self, reason: Message, line: int, *, certain: bool) -> None:
        super().__init__(reason)
        self.line = line
        self.certain = certain  # in any game, and not only as the script is read
        self.origin = self

    def of(self, name: str) -> "Spoiled":
        trouble = message("the story needs {name}, and {reason}", name=name, reason=self.message)
        needed = Spoiled(trouble, self.line, certain=self.certain)
        needed.origin = self
        return needed


class Workings:
    """What a story in play has besides its state. None of it is saved."""

    def __init__(self) -> None:
        #: What the script's `define` and `init python` have made.
        self.constants: dict[str, Value] = {}
        self.spoiled: dict[str, Spoiled] = {}
        self.heap = Heap()
        #: By the id of a list or the like, the constants that hold it. They become variables if it changes.
        self.owners: dict[int, list[str]] = {}
        self.steps = _BETWEEN_MEASURES  # that may be taken before the variables are measured again


@lru_cache(maxsize=1024)
def _assignment(target: ast.expr) -> Code:
    return compiled_block([ast.Assign([target], ast.Constant(None))], has_lines=False)


class Variables:
    """A name leads to a variable, a constant, a fact of the journey, a character or one of our functions."""

    def __init__(
        self, script: Script, state: StoryState, host: Host, workings: Workings, *, peek: bool
    ) -> None:
        """A store that only `peek`s leaves the state as it is, whatever its expressions do."""
        self._script = script
        self._state = state
        self._host = host
        self._workings = workings
        self._constants = workings.constants
        self._variables: MutableMapping[str, Value] = (
            ChainMap({}, state.variables) if peek else state.variables
        )
        self._peeks = 0 if peek else None
        self._scopes: Scopes = ()
        self._unscoped: Self | None = None
        self._performer: Performer | None = None
        self._dropped: list[str] | None = None  # what was changed while `only_looking`

    @cached_property
    def machine(self) -> Machine:
        if self._peeks is not None:
            return Machine(self, Heap(), self._script.codes)
        self._workings.heap.watcher = self._keep_owners
        return Machine(self, self._workings.heap, self._script.codes)

    def _keep_owners(self, holder: Value) -> None:
        for name in self._workings.owners.get(id(holder), ()):
            if name in self._constants:
                self._variables.setdefault(name, self._constants[name])

    @property
    def script(self) -> Script:
        return self._script

    @property
    def state(self) -> StoryState:
        """Not to be changed, if the store only `peeks`."""
        return self._state

    @property
    def peeks(self) -> bool:
        return self._peeks is not None

    def perform_with(self, performer: Performer | None) -> Performer | None:
        """It does what a function that cannot be stopped asks of the story. Returns the one before."""
        store = self._unscoped or self
        before, store._performer = store._performer, performer
        return before

    def peeking(self) -> Self:
        """A store that sees what this one does, and changes nothing."""
        store = type(self)(self._script, self._state, self._host, self._workings, peek=True)
        return store.scoped(*map(dict, self._scopes)) if self._scopes else store

    @contextmanager
    def only_looking(self) -> Iterator[None]:
        """In a store that peeks, a change meanwhile is an error, since Ren'Py would have kept it."""
        store = self._unscoped or self
        before, store._dropped = store._dropped, (dropped := list[str]())
        try:
            yield
        finally:
            store._dropped = before
        for name in dropped:
            raise Invalid(message("{name} cannot be changed from here; do that on a $ line above", name=name))

    def _drop(self, name: str) -> None:
        if (dropped := (self._unscoped or self)._dropped) is not None:
            dropped.append(name)

    def _take_back(self) -> None:
        """Undo what a peek has changed in place."""
        heap = self.machine.heap
        changed = set(heap.latest.changed)
        heap.go_back(heap.latest)
        if (self._unscoped or self)._dropped is not None:
            for name, value in (self._constants | self._state.variables).items():
                self.machine.pay(len(held := reachable([value])))
                if not changed.isdisjoint(held):
                    self._drop(name)

    def scoped(self, *scopes: dict[str, Value]) -> Self:
        """The same store, whose expressions and texts see these local names first."""
        machine, inner = self.machine, copy(self)
        for scope in scopes if self._peeks is not None else ():
            machine.heap.made(scope)
        inner._scopes, inner._unscoped = scopes, self._unscoped or self
        return inner

    # Names

    def find(self, name: str) -> Value:
        """What the script or the journey has given a name, or else `UNSET`."""
        if (value := self._held(name)) is not UNSET:
            return value
        return None if name.startswith(PERSISTENT) else self._host.facts().get(name, UNSET)

    def _held(self, name: str) -> Value:
        if (value := self._variables.get(name, UNSET)) is UNSET:
            value = self._constants.get(name, UNSET)
        if value is UNSET and name in self._workings.spoiled:
            raise self._workings.spoiled[name].of(name)
        return value

    def look_up(self, name: str, *, called: bool = False) -> Value:
        """For the machine. Raises `NameError`."""
        if called and is_ours(name) and name not in self._variables and name not in self._constants:
            return self.find(name) if name in self._script.characters else Named(name)
        if (value := self.find(name)) is not UNSET:
            return value
        if name == _LANGUAGE:
            return self._constants.get("config.language") or self._constants.get("config.default_language")
        if name in OWN_VALUES and self._script.renpy:
            return launch.in_main_menu(self._state) if name == "main_menu" else OWN_VALUES[name]
        if name in self._script.presets and not called:
            return self._script.presets[name]
        if not self._script.renpy or (name in self._script.lent and isinstance(self._host, Alone)):
            return 0
        if is_ours(name) or name in self._script.spaces:
            return Named(name)
        raise NameError(f"name '{name}' is not defined")

    def read(self, name: str) -> Value:
        return (self._unscoped or self).value(Expression(_name(name)))

    def setting(self, name: str, default: Value = None) -> Value:
        """Such as `config.name` or `gui.text_size`, if the script has given it a plain value."""
        return self._variables.get(name, self._constants.get(name, default))

    def write(self, name: str, value: Value) -> None:
        if (
            self.peeks
            and "<" not in name
            and not compare(self.machine, "Is", self.setting(name, UNSET), value)
        ):
            self._drop(name)
        self._variables[name] = value

    def forget(self, name: str) -> None:
        if name in self._constants:
            raise Invalid(message("{name} is made at init, and cannot be deleted; use default", name=name))
        if name not in self._variables:
            raise NameError(f"name '{name}' is not defined")
        if self._peeks is None:
            del self._variables[name]
        else:
            self._drop(name)

    def dice(self) -> Stream:
        if self._peeks is not None:
            self._peeks += 1
            return stream(self._state.seed, "story-peek", self._state.draws, self._peeks)
        self._state.draws += 1
        return stream(self._state.seed, "story", self._state.draws)

    # For the machine

    def invoke(self, function: Value, args: Sequence[Value], kwargs: Mapping[str, Value]) -> Value:
        if isinstance(function, Speaker):
            return FUNCTIONS["renpy.say"](self, function, *args, **kwargs)
        if isinstance(function, Named) and function.name in FUNCTIONS:
            return FUNCTIONS[function.name](self, *args, **kwargs)
        raise TypeError(f"'{type(function).__name__}' object is not callable")

    def meet(self, request: Request, scopes: Scopes) -> None:
        is_idle = self.peeks and self._dropped is None
        if request[0] != "statement" or not (self._performer or is_idle):
            raise cannot_wait()
        if self._performer:
            self._performer(request, scopes)

    # Running

    def value(self, expression: Expression) -> Value:
        tree = expression.tree
        return tree.value if isinstance(tree, ast.Constant) else self.run(compiled(tree))

    def holds(self, condition: Expression) -> bool:
        """Only `.rpy` has a limit on the steps of all its expressions between two lines."""
        if condition is not ALWAYS and not self._script.renpy:
            self.machine.left = MOST_STEPS
        return condition is ALWAYS or bool(self.value(condition))

    def run(self, code: Code) -> Value:
        """An expression or a block, which cannot wait for the reader."""
        return self.run_frames([Frame(code, self._scopes)], may_stop=False)

    def run_frames(self, frames: list[Frame], *, may_stop: bool) -> Value:
        return self._guarded(lambda: self.machine.run(frames, may_stop=may_stop))

    def assign(self, target: Expression, value: Value) -> None:
        """To a variable, an item of one, or several of these."""
        if isinstance(target.tree, ast.Name) and not self._scopes:
            return self.write(target.tree.id, value)
        frame = Frame(_assignment(target.tree), self._scopes)
        frame.at, frame.stack = 1, [value]  # in place of the first step's None
        self.run_frames([frame], may_stop=False)
        return None

    def call(self, function: Value, /, *args: Value, **kwargs: Value) -> Value:
        """Call a function that the script holds. It cannot wait for the reader."""
        return self._guarded(lambda: self.machine.call(function, *args, **kwargs))

    def items(self, value: Value) -> list[Value]:
        return self._guarded(lambda: self.machine.items(value))

    def shown(self, value: Value) -> str:
        return str(formatting.written(self.machine, value))

    def changing(self, holder: Value) -> None:
        """Call this before changing a script's list, or the like, in place."""
        self.machine.changing(holder)

    def _guarded(self, work: Callable[[], T]) -> T:
        machine = self.machine
        left, outermost = machine.left, not machine.is_running
        try:
            result = work()
        except Invalid:
            raise
        except FAILURES as raised:
            raise (machine.blamed(raised) if outermost else raised) from None
        finally:
            if self._peeks is not None and outermost and machine.heap.latest.changed:
                self._take_back()
        if self._peeks is None and outermost:
            self._measure(left - machine.left, result)
        return result

    def _measure(self, steps: int, result: Value) -> None:
        """Nothing grows without steps being taken, so the variables are seldom measured."""
        self._workings.steps -= steps
        if self._workings.steps < 0:
            hidden = (frame.hidden for frame in self._state.calls)
            size = total_size([result, self._state.variables, self._constants, *hidden])
            self._workings.steps = max(_BETWEEN_MEASURES, size // 4)


@lru_cache(maxsize=1024)
def _name(name: str) -> ast.Name:
    return ast.Name(name)


def cannot_wait() -> Invalid:
    return Invalid(message("the story cannot stop or jump from here; call this from a $ line of its own"))
