"""Reads the expressions that make pictures. These functions raise `Invalid`."""

import ast
from collections.abc import Mapping
from contextlib import suppress

from fission.core.expressions import ALWAYS, Expression, dotted, parse_tree
from fission.core.problems import Invalid
from fission.story.depiction import file_named, paint_of
from fission.story.displayables import (
    NOTHING,
    Blank,
    Change,
    Computed,
    Flat,
    Framed,
    Glide,
    Look,
    Loop,
    Motion,
    Named,
    Proxy,
    Shaped,
    Stack,
    Switch,
    Written,
)
from fission.story.python.names import Uses
from fission.story.python.syntax import checked
from fission.story.rpy.atl import Transforms
from fission.story.rpy.draft import Draft, arguments, text_in
from fission.story.rpy.figures import constant, is_number
from fission.story.rpy.looks import is_look
from fission.story.stage import PROPERTIES, Placement, aligned, placement_for
from fission.story.text import written_fields
from fission.story.theme import lettering_from

#: These only recolour or flatten the picture that they are given first.
_RECOLOURING = ("MatrixColor", "Grayscale", "Sepia", "Recolor", "Twocolor", "Blur", "AlphaMask", "Tile")


def look_of(draft: Draft, node: ast.expr) -> Look:
    """A picture that the story may show, other than by a `show` of its name."""
    draft.script.loose_looks.append(look := picture_of(draft, node))
    return look


def transforms_of(draft: Draft) -> Transforms:
    return Transforms(draft, lambda node: picture_of(draft, node))


def picture_of(draft: Draft, node: ast.expr | None) -> Look:
    if node is None or (isinstance(node, ast.Constant) and node.value is None):
        return NOTHING
    if isinstance(value := constant(draft, node), str | tuple) and not isinstance(node, ast.Name):
        names = [each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, str)]
        found = (name for name in names[:-1] if file_named(draft.script, name))  # the first of a list
        return picture_named(draft, next(found, names[-1])) if names else _solid(value)
    if isinstance(node, ast.Call) and (is_look(node) or dotted(node.func) in draft.transforms):
        return _made(draft, dotted(node.func).rpartition(".")[2], node)
    if (
        isinstance(node, ast.Call) and (maker := dotted(node.func))[:1].isupper()
    ):  # a class of the script's own
        draft.callbacks.append((draft.line, Uses([node])))
        draft.skip(f"{maker[:40]}()")
        return NOTHING
    return Computed(name) if (name := expression_of(draft, node)) else NOTHING


def picture_named(draft: Draft, name: str) -> Look:
    if name.startswith("#") and (colour := paint_of(name)):
        return Flat(colour)
    if not (fills := bool(written_fields(name))) and name:
        draft.pictures.setdefault(name, draft.line)
    return Named(name, fills)


def expression_of(draft: Draft, code: ast.expr | str) -> Expression | None:
    """An expression that only a picture needs. One that cannot be worked out is skipped."""
    with suppress(Invalid):
        return checked(parse_tree(code) if isinstance(code, str) else code)
    draft.skip("Python in a picture")
    return None


def words_of(draft: Draft, node: ast.expr | None) -> str | Expression:
    """A text that stands on the stage."""
    if node is None:
        return ""
    parts = [text_in(each) for each in (node.elts if isinstance(node, ast.List) else [node])]
    if None in parts:
        return expression_of(draft, node) or ""
    return draft.phrase(written) if (written := "".join(filter(None, parts))) else ""


def _solid(value: object) -> Look:
    return Flat(colour) if (colour := paint_of(value)) else NOTHING


def _made(draft: Draft, maker: str, call: ast.Call) -> Look:
    transforms, styles = transforms_of(draft), arguments(call)
    given = arguments(call, "child")
    if dotted(call.func) in draft.transforms:
        return transforms.shaped(picture_of(draft, given.get("child")), transforms.at(call.func))
    if maker in ("At", "LayeredImageProxy"):
        child = picture_of(draft, given.get("child") or given.get("name"))
        child = Proxy(child) if maker != "At" and isinstance(child, Named) else child
        for each in (*call.args[1:], *filter(None, [given.get("transform")])):
            child = transforms.shaped(child, transforms.at(each))
        return child
    child = _unplaced(draft, maker, call)
    lacking = ("xsize", "ysize", "size", "xysize") if maker.endswith(("Text", "Fixed")) else ()
    own = {name: node for name, node in styles.items() if name in PROPERTIES and name not in lacking}
    return transforms.shaped(child, (Glide(transforms.properties(styles if maker == "Transform" else own)),))


def _unplaced(draft: Draft, maker: str, call: ast.Call) -> Look:
    passed, given = call.args, arguments(call, "child", "x", "y")
    plain = {name: constant(draft, node) for name, node in given.items()}
    match maker.removeprefix("Live"):
        case "Solid":
            node = given.get("child") or given.get("color")
            return _solid(value) if (value := constant(draft, node)) else picture_of(draft, node)
        case "Null":
            sides = arguments(call, "width", "height")
            return Blank(*(_figure(constant(draft, sides.get(each))) for each in ("width", "height")))
        case "Text" | "ParameterizedText":
            width = _figure(plain.get("xsize") or plain.get("xmaximum"))
            words = words_of(draft, given.get("child") or given.get("text"))
            return Written(words, lettering_from(plain), width if width > 1 else 0)
        case "Frame":
            return Framed(picture_of(draft, given.get("child") or given.get("image")), _borders(draft, call))
        case "Composite" if passed:
            return _composite(draft, passed)
        case "Fixed":
            size = _pair(plain.get("xysize") or (plain.get("xsize"), plain.get("ysize")))
            fits = any(plain.get(each) for each in ("fit_first", "xfit", "yfit"))
            return Stack(tuple(picture_of(draft, each) for each in passed), size, fits)
        case "ConditionSwitch":
            return _switch(draft, passed)
        case "DynamicDisplayable" if (code := text_in(given.get("child"))) and (
            name := expression_of(draft, code)
        ):
            return Computed(name)
        case "Animation" | "TransitionAnimation":
            return _frames(draft, passed, 2 if maker == "Animation" else 3)
        case "Crop" if len(passed) > 1:
            child, *edges = passed if dotted(call.func).startswith("im.") else passed[1::-1]
            values = [constant(draft, each) for each in edges]
            return Shaped(
                picture_of(draft, child), placement_for("crop", values if values[1:] else values[0]) or {}
            )
        case "Image" | "Transform" | "DynamicImage" | "ImageReference" | "Flatten":
            return picture_of(draft, given.get("child") or given.get("filename"))
        case "Scale" | "FactorScale" | "Flip" | "Alpha":
            return Shaped(picture_of(draft, given.get("child")), _manipulated(maker, plain))
    draft.callbacks.append((draft.line, Uses([call])))
    draft.skip(f"{dotted(call.func)[:40]}()")
    if maker in _RECOLOURING or maker == "Movie":
        return picture_of(draft, given.get("image" if maker == "Movie" else "child"))
    return picture_of(draft, passed[1]) if maker.endswith("Switch") and passed[1:] else NOTHING


def _figure(value: object) -> float:
    return max(0, value) if isinstance(value, int | float) else 0


def _pair(value: object) -> tuple[float, float] | None:
    whole = isinstance(value, tuple) and len(value) == 2 and all(_figure(each) > 1 for each in value)
    return (value[0], value[1]) if whole and isinstance(value, tuple) else None


def _manipulated(maker: str, plain: Mapping[str, object]) -> Placement:
    x = _figure(plain.get("x") or plain.get("width") or plain.get("horizontal") or plain.get("alpha"))
    y = _figure(plain.get("y") or plain.get("height") or plain.get("vertical"))
    if maker == "Scale":
        return {"xsize": int(x), "ysize": int(y)} if min(x, y) >= 1 else {}
    if maker == "FactorScale":
        return {"xzoom": x or 1, "yzoom": y or x or 1}
    return {"alpha": x} if maker == "Alpha" else {"xzoom": -1 if x else 1}


def _borders(draft: Draft, call: ast.Call) -> tuple[float, float, float, float]:
    given = arguments(call, "image", "left", "top", "right", "bottom")
    left, top, right, bottom = (
        constant(draft, given.get(each)) for each in ("left", "top", "right", "bottom")
    )
    if isinstance(left, tuple) and len(left) == 4:
        left, top, right, bottom = left
    right, bottom = left if right is None else right, top if bottom is None else bottom
    return _figure(left), _figure(top), _figure(right), _figure(bottom)


def _composite(draft: Draft, passed: list[ast.expr]) -> Look:
    size = _pair(constant(draft, passed[0]))
    children = (
        Shaped(picture_of(draft, child), aligned(0, 0) | (placement_for("pos", constant(draft, at)) or {}))
        for at, child in zip(passed[1::2], passed[2::2], strict=False)
    )
    return Stack(tuple(children), size, fits=not size)


def _switch(draft: Draft, passed: list[ast.expr]) -> Look:
    cases = []
    for test, child in zip(passed[::2], passed[1::2], strict=False):
        always = isinstance(test, ast.Constant) and test.value is None
        if condition := ALWAYS if always else expression_of(draft, text_in(test) or test):
            cases.append((condition, picture_of(draft, child)))
    return Switch(tuple(cases))


def _frames(draft: Draft, passed: list[ast.expr], stride: int) -> Look:
    """A last picture that is given no time stays."""
    steps: Motion = ()
    for at in range(0, len(passed), stride):
        seconds = constant(draft, passed[at + 1]) if passed[at + 1 :] else None
        steps += (Change(picture_of(draft, passed[at])), Glide({}, max(0.01, _figure(seconds))))
        if not is_number(seconds):
            return transforms_of(draft).shaped(NOTHING, steps)
    return transforms_of(draft).shaped(NOTHING, (Loop(steps, None),))
