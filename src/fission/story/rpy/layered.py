"""Reads the statement `layeredimage`. This raises `Invalid`."""

import ast
from collections.abc import Collection

from msgspec import Struct

from fission.core.expressions import ALWAYS, Expression, parse_tree
from fission.story.displayables import NOTHING, Glide, Layered, Look, Need, Stack, Switch, Worn
from fission.story.rpy.atl import KNOWN
from fission.story.rpy.draft import Draft
from fission.story.rpy.figures import constant
from fission.story.rpy.lines import Line
from fission.story.rpy.pictures import expression_of, picture_named, picture_of, transforms_of
from fission.story.rpy.properties import Properties

_STATEMENTS = ("always", "attribute", "group", "if", "elif", "else")
_FLAGS = ("auto", "multiple", "default", "null")
_TESTS = ("if_all", "if_any", "if_not", "when")
_OPTIONS = {
    *_TESTS,
    "variant",
    "prefix",
    "image_format",
    "offer_screen",
    "format_function",
    "attribute_function",
}


class _Clauses(Struct):
    """What is said of one statement, on its own line and in its block."""

    given: dict[str, ast.expr] = {}
    flags: set[str] = set()
    at: list[ast.expr] = []
    own_transform: list[Line] = []
    picture: ast.expr | None = None
    animation: list[Line] = []


class LayeredReader:
    def __init__(self, draft: Draft, name: str, images: Collection[str]) -> None:
        """`images` has the names that an `auto` group looks among."""
        self._draft = draft
        self._stem = name.replace(" ", "_")
        self._images = images
        self._format = ""
        self._layers: list[Look] = []
        self._groups: dict[str, set[str]] = {}
        self._attributes: dict[str, bool] = {}  # whether each is a default

    def read(self, block: list[Line]) -> Layered:
        whole = self._clauses(Properties(""), block)
        self._format = self._word(whole, "image_format", folded=False)
        if whole.given.keys() & {"format_function", "attribute_function"}:
            self._draft.skip("Python in a picture")
        for line in block:
            self._statement(line)
        rivals = {
            name: frozenset(each for group in self._groups.values() if name in group for each in group)
            - {name}
            for name in self._attributes
        }
        defaults = tuple(name for name, default in self._attributes.items() if default)
        return Layered(self._dressed(Stack(tuple(self._layers), fits=True), whole), rivals, defaults)

    def _statement(self, line: Line) -> None:
        self._draft.line, code = line.number, Properties(line.text)
        match code.word():
            case "always":
                self._layers.append(self._layer(self._clauses(code, line.block)))
            case "attribute":
                self._attribute(code.word().casefold(), self._clauses(code, line.block), "", _Clauses())
            case "group":
                self._group(code.word().casefold(), self._clauses(code, line.block), line.block)
            case "if" | "elif" | "else" as keyword:
                condition = ALWAYS if keyword == "else" else expression_of(self._draft, code.rest)
                earlier: tuple[tuple[Expression, Look], ...] = ()
                if keyword != "if" and self._layers and isinstance(last := self._layers[-1], Switch):
                    earlier, self._layers = last.cases, self._layers[:-1]
                layer = self._layer(self._clauses(Properties(""), line.block))
                self._layers.append(Switch((*earlier, (condition, layer)) if condition else earlier))

    def _group(self, name: str, group: _Clauses, block: list[Line]) -> None:
        if name == "multiple":
            name, group.flags = "", group.flags | {"multiple"}
        stated = set()
        for line in block:
            self._draft.line, code = line.number, Properties(line.text)
            if code.word() == "attribute":
                stated.add(attribute := code.word().casefold())
                self._attribute(attribute, self._clauses(code, line.block), name, group)
        start = "_".join(filter(None, [self._stem, name, self._word(group, "variant")])) + "_"
        for image in sorted(self._images) if "auto" in group.flags else ():
            if image.startswith(start) and " " not in image and image[len(start) :] not in stated:
                self._attribute(image[len(start) :], _Clauses(), name, group, image)

    def _attribute(self, name: str, own: _Clauses, group_name: str, group: _Clauses, image: str = "") -> None:
        worn = "_".join(filter(None, [self._word(group, "prefix"), name]))
        self._attributes[worn] = self._attributes.get(worn) or "default" in own.flags
        if group_name and "multiple" not in group.flags:
            self._groups.setdefault(group_name, set()).add(worn)
        if "null" not in own.flags:
            own.given, own.at = group.given | own.given, [*own.at, *group.at]
            own.own_transform = own.own_transform or group.own_transform
            usual = "_".join(filter(None, [self._stem, group_name, self._word(own, "variant"), name]))
            layer = self._layer(own, image or self._formatted(usual))
            self._layers.append(Worn(layer, (Need((worn,)),)))

    def _formatted(self, image: str) -> str:
        return self._format.replace("{image}", image) or image

    def _layer(self, clauses: _Clauses, usual: str = "") -> Look:
        draft = self._draft
        if clauses.animation:
            transforms = transforms_of(draft)
            picture = transforms.shaped(NOTHING, transforms.block(clauses.animation))
        elif isinstance(name := constant(draft, clauses.picture), str):
            picture = picture_named(draft, self._formatted(name))
        else:
            picture = picture_of(draft, clauses.picture) if clauses.picture else picture_named(draft, usual)
        return self._dressed(picture, clauses)

    def _dressed(self, picture: Look, clauses: _Clauses) -> Look:
        transforms = transforms_of(self._draft)
        placement = transforms.properties(
            {name: each for name, each in clauses.given.items() if name in KNOWN}
        )
        for motion in (
            *map(transforms.at, clauses.at),
            transforms.block(clauses.own_transform),
            (Glide(placement),),
        ):
            picture = transforms.shaped(picture, motion)
        needs: list[Need] = []
        for test in filter(clauses.given.__contains__, _TESTS):
            value = constant(self._draft, clauses.given[test])
            names = tuple(str(each).casefold() for each in (value if isinstance(value, tuple) else [value]))
            if test == "when":
                needs.append(_need(clauses.given[test]))
            elif names:
                needs += (
                    [Need((each,)) for each in names] if test == "if_all" else [Need(names, test == "if_not")]
                )
        return Worn(picture, tuple(needs)) if needs else picture

    def _word(self, clauses: _Clauses, option: str, *, folded: bool = True) -> str:
        node = clauses.given.get(option)
        word = node.id if isinstance(node, ast.Name) else str(constant(self._draft, node) or "")
        return word.casefold() if folded else word

    def _clauses(self, first: Properties, block: list[Line]) -> _Clauses:
        clauses = _Clauses()
        inner = [
            (Properties(each.text), each.block)
            for each in block
            if Properties(each.text).peek() not in _STATEMENTS
        ]
        for code, below in [(first, block), *inner]:
            while code.rest:
                word = code.peek()
                if code.rest in ("image", "at transform"):
                    setattr(clauses, "animation" if word == "image" else "own_transform", below)
                    if code is first:
                        return clauses
                    break
                if word in _FLAGS or word == "pass":
                    clauses.flags.add(code.word())
                elif word == "at":
                    code.word()
                    clauses.at += map(parse_tree, code.values())
                elif word in KNOWN or word in _OPTIONS:
                    code.word()
                    clauses.given[word] = parse_tree(_condition(code) if word == "when" else code.value())
                else:
                    clauses.picture = parse_tree(code.value())
        return clauses


def _condition(code: Properties) -> str:
    words = []
    while True:
        while code.peek() == "not":
            words.append(code.word())
        words.append(code.value())
        if code.peek() not in ("and", "or"):
            return " ".join(words)
        words.append(code.word())


def _need(node: ast.expr) -> Need:
    match node:
        case ast.UnaryOp(_, operand):
            return Need((_need(operand),), none=True)
        case ast.BoolOp(ast.Or(), values):
            return Need(tuple(map(_need, values)))
        case ast.BoolOp(_, values):
            return Need(tuple(Need((_need(each),), none=True) for each in values), none=True)
    return Need((ast.unparse(node).casefold(),))
