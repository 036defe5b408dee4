"""The dungeon's events, in words."""

from collections.abc import Callable, Mapping

from fission.dungeon.game import Dungeon
from fission.ui.text.chapter import Chapter
from fission.ui.text.dress import is_dressed
from fission.ui.text.i18n import N_, _, ngettext
from fission.ui.text.names import item_name, listed
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: Names from the built-in dungeons. An author's own are shown as written.
_NAMES = {
    N_("slime"), N_("dragon"), N_("rat"), N_("sentry"), N_("fungus"), N_("ghoul"), N_("warden"),
    N_("armour"), N_("whetstone"), N_("floor"), N_("door"), N_("grass"), N_("wall"), N_("rock"), N_("water"),
    N_("The Dragon's Lair"), N_("The Bunker"), N_("The Shelter"),
}  # fmt: skip
ACTION_NAMES = {
    "attack": N_("Attack"),
    "force": N_("Force Attack"),
    "defend": N_("Defend"),
    "heal": N_("Heal"),
}
_ABOUT = {
    "attack": N_("Deal your damage, and take the enemy's."),
    "force": N_("Deal double damage, and take double."),
    "defend": N_("Deal nothing, and take half."),
    "heal": N_("Restore {heal} HP before the blow lands, and take double."),
}
_YOU = {
    "attack": N_("You attack for {dealt}."),
    "force": N_("You lunge for {dealt}."),
    "defend": N_("You raise your guard."),
    "heal": N_("You heal {healed}."),
}
_ENEMY = {
    "attack": N_("The {enemy} attacks for {taken}."),
    "force": N_("The {enemy} lunges for {taken}."),
    "defend": N_("The {enemy} defends."),
}


def name_of(kind: str) -> str:
    return _(kind) if kind in _NAMES else item_name(kind)


def about(action: str, heal: int) -> str:
    if action == "heal" and not heal:
        return _("You have nothing to heal with.")
    return _(_ABOUT[action]).format(heal=heal)


def _entered(name: str, eastward: bool) -> str:
    return (
        _("{name}. Its master waits to the east.").format(name=name_of(name)) if eastward else name_of(name)
    )


def _cleared() -> str:
    return _("Nothing else stirs down here.") if is_dressed() else _("The dungeon is cleared.")


def _clashed(enemy: str, action: str, enemy_action: str, **figures: int) -> str:
    return f"{_(_YOU[action])} {_(_ENEMY[enemy_action])}".format(enemy=name_of(enemy), **figures)


def _picked_up(pickup: str, hp: int, max_hp: int, damage: int) -> str:
    gains = ((_("HP"), hp - max_hp), (_("max HP"), max_hp), (_("damage"), damage))
    told = listed([f"{name} +{gain}" for name, gain in gains if gain > 0]) or _("no effect")
    return _("You pick up the {thing}: {gains}.").format(thing=name_of(pickup), gains=told)


def _of_enemy(template: str) -> Callable[..., str]:
    return lambda enemy: _(template).format(enemy=name_of(enemy))


_EVENTS: dict[str, Words | Told] = {
    "dungeon_entered": _entered,
    "room_entered": N_("Room {room} of {rooms}."),
    "looted": Told(N_("You pocket the {item}, for the road."), Tone.GOOD),
    "picked_up": Told(_picked_up, Tone.GOOD),
    "engaged": Told(_of_enemy(N_("The {enemy} is upon you!")), Tone.DANGER),
    "clashed": _clashed,
    "beaten": Told(_of_enemy(N_("The {enemy} falls.")), Tone.GOOD),
    "levelled": Told(N_("Level {level}! Max HP {max_hp}, damage {damage}."), Tone.GOOD),
    "fell": Told(_of_enemy(N_("The {enemy} has beaten you.")), Tone.DANGER),
    "dungeon_cleared": Told(_cleared, Tone.GOOD, opens=True),
    "dungeon_left": Told(N_("You find your way back to the daylight."), opens=True),
    "revived": N_("You come to by the door, whole again. Heal before you need to."),
    "no_medicine": N_("You have nothing to heal with."),
    "blocked": N_("The way is blocked."),
    "read_the_turn": N_("The last turn is waiting. Go on with next."),
    "bad_advance": N_("Give the time in milliseconds, from 0 to {longest}, as in: advance 100"),
}


def chapters(controls: Mapping[str, str]) -> list[Chapter]:
    rooms = [
        _(
            "Rooms stand in a row. Move with {move}, and walk off the left or right edge to reach the next. "
            "Walls, rocks and water block the way. Beat the last boss to clear the dungeon."
        ),
        _(
            "In a bunker, your wounds, the time and the supplies that you find go back with you. "
            "You can turn back outside a battle ({leave}). Dying there is dying."
        ),
    ]
    battle = [
        _(
            "A battle starts when you and an enemy meet. You both act at once, and the enemy picks evenly "
            "among the first three actions. Attacks alone will not beat the dragon: heal while you can "
            "still take the blow."
        )
    ]
    actions = [(_(name), about(action, 8)) for action, name in ACTION_NAMES.items()]
    return [
        Chapter(_("The dungeon"), [text.format(**controls) for text in rooms]),
        Chapter(_("Battles in a dungeon"), battle, actions),
    ]


def _closing(dungeon: Dungeon) -> Closing:
    summary = dungeon.summary()
    figures = [
        ngettext("{count} enemy beaten", "{count} enemies beaten", summary.kills).format(count=summary.kills),
        _("room {room} of {rooms}").format(room=summary.room + 1, rooms=summary.rooms),
        ngettext("{count} retry", "{count} retries", summary.retries).format(count=summary.retries),
        _("seed {seed}").format(seed=summary.seed),
    ]
    if summary.beaten_by is None:
        return Closing(False, _("Dungeon cleared"), listed(figures))
    headline = _("Game over: beaten by the {enemy}").format(enemy=name_of(summary.beaten_by))
    return Closing(True, headline, listed(figures))


WORDING = Wording(N_("Dungeon"), _EVENTS, _closing)
