"""What is on show in a cave, and the long walks that one action starts."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from fission.cave import private_view
from fission.cave.caves import Cave
from fission.cave.game import MOVES, Expedition
from fission.cave.routes import step_to_explore, way_home, way_home_unfined, way_towards
from fission.cave.state import CaveView, DeepView
from fission.core.grid import Point
from fission.session.session import Reply, Session
from fission.ui.controls.actions import Action
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, item_name

#: What each key does, besides those that move.
KEYED = {Action.TRAVEL: "explore", Action.LEAVE: "home", Action.THREAD: "thread"}
#: The explorer is told to turn back when no more than so much oxygen is to spare.
_MARGIN = 10


class WholeCave(Struct, frozen=True):
    """The private view, for those who watch a replay."""

    rows: list[str]
    start: Point  # the cell of the rows from which the pad's positions count


class CaveScreen(Struct, frozen=True):
    pad: CaveView
    thread: list[Point]  # from its anchor
    home: list[Point]  # the shortest known way, from the explorer
    warning: str  # if the oxygen is short
    figures: dict[str, int]  # by their labels
    senses: dict[str, int | str]  # in a deep cave
    options: list[Option]
    bought: dict[str, int]  # by the action that buys it
    whole: WholeCave | None


@lru_cache(maxsize=1)
def _untouched(cave: Cave) -> list[str]:
    return private_view.draw(cave, cave.entrance)


def _is_short(pad: CaveView) -> bool:
    return not pad.prices and pad.oxygen - len(way_home(pad)) <= _MARGIN


class CavePresenter(Presenter[CaveScreen, None]):
    def __init__(self, session: Session, do: Callable[[str], Reply]) -> None:
        self._game = session.running(Expedition)
        self._do = do
        self.watched = False
        self.walking: str | None = None  # `explore`, `home` or `route`, while `tick` takes its steps
        self._goal = Point(0, 0)  # of the route

    @property
    def trading(self) -> bool:
        return self._game.state.trading

    @property
    def is_thread_laid(self) -> bool:
        return bool(self._game.state.thread)

    def options(self) -> list[Option]:
        if self.walking:
            return [Option("stop", _("stop"))]
        if self.trading:
            return [*map(self._ware, self._game.prices), Option("leave", _("Done"))]
        thread = _("follow thread") if self.is_thread_laid else _("place thread")
        moves = [Option(way, _("move"), value=way) for way in MOVES]
        return [
            *moves,
            Option("explore", _("explore")),
            Option("home", _("go home")),
            Option("thread", thread),
        ]

    def _ware(self, item: str) -> Option:
        price = self._game.prices[item]
        refusal = _("You do not have the gold for that.") if price > self._game.purse else ""
        cost = _("{price} gold").format(price=price)
        return Option(f"buy {item}", capital(item_name(item)), value=cost, refusal=refusal)

    def act(self, action: str) -> None:
        if all(action != each.action for each in self.options()):
            return
        if action == "stop":
            self.walking = None
        elif action in ("explore", "home"):
            self.walking = action
            self.tick()
        elif action == "thread":
            self._do("retrieve" if self.is_thread_laid else "place")
        else:
            self._do(action)

    def walk_to(self, goal: Point) -> None:
        """Set out for a cell of the pad, by safe ground. Only a cell beside the explorer may be unsafe."""
        step = goal.minus(self._game.view().position)
        if beside := [way for way, each in MOVES.items() if each == step]:
            self.act(beside[0])
        elif not (self.walking or self.trading):
            self.walking, self._goal = "route", goal
            self.tick()

    def tick(self) -> None:
        """Take a step of the walk under way. Going home stops only at the end, and the others at any news."""
        if self.walking == "route":
            way = way_towards(before := self._game.view(), self._goal)
            if not way or self._do(way[0]).events or _is_short(self._game.view()) > _is_short(before):
                self.walking = None
        elif self.walking == "explore":
            command = step_to_explore(self._game.view())
            if not command or self._do(command).events:
                self.walking = None
        elif self.walking:
            self._do(command := next(iter(way_home_unfined(self._game.view())), "leave"))
            if command == "leave" or self._game.outcome:
                self.walking = None

    def view(self) -> CaveScreen:
        pad = self._game.view()
        home = list(accumulate((MOVES[each] for each in way_home(pad)), Point.plus, initial=pad.position))
        warning = _("Turn back") if _is_short(pad) else ""
        figures = {_("Gold"): pad.gold, _("Way home"): len(home) - 1}
        if pad.thread >= 0:
            figures[_("Thread")] = pad.thread
        senses: dict[str, int | str] = {}
        if isinstance(pad, DeepView):
            away = pad.deputy.steps_to(pad.position) if pad.deputy else None
            senses = {
                _("Glint"): pad.glint or "-",
                _("Draught"): pad.draught or "-",
                _("Deputy"): away or "-",
            }
        bought = {f"buy {item}": count for item, count in self._game.state.bought.items()}
        whole = self._whole_cave() if self.watched else None
        thread = [cell.minus(self._game.cave.start) for cell in self._game.state.thread]
        return CaveScreen(pad, thread, home, warning, figures, senses, self.options(), bought, whole)

    def _whole_cave(self) -> WholeCave:
        game, cave = self._game, self._game.cave
        changed = dict.fromkeys(cave.gold.intersection(game.state.visited), " ")
        if game.hazards and (deputy := game.hazards.deputy):
            changed[deputy] = "D"
        rows = _untouched(cave).copy()
        for (x, y), sign in changed.items():
            if 0 <= x < cave.columns and 0 <= y < cave.rows:
                rows[y] = rows[y][:x] + sign + rows[y][x + 1 :]
        return WholeCave(rows, cave.start)
