"""The bag as the player handles it: the list, the selection, and the question before an item is wasted."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from fission.core.game import Command, whole_number
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, effects, item_name
from fission.ui.text.narration import narrate
from fission.wasteland.game import Wasteland
from fission.wasteland.party import FULL
from fission.wasteland.rules import Effect, Item
from fission.wasteland.view import Status

#: Food is marked when it will spoil within so many hours.
_SOON = 12


class ItemView(Struct, frozen=True):
    id: str
    name: str
    kind: str  # food, supply, gear or weapon
    key: str  # the digit that stands for it, if any
    count: int
    worn: bool
    effects: str
    note: str  # where it is, or when it spoils
    lying: bool  # at the player's feet
    keeps: str  # the hours until it spoils, in short
    spoils_soon: bool
    danger: str  # a warning, if using it would kill


class Question(Struct, frozen=True):
    title: str
    text: str
    options: list[Option]  # to go ahead, and to go back, which is the default


class BagView(Struct, frozen=True):
    title: str
    remark: str  # beside the title
    for_amy: bool  # it was opened to feed her
    items: list[ItemView]
    empty: str  # what to show if there are no items
    selected: int
    options: list[Option]  # for the selected item


class BagScreen(Struct, frozen=True):
    open: BagView | None
    question: Question | None


def item_view(name: str, item: Item, status: Status, *, lying: bool = False) -> ItemView:
    hours = status.spoils_in.get(name)
    notes = {
        _("at your feet"): lying,
        _("worn"): name in status.worn,
        _("in hand"): name == next(iter(status.weapons), None),
        _("spoils in {hours}h").format(hours=hours): hours,
    }
    count = (status.left if lying else status.bag)[name]
    return ItemView(
        id=name,
        name=capital(item_name(name)),
        kind="weapon" if item.is_weapon else "gear" if item.gear else "food" if item.hunger < 0 else "supply",
        key=str(item.key) if item.key <= 9 else "",
        count=count,
        worn=name in status.worn,
        effects=effects(item),
        note=next((text for text, applies in notes.items() if applies), ""),
        lying=lying,
        keeps=_("{hours}h").format(hours=hours) if hours else "",
        spoils_soon=bool(hours and hours <= _SOON),
        danger=_("would kill you") if count and status.hp + item.hp / 10 <= 0 else "",
    )


def carried(wasteland: Wasteland, status: Status) -> list[ItemView]:
    return [item_view(name, wasteland.rules.items[name], status) for name, n in status.bag.items() if n]


def offer(wasteland: Wasteland, command: Command, label: str) -> Option:
    """A command as an option, with the reason why the rules would refuse it."""
    refused = wasteland.refusal(command)
    return Option(command, label, refusal=narrate(refused) if refused else "")


class BagPresenter(Presenter[BagScreen, None]):
    """The actions `bag` and `feed` open the list, `select N` moves in it, and `close` closes it.

    Whether it is open or not, `key DIGIT` and the commands `use`, `feed`, `take` and `drop` act on an item.
    """

    def __init__(
        self,
        wasteland: Wasteland,
        do: Callable[[Command], bool],
        *,
        sorts: bool = False,
        keyed: bool = True,
        asks: bool = True,
    ) -> None:
        """`do` carries out a command, and says whether it was accepted.

        A bag that `sorts` lists what is at hand, with all its uses. Any other lists every supply by its key
        if it is `keyed`, and else only what is carried.
        A bag that `asks` puts a question before an item is wasted.
        """
        self._wasteland, self._items, self._do = wasteland, wasteland.rules.items, do
        self._sorts, self._keyed, self._asks = sorts, keyed, asks
        self._verb = ""  # `use` or `feed`, while it is open
        self._selected = 0
        self._found_by_key = False
        self._doubtful: Command | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._verb)

    @property
    def is_asking(self) -> bool:
        return self._doubtful is not None

    def view(self) -> BagScreen:
        return BagScreen(self._list() if self._verb else None, self._question())

    def _question(self) -> Question | None:
        if not self._doubtful:
            return None
        name = item_name(self._doubtful.split()[1])
        text = _("Most of the {item} would be wasted just now.").format(item=name)
        return Question(_("Waste it?"), text, [Option("confirm", _("Go ahead")), Option("cancel", _("Back"))])

    def _list(self) -> BagView:
        status, feeding = self._wasteland.status(), self._verb == "feed"
        rows, title, remark, amy = self._rows(status), _("Bag"), "", status.amy
        if self._sorts:
            title += f" {status.load}/{status.capacity}"
            remark = _("Amy's hunger {hunger}.").format(hunger=int(amy.hunger)) if amy and amy.alive else ""
        elif feeding and amy:
            title = _("Feed Amy (hunger {hunger}%)").format(hunger=int(amy.hunger))
        selected = max(0, min(self._selected, len(rows) - 1))
        empty = _("There is nothing to eat.") if feeding else _("The bag is empty.")
        options = self._options(rows[selected]) if rows else []
        return BagView(title, remark, feeding, rows, empty, selected, options)

    def _rows(self, status: Status) -> list[ItemView]:
        items, names, lying = self._items, list(status.bag), status.left if self._sorts else {}
        if self._sorts:
            names = sorted(
                filter(status.bag.get, names),
                key=lambda name: (items[name].hunger >= 0, name not in status.spoils_in, items[name].hunger),
            )
            if self._verb == "feed":  # what would harm the player does none to Amy
                names.sort(key=lambda name: min(0, items[name].hp))
        elif not self._keyed:
            names = [name for name in names if status.bag[name]]
        rows = [item_view(name, items[name], status, lying=True) for name in lying]
        rows += [item_view(name, items[name], status) for name in names]
        rows = rows if self._keyed else [replace(row, key="") for row in rows]
        if self._verb == "feed":
            return [self._for_amy(row) for row in rows if items[row.id].hunger < 0]
        return rows

    def _for_amy(self, row: ItemView) -> ItemView:
        """Food does nothing to Amy but feed her."""
        item = self._items[row.id]
        effect = replace(item, hp=0, sp=0) if self._sorts else Effect(hunger=item.hunger)
        return replace(row, effects=effects(effect), danger="")

    def _options(self, row: ItemView) -> list[Option]:
        if not self._sorts:
            labels = {self._verb: _("use") if self._verb == "use" else _("feed")}
        elif self._verb == "feed":
            labels = {"feed": _("feed Amy")}
        else:
            labels = {"use": _("eat") if self._items[row.id].hunger < 0 else _("use"), "feed": _("feed Amy")}
            labels |= {"take": _("take")} if row.lying else {"drop": _("drop")}
        options = [offer(self._wasteland, f"{verb} {row.id}", label) for verb, label in labels.items()]
        return [
            each
            for each in options
            if len(options) == 1 or not each.refusal or each.action.startswith("take")
        ]

    def act(self, action: str) -> None:
        doubtful, self._doubtful = self._doubtful, None
        match action.split():
            case ["confirm"] if doubtful:
                self._run(doubtful)
            case ["bag" | "feed"]:
                self._open("use" if action == "bag" else "feed")
            case ["close"]:
                self._verb = ""
            case ["select", number]:
                self._selected = whole_number(number) or 0
            case ["key", digit]:
                self._by_key(digit)
            case ["use" | "feed" | "take" | "drop" as verb, name] if name in self._items:
                if self._asks and self._would_waste(verb, name):
                    self._doubtful = f"{verb} {name}"
                else:
                    self._run(f"{verb} {name}")

    def _open(self, verb: str, wanted: str | None = None) -> None:
        """Open the list at the wanted item if it is carried, or else at the first that is."""
        self._verb, self._found_by_key = verb, bool(wanted)
        held = {row.id: n for n, row in enumerate(self._rows(self._wasteland.status())) if row.count}
        self._selected = 0 if self._sorts else held.get(wanted or "", min(held.values(), default=0))

    def _by_key(self, digit: str) -> None:
        """People walk with the keypad, so on the map a digit only opens the bag at its item."""
        name = next((name for name, item in self._items.items() if str(item.key) == digit), None)
        if name and (self._wasteland.battle or (self._verb and not self._found_by_key)):
            self.act(f"{self._verb or 'use'} {name}")
        elif name:
            self._open("use", name)

    def _run(self, command: Command) -> None:
        """The bag stays open for as long as there is something to sort."""
        if self._do(command) and command.startswith(("use", "feed")):
            self._verb = self._verb if self._sorts and self._wasteland.status().left else ""

    def _would_waste(self, verb: str, name: str) -> bool:
        """Whether an item from the bag would be used up, and less than half of its good be had."""
        item, status = self._items[name], self._wasteland.status()
        if (
            verb not in ("use", "feed")
            or not (item.is_supply and status.bag.get(name))
            or name in status.left
        ):
            return False
        player, amy = self._wasteland.state.player, self._wasteland.state.amy
        goods = [(item.hp, FULL - player.hp), (item.sp, FULL - player.sp), (-item.hunger, player.hunger)]
        goods = goods if verb == "use" else [(-item.hunger, amy.hunger // 2)]
        helpful = [(gain, need) for gain, need in goods if gain > 0]
        return bool(helpful) and all(2 * need < gain for gain, need in helpful)
