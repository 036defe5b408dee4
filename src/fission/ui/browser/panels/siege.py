"""A siege in the page: its briefing, the play, its pauses and its results.

The page keeps the time. It sends `press LANE MS` and `release LANE MS` as they happen, and `until MS` once
nothing earlier can still be on its way. The rules move on these alone, so no delay can change a judgement.
"""

from functools import partial
from itertools import takewhile
from typing import Literal

from msgspec.structs import replace

from fission.core.game import whole_number
from fission.core.problems import BadInput
from fission.modes.siege.bests import note_result
from fission.modes.siege.setup import SiegeSetup
from fission.scores.results import results_of
from fission.session.events import Trouble
from fission.session.session import Reply, Session
from fission.siege.events import Breached, Built, Charged, FullCombo, Upgraded
from fission.siege.view import Trace
from fission.ui.audio.volumes import Volumes
from fission.ui.browser.messages import Blip
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.scores import ScoresPage, ask_name
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark
from fission.ui.browser.siege import cards
from fission.ui.browser.siege.building import Builder, board_of, field_of
from fission.ui.browser.siege.drumming import Drummer
from fission.ui.browser.siege.music import song_of
from fission.ui.browser.siege.settings import open_settings
from fission.ui.browser.siege.view import Card, Clock, Flash, Scene, SiegeView, Song
from fission.ui.browser.tab import CLOSE, Tab
from fission.ui.controls.actions import Action
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.present.menus.saves import downloads_of
from fission.ui.present.presenter import Option
from fission.ui.present.siege import reports, siege_of
from fission.ui.present.siege.lanes import sight_ms
from fission.ui.present.siege.looks import FIELD_TONES
from fission.ui.present.siege.timing import offset_offer, suggested_offset
from fission.ui.present.siege.view import FieldView
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _, explain
from fission.ui.text.names import capital
from fission.ui.text.narration import narrate

#: In milliseconds: the countdown, and how long a key may take from the player's finger to the page's script.
_LEAD_IN, _LAG = 3000, 150
#: With a longer round trip to `fission serve`, a note would be judged long after it has gone.
_SLOWEST = 250
_NOTICE_MS = 3000
_MOST_FLASHES = 60

#: While `ready`, the builder may build and no time passes.
State = Literal["briefing", "ready", "running", "paused", "slow", "results", "done"]


class SiegePanel(Panel):
    KIND = "siege"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        self._game = game = siege_of(session)
        self._builder, self._drummer = Builder(tab, game, self.do), Drummer(game, self.do)
        self._state: State = "results" if game.outcome else "briefing"
        self._runs = self._serial = 0
        self._heard: int | None = None
        self._flashes: list[Flash] = []
        self._traced: Trace | None = None  # the latest of an earlier view
        self._shown = True
        self._notice, self._told = (0, ""), ""
        self._remarks: list[Remark] = []  # for the next card
        self._song: Song | None = None
        self._offset = tab.settings.values.offset_ms  # as it was for the latest run
        try:
            self._song = song_of(tab, session)
        except BadInput as error:
            self._remarks = [Remark(explain(error.problems[0]), "danger")]

    def chapters(self) -> list[Chapter]:
        return reports.chapters(self._game)

    @property
    def lingering(self) -> bool:
        return self._state == "results"

    @property
    def captures_keys(self) -> bool:
        return self._state in ("ready", "running")

    @property
    def closable(self) -> bool:
        """The browser's Back pauses, and does not leave the site."""
        return self._state in ("ready", "running", "paused")

    @property
    def phase(self) -> object:
        return self._state

    @property
    def keeps_time(self) -> bool:
        return self._state == "running"

    @property
    def interval(self) -> float | None:
        """No tick does anything, but the worker puts off its own chores while a page has them."""
        return 1 if self.keeps_time else None

    def accompany(self, music: Accompaniment) -> bool:
        """The song may play on under the results, when a journey has already gone on."""
        music.hush()
        return True

    def reveal(self) -> None:
        self._pause()

    # Input

    def act(self, action: str) -> None:
        verb, *rest = action.split() or [""]
        numbers = [number for each in rest if (number := whole_number(each)) is not None]
        match verb, numbers, self._state:
            case "until", [ms], "running":
                self._heard = ms
                self._drummer.reach(ms)
            case "press" | "release", [lane, ms], "running":
                self._drummer.stroke(verb, lane, ms)
            case "slow", [], "running" if self._slowest():
                self._give_up_the_rhythm()
            case "decoded" | "undecodable", [], _ if self._song:
                self._hear_of_the_song(decoded=verb == "decoded")
            case "start", [], "ready":
                self._run()
            case "pause", [], _:
                self._pause()
            case _ if action == CLOSE:
                self._go_back()
            case _, _, "ready" | "running":
                self._builder.act(action)
            case _ if item := self._items().get(action):
                follow(self.tab, item.run())

    def press(self, key: str) -> None:
        if self.tab.keys.action(key) is Action.BACK:
            self._go_back()
        elif self._state == "ready" and key == " ":
            self._run()
        elif self._state in ("ready", "running"):
            self._builder.press(key)

    def _forget_flashes(self) -> None:
        """Those that a view has had. An input that runs no command leaves the view as it was."""
        if self._shown:
            self._serial, self._flashes, self._shown = self._serial + 1, [], False
            self._traced = next(reversed(self._game.defence.traces), None)

    def do(self, command: str) -> Reply:
        if self._game.outcome:  # the journey has gone on behind the results
            return Reply(False, [])
        self._forget_flashes()
        accepted, events = reply = self.session.do(command)
        self._drummer.notice(events)
        self._flashes += [each for each in events if isinstance(each, Flash)]
        for happened in events:
            self.tab.effects += [Blip(*tone) for tone in FIELD_TONES.get(type(happened), ())]
            if not accepted or isinstance(happened, Breached | FullCombo | Trouble):
                self._notice = (self._drummer.lanes.time_ms + _NOTICE_MS, narrate(happened))
            elif isinstance(happened, Built | Upgraded):
                self._notice = (0, "")
            if not accepted or isinstance(happened, Breached | Built | Upgraded | Charged):
                self._told = narrate(happened)
        if self._game.outcome:
            self._finish()
        return reply

    # What follows what

    def _begin(self, computer: str = "") -> None:
        if computer:
            self.do(f"computer {computer}")
        self._remarks = []
        if self._builder.view().building:
            self._state = "ready"
        else:
            self._run()

    def _run(self) -> None:
        self._state, self._runs, self._heard, self._remarks = "running", self._runs + 1, None, []
        self._offset = self.tab.settings.values.offset_ms
        self._drummer.resume()

    def _pause(self) -> None:
        if self._state in ("ready", "running"):
            self._state = "paused"

    def _resume(self) -> None:
        (self._run if self._runs else self._begin)()

    def _go_back(self) -> None:
        if self._state == "paused":
            self._resume()
        else:
            self._pause()

    def _finish(self) -> None:
        self._state, setup = "results", self.session.setup
        if isinstance(setup, SiegeSetup) and note_result(setup.pack, self._game):
            self._remarks = [Remark(_("A new best!"), "good")]

    def _start_again(self, setup: SiegeSetup) -> None:
        self.successor = Session.new(setup)
        self.successor.autosaves = self.session.autosaves

    def _give_up(self) -> Question:
        def leave() -> None:
            self.do("leave")

        return Question(_("The siege"), [], {"leave": MenuItem(capital(_("give up")), leave)}, risky=True)

    def _slowest(self) -> int | None:
        return _SLOWEST if self._drummer.lanes.drumming and not self.tab.transfers else None

    def _give_up_the_rhythm(self) -> None:
        told = _(
            "The link to the server is too slow for the rhythm. The computer will play it, and you build."
        )
        self._state, self._remarks = "slow", [Remark(told, "warning")]

    def _hear_of_the_song(self, *, decoded: bool) -> None:
        self._song = replace(self._song, data=None) if self._song and decoded else None
        if not decoded:
            self._remarks = [
                Remark(_("This browser could not play the song, so there is no music."), "warning")
            ]

    def _items(self) -> dict[str, MenuItem]:
        """The options of the card that is on show."""
        tab, setup = self.tab, self.session.setup
        alone = setup if isinstance(setup, SiegeSetup) else None
        again = {"again": MenuItem(_("Try again"), partial(self._start_again, alone))} if alone else {}
        match self._state:
            case "briefing" if alone:
                return {"begin": MenuItem(_("Begin"), self._begin)}
            case "briefing":
                labels = reports.roles(self._game)
                return {
                    f"computer {half}": MenuItem(labels[half], partial(self._begin, half), about=about)
                    for half, about in cards.how_to(tab).items()
                }
            case "slow" if alone:
                return {
                    "begin": MenuItem(
                        _("Continue"), partial(self._start_again, replace(alone, computer=["rhythm"]))
                    )
                }
            case "slow":
                return {"begin": MenuItem(_("Continue"), partial(self._begin, "rhythm"))}
            case "paused":
                give_up = {"leave": MenuItem(capital(_("give up")), self._give_up)}
                roles = {"roles": MenuItem(_("Change roles"), partial(setattr, self, "_state", "briefing"))}
                return {
                    "begin": MenuItem(_("Continue"), self._resume),
                    **(again or roles),
                    "settings": MenuItem(_("Settings"), partial(open_settings, tab)),
                    **({} if alone else give_up),
                }
            case "results":
                return self._after(again)
        return {}

    def _after(self, again: dict[str, MenuItem]) -> dict[str, MenuItem]:
        tab, session = self.tab, self.session
        done = {"done": MenuItem(_("Continue"), partial(setattr, self, "_state", "done"))}
        items = done | again if reports.results(self._game).won else again | done
        if earned := results_of(session.setup, self._game):
            boards = partial(ScoresPage, tab, wanted=earned.values[0][0])
            items["name"] = MenuItem(_("Enter a name on the scoreboards"), partial(ask_name, tab, session))
            items["boards"] = MenuItem(_("Scoreboards"), lambda: tab.push(boards()))
        if (offset := suggested_offset(self._drummer.errors, self._offset)) is not None:
            items["offset"] = offset_offer(tab.settings, offset)
        return items | (downloads_of(tab, session) if again else {})

    # Output

    def view(self) -> SiegeView:
        self._shown = True
        field, values, running = self._builder.view(), self.tab.settings.values, self._state == "running"
        drumming, sight = self._drummer.lanes.drumming, sight_ms(values.scroll_speed)
        lanes = self._drummer.view(sight, "" if self.tab.touch else cards.keys_of(values.lane_keys))
        until, notice = self._notice
        tip = Remark(self._builder.tip(field) if field.building else "", "")
        traces = list(takewhile(lambda each: each is not self._traced, reversed(field.traces)))
        start = Option("start", _("Let them come"), value=_("Space"))
        return SiegeView(
            title=field.title,
            drumming=drumming,
            building=field.building,
            scene=None if running else self._scene(field),
            clock=Clock(
                self._runs * running,
                field.time_ms,
                self._heard,
                _LEAD_IN * drumming,
                _LAG * drumming,
                self._slowest(),
            ),
            field=field_of(field),
            lanes=lanes,
            board=board_of(field),
            tools=self._builder.tools(field),
            tip=Remark(notice, "warning") if notice and field.time_ms < until else tip,
            start=start if self._state == "ready" and not field.fork else None,
            pause=Option("pause", _("Pause")),
            card=self._card(field.title),
            serial=self._serial,
            flashes=self._flashes[-_MOST_FLASHES:],
            traces=traces,
            told=self._told,
        )

    def _scene(self, field: FieldView) -> Scene:
        values = self.tab.settings.values
        volumes, keys = Volumes.of(values), enumerate(values.lane_keys, 1)
        return Scene(
            field.scenery,
            field.has_flyers,
            self._builder.breeds(),
            {kind: dict(each) for kind, each in field.badges.items()},
            field.surge_radius,
            self._song,
            (volumes.gain("music"), volumes.gain("effects")),
            values.offset_ms,
            sight_ms(values.scroll_speed),
            [Option("", _("Lane {number}").format(number=number), value=key) for number, key in keys],
        )

    def _card(self, title: str) -> Card | None:
        if self._state in ("ready", "running", "done"):
            return None
        options = [Option(action, item.label, item.about) for action, item in self._items().items()]
        if self._state == "briefing":
            return Card(
                title,
                cards.briefing(self.tab, self._game) + self._remarks,
                options,
                cards.answers(self._game),
                _("Each enemy, and the tower that beats it"),
            )
        if self._state == "results":
            results = cards.results(self._game, self._drummer.errors)
            return Card(results.outcome.headline, self._remarks, options, results=results)
        return Card(_("Paused"), self._remarks, options)
