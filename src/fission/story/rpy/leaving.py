"""Reads the ways into a game and out of it: Ren'Py's own labels, its menu's actions, and the stack of calls.

These functions raise `Invalid`.
"""

import ast

from fission.core.expressions import ALWAYS, dotted
from fission.story.launch import LAUNCH, MAIN_MENU, NO, QUESTIONS, QUIT, SPLASH, START, TITLE, YES
from fission.story.rpy.draft import Draft, arguments, expected, number_of, text_in
from fission.story.stage import Hide
from fission.story.statements import (
    Call,
    Ending,
    Jump,
    Label,
    Menu,
    Option,
    Play,
    Restart,
    Return,
    Skip,
    Speech,
    Statement,
    Unwind,
)

_ASKING, _QUITTING = "_before_", "_quit"


def add_launch(draft: Draft) -> str:
    """Add what plays before `start`, if the script has any such label. Returns the label to begin at."""
    labels = draft.script.labels
    menus = [name for name in ("main_menu", "main_menu_screen") if name in labels][:1]
    called = [name for name in (SPLASH, "before_main_menu", *menus) if name in labels]
    if called and not labels.keys() & {LAUNCH, MAIN_MENU, TITLE}:
        draft.line = draft.script.lines[labels[called[0]]]
        splash = [Call(name) for name in called if name == SPLASH]
        menu = [Call(name) for name in called if name != SPLASH]
        steps: list[Statement] = [Label(LAUNCH), *splash, Label(MAIN_MENU), Hide(None), Play("music"), *menu]
        for statement in (*steps, Label(TITLE), Jump(START)):
            draft.add(statement)
    return LAUNCH if LAUNCH in labels else START


def read_leaving(draft: Draft, call: ast.Call) -> bool:
    """A call that leaves the game or a label. Returns False for any other."""
    match dotted(call.func).removeprefix("renpy."), call:
        case "", ast.Call(ast.Call() as action, [], []):
            return _action(draft, action)
        case "run", ast.Call(args=[ast.Call() as action]):
            return _action(draft, action)
        case _ if not dotted(call.func).startswith("renpy."):
            return False
        case "quit", _:
            _leave(draft, "Quit")
        case "full_restart" | "utter_restart", _:
            if label := arguments(call, "transition", "label", "target").get("label"):
                raise expected(f"jump {text_in(label) or 'LABEL'}")
            draft.add(Restart(None))
        case "pop_call" | "pop_return", _:
            draft.add(Unwind(1))
        case "set_return_stack", ast.Call(args=[ast.List([]) | ast.Tuple([])]):
            draft.add(Unwind())
        case "jump_out_of_context", ast.Call(args=[label]):
            _start_at(draft, label)
        case _:
            return False
    return True


def _action(draft: Draft, action: ast.Call) -> bool:
    name = dotted(action.func)
    if name == "Start":
        _start_at(draft, arguments(action, "label").get("label", ast.Constant(START)))
    elif name in ("Jump", "Call") and len(action.args) == 1 and not action.keywords:
        _go_to(draft, action.args[0], returns=name == "Call")
    elif name in QUESTIONS:
        asks = number_of(arguments(action, "confirm").get("confirm")) != 0
        if asks:
            draft.exits.setdefault(label := _ASKING + name, draft.line)
            draft.add(Call(label))
        else:
            _leave(draft, name)
    else:
        return False
    return True


def _leave(draft: Draft, action: str) -> None:
    if action == "Quit" and QUIT in draft.labels:
        draft.exits.setdefault(_QUITTING, draft.line)
        draft.add(Jump(_QUITTING))
    else:
        draft.add(Ending(None) if action == "Quit" else Restart(None))


def add_exits(draft: Draft) -> None:
    """Add the labels that ask before leaving, and that play `quit`, if the script needs them."""
    for action, question in QUESTIONS.items():
        if line := draft.exits.get(_ASKING + action):
            draft.line, past = line, Skip()
            draft.add(Label(_ASKING + action))
            options = [
                Option(word, "", ALWAYS, line, draft.here + at) for at, word in enumerate((NO, YES), 2)
            ]
            draft.add(Menu(options, Speech(None, question)))
            draft.add(past)
            draft.add(past)
            _leave(draft, action)
            past.to = draft.here
            draft.add(Return())
    if line := draft.exits.get(_QUITTING):
        draft.line = line
        draft.add(Label(_QUITTING))
        draft.add(Call(QUIT))
        draft.add(Ending(None))


def _start_at(draft: Draft, label: ast.expr) -> None:
    draft.add(Unwind())
    _go_to(draft, label, returns=False)


def _go_to(draft: Draft, label: ast.expr, *, returns: bool) -> None:
    name = text_in(label)
    draft.add(Jump(name) if name and not returns else Call(name or draft.expression(label), returns=returns))
