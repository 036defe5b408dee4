"""What a scene shows, in the player's language."""

import re

from msgspec import Struct

from fission.campaign.journey import Journey
from fission.campaign.prices import FREE
from fission.core.text import Worded, printable
from fission.session.saves import Note
from fission.story.game import Story
from fission.story.stage import Transition
from fission.story.text import Style, Styled, legible, styled
from fission.ui.present.presenter import Layer, Option
from fission.ui.present.scene.offers import OfferView, offer_of
from fission.ui.text.i18n import _, authored, translation
from fission.ui.text.price_words import cost_text, danger_text, price_text
from fission.wasteland.view import Status

#: Ren'Py's names for keys, where ours differ.
_KEYS = {
    "game_menu": "escape",
    "kp_enter": "return",
    "input_enter": "return",
    "pageup": "page up",
    "pagedown": "page down",
}


class ChoiceView(Option, frozen=True):
    """An option of a menu. In a journey `value` is its price, which is also given in its two parts."""

    cost: str = ""
    danger: str = ""
    button: bool = False  # it is one of a screen's
    keys: tuple[str, ...] = ()  # that the author has given it, such as `space`


class Line(Struct, frozen=True):
    speaker: str
    colour: str
    text: str


class PageView(Struct, frozen=True):
    """The words of one page: a line, with the choices or the question that it leads to."""

    heading: str
    speaker: str
    colour: str  # of the speaker's name, if the story gives one
    text: str
    styles: tuple[tuple[int, Style], ...]  # each with the letter from which it holds
    paragraphs: list[str]  # the text, parted where it must be
    middle: bool  # it stands in the middle of the screen
    choices: list[ChoiceView]
    question: str | None  # which the action `answer TEXT` replies to
    offer: OfferView | None = None  # the notes that the choices stand for
    disabled: list[tuple[int, str]] = []  # greyed options, each with the count of the choices above it
    shown: list[str] = []  # the texts of screens, and of `show text`
    goes_on: bool = True  # without a choice. Any choices are then buttons, which stand beside the line
    nvl: bool = False  # the line stands below those before it, on a page
    above: list[Line] = []  # those lines
    figure: str = ""  # the tag that the speaker's picture would have, by their last name

    @property
    def needs_answer(self) -> bool:
        return not self.goes_on or self.question is not None


class TransitionView(Struct, frozen=True):
    kind: Transition
    progress: float  # from 0 to 1
    before: tuple[Layer, ...]


class ScreensView(Struct, frozen=True):
    """The story's own screens, in the pixels of its stage."""

    behind: tuple[Layer, ...] = ()  # the box and the menu
    ahead: tuple[Layer, ...] = ()  # of them
    scrolls: bool = False  # whether the action `scroll ROWS` has anything to move


class SceneView(Struct, frozen=True):
    number: int  # goes up with each page
    page: PageView
    typed: int  # letters of the page's text
    stage: tuple[int, int]
    pictures: tuple[Layer, ...]  # from back to front
    transition: TransitionView | None  # the page is held back until it is over
    shows_land: bool  # in place of pictures, where there are none
    status: Status | None  # of the journey around the scene
    earlier: list[Note]  # this scene's messages before the line
    later: list[Note]  # the latest ones after it
    notices: list[Note]  # for a screen that shows neither: problems, saves and the story's notifications
    advice: str
    selected: int | None  # of the notes on offer, from 0
    auto: bool
    actions: dict[str, Option]
    ending: str  # its headline, once the game is over
    shown: list[str] = []  # the texts on the stage, for a screen that cannot draw them there
    portrait: tuple[Layer, ...] = ()  # the speaker's side image, which stands over the box
    #: The line and its choices in the project's own look, over the pictures. None asks for our own.
    box: tuple[Layer, ...] | None = None
    moving: bool = False  # the pictures change with every frame
    screens: ScreensView = ScreensView()

    @property
    def choices(self) -> list[ChoiceView]:
        """The page's choices, once they can be made."""
        return [] if self.transition else self.page.choices


def written(story: Story, text: str, size: float = 0) -> Styled:
    """In the player's language. `size` is that of a text in the project's own look."""
    joint = "\n" if story.script.renpy else " "
    line = styled(text, lambda source: joint.join(map(printable, translation(source).split("\n"))), size)
    return line if line.waits else line._replace(text=line.text.rstrip())


def _key_name(written: str) -> str:
    name = written.removeprefix("repeat_").removeprefix("K_").lower()
    return _KEYS.get(name, name)


def line_of(story: Story) -> Styled:
    """The line on show, with the waits and speeds that it is typed by."""
    view = story.view()
    return written(story, _(view.text) if view.offer else view.text)


def page_of(story: Story, journey: Journey | None) -> PageView:
    """The page that a story shows, with prices and notes if it is a journey's."""

    def words(text: str) -> str:
        return (
            printable(authored(text))
            if isinstance(text, Worded)
            else written(story, text).text.replace("\n", " ")
        )

    view, line = story.view(), line_of(story)
    offer = offer_of(journey) if journey and view.offer else None
    labels = [each.name for each in offer.notes] if offer else list(map(words, view.choices))
    prices = journey.prices() if journey and labels else [FREE] * len(labels)
    buttons = dict(enumerate(story.buttons[: view.buttons], len(labels) - view.buttons + 1))
    if story.script.renpy:
        paragraphs = line.text.split("\n")
    else:  # SimRen'Py breaks middle text with a run of spaces
        paragraphs = re.split(r"\s{8,}", line.text.strip()) if view.middle else [line.text]
    colour = story.state.said.colour if story.state.said else ""
    nvl = bool(story.state.page and story.state.said and story.state.said.nvl is True and line.text)
    return PageView(
        heading="" if story.state.caller else " ".join(words(view.heading).split()),
        speaker=words(view.speaker or ""),
        colour=legible(colour) if story.script.renpy else colour,
        text=line.text,
        styles=tuple(line.styles),
        paragraphs=paragraphs,
        middle=view.middle,
        choices=[
            ChoiceView(
                f"choose {n}",
                label,
                value=_("selected") if n in buttons and buttons[n].element.selected else price_text(price),
                cost=cost_text(price),
                danger=danger_text(price),
                button=n in buttons,
                keys=tuple(map(_key_name, buttons[n].keys)) if n in buttons else (),
            )
            for n, (label, price) in enumerate(zip(labels, prices, strict=True), 1)
        ],
        question=view.asking and words(view.asking),
        offer=offer,
        disabled=[(place, words(text)) for place, text in view.disabled],
        shown=list(map(words, view.shown)),
        goes_on=story.takes_next if view.buttons or story.due else not labels,
        nvl=nvl,
        above=[
            Line(words(each.speaker or ""), legible(each.colour), written(story, each.text).text)
            for each in (story.state.page[:-1] if nvl else ())
        ],
        figure=(view.speaker or "").rpartition(" ")[2].lower(),
    )
