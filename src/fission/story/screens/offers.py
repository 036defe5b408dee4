"""What the screens on show offer to the reader, and what they say, for a front end that has only lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from fission.core.problems import Invalid, message
from fission.core.text import Worded, printable
from fission.core.values import Value
from fission.story.screens.actions import IDLE, KIND, Action, each_action
from fission.story.screens.elements import BUTTONS, Built, Element
from fission.story.text import Text

#: The keys that stand for a click anywhere, which is the command `next`.
_DISMISSING = {"dismiss", "mouseup_1", "mousedown_1"}
_PICTURE_WORDS = re.compile(
    r".*/|\.\w{3,4}$|%s|\[.*?\]|(?<![^\W_])(idle|button|btn)(?![^\W_])", re.IGNORECASE
)
_OWN_WORDS = {
    "Return": message("Continue"),
    "Hide": message("Close"),
    "Quit": message("Quit"),
    "MainMenu": message("Title screen"),
    "Start": message("Begin"),
}


class Button(Struct):
    """Anything that `choose` can do on a screen."""

    screen: Built
    element: Element
    #: The property whose action it runs, or what it does to a bar or an input.
    does: Literal["action", "alternate", "hovered", "less", "more", "type"]
    label: str = ""
    keys: list[str] = []  # as Ren'Py names them, that do the same


def _deeds(value: Value) -> list[Action]:
    try:
        return [each for each in each_action(value, "yes", "no") if each[KIND] not in IDLE]
    except Invalid:  # which is told if it is pressed
        return [{KIND: "Function"}]


def _keys_of(element: Element) -> list[str]:
    keys = element.values.get("key", "dismiss")
    return [each for each in (keys if isinstance(keys, list | tuple) else [keys]) if isinstance(each, str)]


def within_reach(screens: Sequence[Built]) -> Sequence[Built]:
    """A modal screen keeps the reader from those behind it."""
    first = max((at for at, each in enumerate(screens) if each.modal), default=0)
    return [each for each in screens[first:] if each.root.values.get("sensitive", True)]


def dismissal(screens: Sequence[Built]) -> Button | None:
    """What takes a click that would turn the page."""
    found = [
        Button(screen, each, "action")
        for screen in within_reach(screens)
        for each in screen.root.walk()
        if each.kind in ("key", "dismiss") and each.sensitive and _DISMISSING.intersection(_keys_of(each))
    ]
    return found[-1] if found else None


def does_something(button: Button) -> bool:
    return bool(_deeds(button.element.values.get(button.does)))


def buttons_of(screens: Sequence[Built]) -> list[Button]:
    """Those that do something. A key is listed only if no button does the same."""
    buttons: list[Button] = []
    keys: list[Button] = []
    for screen in within_reach(screens):
        caption: str = ""
        for element in screen.root.walk():
            for button in _buttons(screen, element, caption) if element.sensitive else ():
                (keys if element.kind == "key" else buttons).append(button)
            caption = element.text or caption if element.kind in ("text", "label") else caption
    for key in keys[:100]:
        action, names = key.element.values["action"], _keys_of(key.element)
        if not (
            same := next((each for each in buttons if each.element.values.get(each.does) is action), None)
        ):
            same = next(
                (each for each in buttons if _alike(each.element.values.get(each.does), action)), None
            )
        if not same:
            buttons.append(same := key)
        same.keys += names
    _tell_apart(buttons)
    return buttons


def _alike(one: Value, other: Value) -> bool:
    """Whether two actions are plainly the same. Large values are not compared."""
    first, second = _deeds(one), _deeds(other)
    plain = all(
        not value or isinstance(value, str | int | float)
        for each in first + second
        for value in each.values()
    )
    return plain and first == second


def _lasts(action: Action, unhovered: Value) -> bool:
    """Whether what pointing at a button does is still so once the pointer has left."""
    undoing = map(_subject, _deeds(unhovered))
    return action[KIND] not in ("Sound", "Notify") and not (_subject(action) and _subject(action) in undoing)


def _subject(action: Action) -> str:
    """The screen or the value that an action changes. All functions count as one."""
    names = (action.get(each) for each in ("screen", "name", "key"))
    named = next((str(each) for each in names if isinstance(each, str | int)), "")
    return KIND if action[KIND] == "Function" else named


def _buttons(screen: Built, element: Element, caption: str) -> Iterator[Button]:
    values = element.values
    if element.kind in BUTTONS or element.kind == "mousearea":
        hovered = _deeds(values.get("hovered"))
        lasts = any(element.kind == "mousearea" or _lasts(each, values.get("unhovered")) for each in hovered)
        if _deeds(values.get("action")):
            yield Button(screen, element, "action", name := _label(element, "action"))
            if lasts and not _alike(values["hovered"], values["action"]):
                yield Button(
                    screen, element, "hovered", Worded.of(message("{name} (point at it)", name=name))
                )
        elif lasts:
            yield Button(screen, element, "hovered", _label(element, "hovered"))
        if _deeds(values.get("alternate")):
            label = Worded.of(message("{name} (right click)", name=_label(element, "alternate")))
            yield Button(screen, element, "alternate", label)
    elif element.kind == "key" and _deeds(values.get("action")):
        if (keys := _keys_of(element)) and not _DISMISSING.intersection(keys):
            name = printable(keys[0][:40]).replace("K_", "").replace("_", " ").title()
            yield Button(screen, element, "action", Worded.of(message("Press {key}", key=name)))
    elif element.kind == "input":
        yield Button(screen, element, "type", caption or Worded.of(message("Type an answer")))
    elif (gauge := element.gauge) and gauge.step:
        name = caption or _plain(values["value"].get("name", ""))
        if gauge.value > gauge.low:
            yield Button(screen, element, "less", Worded.of(message("{name}: less", name=name)))
        if gauge.value < gauge.high:
            yield Button(screen, element, "more", Worded.of(message("{name}: more", name=name)))


def _plain(value: Value) -> Text:
    """A name or a number, as words."""
    written = str(value)[:60] if isinstance(value, str | int | float) else ""
    return Text(" ".join(printable(re.sub(r"[_.]|(?<=\D)-", " ", written)).split()))


def _joined(first: str, second: str) -> str:
    return Worded.of(message("{text} ({aside})", text=first, aside=second))


def _label(element: Element, does: str) -> str:
    texts = [each.text for each in element.walk() if each.text and each.text.strip()]
    if texts:
        return _joined(*texts[:2]) if texts[1:] else texts[0]
    pictures = (str(each.values.get("picture", "")) for each in element.walk())
    picture = _plain(_PICTURE_WORDS.sub(" ", next(filter(None, pictures), "")))
    return element.hint or picture or _target(element.values.get(does))


def _target(actions: Value) -> str:
    """Where an action leads, or else what it changes."""
    deeds = sorted(_deeds(actions), key=lambda each: each[KIND] not in ("Jump", "Call"))
    for action in deeds:
        named = (
            []
            if action[KIND] in ("Hide", "Start")
            else ["label", "screen", "name", "key", "value", "message"]
        )
        parts = [_plain(action[each]) for each in named if each in action and action[each] is not True]
        if action[KIND] == "Function" and isinstance(values := action.get("values"), list):
            parts = list(map(_plain, values[:5]))
        if any(parts):
            return Text(" ".join(filter(None, parts))[:80])
    own = (_OWN_WORDS[each[KIND]] for each in deeds if each[KIND] in _OWN_WORDS)
    return Worded.of(next(own, _OWN_WORDS["Return"]))


def _tell_apart(buttons: list[Button]) -> None:
    counts = Counter(each.label for each in buttons)
    for button in buttons:
        if counts[button.label] > 1 and button.does == "action":
            target = _target(button.element.values.get("action"))
            button.label = button.label if target == button.label else _joined(button.label, target)


def texts_of(screens: Sequence[Built], buttons: Sequence[Button]) -> list[str]:
    """The texts and bars, less the words of these buttons."""
    listed = {
        id(each) for button in buttons if button.element.kind in BUTTONS for each in button.element.walk()
    }
    texts: list[str] = []
    for element in (each for screen in screens for each in screen.root.walk() if id(each) not in listed):
        if element.gauge:
            texts.append(Text(f"{round(element.gauge.value, 1):g}/{round(element.gauge.high, 1):g}"))
        elif element.text and element.text.strip():
            texts.append(element.text)
    return texts
