"""What can be told about a script without playing it."""

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from fission.core.expressions import ALWAYS, PERSISTENT
from fission.core.problems import Message, Report, message, suggest
from fission.story.branches import guards
from fission.story.python.names import ANY_NAME
from fission.story.python.registry import is_ours
from fission.story.road import Deal, Reach, RoadCue
from fission.story.script import Script
from fission.story.stage import Transition
from fission.story.statements import (
    ANSWER,
    Aim,
    Ask,
    Assign,
    Call,
    Ending,
    Enter,
    Fight,
    Jump,
    Menu,
    Python,
    Return,
    Say,
    ScreenAction,
    Set,
    Skip,
    Travel,
)
from fission.story.text import no_value
from fission.story.variables import OWN_VALUES

_HAN = "\u3040-\u30ff\u3400-\u9fff"
#: Chinese and Japanese count a word to a character.
_WORD = re.compile(rf"[{_HAN}]|[^\W{_HAN}]+(?:['’-][^\W{_HAN}]+)*")
_RENPY_MARK = re.compile(r"\{/?(?:[biuswp]|color|size|cps|nw|fast|font)(?:=[^{}]*+)?\}|\[[a-z_][a-z\d_.]*+\]")
_STATEMENT_WORD = re.compile(
    "scene|show|hide|image|audio|play|loop|stop|queue|voice|music|sound|include|import|jump|call|label|with"
)


class Summary(Struct, frozen=True):
    lines: int
    words: int
    endings: list[str]


def summarise(script: Script) -> Summary:
    lines = (each.caption if isinstance(each, Menu) else each for each in script.statements)
    texts = [script.plain(each.text) for each in lines if isinstance(each, Say)]
    names = (statement.name for statement in script.statements if isinstance(statement, Ending))
    endings = [name for name in dict.fromkeys(names) if name]
    return Summary(len(texts), sum(len(_WORD.findall(text)) for text in texts), endings)


def texts_of(script: Script) -> Iterator[tuple[str, int]]:
    """All that a translation covers, each with its line."""
    for line, statement in script.everything():
        said = statement.caption if isinstance(statement, Menu) else statement
        if isinstance(said, Say):
            speaker = said.speaker if script.renpy else script.names.get(said.speaker or "", said.speaker)
            yield from ((each, line) for each in (speaker, said.text) if each and any(map(str.isalpha, each)))
        match statement:
            case Menu(options):
                yield from ((option.text, option.line) for option in options if option.text)
            case Ending(name) | Aim(name) if name:
                yield name, line
            case RoadCue():
                yield from ((text, line) for text in statement.texts if text)
    yield from ((text, line) for text, line in script.phrases.items() if any(map(str.isalpha, text)))
    if script.title:
        yield script.title, 1


def check_foreign_forms(script: Script, report: Report) -> None:
    """Warn of what SimRen'Py shows as it is written, where Ren'Py would do something."""
    for line, said in () if script.renpy or script.classic else script.numbered():
        if isinstance(said, Say) and _STATEMENT_WORD.fullmatch(said.speaker or ""):
            report.warn(
                line, message("this is a line spoken by {name}, and not a statement", name=said.speaker)
            )
        elif isinstance(said, Say) and (mark := _RENPY_MARK.search(said.text)):
            report.warn(
                line, message("{mark} is shown as it is; only .rpy has tags and values", mark=mark[0][:40])
            )


def endless_circle(label: str) -> Message:
    return message("the story jumps in a circle at the label {label} without showing anything", label=label)


def check_circles(script: Script, report: Report) -> None:
    """Report the circles that no condition can break. The runner stops the others when it meets them."""
    walked_from: dict[int, int] = {}
    for start in script.labels.values():
        index = start
        while index < len(script.statements) and index not in walked_from:
            walked_from[index] = start
            match script.statements[index]:
                case Jump(label, condition) if condition == ALWAYS and label in script.labels:
                    index = script.labels[label]
                    if walked_from.get(index) == start:
                        report.error(script.lines[index], endless_circle(label))
                case Jump() | Skip() | Call() | Return() | Ending() | Python():
                    break
                case Assign() if script.definitions or script.inner:  # whose functions may wait or jump
                    break
                case Transition() | ScreenAction() if script.book.screens:
                    break
                case Say() | Menu() | Ask() | Travel() | Fight() | Enter() | Deal() | Reach():
                    break
                case _:
                    index += 1


def assignments(script: Script) -> Iterator[tuple[int, str]]:
    """Each name that the script gives a value, with the line that does."""
    yield from ((each.line, name) for each in script.definitions for name in each.names)
    yield from ((line, name) for name, line in script.sets.items())
    yield from ((line, name) for name, line in script.book.names.items())
    for label, signature in script.parameters.items():
        yield from ((script.lines[script.labels[label]], name) for name in signature.parameters)
    for line, statement in script.numbered():
        match statement:
            case Set(name) | Menu(taken=name) if name:
                yield line, name
            case Assign(targets):
                yield from ((line, name) for target in targets for name in target.targets())


def names_set(script: Script) -> set[str]:
    return {*script.characters, *(name for _, name in assignments(script))}


def check_variables(script: Script, provided: Collection[str], report: Report) -> None:
    """Report each name that is read and that nothing sets."""
    known = {*provided, *names_set(script), *script.presets, *script.spaces, *OWN_VALUES, ANSWER}
    reads = [(name, line) for line, condition in guards(script) for name in condition.names()]
    for name, line in script.reads.items() if script.renpy else reads:
        if name in known or name.startswith(PERSISTENT) or (script.renpy and is_ours(name)):
            continue
        if script.fields.get(name) == line:
            report.warn(line, suggest(no_value(name), name, known))
        elif script.renpy:
            fix = message("add the line: {line}", line=f"default {name} = 0")
            unset = suggest(message("{name} is never set", name=name), name, known, fix)
            (report.warn if ANY_NAME in known else report.error)(line, unset)
        else:
            unset = message("{name} is never set, so it is always 0", name=name)
            fix = message("add the line: {line}", line=f"set {name}")
            report.warn(line, suggest(unset, name, known, fix))
