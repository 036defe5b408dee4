"""The map for one who points at it: a first tap names a thing and its price, and a second spends that."""

from collections.abc import Callable

from msgspec import Struct

from fission.core.game import Command, whole_number
from fission.core.grid import Point
from fission.session.events import Saved
from fission.session.saves import Note
from fission.session.session import Reply, Session
from fission.ui.present.presenter import Option, Presenter
from fission.ui.present.wasteland.bag import BagScreen
from fission.ui.present.wasteland.header import Header, header_of
from fission.ui.present.wasteland.presenter import MapPresenter, road_of
from fission.ui.present.wasteland.scenery import layers_of, sky_at
from fission.ui.present.wasteland.signposts import margin_of, retries_text
from fission.ui.present.wasteland.tickets import Ticket, Tickets
from fission.ui.present.wasteland.view import Deal, Margin, Stop
from fission.ui.text.detour_words import pursuer_text
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, tile_name
from fission.wasteland.events import Victory
from fission.wasteland.view import Status

#: No screen shows a cell that is more rings away.
_IN_VIEW = 100


class Wayfarers(Struct, frozen=True, kw_only=True):
    header: Header
    hungers: str  # in figures, to set beside what food gives
    scenery: list[str]
    dark: bool
    position: Point
    sight: int
    camped: bool
    pursuer: tuple[Point, str] | None
    tickets: list[Ticket]
    shown: int | None  # the ticket that was picked, or else that of the way that they are going
    picked: bool  # so that a second tap spends it
    at_fork: bool  # the routes are yet to be chosen between
    halt: Option | None  # stops the walk or the rest that is under way
    options: list[Option]
    lying: Deal | None  # opens the bag at what is at the player's feet
    answered: bool  # whether what has been told came of the last action
    margin: Margin | None
    retries: str
    stop: Stop | None
    bag: BagScreen


def _hungers(status: Status) -> str:
    own, amy = _("Your hunger {hunger}.").format(hunger=int(status.hunger)), status.amy
    hers = _("Amy's hunger {hunger}.").format(hunger=int(amy.hunger)) if amy and amy.alive else ""
    return f"{own} {hers}"


def _since_victory(notes: list[Note]) -> list[Note]:
    """Without the last blows of a fight, which have been seen."""
    return notes[max((n for n, each in enumerate(notes) if each.tells_of(Victory)), default=0) :]


class WayfaringPresenter(Presenter[Wayfarers, None]):
    """Takes `pick N`, `look X Y`, `look rest`, `look camp` and `read`, besides `MapPresenter`'s actions."""

    def __init__(self, session: Session, do: Callable[[Command], Reply]) -> None:
        assert session.journey
        self._wasteland, self._log, self._run = session.journey.wasteland, session.log, do
        self._tickets = Tickets(self._wasteland)
        self.map = MapPresenter(session, self._do)
        #: A way by its number, a cell, or a halt by its name.
        self.picked: int | Point | str | None = None
        #: What has been told since the player last did something.
        self.told: list[Note] = _since_victory(self._log.turns[-1]) if self._log.news else []
        self._told_is_old = self._has_chosen = False

    def _do(self, command: Command) -> Reply:
        reply = self._run(command)
        self._has_chosen |= command.startswith(("aim", "travel", "detour"))
        if self._told_is_old or (self._log.news and command.startswith("aim")):
            self.told, self._told_is_old = [], False
        if self._log.news:
            self.told += self._log.turns[-1]
        return reply

    def refresh(self) -> None:
        """Tell of a save that has been made from a menu."""
        if Saved in map(type, self._log.latest):
            self.told = list(self._log.turns[-1])

    def view(self) -> Wayfarers:
        status, road = self._wasteland.status(), road_of(self._wasteland)
        tickets, shown, picked = self._on_offer(status)
        if shown is not None:
            tickets[shown] = self._tickets.traced(tickets[shown])
        return Wayfarers(
            header=header_of(status),
            hungers=_hungers(status),
            scenery=layers_of(status),
            dark=status.night or sky_at(status.minutes) == "moon",
            position=status.position,
            sight=status.sight,
            camped=status.camped,
            pursuer=(status.pursuer.position, pursuer_text(status.pursuer)) if status.pursuer else None,
            tickets=tickets,
            shown=shown,
            picked=picked,
            at_fork=self._is_at_fork(),
            halt=Option("stop", _("stop")) if self.map.walking else None,
            options=[self._guarded(each, status) for each in self.map.options(status)],
            lying=Deal("bag", capital(_("at your feet")), gets=status.left) if status.left else None,
            answered=not self._told_is_old,
            margin=margin_of(road.rules, status) if road else None,
            retries=retries_text(status),
            stop=self.map.stop(status),
            bag=self.map.bag.view(),
        )

    def _is_at_fork(self) -> bool:
        road = road_of(self._wasteland)
        if not road or self._has_chosen or self.picked is not None or self.map.walking or road.errand():
            return False
        return len(road.road.routes) > 1 and self._wasteland.state.position.x < road.road.legs[-1].start

    def _guarded(self, option: Option, status: Status) -> Option:
        """What takes time shows its price first, the bag how full it is, and a way in where it leads."""
        if option.action == "rest" or (option.action == "camp" and not status.camped):
            return Option(f"look {option.action}", option.label)
        if option.action == "bag" and status.capacity:
            return Option("bag", option.label, value=f"{status.load}/{status.capacity}")
        if option.action == "enter" and (site := self._wasteland.site()):
            return Option("enter", option.label, value=tile_name(site))
        return option

    def _on_offer(self, status: Status) -> tuple[list[Ticket], int | None, bool]:
        tickets = self._tickets.ways(status)
        match self.picked:
            case Point() as cell:
                return [*tickets, self._tickets.cell(status, cell)], len(tickets), True
            case str(name):
                return [*tickets, self._tickets.halt(status, name)], len(tickets), True
        actions, ends = [each.action for each in tickets], [each.position for each in tickets]
        if (action := f"pick {self.picked}") in actions:
            return tickets, actions.index(action), True
        goal = self._wasteland.land.errand() or status.target
        return tickets, ends.index(goal) if goal in ends else None, False

    def act(self, action: str) -> None:
        was_old = self._told_is_old
        self._told_is_old = not action.startswith(("tick", "pick", "look", "next"))
        if self.map.walking or self.map.at_stop or self.map.bag.is_open:
            if action == "close" and not (self.map.walking or was_old):
                self.told = []  # it has been read on the sheet that this closes
            self.map.act(action)
        else:
            self._act_on_map(action)
        if self.picked == self._wasteland.state.position:
            self.picked = None

    def _act_on_map(self, action: str) -> None:
        match action.split():
            case ["read"]:
                self.told = []
            case ["close"]:
                self.picked = None
            case ["pick", number]:
                self._pick(whole_number(number))
            case ["look", "rest" | "camp" as name]:
                self._pick(name)
            case ["look", across, down]:
                x, y = whole_number(across), whole_number(down)
                if x is not None and y is not None:
                    self._look_at(Point(x, y))
            case ["stop" | "tick"]:  # which came as the walk ended
                pass
            case _:
                self._pass_on(action)

    def _pass_on(self, action: str) -> None:
        """A cell stays picked on the way to it, so that a walk can be taken up again, and so does rest."""
        if not (action.startswith("toward ") or (action, self.picked) == ("rest", "rest")):
            self.picked = None
        self.map.act(action)

    def _look_at(self, cell: Point) -> None:
        ways = self._tickets.ways(self._wasteland.status())
        if way := next((each for each in ways if each.position == cell), None):
            self._act_on_map(way.action)
        elif cell.rings_to(self._wasteland.state.position) <= _IN_VIEW:
            self._pick(cell)

    def _pick(self, wanted: int | Point | str | None) -> None:
        """Picking a route aims at it, which costs nothing."""
        again, self.picked = wanted == self.picked, wanted
        tickets, shown, picked = self._on_offer(self._wasteland.status())
        if not picked or shown is None:
            self.picked = None
        elif again:
            self.act(tickets[shown].options[0].action)
        elif tickets[shown].kind == "route":
            self.map.act(f"aim {wanted}")
