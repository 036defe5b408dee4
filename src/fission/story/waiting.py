"""Python that has stopped for the story: to say a line, to ask, or to do what another statement does.

Its frames and its request are kept in one variable, so they are saved and stepped back like any other.
"""

import ast
from functools import lru_cache

from fission.core.expressions import ALWAYS, Expression
from fission.core.problems import Invalid, message
from fission.core.text import printable
from fission.core.values import Value
from fission.story.cast import ARGUMENTS
from fission.story.python import builtins
from fission.story.python.code import Code
from fission.story.python.compiler import compiled, compiled_block
from fission.story.python.frames import Frame, Request, Scopes, unknown_code
from fission.story.python.machine import Failure
from fission.story.python.registry import function
from fission.story.python.values import Raised, Record, Speaker
from fission.story.script import Script
from fission.story.state import StoryState
from fission.story.statements import (
    ANSWER,
    CHARACTER_KEY,
    LONGEST_ANSWER,
    Ask,
    Assign,
    Augment,
    Call,
    Ending,
    Jump,
    Menu,
    Option,
    Python,
    Skip,
    Speech,
    Statement,
)
from fission.story.text import printable_lines
from fission.story.variables import Variables

WAITING = "<python>"
#: The `block` of the option that was chosen, less one, until the Python goes on.
CHOSEN = "<chosen>"
#: The function that stands for a call which the reader has made into statements.
PERFORM = "<perform>"
_MOST_OPTIONS = 1000


def code_of(statement: Statement) -> Code | None:
    """The Python of a statement that may stop in its midst."""
    if isinstance(statement, Skip):
        return compiled(statement.unless.tree) if statement.unless else None
    if isinstance(statement, Python):
        return statement.code
    return _assignment(statement) if type(statement) in (Assign, Augment) else None


@lru_cache(maxsize=16384)
def _assignment(statement: Assign) -> Code:
    targets, value = [each.tree for each in statement.targets], statement.value.tree
    if isinstance(statement, Augment) and isinstance(value, ast.BinOp):
        return compiled_block([ast.AugAssign(targets[0], value.op, value.right)], has_lines=False)  # type: ignore[arg-type]
    return compiled_block([ast.Assign(targets, value) if targets else ast.Expr(value)], has_lines=False)


def proceed(store: Variables, code: Code) -> Value:
    """Begin this code, or go on with it. Returns its result, unless it has stopped again."""
    variables, frames = store.state.variables, [Frame(code, ())]
    if WAITING in variables:
        request, frames = _taken_up(store.script, code, variables.pop(WAITING))
        frames[-1].stack.append(_reply(request, variables))
    try:
        while isinstance(result := store.run_frames(frames, may_stop=True), Request):
            store.machine.pay(4 * len(frames))
            stopped = [list(result), *(frame.frozen() for frame in frames)]
            if not (
                any(each.handler for each in frames) and _leaves(way := statement_of(store.script, result))
            ):
                variables[WAITING] = stopped
                break
            # As in Ren'Py, a jump is an error to each `try` around it.
            passed = _passed(store.scoped(*frames[-1].scopes), way)
            store.machine.unwind(
                frames, Raised(Record("error", [builtins.LEAVING, "", list(result), passed]))
            )
    except Failure as failure:
        match failure.error.parts:
            case [builtins.LEAVING, _, list(request), dict(passed)] if _leaves(
                statement_of(store.script, request)
            ):
                variables[WAITING] = [request, Frame(code, (passed,)).frozen()]
                return Request(request)
        raise
    return result


def _leaves(statement: Statement) -> bool:
    return isinstance(statement, Jump | Ending) or (isinstance(statement, Call) and not statement.apart)


def _passed(store: Variables, way: Statement) -> dict[str, Value]:
    """The names that a jump or a call passes, as they are before any `finally` has run."""
    given = (way.label, *way.arguments, *dict(way.named).values()) if isinstance(way, Call) else ()
    parts = [
        each for each in given if isinstance(each, Expression) and not isinstance(each.tree, ast.Constant)
    ]
    if not all(isinstance(each.tree, ast.Name) for each in parts):
        raise Invalid(message("within a try, a jump or a call takes only plain values and names"))
    return {str(each): store.value(each) for each in parts}


def abandon(store: Variables, code: Code) -> None:
    """The story goes elsewhere, and the Python that has stopped is over."""
    del store.state.variables[WAITING]


def _taken_up(script: Script, code: Code, stopped: Value) -> tuple[Value, list[Frame]]:
    match stopped:
        case [request, first, *others]:
            inner = (Frame.thawed(each, script.codes) for each in others)
            return request, [Frame.thawed(first, {code.key: code}), *inner]
    raise unknown_code()


def _reply(request: Value, variables: dict[str, Value]) -> Value:
    match request:
        case ["ask", *_]:
            return variables.get(ANSWER)
        case ["menu", _, _, list(values)] if (chosen := variables.pop(CHOSEN, None)) in range(len(values)):
            return values[int(chosen)]
    return None


def fits(script: Script, state: StoryState) -> bool:
    """Whether any Python that has stopped can go on in this script, at once or when a call returns."""
    places = [(state.label, state.line, state.variables), *((c.label, c.line, c.hidden) for c in state.calls)]
    for label, line, variables in places:
        if WAITING in variables:
            index = script.find(label, line)
            if index is None or not (code := code_of(script.statements[index])):
                return False
            try:
                statement_of(script, _taken_up(script, code, variables[WAITING])[0])
            except Invalid:
                return False
    return True


def scopes_of(stopped: Value) -> Scopes:
    """The local names of the function that has stopped."""
    return tuple(stopped[-1][3])


def statement_of(script: Script, request: Value, line: int = 1) -> Statement:
    """What carries out a request. Raises `Invalid`."""
    match request:
        case ["statement", str(key), int(place)] if 0 <= place < len(script.inner.get(key, ())):
            return script.inner[key][place][1]
        case ["say", str(who), str() | None as name, str(text), dict(passed)]:
            given = tuple(
                (ARGUMENTS[key], Expression(ast.Constant(passed[key]))) for key in ARGUMENTS if key in passed
            )
            return Speech(name and printable(name), printable_lines(text), who=who, given=given)
        case ["ask", str(prompt), str(default), int(length), str(allow), str(exclude)]:
            texts = (Expression(ast.Constant(printable_lines(each))) for each in (prompt, default))
            return Ask(next(texts), next(texts), max(1, min(LONGEST_ANSWER, length)), allow, exclude)
        case ["menu", str(caption), list(texts), _] if all(isinstance(each, str) for each in texts):
            options = [
                Option(printable_lines(text), "", ALWAYS, line, at) for at, text in enumerate(texts, 1)
            ]
            return Menu(options, Speech(None, printable_lines(caption)) if caption else None)
    raise unknown_code()


@function(PERFORM)
def _perform(store: Variables, key: str, place: int) -> Request:
    return Request(["statement", key, place])


@function("renpy.say")
def _say(store: Variables, who: Value, what: Value, interact: bool = True, **look: Value) -> Request:
    passed = {key: look[key] and store.shown(look[key]) for key in ARGUMENTS if key in look}
    passed["interact"] = bool(interact)
    if isinstance(who, Speaker) or (isinstance(who, str) and who.startswith(CHARACTER_KEY)):
        return Request(["say", getattr(who, "key", who), None, store.shown(what), passed])
    narrator = "narrator" if who is None and "narrator" in store.script.characters else ""
    return Request(["say", narrator, None if who is None else store.shown(who), store.shown(what), passed])


@function("narrator")
def _narrate(store: Variables, what: Value, **look: Value) -> Request:
    return _say(store, None, what, **look)


@function("extend")
def _extend(store: Variables, what: Value, **look: Value) -> Request:
    return _say(store, Speaker("", "extend"), what, **look)


@function("renpy.input")
def _input(
    store: Variables,
    prompt: Value = "",
    default: Value = "",
    allow: Value = None,
    exclude: Value = "{}",
    length: int | None = None,
    **look: Value,
) -> Request:
    letters = ("".join(store.items(each or "")) for each in (allow, exclude))
    return Request(
        ["ask", store.shown(prompt), store.shown(default), int(length or LONGEST_ANSWER), *letters]
    )


@function("renpy.display_menu", "menu")
def _menu(store: Variables, items: Value, **look: Value) -> Request | None:
    """An item whose value is None is a caption."""
    pairs = [(store.shown(text), value) for text, value in map(store.items, store.items(items))]
    options = [pair for pair in pairs if pair[1] is not None]
    if len(options) > _MOST_OPTIONS:
        raise ValueError(f"a menu has at most {_MOST_OPTIONS} options")
    caption = store.machine.made("\n".join(text for text, value in pairs if value is None))
    return Request(["menu", caption, *map(list, zip(*options, strict=True))]) if options else None
