"""Asks before an item is used to no purpose."""

from collections.abc import Callable

from fission.ui.screens.menu import MenuItem
from fission.ui.screens.pages.dialogs import Question
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _
from fission.ui.text.names import item_name
from fission.wasteland.game import Wasteland
from fission.wasteland.party import FULL


def is_wasteful(wasteland: Wasteland, command: str) -> bool:
    """Whether the command uses an item up, and less than half of its good would be had."""
    verb, _space, name = command.partition(" ")
    item, state = wasteland.rules.items.get(name), wasteland.state
    if verb not in ("use", "feed") or not (item and item.is_supply):
        return False
    if not (state.player.bag.get(name) and not (state.road and name in state.road.left)):
        return False
    player = state.player
    goods = [(item.hp, FULL - player.hp), (item.sp, FULL - player.sp), (-item.hunger, player.hunger)]
    goods = goods if verb == "use" else [(-item.hunger, state.amy.hunger // 2)]
    helpful = [(gain, need) for gain, need in goods if gain > 0]
    return bool(helpful) and all(2 * need < gain for gain, need in helpful)


def unless_wasteful(shell: Shell, wasteland: Wasteland, command: str, run: Callable[[], None]) -> None:
    """Run it now, or after a question whose default answer is no."""
    if not is_wasteful(wasteland, command):
        run()
        return
    warning = _("Most of the {item} would be wasted just now.").format(item=item_name(command.split()[1]))
    question = Question(shell, _("Waste it?"), [warning], [MenuItem(_("Go ahead"), run, key="y")])
    question.cursor.index = 1
    shell.push(question)
