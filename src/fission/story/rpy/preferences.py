"""The actions `Language` and `Preference`, as the changes to `preferences` that they stand for."""

import ast

from fission.core.expressions import dotted, not_allowed
from fission.story.rpy.draft import arguments, text_in

LANGUAGE = "preferences.language"
_SWITCH: dict[str, int | str] = {"enable": True, "disable": False}
_SKIPPING: dict[str, int | str] = dict.fromkeys(("keep skipping", "keep", "skip"), True)
#: For each preference that a story can read: its field, and the value of each word. The others take a number.
_FIELDS: dict[str, tuple[str, dict[str, int | str]]] = {
    "display": ("fullscreen", {"fullscreen": True, "window": False, "any window": False}),
    "transitions": ("transitions", {"all": 2, "some": 1, "none": 0}),
    "skip": ("skip_unseen", {"all": True, "all messages": True, "seen": False, "seen messages": False}),
    "after choices": ("skip_after_choices", _SKIPPING | {"stop skipping": False, "stop": False}),
    "auto-forward": ("afm_enable", _SWITCH),
    "self voicing": ("self_voicing", _SWITCH),
    "clipboard voicing": ("self_voicing", {"enable": "clipboard", "disable": False}),
    "debug voicing": ("self_voicing", {"enable": "debug", "disable": False}),
    "text speed": ("text_cps", {}),
    "auto-forward time": ("afm_time", {}),
}
_BARS = {"text speed": 200, "auto-forward time": 30}
#: The fields of the rest, where those are not their own names. They have a value once a script gives one.
_OTHER_FIELDS = {
    "video sprites": "video_image_fallback",
    "auto-forward after click": "afm_after_click",
    "automatic move": "mouse_move",
    "wait for voice": "wait_voice",
    "high contrast text": "high_contrast",
    "rollback side": "desktop_rollback_side",
}


def _name_in(call: ast.Call) -> str:
    return (text_in(arguments(call, "name").get("name")) or "").lower()


def preference_of(call: ast.Call) -> str:
    """The variable that it changes, or just `preferences` if that may be any."""
    if dotted(call.func) == "Language":
        return LANGUAGE
    if (name := _name_in(call)) in ("", "reset"):
        return "preferences"
    field = _FIELDS[name][0] if name in _FIELDS else _OTHER_FIELDS.get(name, name.replace(" ", "_"))
    return f"preferences.{field}"


def as_change(call: ast.Call) -> ast.Call:
    """The action, or the value of a bar, that does the same. Raises `Invalid` if there is none."""

    def change(kind: str, *values: ast.expr) -> ast.Call:
        return ast.Call(ast.Name(kind), [ast.Constant(preference_of(call)), *values], [])

    if dotted(call.func) == "Language" and (language := arguments(call, "language").get("language")):
        return change("SetVariable", language)
    if (name := _name_in(call)) in _FIELDS and (value := arguments(call, "name", "value").get("value")):
        words, word = _FIELDS[name][1], (text_in(value) or "").lower()
        if not words:
            return change("SetVariable", value)
        if word in words:
            return change("SetVariable", ast.Constant(words[word]))
        if word == "toggle":
            on, *_, off = map(ast.Constant, words.values())
            return change("ToggleVariable", on, off)
    elif name in _BARS:
        return change(
            "VariableValue", arguments(call).get("range", ast.Constant(_BARS[name])), ast.Constant(True)
        )
    raise not_allowed(call)
