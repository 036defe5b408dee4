"""The settings, and the page that rebinds keys."""

from collections.abc import Sequence
from functools import partial

from fission.ui.common.i18n import LANGUAGES, _, explain, use_language
from fission.ui.common.keys import ACTIONS, Keymap
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Size, Span, paragraph
from fission.ui.terminal.menu import COLUMN, Entry, MenuPage
from fission.ui.terminal.shell import Hint, Shell
from fission.ui.terminal.wasteland.map import tile_set


class _Storing(MenuPage):
    """Keeps each change at once, and says so if it cannot."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._problems = shell.settings.problems

    def store(self) -> None:
        self._problems = self.shell.settings.store()

    def preamble(self) -> list[Line]:
        return [
            line for each in self._problems[:2] for line in paragraph(explain(each), COLUMN, palette.DANGER)
        ]


class SettingsPage(_Storing):
    def entries(self) -> list[Entry]:
        switch = {True: _("on"), False: _("off")}
        automatic = {"auto": _("automatic")}
        return [
            self._choice(
                "language", _("Language"), automatic | LANGUAGES, _("The story itself is in English.")
            ),
            self._choice(
                "tiles",
                _("Tile set"),
                automatic | {"unicode": "Unicode", "ascii": "ASCII"},
                _("Choose ASCII if the two rows below do not end in the same column."),
            ),
            self._choice(
                "text_speed", _("Text speed"), {"slow": _("slow"), "fast": _("fast"), "instant": _("instant")}
            ),
            self._choice(
                "animations",
                _("Animations"),
                switch,
                _("The title, the logos in battle, and the pace of travel."),
            ),
            self._choice(
                "tips", _("Tips"), switch, _("Each is shown once. Turning them on shows them all again.")
            ),
            Entry(_("Keys"), lambda: self.shell.push(KeysPage(self.shell))),
        ]

    def draw(self, size: Size) -> list[Line]:
        self.title = _("Settings")
        lines = super().draw(size)
        if self.cursor.index == 1:
            sample = list(tile_set(self.shell.glyphs).values())
            margin = Span(" " * ((size.width - COLUMN) // 2))
            lines[-8:-6] = [[margin, *sample, Span("|")], [margin, Span("=" * 2 * len(sample) + "|")]]
        return lines

    def _choice(
        self, name: str, label: str, options: dict[str, str] | dict[bool, str], about: str = ""
    ) -> Entry:
        values, labels = self.shell.settings.values, list(options.values())
        index = list(options).index(getattr(values, name))

        def turn(step: int) -> None:
            setattr(values, name, list(options)[(index + step) % len(options)])
            if name == "language":
                use_language(values.language)
            elif name == "tips":
                values.tips_seen.clear()
            self.store()

        return Entry(label, partial(turn, 1), labels[index], about, turn=turn)


class KeysPage(_Storing):
    LABEL_WIDTH = 36

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Keys")
        self._binding: str | None = None

    def entries(self) -> list[Entry]:
        keys = self.shell.keys.keys
        waiting = _("press a key...")
        entries = [
            Entry(
                _(text),
                partial(setattr, self, "_binding", action),
                waiting if action == self._binding else keys[action],
            )
            for action, (_key, text) in ACTIONS.items()
        ]
        return [*entries, Entry(_("Restore the defaults"), partial(self._keep, Keymap({})))]

    def hints(self) -> Sequence[Hint]:
        if self._binding:
            return [
                Hint(_("A letter or sign"), _("bind it, swapping if it is in use")),
                Hint("Esc", _("cancel"), "back"),
            ]
        return super().hints()

    def press(self, key: str) -> None:
        if not self._binding or key == "escape":
            super().press(key)
        elif self.shell.keys.bind(self._binding, key):
            self._keep(self.shell.keys)

    def act(self, action: str) -> None:
        if self._binding:
            self._binding = None
        else:
            super().act(action)

    def _keep(self, keys: Keymap) -> None:
        self._binding = None
        self.shell.keys = keys
        self.shell.settings.values.keys = keys.changes()
        self.store()
