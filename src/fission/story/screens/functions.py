"""What a script can ask of Ren'Py about its screens."""

from fission.core.values import Value
from fission.story.python.registry import function
from fission.story.screens.tree import VARIANTS
from fission.story.store import Store


@function("renpy.get_screen")
def _get_screen(store: Store, name: Value, layer: Value = None) -> Value:
    """True stands for the screen itself."""
    names = name if isinstance(name, list | tuple) else [name]
    return any(each.tag in names or each.name in names for each in store.state.screens) or None


@function("renpy.variant")
def _variant(store: Store, name: Value) -> bool:
    return any(each in VARIANTS for each in (name if isinstance(name, list | tuple) else [name]))
