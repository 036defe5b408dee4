"""Lays out the title screen of a Ren'Py project in its own look."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from fission.session.settings import Settings
from fission.story.displayables import TitlePart
from fission.story.game import Story
from fission.story.host import Alone
from fission.story.script import Asset
from fission.story.state import StoryState
from fission.story.statements import Play
from fission.story.text import Styled, Text, styled
from fission.story.theme import figure_in
from fission.ui.audio.clips import Clip
from fission.ui.audio.output import Output, open_speaker
from fission.ui.audio.volumes import Volumes
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.easel import Drawing
from fission.ui.present.scene.panels import Panels, clickable, piled, placement_in
from fission.ui.text.i18n import authored, translation

#: Ren'Py's own words, which give way to ours, in the player's language.
_STOCK_LABELS = ("Start", "Load", "Preferences", "Quit")


class TitleMusic:
    def __init__(self, clips: list[Clip], settings: Settings) -> None:
        self._clips, self._settings = clips, settings
        self._speaker: Output | None = None

    def play(self) -> None:
        """Or, if it is playing, follow any change of the volume."""
        volumes = Volumes.of(self._settings)
        if self._speaker:
            self._speaker.set_volume(volumes)
        elif self._clips:
            self._speaker = open_speaker(volumes)
            self._speaker.play(Play("music", ("title",), loop=True), self._clips)

    def stop(self) -> None:
        if self._speaker:
            self._speaker.stop()
        self._speaker = None


class TitlePage:
    def __init__(self, assets: Assets) -> None:
        """Raises `BadInput`."""
        self._assets = assets
        self._script = script = assets.script
        self._panels = Panels(assets, Story(script, Alone(), StoryState()).depiction())

    def music(self) -> list[Clip]:
        written, part = self._panels.theme.title_music()
        path: Path | None = self._assets.path("audios", Asset(written, 0))
        return [Clip(path, part)] if path else []

    def pictures(self) -> tuple[Layer, ...]:
        """Those of its layers that are no words or buttons, nor the panel behind them."""
        panels, stage = self._panels, self._assets.stage
        drawings = (
            self._decoration(part) if part.kind == "add" else self._ground(part)
            for part in self._script.title_parts or panels.theme.usual_title()
            if part.kind in ("add", "imagemap")
        )
        return tuple(layer for each in drawings for layer in each.within(0, 0, *stage))

    def _ground(self, imagemap: TitlePart) -> Drawing:
        look = imagemap.style.get("ground") or imagemap.style.get("idle")
        return self._panels.picture(look, self._assets.stage)

    def layers(self, rows: Mapping[str, str]) -> tuple[Layer, ...]:
        """`rows` has the label of each action. One that the author has no button for stands in our column."""
        panels, stage = self._panels, self._assets.stage
        parts = self._script.title_parts or panels.theme.usual_title()
        own = {each.row: each for each in reversed(parts) if each.row in rows}
        column = panels.theme.style("navigation_vbox")
        drawings, hover, across = list[Drawing](), Drawing(), False
        for part in parts:
            if part.kind in ("vbox", "hbox"):
                stated = placement_in(part.style)
                column = (
                    column | part.style
                    if stated.keys() - {"xpos"} <= {"xoffset"}
                    else {"spacing": 0} | part.style
                )
                across = part.kind == "hbox"
            elif part.kind == "imagemap":
                drawings.append(self._ground(part))
                hover = panels.picture(part.style.get("hover"), stage)
            elif not part.row:
                drawings.append(self._decoration(part))
        listed: list[Drawing] = []
        for action, label in rows.items():
            part = own.get(action) or TitlePart("textbutton", {}, action, boxed=True)
            button = self._button(part, label, hover)
            if not button.width:  # its picture is missing
                part = TitlePart("textbutton", {}, action, boxed=True)
                button = self._button(part, label, hover)
            (listed if part.boxed else drawings).append(button)
        drawings.append(
            replace(
                piled(listed, figure_in(column, "spacing"), across=across), placement=placement_in(column)
            )
        )
        return tuple(layer for each in drawings for layer in each.within(0, 0, *stage))

    def _decoration(self, part: TitlePart) -> Drawing:
        panels, stage, theme = self._panels, self._assets.stage, self._panels.theme
        if part.kind == "add":
            size = {name: figure_in(part.style, name) for name in ("xsize", "ysize") if name in part.style}
            return panels.picture(part.style.get("argument"), stage, placement_in(part.style) | size)
        style = theme.style(part.kind) | part.style
        if part.kind == "main_menu_frame":
            return panels.window(style, [], stage)
        if not theme.value("show_name"):
            return Drawing()
        version, room = self._script.settings.get("config.version"), figure_in(style, "xmaximum", stage[0])
        texts = {"main_menu_title": authored(self._script.title), "main_menu_version": str(version or "")}
        lines = [
            panels.text(styled(Text.filled([text], {})), theme.style(name), room)
            for name, text in texts.items()
            if text
        ]
        return replace(piled(lines, 0), placement=placement_in(style))

    def _button(self, part: TitlePart, label: str, hover: Drawing) -> Drawing:
        panels, stage, argument = self._panels, self._assets.stage, part.style.get("argument")
        if part.kind == "imagebutton":
            states = (
                panels.picture(part.style.get(each), stage, placement_in(part.style))
                for each in ("idle", "hover")
            )
            return clickable(next(states), next(states), part.row)
        match argument:
            case [int(x), int(y), int(width), int(height)]:
                spot = Drawing(width, height, placement={"xpos": x, "ypos": y})
                return clickable(spot, hover.cropped(x, y, width, height), part.row)
            case str() if argument not in _STOCK_LABELS:
                return panels.button(
                    "navigation_button",
                    styled(Text.filled([argument], {}), translation),
                    part.row,
                    part.style,
                )
        return panels.button("navigation_button", Styled(label), part.row, part.style)
