"""What screens do to a story."""

import pytest

from fission.core.events import Refused
from fission.core.problems import BadInput
from fission.session.migrations.story import TO_3
from fission.story.branches import branches
from fission.story.events import Notified, ScreenTexts
from fission.story.flow import reached
from fission.story.game import Story
from fission.story.statements import Play
from tests.support.rpy import compiled, drafted, started


def play(story, *commands):
    """A word is the label of a choice."""
    for command in commands:
        choices = story.view().choices
        story.apply(f"choose {choices.index(command) + 1}" if command in choices else command)
    return story.view()


def calling(body, after='"Got [_return]."', before=""):
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    start = f"label start:\n    call screen s\n    {after}\n    return\n"
    return f"{before}\nscreen s():\n{lines}{start}label far:\n    'Far.'\n    return\n"


def errors(text, **others):
    script, report = drafted(text, **others)
    return [each.render() for each in (*report.errors, *script.unfinished)]


def test_a_called_screen_returns_a_value_and_goes():
    story = started("""
        screen doors(names, title="Doors"):
            vbox:
                text title
                for name in names:
                    if name != "cellar":
                        textbutton "The [name]" action Return(name)
                textbutton "Locked" action Return(0) sensitive False
        label start:
            "Before."
            call screen doors(["hall", "cellar", "attic"])
            "The [_return] it is."
            $ again = renpy.call_screen("doors", ["shed"], title="More")
            "The [again], then."
    """)
    view = play(story, "next")
    assert (view.text, view.choices, view.shown) == ("", ["The hall", "The attic"], ["Doors", "Locked"])
    assert story.commands() == ["choose 1", "choose 2"]
    with pytest.raises(Refused):
        story.apply("next")
    view = play(story, "choose 2")
    assert (view.text, view.choices, view.shown) == ("The attic it is.", [], [])
    assert play(story, "next").shown == ["More", "Locked"]
    assert play(story, "The shed").text == "The shed, then."


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("Return()", "True 1 False"),
        ("[SetVariable('n', n + 4), Return(0)]", "0 5 False"),
        ("Return('a'), ToggleVariable('on'), IncrementVariable('n', -3)", "a -2 True"),
        ("[ToggleVariable('n', 1, 7), SetField(store, 'on', 'x'), Return(2)]", "2 7 x"),
        ("[CycleVariable('n', [0, 1, 2]), NullAction(), With(dissolve), Return(1)]", "1 2 False"),
        ("If(n > 1, Return('big'), Return('small'))", "small 1 False"),
        ("(Return('big') if n else Return('small'))", "big 1 False"),
        ("Function(max, n, 9)", "9 1 False"),
        ("[Confirm('Sure?', SetVariable('n', 1)), Return(3)]", "3 1 False"),
        ("[Jump('far'), SetVariable('n', 2)]", "Far."),
        ("Function(renpy.jump, 'far')", "Far."),
        ("Start('far')", "Far."),
    ],
)
def test_each_action(action, told):
    text = calling(
        f"textbutton 'Go' action {action}", '"[_return] [n] [on]"', "default n = 1\ndefault on = False"
    )
    assert play(started(text), "Go").text == told


def test_a_call_comes_back_after_the_statement_or_to_it():
    body = "textbutton 'A' action Call('far')\ntextbutton 'B' action Call('far', from_current=True)"
    assert play(started(calling(body, "'On.'")), "A", "next").text == "On."
    assert play(started(calling(body, "'On.'")), "B", "next").choices == ["A", "B"]


@pytest.mark.parametrize("action", ["MainMenu(False)", "Quit(confirm=False)", "Function(renpy.quit)"])
def test_leaving_ends_the_story(action):
    story = started(calling(f"textbutton 'Go' action {action}"))
    play(story, "Go")
    assert story.outcome


@pytest.mark.parametrize(
    "action", ["MainMenu()", "Quit()", "Quit(confirm=1 < 2)", "Confirm(gui.QUIT, Quit(False))"]
)
def test_leaving_asks_first(action):
    story = started(calling(f"textbutton 'Go' action {action}"))
    assert play(story, "Go").choices == ["Yes", "No"]
    assert play(story, "No").choices == ["Go"]
    play(story, "Go", "Yes")
    assert story.outcome


def test_quit_does_not_ask_at_the_main_menu():
    story = started(calling("textbutton 'Go' action Quit()") + "label main_menu:\n    call screen s")
    play(story, "Go")
    assert story.outcome


@pytest.mark.parametrize(("answer", "told"), [("Yes", "Got 1."), ("No", "Far.")])
def test_confirm_runs_the_action_of_the_answer_also_after_a_save(answer, told):
    story = started(calling("textbutton 'Go' action Confirm('Sure?', Return(1), no=Jump('far'))"))
    assert "Sure?" in play(story, "Go").shown
    view = play(Story.restore(story.script, story.snapshot()), answer)
    assert (view.text, view.shown) == (told, [])


def test_confirm_uses_the_scripts_own_screen_and_takes_after_its_action():
    body = """default n = 0
text "Now [n]"
textbutton 'Add' action Confirm('More?', SetLocalVariable('n', 1))
textbutton 'Drop' action Confirm('Less?', RemoveFromSet([], 1))
textbutton 'Wipe' action Confirm('Wipe?', FileDelete(1))"""
    own = "screen confirm(message, yes_action, no_action):\n    modal True\n"
    own += "    textbutton message action yes_action"
    story = started(calling(body, before=own))
    assert story.view().choices == ["Add"]
    assert "Now 1" in play(story, "Add", "More?").shown


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_python_can_ask_for_a_yes_or_a_no(answer):
    story = started('if renpy.confirm("Sure?"):\n    "Said Yes"\n"Said No"')
    assert (story.view().shown, play(story, answer).text) == (["Sure?"], f"Said {answer}")


@pytest.mark.parametrize("commands", [["answer [a]"], ["answer [a]", "Type an answer", "next"]])
def test_a_bracket_that_is_typed_into_a_screen_is_saved_and_equals_a_bracket(commands):
    body = "input value VariableInputValue('name')\ntextbutton 'Done' action Return(name == '[a]')"
    story = started(calling(body, before="default name = ''"))
    play(story, *commands)
    assert (play(story, "Done").text, story.snapshot()["answers"][-1]) == ("Got True.", "[a]")


def test_an_input_hands_its_text_to_changed_and_stays():
    body = "input default name changed rename\ntextbutton 'Done' action Return(name)"
    before = "default name = 'Al'\ninit python:\n    def rename(new):\n"
    before += "        store.name = new * 2\n        return 5"
    assert play(started(calling(body, before=before)), "answer Bo", "Done").text == "Got BoBo."


def test_renpys_own_menus_are_not_on_offer():
    body = "textbutton 'Save' action ShowMenu('save')\ntextbutton 'Web' action OpenURL('x')\n"
    body += "textbutton 'Loud' action [Play('sound', 'a.ogg'), Notify('Bang')]"
    story = started(calling(body), media=["a.ogg"])
    assert story.view().choices == ["Loud"]
    assert (Notified("Bang") in story.apply("choose 1"), story.stagehand.cues) == (
        True,
        [Play("sound", ("a.ogg",))],
    )


def test_a_screen_that_offers_nothing_ends_the_story():
    story = started(calling("text 'The end'"))
    assert (story.view().shown, story.commands()) == (["The end"], ["next"])
    story.apply("next")
    assert story.outcome


HUD = """
    default gold = 5
    screen hud():
        text "Gold [gold]"
        textbutton "Bag" action ToggleScreen("bag")
    screen bag():
        modal True
        default page = 1
        text "Page [page]"
        textbutton "Turn" action SetScreenVariable("page", page + 1)
        textbutton "Shut" action Hide()
    label start:
        show screen hud
        "One."
        $ gold += 1
        menu:
            "Left":
                hide screen hud
                "Two."
"""


def test_a_shown_screen_stands_beside_lines_and_menus():
    story = started(HUD)
    assert (story.commands(), story.view().shown, story.can_skip) == (["next", "choose 1"], ["Gold 5"], True)
    assert story.apply("next") == [ScreenTexts(["Gold 6"])]
    assert (story.view().choices, story.view().buttons) == (["Left", "Bag"], 1)
    assert play(story, "Bag").choices == ["Turn", "Shut"]
    view = play(story, "Shut", "Left")
    assert (view.text, view.shown, story.commands()) == ("Two.", [], ["next"])


def test_a_modal_screen_holds_the_line_and_keeps_its_variables_until_it_is_hidden():
    story = started(HUD)
    view = play(story, "Bag", "Turn", "Turn")
    assert (view.text, view.shown) == ("One.", ["Gold 5", "Bag", "Page 3"])
    assert story.commands() == ["choose 1", "choose 2"]
    assert Story.restore(story.script, story.snapshot()).view() == view
    story.step_back()
    assert story.view().shown[-1] == "Page 2"
    assert play(story, "Shut", "Bag").shown[-1] == "Page 1"


def test_tags_and_zorder():
    story = started("""
        screen a():
            tag place
            zorder 5
            text "A"
        screen b(word):
            tag place
            text word
        screen c:
            text "C [n]"
        label start:
            show screen a
            show screen c(n=1)
            "."
            $ renpy.show_screen("b", "B")
            show screen c(n=2) as other zorder -1
            "."
            hide screen place
            $ renpy.hide_screen("c")
            "."
    """)
    assert [story.view().shown, play(story, "next").shown, play(story, "next").shown] == [
        ["C 1", "A"],
        ["C 2", "B", "C 1"],
        ["C 2"],
    ]


def test_use_transclude_has_and_python():
    before = """
screen box(title):
    default open = False
    frame:
        has vbox
        spacing 3
        textbutton title action ToggleLocalVariable("open")
        showif open:
            transclude
"""
    body = "$ total = 2 + 3\nuse box('A'):\n    text 'In [total]'\nuse box('B'):\n    text 'Other'"
    story = started(calling(body, before=before))
    assert [story.view().shown, play(story, "A").shown, play(story, "B", "A").shown] == [
        [],
        ["In 5"],
        ["Other"],
    ]


def test_pictures_hotspots_and_keys_have_labels():
    body = """imagebutton auto "gui/old_door_%s.png" action Jump("far")
imagebutton idle "x.png" tooltip "Look" action Return(1)
imagebutton idle "x.png" alt "Listen" action Return(2)
imagemap:
    ground "map.png"
    hotspot(0, 0, 9, 9)clicked Return("north_gate")
    hotspot (9, 9, 9, 9) action Return()
key"K_SPACE"action Return(3)
key "K_ESCAPE" action Return()
key "rollback" action NullAction()"""
    choices = started(calling(body)).view().choices
    assert choices == ["old door", "Look", "Listen", "north gate", "Continue", "Press Space"]


def test_bars_show_values_and_one_with_a_variable_can_be_moved():
    body = "bar value AnimatedValue(3, 10)\ntext 'Wit'\nbar value VariableValue('n', 2)\n"
    body += "textbutton 'OK' action Return()"
    story = started(calling(body, '"[n]"', "default n = 1"))
    assert (story.view().shown, story.view().choices) == (
        ["3/10", "Wit", "1/2"],
        ["Wit: less", "Wit: more", "OK"],
    )
    assert play(story, "Wit: more").choices == ["Wit: less", "OK"]
    assert play(story, "OK").text == "2"


def test_an_input_sets_its_variable_or_returns():
    body = "text 'Name?'\ninput value VariableInputValue('name') length 4\ntextbutton 'OK' action Return()"
    story = started(calling(body, '"Hi [name]."', "default name = 'Al'\ndefault n = 1"))
    assert (story.view().asking, story.view().choices) == ("Name?", [])
    assert play(story, "answer Robert").choices == ["Name?", "OK"]
    assert play(story, "Name?", "answer [n]", "OK").text == "Hi [n]."
    assert play(started(calling("input default 'Al'")), "next").text == "Got Al."


COUNTDOWN = """
    default left = 1.0
    screen countdown():
        timer 0.01 repeat True action If(left > 0, SetVariable("left", left - 0.01),
            [Hide("countdown"), Jump("slow")])
        bar value left range 1
    label start:
        "Ready."
        show screen countdown
        menu:
            "Duck":
                "Safe."
        return
    label slow:
        "Too slow."
"""


def test_time_is_a_command():
    story = started(COUNTDOWN)
    assert (play(story, "next").shown, story.commands(), story.due) == (["1/1"], ["choose 1", "wait"], 10)
    assert play(story, "wait 495", "wait 5").shown == ["0.5/1"]
    twin = Story.restore(story.script, story.snapshot())
    assert (play(story, "wait").text, play(twin, "wait 400", "Duck").text) == ("Too slow.", "Safe.")
    story.step_back()
    assert story.view().shown == ["1/1"]
    play(story, "wait 100")
    story.step_back()
    assert (story.view().text, story.can_step_back) == ("Ready.", False)


def test_a_timer_runs_on_through_lines_and_goes_off_once():
    story = started("""
        default n = 0
        screen s():
            timer 2 action IncrementVariable("n")
            text "[n]"
        label start:
            show screen s
            "One."
            "Two."
    """)
    assert play(story, "wait 1500", "next", "wait 499").shown == ["0"]
    assert (play(story, "wait 1").shown, story.commands()) == (["1"], ["next"])


def test_a_timer_in_the_choice_screen_times_every_menu():
    screens = """
        screen choice(items):
            for item in items:
                textbutton item.caption action item.action
            if limit:
                timer limit action Jump("slow")
    """
    text = "default limit = 3\nlabel start:\n menu:\n  'A':\n   'Quick.'\n return\nlabel slow:\n 'Slow.'"
    assert play(started(text, **{"game/screens": screens}), "wait").text == "Slow."
    assert play(story := started(text, **{"game/screens": screens}), "A").text == "Quick."
    assert story.commands() == ["next"]


def test_a_pause_waits_while_a_screen_is_on_show():
    story = started("""
        screen s():
            textbutton "Go" action Return()
        label start:
            show screen s
            pause 2
            $ renpy.pause(hard=True)
            "After."
    """)
    assert (story.commands(), story.due) == (["next", "choose 1", "wait"], 2000)
    play(story, "wait")
    assert story.commands() == ["choose 1"]
    assert play(story, "Go").text == "After."


def test_on_show_and_on_hide():
    body = "on 'show' action SetVariable('n', n + 1)\non 'hide' action SetVariable('n', n * 10)\n"
    body += "timer 1 action Return()"
    assert play(started(calling(body, '"[n]"', "default n = 1")), "wait").text == "20"


def test_an_overlay_is_always_on_show():
    text = (
        "init python:\n config.overlay_screens.append('hud')\nscreen hud():\n text 'HP'\nlabel start:\n 'A.'"
    )
    assert started(text).view().shown == ["HP"]


def test_a_called_screen_comes_back_after_after_load():
    story = started(
        calling("textbutton 'Go' action Return(1)", before="label after_load:\n    'Back.'\n    return")
    )
    loaded = Story.restore(story.script, story.snapshot())
    loaded.after_load()
    assert (loaded.view().text, loaded.view().choices) == ("Back.", [])
    assert play(loaded, "next", "Go").text == "Got 1."


def test_only_the_screens_in_use_are_read_strictly():
    odd = "screen odd():\n    draggroup:\n        pass\nscreen broken():\n    text 'a\n"
    assert errors("label start:\n    'A.'", **{"game/screens": odd}) == []
    found = errors("label start:\n    call screen odd\n    show screen broken", **{"game/screens": odd})
    assert sorted(each.split(": ")[0] for each in found) == ["game/screens.rpy:2", "game/screens.rpy:5"]


@pytest.mark.parametrize(
    ("body", "trouble"),
    [
        ("textbutton 'A' action Jump('nowhere')", "there is no label nowhere"),
        ("textbutton 'A' action Show('nothing')", "there is no screen nothing"),
        ("textbutton 'A' action Launch('x')", "Launch"),
        ("textbutton 'A' action Function(renpy.invoke_in_thread, print)", "renpy.invoke_in_thread"),
        ("bar changed print", "`bar changed`"),
        ("wheel 'A' action Return()", "`screen action`"),
        ("textbutton 'A' action", "a value is missing"),
    ],
)
def test_what_could_steer_the_story_is_an_error_at_its_line(body, trouble):
    (found,) = errors(calling(body))
    assert (found.startswith("a.rpy:2: "), trouble in found) == (True, True)


@pytest.mark.parametrize(
    ("body", "trouble"),
    [
        ("use s", "100 levels"),
        ("for a in range(999):\n    for b in range(999):\n        null", "20000 statements"),
        ("on 'show' action [Hide('s'), Show('s')]", "without end"),
        ("timer 0 action Return()", "more than 0 seconds"),
        ("textbutton 'A' action 5", "not an action"),
    ],
)
def test_a_screen_is_bounded(body, trouble):
    with pytest.raises(BadInput, match=rf"a\.rpy:\d: .*{trouble}"):
        started(calling(body))


def test_an_endless_timer_lets_wait_end():
    story = started(calling("timer 0.001 repeat True action IncrementVariable('n')", before="default n = 0"))
    story.apply("wait")
    assert 1000 < story.state.variables["n"] < 100_000


def test_the_graph_follows_buttons():
    script = compiled(calling("textbutton 'A' action Jump('far')"))
    assert ("start", "far") in [each[:2] for each in branches(script)]
    assert script.labels["far"] in reached(script)


def test_a_script_that_0_2_0_stored_still_shows_no_screens():
    text = """screen wall():
    modal True
    drag:
        pass
screen choice(items):
    timer 1 action Jump("start")
init python:
    config.overlay_screens.append("wall")
label start:
    show screen wall with dissolve
    $ renpy.show_screen("wall")
    "One."
    menu:
        "A":
            hide screen wall
"""
    stored = {"name": "a.rpy", "files": {"a.rpy": text}}
    TO_3.content(stored)
    story = started(stored["files"]["a.rpy"])
    assert (story.commands(), play(story, "next").choices, story.commands()) == (
        ["next"],
        ["A"],
        ["choose 1"],
    )


def test_properties_pass_through_a_screen_and_a_page_in_the_game_menu_can_be_left():
    before = "screen knob(word, **more):\n    textbutton word properties more"
    story = started(
        calling("use game_menu('Map'):\n    use knob('Go', action=Return(7), xpos=3)", before=before)
    )
    assert story.view().choices == ["Go", "Continue"]
    assert play(story, "Go").text == "Got 7."


def test_actions_change_the_storys_own_lists_sets_and_dictionaries():
    before = "default bag = []\ndefault same = bag\ndefault seen = {1}\ndefault table = {2: 'a'}"
    body = """textbutton "Take" action [AddToSet(bag, "rope"), RemoveFromSet(seen, 1), SetDict(table, 2, "b")]
textbutton "Mark" action ToggleSetMembership(seen, 5), Function(bag.append, 3)
textbutton "OK" action Return()"""
    story = started(calling(body, '"[same] [seen] [table]"', before))
    assert play(story, "Take").choices == ["Mark", "OK"]
    loaded = Story.restore(story.script, story.snapshot())
    assert play(loaded, "Mark", "OK").text == "['rope', 3] {5} {2: 'b'}"
    story.step_back()
    assert play(story, "OK").text == "[] {1} {2: 'a'}"


def test_an_argument_is_shared_with_the_story_through_a_save():
    story = started("""
        default bag = []
        screen s(items):
            textbutton "Add" action Function(items.append, 1), Return()
        label start:
            call screen s(bag)
            "[bag]"
    """)
    assert play(Story.restore(story.script, story.snapshot()), "Add").text == "[1]"


FUNCTIONS = """
init python:
    def pay(n=1):
        store.gold -= n
        renpy.notify("Paid")
        if gold < 0:
            renpy.jump("far")
    def leave():
        renpy.end_interaction("left")
    def way(name):
        return [SetVariable("gold", 9), Return(name)]
default gold = 2
default ways = [("Far", Jump("far"))]
"""


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("textbutton 'Go' action Function(pay, n=2), Return(0)", "0 0"),
        ("textbutton 'Go' action Function(pay, 3), Return(0)", "Far."),
        ("textbutton 'Go' action [pay, Return(0)]", "0 1"),
        ("textbutton 'Go' action leave", "left 2"),
        ("textbutton 'Go' action way('east')", "east 9"),
        ("$ f = pay\ntextbutton 'Go' action Function(f), Return(0)", "0 1"),
        ("for _, act in ways:\n    textbutton 'Go' action act", "Far."),
        ("if not gold:\n    $ renpy.jump('far')\ntextbutton 'Go' action SetVariable('gold', 0)", "Far."),
    ],
)
def test_functions_and_actions_call_each_other(body, told):
    assert play(started(calling(body, '"[_return] [gold]"', FUNCTIONS)), "Go").text == told


def test_a_screens_python_builds_its_own_values():
    body = """$ rows = []
for n in range(3):
    $ rows.append(n * 2)
python:
    try:
        last = rows[5]
    except IndexError:
        last = ", ".join(str(each) for each in rows)
text last"""
    assert started(calling(body)).view().shown == ["0, 2, 4"]


def test_python_runs_actions_and_asks_after_screens():
    story = started("""
        init python:
            def ask():
                return renpy.call_screen("s") * 2
        screen s():
            textbutton "Go" action Return(4)
        label start:
            $ n = ask() + 1
            $ Show("s")()
            "[n] [bool(renpy.get_screen('s'))]"
            $ renpy.run([Hide("s"), Jump("far")])
            "Never."
        label far:
            "[renpy.get_screen('s')]"
    """)
    assert play(story := Story.restore(story.script, story.snapshot()), "Go").text == "9 True"
    assert play(story, "next").text == "None"


def test_a_screen_that_only_an_unused_function_names_is_no_error():
    text = "init python:\n def f():\n  renpy.show_screen('odd')\n"
    text += "screen odd():\n drag:\n  pass\nlabel start:\n 'A.'"
    assert (errors(text), [each.line for each in compiled(text).warnings]) == ([], [5])
    with pytest.raises(BadInput, match=r"a\.rpy:5: .*drag"):
        play(started(text + "\n $ f()"), "next")


def test_a_menu_passes_its_arguments_to_the_timers_of_its_screen():
    story = started("""
        screen hasty(items, limit=9):
            for item in items:
                textbutton item.caption action item.action
            timer limit action Jump("slow")
        label start:
            menu (screen="hasty", limit=2):
                "A":
                    pass
        label slow:
            "Slow."
    """)
    assert (story.view().choices, story.due, play(story, "wait").text) == (["A"], 2000, "Slow.")


def test_an_animated_bar_keeps_time_with_the_timer():
    story = started(calling("bar value AnimatedValue(0, 8, 4.0, 8)\ntimer 4 action Return()"))
    assert (story.view().shown, play(story, "wait 1000").shown) == (["8/8"], ["6/8"])


def test_a_style_is_read_alike_for_renpys_screens_and_the_scripts_own():
    styles = """
        init python:
            style.window.ysize = 30
        style window:
            variant "pc"
            xsize 40
        style window variant "touch":
            ysize 60
        style window:
            variant "small"
            xsize 50
    """
    script = compiled(calling("window"), styles=styles)
    assert script.styles["window"] == script.book.styles["window"].looks == {"ysize": 30, "xsize": 40}


@pytest.mark.parametrize(
    ("action", "name", "value"),
    [
        ('Language("german")', "_preferences.language", "german"),
        ('Function(renpy.change_language, "german")', "preferences.language", "german"),
        ('Preference("display", "fullscreen")', "preferences.fullscreen", "True"),
        ('Preference("Transitions", "toggle")', "preferences.transitions", "0"),
        ('Preference("after choices", "toggle")', "preferences.skip_after_choices", "True"),
        ('Preference("text speed", 40)', "preferences.text_cps", "40"),
        ('ToggleField(_preferences, "afm_enable")', "preferences.afm_enable", "True"),
        ('SetVariable("_preferences.afm_time", 5)', "preferences.afm_time", "5"),
        ('SetField(config, "developer", True)', "config.developer", "True"),
        ('SetField(gui, "mo" + "od", "dark")', "gui.mood", "dark"),
        ('SetVariable("gui.mood", "dark")', "getattr(gui, 'mood')", "dark"),
        ('SetVariable("quick_menu", False)', "quick_menu", "False"),
        ('SetVariable("style", "punk")', "style", "punk"),
    ],
)
def test_an_action_changes_a_setting_only_if_the_story_reads_it(action, name, value):
    body = f"textbutton 'Set' action {action}\ntextbutton 'Done' action Return()"
    before = f"define gui.mood = 'light'\ninit python:\n    def setting():\n        return {name}"
    story = started(calling(body, '"[setting()]"', before))
    assert play(story, "Set", "Done").text == value
    assert started(calling(body, before=before)).view().choices == ["Done"]


def test_a_setting_may_be_worked_out_from_a_chain_of_others():
    chain = ", ".join(f"SetField(gui, 'a{n + 1}', gui.a{n} + 1)" for n in range(3))
    before = "".join(f"define gui.a{n} = 0\n" for n in range(4))
    body = f"textbutton 'Set' action [{chain}]\ntextbutton 'Done' action Return()"
    assert play(started(calling(body, '"[gui.a3]"', before)), "Set", "Set", "Set", "Done").text == "3"


def test_a_preference_that_the_story_reads_has_its_bar():
    body = "text 'Wait'\nbar value Preference('auto-forward time')\ntextbutton 'Done' action Return()"
    story = started(calling(body, '"[preferences.afm_time]"', "default preferences.afm_time = 15"))
    assert float(play(story, "Wait: more", "Done").text) > 15


@pytest.mark.parametrize("action", ['Preference("reset")', 'Preference("display", 0.5)'])
def test_a_preference_that_cannot_be_followed_is_an_error_once_the_story_reads_it(action):
    body = f"textbutton 'Set' action [{action}, Return()]"
    [error] = errors(calling(body, '"[preferences.fullscreen]"'))
    assert error.startswith("a.rpy:2:")
    assert errors(calling(body)) == []


def test_a_language_outlasts_a_step_back_and_the_game():
    text = """
        screen flags():
            textbutton "German" action [Language("german"), Return()]
        label start:
            "In [preferences.language]."
            call screen flags
            "Done."
    """
    play(story := started(text), "next", "German")
    again = Story.start(story.script, seed=0, remembered=story.state.persistent())
    assert again.view().text == "In german."
    story.step_back()
    assert story.state.variables["preferences.language"] == "german"


@pytest.mark.parametrize(
    ("pointing", "lasts"),
    [
        ("hovered SetVariable('seen', True)", True),
        ("hovered [Show('tip'), SetVariable('seen', True)] unhovered Hide('tip')", True),
        ("hovered SetVariable('seen', True) unhovered SetVariable('seen', False)", False),
        ("hovered Show('tip') unhovered Hide('tip')", False),
        ("hovered Notify('A crack.')", False),
    ],
)
def test_pointing_is_offered_where_it_leaves_a_change(pointing, lasts):
    body = f"textbutton 'Crack' action NullAction() {pointing}\ntextbutton 'Done' action Return()"
    story = started(calling(body, '"[seen]"', "default seen = False\nscreen tip():\n    text 'Tip'"))
    assert story.view().choices == ["Crack"] * lasts + ["Done"]
    assert "Tip" not in play(story, *["Crack"] * lasts).shown
    assert play(story, "Done").text == str(lasts)


def test_a_button_that_returns_when_pointed_at_is_never_clicked():
    story = started(calling("textbutton 'Trap' hovered Return('caught') action Return('free')"))
    assert play(story, "Trap").text == "Got caught."


@pytest.mark.parametrize(
    ("presses", "told"), [([], "0 0"), (["Door (point at it)"], "1 0"), (["Door"], "1 1")]
)
def test_a_button_can_be_pointed_at_without_being_pressed(presses, told):
    body = "textbutton 'Door' hovered IncrementVariable('seen') action IncrementVariable('opened')"
    body += "\ntextbutton 'Done' hovered Show('tip') unhovered Hide('tip') action Return()"
    before = "default seen = 0\ndefault opened = 0\nscreen tip():\n    text 'Tip'"
    story = started(calling(body, '"[seen] [opened]"', before))
    assert story.view().choices == ["Door", "Door (point at it)", "Done"]
    assert play(story, *presses, "Done").text == told
