"""How stored stories have changed."""

import re

from fission.session.migrations.chain import Data, ModeSteps

_BEFORE_START = re.compile(r"^\s*label +(splashscreen|before_main_menu|main_menu(_screen)?)\b", re.MULTILINE)
_START = re.compile(r"^\s*label +start\b", re.MULTILINE)
#: What now hides a line, or passes it without a command.
_PASSING = re.compile(r"""(?:Character|["'`]) *\((?:[^()]|\([^()]*+\))*+\)|(?<=["'`]) *nointeract\b""")
_PASSING_WORD = re.compile(r"\b(?:condition|interact)(?=\s*=)|^ *nointeract")


def _list_passed_labels(state: Data, script: Data) -> None:
    """Release 0.2.0 kept only the latest scenes and the interludes, which stand for all labels passed."""
    if labels := [*state.get("scenes", ()), *state.get("interludes", ())]:
        state.setdefault("passed", dict.fromkeys(labels, 0))


def _rename_built_in(script: Data) -> None:
    script["name"] = {"journey": "classic", "journey-2": "journey"}.get(script["name"], script["name"])


def keep_lines_as_recorded(script: Data) -> None:
    """Release 0.2.0 began at `start` and stopped at every line, so a replay's script is made to say so."""
    files = {name: text for name, text in script.get("files", {}).items() if name != "project.toml"}
    has_prelude = any(map(_BEFORE_START.search, files.values()))
    for name, text in files.items():
        text = _PASSING.sub(lambda found: _PASSING_WORD.sub(_unused, found[0]), text)
        if has_prelude and _START.search(text):
            margin = re.search(r"^([ \t]*)[^\s#]", text, re.MULTILINE)
            text += "\n{0}return\n{0}label _start:\n{0}jump start\n".format(margin[1] if margin else "")
        script["files"][name] = text


def _unused(word: re.Match[str]) -> str:
    return "" if word[0].endswith("nointeract") else f"show_{word[0]}"


TO_3 = ModeSteps(state=_list_passed_labels, content=_rename_built_in)
