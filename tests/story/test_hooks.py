"""Ren'Py's hooks, its new contexts, and what a script can ask of it."""

import pytest

from fission.core.problems import BadInput
from fission.modes.story.scripts import ScriptSource
from fission.session.migrations.story import TO_3
from fission.story.game import Story
from tests.support.rpy import compiled, drafted, read_through, started

STORY = """
default seen = 0
label start:
    "{they} left, at last."
    "[seen]"
"""


def errors(text):
    return [each.render() for each in drafted(text)[1].errors]


def init(*lines):
    return "init python:\n" + "".join(f"    {line}\n" for line in lines) + STORY


WORDS = 'def word(tag, argument): return [(renpy.TEXT_TEXT, "She")]'


@pytest.mark.parametrize(
    ("lines", "what"),
    [
        (
            ["def loud(text): return text.upper()", "config.replace_text = loud"],
            "config.replace_text",
        ),
        (["import re", 'config.replace_text = lambda text: re.sub("a", "b", text)'], "config.replace_text"),
        (["pass", "def menu(items): return items[0][1]"], "def menu"),
        (["def first(items): return items[0][1]", "menu = first"], "def menu"),
        ([WORDS, 'config.self_closing_custom_text_tags["they"] = word'], "{they}"),
        ([WORDS, 'for tag in ["they"]: config.self_closing_custom_text_tags[tag] = word'], "{they}"),
    ],
)
def test_a_hook_that_would_change_the_story_is_refused(lines, what):
    assert errors(init(*lines)) == [f"a.rpy:3: {what} is not supported, and would change the story"]


@pytest.mark.parametrize(
    "lines",
    [
        ['def slow(text): return text.replace(", ", ",{w=.2} ")', "config.replace_text = slow"],
        ["config.replace_text = None"],
        ["menu = nvl_menu"],
        [WORDS, 'config.self_closing_custom_text_tags["unused"] = word'],
        ["def tick(name, jumped): store.unread = name", "config.label_callbacks.append(tick)"],
    ],
)
def test_a_hook_for_the_look_is_passed_over(lines):
    assert read_through(started(init(*lines))) == [" left, at last.", "0"]


def test_a_filter_has_steps_only_in_proportion_to_the_story():
    text = init("config.replace_text = lambda text: [text for _ in range(2000)][0]")
    assert not errors(text)
    assert errors(text + '    "More."\n' * 2000) == [
        "a.rpy:2: config.replace_text is not supported, and would change the story"
    ]


def test_a_filter_that_follows_a_variable_is_refused():
    text = init("config.replace_text = lambda text: text.upper() if seen else text") + "    $ seen = 1\n"
    assert errors(text) == ["a.rpy:2: config.replace_text is not supported, and would change the story"]


@pytest.mark.parametrize("opening", ["$", "python:\n       "])
def test_a_hook_is_refused_in_the_midst_of_the_story(opening):
    [error] = errors(f"{STORY}    {opening} config.replace_text = str\n")
    assert error.endswith("config.replace_text is not supported, and would change the story")


def test_a_speakers_callback_is_refused_if_the_story_would_feel_it():
    text = init("def count(event, **rest): store.{} = 1") + 'define e = Character("E", callback=count)\n'
    assert errors(text.replace("{}", "unread")) == []
    assert errors(text.replace("{}", "seen")) == [
        "a.rpy:8: Ren'Py's callbacks are never called, and this one would change seen"
    ]


@pytest.mark.parametrize(
    "use", ["transform t:\n    function mark", "image x = DynamicDisplayable(mark)\ntransform t:\n    pass"]
)
def test_a_pictures_function_is_refused_if_the_story_would_feel_it(use):
    text = init("def mark(*times): store.{} = 1") + f"    show x at t\n{use}\n"
    assert errors(text.replace("{}", "unread")) == []
    [error] = errors(text.replace("{}", "seen"))
    assert error.endswith("Ren'Py's callbacks are never called, and this one would change seen")


@pytest.mark.parametrize(
    ("body", "is_game"),
    [("return self.winner", True), ("renpy.jump('start')", True), ("return self.child.event(*rest)", False)],
)
def test_a_picture_that_is_a_game_is_refused(body, is_game):
    text = init("class Pong(renpy.Displayable):", f"    def event(self, *rest): {body}")
    text += "    call screen court\nscreen court():\n    add Pong()\n"
    assert errors(text) == ["a.rpy:11: Pong is not supported, and would change the story"] * is_game


def test_a_filter_is_obeyed_from_where_it_is_set_or_else_refused():
    text = (
        init("def loud(text): return text.upper()") + '    $ config.say_menu_text_filter = loud\n    "Up."\n'
    )
    assert read_through(started(text))[-1] == "UP."
    text = init("def bare(text): return re.sub('a', '', text)", "config.say_menu_text_filter = bare")
    assert errors(text) == [
        "a.rpy:2: the story needs config.say_menu_text_filter, and"
        " re.sub() is not one of the functions that a script can call"
    ]


def test_a_list_may_have_the_name_of_one_of_renpys_settings():
    text = 'default achievement = []\nlabel start:\n    $ achievement.append("a")\n    "[achievement]"\n'
    assert read_through(started(text)) == ["['a']"]


def test_keys_of_the_scripts_own_are_offered():
    keys = "config.underlay.append(renpy.Keymap(cheat=SetVariable('seen', 9), snap=Screenshot()))"
    story = started(init("config.keymap['cheat'] = ['K_c']", keys))
    assert story.view().choices == ["Press C"]
    story.apply("choose 1")
    story.apply("next")
    assert story.view().text == "9"
    text = init("def cheat(): store.seen = 9", "config.underlay.append(renpy.Keymap(cheat=cheat))")
    assert errors(text) == ["a.rpy:3: Ren'Py's callbacks are never called, and this one would change seen"]


def test_a_statement_that_a_script_adds_is_refused_as_such():
    text = init("renpy.register_statement('roam', block=True)") + "    roam:\n        kitchen\n"
    assert errors(text) == ["a.rpy:8: roam is a statement that the script adds, which is not supported"]


def test_lips_that_move_with_a_callback_are_only_a_look():
    assert not errors("""
        init python:
            def flap(event, **rest):
                store.talking = event == "show"
        default talking = False
        define e = Character("E", callback=flap)
        image e = ConditionSwitch("talking", "#fff", "True", "#000")
        label start:
            show e
            e "Hello."
    """)


def test_a_script_of_release_0_2_0_keeps_its_hooks_and_buttons_idle():
    text = """
define config.replace_text = str.upper
screen say(who, what):
    textbutton "Up" action Jump("other")
screen quick_menu():
    use mine
screen mine():
    textbutton "Up" action Return()
screen navigation():
    textbutton "Go" action Start("other")
default way = "in"
translate None python:
    way = "out"
label start:
    "Jump([way])."
label other:
"""
    stored = {"name": "a.rpy", "files": {"a.rpy": text}}
    TO_3.content(stored)
    assert read_through(started(stored["files"]["a.rpy"])) == ["Jump(in)."]


CONTEXT = """
init python:
    def visit(times):
        total = 0
        for n in range(times):
            total += renpy.call_in_new_context("aside", n + 1)
        return total
screen bell():
    textbutton "Ring" action Notify("Ding.")
image room = "#123"
label start:
    scene room
    show screen bell
    $ total = visit(2)
    "[total] in all."
    return
label aside(n):
    scene black
    $ twice = n * 2
    "Aside [n]."
    return twice
"""


def test_a_new_context_gives_back_its_value_the_stage_and_the_screens():
    story = started(CONTEXT)
    assert (story.view().text, story.state.screens) == ("Aside 1.", [])
    story = Story.restore(compiled(CONTEXT), story.snapshot())
    story.apply("next")
    assert story.view().text == "Aside 2."
    story.apply("next")
    assert story.view().text == "6 in all."
    assert ([each.tag for each in story.state.sprites], story.view().choices) == (["room"], ["Ring"])
    story.step_back()
    story.apply("next")
    assert story.view().text == "6 in all."


def test_a_new_context_is_left_only_by_return():
    with pytest.raises(BadInput, match="a new context can be left only by return"):
        started(CONTEXT.replace("scene black", '$ renpy.jump_out_of_context("start")'))


def test_a_script_asks_about_the_computer_and_the_music():
    text = """
        label start:
            $ renpy.end_replay()
            if renpy.android or renpy.mobile or renpy.is_skipping() or renpy.in_rollback():
                "Elsewhere."
            "[_preferences.language] [renpy.music.is_playing()]"
            play music "tune.ogg"
            "[renpy.music.get_playing()] [renpy.sound.is_playing()]"
    """
    assert read_through(started(text, ["tune.ogg"])) == ["None False", "tune.ogg False"]


def test_init_takes_any_one_statement():
    story = started("""
        init 2 define late = early + 1
        init -1 $ early = 1
        init -501 screen door():
            textbutton "Open" action Return()
        define del = Character("Del")
        init label start:
            del "[late]"
            call screen door
    """)
    assert (story.view().speaker, story.view().text) == ("Del", "2")
    story.apply("next")
    assert story.view().choices == ["Open"]


def test_python_in_a_named_store_leaves_the_storys_names_alone():
    text = "define hp = 1\ninit 1 python in stats:\n    hp = 2\nlabel start:\n    '[{}]'\n"
    assert read_through(started(text.format("hp"))) == ["1"]
    assert errors(text.format("stats.hp")) == [
        "a.rpy:2: the story needs stats, and a named store cannot run Python; use `define stats.NAME`"
    ]


RENAMES = "translate french python:\n    gui.text_size = 9\n    seen = 1\n"
BUTTON = "\nscreen {}():\n    textbutton 'Oui' action Language('french')\n"


@pytest.mark.parametrize(
    ("rest", "is_felt"),
    [
        ("", False),
        (BUTTON.format("preferences"), False),
        ("    $ renpy.change_language('french')", True),
        ("    call screen flags" + BUTTON.format("flags"), True),
        ("define config.language = 'french'", True),
        ("define config.language = 'german'", False),
    ],
)
def test_a_translations_python_is_refused_if_the_story_would_feel_it(rest, is_felt):
    trouble = "a.rpy:3: translations are never run, and this would change seen"
    assert errors(RENAMES + STORY + rest) == [trouble] * is_felt
    assert errors(RENAMES.replace("seen", "unread") + STORY + rest) == []


def test_the_python_of_the_folder_tl_is_checked_too(write, tmp_path):
    write("game/script.rpy", init("def mark(): store.seen = 1") + "    $ renpy.change_language('french')")
    write("game/tl/french/names.rpy", "\ntranslate french python:\n    mark()")
    with pytest.raises(BadInput, match=r"tl/french/names.rpy:3: translations are never run"):
        ScriptSource.read(str(tmp_path / "game")).compile()
