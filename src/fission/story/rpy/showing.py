"""Reads the statements that declare, show and hide pictures. These functions raise `Invalid`."""

import ast
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from hashlib import blake2b

import msgspec
from msgspec.structs import replace

from fission.core.expressions import Expression, dotted, parse_tree
from fission.core.problems import Invalid
from fission.story.depiction import BOUND
from fission.story.displayables import (
    NOTHING,
    Layered,
    Look,
    Motion,
    Proxy,
    Shaped,
    Written,
    image_key,
    parts_of,
)
from fission.story.motion import Moment
from fission.story.rpy import looks
from fission.story.rpy.atl import POSITIONS, Transforms, moves, together
from fission.story.rpy.draft import Draft, arguments, expected, text_in
from fission.story.rpy.figures import constant
from fission.story.rpy.layered import LayeredReader
from fission.story.rpy.lines import STRING, Line
from fission.story.rpy.pictures import expression_of, picture_named, picture_of, transforms_of, words_of
from fission.story.rpy.staging import clauses
from fission.story.stage import ClearPage, Depict, Hide, Pose, aligned

_CLAUSES = ("at", "as", "behind", "with", "onlayer", "zorder")
_IMAGE = re.compile(r"(?:layered)?image\s+([^=:]++)(?:=(.+)|:)", re.DOTALL)
_TRANSFORM = re.compile(r"transform\s+(?:[-+]?\d+\s+)?([\w.]+)\s*+(?:\((.*)\))?\s*+:", re.DOTALL)
_WITH_WORDS = re.compile(rf"([\w ]+?)\s*+((?:_*+\(\s*+)?f?(?:{STRING}).*)", re.DOTALL)
_LAYERS = ("master", "transient", "screens", "overlay")


# Declarations. A picture may name what is declared after it, so they are noted first and read last.


def declare(draft: Draft, keyword: str, line: Line) -> None:
    """`image`, `layeredimage` or `transform`."""
    if keyword == "transform" and (transform := _TRANSFORM.fullmatch(line.text)):
        draft.transforms[transform[1]] = transform[2] or "", line.block
    elif keyword != "transform" and (image := _IMAGE.fullmatch(line.text)):
        draft.images[image_key(image[1])] = line.number, parse_tree(image[2]) if image[2] else line
    else:
        forms = {"image": 'image NAME = "FILE"', "transform": "transform NAME:"}
        raise expected(forms.get(keyword, "layeredimage NAME:"))


def declare_call(draft: Draft, call: ast.Call) -> bool:
    """`renpy.image(NAME, PICTURE)`. Returns False for any other call."""
    given = arguments(call, "name", "d")
    if dotted(call.func) != "renpy.image" or not (name := text_in(given.get("name"))) or "d" not in given:
        return False
    draft.images[image_key(name)] = draft.line, given["d"]
    return True


def bind_look(draft: Draft, name: str, tree: ast.expr) -> None:
    """A name for a transform or a picture."""
    maker = dotted(tree.func) if isinstance(tree, ast.Call) else ""
    if maker in ("Position", "Transform", "Pan", "Move"):
        draft.transforms[name] = tree
    if looks.is_picture(tree):
        draft.images[BOUND + name] = draft.line, tree


def read_images(draft: Draft, files: Collection[str]) -> None:
    """Read the pictures that have been noted. `files` has the names that files give to images."""
    script, names = draft.script, {*files, *draft.images}
    for name, (line, source) in draft.images.items():
        script.looks[name], script.look_lines[name] = NOTHING, line
        draft.line = line
        with _or_left_out(draft):
            if isinstance(source, ast.expr):
                script.looks[name] = _centred(picture_of(draft, source), source)
            elif source.text.startswith("layered"):
                script.looks[name] = LayeredReader(draft, name, names).read(source.block)
            else:
                transforms = transforms_of(draft)
                script.looks[name] = transforms.shaped(NOTHING, transforms.block(source.block))
    for name in draft.images:
        for part in parts_of(script.looks[name]):
            worn = script.looks.get(image_key(part.of.name)) if isinstance(part, Proxy) else part
            if isinstance(worn, Layered):
                script.wardrobe.layered[name] = worn.rivals
    draft.images.clear()


def _centred(look: Look, source: ast.expr) -> Look:
    if not (isinstance(source, ast.Call) and dotted(source.func).endswith("ParameterizedText")):
        return look
    text, placement = (look.child, look.placement) if isinstance(look, Shaped) else (look, {})
    return Shaped(text, aligned(0.5, 0.5) | placement)


@contextmanager
def _or_left_out(draft: Draft) -> Iterator[None]:
    """A picture or a motion that cannot be read is no reason to stop the story."""
    try:
        yield
    except Invalid as error:
        draft.report.warn(draft.line, error.message)


# Statements


def read_show(draft: Draft, keyword: str, code: str, block: list[Line]) -> None:
    """`scene`, `show` or `hide`."""
    given, line = clauses(code.removesuffix(":"), _CLAUSES), draft.line
    first, _, rest = given[""].partition(" ")
    if "with" in given:  # what was shown before is no part of this transition
        draft.add(looks.read_transition(draft, "None"))
    layer = _layer(draft, given["onlayer"]) if "onlayer" in given else None
    if keyword == "scene":
        draft.add(Hide(None, layer or 0))
    elif not first:
        raise expected(f"{keyword} IMAGE")
    if first == "layer":
        draft.skip("show layer")
    elif first and keyword == "hide":
        _hide(draft, parse_tree(rest) if first == "expression" else ast.Constant(first))
    elif first:
        behind = tuple(given.get("behind", "").casefold().replace(",", " ").split())
        zorder = _zorder(draft, parse_tree(given["zorder"])) if "zorder" in given else None
        pose = Pose((), given.get("as", "").casefold(), {}, behind, keyword == "scene", layer, zorder)
        if given.get("at") in POSITIONS and given["at"] not in draft.transforms and not block:
            pose = replace(pose, placement=POSITIONS[given["at"]])
        elif "at" in given or block:
            transforms = transforms_of(draft)
            at = [parse_tree(given["at"])] if "at" in given else []
            with _or_left_out(draft):
                pose = _moved(draft, pose, transforms, together(transforms.at(*at), transforms.block(block)))
        draft.line = line
        draft.add(_naming(draft, pose, first, rest))
    if "with" in given:
        draft.add(looks.read_transition(draft, given["with"]))


def _naming(draft: Draft, pose: Pose, first: str, rest: str) -> Pose:
    if first == "expression":
        return _showing(draft, pose, parse_tree(rest))
    worded = _WITH_WORDS.fullmatch(f"{first} {rest}") if "'" in rest or '"' in rest else None
    if worded or (first == "text" and rest and not draft.script.wardrobe.could_show(["text", *rest.split()])):
        name, words = worded.groups() if worded else (first, rest)
        text: str | Expression = ""
        with _or_left_out(draft):
            text = words_of(draft, parse_tree(words))
        return replace(_depict(pose, tuple(name.casefold().split())), words=text)
    image = tuple(image_key(f"{first} {rest}").split())
    return replace(pose, image=image, tag=pose.tag or image[0])


def _depict(pose: Pose, image: tuple[str, ...]) -> Depict:
    rest = pose.placement, pose.behind, pose.backdrop, pose.layer, pose.zorder, pose.motion, pose.computed
    return Depict(image, pose.tag or "".join(image[:1]), *rest)


def _showing(draft: Draft, pose: Pose, node: ast.expr) -> Pose:
    """A pose of the picture that an expression gives."""
    script, written = draft.script, text_in(node)
    if written and "[" not in written and (words := tuple(image_key(written).split())):
        if "." not in written:
            return replace(pose, image=words, tag=pose.tag or words[0])
        script.looks[key := "_".join(words)], script.look_lines[key] = (
            picture_named(draft, written),
            draft.line,
        )
        return replace(pose, image=(key,), tag=pose.tag or key)
    if written or not (looks.is_picture(node) or BOUND + dotted(node) in script.looks):
        return replace(_depict(pose, ()), name=written or expression_of(draft, node))
    look = script.looks[key := _key(ast.dump(node))] = picture_of(draft, node)
    script.look_lines[key] = draft.line
    text = look.child if isinstance(look, Shaped) else look
    return replace(_depict(pose, (key,)), words=text.text if isinstance(text, Written) else None)


def _hide(draft: Draft, node: ast.expr) -> None:
    pose = _showing(draft, Pose((), ""), node)
    draft.add(replace(pose, hides=True) if isinstance(pose, Depict) else Hide(pose.tag))


def _moved(draft: Draft, pose: Pose, transforms: Transforms, motion: Motion) -> Pose:
    end, key = Moment(motion), ""
    if moves(motion) or end.child:
        draft.script.motions[key := _key(msgspec.json.encode(motion, enc_hook=ast.dump).decode())] = motion
    return replace(
        pose, placement={} if key else end.placement, motion=key, computed=tuple(transforms.computed)
    )


def _key(written: str) -> str:
    return "~" + blake2b(written.encode(errors="replace"), digest_size=6).hexdigest()


def _layer(draft: Draft, name: str) -> int:
    """A layer of the script's own stands above the master layer, unless `config.layers` has it below."""
    stated = draft.script.settings.get("config.layers")
    order = list(stated) if isinstance(stated, tuple | list) and "master" in stated else [*_LAYERS]
    if name not in order:
        draft.layers.setdefault(name, len(draft.layers))
        return len(order) + draft.layers[name]
    return order.index(name) - order.index("master")


def _zorder(draft: Draft, node: ast.expr) -> int | None:
    if isinstance(value := constant(draft, node), int):
        return value
    draft.skip("zorder")
    return None


def read_call(draft: Draft, name: str, call: ast.Call) -> bool:
    """A call that does what one of these statements does. Returns False for any other."""
    given = arguments(call, "name", "at_list", "layer", "what", "zorder", "tag", "behind")
    match name:
        case "renpy.show" if "name" in given:
            draft.add(_shown_by_call(draft, given))
        case "renpy.hide" if "name" in given:
            _hide(draft, given["name"])
        case "renpy.scene":
            draft.add(Hide(None, _layer(draft, text_in(given.get("name") or given.get("layer")) or "master")))
        case "renpy.with_statement" | "renpy.transition" if call.args:
            draft.add(looks.read_transition(draft, ast.unparse(call.args[0])))
        case "nvl_clear":
            draft.add(ClearPage())
        case _:
            return False
    return True


def _shown_by_call(draft: Draft, given: dict[str, ast.expr]) -> Pose:
    layer, behind = text_in(given.get("layer")), constant(draft, given.get("behind"))
    pose = Pose(
        (),
        (text_in(given.get("tag")) or "").casefold(),
        behind=tuple(str(each).casefold() for each in behind) if isinstance(behind, tuple) else (),
        layer=_layer(draft, layer) if layer else None,
        zorder=_zorder(draft, given["zorder"]) if "zorder" in given else None,
    )
    if "at_list" in given:
        transforms = transforms_of(draft)
        pose = _moved(draft, pose, transforms, transforms.at(given["at_list"]))
    named = _showing(draft, pose, given["name"])
    pose = _showing(draft, replace(pose, tag=named.tag), given["what"]) if "what" in given else named
    tag = given.get("tag", given["name"] if "what" in given else None)
    if tag is not None and text_in(tag) is None:
        pose = replace(
            pose if isinstance(pose, Depict) else _depict(pose, pose.image),
            known_as=expression_of(draft, tag),
        )
    return pose
