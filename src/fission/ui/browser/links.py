"""Links that start a journey. One is the part of an address after its `#`, which no server is sent."""

from functools import partial
from urllib.parse import parse_qsl, urlencode

from fission.core.game import whole_number
from fission.core.problems import BadInput
from fission.modes.story.scripts import JOURNEY
from fission.modes.wasteland.rulesets import BUILT_IN, DEFAULT
from fission.modes.wasteland.setup import JourneySetup
from fission.session.journeys import next_journey
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.menu import MenuItem, Question, new_game, report
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, listed, rules_name
from fission.ui.text.save_words import outset_told


def _work_of(tab: Tab) -> str | None:
    return tab.transfers.work if tab.transfers else None


def link_to(tab: Tab, setup: JourneySetup) -> str:
    """The link to this journey, or nothing if this site cannot start it again."""
    own_rules = {} if _work_of(tab) else {"rules": setup.rules.name}
    if not (_work_of(tab) or setup.opens_things) or not (setup.start_id or setup.rules_file):
        return ""
    return urlencode({"seed": setup.seed, "start": setup.start_id, "grade": setup.grade, **own_rules})


def invitation(tab: Tab, link: str) -> Question:
    """Offer the journey that a link names. Whatever is wrong with the link is told, and never guessed at."""
    pairs = parse_qsl(link, keep_blank_values=True)
    given, work = dict(pairs), _work_of(tab)
    seed, grade, rules = (
        whole_number(given.get("seed", "")),
        whole_number(given.get("grade", "")),
        given.get("rules"),
    )
    names = ["grade", "seed", "start"] if work else ["grade", "rules", "seed", "start"]
    whole = sorted(name for name, _value in pairs) == sorted(names) and (work or rules in BUILT_IN)
    if not (whole and (work or given["start"])) or seed is None or grade is None:
        return Question(
            _("Something is wrong"), [_("This link has been cut short or changed, and names no journey.")]
        )
    try:
        setup = next_journey(seed, rules, work or JOURNEY, start=given["start"], grade=grade)
    except BadInput as error:
        return report(error.problems)
    facts = [*outset_told(setup.start_name, grade), _("seed {seed}").format(seed=seed)]
    facts += [_("{name} rules").format(name=rules_name(rules))] if rules not in (None, DEFAULT) else []
    text = [_("Somebody has walked this road, and would like to see how you do."), capital(listed(facts))]
    return Question(
        _("A friend's journey"), text, {"begin": MenuItem(_("Begin"), partial(new_game, lambda: setup))}
    )
