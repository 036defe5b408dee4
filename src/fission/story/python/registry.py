"""The functions that a script can call, by the names that it calls them."""

from collections.abc import Callable
from typing import TypeVar

from fission.core.values import Value

_F = TypeVar("_F", bound=Callable[..., Value])

#: Python's own. Each takes the machine first.
BUILTINS: dict[str, Callable[..., Value]] = {}
#: Ren'Py's. Each takes the story's store first.
FUNCTIONS: dict[str, Callable[..., Value]] = {}
#: The kinds of device that a script can ask about. We are a desktop computer.
DEVICES = ("renpy.android", "renpy.ios", "renpy.mobile", "renpy.emscripten")
#: Groups of names. `persistent.seen` is one name, with a dot in it.
SPACES = (
    "store",
    "persistent",
    "config",
    "gui",
    "renpy",
    "random",
    "journey",
    "audio",
    "preferences",
)


def function(*names: str) -> Callable[[_F], _F]:
    """Offer a function to scripts. It is given the store, and then the script's arguments."""

    def register(body: _F) -> _F:
        FUNCTIONS.update(dict.fromkeys(names, body))
        return body

    return register


def is_ours(name: str) -> bool:
    return name in BUILTINS or name in FUNCTIONS or name in SPACES or name == "renpy.random"
