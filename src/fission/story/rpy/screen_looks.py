"""Reads the properties that only place or colour a widget, and the styles that hold them."""

import ast
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from copy import deepcopy

from fission.core.expressions import Expression, dotted
from fission.core.problems import Invalid
from fission.story.depiction import file_named
from fission.story.displayables import NOTHING, Framed, Named, image_key
from fission.story.rpy.draft import Draft, arguments, text_in
from fission.story.rpy.figures import constant
from fission.story.rpy.pictures import expression_of, look_of, transforms_of
from fission.story.rpy.styles import Stated, Styles
from fission.story.screens.dress import PROPERTY, parent_of, spelt_out, style_of
from fission.story.screens.tree import Looks, Style
from fission.story.stage import PROPERTIES
from fission.story.theme import Theme

_STATES = ("idle", "hover", "insensitive", "selected_idle", "selected_hover")
#: A bar has the same two pictures whichever way it runs.
_SYNONYMS = {"left_bar": "fore_bar", "bottom_bar": "fore_bar", "right_bar": "aft_bar", "top_bar": "aft_bar"}
_SYNONYMS |= {"base_bar": "aft_bar"} | {state: f"{state}_image" for state in _STATES}
_PICTURES = (
    "picture",
    "image",
    "ground",
    "background",
    "foreground",
    "child",
    "fore_bar",
    "aft_bar",
    "thumb",
)
_FOLLOWED = re.compile(
    r"([xy]|(left|top|right|bottom)_)?(padding|margin)|[xy]?(minimum|maximum|fill|fit|spacing)|area|spot|cols|rows"
    r"|focus_mask|yinitial|places|transpose|width|height|box_(wrap|reverse)|bar_invert|fit_first|style(_prefix|_group|_suffix)?"
    r"|font|color|bold|italic|underline|outlines|text_?align|line_spacing"
    # The rest ask for what we do anyway.
    r"|id|alt|scrollbars|mousewheel|draggable|pagekeys|arrowkeys|layer|predict|substitute|allow_underfull"
)


class _Filling(ast.NodeTransformer):
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self.paths: list[str] = []

    def visit_Constant(self, node: ast.Constant) -> ast.Constant:
        if not (isinstance(node.value, str) and "[prefix_]" in node.value):
            return node
        self.paths.append(path := node.value.replace("[prefix_]", self._prefix))
        return ast.Constant(path)


def _exists(draft: Draft, name: str) -> bool:
    return image_key(name) in draft.script.looks or bool(file_named(draft.script, name))


def _pictures(draft: Draft, name: str, node: ast.expr) -> Looks:
    """A path with `[prefix_]` in it stands for a picture for each state that has a file."""
    if "[prefix_]" not in ast.unparse(node):
        return {name: look_of(draft, node)}
    found = {}
    for prefix in ("", "selected_", *(f"{state}_" for state in _STATES)):
        filled = (filling := _Filling(prefix)).visit(deepcopy(node))
        if all(_exists(draft, path) for path in filling.paths):
            found[prefix + name] = look_of(draft, filled)
    return found


def _auto(draft: Draft, node: ast.expr) -> Looks:
    found = {}
    for state in (*_STATES, "ground"):
        if (written := text_in(node)) is None:
            fill = ast.Attribute(node, "replace")
            found[state] = look_of(draft, ast.Call(fill, [ast.Constant("%s"), ast.Constant(state)], []))
        elif _exists(draft, name := written.replace("%s", state)) or "[" in name or state == "idle":
            found[state] = look_of(draft, ast.Constant(name))
    return {_SYNONYMS.get(state, state): look for state, look in found.items()}


def _of_gui(draft: Draft, node: ast.expr) -> Looks:
    """What `gui.text_properties` and `gui.button_properties` gather from `gui.rpy`."""
    if not (isinstance(node, ast.Call) and (maker := dotted(node.func)).startswith("gui.")):
        return {}
    given, theme, settings = arguments(node, "kind", "accent"), Theme(draft.script), draft.script.settings
    kind = text_in(given.get("kind")) or ""
    if maker == "gui.button_properties":
        looks = {"padding": theme.value(f"{kind}_borders")}
        looks |= {"xsize": theme.value(f"{kind}_width"), "ysize": theme.value(f"{kind}_height")}
        stem = kind.removesuffix("button")
        for prefix in ("", *(f"{state}_" for state in _STATES)):
            if _exists(draft, path := f"gui/button/{stem}{prefix}background.png"):
                looks[f"{prefix}background"] = look = Framed(Named(path), theme.borders(kind))
                draft.script.loose_looks.append(look)
    else:
        start = f"gui.{kind}_text_" if kind else "gui.text_"
        looks = {"color": theme.value("accent_color")} if constant(draft, given.get("accent")) else {}
        looks |= {name.removeprefix(start): each for name, each in settings.items() if name.startswith(start)}
        looks["textalign"] = looks.get("xalign")
    return {
        key: each for pair in looks.items() if pair[1] is not None for key, each in spelt_out(*pair).items()
    }


def read_looks(
    draft: Draft, given: dict[str, ast.expr], local: Collection[str] = (), *, warns: bool = True
) -> tuple[Looks, dict[str, Expression]]:
    """Those that are plain, and those to work out in play. The `local` names are never plain."""
    fixed: Looks = {}
    varying = {}
    for written, node in given.items():
        parts = PROPERTY.fullmatch(_SYNONYMS.get(written, written))
        assert parts
        name = parts[0].removesuffix(parts[3]) + (base := _SYNONYMS.get(parts[3], parts[3]))
        with suppress(Invalid):
            if name == "at":
                transforms = transforms_of(draft)
                fixed[name] = transforms.shaped(NOTHING, transforms.at(node))
            elif name in ("auto", "properties"):
                fixed = (_auto if name == "auto" else _of_gui)(draft, node) | fixed
            elif base in _PICTURES:
                fixed |= _pictures(draft, name, node)
            elif base not in PROPERTIES and not _FOLLOWED.fullmatch(base):
                if warns:
                    draft.skip(base[:40])
            elif (value := constant(draft, node, dict.fromkeys(local))) is not None or _is_none(node):
                fixed |= spelt_out(name, value)
            elif warns and (expression := expression_of(draft, node)):
                varying[name] = expression
    return fixed, varying


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _style(draft: Draft, stated: Iterable[Stated]) -> Style:
    style = Style()
    for draft.line, name, value in stated:
        if name == "is":
            style.parent = dotted(value)
        else:
            style.looks |= read_looks(draft, {name: value}, warns=False)[0]
    return style


def read_styles(draft: Draft, written: Styles, kinds: set[str], names: set[str]) -> None:
    """Read the styles that these kinds of widget may have, if `names` are their styles and prefixes."""
    styles = draft.script.book.styles
    usual = [style_of(kind, prefix) for kind in sorted(kinds) for prefix in ("", *sorted(names))]
    waiting, seen = [each + end for each in (*usual, *sorted(names)) for end in ("", "_text")], {""}
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            if name in written:
                styles[name] = _style(draft, written.of(name))
            waiting.append((name in styles and styles[name].parent) or parent_of(name))
