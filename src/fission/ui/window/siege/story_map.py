"""The story map, where the three stages unlock one by one."""

from functools import partial
from pathlib import Path

import pygame

from fission.core.problems import BadInput
from fission.modes.siege.stages import Difficulty
from fission.siege.state import Half
from fission.ui.present.siege.stages import PICTURE, PLACES, Stages
from fission.ui.text.i18n import _, explain
from fission.ui.text.siege_words import name_of, next_halves, players
from fission.ui.window.canvas import DIM, GOLD, GREEN, INK, NIGHT, Callback, Canvas
from fission.ui.window.keys import labels
from fission.ui.window.menus import notice
from fission.ui.window.siege.flow import play_stage, show_scene
from fission.ui.window.siege.practice import Practice
from fission.ui.window.siege.scoreboards import Scoreboards
from fission.ui.window.siege.settings import siege_settings
from fission.ui.window.window import Key, Screen, Window


class StoryMap(Screen):
    def __init__(
        self,
        window: Window,
        seed: int | None = None,
        difficulty: Difficulty = "easy",
        computer: list[Half] | None = None,
        *,
        record: Path | None = None,
    ) -> None:
        super().__init__(window)
        self._stages, self._record = Stages(seed, difficulty, computer or []), record
        self._picture = pygame.image.load(PICTURE).convert()

    def reveal(self) -> None:
        self._stages.refresh()

    def _play(self, number: int, *, told: bool = False) -> None:
        """A stage that has been won comes without its scenes, unless they are asked for."""
        if number > self._stages.last_open:
            return
        self._stages.choose(number)
        told |= self._stages.is_new

        def begin() -> None:
            try:
                session = self._stages.start()
                if self._record:
                    session.record_to(self._record)
            except BadInput as error:
                notice(self.window, explain(error.problems[0]))
            else:
                play_stage(self.window, session, f"after_{number}" if told else None)

        if told:
            show_scene(self.window, f"before_{number}", begin)
        else:
            begin()

    def _practise(self) -> None:
        self.window.push(Practice(self.window, self._stages.start()))

    def _buttons(self) -> list[tuple[str, str, Callback]]:
        window, stages = self.window, self._stages
        other = "hard" if stages.difficulty == "easy" else "easy"
        return [
            ("d", name_of(stages.difficulty), partial(setattr, stages, "difficulty", other)),
            (
                "p",
                players(stages.computer),
                partial(setattr, stages, "computer", next_halves(stages.computer)),
            ),
            ("r", _("Practice"), self._practise),
            ("s", _("Scoreboards"), lambda: window.push(Scoreboards(window, stages.board))),
            ("o", _("Settings"), lambda: window.push(siege_settings(window))),
            ("q", _("Quit"), window.pop),
        ]

    def press(self, key: Key) -> None:
        keyed = {name: run for name, _label, run in self._buttons()} | {"escape": self.window.pop}
        if key.name in keyed:
            keyed[key.name]()
        elif key.name in ("left", "right"):
            self._stages.choose(self._stages.chosen + (1 if key.name == "right" else -1))
        elif key.name == "t":
            self._play(self._stages.chosen, told=True)
        elif key.name in ("return", "space"):
            self._play(self._stages.chosen)

    def draw(self, canvas: Canvas) -> None:
        stages = self._stages
        canvas.surface.blit(self._picture)
        canvas.text(_("The Siege of Highwater"), (70, 50), 60, GOLD)
        canvas.text(
            _("One keeps the rhythm on {keys}. The other builds with the mouse.").format(
                keys=labels(self.window.settings.values.lane_keys)
            ),
            (74, 145),
            26,
        )
        pygame.draw.lines(canvas.surface, DIM, False, PLACES, 4)
        for number, (title, (x, y)) in enumerate(zip(stages.titles, PLACES, strict=True), 1):
            unlocked = number <= stages.last_open
            hovered = unlocked and canvas.hotspot((x - 130, y - 48, 260, 150), partial(self._play, number))
            ink = GREEN if number in stages.won else INK if unlocked else "#6b675a"
            ink = GOLD if hovered or number == stages.chosen else ink
            pygame.draw.aacircle(canvas.surface, NIGHT, (x, y), 46)
            pygame.draw.aacircle(canvas.surface, ink, (x, y), 46, 8 if ink == GOLD else 3)
            canvas.text("★" if number in stages.won else str(number), (x, y - 2), 44, ink, "center")
            canvas.panel((x - 130, y + 56, 260, 46))
            canvas.text(name_of(title) if unlocked else _("Locked"), (x, y + 78), 26, ink, "center")
            if number == stages.chosen and number in stages.won:
                retell, label = partial(self._play, number, told=True), _("with the story")
                canvas.button((x - 130, y + 106, 260, 40), f"T  {label}", retell, size=20)
        for index, (key, label, run) in enumerate(self._buttons()):
            canvas.button((25 + 260 * index, 750, 250, 56), f"{key.upper()}  {label}", run, size=21)
