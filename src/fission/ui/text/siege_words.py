"""The siege's events and names, in words."""

from typing import Any

from fission.siege.powered.tuning import Helper
from fission.siege.rules import JUDGEMENTS, Speciality, TowerKind, Trait
from fission.siege.state import Half, Rhythm
from fission.siege.view import GroupView, SiegeView, WaveView
from fission.ui.text.dress import is_dressed
from fission.ui.text.i18n import N_, _, authored
from fission.ui.text.names import capital, listed
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: Texts of the built-in stages. An author's own are shown as written.
_NAMES = {
    N_("gun"), N_("laser"), N_("missile"), N_("sniper"), N_("soldier"), N_("plane"), N_("tank"),
    N_("flame tank"), N_("boss"), N_("rat"), N_("riot guard"), N_("The Last Mile"), N_("The Spillway"),
    N_("The Dam"), N_("easy"), N_("hard"),
    N_("flak"), N_("piercer"), N_("prism"), N_("tether"), N_("seeker"), N_("thumper"), N_("repeater"),
    N_("spotter"),
    N_("raider"), N_("crow"), N_("lorry"), N_("tanker"), N_("bulldozer"),
    N_("Wick runs the messages."), N_("Eight bell-ringers count the time."),
    N_("The drummer has got over his cold."), N_("Mr Pym brings shells down in the lift."),
    N_("Corporal Bright has taken up a post."), N_("Pithead's powder has torn up the road."),
    N_("Lacey has emptied his pram."), N_("The dog sees off stragglers."),
    N_("Their lorries are short of fuel."), N_("Nether Stowe's dead have joined them."),
    N_("The Lamplighter is still out there."),
}  # fmt: skip
#: What a journey has in place of an army.
_COSTUMES = {
    "soldier": "raider",
    "plane": "crow",
    "tank": "lorry",
    "flame_tank": "tanker",
    "boss": "bulldozer",
}
_TRAITS: dict[Trait, str] = {
    "flying": N_("flyers"),
    "armoured": N_("armour"),
    "shielded": N_("shields"),
    "swarming": N_("swarms"),
}
#: What the computer may be asked to play.
HALVES: tuple[list[Half], ...] = ([], ["defence"], ["rhythm"])
VERDICTS = {"perfect": N_("Perfect"), "good": N_("Good"), "missed": N_("Missed"), "stray": N_("No note")}
_GRADES = ((100, "SS"), (95, "S"), (90, "A"), (80, "B"), (70, "C"), (0, "D"))


def costume(kind: str) -> str:
    """The kind that an enemy is named and drawn as."""
    return _COSTUMES.get(kind, kind) if is_dressed() else kind


def name_of(kind: str) -> str:
    name = costume(kind).replace("_", " ")
    return _(name) if name in _NAMES else name


def currency() -> str:
    return _("Scrap") if is_dressed() else _("Money")


def price_tag(money: int) -> str:
    """A sum, where there is no room for a word."""
    return str(money) if is_dressed() else f"${money}"


def sum_of(money: int) -> str:
    return _("{count} scrap").format(count=money) if is_dressed() else price_tag(money)


def habit(kind: TowerKind) -> str:
    """When a tower fires."""
    when = {"note": _("on each note"), "chord": _("on each chord"), "beat": _("on each beat")}[kind.fires]
    if kind.fires == "beat" and kind.every > 1:
        when = _("every {count} beats").format(count=kind.every)
    told = _("{shots} x {damage:g} {when}") if kind.shots > 1 else _("{damage:g} damage {when}")
    told = told.format(shots=kind.shots, damage=kind.damage.to_data(), when=when)
    return told + (_(", for {price}").format(price=sum_of(kind.shot_price)) if kind.shot_price else "")


def job(kind: TowerKind) -> str:
    """What a tower is good against, and what it is worst against. Nothing, if it treats all alike."""
    shares = {_(name): kind.against.percent(trait) for trait, name in _TRAITS.items()}
    strong = [name for name, share in shares.items() if share > 100]
    weak = [name for name, share in shares.items() if share == min(shares.values()) < 100]
    parts = [_("Beats {what}.").format(what=listed(strong))] if strong else []
    if weak:
        poor = _("Poor against the rest.") if len(weak) > 2 else _("Worst against {what}.")
        parts.append((poor if min(shares.values()) else _("Cannot hit {what}.")).format(what=listed(weak)))
    return " ".join(parts)


def about_tower(name: str, kind: TowerKind) -> str:
    fires = _("{tower}: {habit}.").format(tower=capital(name_of(name)), habit=habit(kind))
    return f"{fires} {job(kind)}".rstrip()


def knack(speciality: Speciality) -> str:
    """What a last upgrade changes."""
    trait = speciality.beats and _(_TRAITS.get(speciality.beats, N_("ordinary enemies")))
    effects = [
        (speciality.splash, _("hits all near its target")),
        (speciality.targets > 1 and speciality.targets, _("hits {0} enemies at once")),
        (trait, _("also beats {0}")),
        (speciality.haste > 1 and speciality.haste, _("fires {0} times as often")),
        (speciality.stun_ms / 1000, _("stuns for {0:g} s")),
        (speciality.expose_ms / 1000, _("strips defences for {0:g} s")),
        (speciality.damage - 100, _("{0:+}% damage")),
    ]
    return listed([text.format(figure) for figure, text in effects if figure])


def about_speciality(name: str, speciality: Speciality) -> str:
    return _("{tower}: {habit}.").format(tower=capital(name_of(name)), habit=knack(speciality))


def answer(group: GroupView) -> str:
    """The tower to use."""
    return name_of(group.beaten_by) if group.beaten_by else _("any")


def about_wave(wave: WaveView) -> str:
    groups = [f"{name_of(each.kind)} x{each.count} ({answer(each)})" for each in wave.enemies]
    return _("In {seconds} s: {enemies}").format(seconds=-(-wave.in_ms // 1000), enemies=", ".join(groups))


def _about_waves(**answers: str) -> str:
    told = _("{tower} for {what}")
    each = [told.format(tower=name_of(answers[k]), what=_(name)) for k, name in _TRAITS.items() if answers[k]]
    advice = _("Build beside the road, or upgrade what stands. Watch the next wave: {answers}.")
    return advice.format(answers=", ".join(each))


def _about_helper(**fields: Any) -> str:
    helper = Helper(**fields)
    effects = [
        (helper.lives, _("{count:+} lives")),
        (helper.power, _("power stays above {count}%")),
        (helper.charge, _("surge charges {count:+}%")),
        (helper.toughness, _("enemy HP {count:+}%")),
        (helper.speed, _("enemy speed {count:+}%")),
    ]
    told = [_("{money} more").format(money=sum_of(helper.money))] if helper.money else []
    told += [text.format(count=count) for count, text in effects if count]
    told += [_("a free {tower}").format(tower=name_of(helper.tower))] if helper.tower else []
    return f"{_said(helper.says)} ({', '.join(told)})" if told else _said(helper.says)


def _said(text: str) -> str:
    return _(text) if text in _NAMES else authored(text)


def accuracy(rhythm: Rhythm | SiegeView) -> float:
    """The score, as a percentage of the best that those judgements could give."""
    judged = rhythm.perfect + rhythm.good + rhythm.missed
    return 100 * rhythm.score / (JUDGEMENTS[0].score * judged) if judged else 100.0


def grade(percent: float) -> str:
    return next(name for least, name in _GRADES if percent >= least)


def players(computer: list[Half]) -> str:
    """Who plays, given the computer's halves."""
    names = (_("two players"), _("you play the rhythm"), _("you build"))
    return names[HALVES.index(computer)] if computer in HALVES else _("with the computer")


def next_halves(computer: list[Half]) -> list[Half]:
    """The next choice of what the computer plays."""
    return HALVES[(HALVES.index(computer) + 1) % len(HALVES)] if computer in HALVES else HALVES[0]


def about_enemies() -> str:
    return _(
        "A {thief} burns what you have to spend. The {boss} is shielded on beats 1 and 2 of a bar, and takes "
        "four times the damage on 3 and 4. Snipers fire on 3."
    ).format(thief=name_of("flame_tank"), boss=name_of("boss"))


def minutes(ms: int) -> str:
    return "{}:{:02}".format(*divmod(max(0, ms) // 1000, 60))


def _with_names(template: str, in_journey: str = "") -> Words:
    """Words for an event that gives sums, or names towers, enemies or stages."""

    def shown(key: str, value: str | int) -> str | int:
        if isinstance(value, str):
            return name_of(value)
        return sum_of(value) if key in ("money", "price") else value

    return lambda **fields: _(in_journey if in_journey and is_dressed() else template).format_map(
        {key: shown(key, value) for key, value in fields.items()}
    )


_EVENTS: dict[str, Words | Told] = {
    **{name: Told(words, Tone.CHATTER) for name, words in VERDICTS.items()},
    "helper": Told(_about_helper, Tone.GOOD),
    "setback": Told(_about_helper, Tone.WARNING),
    "charged": Told(N_("The surge is charged."), Tone.GOOD),
    "surged": N_("The surge strikes at {x} {y}. Enemies caught: {count}."),
    "upgraded": _with_names(N_("The {tower} at {x} {y} is now level {level}.")),
    "top_level": N_("That tower is at its top level."),
    "specialised": _with_names(N_("The {tower} at {x} {y} has its last upgrade: {speciality}.")),
    "not_top_level": N_("A last upgrade needs a tower of level {level}."),
    "which_speciality": N_("Choose its last upgrade: {commands}."),
    "not_charged": N_("The surge is not charged yet. A long combo fills it."),
    "flawless": Told(_with_names(N_("Full combo! You gain {money}.")), Tone.GOOD),
    "siege_begins": _with_names(N_("{title}. Hold the line until the last wave is gone.")),
    "built": _with_names(N_("A {tower} stands at {x} {y}.")),
    "sold": _with_names(N_("The {tower} is sold for {money}.")),
    "destroyed": Told(
        lambda enemy, money, x, y: _("{enemy} destroyed: {money}.").format(
            enemy=capital(name_of(enemy)), money=sum_of(money)
        ),
        Tone.CHATTER,
    ),
    "robbed": Told(
        _with_names(N_("A flame tank burns {money}."), N_("A tanker burns {money}.")), Tone.CHATTER
    ),
    "breached": Told(_with_names(N_("A {enemy} got through. Lives left: {lives}.")), Tone.DANGER),
    "full_combo": Told(
        _with_names(N_("Full combo! The field is swept clear, and you gain {money}.")), Tone.GOOD
    ),
    "siege_won": Told(N_("The last wave is gone."), Tone.GOOD, opens=True),
    "siege_lost": Told(N_("The line has broken."), Tone.DANGER, opens=True),
    "computers_half": _with_names(N_("The computer is playing that half."), N_("That is being seen to.")),
    "time_past": N_("That time has passed. It is now {ms}."),
    "off_the_field": N_("The field runs from 0 0 to 19 12."),
    "tile_taken": N_("That tile is not free."),
    "cuts_the_way": N_("A tower there would cut off the way."),
    "too_poor": _with_names(N_("That costs {price}.")),
    "no_tower": N_("There is no tower there."),
    "bad_name": N_("A name is 1 to {longest} characters."),
    "about_the_aim": _with_names(
        N_(
            "Enemies walk from the top left to the bottom right, and each that arrives costs a life. Notes "
            "earn the money, and fire the towers."
        ),
        N_(
            "They come from the top left, and each that reaches the bottom right costs a life. The levers "
            "fire the towers, and the towers are built of scrap, which every wreck brings in."
        ),
    ),
    "about_sites": N_("A tower may stand anywhere that leaves them a way, and sells for half its price."),
    "about_waves": _about_waves,
    "about_the_surge": N_(
        "The combo charges a surge, which the builder aims. It harms and stuns all that it catches."
    ),
    "about_power": N_(
        "Towers deal the share of their damage that the power shows. Hits raise it. A miss lowers "
        "it, and so does a press with no note, which also costs a fine and the combo."
    ),
    "about_takings": N_(
        "The boards rank your takings: all that you earn, spent or not, and a bounty on each enemy. The "
        "sooner it falls, the higher the bounty, so money in hand does nothing for you."
    ),
    "about_planes": N_("Flyers go straight across. Enemies grow tougher as the song goes on."),
}


def headline(won: bool) -> str:
    return _("The line held") if won else _("The line broke")


def final_sum(view: SiegeView) -> tuple[str, str]:
    """The name and the figure of the money that counts at the end."""
    if view.takings is None:
        return currency(), price_tag(view.money)
    return _("Takings"), price_tag(view.takings)


def closing(view: SiegeView) -> Closing:
    figures = [
        " ".join(final_sum(view)),
        f"{_('Lives')} {view.lives}",
        f"{accuracy(view):.1f}%",
    ]
    return Closing(not view.lives, headline(bool(view.lives)), listed(figures))


WORDING = Wording(N_("Siege"), _EVENTS, lambda siege: closing(siege.view()))
