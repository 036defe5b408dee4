"""What the presenters of the current battle and the classic one share."""

from abc import abstractmethod
from collections.abc import Iterator

from fission.ui.present.battle.pictures import Beat
from fission.ui.present.battle.view import BattleScreen
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text.i18n import _


class FightPresenter(Presenter[BattleScreen, bool]):
    """While a beat is on show, the only actions are `tick`, which goes on to the next, and `skip`."""

    #: The view before the beats. The party's figures change only once the blows have been seen.
    _screen: BattleScreen

    def __init__(self) -> None:
        self.beat: Beat | None = None
        self._beats: Iterator[Beat] = iter(())

    @property
    def seconds(self) -> float | None:
        """The view's `seconds`, without the cost of building it."""
        return self.beat.seconds if self.beat else None

    def view(self) -> BattleScreen:
        if not (beat := self.beat):
            return self._standing_view()
        was = self._screen
        return BattleScreen(
            status=was.status,
            title=was.title,
            encounter=was.encounter,
            field=beat.picture,
            notes=beat.notes,
            options=[Option("skip", _("skip"))],
            margin=was.margin,
            prize=was.prize,
            seconds=beat.seconds,
            banner=beat.banner,
            weapons=was.weapons,
        )

    def act(self, action: str) -> bool:
        """Returns whether the game accepted a command."""
        if not self.beat:
            return self._act(action)
        if action in ("tick", "skip"):
            self.beat = next(self._beats, None) if action == "tick" else None
        return False

    def note_rules(self) -> dict[str, str]:
        """The name and the rule of each note that is in force, by id."""
        return {}

    def _show(self, beats: Iterator[Beat]) -> None:
        self._beats, self.beat = beats, next(beats, None)

    @property
    @abstractmethod
    def has_selection(self) -> bool:
        """Whether the action `cancel` has anything to put away."""

    @abstractmethod
    def _standing_view(self) -> BattleScreen: ...

    @abstractmethod
    def _act(self, action: str) -> bool: ...


def escape_option(chance: int, price: str = "") -> Option:
    """`chance` is in hundredths of a percent."""
    percent = f"{chance / 100:g}%"
    about = _("An escape works {percent} of the time, and takes a command either way.").format(
        percent=percent
    )
    costs = _("Getting away: {price}.").format(price=price) if price else ""
    return Option("escape", f"{_('escape')} {percent}", f"{about} {costs}".strip())
