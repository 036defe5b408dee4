"""Rewrites the actions in a screen's expression as the plain values of `screens/actions.py`."""

import ast
import re
from collections.abc import Mapping
from copy import deepcopy

from fission.core.expressions import dotted, not_allowed, parse_tree
from fission.story.launch import QUESTIONS, SURE
from fission.story.python.formatting import no_objects
from fission.story.python.names import whole_name
from fission.story.rpy.draft import Draft, arguments, expected, number_of, text_in
from fission.story.rpy.preferences import as_change, preference_of
from fission.story.rpy.sounds import sounding_of
from fission.story.screens.actions import KIND, SCOPE, TOOLTIP
from fission.story.screens.tree import CONFIRM

#: The parameters of each action. Those after the bar may be left out.
_PLAIN = {
    "Return": "| value",
    "Jump": "label |",
    "Hide": "| screen",
    "Notify": "message |",
    "AddToSet": "set value |",
    "RemoveFromSet": "set value |",
    "ToggleSetMembership": "set value |",
    "SensitiveIf": "expression |",
    "SelectedIf": "expression |",
    "StaticValue": "| value range",
    "AnimatedValue": "| value range delay old_value",
}
_OTHERS = {"Show", "ShowTransient", "ToggleScreen", "If", "Confirm", "Quit", "MainMenu", "Start", "Call"}
_OTHERS |= {"Function", "Play", "Queue", "Stop", "Language", "Preference"}
_PLACES = {"Variable": "name", "ScreenVariable": "name", "LocalVariable": "name"}
_PLACES |= {"Field": "object field", "Dict": "dict key"}
_CHANGES = {
    "Set": "value |",
    "Toggle": "| true_value false_value",
    "Cycle": "values | reverse loop",
    "Increment": "| amount",
    "InputValue": "| default returnable",
    "Value": "| range max_is_zero style offset step action force_step min max",
}
_CHANGE = re.compile(rf"(Set|Toggle|Cycle|Increment|)({'|'.join(_PLACES)})(InputValue|Value|)")
#: Those for Ren'Py's own menus, and those that change only the look.
_NOTHING = re.compile(
    r"NullAction|With|ShowMenu|OpenURL|OpenDirectory|Skip|Roll\w+|Quick(Save|Load)|File\w+"
    r"|Help|HideInterface|Screenshot|(Set|Toggle)(Mute|Mixer|VoiceMute|Focus|CharacterVolume)|PauseAudio|Scroll"
    r"|(Capture|Clear)Focus|StylePreference|EndReplay|CopyToClipboard|[XY]ScrollValue|MixerValue|MouseMove"
    r"|AudioPositionValue|(Dis|En)ableAllInputValues|gui\.\w+Preference|achievement\.Sync"
    r"|renpy\.(restart_interaction|save_persistent|transition|full_screen|block_rollback|vibrate)"
)
_SETTINGS = re.compile(r"(config|gui|style|preferences)\b|(_game_menu_screen|quick_menu)$")
#: Ren'Py's own questions in `gui` and `layout`, which a script may hand to `Confirm`.
_PROMPTS = {"MAIN_MENU": QUESTIONS["MainMenu"], "QUIT": QUESTIONS["Quit"], "ARE_YOU_SURE": SURE}
#: What `Function` makes of Ren'Py's own functions.
_FUNCTIONS = {"jump": "Jump", "call": "Call", "notify": "Notify", "quit": "Quit", "full_restart": "MainMenu"}
_FUNCTIONS |= {"show_screen": "Show", "hide_screen": "Hide", "end_interaction": "Return"}
_FUNCTIONS |= {"change_language": "Language"}


def is_action_call(node: ast.expr) -> bool:
    name = dotted(node.func) if isinstance(node, ast.Call) else ""
    known = name in _PLAIN or name in _OTHERS or _NOTHING.fullmatch(name) or _CHANGE.fullmatch(name)
    return bool(known) and "." not in name and name not in _PLACES


def variable_in(written: str) -> str:
    """Our name for a variable, such as `preferences.language` for `store._preferences.language`."""
    return re.sub(r"^(store\.)?(_(?=preferences\.))?", "", written)


def marked(kind: str, parts: Mapping[str, ast.expr] | None = None) -> ast.expr:
    whole = {KIND: ast.Constant(kind), **(parts or {})}
    return ast.Dict(list(map(ast.Constant, whole)), list(whole.values()))


def _passed(values: list[ast.expr], named: list[ast.keyword]) -> dict[str, ast.expr]:
    keys: list[ast.expr | None] = [ast.Constant(each.arg) if each.arg else None for each in named]
    return {"values": ast.List(values), "named": ast.Dict(keys, [each.value for each in named])}


def _given(call: ast.Call, form: str) -> dict[str, ast.expr]:
    needed, others = (part.split() for part in form.split("|"))
    given = arguments(call, *needed, *others)
    if not given.keys() >= set(needed):
        raise expected(f"{dotted(call.func)}({', '.join(needed).upper()})")
    return {name: given[name] for name in (*needed, *others) if name in given}


class Actions(ast.NodeTransformer):
    """Notes what the actions that it rewrites name. Its methods raise `Invalid`."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._book = draft.script.book
        self.screens: list[tuple[int, str | None]] = []  # each with its line. None may be any
        self.ways: list[tuple[str, bool]] = []

    def rewritten(self, tree: ast.expr) -> ast.expr:
        found: ast.expr = self.visit(deepcopy(tree))
        return found

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr in _PROMPTS and dotted(node.value) in ("gui", "layout"):
            return ast.Constant(_PROMPTS[node.attr])
        return marked("Nothing") if _NOTHING.fullmatch(dotted(node)) else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = dotted(node.func)
        if _NOTHING.fullmatch(name):
            return marked("Nothing")
        if name == "Function" and node.args:
            return self._function(node)
        if name in ("Play", "Queue", "Stop"):
            return self._sound(node)
        if name in ("Show", "ShowTransient", "ToggleScreen"):  # its second argument is a transition
            named = [each for each in node.keywords if each.arg != "transition"]
            node = ast.Call(node.func, [*node.args[:1], *node.args[2:]], named)
        self.generic_visit(node)
        return self._action(name, node) or node

    def arguments_of(self, call: ast.Call) -> ast.Call:
        self.generic_visit(call := deepcopy(call))
        return call

    def show(self, kind: str, call: ast.Call) -> ast.expr:
        """An action that names a screen, and passes it the rest of the arguments."""
        if not call.args:
            raise expected(f"{kind}(SCREEN)")
        self.screens.append((self._draft.line, text_in(call.args[0])))
        return marked(kind, {"screen": call.args[0], **_passed(call.args[1:], call.keywords)})

    def _action(self, name: str, call: ast.Call) -> ast.AST | None:
        if (change := _CHANGE.fullmatch(name)) and bool(change[1]) != bool(change[3]):
            return self._change(change[1] or change[3], change[2], call)
        match name:
            case "Show" | "ShowTransient" | "ToggleScreen":
                return self.show(name, call)
            case "If":
                given = _given(call, "expression | true false")
                arms = (given.get(each, ast.Constant(None)) for each in ("true", "false"))
                return ast.IfExp(given["expression"], *arms)
            case "Language" | "Preference":
                is_read = self._draft.follows(preference_of(call))
                return self.visit_Call(as_change(call)) if is_read else marked("Nothing")
            case "GetTooltip":
                return ast.Name(TOOLTIP)
            case "Confirm":
                given = _given(call, "prompt yes | no confirm_selected screen")
                return self._confirm(given, [each for each in call.keywords if each.arg not in given])
            case "Quit" | "MainMenu":
                return self._leaving(name, _given(call, "| confirm").get("confirm"))
            case "Jump" | "Start" | "Call":
                label = _given(call, "| label" if name == "Start" else "label |").get("label")
                self._note_label(label := label or ast.Constant("start"), called=name == "Call")
                named = [each for each in call.keywords if each.arg != "label"]
                return marked(name, {"label": label, **_passed(call.args[1:], named)})
            case "Notify" if call.args and (text := text_in(call.args[0])):
                self._draft.phrase(text)
        return marked(name, _given(call, _PLAIN[name])) if name in _PLAIN else None

    def _confirm(self, given: dict[str, ast.expr], named: list[ast.keyword]) -> ast.expr:
        if prompt := text_in(given["prompt"]):
            self._draft.phrase(prompt)
        screen = given.get("screen", ast.Constant(CONFIRM))
        self.screens.append((self._draft.line, text_in(screen)))
        return marked("Confirm", given | {"screen": screen, **_passed([], named)})

    def _leaving(self, name: str, asks: ast.expr | None) -> ast.expr:
        """Unless it is told, `Quit` asks anywhere but at the main menu."""
        if number_of(asks) == 0:
            return marked(name)
        if asks is None or (isinstance(asks, ast.Constant) and asks.value is None):
            asks = parse_tree("not main_menu" if name == "Quit" else "True")
        question = self._confirm({"prompt": ast.Constant(QUESTIONS[name]), "yes": marked(name)}, [])
        return ast.IfExp(asks, question, marked(name))

    def _note_label(self, label: ast.expr, *, called: bool) -> None:
        if (name := text_in(label)) is None:
            self._book.works_out_labels = True
        elif not name.startswith("."):
            self._book.labels.append((self._draft.line, name))
            self.ways.append((name, called))

    def _change(self, kind: str, place: str, call: ast.Call) -> ast.expr:
        given = _given(call, f"{_PLACES[place]} {_CHANGES[kind]}")
        if place == "Field":
            holder, field = given.pop("object"), given.pop("field")
            owner, name = whole_name(holder) or ast.unparse(holder), text_in(field)
            if not name and _SETTINGS.match(owner) and not self._draft.follows(owner):
                return marked("Nothing")
            self._check_fields(owner, name or "?")
            whole = ast.BinOp(ast.Constant(f"{owner}."), ast.Add(), field)
            place, given["name"] = "Variable", ast.Constant(f"{owner}.{name}") if name else whole
        if place == "Variable" and (name := variable_in(text_in(given["name"]) or "")):
            if _SETTINGS.match(name) and not self._draft.follows(name):
                return marked("Nothing")
            owner, _, field_name = name.rpartition(".")
            self._check_fields(owner or "store", field_name)
            if name.startswith("preferences."):
                given["name"] = ast.Constant(name)
            self._book.names.setdefault(name, self._draft.line)
        if place == "LocalVariable":
            given["scope"] = ast.Name(SCOPE)
        return marked(kind, {"place": ast.Constant(place), **given})

    def _check_fields(self, owner: str, field: str) -> None:
        script = self._draft.script
        if not (
            _SETTINGS.match(owner) or owner in {"store", "persistent", *script.spaces, *script.characters}
        ):
            raise no_objects(field)

    def _function(self, call: ast.Call) -> ast.AST:
        """Its arguments are worked out with the screen, and it is called when the action runs."""
        function, *values = call.args
        named = [each for each in call.keywords if each.arg != "_update_screens"]
        name = dotted(function)
        if name.startswith("renpy.") and (kind := _FUNCTIONS.get(name.removeprefix("renpy."))):
            values[1:1] = [ast.Constant(None)] * (kind == "Show")
            if kind in QUESTIONS:
                return marked(kind)
            return self.visit_Call(ast.Call(ast.Name(kind), values, named))
        if name.startswith("renpy.") or _NOTHING.fullmatch(name):
            return self._sound(ast.Call(function, values, named))
        self.generic_visit(passed := ast.Call(function, values, named))
        self._draft.expression(passed)
        if isinstance(function, ast.Attribute):
            method = ast.Attribute(ast.Name("_0"), function.attr)
            deferred, held = _deferred(ast.Call(method, passed.args, passed.keywords), [function.value])
        else:
            deferred, held = _deferred(ast.Call(ast.Name("_0"), passed.args, passed.keywords), [passed.func])
        return marked("Function", {"code": ast.Constant(ast.unparse(deferred)), "values": ast.List(held)})

    def _sound(self, call: ast.Call) -> ast.expr:
        """`Play`, `Queue` or `Stop`, or a function of Ren'Py's that does as they do."""
        if _NOTHING.fullmatch(name := dotted(call.func)):
            return marked("Nothing")
        if name in ("Play", "Queue", "Stop"):
            given = arguments(call, "channel", "filenames")
            name = f"renpy.music.{name.lower()}"
            call = ast.Call(call.func, [], [ast.keyword(*each) for each in given.items()])
        deferred, held = _deferred(call, [])
        if not (sounding := sounding_of(self._draft, name, deferred)):
            raise not_allowed(call)
        for at in range(len(held)):
            self._draft.script.reads.pop(f"_{at}", None)
        self._book.sounds[code := ast.unparse(deferred)] = sounding
        return marked("Sound", {"code": ast.Constant(code), "values": ast.List(held)})


def _deferred(call: ast.Call, held: list[ast.expr]) -> tuple[ast.Call, list[ast.expr]]:
    """A call in which `_0`, `_1` and so on stand for values that are worked out earlier, and those values."""

    def hold(value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Constant) or dotted(value).startswith("audio."):
            return value
        if isinstance(value, ast.Starred):
            return ast.Starred(hold(value.value))
        held.append(value)
        return ast.Name(f"_{len(held) - 1}")

    values = list(map(hold, call.args))
    return ast.Call(
        call.func, values, [ast.keyword(each.arg, hold(each.value)) for each in call.keywords]
    ), held
