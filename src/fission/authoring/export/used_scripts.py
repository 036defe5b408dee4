"""Works out which `.rpy` files of a folder its story needs. Ren'Py reads them all, drafts included."""

import re

from fission.authoring.export.comments import rpy_without_comments
from fission.authoring.export.used_media import images_shown, played
from fission.modes.story.projects import PROJECT
from fission.modes.story.scripts import ScriptSource
from fission.story import flow
from fission.story.road import Deal, Reach
from fission.story.rpy.lines import STRING
from fission.story.rpy.settings import stage_in, title_in
from fission.story.script import FILE_STRIDE, Script
from fission.story.statements import Travel
from fission.story.theme import Theme

_WORD = re.compile(r"\w+")
#: The name that a line declares. An image's has several words, and `audio.theme` is used as `theme`.
_DECLARED = re.compile(
    r"^\s*(?:define|default|(?:layered)?image|transform|\$)\s+(?:[-+]?\d+\s+)?(?:\w+\.)*+([^=:(\[\n]+)",
    re.MULTILINE,
)
_RUNS_AT_START = re.compile(r"^(?:init|python)\b", re.MULTILINE)
_DRESSES = re.compile(r"^(?:define +gui\.|style |screen +(?:say|main_menu|navigation)\b)", re.MULTILINE)
_SETTING = re.compile(
    r"^.*(?:config\.(?:name|main_menu_music|screen_(?:width|height))\b|gui\.init\().*\n?", re.MULTILINE
)
#: A label at the margin, with all that is indented under it.
_LABEL = re.compile(rf"^label +(\w+).*(?:\n(?:(?=[ \t#])(?:[#“„＂].*|{STRING}|.)*+|$))*+", re.MULTILINE)
_DECLARES = re.compile(
    r"^\s+(?:define|default|(?:layered)?image|init|transform|screen|style)\b", re.MULTILINE
)
#: What Ren'Py packages a game with, such as the keys of shops.
_BUILD = re.compile(
    r"^([ \t]*(?:define +)?build\.(?!name\b|version\b)\w+ *=) *(\([^()]*\)|\".*\"|'.*')", re.MULTILINE
)


def needed_scripts(source: ScriptSource) -> dict[str, str]:
    """`source.files` without those that make no difference to the story. Raises `BadInput`.

    Of any other file, the lines with the title, its music and the size are kept. A file that is needed only
    for what it declares loses its scenes.
    """
    script = source.compile()
    names = {source.label(name): name for name in source.files}
    needed = _needed(script, {at: source.files[names[label]] for at, label in enumerate(script.files)})
    whole = {PROJECT, *(names[script.files[at]] for at in needed)}
    kept = {
        name: text if name in whole else "".join(_SETTING.findall(text))
        for name, text in source.files.items()
        if name in whole or title_in(text) or stage_in(text)
    }
    in_play = {names[script.files[at]] for at in _played_files(script)}
    bare = {name: _BUILD.sub(lambda found: f"{found[1]} None{_blank(found[2])}", kept[name]) for name in kept}
    return _without_drafts(bare, in_play)


def _blank(text: str) -> str:
    """As many empty lines, so that errors still name the author's own."""
    return "\n" * text.count("\n")


def _without_drafts(texts: dict[str, str], in_play: set[str]) -> dict[str, str]:
    """Outside the files in play, a label stays only if it declares something, or what stays names it."""
    mentioned: set[str] = set()

    def if_needed(label: re.Match[str]) -> str:
        return label[0] if label[1] in mentioned or _DECLARES.search(label[0]) else _blank(label[0])

    while True:
        left = {
            name: text if name in in_play else _LABEL.sub(if_needed, text) for name, text in texts.items()
        }
        words = {word for text in left.values() for word in _WORD.findall(rpy_without_comments(text))}
        if words == mentioned:
            return left
        mentioned = words


def _played_files(script: Script) -> set[int]:
    reached = flow.reached(script) - {0}  # the first statement stands for no line
    road = {index for index, each in enumerate(script.statements) if isinstance(each, Travel | Deal | Reach)}
    if not road & reached:
        reached |= road  # without which a journey would be played as a story
    return {script.lines[index] // FILE_STRIDE for index in reached}


def _needed(script: Script, texts: dict[int, str]) -> set[int]:
    """The numbers of the files that play can reach, and of those whose labels and names they mention."""
    code = {at: rpy_without_comments(text).casefold() for at, text in texts.items()}
    fresh = _played_files(script)
    fresh |= {at for at, text in code.items() if _RUNS_AT_START.search(text)}
    fresh |= {at for at, text in code.items() if Theme(script).is_own and _DRESSES.search(text)}
    shown = images_shown(script, played(script), code.values())
    fresh |= {script.look_lines[name] // FILE_STRIDE for name in shown & script.look_lines.keys()}
    jumps = {
        (line // FILE_STRIDE, script.lines[script.labels[to]] // FILE_STRIDE) for line, to in script.jumps()
    }
    declared = {at: [set(_WORD.findall(name)) for name in _DECLARED.findall(code[at])] for at in code}
    needed: set[int] = set()
    mentioned = {"narrator"}  # which speaks without being named
    while fresh:
        needed |= fresh
        mentioned.update(word for at in fresh for word in _WORD.findall(code[at]))
        fresh = {to for at, to in jumps if at in needed}
        fresh |= {at for at, names in declared.items() if any(words <= mentioned for words in names)}
        fresh -= needed
    return needed
