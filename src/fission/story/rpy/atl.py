"""Reads transforms, in Python or in Ren'Py's animation language. These functions raise `Invalid`."""

import ast
import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from fission.core.expressions import Expression, dotted, excerpt, parse_tree
from fission.core.problems import Invalid, message, suggest
from fission.core.values import Value
from fission.story.depiction import DEEPEST_PART, MOST_PARTS, too_many_parts
from fission.story.displayables import NOTHING, Change, Glide, Look, Loop, Motion, On, Shaped, Stack, Together
from fission.story.motion import WARPERS, Moment
from fission.story.python.names import Uses
from fission.story.python.syntax import checked
from fission.story.rpy.draft import Draft, arguments
from fission.story.rpy.figures import constant, is_number
from fission.story.rpy.lines import Line
from fission.story.rpy.properties import Properties
from fission.story.stage import PROPERTIES, Placement, aligned, placement_for
from fission.story.statements import LONGEST_WAIT

POSITIONS: dict[str, Placement] = {
    "left": aligned(0.0, 1.0),
    "center": aligned(0.5, 1.0),
    "default": aligned(0.5, 1.0),
    "reset": aligned(0.0, 0.0) | {"zoom": 1, "xzoom": 1, "yzoom": 1, "xoffset": 0, "yoffset": 0, "alpha": 1},
    "right": aligned(1.0, 1.0),
    "topleft": aligned(0.0, 0.0),
    "top": aligned(0.5, 0.0),
    "topright": aligned(1.0, 0.0),
    "truecenter": aligned(0.5, 0.5),
    "offscreenleft": aligned(0.0, 1.0) | {"xanchor": 1.0},
    "offscreenright": aligned(1.0, 1.0) | {"xanchor": 0.0},
}
#: Properties that make no difference here, and those that we lack.
_IDLE = {"subpixel", "transform_anchor", "nearest", "rotate_pad", "crop_relative", "mesh", "child"}
_LACKING = {"rotate", "blur", "matrixcolor", "additive", "around", "angle", "radius", "perspective", "zpos"}
_LACKING |= {"xpan", "ypan", "xtile", "ytile", "maxsize", "blend", "shader", "matrixtransform", "delay"}
KNOWN = PROPERTIES | _IDLE | _LACKING
_SHORTEST = 0.001


class Transforms:
    """Reads the transforms of one statement or picture."""

    def __init__(self, draft: Draft, picture: Callable[[ast.expr], Look] = lambda node: NOTHING) -> None:
        self.computed: list[tuple[str, Expression]] = []  # properties that only play can work out
        self._draft = draft
        self._picture = picture
        self._given: Mapping[str, Value] = {}  # the parameters of the transform that is being read
        self._left, self._depth = MOST_PARTS, 0

    def shaped(self, child: Look, motion: Motion) -> Look:
        """A picture under a transform. One that takes no time is only a placement."""
        end = Moment(motion)
        child, motion = end.child or child, motion if moves(motion) else ()
        if not (end.placement or motion or self.computed):
            return child
        return Shaped(child, end.placement, motion, computed=tuple(self.computed))

    def at(self, *nodes: ast.expr) -> Motion:
        """Transforms that act at once. One that is not known is skipped with a warning."""
        tracks = []
        for node in (each for outer in nodes for each in getattr(outer, "elts", [outer])):
            if (motion := self.named(node)) is None:
                unknown = message("the position {name} is not known, and is skipped", name=excerpt(node))
                known = [*POSITIONS, *self._draft.transforms]
                self._draft.warn_once(f"at {dotted(node)}", suggest(unknown, dotted(node), known))
            tracks.append(motion or ())
        return together(*tracks)

    def named(self, node: ast.expr) -> Motion | None:
        """A transform by its name, a call of one, or one that Python makes."""
        name = dotted(node.func if isinstance(node, ast.Call) else node)
        self._left, self._depth = self._left - 1, self._depth + 1
        if self._left < 0 or self._depth > DEEPEST_PART:
            raise Invalid(too_many_parts())
        try:
            match self._draft.transforms.get(name), node:
                case [str(parameters), list(block)], _:
                    return self._called(parameters, block, node)
                case ast.expr() as bound, _ if not (isinstance(bound, ast.Name) and bound.id == name):
                    return self.named(bound)
                case _, ast.Call() if name in ("Position", "Transform"):
                    return (Glide(self.properties(arguments(node))),)
                case _, ast.Call() if name in ("Pan", "Move"):
                    return self._journey(name, arguments(node, "start", "end", "time"))
            return (Glide(POSITIONS[name]),) if name in POSITIONS else None
        finally:
            self._depth -= 1

    def _journey(self, maker: str, given: dict[str, ast.expr]) -> Motion:
        ends = [constant(self._draft, given.get(each), self._given) for each in ("start", "end")]
        places = [placement_for("anchor" if maker == "Pan" else "pos", each) or {} for each in ends]
        return Glide(aligned(0, 0) | places[0]), Glide(places[1], self._seconds(given.get("time")))

    def _called(self, parameters: str, block: list[Line], node: ast.expr) -> Motion:
        given: dict[str, Value] = {}
        match parse_tree(f"lambda {parameters}: 0"):
            case ast.Lambda(signature):
                names = [each.arg for each in signature.args]
                passed = dict(zip(reversed(names), reversed(signature.defaults), strict=False))
                passed |= arguments(node, *names) if isinstance(node, ast.Call) else {}
                given = {name: constant(self._draft, passed.get(name), self._given) for name in names}
        outer, self._given, line = self._given, given, self._draft.line
        try:
            return self.block(block)
        finally:
            self._given, self._draft.line = outer, line

    def properties(self, given: Mapping[str, ast.expr]) -> Placement:
        placement: Placement = {}
        for name, node in given.items():
            if name in _IDLE or (isinstance(node, ast.Constant) and node.value is None):
                continue
            value = constant(self._draft, node, self._given)
            if (found := placement_for(name, value)) is not None:
                placement |= found
            elif name not in PROPERTIES or value is not None or self._given or not self._put_off(name, node):
                self._draft.skip(name[:40] if name in _LACKING else "ATL")
        return placement

    def _put_off(self, name: str, node: ast.expr) -> bool:
        with suppress(Invalid):
            self.computed.append((name, checked(node)))
            return True
        return False

    def block(self, lines: list[Line]) -> Motion:
        steps: Motion = ()
        tracks: list[Motion] = []
        parts: list[Look] = []
        previous = ""
        for line in lines:
            self._draft.line, self._left = line.number, self._left - 1
            if self._left < 0:
                raise Invalid(too_many_parts())
            code = Properties(line.text)
            keyword = code.peek()
            if keyword == "parallel":
                tracks = [*(tracks if previous == keyword else ()), self.block(line.block)]
                steps = (*(steps[:-1] if previous == keyword else steps), Together(tuple(tracks)))
            elif keyword == "contains":
                parts.append(self._contained(code, line.block))
                steps += (Change(Stack(tuple(parts))),)
            elif keyword == "repeat":
                code.word()
                times = constant(self._draft, parse_tree(code.rest), self._given) if code.rest else None
                steps = (Loop(steps, max(1, int(times)) if isinstance(times, int | float) else None),)
                self._depth += 1
            elif keyword != "choice" or previous != "choice":  # of which the first is always taken
                steps += self._statement(code, line.block)
            if self._depth > DEEPEST_PART:
                raise Invalid(too_many_parts())
            previous = keyword
        return steps

    def _contained(self, code: Properties, block: list[Line]) -> Look:
        code.word()
        return self.shaped(NOTHING, self.block(block) if block else self._statement(code, []))

    def _statement(self, code: Properties, block: list[Line]) -> Motion:
        match keyword := code.peek():
            case "block" | "choice":
                return (Loop(self.block(block), 1),)
            case "on":
                events = code.rest.replace(",", " ").split()
                ways = [each == "replace" for each in ("show", "replace") if each in events]
                ways = ways or [False] * bool({"start", "appear", "idle"} & set(events))
                return tuple(On(each, self.block(block)) for each in ways)
            case "pass" | "animation":
                return ()
            case "function" | "time" | "event" | "warp":
                if keyword == "function" and (named := re.search(r"\w+", code.rest.removeprefix(keyword))):
                    self._draft.callbacks.append((self._draft.line, Uses([ast.Name(named[0])])))
                self._draft.skip("ATL")
                return ()
        try:
            return self._step(keyword, code, block)
        except Invalid as error:
            if error.message == too_many_parts():
                raise
            self._draft.skip("ATL")
            return ()

    def _step(self, keyword: str, code: Properties, block: list[Line]) -> Motion:
        """A line that sets properties, at once or in time, or names a picture, a transform or a pause."""
        warper, seconds = keyword.partition("_")[0], 0.0
        if timed := warper in WARPERS:
            code.word()
            seconds = self._seconds(parse_tree(code.value() or "0"))
        steps: Motion = ()
        placement: Placement = {}
        for part in (code, *(Properties(each.text) for each in block)):
            while part.rest:
                if part.peek() in KNOWN:
                    placement |= self.properties({part.word(): parse_tree(part.value())})
                elif part.peek() == "with":  # a transition between two pictures
                    part.word()
                    part.value()
                elif (inner := self.named(node := parse_tree(part.value()))) is not None:
                    placement |= Moment(inner).placement if timed else {}
                    steps += () if timed else (Loop(inner, 1),)
                elif is_number(constant(self._draft, node, self._given)):
                    steps += (Glide({}, self._seconds(node)),)
                elif isinstance(node, ast.Name) and part.rest and part.peek() not in (*KNOWN, "with"):
                    raise Invalid(message("a value is missing here"))  # as after a property that we lack
                else:
                    steps += (Change(self._picture(node)),)
        return (
            (*steps, Glide(placement, seconds, warper if timed else "linear"))
            if placement or timed
            else steps
        )

    def _seconds(self, node: ast.expr | None) -> float:
        value = constant(self._draft, node, self._given)
        if not is_number(value):
            self._draft.skip("ATL")
        return float(min(LONGEST_WAIT, value)) if is_number(value) and value >= _SHORTEST else 0


def together(*tracks: Motion) -> Motion:
    several = tuple(filter(None, tracks))
    return several[0] if len(several) == 1 else (Together(several),) if several else ()


def moves(motion: Motion) -> bool:
    """Whether it takes time, or depends on whether its picture is new."""
    for step in motion:
        match step:
            case On():
                return True
            case Glide(_, seconds) if seconds:
                return True
            case Loop(steps) if moves(steps):
                return True
            case Together(tracks) if any(map(moves, tracks)):
                return True
    return False


def placement_of(draft: Draft, node: ast.expr) -> Placement | None:
    """Where a transform leaves its picture, or None if the node names no transform."""
    motion = Transforms(draft).named(node)
    return None if motion is None else Moment(motion).placement
