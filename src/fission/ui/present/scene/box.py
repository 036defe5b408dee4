"""Lays out a page in the project's own look: its line, its speaker's name and its choices."""

from collections.abc import Callable, Mapping

from msgspec import UNSET
from msgspec.structs import replace

from fission.story.displayables import Style
from fission.story.game import Story
from fission.story.stage import aligned, along
from fission.story.state import Said
from fission.story.text import Styled, Text
from fission.story.theme import figure_in
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.easel import Drawing
from fission.ui.present.scene.panels import Panels, piled, placement_in
from fission.ui.present.scene.typewriter import Row
from fission.ui.present.scene.view import PageView, written

#: Given a text as it is wrapped and the rows that fit, the rows to show now.
Sheet = Callable[[list[str], int], list[Row]]
#: In place of a window whose picture is missing.
_SHADE = "#000000cc"
_NOTHING = Said(None, Text())


class Box:
    """Made for one page."""

    def __init__(self, story: Story, assets: Assets, page: PageView) -> None:
        self._story = story
        self._page = page
        self._view = view = story.view()
        said = story.state.said or _NOTHING
        self._said = said if view.text == said.text else _NOTHING
        self._panels = Panels(assets, story.depiction())
        self._theme, self._stage, self._typesetter = assets.theme, assets.stage, assets.easel.typesetter
        self._choices: Drawing | None = None

    @classmethod
    def of(cls, story: Story, assets: Assets, page: PageView) -> "Box | None":
        """None where our own look serves."""
        return cls(story, assets, page) if (assets.theme.is_own or page.nvl) and not page.offer else None

    def layers(self, sheet: Sheet, typed: int) -> tuple[Layer, ...]:
        stage, page = self._stage, self._page
        self._choices = self._choices or self._menu()
        if page.nvl:
            return self._nvl(sheet, typed, self._choices).within(0, 0, *stage)
        line = Drawing()
        if page.middle and not self._choices.layers:
            style = self._style("centered_text", "what", self._said)
            line = self._line(style, sheet, typed, (0.9 * stage[0], 0.9 * stage[1]))
        elif self._said.text or self._said.speaker:
            line = self._window(sheet, typed)
        return line.within(0, 0, *stage) + self._choices.within(0, 0, *stage)

    def row_of(self, labels: Mapping[str, str]) -> tuple[Layer, ...]:
        """Small buttons along the bottom, by their actions."""
        buttons = [self._panels.button("quick_button", Styled(labels[each]), each) for each in labels]
        return piled(buttons, 0, across=True).within(0, 0, *self._stage, aligned(0.5, 1.0))

    def _style(self, name: str, part: str, said: Said) -> Style:
        own = self._theme.of_speaker("" if said.looks is UNSET else said.looks, part)
        return (
            self._theme.style(name) | ({"color": said.colour} if part == "who" and said.colour else {}) | own
        )

    def _styled(self, text: str, style: Style) -> Styled:
        return written(self._story, text, self._panels.lettering(style).size)

    def _line(self, style: Style, sheet: Sheet, typed: int, room: tuple[float, float]) -> Drawing:
        """As much of the line on show as fits, and has been typed."""
        line, lettering = self._styled(self._said.text, style), self._panels.lettering(style)
        width = self._width(style, room[0])
        rows = self._typesetter.rows(line, lettering, width)
        fitting = int(room[1] / self._typesetter.row_height(lettering, line) + 0.1)
        shown = [(each.start, each.text) for each in sheet([text for _, text in rows], max(1, fitting))]
        layer = self._typesetter.layer(line, lettering, width, shown, typed)
        return self._panels.placed(layer, style, width if "xsize" in style else 0)

    def _width(self, style: Style, room: float) -> float:
        return max(1, along(figure_in(style, "xsize", figure_in(style, "xmaximum", 1.0)), room))

    def _window(self, sheet: Sheet, typed: int) -> Drawing:
        panels, stage, said = self._panels, self._stage, self._said
        frame, words = self._style("window", "window", said), self._style("say_dialogue", "what", said)
        _, above, *room = panels.inside(frame, stage)
        top = panels.window(frame | {"background": None}, [], stage).corner(*stage)[1] + above
        top += along(figure_in(words, "ypos"), room[1]) if not figure_in(words, "yanchor") else 0
        parts = [self._line(words, sheet, typed, (room[0], stage[1] - max(0, top)))]
        if said.speaker:
            label, namebox = self._style("say_label", "who", said), self._style("namebox", "namebox", said)
            name = panels.text(self._styled(said.speaker, label), label, room[0])
            parts.insert(
                0, name if namebox.get("absent") else panels.window(namebox, [name], (room[0], room[1]))
            )
        return panels.window(frame, parts, stage, lacking=_SHADE)

    def _menu(self) -> Drawing:
        page, view = self._page, self._view
        name = "nvl_button" if page.nvl else "choice_button"
        rows = [
            (text, each.action)
            for text, each in zip(view.choices, page.choices, strict=False)
            if not each.button
        ]
        for place, text in reversed(view.disabled):
            rows.insert(place, (text, ""))
        words, lacking = self._theme.style(f"{name}_text"), "" if page.nvl else _SHADE
        buttons = [
            self._panels.button(name, self._styled(text, words), action, lacking=lacking)
            for text, action in rows
        ]
        if page.nvl:
            return self._column(buttons, figure_in(self._theme.style("nvl_window"), "spacing"))
        style = self._theme.style("choice_vbox")
        menu = replace(piled(buttons, figure_in(style, "spacing")), placement=placement_in(style))
        menu = menu.scaled(*2 * [min(1, 0.94 * self._stage[1] / max(1, menu.height))])
        x, y = menu.corner(*self._stage)
        return Drawing(layers=menu.at(x, max(0, min(y, self._stage[1] - menu.height))))

    def _column(self, parts: list[Drawing], spacing: float) -> Drawing:
        """Down the page of NVL, each placed across its whole width."""
        width = self._panels.inside(self._theme.style("nvl_window"), self._stage)[2]
        return piled(
            [Drawing(width, each.height, each.within(0, 0, width, each.height)) for each in parts], spacing
        )

    def _nvl(self, sheet: Sheet, typed: int, choices: Drawing) -> Drawing:
        """The lines since the page was cleared. The oldest go where it is too full."""
        frame = self._theme.style("nvl_window")
        *_, width, height = self._panels.inside(frame, self._stage)
        spacing, earlier = figure_in(frame, "spacing"), self._story.state.page[:-1]
        room = width, max(0.3 * height, height - choices.height - spacing)
        parts = [self._entry(self._said, room, sheet, typed), *([choices] if choices.layers else [])]
        most = int(self._theme.figure("nvl_list_length")) or len(earlier) + 1
        for said in earlier[::-1][: max(0, most - 1)]:
            entry = self._entry(said, room)
            if sum(each.height + spacing for each in parts) + entry.height > height + self._stage[1] / 20:
                break
            parts.insert(0, entry)
        page = self._column(parts, spacing)
        page = page.scaled(*2 * [min(1, self._stage[1] / max(1, page.height))])
        return self._panels.window(frame, [page], self._stage, lacking=_SHADE)

    def _entry(
        self, said: Said, room: tuple[float, float], sheet: Sheet | None = None, typed: int = 0
    ) -> Drawing:
        panels, words = (
            self._panels,
            self._style("nvl_dialogue" if said.speaker else "nvl_thought", "what", said),
        )
        parts = [self._line(words, sheet, typed, room) if sheet else self._whole(said.text, words, room[0])]
        if said.speaker:
            parts.insert(0, self._whole(said.speaker, self._style("nvl_label", "who", said), room[0]))
        layers = tuple(layer for each in parts for layer in each.within(0, 0, room[0], 0))
        least = panels.theme.figure("nvl_height")
        return Drawing(room[0], max(least, *(each.y + each.height for each in layers)), layers)

    def _whole(self, text: str, style: Style, room: float) -> Drawing:
        width = self._width(style, room)
        layer = self._typesetter.layer(self._styled(text, style), self._panels.lettering(style), width)
        return self._panels.placed(layer, style, width)
