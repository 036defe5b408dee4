"""Functions that a script hands to Ren'Py, and that we never call. Each that would matter is an error."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeGuard

from fission.core.problems import Invalid, Message, message
from fission.story.python.names import Uses, bound, whole_name
from fission.story.rpy.draft import Draft, text_in
from fission.story.statements import Menu, Say
from fission.story.store import Store
from fission.story.variables import Spoiled

#: Settings that have Ren'Py call a function by itself.
_CALLBACK = re.compile(r"config\.\w*(callbacks?|_functions)")
#: The settings that steer a story, and that we follow.
OBEYED = (
    "config.say_menu_text_filter",
    "config.label_overrides",
    "config.menu_include_disabled",
    "config.rollback_enabled",
)
_STEERING = frozenset(["renpy.jump", "renpy.call", "renpy.end_interaction", "Jump", "Call", "jumps"])
_FILTER = "config.replace_text"
_LONE_TAGS = "config.self_closing_custom_text_tags"
_RENPY_TAG = re.compile(r"a|alpha|art|clear|font|image|k|outlinecolor|r[bt]|shader|v?space|vert|horiz")
_STEPS_A_LETTER = 20
_NO_WORDS = re.compile(r"\{[^{}]*\}|[\W_]")

#: Gives the bodies of these functions, and of all that they name.
Bodies = Callable[[Iterable[str]], list[Uses]]


def check_hooks(draft: Draft, bodies: Bodies, functions: Iterable[str], store: Store) -> None:
    """Use this once the story is read. The `store` has the values that a first game begins with."""
    functions, callbacks = set(functions), list(draft.callbacks)
    for early in draft.early:
        draft.line, uses = early.line, Uses([early.tree])
        touched = uses.set | uses.changed
        if any(map(_CALLBACK.fullmatch, touched)):
            callbacks.append((early.line, uses))
        with draft.at(early.line):
            if "menu" in bound([early.tree]) and _is_function(early.tree, uses, functions):
                raise Invalid(_unsupported("def menu"))
            if _FILTER in touched:
                varies = any(body.read & draft.assigned for body in (uses, *bodies(uses.read)))
                if varies or not _keeps_words(draft, early.tree, store):
                    raise Invalid(_unsupported(_FILTER))
                draft.skip(_FILTER)
            if _LONE_TAGS in touched:
                _check_tags(draft, early.tree, bodies)
    for name in OBEYED:
        try:
            store.find(name)
        except Spoiled as spoiled:
            draft.report.error(spoiled.line, spoiled.message)
    listeners = {tree.name for each in draft.early if _takes_events(tree := each.tree)}
    for line, uses in callbacks:
        called = bodies(uses.read)
        changed = {name for body in called for name in body.set | body.changed} - functions
        steers = any(not _STEERING.isdisjoint(body.called | body.methods) for body in called)
        with draft.at(line):
            for name in sorted(changed & draft.script.reads.keys()):
                raise Invalid(
                    message(
                        "Ren'Py's callbacks are never called, and this one would change {name}", name=name
                    )
                )
            for name in sorted(uses.read & (functions if steers else listeners)):
                raise Invalid(_unsupported(name))


def _takes_events(tree: ast.stmt) -> TypeGuard[ast.ClassDef]:
    """Whether it is a picture that is a game, which ends the wait with a value of its own."""
    methods = tree.body if isinstance(tree, ast.ClassDef) else []
    return any(
        isinstance(node, ast.Return) and _is_outcome(node.value)
        for each in methods
        if isinstance(each, ast.FunctionDef) and each.name == "event"
        for node in ast.walk(each)
    )


def _is_outcome(value: ast.expr | None) -> bool:
    """What a child's `event` gives is only passed on."""
    if isinstance(value, ast.Constant):
        return value.value is not None
    return isinstance(value, ast.Attribute | ast.Tuple | ast.Compare)


def refuse_hooks(uses: Uses) -> None:
    """For Python in the midst of the story. Raises `Invalid`."""
    if _FILTER in uses.set:
        raise Invalid(_unsupported(_FILTER))


def _unsupported(what: str) -> Message:
    return message("{what} is not supported, and would change the story", what=what)


def _is_function(tree: ast.stmt, uses: Uses, functions: set[str]) -> bool:
    """`menu = nvl_menu` only changes the look."""
    has_body = any(isinstance(each, ast.FunctionDef | ast.Lambda) for each in ast.walk(tree))
    return has_body or not uses.read.isdisjoint(functions)


def _texts(draft: Draft) -> Iterator[str]:
    for statement in draft.script.statements:
        if isinstance(line := statement.caption if isinstance(statement, Menu) else statement, Say):
            yield line.text
        if isinstance(statement, Menu):
            yield from (option.text for option in statement.options)


def _keeps_words(draft: Draft, tree: ast.stmt, store: Store) -> bool:
    """Whether a filter changes only this story's tags and punctuation, as one that adds pauses does."""
    if not isinstance(tree, ast.Assign):
        return False
    try:
        rewrite = store.value(draft.expression(tree.value))
        for text in () if rewrite is None else _texts(draft):
            store.machine.left += _STEPS_A_LETTER * (len(text) + 10)
            if _NO_WORDS.sub("", text) != _NO_WORDS.sub("", store.shown(store.call(rewrite, text))):
                return False
    except Invalid:
        return False
    return True


def _check_tags(draft: Draft, tree: ast.stmt, bodies: Bodies) -> None:
    """A tag that stands alone may stand for words."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Subscript(table, key)], value) if whole_name(table) == _LONE_TAGS:
                uses, tag = Uses([value]), text_in(key)
                writes = any("renpy.TEXT_TEXT" in body.read for body in (uses, *bodies(uses.read)))
                for each in sorted(draft.tags) if writes else ():
                    if each == tag or (tag is None and not _RENPY_TAG.fullmatch(each)):
                        raise Invalid(_unsupported(f"{{{each[:20]}}}"))
