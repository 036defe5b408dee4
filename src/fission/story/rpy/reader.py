"""Reads the `.rpy` files of one story into a `Script`."""

import re
from collections.abc import Iterable, Mapping

from fission.core.problems import Report, bad_input, message
from fission.story.calls import check_arguments
from fission.story.cast import NOBODY, changed
from fission.story.compiler import MOST_LINES
from fission.story.flow import spread
from fission.story.launch import QUIT, START
from fission.story.python.registry import is_ours
from fission.story.rpy.atl import POSITIONS
from fission.story.rpy.blocks import BlockReader
from fission.story.rpy.characters import cast_varies, look_ahead
from fission.story.rpy.code import lowering
from fission.story.rpy.declarations import declare_all
from fission.story.rpy.draft import BOILERPLATE, Draft
from fission.story.rpy.figures import read_figures
from fission.story.rpy.hooks import OBEYED
from fission.story.rpy.inits import Inits
from fission.story.rpy.languages import check_languages
from fission.story.rpy.leaving import add_exits, add_launch
from fission.story.rpy.lines import read_blocks
from fission.story.rpy.media import Media
from fission.story.rpy.screen_book import read_screens
from fission.story.rpy.settings import stage_in, title_in
from fission.story.rpy.sources import PYTHON_SUFFIX, as_rpy
from fission.story.rpy.stock_screens import check_stock_screens
from fission.story.script import FILE_STRIDE, Script
from fission.story.statements import Ask, Call, CallScreen, Cue, Jump, Menu, Return, Skip
from fission.story.survey import names_set

_VALUES = re.compile(r"(define|default|init|python)\b")
_LABEL = re.compile(r"label\s+(\w+)")


def read_rpy(
    files: Mapping[str, str],
    media: Iterable[str],
    report: Report,
    speakers: Mapping[str, str],
    zeroes: Iterable[str] = (),
    translations: Iterable[tuple[str, str]] = (),
) -> Script:
    """As much as can be read. It must not be played if the report has errors.

    `files` has each text by the name that messages give it, and `media` the paths of all other files.
    `speakers` gives characters their names, in place of any that the script gives.
    The `zeroes` are names that are 0 until they are set. `translations` are files of `tl`, with their texts.
    """
    if sum(text.count("\n") for text in files.values()) > MOST_LINES:
        raise bad_input(report.file, None, message("the limit is {limit} lines", limit=MOST_LINES))
    media, zeroes, followed = list(media), list(zeroes), set[str]()
    errors, warnings = len(report.errors), len(report.warnings)
    while True:  # only at its end is it known which settings a story reads, and so which actions matter
        script = Script(report.file)
        script.renpy, script.presets = True, dict.fromkeys(zeroes, 0)
        draft = Draft(script, script.placing(report), followed)
        inits = _read(draft, files, media, report, speakers)
        if not (missed := draft.missed_settings(OBEYED)):
            check_languages(draft, inits.called_from, {**files, **dict(translations)}, report)
            return script
        followed |= missed
        del report.errors[errors:], report.warnings[warnings:]


def _read(
    draft: Draft, files: Mapping[str, str], media: list[str], report: Report, speakers: Mapping[str, str]
) -> Inits:
    script = draft.script
    passed_over = BOILERPLATE if len(files) > 1 else ()
    files = {name: as_rpy(text) if name.endswith(PYTHON_SUFFIX) else text for name, text in files.items()}
    texts = {name: text for name, text in files.items() if not name.casefold().endswith(passed_over)}
    script.files = [*texts, *(name for name in files if name not in texts)] or [report.file]
    draft.lower = lowering(draft)
    look_ahead(draft, files.values())
    for text in files.values():
        script.title, script.stage = script.title or title_in(text), script.stage or stage_in(text)
    read_figures(draft, files.values())
    parts = [read_blocks(text, FILE_STRIDE * at + 1, draft.report) for at, text in enumerate(texts.values())]
    _declare_values(draft, files, first=len(texts))
    for lines in parts:
        draft.priority = 0
        declare_all(draft, lines)
        draft.labels.update(head[1] for line in lines if (head := _LABEL.match(line.text)))
    (gallery := Media(media)).dress(draft)
    for key, name in speakers.items():
        script.characters[key] = changed(
            script.characters.get(key, NOBODY), [("name", name), ("dynamic", False)]
        )
        script.phrases.setdefault(name, 1)
    inits = Inits(draft)
    script.append(1, Skip(2))
    reader = BlockReader(draft, parts)
    for lines in filter(None, parts):
        draft.monologue = "double"
        reader.read(lines)
        draft.add(Return())
    _find_start(draft, alone=len(texts) == 1)
    unfinished, unsure = script.placing(Report(report.file)), Report(report.file)
    for name, text in files.items():
        if name not in texts:
            parts.append(read_blocks(text, FILE_STRIDE * len(parts) + 1, script.placing(unsure)))
    screens = read_screens(draft, parts, unfinished, unsure.errors)
    add_exits(draft)
    script.check_jumps(unfinished)
    _check_calls(draft)
    _check_quit(draft)
    inits.check()
    check_stock_screens(draft, screens)
    _check_names(draft, unfinished)
    script.unfinished = unfinished.errors
    gallery.attach(draft)
    gallery.attach_sounds(script, files.values(), draft.report)
    script.cast_varies = cast_varies(script.characters.values(), files.values())
    script.warnings = report.warnings
    return inits


def _declare_values(draft: Draft, files: Mapping[str, str], first: int) -> None:
    """Of the files for Ren'Py's own menus, only the values and the Python are read."""
    with draft.quiet():
        for at, name in enumerate(draft.script.files[first:] if files else (), first):
            lines, draft.priority = read_blocks(files[name], FILE_STRIDE * at + 1, draft.report), 0
            declare_all(draft, [line for line in lines if _VALUES.match(line.text)])


def _find_start(draft: Draft, *, alone: bool) -> None:
    """One file without the label `start` plays from its top."""
    script = draft.script
    if START in script.labels:
        script.statements[1], script.lines[1] = Jump(add_launch(draft)), script.lines[script.labels[START]]
    elif not (alone and len(script.statements) > 3) and not draft.report.errors:
        draft.report.error(1, message("there is no story here; write `label start:` and then its lines"))


def _check_calls(draft: Draft) -> None:
    for line, statement in draft.script.everything():
        match statement:
            case Call(str(label)) if label in draft.script.labels:
                with draft.at(line):
                    check_arguments(draft.script, statement, label)


def _check_quit(draft: Draft) -> None:
    script = draft.script
    for index in (
        sorted(spread(script, [script.labels[QUIT]], into_calls=True)) if QUIT in script.labels else ()
    ):
        if isinstance(script.statements[index], Menu | Ask | CallScreen):
            trouble = message(
                "when the reader closes the game, the label quit stops here, since it cannot ask"
            )
            return draft.report.warn(script.lines[index], trouble)
    return None


def _check_names(draft: Draft, unfinished: Report) -> None:
    script = draft.script
    known = names_set(script)
    for name in sorted(draft.speakers.keys() - known):
        unfinished.error(draft.speakers[name], script.no_speaker(name))
    looks = {*POSITIONS, *draft.transforms, *draft.transitions}
    script.presets = {name: name for name in sorted(looks & script.reads.keys() - known)} | script.presets
    script.presets |= {f"audio.{name}": path for name, path in draft.audio.items()}
    if any(isinstance(each, Cue) for each in script.statements):
        script.lent = {name for name in script.reads.keys() - known if not is_ours(name)}
