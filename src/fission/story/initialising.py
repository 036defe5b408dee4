"""Runs a script's `define`, `init python` and `default`, as each game of it begins or is loaded.

What cannot be run is taken back whole, and spoils each name that it might have set or changed.
"""

from collections import ChainMap
from collections.abc import Iterable

from fission.core.expressions import PERSISTENT
from fission.core.problems import Invalid
from fission.core.streams import Stream, stream
from fission.core.values import Value
from fission.story.host import Host
from fission.story.python.machine import Failure
from fission.story.python.packing import unpack_each
from fission.story.python.registry import function
from fission.story.python.values import COLLECTIONS, HOLDERS, PastLimit, reachable
from fission.story.script import Definition, Script
from fission.story.state import StoryState
from fission.story.store import Store
from fission.story.variables import UNSET, Spoiled, Variables, Workings


class _AtInit(Store):
    """Its names are constants, apart from the persistent ones."""

    def __init__(self, script: Script, state: StoryState, host: Host, workings: Workings) -> None:
        super().__init__(script, state, host, workings, peek=False)
        self._before: dict[str, Value] = {}  # of the names that this definition has set
        self._stale: dict[int, tuple[Value, Spoiled]] = {}  # lists and the like that missed a change
        self._draws = 0

    def _table(self, name: str) -> dict[str, Value]:
        return self._state.variables if name.startswith(PERSISTENT) else self._constants

    def write(self, name: str, value: Value) -> None:
        self._before.setdefault(name, self._table(name).get(name, UNSET))
        self._table(name)[name] = value

    def forget(self, name: str) -> None:
        self.write(name, self.look_up(name))
        del self._table(name)[name]

    def dice(self) -> Stream:
        self._draws += 1
        return stream(self._state.seed, "story-peek", 0, self._draws)

    def define(self, definition: Definition) -> None:
        self._before, mark = {}, self._workings.heap.mark()
        if (spoiled := _attempt(self, definition)) is None:
            return
        self._workings.heap.go_back(mark)
        for name, value in self._before.items():
            self._table(name).pop(name, None)
            self._table(name).update({} if value is UNSET else {name: value})
        holders = (name for name in definition.may_change if type(self.setting(name)) in COLLECTIONS)
        for name in (*definition.changes, *holders):
            if type(value := self.setting(name)) in HOLDERS and name not in definition.names:
                self._stale[id(value)] = value, spoiled
        for name in (*definition.names, *self._before, *definition.changes):
            self._spoil(name, spoiled)
        self._spoil_holders(definition.may_change)

    def _spoil(self, name: str, spoiled: Spoiled) -> None:
        self._constants.pop(name, None)
        self._workings.spoiled[name] = spoiled

    def _spoil_holders(self, names: Iterable[str]) -> None:
        for name in names:
            if stale := self._stale.get(id(self._constants.get(name))):
                self._spoil(name, stale[1])

    def finish(self) -> None:
        for name, value in list(self._constants.items()):
            held = reachable([value])
            self.machine.pay(len(held))
            if stale := next((self._stale[key] for key in held if key in self._stale), None):
                self._spoil(name, stale[1])
            else:
                self._workings.spoiled.pop(name, None)
                for key in held:
                    self._workings.owners.setdefault(key, []).append(name)


def _attempt(store: Variables, definition: Definition) -> Spoiled | None:
    """Why a definition could not be run, if it could not. Raises `BadInput` for a plain mistake."""
    if not definition.code:
        assert definition.refusal
        return Spoiled(definition.refusal, definition.line, certain=True)
    try:
        store.run(definition.code)
    except Spoiled as needed:
        return needed.origin
    except Invalid as error:
        lacks_a_name = isinstance(error, Failure) and error.error.parts[0] == "NameError"
        is_mistake = isinstance(error, Failure) and not lacks_a_name and definition.strict
        if is_mistake or isinstance(error, PastLimit):
            raise store.script.fault(error.line or definition.line, error.message) from None
        return Spoiled(error.message, error.line or definition.line, certain=not isinstance(error, Failure))
    return None


def initialise(script: Script, state: StoryState, host: Host, *, fresh: bool) -> Workings:
    """Raises `BadInput`. Only a `fresh` game is a launch, whose init changes what is persistent."""
    workings = Workings()
    if not script.definitions:
        return workings
    launch = StoryState(variables=unpack_each(state.persistent()), seed=state.seed)
    store = _AtInit(script, launch, host, workings)
    workings.constants |= {"config.overlay_screens": [], "config.label_overrides": {}}
    for each in script.definitions:
        if each.at_init and not (each.once and store.setting(each.names[0]) is not None):
            store.define(each)
    try:
        store.finish()
    except Invalid as error:
        raise script.fault(script.definitions[-1].line, error.message) from None
    state.variables.update(launch.variables if fresh else ChainMap(state.variables, launch.variables))
    _set_defaults(Store(script, state, host, workings, peek=False), workings)
    return workings


def _set_defaults(store: Store, workings: Workings) -> None:
    variables = store.state.variables
    for each in store.script.definitions:
        if not each.at_init and each.names[0] not in variables and (spoiled := _attempt(store, each)):
            for name in (*each.names, *each.changes):
                workings.constants.pop(name, None)
                workings.spoiled[name] = spoiled


@function("gui.init")
def _size(store: Variables, width: int, height: int, **look: Value) -> None:
    store.write("config.screen_width", width)
    store.write("config.screen_height", height)
