"""The variables that actions, bars and inputs read and change. These methods raise `Invalid`."""

import re
from collections.abc import Mapping

from fission.core.problems import Invalid, message
from fission.core.text import printable
from fission.core.values import Value
from fission.story.python.syntax import parse_expression
from fission.story.screens.actions import KIND, Action, each_action
from fission.story.store import Store

_VARIABLE = re.compile(r"(?:store\.)?([^\W\d]\w*(?:\.\w+)?)")
#: What each change makes of the value `now`.
_CHANGED = {
    "Set": "value",
    "Increment": "now + amount",
    "Toggle": "not now if true_value is None else false_value if now == true_value else true_value",
    "Cycle": "values[(values.index(now) + step) % len(values) if now in values else min(0, step)]",
}
_SELECTED = {
    "Set": "now == value",
    "Toggle": "now if true_value is None else now == true_value",
    "ToggleSetMembership": "value in whole",
    "SelectedIf": "expression",
}
_SENSITIVE = {
    "Cycle": "values and (loop or now != values[min(0, -step)])",
    "AddToSet": "value not in whole",
    "RemoveFromSet": "value in whole",
    "SensitiveIf": "expression",
}
_USUAL: Action = {"amount": 1, "true_value": None, "false_value": None, "loop": True}


def scope_name(scope: str) -> str:
    """The story's variable that holds those of a screen, or of one that it uses."""
    return f"<screen {scope}>"


def is_within(variable: str, tag: str) -> bool:
    """Whether a variable holds those of the screen with this tag, or of one that it uses."""
    return variable.startswith(tuple(scope_name(tag)[:-1] + end for end in ">/."))


class Places:
    def __init__(self, store: Store, scopes: Mapping[str, Mapping[str, Value]], tag: str) -> None:
        """`scopes` has the names of each screen, as it was last built. The screen `tag` has the actions."""
        self._store = store
        self._scopes = scopes
        self._tag = tag

    def _work_out(self, code: str, action: Action) -> Value:
        names = _USUAL | action | {"step": -1 if action.get("reverse") else 1, "whole": action.get("set")}
        if "now" in code:
            names["now"] = self.read(action)
        return self._store.scoped(names).value(parse_expression(code))

    def _variable(self, action: Action) -> str:
        if not (name := _VARIABLE.fullmatch(written := self._store.shown(action.get("name")))):
            raise Invalid(message("{name} is not the name of a variable", name=printable(written[:60])))
        return name[1]

    def _scope(self, action: Action) -> str:
        return scope if isinstance(scope := action.get("scope"), str) else self._tag

    def _is_shown(self, scope: str) -> bool:
        return any(is_within(scope_name(scope), each.tag) for each in self._store.state.screens)

    def read(self, action: Action) -> Value:
        if action.get("place") == "Dict":
            return self._work_out("whole[key]", action | {"set": action.get("dict")})
        if action.get("place") == "Variable":
            return self._store.read(self._variable(action))
        name, scope = self._variable(action), self._scope(action)
        for names in (self._store.kept(scope_name(scope)), self._scopes.get(scope, {})):
            if name in names:
                return names[name]
        raise Invalid(message("this screen has no variable {name}; give it a default", name=name))

    def write(self, action: Action, value: Value) -> None:
        if action.get("place") == "Dict":
            names = {"whole": action.get("dict"), "key": action.get("key")}
            self._store.scoped(names).assign(parse_expression("whole[key]"), value)
        elif action.get("place") == "Variable":
            self._store.write(self._variable(action), value)
        elif (scope := self._scope(action)) in self._scopes or self._is_shown(scope):
            held = scope_name(scope)
            self._store.write(held, self._store.kept(held) | {self._variable(action): value})

    def change(self, action: Action) -> None:
        """Carry out an action that sets a value or changes a set."""
        if (kind := action[KIND]) in _CHANGED:
            self.write(action, self._work_out(_CHANGED[kind], action))
        elif kind == "RemoveFromSet" or (kind != "AddToSet" and self._work_out("value in whole", action)):
            self._work_out("value in whole and whole.remove(value)", action)
        else:
            add = "append" if isinstance(action.get("set"), list) else "add"
            self._work_out(f"whole.{add}(value)", action)

    def _verdicts(self, actions: Value, tests: Mapping[str, str], ruling: str) -> list[bool]:
        """One action of the kind `ruling` speaks for its whole list."""
        tested = [each for each in each_action(actions, "yes") if each[KIND] in tests]
        verdicts = []
        for action in [each for each in tested if each[KIND] == ruling] or tested:
            try:
                verdicts.append(bool(self._work_out(tests[action[KIND]], action)))
            except Invalid:  # as when it is a variable's first value that the action will set
                verdicts.append(False)
        return verdicts

    def is_sensitive(self, actions: Value) -> bool:
        return actions is not None and all(self._verdicts(actions, _SENSITIVE, "SensitiveIf"))

    def is_selected(self, actions: Value) -> bool:
        return any(self._verdicts(actions, _SELECTED, "SelectedIf"))
