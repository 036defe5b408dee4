"""A story in the window: its keys, its buttons and its menus."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from fission.core.text import printable
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.story.statements import LONGEST_ANSWER
from fission.ui.present.menus.menu import Next, Open, Play
from fission.ui.present.menus.saves import LoadMenu, ask_to_save
from fission.ui.present.menus.settings import SettingsMenu
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.box import Box
from fission.ui.present.scene.reading import FRAME, TICK, Reading
from fission.ui.present.scene.view import SceneView
from fission.ui.text.exit_message import exit_message
from fission.ui.text.i18n import _
from fission.ui.text.narration import NARRATOR
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, DIM, GOLD, WIDTH, Canvas
from fission.ui.window.menus import Menu, MenuItem, Prompt, follow
from fission.ui.window.story import pages
from fission.ui.window.story.history import History
from fission.ui.window.story.stage import Stage
from fission.ui.window.window import Key, Screen, Window


class _Question(Prompt):
    VEIL = 90


def dress(source: ScriptSource) -> None:
    """Give the window a work's own title and font."""
    pygame.display.set_caption(printable(source.title) or "The Fission")
    fonts.prefer(source.project_file(source.project.font) if source.project.font else None)


class StoryScreen(Screen):
    def __init__(self, window: Window, session: Session, then: Callable[[], None] | None = None) -> None:
        """With `then`, the story is an unsaved scene of something larger, which goes on when it ends."""
        super().__init__(window)
        self.session = session
        self.session.begin(NARRATOR)
        self._then = then
        self._depth = len(window.screens)
        self._hurrying = False  # while Ctrl is held
        self._answer: str | None = None  # from the prompt above, as it closes
        self._open()

    def _open(self) -> None:
        self.reading = Reading(self.session, self.window, self.session.do, aloud=True, animated=True)
        self._game = self.session.game  # which an edit of a watched script replaces
        self._stage = Stage(self.reading.assets)
        self._selection = (0, 0)  # a page, and an offer on it
        self._asked = 0  # the page whose question has been put
        self._ticked: tuple[object, float] = (None, 0)  # the transition of the last tick, and its time
        if not self._then:
            dress(self.reading.assets.source)

    def close(self) -> None:
        self.reading.close()
        if not self._then:
            self.session.close()
            self.window.exit_messages = exit_message(self.session, window=True)

    def idle(self) -> None:
        self.session.idle()

    def reveal(self) -> None:
        self._hurrying = False  # the screen above may have had the release of Ctrl
        self.reading.refresh()
        if (answer := self._answer) is not None:
            self._answer = None
            self.reading.act(f"answer {answer}")

    # Time

    @property
    def interval(self) -> float | None:
        waiting = (
            self._hurrying
            or self._must_ask
            or self.session.at_title
            or (self._then and self.session.game.outcome)
        )
        interval = self.reading.interval
        return min(TICK, interval or TICK) if waiting else interval

    def tick(self) -> bool:
        reading, was_moving = (
            self.reading,
            self.reading.typing or self.reading.timed or self.interval == FRAME,
        )
        if reading.follow_edits():
            if self.session.game is not self._game:
                reading.close()
                self._open()
                self.reading.complete()
        elif self._then and self.session.game.outcome:
            self._then()
        elif self.session.at_title and not reading.beat:
            self._leave()
        elif self._must_ask:
            self._ask()
        elif reading.tick(self._elapsed()) or self._hurrying:
            self._go_on()
            self._hurrying &= not (reading.view().page.needs_answer or reading.view().ending)
        else:
            return was_moving or reading.moved
        return True

    def _elapsed(self) -> float:
        """What moves keeps to the clock however slow the frames are, once its pictures have been loaded."""
        (beat, then), self._ticked = self._ticked, (self.reading.beat, self.window.clock())
        if not (self.reading.beat or self.reading.in_motion or self.reading.timed):
            return TICK
        return min(0.1, self.window.clock() - then) if beat is self.reading.beat else 0

    # What the player can do

    def _go_on(self) -> None:
        if self.reading.asking:
            return self._ask()
        if (view := self.reading.view()).box is None:  # keys may come faster than frames
            pages.sheet(self.reading, view.page, self._indent(view))  # which finds the sheet's end
        return self.reading.act("next")

    @property
    def _must_ask(self) -> bool:
        return self.reading.asking and self._asked != self.reading.number

    def _ask(self) -> None:
        def keep(answer: str) -> None:
            self._answer = answer

        self._asked, question = self.reading.number, self.reading.view().page.question
        self.window.push(_Question(self.window, question or "", keep, "", LONGEST_ANSWER))

    def _offers(self, view: SceneView) -> list[MenuItem]:
        """The options of a choice, or the ways on from an ending."""
        if self._then or view.transition or not view.ending:
            return [MenuItem(each.label, partial(self.reading.act, each.action)) for each in view.choices]
        back = view.actions["back"]
        ways = [] if back.refusal else [MenuItem(back.label, partial(self.reading.act, "back"))]
        return [*ways, MenuItem(_("Start again"), self._restart), self._way_out()]

    def _way_out(self) -> MenuItem:
        if self._depth:
            return MenuItem(_("Story map") if self._then else _("Title screen"), self._leave)
        return MenuItem(_("Quit"), self.window.unwind)

    def _leave(self) -> None:
        self.window.unwind(self._depth + 1)
        self.window.pop()

    def _selected(self, view: SceneView) -> int | None:
        """The selected offer: none on a new page, so that a hasty key makes no choice."""
        number, index = self._selection
        return index if number == view.number else None

    def _select(self, view: SceneView, step: int) -> None:
        index = min(0, step) if (selected := self._selected(view)) is None else selected + step
        self._selection = (view.number, index % len(self._offers(view)))

    def _reading_buttons(self, view: SceneView) -> list[MenuItem]:
        return [
            MenuItem(view.actions["back"].label, partial(self.reading.act, "back"), key="page up"),
            MenuItem(_("History"), self._history, key="h"),
            MenuItem(view.actions["auto"].label, partial(self.reading.act, "auto"), key="a"),
        ]

    def _menu_buttons(self) -> list[MenuItem]:
        window, session = self.window, self.session
        saving = [
            MenuItem(_("Save"), lambda: self._show(ask_to_save(session, session.own_save_name())), key="s"),
            MenuItem(_("Load"), lambda: self._show(LoadMenu(window)), key="l"),
        ]
        settings = MenuItem(_("Settings"), lambda: self._show(SettingsMenu(window)), key="o")
        return [*([] if self._then else saving), settings]

    def _history(self) -> None:
        self.window.push(History(self.window, self.session.log.turns))

    def _show(self, step: Next) -> None:
        follow(self.window, step, self._go_to)

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            self._begin(step.session)

    def _menu(self) -> None:
        def entries() -> list[MenuItem]:
            return [MenuItem(_("Continue"), self.window.pop), *self._menu_buttons(), self._way_out()]

        self.window.push(Menu(self.window, _("Menu"), entries))

    def _begin(self, session: Session) -> None:
        if self.session.watching:
            session.watch()
        self.window.unwind(self._depth)
        self.window.push(StoryScreen(self.window, session))

    def _restart(self) -> None:
        setup = self.session.setup
        assert isinstance(setup, StorySetup)
        self._begin(Session.new(setup.remembering().reseeded()))

    # Input

    def press(self, key: Key) -> None:
        view = self.reading.view()
        keyed = {button.key: button.run for button in (*self._reading_buttons(view), *self._menu_buttons())}
        keyed |= {
            "left": partial(self.reading.act, "back"),
            "tab": partial(self.reading.act, "skip"),
            "escape": self._menu,
            "q": self._menu if self._then else self.window.unwind,
        }
        selected = self._selected(view) is not None and key.name in ("return", "space")
        for choice in () if selected else view.choices:
            keyed |= dict.fromkeys(choice.keys, partial(self.reading.act, choice.action))
        if key.name in keyed:
            keyed[key.name]()
        elif self._offers(view) and (view.ending or not view.page.goes_on or self._is_for_buttons(view, key)):
            self._press_at_offers(view, key.name)
        elif key.name == "ctrl":
            self._hurrying = True
        elif key.name in ("return", "space", "right", "page down"):
            self._go_on()

    def _is_for_buttons(self, view: SceneView, key: Key) -> bool:
        """Beside a line, Enter goes on until one of them is selected."""
        confirms = key.name in ("return", "space") and self._selected(view) is not None
        return confirms or key.name in ("up", "down") or key.name.isdecimal()

    def _press_at_offers(self, view: SceneView, name: str) -> None:
        if name in ("up", "down"):
            self._select(view, 1 if name == "down" else -1)
        elif name in ("return", "space") and (selected := self._selected(view)) is not None:
            self._offers(view)[selected].run()
        elif name.isdecimal() and 0 < int(name) <= len(view.choices):
            self.reading.act(view.choices[int(name) - 1].action)

    def release(self, key: Key) -> None:
        self._hurrying &= key.name != "ctrl"

    def blur(self) -> None:
        self._hurrying = False

    def click(self, at: tuple[int, int], button: int) -> None:
        (self._menu if button == pygame.BUTTON_RIGHT else self._go_on)()

    def scroll(self, rows: int) -> None:
        if self.reading.view().screens.scrolls:
            self.reading.act(f"scroll {rows}")
        elif rows < 0:
            self._history()
        elif self._offers(view := self.reading.view()):
            self._select(view, 1)

    # Output

    def draw(self, canvas: Canvas) -> None:
        self._stage.draw(canvas, view := self._pointed(canvas))
        if self.window.screens[-1] is not self or view.transition:
            self._stage.overlay(canvas, (*view.screens.behind, *view.screens.ahead), self.reading.act)
            canvas.hotspots.clear()
        if self.window.screens[-1] is not self or (view.transition and view.transition.kind.seconds):
            return
        if view.transition or not view.ending:
            self._draw_screens(canvas, view, view.screens.behind)
            self._draw_page(canvas, view)
            self._draw_screens(canvas, view, view.screens.ahead)
            self._draw_buttons(canvas, view)
        elif not self._then:
            self._draw_ending(canvas, view)
        pages.draw_notices(canvas, self.reading.view().notices)  # a picture may just have proved unreadable

    def _focus(self, view: SceneView) -> str:
        """The action that the keyboard is on."""
        selected = self._selected(view)
        return view.choices[selected].action if selected is not None and view.choices[selected:] else ""

    def _pointed(self, canvas: Canvas) -> SceneView:
        """The view, with whatever the button under the mouse, or else the selected one, brings up."""
        view = self.reading.view()
        if not (layers := (*view.screens.behind, *view.screens.ahead)):
            return view
        areas = (each for each in reversed(layers) if each.action and each.lit is None)
        under = next((each for each in areas if self._stage.rect_of(each).collidepoint(canvas.mouse)), None)
        focus = self._focus(view)
        self.reading.act(f"point {under.action}" if under and not focus else f"focus {focus}")
        return self.reading.view()

    def _draw_screens(self, canvas: Canvas, view: SceneView, layers: Sequence[Layer]) -> None:
        if layers and not view.transition:
            self._stage.overlay(canvas, layers, self.reading.act, self._focus(view))

    def _indent(self, view: SceneView) -> int:
        """How far a side image reaches into our box."""
        reach = max((self._stage.rect_of(each).right for each in view.portrait), default=0)
        return max(0, min(pages.BOX.width // 3, reach - pages.BOX.left))

    def _draw_page(self, canvas: Canvas, view: SceneView) -> None:
        if view.box is None:
            pages.draw_text(canvas, self.reading, view, self._indent(view))
        self._stage.overlay(canvas, (*(view.box or ()), *view.portrait), self.reading.act, self._focus(view))
        if view.box is None and (options := [each for each in view.choices if not each.button]):
            lit = at if (at := self._selected(view)) is not None and at < len(options) else None
            pages.draw_choices(canvas, options, lit, self.reading.act, view.page.disabled)

    def _draw_own_buttons(self, canvas: Canvas, view: SceneView, box: Box) -> None:
        skip = MenuItem(view.actions["skip"].label, partial(self.reading.act, "skip"), key="tab")
        buttons = {each.key: each for each in (*self._reading_buttons(view), skip, *self._menu_buttons())}
        row = box.row_of({key: each.label for key, each in buttons.items()})
        self._stage.overlay(canvas, row, lambda key: buttons[key].run(), "a" if view.auto else "")

    def _draw_buttons(self, canvas: Canvas, view: SceneView) -> None:
        if view.advice:
            canvas.panel((WIDTH - 50 - (wide := fonts.width(view.advice, 22)), 78, wide + 30, 40))
            canvas.text(view.advice, (WIDTH - 35, 98), 22, BLUE, "midright")
        if self.reading.box:
            self._draw_own_buttons(canvas, view, self.reading.box)
            return
        skip = view.actions["skip"]
        canvas.button((WIDTH - 150, 20, 130, 48), skip.label, partial(self.reading.act, skip.action), size=24)
        buttons = [*self._reading_buttons(view), *self._menu_buttons()]
        widths = [fonts.width(button.label, 20) + 32 for button in buttons]
        x, y = pages.BOX.right - 24 - sum(widths), pages.BOX.bottom - 40
        if not pages.has_box(view):  # the picture may be of any colour
            canvas.panel((x, y, sum(widths), 36))
        for button, width in zip(buttons, widths, strict=True):
            hovered = canvas.hotspot((x, y, width, 36), button.run)
            on = button.key == "a" and view.auto
            label = f"[{button.label}]" if on else button.label
            canvas.text(label, (x + width // 2, y + 18), 20, GOLD if hovered or on else DIM, "center")
            x += width

    def _draw_ending(self, canvas: Canvas, view: SceneView) -> None:
        canvas.veil(170)
        top = canvas.paragraph(view.ending, 230, 56, GOLD) + 40
        for index, way in enumerate(self._offers(view)):
            rect = (WIDTH // 2 - 160, top + 68 * index, 320, 60)
            canvas.button(rect, way.label, way.run, lit=index == self._selected(view))


def play_story(window: Window, session: Session) -> None:
    window.push(StoryScreen(window, session))
