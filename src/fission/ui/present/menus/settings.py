"""The settings, and the menu that rebinds keys. Each change is stored at once."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from fission.files.stored import untold_problems
from fission.ui.controls.actions import Action
from fission.ui.controls.keys import ACTIONS, Keymap
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.menus.menu import Menu, MenuItem, MenuView, Next
from fission.ui.present.tips import forget_tips
from fission.ui.text.i18n import LANGUAGES, _, explain, use_language


class _StoringMenu(Menu):
    def __init__(self, front: FrontEnd) -> None:
        self._front, self._values = front, front.settings.values
        self._problems = front.settings.problems

    def _store(self) -> None:
        self._front.settings.store()
        self._problems = untold_problems() or self._problems

    def _explained(self) -> list[str]:
        return [*map(explain, self._problems[:2])]


class SettingsMenu(_StoringMenu):
    def __init__(
        self, front: FrontEnd, rows: Sequence[str] = (), own_items: Callable[[], dict[str, MenuItem]] = dict
    ) -> None:
        """`rows` names settings and `own_items`, in order. Without it, the front end's usual ones show."""
        super().__init__(front)
        self._rows, self._own_items = rows or front.SETTINGS, own_items

    def view(self) -> MenuView:
        return MenuView("settings", _("Settings"), self.entries(), problems=self._explained())

    def items(self) -> dict[str, MenuItem]:
        switch, automatic = {True: _("on"), False: _("off")}, {"auto": _("automatic")}
        choices: dict[str, tuple[str, Mapping[Any, str]]] = {
            "language": (_("Language"), automatic | LANGUAGES),
            "tiles": (_("Tile set"), automatic | {"unicode": "Unicode", "ascii": "ASCII"}),
            "text_speed": (_("Text speed"), {"slow": _("slow"), "fast": _("fast"), "instant": _("instant")}),
            "animations": (_("Animations"), switch),
            "tips": (_("Tips"), switch),
            "skip_unread": (_("Skip unread text"), switch),
            "fullscreen": (_("Full screen"), switch),
        }
        items = {
            **{name: self._choice(name, *each) for name, each in choices.items()},
            "volume": self._dial("volume", _("Volume"), range(0, 101, 10), "%"),
            "music_volume": self._dial("music_volume", _("Music"), range(0, 101, 10), "%"),
            "effects_volume": self._dial("effects_volume", _("Sound effects"), range(0, 101, 10), "%"),
            "offset_ms": self._dial("offset_ms", _("Offset"), range(-300, 301, 5), " ms"),
            "scroll_speed": self._dial("scroll_speed", _("Scroll speed"), range(1, 41)),
            "keys": MenuItem(_("Keys"), partial(KeysMenu, self._front)),
            **self._own_items(),
        }
        about = {
            "tiles": _("Choose ASCII if the two rows below do not end in the same column."),
            "animations": _("Transitions, the blows of a battle, and the pace of travel."),
            "tips": _("Each is shown once. Turning them on shows them all again."),
            "skip_unread": _("Otherwise skipping stops at a line that is new to you."),
        }
        return {name: items[name]._replace(about=about.get(name, "")) for name in self._rows}

    def _choice(self, name: str, label: str, options: Mapping[Any, str]) -> MenuItem:
        values, now = list(options), getattr(self._values, name)

        def turn(step: int) -> None:
            self._set(name, values[(values.index(now) + step) % len(values)])

        return MenuItem(label, partial(turn, 1), options[now], turn=turn)

    def _dial(self, name: str, label: str, span: range, unit: str = "") -> MenuItem:
        now = getattr(self._values, name)

        def turn(step: int) -> None:
            self._set(name, max(span[0], min(span[-1], now + step * span.step)))

        return MenuItem(label, partial(turn, 1), f"{now}{unit}", turn=turn)

    def _set(self, name: str, value: object) -> None:
        setattr(self._values, name, value)
        if name == "language":
            use_language(self._values.language)
        elif name == "tips":
            forget_tips(self._front.settings)
        self._store()


class KeysMenu(_StoringMenu):
    _binding: Action | None = None

    def view(self) -> MenuView:
        waits = bool(self._binding)
        return MenuView("keys", _("Keys"), self.entries(), problems=self._explained(), awaits_key=waits)

    def items(self) -> dict[str, MenuItem]:
        keys = self._front.keys.keys | ({self._binding: _("press a key...")} if self._binding else {})
        return {
            **{
                action.value: MenuItem(_(text), partial(self._await_key, action), keys[action])
                for action, (_key, text) in ACTIONS.items()
            },
            "vi": MenuItem(_("Walk with the vi keys: h j k l"), self._use_vi_keys),
            "defaults": MenuItem(_("Restore the defaults"), partial(self._keep, Keymap({}))),
        }

    def act(self, action: str) -> Next:
        if not self._binding:
            return super().act(action)
        if not action.startswith("key "):
            self._binding = None
        elif self._front.keys.bind(self._binding, action.removeprefix("key ")):
            self._keep(self._front.keys)
        return None

    def _use_vi_keys(self) -> None:
        for action, key in zip((Action.WEST, Action.SOUTH, Action.NORTH, Action.EAST), "hjkl", strict=True):
            self._front.keys.bind(action, key)
        self._keep(self._front.keys)

    def _await_key(self, action: Action) -> None:
        self._binding = action

    def _keep(self, keys: Keymap) -> None:
        self._binding, self._front.keys, self._values.keys = None, keys, keys.changes()
        self._store()
