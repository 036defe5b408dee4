"""The battle in the page, under the current rules or the classic ones."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fission.core.grid import Point
from fission.session.saves import Note
from fission.session.session import Session
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark, remarks
from fission.ui.browser.tab import CLOSE, Tab
from fission.ui.controls.actions import Action, Digit
from fission.ui.present.battle.base import FightPresenter
from fission.ui.present.battle.keys import ACTIONS, CALL
from fission.ui.present.battle.pictures import Beat
from fission.ui.present.battle.presenter import BattlePresenter
from fission.ui.present.battle.view import Banner, BattleScreen, Choice, Forecast, Picture, WeaponView
from fission.ui.present.presenter import Option
from fission.ui.present.wasteland.bag import BagPresenter, BagScreen
from fission.ui.present.wasteland.header import Header, header_of
from fission.ui.present.wasteland.presenter import road_of
from fission.ui.present.wasteland.scenery import layers_of
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import capital
from fission.wasteland.events import Ambush, Challenge, SetUpon
from fission.wasteland.game import Wasteland
from fission.wasteland.tactics.events import Introduced, PhaseBegan
from fission.wasteland.tactics.orders import Deed

#: A figure that slides and strikes needs so much longer than a terminal's, which jumps.
_SLOWER = 1.3
#: The key that each button is marked with.
_HINTS = {
    "attack": Action.ATTACK,
    "shove": Action.SHOVE,
    "wait": Action.REST,
    "call": CALL,
    "undo": Action.UNDO,
    "swap": Action.SWAP,
    "bag": Action.BAG,
    "feed": Action.FEED,
    "escape": Action.ESCAPE,
}


class Trick(Struct, frozen=True):
    """Something to know of a monster."""

    text: str
    kind: str  # empty if the text names none


class Card(Struct, frozen=True):
    """What is told beside the field, in the order in which it is shown."""

    lesson: str = ""
    forecast: Forecast | None = None
    text: str = ""  # in place of a forecast, or about what is looked at
    tricks: list[Trick] = []
    aside: str = ""
    happened: list[Remark] = []


class BattleView(Struct, frozen=True, kw_only=True):
    header: Header
    sky: str
    region: str
    encounter: str  # empty under the classic rules
    title: str
    prize: str
    field: Picture  # as the selected choice would leave it
    origins: dict[str, Point]  # where each body that the selected choice moves stands now
    commands_left: int
    playing: bool  # a beat is on show
    banner: Banner | None
    choices: list[Choice]
    selected: Choice | None
    target: Point | None
    weapons: list[WeaponView]
    margin: dict[str, str]
    note_rules: dict[str, str]  # while the player reads them
    card: Card
    buttons: dict[str, Option]  # by name
    keys: dict[str, str]
    words: dict[str, str]
    bag: BagScreen


class BattlePanel(Panel):
    """Besides its presenter's and its bag's actions it takes `ask escape` and `ask notes`."""

    KIND = "battle"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        wasteland = session.running(Wasteland)
        self._presenter: FightPresenter
        if road := bool(road_of(wasteland)):
            self._presenter = BattlePresenter(session, tab.controls, self.do, drawn=True)
        else:
            from fission.ui.present.battle.classic import ClassicPresenter

            self._presenter = ClassicPresenter(session, self.do)
        self._bag = BagPresenter(wasteland, self._send, sorts=road, keyed=False, asks=False)
        self._asked: Literal["escape", "notes"] | None = None
        self._changes = 0  # of what lies under the finger, apart from a selection

    @property
    def _opening(self) -> bool:
        beat = self._presenter.beat
        return bool(beat and beat.banner and beat.banner.kind == "opening")

    @property
    def beat(self) -> Beat | None:
        return None if self._opening else self._presenter.beat

    @property
    def interval(self) -> float | None:
        beat = self._presenter.beat
        return beat and beat.seconds * (1 if beat.banner else _SLOWER)

    @property
    def lingering(self) -> bool:
        return bool(self.interval)

    @property
    def captures_keys(self) -> bool:
        return self.lingering or self._bag.is_open

    @property
    def closable(self) -> bool:
        return self._bag.is_open or bool(self._asked) or self._presenter.has_selection

    @property
    def phase(self) -> object:
        return self._changes, self.lingering, self._bag.is_open

    def tick(self) -> None:
        self._presenter.act("tick")

    # The view

    def view(self) -> BattleView:
        screen = self._presenter.view()
        now, field = screen.field, screen.preview or screen.field
        sky, region, *_figures = layers_of(screen.status)
        places = {each.id: each.position for each in field.fallen}
        places |= {each.id: at for at, each in field.fighters().items()}
        hints = {} if self.tab.touch else {name: self.tab.keys.keys[key] for name, key in _HINTS.items()}
        return BattleView(
            header=header_of(replace(screen.status, hp=now.player.hp)),
            sky=sky,
            region=region,
            encounter=screen.encounter,
            title=screen.title,
            prize=screen.prize,
            field=field,
            origins={each.id: at for at, each in now.fighters().items() if places.get(each.id, at) != at},
            commands_left=now.commands_left,
            playing=self.lingering,
            banner=screen.banner,
            choices=screen.choices,
            selected=screen.selected,
            target=screen.target,
            weapons=screen.weapons,
            margin=screen.margin,
            note_rules=self._presenter.note_rules() if self._asked == "notes" else {},
            card=self._card(screen),
            buttons=self._buttons(screen),
            keys=hints,
            words=_words(now),
            bag=self._bag.view(),
        )

    def _card(self, screen: BattleScreen) -> Card:
        if self._opening:
            told = _since_opening(screen.notes)
            return Card(happened=remarks(each for each in told if not each.tells_of(Introduced)))
        if screen.seconds:
            return Card(happened=remarks(screen.notes[-3:]))
        if self._asked == "escape":
            return Card(text=next(each.about for each in screen.options if each.action == "escape"))
        if choice := screen.selected:
            weapon = capital(screen.attack) if choice.deed is Deed.ATTACK else ""
            text = "" if screen.forecast else choice.about
            return Card(
                forecast=screen.forecast, text=text, aside=choice.rule or screen.description or weapon
            )
        if screen.description:
            return Card(tricks=[_trick(screen.description, screen.field)])
        notes = _since_opening(screen.notes) if self.session.log.news else []
        met = [each for each in notes if each.tells_of(Introduced, PhaseBegan)]
        others = remarks(each for each in notes if each not in met)
        refused = self.session.reply and not self.session.reply.accepted
        return Card(
            lesson=screen.lesson if self.tab.settings.values.tips else "",
            text=" ".join(each.text for each in others) if refused else "",
            tricks=[_trick(text, screen.field) for text in [each.text for each in met] or screen.tricks],
            happened=[] if refused else others,
        )

    def _buttons(self, screen: BattleScreen) -> dict[str, Option]:
        """A button that cannot be used now keeps its place, and has a `refusal`."""
        offered = {each.action: each for each in screen.options}
        buttons = {"notes": Option("ask notes", _("notes"))}
        if screen.seconds:
            return buttons | offered
        if choice := screen.selected:
            final = bool(screen.encounter and screen.preview and not screen.preview.commands_left)
            buttons["confirm"] = Option("confirm", _("do it"), value=_verdict(choice, final=final))
        elif self._asked == "escape":
            buttons["confirm"] = Option("confirm", _("do it"), value=offered["escape"].label)
        else:
            buttons |= _tools(screen, offered)
        buttons |= _deeds(screen) | {"cancel": Option(CLOSE, _("cancel"))}
        return {name: replace(each, label=capital(each.label)) for name, each in buttons.items()}

    # Input

    def act(self, action: str) -> None:
        """Nothing cuts the opening short, so that taps that were meant for the walk or the scene die out."""
        asked, self._asked = self._asked, None
        if self.lingering:
            self._presenter.act("" if self._opening else "skip")
        elif self._bag.is_open or action in ("bag", "feed"):
            self._bag.act(action)
        elif asked == "escape" and action in ("confirm", "ask escape"):
            self._send("escape")
        elif action in (CLOSE, "ask escape", "ask notes"):
            self._presenter.act("cancel")
            self._changes += 1
            if action != CLOSE and action != f"ask {asked}":
                self._asked = "escape" if action == "ask escape" else "notes"
        else:
            self._send(action)

    def press(self, key: str) -> None:
        action = self.tab.keys.action(key)
        if self.lingering:
            self.act("skip")
        elif action is Action.BACK or (self._bag.is_open and action in (Action.BAG, Action.FEED)):
            self.act(CLOSE)
        elif isinstance(action, Digit):
            self._bag.act(f"key {action.number}")
        elif action in (Action.BAG, Action.FEED):
            self.act(action.value)
        elif action in ACTIONS and not self._bag.is_open and (self.closable or action is not Action.CONFIRM):
            self.act(ACTIONS[action])

    def _send(self, action: str) -> bool:
        if accepted := self._presenter.act(action):
            self._changes += 1
            self._bag.act(CLOSE)
            self._skip_if_still()
        return accepted

    def _skip_if_still(self) -> None:
        """A fight's opening is shown all the same."""
        while self.beat and not self.tab.settings.values.animations:
            self.tick()


def _since_opening(notes: list[Note]) -> list[Note]:
    """Without the end of the walk or the scene that led to the fight."""
    opened = (n for n, each in enumerate(notes) if each.tells_of(Ambush, Challenge, SetUpon))
    return notes[max(opened, default=0) :]


def _trick(text: str, field: Picture) -> Trick:
    named = [each for each in field.monsters if text.casefold().startswith(each.name.casefold())]
    return Trick(text, max(named, key=lambda each: len(each.name)).kind if named else "")


def _deeds(screen: BattleScreen) -> dict[str, Option]:
    possible = {each.deed.value: each for each in screen.choices}
    labels = {"attack": _("attack")}
    labels |= {"shove": _("shove"), "wait": _("wait")} if screen.encounter else {}
    labels |= {"call": _("call")} if "call" in possible else {}
    return {
        deed: Option(
            f"pick {deed}",
            label,
            value=_verdict(possible[deed]) if deed == "wait" and deed in possible else "",
            refusal="" if deed in possible else _("not now"),
        )
        for deed, label in labels.items()
    }


def _tools(screen: BattleScreen, offered: dict[str, Option]) -> dict[str, Option]:
    tools = [
        screen.encounter and offered.get("undo", Option("undo", _("undo"), refusal=_("not now"))),
        offered.get("swap"),
        Option("bag", _("bag")),
        screen.field.amy and Option("feed", _("feed")),
        Option("ask escape", offered["escape"].label),
    ]
    return {each.action.split()[-1]: each for each in tools if isinstance(each, Option)}


def _verdict(choice: Choice, *, final: bool = True) -> str:
    """What a choice costs. Unless it is `final`, the next command may yet avoid that."""
    if choice.fatal:
        return _("kills you") if final else _("life at risk")
    if choice.loses:
        return _("loses the fight") if final else _("fight at risk")
    if choice.harm > 0:
        return (_("costs {hp} HP") if final else _("{hp} HP at risk")).format(hp=choice.harm)
    if choice.amy_harm > 0:
        return _("Amy takes {damage}").format(damage=choice.amy_harm) if final else _("Amy at risk")
    return _("you win") if choice.wins else _("no harm")


def _words(field: Picture) -> dict[str, str]:
    left = field.commands_left
    return {
        "round": _("Round {number}").format(number=field.round) if field.round else "",
        "commands": ngettext("{count} command left", "{count} commands left", left).format(count=left),
        "coming": _("+{count} coming").format(count=field.coming) if field.coming else "",
        "hp": _("HP"),
        "at_stake": _("stands to lose"),
        "harm": _("ending the round here costs"),
        "field": _("The field"),
    }
