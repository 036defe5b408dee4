"""How stored stories have changed."""

import re
from itertools import pairwise
from typing import Any

from fission.core.codec import digest
from fission.core.problems import Report
from fission.session.migrations.chain import Data, ModeSteps
from fission.session.migrations.story_code import keep_meanings
from fission.story.python.typed import masked
from fission.story.python.values import Set
from fission.story.rpy.lines import Line, read_blocks

_BEFORE_START = re.compile(r"^\s*label +(splashscreen|before_main_menu|main_menu(_screen)?)\b", re.MULTILINE)
_START = re.compile(r"^\s*label +start\b", re.MULTILINE)
_LABELLED = re.compile(r"^([ \t]*+(?:label|menu|jump|call|roadside|campfire) +)(\.(?=\w)|\w+)", re.MULTILINE)
#: What now hides a line, or passes it without a command.
_PASSING = re.compile(r"""(?:Character|["'`]) *\((?:[^()]|\([^()]*+\))*+\)|(?<=["'`]) *nointeract\b""")
_PASSING_WORD = re.compile(r"\b(?:condition|interact)(?=\s*=)|^ *nointeract")
#: Each way to show a screen, and a like form that is still skipped.
_SCREENS = {
    r"(?m)^([ \t]*+(?:show|hide) +screen +)(?:expression\b.*|\w+)": r"\1notify",
    r"\brenpy\.(?:show|hide)_screen(?= *\()": "renpy.log",
    r"(?m)^([ \t]*+menu\b[^(\n]*+)\(.*\)(?= *:)": r"\1",
    r"\bconfig\.overlay_screens\b": "config.skipped_screens",
    r"(?m)^([ \t]*+screen +)choice\b(?=.*(?:\n(?:[ \t].*)?)*?\n[ \t]+(?:timer|on|use)\b)": r"\1old_choice",
    r"(?m)^([ \t]*+screen +)quick_menu\b": r"\1old_quick_menu",
}
_SCREEN = re.compile(r"^([ \t]*+)screen +\w.*(?:\n\1[ \t].*|\n[ \t]*+(?:#.*)?$)*+", re.MULTILINE)
_STEERING = re.compile(r"\b(?:Start|Jump|Call|AddToSet|(?:Set|Toggle|Cycle|Increment)(?:Variable|Dict))\(")
_AT_INIT = re.compile(r"^[ \t]*+(init +([-+]?\d+ +)?python|python +early)\b", re.MULTILINE)
_PLAIN = re.compile(r"[\w.]+\s*=(?!=)|pass$|import random$|renpy\.music\.register_channel|gui\.init")
_PRIORITY = re.compile(r"^([ \t]*+(?:init(?: +offset *=)?|define|default) *)[-+]?\d+\b", re.MULTILINE)
_DEFAULT = re.compile(r"^(default +)(?!gui\.|preferences\.)", re.MULTILINE)
_PROSE = re.compile(r"""#.*|"(?:[^"\\\n]|\\.)*+\"|'(?:[^'\\\n]|\\.)*+'""")
_NAME = re.compile(r"\b(?:journey\.)?[^\W\d]\w*")
_ASSIGNMENT = re.compile(r"^[ \t]*+(?:default |define |\$)? *+(\w++) *+= *+(.*)", re.MULTILINE)
_LITERALS = {
    "set": r"set\(|\{[^:{}]++\}",
    "tuple": r"\((?:[^(),]*+,[^()]*+)?\)\s*+(#|$)",
    "list": r"\[|list\(",
}


def _list_passed_labels(state: Data, script: Data) -> None:
    """Release 0.2.0 kept only the latest scenes and the interludes, which stand for all labels passed."""
    if labels := [*state.get("scenes", ()), *state.get("interludes", ())]:
        state.setdefault("passed", dict.fromkeys(labels, 0))


def _list_zeroes(script: Data) -> None:
    """In release 0.2.0 a name was 0 until it was set. Any word of code may be such a name."""
    texts = (text for name, text in script.get("files", {}).items() if name != "project.toml")
    code = (_PROSE.sub(lambda found: " ".join(re.findall(r"[\[{].*[\]}]", found[0])), each) for each in texts)
    if names := sorted({name for each in code for name in _NAME.findall(each)}):
        script["zeroes"] = names


def _skip_init_python(script: Data) -> None:
    """Of `init python`, release 0.2.0 ran only the plain assignments."""
    for name, text in script.get("files", {}).items():
        if name == "project.toml" or not _AT_INIT.search(text):
            continue
        report, rows = Report(name), text.split("\n")
        report.MOST_ERRORS = len(rows) + 2
        lines = [each for top in read_blocks(text, 1, report) for each in top.walk()]
        following = {line.number: after.number for line, after in pairwise([*lines, Line(len(rows) + 1, "")])}
        blocks = (line.block for line in lines if _AT_INIT.match(line.text))
        for line in (each for block in blocks for each in block if each.block or not _PLAIN.match(each.text)):
            first, end = line.number - 1, following[[*line.walk()][-1].number] - 1
            margin = rows[first][: -len(rows[first].lstrip())]
            rows[first:end] = [f"{margin}pass", *[""] * (end - first - 1)]
        script["files"][name] = "\n".join(rows)


def _sets_and_tuples(script: Data) -> dict[str, str]:
    """The variables that the script means to be one or the other, each with its kind."""
    kinds: dict[str, set[str]] = {}
    for name, value in _ASSIGNMENT.findall("\n".join(script.get("files", {}).values())):
        kinds.setdefault(name, set()).update(
            kind for kind, form in _LITERALS.items() if re.match(form, value)
        )
    return {name: min(found) for name, found in kinds.items() if found in ({"set"}, {"tuple"})}


def _mark_sets_and_tuples(state: Data, script: Data) -> None:
    """Release 0.2.0 kept both as lists, which would not do in an edited script."""
    kinds = _sets_and_tuples(script)
    for name, value in state.get("variables", {}).items():
        is_flat = isinstance(value, list) and not any(isinstance(each, list | dict) for each in value)
        if is_flat and name in kinds and (kinds[name] == "tuple" or list(Set(value)) == value):
            state["variables"][name] = {"<kind>": kinds[name], "items": value}


def _state_to_3(state: Data, script: Data) -> None:
    _list_passed_labels(state, script)
    if any(masked(answer) != answer for answer in state.get("answers", ())):
        for holder in (
            state.get("variables", {}),
            *(each.get("hidden", {}) for each in state.get("calls", ())),
        ):
            holder.update({name: _as_typed(value) for name, value in holder.items()})
    _mark_sets_and_tuples(state, script)


def _as_typed(value: Any) -> Any:
    """Release 0.2.0 searched no value for marks, and any may hold what the reader typed."""
    if isinstance(value, dict):
        return {_as_typed(key): _as_typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_as_typed, value))
    return masked(value) if isinstance(value, str) else value


def _rename_built_in(script: Data) -> None:
    script["name"] = {"journey": "classic", "journey-2": "journey"}.get(script["name"], script["name"])


def _skip_screens(script: Data) -> None:
    """Release 0.2.0 showed no screens, so its scripts are made to show none."""
    for name, text in script.get("files", {}).items():
        for written, skipped in _SCREENS.items() if name != "project.toml" else ():
            text = re.sub(written, skipped, text)
        script["files"][name] = text


def _skip_hooks(script: Data) -> None:
    """Release 0.2.0 passed over Ren'Py's hooks and translations, and the buttons in its own screens."""
    for name, text in script.get("files", {}).items():
        text = _SCREEN.sub(lambda screen: _STEERING.sub("NullAction(", screen[0]), text)
        text = re.sub(r"^( *translate +\w+ +)python(?= *:)", r"\1strings", text, flags=re.MULTILINE)
        script["files"][name] = re.sub(
            r"\bconfig\.(replace_text|underlay)\b|\brenpy\.(Keymap)\b", r"gui.\1\2", text
        )


def _spell_out_labels(script: Data) -> None:
    """In release 0.2.0 a local label belonged to the latest global `label`, in whatever block."""
    scene = ""

    def in_full(found: re.Match[str]) -> str:
        nonlocal scene
        if found[2] == ".":
            return f"{found[1]}{scene}."
        scene = found[2] if found[1].split()[0] in ("label", "roadside", "campfire") else scene
        return found[0]

    for name, text in script.get("files", {}).items():
        script["files"][name] = text if name == "project.toml" else _LABELLED.sub(in_full, text)


def _content_to_3(script: Data) -> None:
    _rename_built_in(script)
    if script.get("files") and script["name"] not in ("classic", "journey"):
        script["stands_for"] = digest(script["files"])
    marked = _sets_and_tuples(script)
    _spell_out_labels(script)
    _skip_hooks(script)
    _skip_screens(script)
    _list_zeroes(script)
    _skip_init_python(script)
    keep_lines_as_recorded(script)
    if files := {name: text for name, text in script.get("files", {}).items() if name != "project.toml"}:
        script["files"] |= keep_meanings(files, marked)


def keep_lines_as_recorded(script: Data) -> None:
    """Release 0.2.0 began at `start` and stopped at every line, and could step back over any.

    Its script is made to say so.
    """
    files = {name: text for name, text in script.get("files", {}).items() if name != "project.toml"}
    has_prelude = any(map(_BEFORE_START.search, files.values()))
    for name, text in files.items():
        text = _PASSING.sub(lambda found: _PASSING_WORD.sub(_unused, found[0]), text)
        text = re.sub(r"\brenpy\.(block|fix)_rollback\(", "renpy.checkpoint(", text)
        text = re.sub(r"\bdefault(?= +\w+ *= *\w*Character\()", "define", text)
        text = re.sub(r"\bconfig\.(rollback_enabled|label_overrides|say_menu_text_filter)", r"gui.\1", text)
        text = _PRIORITY.sub(r"\g<1>0", text)
        if len(files) > 1 and name.casefold().rpartition("/")[2] in ("gui.rpy", "options.rpy", "screens.rpy"):
            text = _DEFAULT.sub(r"\1gui.", text)  # since it did not read these
        if has_prelude and _START.search(text):
            margin = re.search(r"^([ \t]*)[^\s#]", text, re.MULTILINE)
            text += "\n{0}return\n{0}label _start:\n{0}jump start\n".format(margin[1] if margin else "")
        script["files"][name] = text


def _unused(word: re.Match[str]) -> str:
    return "" if word[0].endswith("nointeract") else f"show_{word[0]}"


TO_3 = ModeSteps(state=_state_to_3, content=_content_to_3)
