"""Gives each widget its looks: those of its style, and over them its own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from fission.core.problems import Invalid
from fission.core.values import Value
from fission.story.depiction import Depiction
from fission.story.displayables import Flat, Look
from fission.story.screens.elements import Element
from fission.story.screens.tree import Looks, Properties
from fission.story.script import STAGE, Script
from fission.story.stage import placement_for
from fission.story.store import Store
from fission.story.theme import Theme

#: A property may be for a widget's text, and for only one of its states.
PROPERTY = re.compile(
    r"(text_(?!align$))?((?:selected_)?(?:idle_|hover_|insensitive_|activate_)?)(.+)", re.DOTALL
)
SIDES = ("left", "top", "right", "bottom")
#: The style of each kind of widget, where that has another name.
_STYLES = {"textbutton": "button", "imagebutton": "image_button", "add": "image"}
_LOOKS = get_args(Look)
_LONGEST_LINEAGE = 30


def style_of(kind: str, prefix: str = "") -> str:
    return f"{prefix}_" * bool(prefix) + _STYLES.get(kind, kind)


def parent_of(name: str) -> str:
    """That of a style which names none."""
    return (
        ""
        if name == "default"
        else "default"
        if name == "image_button"
        else name.partition("_")[2] or "default"
    )


def spelt_out(name: str, value: Value) -> Looks:
    """A property as the simple ones that it stands for."""
    parts = PROPERTY.fullmatch(name)
    assert parts
    return {(parts[1] or "") + parts[2] + simple: each for simple, each in _simple(parts[3], value)}


def _simple(name: str, value: Value) -> Iterator[tuple[str, Value]]:
    several = tuple(value) if isinstance(value, tuple | list) else ()
    if name in ("padding", "margin") and len(several) in (2, 4):
        yield from zip((f"{side}_{name}" for side in SIDES), 2 * several, strict=False)
    elif name[1:] in ("padding", "margin"):
        yield from ((f"{side}_{name[1:]}", value) for side in SIDES[name[0] == "y" :: 2])
    elif name in ("minimum", "maximum") and len(several) == 2:
        yield from zip((f"x{name}", f"y{name}"), several, strict=True)
    elif name == "area" and len(several) == 4:
        yield from zip(
            ("xpos", "ypos", "xsize", "ysize", "xanchor", "yanchor"), (*several, 0, 0), strict=True
        )
    elif (several or not isinstance(value, (*_LOOKS, dict))) and (placement := placement_for(name, value)):
        yield from placement.items()
    else:
        yield name, value


def laid_over(below: Looks, above: Looks) -> Looks:
    """A property for every state also takes the place of those below it that are for one."""

    def covered(name: str) -> bool:
        parts = PROPERTY.fullmatch(name)
        return bool(parts and parts[2]) and any(
            each in above for each in (name.removeprefix("selected_"), parts and parts[3])
        )

    return {name: value for name, value in below.items() if not covered(name)} | above if above else below


def _our_styles(script: Script) -> dict[str, Looks]:
    """What Ren'Py or its theme would give, for a project that does not say."""
    unit, own = (script.stage or STAGE).y // 120, Theme(script).is_own
    padded = spelt_out("padding", (2 * unit, unit))
    bar: Looks = {"fore_bar": Flat("#8fc8ee"), "aft_bar": Flat("#11120fd0")}
    return {
        "frame": padded | {"background": Flat("#11120fd8")},
        "window": padded | {"background": Flat("#000000c0"), "xfill": True, "ypos": 1.0, "yanchor": 1.0},
        "button": {}
        if own
        else padded | {"background": Flat("#11120fe0"), "hover_background": Flat("#33301ff0")},
        "button_text": {
            "hover_color": "#8fc8ee",
            "selected_color": "#7cc7e8",
            "insensitive_color": "#75725f",
        },
        "bar": bar | {"ysize": 4 * unit},
        "vbar": bar | {"xsize": 4 * unit},
    }


class Dresser:
    """A look that cannot be worked out is left out."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._ours = _our_styles(script)
        self._styles: dict[str, Looks] = {}

    def _style(self, name: str, depth: int = 0) -> Looks:
        if not name or depth > _LONGEST_LINEAGE:
            return {}
        if name not in self._styles:
            written = self._script.book.styles.get(name)
            inherited = self._style((written and written.parent) or parent_of(name), depth + 1)
            looks = laid_over(inherited, self._ours.get(name, {}))
            self._styles[name] = laid_over(looks, written.looks) if written else looks
        return self._styles[name]

    def dress(self, element: Element, lines: list[Properties], store: Store, prefix: str) -> str:
        """Gives the prefix for the styles of its children."""
        own = {name: each for pair in element.given.items() for name, each in spelt_out(*pair).items()}
        for line in lines:
            own |= line.fixed
            for name, expression in line.varying.items():
                with suppress(Invalid):
                    own |= spelt_out(name, store.value(expression))
        prefix = _name(own.get("style_prefix", own.get("style_group", prefix)))
        style = _name(own.get("style")) or style_of(_name(own.get("style_suffix")) or element.kind, prefix)
        for_text = {
            name: own.pop(name) for name in list(own) if name.startswith("text_") and name != "text_align"
        }
        element.looks = self._settled(laid_over(self._style(style), own), store)
        element.looks.pop("words", None)
        if element.kind in ("textbutton", "label"):
            for_text = {name.removeprefix("text_"): value for name, value in for_text.items()}
            usual = self._style(_name(for_text.get("style")) or f"{style}_text")
            element.looks["words"] = self._settled(laid_over(usual, for_text), store)
        return prefix

    def _settled(self, looks: Looks, store: Store) -> Looks:
        depiction, settled = Depiction(self._script, store), dict(looks)
        for name, value in looks.items():
            if isinstance(value, _LOOKS):
                settled[name] = depiction.of(value)
        return settled


def _name(value: Value) -> str:
    return value[:100] if isinstance(value, str) else ""
