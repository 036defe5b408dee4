"""What can be told about a script without playing it."""

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from fission.core.problems import Message, Report, message, suggest
from fission.story.branches import guards
from fission.story.conditions import ALWAYS, names_in
from fission.story.script import Script
from fission.story.statements import Aim, Ending, Enter, Fight, Jump, Menu, Return, Say, Set, Travel

_HAN = "\u3040-\u30ff\u3400-\u9fff"
#: Chinese and Japanese count a word to a character.
_WORD = re.compile(rf"[{_HAN}]|[^\W{_HAN}]+(?:['’-][^\W{_HAN}]+)*")


class Summary(Struct, frozen=True):
    lines: int
    words: int
    endings: list[str]


def summarise(script: Script) -> Summary:
    texts = [statement.text for statement in script.statements if isinstance(statement, Say)]
    names = (statement.name for statement in script.statements if isinstance(statement, Ending))
    endings = [name for name in dict.fromkeys(names) if name]
    return Summary(len(texts), sum(len(_WORD.findall(text)) for text in texts), endings)


def texts_of(script: Script) -> Iterator[tuple[str, int]]:
    """All that a translation covers, each with its line."""
    for line, statement in script.numbered():
        match statement:
            case Say(speaker, text):
                yield from ((each, line) for each in (speaker, text) if each and any(map(str.isalpha, each)))
            case Menu(options):
                yield from ((option.text, option.line) for option in options if option.text)
            case Ending(name) | Aim(name) if name:
                yield name, line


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
                case Jump() | Say() | Menu() | Ending() | Return() | Travel() | Fight() | Enter():
                    break
                case _:
                    index += 1


def check_variables(script: Script, provided: Collection[str], report: Report) -> None:
    """Warn of each name that a condition reads and nothing sets."""
    known = {*provided, *(statement.name for statement in script.statements if isinstance(statement, Set))}
    for line, condition in guards(script):
        for name in names_in(condition):
            if name not in known:
                unset = message("{name} is never set, so it is always 0", name=name)
                report.warn(
                    line, suggest(unset, name, known, message("add the line: {line}", line="set " + name))
                )
