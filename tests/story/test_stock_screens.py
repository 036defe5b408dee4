"""What an author adds to Ren'Py's own screens is played or refused, if it can steer the story."""

import pytest

from tests.support.rpy import drafted, started

STORY = """
default quick_menu = True
default lamp = False
label start:
    "One."
    $ quick_menu = False
    "The lamp is [lamp]."
    return
label attic:
    "The attic."
"""
QUICK = """
screen quick_menu():
    zorder 100
    if quick_menu:
        hbox:
            xalign 0.5
            text "Menu"
            textbutton _("Back") action Rollback()
            textbutton _("Hide") action SetVariable("quick_menu", False)
            textbutton _("Options") action Show("preferences")
{}
"""


def problems(screens):
    _, report = drafted(STORY, screens=screens)
    return [each.render() for each in report.errors], [each.render() for each in report.warnings]


def test_the_usual_quick_menu_offers_nothing():
    assert started(STORY, screens=QUICK.format("")).commands() == ["next"]


def test_the_authors_own_buttons_in_the_quick_menu_are_offered():
    added = """
            textbutton "Attic" action Jump("attic")
            textbutton "Lamp":
                action ToggleVariable("lamp")
    """
    story = started(STORY, screens=QUICK.format(added))
    assert (story.view().choices, story.view().shown) == (["Attic", "Lamp"], [])
    story.apply("choose 2")
    story.apply("next")
    assert (story.view().text, story.view().choices) == ("The lamp is True.", [])
    story = started(STORY, screens=QUICK.format(added))
    story.apply("choose 1")
    assert story.view().text == "The attic."


@pytest.mark.parametrize(
    "action", ['Jump("attic")', 'SetVariable("lamp", True)', 'ToggleField(store, "lamp")']
)
def test_a_button_in_the_say_screen_that_steers_is_refused(action):
    [error], _ = problems(f"screen say(who, what):\n    text what\n    textbutton 'Up' action {action}\n")
    assert error.startswith("screens.rpy:3: the screen say is not shown, and this button would change")


def test_a_button_that_sets_what_the_story_never_reads_is_only_a_look():
    screen = "screen choice(items):\n    for i in items:\n        textbutton i.caption:\n"
    assert problems(screen + "            hovered SetVariable('glow', i)\n") == ([], [])


def test_an_option_that_the_story_reads_and_only_renpys_menu_sets_is_told():
    screen = "screen preferences():\n    textbutton 'Lamp' action ToggleField(store, 'lamp')\n"
    told = "the screen preferences is not shown, so the reader cannot change lamp there"
    errors, [warning] = problems(screen + "    textbutton 'German' action Language('german')\n")
    assert (errors, warning.startswith("screens.rpy:2:"), warning.endswith(told)) == ([], True, True)


def test_a_field_that_the_quick_menu_sets_is_offered():
    story = started(
        STORY, screens=QUICK.format("            textbutton 'Lamp' action ToggleField(store, 'lamp')")
    )
    for command in ("choose 1", "next"):
        story.apply(command)
    assert story.view().text == "The lamp is True."


def test_a_main_menu_that_begins_elsewhere_is_told():
    menu = "screen navigation():\n    textbutton 'Go' action Start('attic')\n"
    assert problems(menu)[0] == [
        "screens.rpy:2: the main menu begins the story at attic, and we begin at start; jump from there"
    ]
    assert problems(menu + "    textbutton 'Start' action Start()\n") == (
        [],
        ["screens.rpy:2: the main menu can also begin at attic; play that with --from attic"],
    )


@pytest.mark.parametrize(("action", "steers"), [('SetVariable("lamp", True)', True), ("Return()", False)])
def test_a_page_of_the_game_menu_that_steers_is_refused(action, steers):
    screens = QUICK.format("            textbutton 'Bag' action ShowMenu('bag')")
    errors, _ = problems(f"{screens}screen bag():\n    textbutton 'Lamp' action {action}\n")
    refusal = (
        "screens.rpy:11: ShowMenu does nothing here, and the screen bag would change the story; use Show"
    )
    assert errors == [refusal] * steers
