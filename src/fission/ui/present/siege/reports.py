"""A siege in words: its briefing, its manual, how it stands, and its results."""

from collections import Counter
from itertools import starmap

from fission.siege.clock import Siege
from fission.siege.field import tile_at
from fission.ui.present.siege.view import ResultsView
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, listed
from fission.ui.text.narration import manner_of, narrate
from fission.ui.text.siege_words import (
    VERDICTS,
    about_enemies,
    about_speciality,
    about_wave,
    accuracy,
    currency,
    final_sum,
    habit,
    headline,
    job,
    knack,
    name_of,
    price_tag,
)
from fission.ui.text.wording import Tone

_NOTES_TOLD, _UPGRADES_TOLD = 6, 4


def briefing(game: Siege) -> tuple[list[str], list[tuple[str, Tone]]]:
    """What a builder must know, and who is helping or hindering, a paragraph to each."""
    told = game.briefing()
    helpers = [(narrate(each), manner_of(each.type).tone) for each in told.helpers]
    return list(map(narrate, told.essentials)), helpers


def computers_half(game: Siege) -> str:
    """As `roles` names it."""
    return "".join(game.state.computer) or "none"


def roles(game: Siege) -> dict[str, str]:
    """The ways to play a journey's siege, by the half that the player leaves to the computer."""
    if game.loadout and game.loadout.flags.get("amy_alive"):
        build, drum = _("Place the towers; Amy keeps time"), _("Keep time; Amy places the towers")
    else:
        build = _("Place the towers; your hands keep time by themselves")
        drum = _("Keep time; the others place the towers")
    return {"rhythm": build, "defence": drum, "none": _("Two players")}


def chapters(game: Siege) -> list[Chapter]:
    paragraphs = [narrate(each) for part in game.briefing() for each in part]
    towers = [
        (f"{capital(name_of(name))} {price_tag(kind.price)}", f"{habit(kind)}. {job(kind)}".strip())
        for name, kind in game.stage.towers.items()
    ]
    lasts = [
        _("The last upgrade of a {tower} is one of these. {choices}").format(
            tower=name_of(name), choices=" ".join(starmap(about_speciality, kind.specialities.items()))
        )
        for name, kind in game.stage.towers.items()
        if kind.specialities
    ]
    return [Chapter(_("The siege"), [*paragraphs, about_enemies(), *lasts], towers)]


def commands_help(game: Siege) -> list[str]:
    rhythm = [_("The rhythm is press LANE AT and release LANE AT, with lanes from 0 to 3.")]
    more = [_("Also upgrade X Y, and surge X Y when it is charged. Type manual for the rules.")]
    return [
        _("In a siege: build TOWER X Y, sell X Y, advance MS. An empty line lets three seconds pass."),
        *([] if "rhythm" in game.state.computer else rhythm),
        *(more if "surge" in game.BUILDERS_VERBS else []),
    ]


def situation(game: Siege) -> list[str]:
    view, state = game.view(), game.state
    told = _("Time {ms}. {currency} {money}, lives {lives}, combo {combo}. Enemies to come: {count}.")
    figures = {
        "money": price_tag(view.money),
        "lives": view.lives,
        "combo": view.combo,
        "count": view.enemies_to_come,
    }
    lines = [told.format(ms=view.time_ms, currency=currency(), **figures)]
    if game.gauges():
        lines.append(_("Power {power}%, surge {charge}%.").format(power=view.power, charge=view.charge))
    if view.next_wave:
        lines.append(about_wave(view.next_wave))
    if first := min(state.enemies.values(), key=game.defence.tiles_left, default=None):
        counts = Counter(each.kind for each in view.enemies)
        kinds = listed([f"{name_of(kind)} x{count}" for kind, count in counts.items()])
        x, y = tile_at(*first.position)
        told = _("On the field: {kinds}. The first is at {x} {y}, {steps} tiles from the exit.")
        lines.append(told.format(kinds=kinds, x=x, y=y, steps=game.defence.tiles_left(first)))
    if "rhythm" not in state.computer and (notes := view.notes[:_NOTES_TOLD]):
        strokes = [
            f"release {each.lane} {each.end_ms}" if each.held else f"press {each.lane} {each.time_ms}"
            for each in notes
        ]
        lines.append(_("Notes: {notes}.").format(notes=listed(strokes)))
    lines += [
        f"{each.command} ({price_tag(each.price)}): {knack(each.gives)}"
        for each in view.specialities
        if each.price <= view.money
    ][:_UPGRADES_TOLD]
    if "defence" not in state.computer and (advice := game.advice()):
        lines.append(_("Try: {command}").format(command=advice))
    return lines


def results(game: Siege) -> ResultsView:
    view, chart = game.view(), game.stage.chart
    won = bool(game.outcome and game.outcome.result == "won")  # one who gives up still has lives
    is_assisted = bool(game.state.computer) and not game.loadout
    title = name_of(game.stage.title) + "  " + _("(the computer played a half)") * is_assisted
    verdicts = [(_(VERDICTS[name]), str(count)) for name, count in game.judge.counts().items()]
    columns = (
        [*verdicts, (_("Best combo"), str(game.state.rhythm.best_combo))],
        [(_("Score"), str(view.score)), final_sum(view), (_("Lives"), str(view.lives))],
    )
    return ResultsView(won, headline(won), title, accuracy(view), columns, (chart.first_ms, chart.last_ms))
