"""Where a script can go, whichever way its conditions fall."""

from collections import defaultdict
from collections.abc import Iterable

from fission.core.expressions import ALWAYS
from fission.story.road import Card
from fission.story.script import Script
from fission.story.statements import Call, Ending, Interlude, Jump, Menu, Return, ScreenAction, Skip, Speech

#: Ren'Py's menus call these, so no script does.
_RENPY_LABELS = ("splashscreen", "before_main_menu", "main_menu", "after_load", "quit", "after_warp")


def onward(script: Script, index: int) -> list[tuple[int | None, str]]:
    """The statements that may follow one, each with the option or condition that leads there."""
    match script.statements[index]:
        case Jump(label, condition) if condition != ALWAYS:
            return [(script.labels.get(label), f"if {condition}"), (index + 1, "")]
        case Jump(label):
            return [(script.labels.get(label), "")]
        case Call(label, returns=returns):
            called = [(script.labels.get(label), "call")] if isinstance(label, str) else []
            return [*called, *[(index + 1, "")] * returns]
        case Skip(to, unless):
            return [(index + 1, f"if {unless}"), (to, "")] if unless else [(to, "")]
        case Menu(options, _, taken):
            may_be_empty = bool(taken) or all(option.condition != ALWAYS for option in options)
            chosen = [(way.block or script.labels.get(way.label), script.plain(way.text)) for way in options]
            return [*chosen, *[(index + 1, "")] * may_be_empty]
        case Speech(links=Menu([_, *links])):
            ways = [(way.label, "call" if way.calls else script.plain(way.text)) for way in links]
            return [*((script.labels.get(label), how) for label, how in ways), (index + 1, "")]
        case Ending() | Return():
            return []
        case ScreenAction():
            return [*_pressed(script, index), (index + 1, "")]
    return [(index + 1, "")]


def _pressed(script: Script, index: int) -> list[tuple[int | None, str]]:
    """Where the screens that a statement shows may lead."""
    ways = script.book.ways.get(index, ())
    return [(script.labels.get(label), "call" if called else "screen") for label, called in ways]


def spread(script: Script, starts: list[int], *, into_calls: bool) -> set[int]:
    """The statements that may follow these, and these themselves."""
    found, stack = set(starts), list(starts)
    while stack:
        for index, how in onward(script, stack.pop()):
            followed = into_calls or how != "call"
            if followed and index and index < len(script.statements) and index not in found:
                found.add(index)
                stack.append(index)
    return found


def leading_to(script: Script, goals: Iterable[int]) -> set[int]:
    """The statements from which one of these may follow, and these themselves."""
    before = defaultdict(list)
    for index in range(len(script.statements)):
        for after, _ in onward(script, index):
            before[after].append(index)
    found = set(stack := list(goals))
    while stack:
        stack += (fresh := set(before[stack.pop()]) - found)
        found |= fresh
    return found


def reached(script: Script) -> set[int]:
    """The statements that play may reach. A label that is worked out in play may be any."""
    statements = [each for _, each in script.everything()]
    inner = statements[len(script.statements) :]
    named = {each.label for each in inner if isinstance(each, Jump | Call) and isinstance(each.label, str)}
    computed = any(isinstance(each, Call) and not isinstance(each.label, str) for each in statements)
    always = (label for label, _ in script.book.ways.get(0, ()))
    roots = {*_RENPY_LABELS, *named, *side_scenes(script), *always} & script.labels.keys()
    roots = set(script.labels) if computed or script.book.works_out_labels else roots
    return spread(script, [0, *(script.labels[name] for name in roots)], into_calls=True)


def side_scenes(script: Script) -> dict[str, str]:
    """The labels that the journey itself may play, each with a word for when."""
    scenes = {}
    for name, at in script.labels.items():
        match script.statements[at : at + 2]:
            case [Interlude(when=when), *_]:
                scenes[name] = str(when)
            case [_, Card(occasion=occasion)]:
                scenes[name] = occasion or "card"
    return scenes
